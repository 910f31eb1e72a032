//! `--explain`, `why`, `check` and the descriptor.

use std::collections::BTreeMap;

use formats::Digest;
use mapgen::{Brush, Entity, Vmt, lump};
use serde_json::json;

use crate::campaign::{
    BUNDLE, FLOOR_VTF, HALL, WALL_VMT, WALL_VTF, assert_says, hall, lump_place, room, texture,
};
use crate::harness::Scratch;

/// Each computed `stage subject`, with why.
fn explained(project: &Scratch) -> BTreeMap<String, String> {
    let lines = project.json(&["build", "--explain"]).succeeded().messages("stage");
    let text = |line: &serde_json::Value, key: &str| line[key].as_str().unwrap().to_owned();
    let pair =
        |line| (format!("{} {}", text(line, "stage"), text(line, "subject")), text(line, "why"));
    lines.iter().map(pair).collect()
}

#[test]
fn explain_traces_each_stage_to_the_source_that_changed() {
    let project = Scratch::campaign();
    assert!(explained(&project).values().all(|why| why == "not built before"));

    project.write(WALL_VTF, texture(99));
    let reasons = explained(&project);
    assert!(reasons.contains_key("bundle test"));
    assert!(reasons.values().all(|why| *why == format!("{WALL_VTF} changed")), "{reasons:#?}");

    let mut bytes = project.read(HALL);
    let (vertexes, _) = lump_place(&bytes, lump::VERTEXES);
    bytes[vertexes + 12 * 5 + 1] ^= 1;
    project.write(HALL, bytes);
    assert_eq!(explained(&project)["fragment-cut hall"], "lump vertexes changed");

    let mut map = hall();
    map.add(Brush::cuboid([1, 33, 0], [15, 47, 17], "test/crate").detail());
    project.write(HALL, map.to_bsp());
    let stages = project.json(&["build", "--explain"]).messages("stage");
    let cut = stages.iter().find(|line| line["stage"] == "fragment-cut").unwrap();
    assert!(cut["changed"].as_array().unwrap().contains(&json!("lump planes")), "{cut}");

    project.write("src2mcc.toml", "[campaign]\nname = 'test'\n[build]\nquality = 2");
    assert_eq!(explained(&project)[&format!("texture-encode {WALL_VTF}")], "mip changed");
}

#[test]
fn explain_compares_with_the_last_build_even_if_that_computed_nothing() {
    let project = Scratch::campaign();
    let mut map = hall();
    explained(&project);
    map.lighting.flat = Some(mapgen::DVec3::splat(0.3));
    project.write(HALL, map.to_bsp());
    explained(&project);
    project.write(HALL, hall().to_bsp());
    assert_eq!(explained(&project), BTreeMap::new());

    let mut map = hall();
    map.entity_mut("relay").set("targetname", "other");
    project.write(HALL, map.to_bsp());
    let human = project.run(&["build", "--explain"]).succeeded().stderr;
    assert!(human.contains("Computed logic-export hall: lump entities changed\n"), "{human}");
    assert!(!human.contains("lighting"), "{human}");
}

#[test]
fn why_shows_the_chain_the_provider_and_what_it_shadows() {
    let project = Scratch::campaign();
    project.write(WALL_VMT, Vmt::patch("test/floor").to_string());
    project.write(FLOOR_VTF, texture(1));
    insta::assert_snapshot!(project.run(&["why", r"Test\Floor.vtf"]).succeeded().stdout);
    let found = project.json(&["why", FLOOR_VTF]).succeeded().messages("why").remove(0);
    let results: Vec<_> =
        found["providers"].as_array().unwrap().iter().map(|one| &one["result"]).collect();
    assert_eq!(results, ["lacks", "used", "shadowed"]);
    assert!(!project.path("out").exists());
}

#[test]
fn why_lists_every_place_tried_for_a_missing_file() {
    let project = Scratch::campaign();
    project.delete(WALL_VTF);
    project.write(
        "gameinfo.txt",
        "GameInfo { FileSystem { SearchPaths { game |gameinfo_path|gone } } }",
    );
    insta::assert_snapshot!(project.run(&["why", WALL_VTF]).succeeded().stdout);
    let unknown = project.json(&["why", "test/wal"]).failed_with("not_referenced");
    assert_eq!(unknown["help"], "did you mean `test/wall`?");
}

fn campaign_with_everything() -> Scratch {
    let project = Scratch::campaign();
    let mut map = hall();
    map.spawn(Entity::point("npc_citizen", [0, 32, 8]).with("model", "models/Chair.mdl"));
    map.spawn(Entity::point("info_node", [0, 32, 8]));
    map.spawn(Entity::point("=cmd|'/c calc'!A1", [0, 32, 8]));
    map.add(Brush::cuboid([0, -64, 0], [16, -48, 16], "test/absent").detail());
    project.write(HALL, map.to_bsp());
    project
}

