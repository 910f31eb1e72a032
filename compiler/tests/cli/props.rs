//! Props: what reaches the bundle and the preview, what a bad model costs, and what edits compute.

use emit::preview::{Camera, Options, Scene, View};
use emit::{BundleWriter, Entry, tables};
use formats::bundle::{Change, Prop, Props};
use mapgen::{Brush, BspOptions, DVec3, Entity, Map, StaticProp, StudioModel, Vmt};
use serde_json::{Value, json};

use crate::campaign::{BUNDLE, HALL, assert_same_files, assert_says, hall, room, texture};
use crate::harness::Scratch;

pub(crate) const MAT: &str = "models/mat";

/// A mat of 2 by 1 blocks, or of 1 by 3 in its second body. Its materials are in its second folder.
pub(crate) fn mat() -> StudioModel {
    StudioModel {
        bodies: vec![DVec3::new(64.0, 32.0, 0.0), DVec3::new(32.0, 96.0, 0.0)],
        directories: vec!["nowhere\\".into(), "Models\\Mats\\".into()],
        skins: vec!["Red".into(), "black".into()],
        ..StudioModel::default()
    }
}

pub(crate) fn prop() -> Entity {
    Entity::point("prop_dynamic", [-64, 0, 16]).with("model", "models/Mat.mdl").named("mat")
}

pub(crate) fn with(mut map: Map, props: impl IntoIterator<Item = Entity>) -> Map {
    map.entities.extend(props);
    map
}

pub(crate) fn project(model: &StudioModel, props: impl IntoIterator<Item = Entity>) -> Scratch {
    let project = Scratch::campaign();
    project.write_all(model.files(MAT));
    for (name, shade) in [("models/mats/red", 255), ("models/mats/black", 0)] {
        let material = Vmt::new("VertexLitGeneric").with("$basetexture", name);
        project.write(&format!("materials/{name}.vmt"), material.to_string());
        project.write(&format!("materials/{name}.vtf"), texture(shade));
    }
    project.write(HALL, with(hall(), props).to_bsp());
    project
}

pub(crate) fn built(project: &Scratch) -> Props {
    assert_eq!(project.json(&["build"]).succeeded().codes(), [""; 0]);
    project.bundle(BUNDLE).props("hall").unwrap()
}

/// The box around what a prop shows, in hundredths of a block.
pub(crate) fn extent(project: &Scratch, table: &Props, prop: &Prop) -> [[i32; 3]; 2] {
    let row = &table.models[prop.model as usize];
    let model = project.bundle(BUNDLE).model(&row.geometry).unwrap();
    let vertices = model.posed(if prop.entity.is_some() { &row.pose } else { &[] });
    let wide = |vector: [f32; 3]| DVec3::from(vector.map(f64::from));
    let shown = Vec::from_iter(model.triangles(prop.body).flatten());
    let points = shown.iter().map(|&index| {
        let own = vertices[index as usize].position;
        let step = |axis: usize| wide(prop.axes[axis]) * f64::from(own[axis] * prop.scale[axis]);
        (wide(prop.position) + (0..3).map(step).sum::<DVec3>()) * 100.0
    });
    let ends = [points.clone().reduce(DVec3::min), points.reduce(DVec3::max)];
    ends.map(|end| end.unwrap().round().as_ivec3().into())
}

#[test]
fn one_packed_file_of_a_model_overrides_it_for_that_map_alone() {
    let project = project(&mat(), [prop()]);
    project.write("maps/yard.bsp", with(room(96), [prop()]).to_bsp());
    let geometry = |map| project.bundle(BUNDLE).props(map).unwrap().models.remove(0).geometry;
    built(&project);
    let shared = geometry("yard");
    assert_eq!(geometry("hall"), shared);

    let larger = StudioModel { bodies: vec![DVec3::new(48.0, 48.0, 0.0); 2], ..mat() };
    let (path, vertices) = larger.files(MAT).swap_remove(1);
    project.write(HALL, with(hall(), [prop()]).pack(&path, vertices).to_bsp());
    built(&project);
    assert_eq!(geometry("yard"), shared);
    assert_ne!(geometry("hall"), shared);
}

