//! Overlays, decals, details, sprites and ropes: what reaches the bundle, and what edits compute.

use emit::preview::{Camera, Options, Scene, View};
use formats::bundle::{Details, OptionalTable, Overlays, Owner, Props, Ropes, SpriteKind, Sprites};
use mapgen::{
    BspOptions, DVec3, DetailProp, DetailShape, Entity, Image, Map, Overlay, PixelFormat,
    StudioModel, Vmt, lump, vtf,
};

use crate::campaign::{BUNDLE, HALL, assert_same_files, assert_says, hall};
use crate::harness::Scratch;

const RED: &str = "decor/red";
const BLUE: &str = "decor/blue";

/// One corner of a fragment.
#[derive(Debug)]
struct Corner {
    point: DVec3,
    uv: [f64; 2],
}

fn paint(project: &Scratch, name: &str, color: [u8; 4]) {
    let material = Vmt::lightmapped(name).with("$decalscale", 0.5);
    project.write(&format!("materials/{name}.vmt"), material.to_string());
    let image = Image::from_fn(64, 32, |_, _| color);
    project.write(&format!("materials/{name}.vtf"), vtf(&image, PixelFormat::Bgr888));
}

fn decorated(edit: impl FnOnce(&mut Map)) -> Map {
    let mut map = hall();
    edit(&mut map);
    map
}

fn project(map: &Map) -> Scratch {
    let project = Scratch::campaign();
    paint(&project, RED, [255, 0, 0, 255]);
    paint(&project, BLUE, [0, 0, 255, 255]);
    project.write(HALL, map.to_bsp());
    project
}

/// Builds without a warning, and has `inspect` check the bundle.
fn built(edit: impl FnOnce(&mut Map)) -> Scratch {
    let project = project(&decorated(edit));
    assert_eq!(project.json(&["build"]).succeeded().codes(), [""; 0]);
    project.inspected(BUNDLE);
    project
}

fn table<T: OptionalTable>(project: &Scratch) -> T {
    project.bundle(BUNDLE).optional("hall").unwrap().unwrap()
}

fn on_floor(material: &str) -> Overlay {
    Overlay::new(material, [8, -40, 0], [0, 0, 1], [64, 32])
}

fn decal(origin: [i32; 3]) -> Entity {
    Entity::point("infodecal", origin).with("texture", RED)
}

/// The fragments of the overlay with this index, each with its owner.
fn fragments(project: &Scratch, overlay: u32) -> Vec<(Vec<Corner>, Owner)> {
    let (rows, mut all) = (table::<Overlays>(project).sections, Vec::new());
    let sections = project.bundle(BUNDLE).overlay_fragments("hall").unwrap();
    for ((position, section), rows) in sections.iter().zip(rows) {
        let wide = |cell: [i32; 3]| DVec3::from(cell.map(f64::from));
        let own =
            section.fragments.iter().filter(|one| rows.patches[one.patch as usize][0] == overlay);
        all.extend(own.map(|fragment| {
            let corner = |corner: &[f32; 3]| {
                let point = wide(position.cell(fragment.cell)) + DVec3::from(corner.map(f64::from));
                let uv = section.patches[fragment.patch as usize].texture.map(|axis| {
                    let [a, b, c, d] = axis.map(f64::from);
                    DVec3::new(a, b, c).dot(point - wide(position.origin())) + d
                });
                Corner { point, uv }
            };
            (section.polygon(fragment.polygon).iter().map(corner).collect(), fragment.owner)
        }));
    }
    all
}

#[track_caller]
fn assert_area(fragments: &[(Vec<Corner>, Owner)], expected: f64) {
    let fans = fragments.iter().flat_map(|(corners, _)| {
        let spoke = |corner: &Corner| corner.point - corners[0].point;
        corners.windows(2).map(move |edge| spoke(&edge[0]).cross(spoke(&edge[1])).length() / 2.0)
    });
    let area: f64 = fans.sum();
    assert!((area - expected).abs() < 1e-4, "the area is {area}, not {expected}");
}

#[track_caller]
fn assert_uv(fragments: &[(Vec<Corner>, Owner)], expected: impl Fn(DVec3) -> [f64; 2]) {
    assert!(!fragments.is_empty());
    for corner in fragments.iter().flat_map(|(corners, _)| corners) {
        let uv = expected(corner.point);
        assert!((0..2).all(|axis| (corner.uv[axis] - uv[axis]).abs() < 1e-4), "{corner:?}: {uv:?}");
    }
}

