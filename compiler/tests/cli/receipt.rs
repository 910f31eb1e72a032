//! A build that finds every stamp as the last one left it repeats that one's answer.

use std::thread;
use std::time::Duration;

use crate::campaign::{BUNDLE, FLOOR_VTF, WALL_VTF, assert_same_files, room, texture};
use crate::harness::Scratch;

/// Whether a build worked out any stage's key, and its JSON without the times.
fn build(project: &Scratch, options: &[&str]) -> (bool, Vec<String>) {
    let mut command = project.command(&[&["build", "--message-format", "json"], options].concat());
    let output = command.env("RUST_LOG", "src2mcc_queries=debug").output().unwrap();
    let lines = String::from_utf8(output.stdout).unwrap();
    let timeless = lines.lines().filter(|line| !line.contains("\"ms\"")).map(str::to_owned);
    (String::from_utf8_lossy(&output.stderr).contains("stage="), timeless.collect())
}

#[test]
fn a_receipt_answers_until_anything_changes() {
    type Change = fn(&Scratch);
    let changes: [(&str, Change, &[&str]); 9] = [
        ("an edit", |project| project.write(WALL_VTF, texture(77)), &[]),
        ("a deleted input", |project| project.delete(WALL_VTF), &[]),
        ("a new map", |project| project.write("maps/new.bsp", room(96).to_bsp()), &[]),
        ("an override", |project| project.write(FLOOR_VTF, texture(5)), &[]),
        ("a deleted output", |project| project.delete(BUNDLE), &[]),
        ("a replaced output", |project| project.write(BUNDLE, "other"), &[]),
        ("another round", |project| drop(project.run(&["build", "--timings"])), &[]),
        ("another quality", |_| (), &["--quality", "1"]),
        ("strictness", |_| (), &["--strict"]),
    ];
    let projects = changes.map(|_| Scratch::campaign());
    for project in &projects {
        project.run(&["build"]).succeeded();
    }
    // Younger stamps prove nothing.
    thread::sleep(Duration::from_millis(2100));
    for (project, (case, change, options)) in projects.iter().zip(changes) {
        let (ran, said) = build(project, &[]);
        assert!(ran, "{case}");
        assert_eq!(build(project, &[]), (false, said), "{case}");
        change(project);
        assert!(build(project, options).0, "{case}");
        if options.is_empty() {
            assert_same_files(&project.outputs("out"), &project.clean_outputs().unwrap(), case);
        }
    }
}

#[test]
fn a_build_that_could_not_read_a_file_leaves_no_receipt() {
    let project = Scratch::campaign();
    project.write(WALL_VTF, "no texture");
    thread::sleep(Duration::from_millis(2100));
    assert!((0..3).all(|_| build(&project, &[]).0));
}
