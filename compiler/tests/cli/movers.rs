//! Movers: what is kept apart from the world, how it spawns, and what edits compute.

use emit::preview::{Camera, Options, Scene, View};
use formats::bundle::{
    Bounds, CollisionBox, FragmentsSection, Mover, MoverShape, MoverShapes, Movers, SectionPos,
    WholeTable, Window,
};
use mapgen::{Brush, DVec3, Entity, Map};

use crate::campaign::{BUNDLE, HALL, assert_same_files, room};
use crate::harness::Scratch;

/// A slab of 2 by 1 blocks and a quarter of one thick, on the cells (1, 1, -2) and (2, 1, -2).
fn slab(material: &str) -> Brush {
    Brush::cuboid([32, 32, 32], [96, 64, 40], material)
}

fn solid(class: &str) -> Entity {
    Entity::solid(class, [slab("test/wall")])
}

fn sends(target: &str, input: &str) -> Entity {
    Entity::new("logic_auto").output("OnMapSpawn", target, input)
}

fn hall_with(entities: impl IntoIterator<Item = Entity>) -> Map {
    let mut map = room(128);
    map.entities.extend(entities);
    map
}

fn built(entities: impl IntoIterator<Item = Entity>) -> Scratch {
    let project = Scratch::campaign();
    project.write(HALL, hall_with(entities).to_bsp());
    project.json(&["build"]).succeeded();
    project.inspected(BUNDLE);
    project
}

fn movers(project: &Scratch) -> Vec<Mover> {
    project.bundle(BUNDLE).optional::<Movers>("hall").unwrap().unwrap_or_default().movers
}

fn shapes(project: &Scratch) -> Vec<MoverShape> {
    project.bundle(BUNDLE).optional::<MoverShapes>("hall").unwrap().unwrap().shapes
}

fn area(sections: &[(SectionPos, FragmentsSection)]) -> f64 {
    let polygons = sections.iter().flat_map(|(_, section)| {
        section.fragments.iter().map(|fragment| section.polygon(fragment.polygon))
    });
    let of_polygon = |corners: &[[f32; 3]]| {
        let at = |index: usize| DVec3::from(corners[index % corners.len()].map(f64::from));
        (0..corners.len()).map(|index| at(index).cross(at(index + 1))).sum::<DVec3>().length() / 2.0
    };
    polygons.map(of_polygon).sum()
}

#[test]
fn a_lift_has_its_own_cells_and_leaves_the_world_as_it_was() {
    let lift = Entity::lift(slab("test/wall"), 64).origin([64, 48, 32]).with("hammerid", 7);
    let (project, bare) = (built([lift]), built([]));
    let ([lift], [shape]) = (&movers(&project)[..], &shapes(&project)[..]) else { panic!() };
    assert_eq!((lift.id.as_str(), lift.entity, lift.model), ("h7", 2, Some(1)));
    assert_eq!((lift.pivot, lift.visible, lift.solid), ([2.0, 1.0, -1.5], true, true));
    assert_eq!(lift.bounds, Some(Bounds { min: [1, 1, -2], max: [2, 1, -2] }));
    assert_eq!(area(&shape.fragments), 2.0 * 2.0 + 6.0 * 0.25);
    let [(_, collision)] = &shape.collision[..] else { panic!() };
    assert_eq!(collision.shapes, [[CollisionBox { min: [0; 3], max: [16, 4, 16] }]]);
    assert_eq!((collision.blocks.len(), shape.cells.blocks().count()), (2, 2));

    let (mut with, mut without) = (project.bundle(BUNDLE), bare.bundle(BUNDLE));
    let (faces, light) = (with.faces("hall").unwrap().faces, with.light("hall").unwrap().faces);
    for &face in shape.patch_faces.values().flatten() {
        assert!(faces[face as usize].model == 1 && light[face as usize].is_some());
    }
    for table in ["fragments", "collision", "cells"] {
        let path = format!("maps/hall/{table}.bin");
        assert!(with.entry(&path).unwrap() == without.entry(&path).unwrap(), "{table}");
    }
    assert!(!without.map_info("hall").unwrap().tables.keys().any(|name| name.starts_with("mover")));
}

