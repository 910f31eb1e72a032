//! Props: what reaches the bundle and the preview, what a bad model costs, and what edits compute.

use emit::preview::{Camera, Options, Scene, View};
use formats::bundle::{Prop, Props};
use mapgen::{DVec3, Entity, Map, StudioModel, Vmt};

use crate::campaign::{BUNDLE, HALL, assert_same_files, assert_says, hall, room, texture};
use crate::harness::Scratch;

const MAT: &str = "models/mat";

/// A mat of 2 by 1 blocks, or of 1 by 3 in its second body. Its materials are in its second folder.
fn mat() -> StudioModel {
    StudioModel {
        bodies: vec![DVec3::new(64.0, 32.0, 0.0), DVec3::new(32.0, 96.0, 0.0)],
        directories: vec!["nowhere\\".into(), "Models\\Mats\\".into()],
        skins: vec!["Red".into(), "black".into()],
        ..StudioModel::default()
    }
}

fn prop() -> Entity {
    Entity::point("prop_dynamic", [-64, 0, 16]).with("model", "models/Mat.mdl").named("mat")
}

fn with(mut map: Map, props: impl IntoIterator<Item = Entity>) -> Map {
    map.entities.extend(props);
    map
}

fn project(model: &StudioModel, props: impl IntoIterator<Item = Entity>) -> Scratch {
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

fn built(project: &Scratch) -> Props {
    assert_eq!(project.json(&["build"]).succeeded().codes(), [""; 0]);
    project.bundle(BUNDLE).props("hall").unwrap()
}

/// The box around what a prop shows, in hundredths of a block.
fn extent(project: &Scratch, table: &Props, prop: &Prop) -> [[i32; 3]; 2] {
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

#[test]
fn a_model_that_is_not_static_stands_in_its_first_frame() {
    let project = project(&StudioModel { turned: true, ..mat() }, [prop()]);
    let table = built(&project);
    assert_eq!(extent(&project, &table, &table.props[0]), [[-300, 50, -200], [-200, 50, 0]]);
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
