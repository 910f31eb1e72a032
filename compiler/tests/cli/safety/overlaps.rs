//! Inputs where outputs or the cache are.

use crate::campaign::{assert_same_files, assert_says, room};
use crate::harness::Scratch;

#[test]
fn an_input_in_the_store_is_refused_however_the_cache_is_spelt_and_clean_leaves_it() {
    let scratch = Scratch::new();
    let map = "cache/src2mcc-store/downloads/arena.bsp";
    scratch.write(map, room(64).to_bsp());
    let before = scratch.outputs("");
    for cache in ["cache", "absent/../cache/.", "CACHE"] {
        let error = scratch.refuses(&[map, "--cache", cache, "--cache-limit", "0"], "overlap");
        assert_says(&error["path"], "arena.bsp");
        scratch.json(&["clean", "--cache", cache]).succeeded();
    }
    assert_same_files(&scratch.outputs(""), &before, "after all that");
}

#[test]
fn no_game_and_no_folder_for_outputs_may_lie_in_the_store() {
    let (project, folder) = (Scratch::campaign(), "out/.cache/src2mcc-store/tables");
    project.write(&format!("{folder}/materials/a.vmt"), "");
    for option in ["--game", "--out", "--install"] {
        project.refuses(&[option, folder, "--cache", "out/.cache"], "overlap");
    }
}

#[test]
fn an_input_with_an_outputs_name_is_refused() {
    let (scratch, map) = (Scratch::new(), room(64).to_bsp());
    for file in [
        "out/arena.src2mc",
        "out/schematics/Arena.SCHEM",
        "out/previews/arena.png",
        "game/src2mc/arena.src2mc",
    ] {
        scratch.write("game/options.txt", "");
        scratch.write(file, &map);
        scratch.refuses(&[file, "--install", "game"], "overlap");
        assert!(scratch.read(file) == map);
    }
}

#[test]
fn outputs_and_the_cache_may_lie_among_the_inputs() {
    let project = Scratch::campaign();
    let inputs = project.outputs("");
    for folder in [".", "maps", "materials"] {
        project
            .json(&["build", "--out", folder, "--cache", folder, "--cache-limit", "0"])
            .succeeded();
        project.json(&["clean", "--cache", folder]).succeeded();
        assert!(!project.path(folder).join("src2mcc-store").exists());
    }
    inputs.iter().for_each(|(name, bytes)| assert!(project.read(name) == *bytes, "{name}"));
}