#[test]
fn the_logic_decides_which_walls_are_movers() {
    let wall = |name: &str| solid("func_wall").named(name);
    let entities = [
        wall("still"),
        wall("killed"),
        wall("adopted"),
        wall("copied"),
        wall("faded"),
        wall("rider").with("parentname", "hook"),
        wall("orphan").with("parentname", "doomed"),
        wall("settled").with("parentname", "still"),
        solid("func_door").named("door"),
        Entity::solid("trigger_once", [slab("tools/toolstrigger")]).named("killed_too"),
        Entity::new("info_target").named("hook").with("parentname", "door"),
        Entity::new("info_target").named("doomed"),
        Entity::new("point_template").with("Template01", "copied"),
        Entity::new("func_areaportalwindow").with("target", "faded").with("FadeDist", 640),
        sends("killed*", "Kill").output("OnMapSpawn", "adopted", "SetParent"),
        sends("doomed", "kill"),
    ];
    let found = movers(&built(entities.clone()));
    let names = found.iter().map(|mover| entities[mover.entity as usize - 2].get("targetname"));
    assert_eq!(
        Vec::from_iter(names.flatten()),
        ["killed", "adopted", "copied", "faded", "rider", "orphan", "door"]
    );
    assert_eq!([found[1].spawned, found[2].spawned], [true, false]);
    assert_eq!(found[3].window, Some(Window { fade: [0.0, 20.0], opacity: 0.0 }));
    assert_eq!([found[4].parent, found[5].parent], [Some(6), None]);
}

#[test]
fn a_mover_has_all_that_it_can_ever_show_or_block() {
    let project = built([
        solid("func_brush").with("StartDisabled", 1),
        solid("func_brush").with("solidity", 1),
        solid("func_button").with("rendermode", 10),
        Entity::solid("func_tracktrain", [slab("tools/toolsplayerclip")]),
    ]);
    let shapes = shapes(&project);
    let state = |mover: Mover| {
        let shape = &shapes[mover.shape.unwrap() as usize];
        [mover.visible, !shape.fragments.is_empty(), mover.solid, !shape.collision.is_empty()]
    };
    assert_eq!(
        Vec::from_iter(movers(&project).into_iter().map(state)),
        [
            [false, true, false, true],
            [true, true, false, false],
            [false, false, true, true],
            [true, false, true, true]
        ]
    );
}

#[test]
fn props_ride_the_nearest_mover_and_a_prop_door_carries_itself() {
    let prop = |class| Entity::point(class, [0, 64, 0]).with("model", "models/absent.mdl");
    let found = movers(&built([
        solid("func_tracktrain").named("train"),
        prop("prop_dynamic").with("parentname", "train"),
        prop("prop_door_rotating").named("hatch").with("parentname", "train").angles([0, 90, 0]),
        prop("prop_dynamic").with("parentname", "hatch,handle"),
        prop("prop_dynamic"),
    ]));
    let [train, hatch] = &found[..] else { panic!() };
    assert_eq!((&train.props[..], &hatch.props[..]), (&[3][..], &[4, 5][..]));
    assert_eq!((hatch.parent, hatch.shape, hatch.angles), (Some(0), None, [0.0, 90.0, 0.0]));
}

#[test]
fn the_sky_room_has_its_own_movers_and_they_do_not_collide() {
    let (project, mut map) = (Scratch::campaign(), hall_with([solid("func_door")]));
    map.sky_room([0, 2048, 64], 128, 16);
    for material in ["test/wall", "tools/toolsplayerclip"] {
        map.spawn(Entity::solid("func_rotating", [slab(material).moved([0, 2048, 0])]));
    }
    project.write(HALL, map.to_bsp());
    project.json(&["build"]).succeeded();
    let mut bundle = project.bundle(BUNDLE);
    let models = |movers: Vec<Mover>| Vec::from_iter(movers.iter().filter_map(|mover| mover.model));
    let in_room = bundle.optional::<Movers>("hall/room").unwrap().unwrap().movers;
    assert_eq!((models(movers(&project)), models(in_room)), (vec![1], vec![2, 3]));
    let MoverShapes { shapes } = bundle.optional("hall/room").unwrap().unwrap();
    assert_eq!((area(&shapes[0].fragments), shapes[0].collision.len()), (5.5, 0));
}

#[test]
fn an_id_outlasts_its_neighbours() {
    let other = Entity::solid("func_door", [slab("test/wall").moved([-64, 0, 0])]);
    let alone = movers(&built([solid("func_door")])).remove(0).id;
    let crowd = movers(&built([other, solid("func_door"), solid("func_door")]));
    assert_eq!([&crowd[1].id, &crowd[2].id], [&alone, &format!("{alone}.1")]);
}