#[test]
fn a_prop_keeps_its_place_skin_body_and_settings() {
    let keys = [("skin", "1"), ("body", "1"), ("modelscale", "2"), ("solid", "2")];
    let more = [("hammerid", "77"), ("rendercolor", "255 0 255"), ("fademaxdist", "640")];
    let dressed = keys.iter().chain(&more).fold(prop(), |prop, (key, to)| prop.with(key, to));
    for long_strips in [false, true] {
        let props = [prop().with("skin", 9), dressed.clone().angles([0, 90, 0])];
        let project = project(&StudioModel { long_strips, ..mat() }, props);
        let table = built(&project);
        let [plain, dressed] = &table.props[..] else { panic!("{table:?}") };
        assert_eq!(extent(&project, &table, plain), [[-200, 50, -100], [0, 50, 0]]);
        assert_eq!(extent(&project, &table, dressed), [[-800, 50, -200], [-200, 50, 0]]);
        assert_eq!((dressed.id.as_str(), dressed.solid), ("h77", 2));
        assert_eq!((dressed.tint, dressed.fade), ([1.0, 0.0, 1.0, 1.0], Some([0.0, 20.0])));

        let materials = project.bundle(BUNDLE).materials("hall").unwrap();
        let worn = [plain, dressed].map(|prop| {
            let mut meshes = table.models[0].skin(prop.skin).iter().flatten();
            let material = &materials.materials[*meshes.next().unwrap() as usize];
            (material.name.as_str(), materials.textures[material.textures["base"] as usize].size)
        });
        assert_eq!(worn, [("models/mats/red", [128; 2]), ("models/mats/black", [128; 2])]);
    }
}

/// A relay that sends each of these inputs and parameters to the prop named `mat`.
pub(crate) fn orders(all: &[&str]) -> Entity {
    let order = |relay: Entity, order| relay.repeat("OnTrigger", format!("mat,{order},0,-1"));
    all.iter().fold(Entity::new("logic_relay"), order)
}

/// For each skin of the first model, the last part of each mesh's material, or `-`.
fn wardrobe(project: &Scratch) -> Vec<String> {
    let (table, materials) = (built(project), project.bundle(BUNDLE).materials("hall").unwrap());
    let name = |index: u32| materials.materials[index as usize].name.rsplit('/').next().unwrap();
    let skin = |skin: &Vec<Option<u32>>| {
        Vec::from_iter(skin.iter().map(|at| at.map_or("-", name))).join(" ")
    };
    table.models[0].skins.iter().map(skin).collect()
}

#[test]
fn an_entity_stands_in_its_first_frame_and_a_static_prop_as_it_is_stored() {
    let (flat, turned) = ([[-200, 50, -100], [0, 50, 0]], [[-300, 50, -200], [-200, 50, 0]]);
    for (lacks_static_prop, expected) in [(true, [flat, turned]), (false, [flat, flat])] {
        let project = project(&StudioModel { turned: lacks_static_prop, ..mat() }, []);
        let mut map = with(hall(), [prop()]);
        map.static_props.push(StaticProp::new("models/mat.mdl", [-64, 0, 16]));
        project.write(HALL, map.to_bsp());
        let table = built(&project);
        assert_eq!([0, 1].map(|index| extent(&project, &table, &table.props[index])), expected);
    }
}

#[test]
fn static_props_of_the_oldest_and_newest_versions_keep_their_ids() {
    let (project, mut map) = (project(&mat(), []), hall());
    let at = |x: f64| StaticProp::new("models/mat.mdl", DVec3::new(x, 0.0, 16.0));
    let stretched = StaticProp { scale: DVec3::new(2.0, 3.0, 4.0), skin: 1, solid: 2, ..at(32.0) };
    map.static_props = vec![at(0.0), stretched, at(0.0)];
    let placed = |map: &Map, version| {
        let options = BspOptions { static_prop_version: Some(version), ..BspOptions::default() };
        project.write(HALL, map.compile().write(&options));
        built(&project)
    };
    for (version, end) in [(4, [300, 50, -100]), (13, [500, 50, -300])] {
        let table = placed(&map, version);
        let [first, stretched, twin] = &table.props[..] else { panic!("{table:?}") };
        let [min, max] = extent(&project, &table, stretched);
        assert_eq!([max[0], max[1], min[2]], end, "version {version}");
        assert_eq!((stretched.skin, stretched.solid, stretched.entity), (1, 2, None));
        assert_eq!(twin.id, format!("{}.1", first.id));
    }
    let id = placed(&map, 6).props.remove(1).id;
    map.static_props[0].origin.x = f64::NAN;
    project.write(HALL, map.to_bsp());
    assert_eq!(project.json(&["build"]).succeeded().codes(), ["skipped_geometry"]);
    assert_eq!(project.bundle(BUNDLE).props("hall").unwrap().props[0].id, id);
}