#[test]
fn an_overlay_keeps_its_place_order_fade_and_name() {
    let project = built(|map| {
        map.overlays.push(Overlay { order: 2, fade: [320.0, 640.0], ..on_floor(RED) });
        map.overlays.push(Overlay { flipped: true, on_water: true, ..on_floor(BLUE) });
        map.spawn(Entity::new("info_overlay_accessor").named("sign").with("OverlayID", 0));
    });
    let overlays = table::<Overlays>(&project).overlays;
    let rows = overlays.iter().map(|one| (&*one.material, one.fade, one.entity.is_some()));
    assert_eq!(Vec::from_iter(rows), [(BLUE, None, false), (RED, Some([10.0, 20.0]), true)]);
    let (flipped, plain) = (fragments(&project, 0), fragments(&project, 1));
    assert_area(&plain, 2.0);
    assert_uv(&plain, |at| [(at.x + 0.75) / 2.0, at.z - 0.75]);
    assert_uv(&flipped, |at| [(at.x + 0.75) / 2.0, 1.75 - at.z]);
    assert!(plain.iter().all(|(_, owner)| *owner == Owner::Own));
}

#[test]
fn an_overlay_is_clipped_bent_and_carried_by_terrain() {
    let project = built(|map| {
        map.overlays.push(Overlay::new(RED, [0, 128, 120], [0, -1, 0], [32, 32]));
        let corners = [[-32.0, -16.0], [-16.0, 16.0], [16.0, 16.0], [32.0, -16.0]];
        map.overlays.push(Overlay { corners, ..on_floor(RED) });
        map.overlays.push(Overlay::new(RED, [-88, -88, 20], [0, 0, 1], [32, 32]));
    });
    assert_area(&fragments(&project, 0), 0.75);
    assert_area(&fragments(&project, 1), 1.5);
    let on_mound = fragments(&project, 2);
    assert_area(&on_mound, 1.0625_f64.sqrt());
    assert_uv(&on_mound, |at| [at.x + 3.25, at.z - 2.25]);
}

#[test]
fn a_decal_finds_its_size_its_way_up_and_its_mover() {
    let project = built(|map| {
        map.spawn(decal([0, 126, 64]));
        map.spawn(decal([0, -40, 0]).named("later"));
        map.spawn(decal([96, -40, 48]));
        map.spawn(decal([0, 0, 64]));
        map.spawn(decal([-88, -88, 16]));
    });
    let overlays = table::<Overlays>(&project).overlays;
    let rows = Vec::from_iter(overlays.iter().map(|one| (one.visible, one.mover)));
    assert_eq!(rows, [(true, None), (false, None), (true, Some(1)), (true, None)]);
    let [wall, floor, door, mound] = [0, 1, 2, 3].map(|index| fragments(&project, index));
    [&wall, &floor, &door, &mound].into_iter().for_each(|one| assert_area(one, 0.5));
    assert_uv(&wall, |at| [at.x + 0.5, (2.25 - at.y) * 2.0]);
    assert_uv(&floor, |at| [at.x + 0.5, (at.z - 1.0) * 2.0]);
    assert!(door.iter().all(|(_, owner)| *owner == Owner::None));
}

#[test]
fn the_preview_draws_the_highest_overlay_and_a_missing_one_faintly() {
    let middle = |overlays: Vec<Overlay>| {
        let project = project(&decorated(|map| map.overlays = overlays));
        project.json(&["build"]).succeeded();
        let scene = Scene::load(&mut project.bundle(BUNDLE), "hall").unwrap();
        let eye = Camera { position: [0.25, 2.0, 1.25], yaw: 0.0, pitch: 89.0, fov_degrees: 5.0 };
        scene.render(&View::Camera(eye), &Options { size: [1, 1], collision: false }).rgba
    };
    let top = middle(vec![Overlay { order: 1, ..on_floor(RED) }, on_floor(BLUE)]);
    assert!(top[0] > 180 && top[2] < 10, "{top:?}");
    let veiled = middle(vec![on_floor(BLUE), on_floor("decor/absent")]);
    assert!(veiled[2] > 160 && (20..120).contains(&veiled[0]), "{veiled:?}");
}

