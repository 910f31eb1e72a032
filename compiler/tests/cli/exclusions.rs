//! The project's `[exclude]` table: what it leaves out, how that is counted, and what it reruns.

use mapgen::{Brush, DVec3, Entity, StudioModel, Vmt};

use crate::campaign::{BUNDLE, assert_same_files, assert_says, room};
use crate::harness::{Run, Scratch};
use crate::sky;
use crate::watcher::Watcher;

const FILE: &str = "src2mcc.toml";

fn prop(model: &str, origin: [i32; 3], id: u32) -> Entity {
    let model = format!("models/{model}.mdl");
    Entity::point("prop_dynamic", origin).with("model", model).with("hammerid", id)
}

/// A bush of 1 block, another scaled to 3, a tree of 8, and a tree in the 3D sky room.
fn project() -> Scratch {
    let mut map = sky::field_with_room();
    map.spawn(Entity::point("npc_crow", [0, 0, 0]).with("model", "models/crow.mdl"));
    map.spawn(Entity::solid("func_wall", [Brush::cuboid([0, 0, 64], [32, 32, 96], "test/floor")]));
    map.spawn(prop("plants/bush", [-64, 0, 0], 1));
    map.spawn(prop("plants/bush", [-64, 64, 0], 2).with("modelscale", 3));
    map.spawn(prop("tree", [-100, -64, 0], 3)).spawn(prop("tree", [2048, 64, 0], 4));
    let project = sky::project(&map);
    for (stem, length) in [("models/plants/bush", 32.0), ("models/tree", 256.0)] {
        let bodies = vec![DVec3::new(length, 16.0, 0.0)];
        let (directories, skins) = (vec!["models\\".into()], vec!["leaf".into()]);
        let model = StudioModel { bodies, directories, skins, ..StudioModel::default() };
        project.write_all(model.files(stem));
    }
    project.write("materials/models/leaf.vmt", Vmt::new("VertexLitGeneric").to_string());
    project
}

fn with_table(keys: &str) -> String {
    format!("[campaign]\nname = \"test\"\n[exclude]\n{keys}\n")
}

fn build(project: &Scratch, keys: &str) -> Run {
    project.write(FILE, with_table(keys));
    project.json(&["build"])
}

fn prop_ids(project: &Scratch, map: &str) -> Vec<String> {
    project.bundle(BUNDLE).props(map).unwrap().props.into_iter().map(|prop| prop.id).collect()
}

#[track_caller]
fn assert_rows(project: &Scratch, rows: &[&str]) {
    let csv = project.run(&["check", "--details", "--format", "csv"]).succeeded().stdout;
    rows.iter().for_each(|row| assert!(csv.contains(&format!("hall,{row}\n")), "{row}\n{csv}"));
}

#[test]
fn props_are_left_out_by_name_and_by_size() {
    let project = project();
    let kept = |keys: &str| {
        assert_eq!(build(&project, keys).succeeded().codes(), [""; 0], "{keys}");
        [prop_ids(&project, "hall"), prop_ids(&project, "hall/room")].concat()
    };
    assert_eq!(kept(""), ["h1", "h2", "h3", "h4"]);
    assert_rows(&project, &["handled,model,2,models/tree.mdl"]);
    assert_eq!(kept(r"props = ['Plants\*']"), ["h3", "h4"]);
    assert_rows(&project, &["inert,model,2,models/plants/bush.mdl"]);
    assert_eq!(kept("props = ['models/tree.mdl']"), ["h1", "h2"]);
    assert_eq!(kept("props_smaller_than = 2"), ["h2", "h3", "h4"]);
    let bush = ["inert,model,1,models/plants/bush.mdl", "handled,model,1,models/plants/bush.mdl"];
    assert_rows(&project, &bush);

    assert_eq!(kept("props_larger_than = 2.5"), ["h1"]);
    let descriptor = project.bundle(BUNDLE).descriptor("hall").unwrap().unwrap();
    assert_eq!(descriptor.options.exclude.props_larger_than, Some(2.5));
    assert!(descriptor.sources.iter().any(|source| source.path == "models/tree.mdl"));
}

#[test]
fn an_entity_that_is_left_out_keeps_the_others_in_their_places() {
    let project = project();
    let mut tables = ["", "entities = ['npc_*', 'func_wall']", "entities = ['*']"].map(|keys| {
        assert_eq!(build(&project, keys).succeeded().codes(), [""; 0]);
        let faces = project.inspected(BUNDLE)["maps"][0]["faces"].as_u64().unwrap();
        if keys.contains("npc") {
            let rows = ["inert,entity,1,npc_crow", "inert,entity,1,func_wall"];
            assert_rows(&project, &rows);
            assert_rows(&project, &["inert,model,1,models/crow.mdl"]);
            assert_eq!(project.bundle(BUNDLE).props("hall").unwrap().props[0].entity, Some(5));
        }
        (faces, project.bundle(BUNDLE).entities("hall").unwrap().entities)
    });
    let [(all_faces, all), (faces, some), (_, fewest)] = &mut tables;
    assert_eq!(*faces, *all_faces - 6);
    for entity in &mut all[3..5] {
        entity.keyvalues.clear();
        entity.brushes.clear();
    }
    assert_eq!(some, all);
    let kept = (0..fewest.len()).filter(|&index| !fewest[index].keyvalues.is_empty());
    assert_eq!(Vec::from_iter(kept), [0, 2], "the world and the sky camera");
}