#[test]
fn every_version_and_strips_give_the_same_model() {
    let geometry = |model: StudioModel| {
        let model = StudioModel { boxes: vec![[DVec3::ZERO, DVec3::splat(8.0)]], ..model };
        let project = project(&model, [prop()]);
        let table = built(&project);
        let model = project.bundle(BUNDLE).model(&table.models[0].geometry).unwrap();
        let corners = |triangle: [u32; 3]| {
            let mut corners =
                triangle.map(|at| model.vertices[at as usize].position.map(f32::to_bits));
            let least = (0..3).min_by_key(|&at| corners[at]).unwrap();
            corners.rotate_left(least);
            corners
        };
        std::collections::BTreeSet::from_iter(model.triangles(0).map(corners))
    };
    let listed = geometry(mat());
    assert_eq!(listed.len(), 14);
    for version in 44..=49 {
        let (triangle_strips, long_strips) = (version % 2 == 1, version == 49);
        let model = StudioModel { version: Some(version), triangle_strips, long_strips, ..mat() };
        assert_eq!(geometry(model), listed, "version {version}");
    }
    let newer = project(&StudioModel { version: Some(53), ..mat() }, [prop()]);
    let run = newer.json(&["build"]).succeeded();
    assert_says(&run.messages("diagnostic")[0]["message"], "version 53");
}

#[test]
fn coarser_levels_keep_their_switch_and_material_but_a_shadow_is_left_out() {
    let levels = vec![(16.0, None), (64.0, Some("Black".into())), (-1.0, None)];
    let model = StudioModel { levels, surface_property: "Carpet".into(), ..mat() };
    let project = project(&model, [prop()]);
    assert_eq!(wardrobe(&project), ["red - red - black -", "- - - - - -"]);
    let row = built(&project).models.remove(0);
    let model = project.bundle(BUNDLE).model(&row.geometry).unwrap();
    assert_eq!(model.levels, [0.0, 0.16 / 32.0, 0.64 / 32.0]);
    let meshes = model.meshes.iter().map(|mesh| (mesh.level, mesh.triangles.len()));
    assert_eq!(Vec::from_iter(meshes), [(0, 2), (0, 2), (1, 1), (1, 1), (2, 1), (2, 1)]);
    assert_eq!((model.vertices.len(), row.surface_property.as_deref()), (8, Some("carpet")));
}

#[test]
fn the_skins_and_bodies_that_the_logic_reaches_are_dressed() {
    for (sent, expected) in [
        (&["Kill,"][..], ["red -", "- -"]),
        (&["Skin,1"], ["red -", "black -"]),
        (&["Skin,7", "SetBodyGroup,1"], ["red red", "- -"]),
        (&["AddOutput,skin 1"], ["red -", "black -"]),
        (&["AddOutput,OnUser1 !self:Skin:1:0:-1"], ["red -", "black -"]),
        (&["Skin,", "AddOutput,body 1"], ["red red", "black black"]),
    ] {
        assert_eq!(wardrobe(&project(&mat(), [prop(), orders(sent)])), expected, "{sent:?}");
    }
}

#[test]
fn props_are_marked_with_what_changes_them_and_what_carries_them() {
    let lift =
        Entity::solid("func_movelinear", [Brush::cuboid([0, 0, 0], [32, 32, 4], "test/crate")]);
    let template = |name, flags| {
        Entity::new("point_template").with("Template01", name).with("spawnflags", flags)
    };
    let entities = [
        prop(),
        prop().named("child").with("parentname", "mat"),
        prop().named("rider").with("parentname", "lift"),
        prop().named("off").with("StartDisabled", 1),
        prop().named("taken"),
        prop().named("copied"),
        lift.named("lift"),
        Entity::new("point_teleport").with("target", "off"),
        template("taken", 0),
        template("copied", 1),
        orders(&["Color,255 0 0", "DisableCollision,", "Kill,"]),
    ];
    let table = built(&project(&mat(), entities));
    let found = Vec::from_iter(table.props.iter().map(|prop| (&prop.changes[..], prop.visible)));
    let expected = [
        (&[Change::Tint, Change::Solidity, Change::Removal][..], true),
        (&[Change::Removal], true),
        (&[], true),
        (&[Change::Visibility, Change::Motion], false),
        (&[Change::Template], false),
        (&[Change::Template], true),
    ];
    assert_eq!(found, expected);
    let lift = table.props[5].entity.map(|last| last + 1);
    assert_eq!([1, 2].map(|index| table.props[index].carrier), [None, lift]);
}