#[test]
fn check_classifies_everything_and_writes_nothing() {
    let project = campaign_with_everything();
    let before = project.outputs(".");
    insta::assert_snapshot!(project.run(&["check", HALL, "--details"]).succeeded().stdout);
    let csv = project.run(&["check", "--details", "--format", "csv"]).succeeded().stdout;
    assert!(csv.contains("hall,unsupported,entity,1,'=cmd|'/c calc'!a1\n"), "{csv}");
    assert_says(
        &project.json(&["check", "--strict"]).failed_with("missing_asset")["path"],
        "absent",
    );
    assert!(project.outputs(".") == before && !project.path("out").exists());
}

#[test]
fn one_bad_map_does_not_stop_a_sweep_of_hundreds() {
    let folder = Scratch::new();
    let map = room(64).to_bsp();
    (0..200).for_each(|number| folder.write(&format!("pile/m{number:03}.bsp"), &map));
    folder.write("pile/m007.bsp", &map[..2000]);
    let run = folder.run(&["check", "pile", "--format", "json"]);
    run.failed_with("truncated_map");
    let rows = run.messages("coverage");
    assert_eq!(rows.len(), 200);
    assert_eq!(
        (&rows[7]["error"], &rows[199]["missing"]),
        (&json!("src2mcc::truncated_map"), &json!(2))
    );
}

#[test]
fn the_descriptor_has_the_sources_options_and_coverage_and_no_local_path() {
    let project = campaign_with_everything();
    project.run(&["build", "--quality", "8"]).succeeded();
    let mut bundle = project.bundle(BUNDLE);
    let descriptor = bundle.descriptor("hall").unwrap().unwrap();
    assert_eq!(descriptor.options.texels_per_block, Some(8));

    let digest =
        |path: &str| descriptor.sources.iter().find(|one| one.path == path).unwrap().sha256;
    let bsp = project.read(HALL);
    let (start, length) = lump_place(&bsp, lump::PLANES);
    assert_eq!(digest("lump:planes"), Digest::of(&bsp[start..start + length]));
    assert_eq!(digest(WALL_VTF), Digest::of(&texture(10)));
    assert_eq!(digest(FLOOR_VTF), Digest::of(&texture(20)));
    let checked = project.json(&["check"]).messages("coverage").remove(0);
    assert_eq!(json!(descriptor.coverage), checked["references"]);

    let text = String::from_utf8(bundle.entry("maps/hall/descriptor.json").unwrap()).unwrap();
    let scratch = project.path("");
    assert!(
        !text.contains(scratch.file_name().unwrap().to_str().unwrap()) && !text.contains(".vpk")
    );
}

#[test]
fn a_sweep_covers_subfolders_and_archives_whatever_their_names_and_faults() {
    let folder = Scratch::new();
    let map = room(64).to_bsp();
    let pack = mapgen::zip(&[("maps/a.bsp", &map)], mapgen::ZipMethod::Stored);
    // No output could have this name, but on Windows no input can either.
    let odd = if cfg!(windows) { "au" } else { "aux" };
    for name in ["pile/a.bsp", &format!("pile/{odd}.bsp"), "pile/mod/maps/a.bsp"] {
        folder.write(name, &map);
    }
    folder.write(&format!("pile/mod/{WALL_VMT}"), Vmt::new("Water").to_string());
    folder.write("pile/good.zip", &pack);
    folder.write("pile/cut.zip", &pack[..pack.len() / 2]);
    let run = folder.json(&["check", "pile"]);
    run.failed_with("bad_archive");
    let rows = run.messages("coverage");
    let missing: Vec<_> =
        rows.iter().map(|row| (row["map"].clone(), row["missing"].clone())).collect();
    assert_eq!(json!(missing[..4]), json!([["a", 2], [odd, 2], ["a (2)", 2], ["a (3)", 1]]));
    assert_eq!((rows.len(), &rows[4]["error"]), (5, &json!("src2mcc::bad_archive")));
}

#[test]
fn a_map_inside_a_project_uses_its_games() {
    let project = Scratch::campaign();
    project.delete(WALL_VTF);
    project.write(&format!("dé mo [v2]/{WALL_VTF}"), texture(1));
    project.write("dé mo [v2]/maps/cave.bsp", room(64).to_bsp());
    project.write(
        "src2mcc.toml",
        "[campaign]\ngames = ['dé mo [v2]']\nmaps = ['dé mo [v2]/maps/*', 'mpas/*']",
    );
    for map in [HALL, "hall"] {
        assert_eq!(project.json(&["why", WALL_VTF, map]).messages("why")[0]["found"], true);
    }
    let built = project.json(&["build"]).succeeded();
    assert_eq!(built.messages("map")[0]["map"], "cave");
    assert!(built.codes().contains(&"map_not_found".to_owned()), "the glob with a slip");
}

#[cfg(target_os = "linux")]
#[test]
fn data_that_cannot_be_written_is_a_failure() {
    let project = Scratch::campaign();
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let run = project.command(&["check", "--format", "csv"]).stdout(full).output().unwrap();
    assert_eq!(run.status.code(), Some(1));
}