#[test]
fn what_an_excluded_entity_names_is_inert_and_not_looked_up() {
    let mut map = room(64);
    map.spawn(Entity::point("ambient_generic", [0, 0, 8]).with("message", "absent/hum.wav"));
    map.spawn(Entity::point("env_sprite", [0, 0, 8]).with("model", "sprites/absent.spr"));
    let project = sky::project(&map);
    let run = build(&project, "entities = ['{ambient,env}_*']").succeeded();
    assert_eq!(run.codes(), [""; 0]);
    assert_rows(
        &project,
        &["inert,sound,1,sound/absent/hum.wav", "inert,material,1,materials/sprites/absent.vmt"],
    );
}

#[test]
fn without_the_3d_sky_the_box_stays_and_the_room_is_inert() {
    let project = project();
    build(&project, "").succeeded();
    let bounds = project.bundle(BUNDLE).map_info("hall").unwrap().bounds;
    build(&project, "sky_3d = true").succeeded();
    let mut bundle = project.bundle(BUNDLE);
    assert!(!bundle.manifest().entries.iter().any(|entry| entry.path.contains("/room/")));
    assert_eq!(
        (bundle.room("hall").unwrap(), bundle.map_info("hall").unwrap().bounds),
        (None, bounds)
    );
    assert_eq!(project.inspected(BUNDLE)["maps"][0]["parts"]["sky"]["sides"], 6);
    assert_rows(&project, &["inert,feature,1,3D sky", "inert,material,1,materials/test/red.vmt"]);
    assert_rows(&project, &["inert,model,1,models/tree.mdl", "handled,model,1,models/tree.mdl"]);
}

#[test]
fn a_mistake_is_shown_with_its_line_or_a_suggestion() {
    let project = project();
    let refused = |keys| build(&project, keys).failed_with("invalid_project");
    assert_says(&refused("entites = []")["help"], "did you mean `entities`?");
    for (keys, words) in [("props = ['a[']", "glob"), ("props_smaller_than = -1", "above 0")] {
        let error = refused(keys);
        assert_says(&error["message"], words);
        assert_eq!(error["line"], 4);
    }
    assert_says(&refused("props_smaller_than = 3\nprops_larger_than = 2")["message"], "no prop");

    for (keys, meant) in
        [("entities = ['npc_crwo']", "`npc_crow`"), ("props = ['plnts/*']", "`plants/*`")]
    {
        let run = build(&project, keys).succeeded();
        assert_eq!(run.codes(), ["idle_exclusion"]);
        assert_says(&run.messages("diagnostic")[0]["help"], meant);
        assert_eq!(project.json(&["check"]).succeeded().codes(), ["idle_exclusion"]);
    }
    let alone = project.json(&["build", "maps/yard.bsp", "--out", "alone"]).succeeded();
    assert_eq!(alone.codes(), [""; 0]);
}

#[test]
fn the_template_of_init_holds_a_table_that_works_once_uncommented() {
    let project = Scratch::new();
    project.run(&["init"]).succeeded();
    let template = String::from_utf8(project.read(FILE)).unwrap();
    let (_, table) = template.split_once("[exclude]\n").unwrap();
    let keys =
        table.lines().filter_map(|line| line.strip_prefix("# ").filter(|key| key.contains(" = ")));
    let project = Scratch::campaign();
    build(&project, &Vec::from_iter(keys).join("\n")).succeeded();
    let options = project.bundle(BUNDLE).descriptor("hall").unwrap().unwrap().options;
    assert!(options.exclude.sky_3d && options.exclude.entities.len() == 2, "{options:?}");
}

#[test]
fn in_watch_a_change_computes_only_what_it_reaches() {
    let project = project();
    let watcher = Watcher::settled(&project, &[]);
    let computed = |keys: &str| {
        project.save(FILE, with_table(keys));
        let mut stages = watcher.round().succeeded().stages();
        assert_same_files(&project.outputs("out"), &project.clean_outputs().unwrap(), keys);
        let watched =
            ["fragment-", "light-pack", "logic-", "model-", "prop-place", "sky-", "texture-e"];
        stages.retain(|line| watched.iter().any(|stage| line.starts_with(stage)));
        stages
    };
    assert_eq!(computed("props = ['plants/*']"), ["prop-place hall"]);
    assert_eq!(computed("entities = ['npc_*']"), ["logic-export hall"]);
    assert_eq!(computed("sky_3d = true"), ["sky-table hall"]);
    assert_eq!(computed(""), [""; 0]);
}