#[test]
fn plain_models_of_other_classes_are_placed_and_vehicles_are_not() {
    let classes = [
        "prop_ragdoll",
        "prop_sphere",
        "prop_detail",
        "cycler",
        "prop_vehicle_jeep",
        "npc_citizen",
    ];
    let others = classes.map(|class| prop().with("classname", class));
    let bare = ["prop_button", "prop_dynamic"].map(|class| Entity::point(class, [0, 0, 8]));
    let project = project(&mat(), others.into_iter().chain(bare));
    project.write_all(mat().files("models/props/switch001"));
    let solids = built(&project).props.into_iter().map(|prop| prop.solid);
    assert_eq!(Vec::from_iter(solids), [6, 6, 0, 2, 6]);
    let csv = project.run(&["check", "--details", "--format", "csv"]).succeeded().stdout;
    for row in [
        "handled,entity,1,cycler",
        "unsupported,entity,1,prop_vehicle_jeep",
        "inert,feature,1,prop_dynamic without a model",
    ] {
        assert!(csv.contains(&format!("hall,{row}\n")), "{row} in {csv}");
    }
}

/// What `inspect` says of a project's bundle once its props are edited.
pub(crate) fn complaint(project: &Scratch, edit: impl FnOnce(&mut Value)) -> Value {
    built(project);
    let (mut bundle, path) = (project.bundle(BUNDLE), tables::optional_path::<Props>("hall"));
    let mut table: Value = serde_json::from_slice(&bundle.entry(&path).unwrap()).unwrap();
    edit(&mut table);
    let listed = bundle.manifest().entries.clone().into_iter().filter(|entry| entry.path != path);
    let mut entries: Vec<_> = listed
        .map(|entry| Entry::stored(&entry.path, bundle.entry(&entry.path).unwrap()))
        .collect();
    entries.push(Entry::stored(&path, table.to_string().into_bytes()));
    let infos = Vec::from_iter(entries.iter().map(|entry| entry.info.clone()));
    entries.push(tables::manifest(&infos).unwrap());
    entries.sort_by(|a, b| a.info.path.cmp(&b.info.path));
    let mut zip = BundleWriter::new(Vec::new());
    entries.iter().for_each(|entry| zip.add(&entry.info, &entry.packed).unwrap());
    project.write("forged.src2mc", zip.finish().unwrap());
    project.json(&["inspect", "forged.src2mc"]).failed_with("invalid_bundle")["message"].take()
}

#[test]
fn a_damaged_table_is_refused() {
    let project = project(&mat(), [prop()]);
    for (list, field, value, words) in [
        ("props", "model", json!(1), "model 1"),
        ("props", "carrier", json!(999), "entity 999"),
        ("props", "scale", json!([1, 0, 1]), "not positive"),
        ("models", "skins", json!([]), "no skin"),
        ("models", "skins", json!([[0]]), "materials"),
        ("models", "skins", json!([[999, null]]), "materials"),
        ("models", "pose", json!(vec![[0; 12]; 2]), "bones"),
        ("models", "transitions", json!([[2]]), "transitions"),
        ("models", "geometry", json!("models/absent.bin"), "models/absent.bin"),
    ] {
        assert_says(&complaint(&project, |table| table[list][0][field] = value), words);
    }
}