#[test]
fn only_an_edit_of_what_moves_cuts_anything() {
    let computed = |edit: fn(&mut Map)| {
        let entities = [solid("func_brush").named("gate"), solid("func_wall").named("wall")];
        let (project, clean, mut map) =
            (built(entities.clone()), Scratch::new(), hall_with(entities));
        edit(&mut map);
        project.write(HALL, map.to_bsp());
        let stages = project.json(&["build"]).succeeded().stages();
        project.json(&["build", "--out", clean.path("out").to_str().unwrap()]).succeeded();
        assert_same_files(&project.outputs("out"), &clean.outputs("out"), "against a clean build");
        let watched = ["fragment-cut", "mover-build", "mover-table", "volume-cells"];
        Vec::from_iter(
            watched.into_iter().filter(|stage| stages.contains(&format!("{stage} hall"))),
        )
    };
    assert_eq!(computed(|map| map.entity_mut("gate").set("StartDisabled", 1)), ["mover-table"]);
    assert_eq!(computed(|map| map.entities.insert(0, sends("gate", "Kill"))), ["mover-table"]);
    assert!(computed(|map| map.entities.push(sends("wall", "Kill"))).contains(&"fragment-cut"));
}

#[test]
fn the_preview_shows_what_a_player_finds_at_the_start() {
    let seen = |entities: Vec<Entity>| {
        let scene = Scene::load(&mut built(entities).bundle(BUNDLE), "hall").unwrap();
        let eye = Camera { position: [2.3, 3.0, -1.4], yaw: 0.0, pitch: 89.0, fov_degrees: 10.0 };
        let picture =
            |collision| scene.render(&View::Camera(eye), &Options { size: [1, 1], collision });
        [false, true].map(picture)
    };
    let (bare, brush) = (seen(vec![]), solid("func_brush").named("it"));
    let differs = |entities| {
        let found = seen(entities);
        [0, 1].map(|view| found[view] != bare[view])
    };
    let window = Entity::new("func_areaportalwindow").with("target", "it");
    assert_eq!(differs(vec![brush.clone()]), [true, true]);
    assert_eq!(differs(vec![brush.clone().with("StartDisabled", 1)]), [false, false]);
    assert_eq!(differs(vec![brush, window]), [false, true]);
}

#[test]
fn absurd_movers_cost_only_themselves() {
    let project = Scratch::campaign();
    let map = hall_with([
        solid("func_door").named("a").with("parentname", "b").with("rendercolor", "1e99 -5 x"),
        solid("func_door").named("b").with("parentname", "a"),
        Entity::new("func_door").with("model", "*99"),
        Entity::new("func_door").with("model", "*1").with("origin", "1e300 0 0"),
    ]);
    project.write(HALL, map.to_bsp());
    let codes = project.json(&["build"]).succeeded().codes();
    assert!(!codes.is_empty() && codes.iter().all(|code| code == "skipped_geometry"), "{codes:?}");
    assert_eq!(Vec::from_iter(movers(&project).iter().map(|mover| mover.parent)), [None, Some(0)]);
    project.inspected(BUNDLE);
}

#[test]
fn damaged_tables_are_refused() {
    let project = built([solid("func_door")]);
    let bytes = project.bundle(BUNDLE).entry("maps/hall/mover_shapes.bin").unwrap();
    assert_eq!(MoverShapes::decode(&bytes).unwrap().encode().unwrap(), bytes);
    assert!((0..bytes.len()).all(|end| MoverShapes::decode(&bytes[..end]).is_err()));
    let own_parent = Mover { parent: Some(0), ..movers(&project).remove(0) };
    assert!(Movers { movers: vec![own_parent] }.encode().is_err());
}

#[test]
fn every_door_of_a_real_map_is_a_mover() {
    let Some(corpus) = mapgen::corpus() else { return };
    // The counts are those of `MAPS.tsv`.
    for (path, count) in [("momentum/bhop_eazy", 188), ("hl2maps/spleef", 256)] {
        let (scratch, source) = (Scratch::new(), corpus.join(format!("maps/{path}.bsp")));
        scratch.json(&["build", source.to_str().unwrap(), "--out", "out"]).succeeded();
        let name = path.split_once('/').unwrap().1;
        let mut bundle = scratch.bundle(&format!("out/{name}.src2mc"));
        let MoverShapes { shapes } = bundle.optional(name).unwrap().unwrap();
        assert_eq!(shapes.len(), count, "{path}");
        assert!(shapes.iter().all(|it| area(&it.fragments) > 0.0 && !it.collision.is_empty()));
    }
}
