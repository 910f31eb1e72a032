//! Links that lead from outputs or the cache to other people's files.

use std::fs;

use crate::campaign::{BUNDLE, HALL, assert_same_files};
use crate::harness::Scratch;

fn link(scratch: &Scratch, name: &str, target: &str) {
    fs::create_dir_all(scratch.path(name).parent().unwrap()).unwrap();
    std::os::unix::fs::symlink(scratch.path(target), scratch.path(name)).unwrap();
}

#[test]
fn an_overlap_is_seen_through_links() {
    let project = Scratch::campaign();
    link(&project, "cache/src2mcc-store", "maps");
    project.refuses(&["--cache", "cache"], "overlap");

    project.write("elsewhere/hall.schem", project.read(HALL));
    project.delete(HALL);
    link(&project, HALL, "elsewhere/hall.schem");
    link(&project, "out/schematics", "elsewhere");
    project.refuses(&[], "overlap");
}

#[test]
fn eviction_and_clean_delete_nothing_of_others_behind_a_link() {
    let project = Scratch::campaign();
    project.write("mine/holiday.jpg", "picture");
    project.write("mine/letters/draft", "words");
    let mine = project.outputs("mine");
    for folder in ["downloads", "partial", "records"] {
        link(&project, &format!("out/.cache/src2mcc-store/{folder}"), "mine");
    }
    project.json(&["build", "--cache-limit", "0"]).succeeded();
    assert_same_files(&project.outputs("mine"), &mine, "after eviction");
    project.json(&["build"]).succeeded();
    project.json(&["clean"]).succeeded();
    assert_same_files(&project.outputs("mine"), &mine, "after clean");
}

#[test]
fn a_link_in_an_outputs_place_is_replaced_and_not_written_through() {
    let project = Scratch::campaign();
    project.write("sentinel", "mine");
    link(&project, BUNDLE, "sentinel");
    project.json(&["build"]).succeeded();
    assert_eq!(project.read("sentinel"), b"mine");
    assert!(!project.path(BUNDLE).is_symlink());
}