#[test]
fn details_of_every_shape_become_cards() {
    let project = built(|map| {
        map.world_keys.push(("detailmaterial".into(), RED.into()));
        let shapes = [DetailShape::Sprite, DetailShape::Cross, DetailShape::Tri];
        map.details.extend(shapes.map(|shape| DetailProp::new(shape, [32, 64, 0])));
        map.details[0].light = [10, 20, 30, 255];
        let controller = Entity::new("env_detail_controller");
        map.spawn(controller.with("fademindist", 64).with("fademaxdist", 640));
    });
    let Details { material, fade, pictures, details, .. } = table(&project);
    assert_eq!((&*material, fade), (RED, [18.0, 20.0]));
    assert_eq!(
        [pictures[0].edges, pictures[0].texture],
        [[-0.5, 0.5, 0.5, 0.0], [0.0, 0.0, 1.0, 2.0]]
    );
    assert_eq!((details[0].position, details[0].light), ([1.0, 0.0, -2.0], [10, 20, 30, 127]));
    assert_eq!(Vec::from_iter(details.iter().map(|one| one.facing)), [2, 0, 0, 0, 0, 0]);
    let rights = Vec::from_iter(details[1..].iter().map(|one| one.axes[0]));
    assert_eq!(rights[..3], [[0, 0, 127], [-127, 0, 0], [0, 0, 127]]);
    assert_eq!(details[3].position, [1.2, 0.0, -2.0]);
}

#[test]
fn a_detail_model_is_listed_with_the_props() {
    let pebble = DetailProp::new(DetailShape::Model("models/pebble.mdl".into()), [0, 0, 0]);
    let project = project(&decorated(|map| map.details.push(pebble)));
    let (directories, skins) = (vec!["decor/".into()], vec!["red".into()]);
    let bodies = vec![DVec3::new(8.0, 8.0, 0.0)];
    let model = StudioModel { bodies, directories, skins, ..StudioModel::default() };
    project.write_all(model.files("models/pebble"));
    assert_eq!(project.json(&["build"]).succeeded().codes(), [""; 0]);
    let (details, props) = (table::<Details>(&project), table::<Props>(&project));
    assert_eq!(details.models, [props.models[0].source.clone()]);
    assert!(details.details[0].is_model && props.props.is_empty());
}

#[test]
fn a_subrect_decal_shows_its_part_of_another_material() {
    let project = project(&decorated(|map| {
        map.spawn(decal([0, 126, 64]).with("texture", "decor/part"));
    }));
    let part =
        Vmt::new("Subrect").with("$Material", RED).with("$Pos", "32 0").with("$Size", "32 16");
    project.write("materials/decor/part.vmt", part.to_string());
    assert_eq!(project.json(&["build"]).succeeded().codes(), [""; 0]);
    assert_eq!(table::<Overlays>(&project).overlays[0].material, RED);
    assert_area(&fragments(&project, 0), 0.5);
    assert_uv(&fragments(&project, 0), |at| [0.75 + at.x / 2.0, 2.25 - at.y]);
}

#[test]
fn sprites_and_ropes_get_their_sizes_and_materials() {
    let project = built(|map| {
        let sprite = Entity::point("env_sprite", [32, 0, 64]).with("model", "Decor\\Red.spr");
        map.spawn(sprite.with("scale", 0.5).with("rendercolor", "255 0 0").named("off"));
        let sun = Entity::point("env_sun", [0, 0, 64]).with("pitch", -90).with("use_angles", 1);
        map.spawn(sun.with("material", BLUE).with("overlaymaterial", RED));
        let start = Entity::point("move_rope", [-64, 0, 96]).with("NextKey", "END").with("Type", 0);
        map.spawn(start.with("Slack", 132).with("RopeMaterial", "decor/blue.vmt"));
        map.spawn(Entity::point("keyframe_rope", [64, 0, 96]).named("end"));
    });
    let [sprite, sun] = &table::<Sprites>(&project).sprites[..] else { panic!() };
    assert_eq!((&*sprite.materials[0], sprite.size, sprite.visible), (RED, [1.0, 0.5], false));
    assert_eq!(sprite.tint, [1.0, 0.0, 0.0, 1.0]);
    assert_eq!((sun.kind, sun.axes[0]), (SpriteKind::Sun, [0.0, -1.0, 0.0]));

    let [rope] = &table::<Ropes>(&project).ropes[..] else { panic!() };
    assert_eq!((&*rope.material, rope.length, rope.repeats), (BLUE, 5.0, 5.0));
    assert_eq!([rope.points[0], rope.points[9]], [[-2.0, 3.0, 0.0], [2.0, 3.0, 0.0]]);
    // A catenary of this length and span hangs 1.3 blocks.
    assert!((1.5..1.9).contains(&rope.points[4][1]), "{:?}", rope.points);
    let csv = project.run(&["check", "--details", "--format", "csv"]).succeeded().stdout;
    assert!(!csv.contains("unsupported"), "{csv}");
}