#[test]
fn maps_share_a_model_and_light_shafts_are_inert() {
    let shaft = prop().with("model", "models/effects/vol_light64.mdl");
    let project = project(&mat(), [prop(), prop(), shaft]);
    project.write("maps/yard.bsp", with(room(96), [prop()]).to_bsp());
    built(&project);
    let bundle = project.inspected(BUNDLE);
    assert_eq!(bundle["bytes"]["models"]["entries"], 1);
    assert_eq!([0, 1].map(|map| bundle["maps"][map]["entity_props"].clone()), [2, 1]);
    let csv = project.run(&["check", "--details", "--format", "csv"]).succeeded().stdout;
    assert!(csv.contains("hall,handled,model,2,models/mat.mdl\n"), "{csv}");
    assert!(csv.contains("hall,inert,model,1,models/effects/vol_light64.mdl\n"), "{csv}");

    let why = project.json(&["why", "mats/red.vtf"]).succeeded().messages("why").remove(0);
    assert_eq!(why["chains"].as_array().unwrap().len(), 1);
    assert_eq!(why["chains"][0][0]["path"], "models/mat.mdl");
    let sources = project.bundle(BUNDLE).descriptor("hall").unwrap().unwrap().sources;
    assert!(sources.iter().any(|source| source.path == "models/mat.vvd"));
}

#[test]
fn the_preview_draws_the_front_of_a_visible_prop() {
    let middle = |props: Vec<Entity>| {
        let project = project(&mat(), props);
        built(&project);
        let scene = Scene::load(&mut project.bundle(BUNDLE), "hall").unwrap();
        let eye = Camera { position: [-1.0, 2.0, -0.5], yaw: 0.0, pitch: 89.0, fov_degrees: 10.0 };
        scene.render(&View::Camera(eye), &Options { size: [1, 1], collision: false }).rgba
    };
    let (floor, mat) = (middle(vec![]), middle(vec![prop()]));
    assert!(floor[0] < 60 && mat[0] > 180, "{floor:?} and {mat:?}");
    assert_eq!(middle(vec![prop().with("StartDisabled", 1)]), floor);
}

#[test]
fn a_bad_file_is_named_and_the_map_builds_without_its_props() {
    for (name, mut bytes) in mat().files(MAT) {
        let project = project(&mat(), [prop()]);
        let warns = |code: &str| {
            let run = project.json(&["build"]).succeeded();
            assert_eq!(run.codes(), [code]);
            assert_eq!(project.bundle(BUNDLE).props("hall").unwrap(), Props::default());
            run.messages("diagnostic").remove(0)
        };
        project.write(&name, &bytes[..bytes.len() / 2]);
        assert_says(&warns("unreadable_asset")["path"], &name);
        bytes[if name.ends_with("vtx") { 16 } else { 8 }] ^= 1;
        project.write(&name, bytes);
        assert_says(&warns("unreadable_asset")["message"], "checksum");
        project.delete(&name);
        assert_says(&warns("missing_asset")["path"], &name);
    }
}

/// The stages among `watched` that an edit computes. The outputs must be a clean build's.
fn computed(watched: &[&str], edit: impl FnOnce(&Scratch)) -> Vec<String> {
    let (project, clean) = (project(&mat(), [prop()]), Scratch::new());
    built(&project);
    edit(&project);
    let run = project.json(&["build"]).succeeded();
    project.json(&["build", "--out", clean.path("out").to_str().unwrap()]).succeeded();
    assert_same_files(&project.outputs("out"), &clean.outputs("out"), "against a clean build");
    let is_watched = |line: &String| watched.iter().any(|stage| line.starts_with(stage));
    run.stages().into_iter().filter(is_watched).collect()
}

#[test]
fn an_edit_computes_only_what_it_reaches() {
    let stages = ["model-", "prop-place", "texture-", "fragment-", "light-", "logic-"];
    let of_the_map = |edit: fn(&mut Map)| {
        let mut map = with(hall(), [prop()]);
        edit(&mut map);
        computed(&stages, |project| project.write(HALL, map.to_bsp()))
    };
    assert_eq!(computed(&[""], |_| ()), [""; 0]);
    assert_eq!(of_the_map(|map| map.entity_mut("mat").set("health", 5)), ["logic-export hall"]);
    assert_eq!(
        of_the_map(|map| map.lighting.flat = Some(DVec3::splat(0.3))),
        ["light-pack hall", "light-pack hall/ambient"]
    );
    assert_eq!(
        of_the_map(|map| map.entity_mut("mat").set("origin", "-60 0 16")),
        ["logic-export hall", "prop-place hall"]
    );
    let mut raised = mat();
    raised.bodies[0].z = 4.0;
    assert_eq!(
        computed(&stages, |project| project.write_all(raised.files(MAT))),
        ["model-build models/mat.mdl", "prop-place hall"]
    );
}