#[test]
fn the_sky_room_has_its_own_decor() {
    let project = built(|map| {
        map.sky_room([2048, 0, 0], 128, 16);
        map.spawn(Entity::point("env_sprite", [2048, 0, 32]).with("model", RED));
        map.spawn(
            Entity::point("env_sun", [2048, 0, 0])
                .with("material", RED)
                .with("overlaymaterial", RED),
        );
    });
    let mut bundle = project.bundle(BUNDLE);
    let kinds = ["hall", "hall/room"].map(|map| {
        let sprites = bundle.optional::<Sprites>(map).unwrap().unwrap().sprites;
        Vec::from_iter(sprites.iter().map(|sprite| sprite.kind))
    });
    assert_eq!(kinds, [[SpriteKind::Sun], [SpriteKind::Sprite]]);
}

#[test]
fn only_shapes_recut_overlays() {
    let map = decorated(|map| {
        map.overlays.push(on_floor(RED));
        map.spawn(decal([0, 126, 64]));
        map.world_keys.push(("detailmaterial".into(), RED.into()));
        map.details.push(DetailProp::new(DetailShape::Sprite, [0, 0, 0]));
    });
    let computed = |edit: &dyn Fn(&Scratch, &mut Map)| {
        let (project, mut map, clean) = (project(&map), map.clone(), Scratch::new());
        project.json(&["build"]).succeeded();
        edit(&project, &mut map);
        project.write(HALL, map.to_bsp());
        let mut stages = project.json(&["build"]).succeeded().stages();
        project.json(&["build", "--out", clean.path("out").to_str().unwrap()]).succeeded();
        assert_same_files(&project.outputs("out"), &clean.outputs("out"), "against a clean build");
        let watched = ["overlay-", "detail-place", "fragment-cut"];
        stages.retain(|stage| watched.iter().any(|name| stage.starts_with(name)));
        stages
    };
    assert_eq!(computed(&|project, _| paint(project, RED, [9; 4])), [""; 0]);
    assert_eq!(computed(&|_, map| map.lighting.flat = Some(DVec3::splat(0.125))), [""; 0]);
    let renumbered = computed(&|_, map| map.entities.insert(0, Entity::new("logic_auto")));
    assert_eq!(renumbered, ["overlay-table hall"]);
    let moved = computed(&|_, map| map.overlays[0].origin.x += 1.0);
    assert_eq!(moved, ["overlay-cut hall", "overlay-scan hall", "overlay-table hall"]);
}

#[test]
fn damage_is_named_and_costs_only_itself() {
    let warning = |map: &Map, overlays: Option<Vec<u8>>, code: &str| {
        let (project, mut options) = (project(map), BspOptions::default());
        options.overrides.extend(overlays.map(|bytes| (lump::OVERLAYS, bytes)));
        project.write(HALL, map.compile().write(&options));
        let run = project.json(&["build"]).succeeded();
        assert_eq!(run.codes(), [code]);
        assert_eq!(table::<Overlays>(&project).overlays.len(), 1);
        run.messages("diagnostic").remove(0)["message"].clone()
    };
    let mut map = decorated(|map| map.entities.push(decal([0, 126, 64])));
    assert_says(&warning(&map, Some(vec![0; 100]), "corrupt_map"), "lump 45 (overlays)");
    assert_says(&warning(&map, Some(vec![255; 352]), "skipped_geometry"), "overlay 0 has");
    map.details.push(DetailProp::new(DetailShape::Sprite, [f64::NAN, 0.0, 0.0]));
    assert_says(&warning(&map, None, "skipped_geometry"), "detail prop 0 has");
    map.details.clear();
    map.spawn(decal([0, -40, 0]).with("texture", "decor/absent"));
    assert_says(&warning(&map, None, "missing_asset"), "materials/decor/absent.vmt");
}

/// The figures are those that srctools reads.
#[test]
fn a_real_map_keeps_its_overlays_and_details() {
    let Some(corpus) = mapgen::corpus() else { return };
    let (scratch, map) = (Scratch::new(), corpus.join("maps/valvebsp/testmap.bsp"));
    scratch.json(&["build", map.to_str().unwrap()]).succeeded();
    let mut bundle = scratch.bundle("out/testmap.src2mc");
    let overlays = bundle.optional::<Overlays>("testmap").unwrap().unwrap().overlays;
    let details = bundle.optional::<Details>("testmap").unwrap().unwrap();
    assert_eq!((overlays.len(), details.details.len()), (9, 120));
    assert_eq!(details.material, "detail/detailsprites_2fort");
    assert_eq!((details.details[1].shows, details.details[1].light), (1, [172, 108, 66, 130]));
}
