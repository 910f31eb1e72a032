//! The cache under pressure, and `--install`.

use std::io::{BufRead as _, BufReader};
use std::process::Stdio;

use crate::campaign::{BUNDLE, WALL_VTF, assert_same_files, texture};
use crate::harness::{Run, Scratch};

fn record_bytes(project: &Scratch) -> usize {
    project.outputs("out/.cache/src2mcc-store/records").values().map(Vec::len).sum()
}

#[track_caller]
fn assert_clean(project: &Scratch, case: &str) {
    assert_same_files(&project.outputs("out"), &project.clean_outputs().unwrap(), case);
}

#[test]
fn what_was_used_longest_ago_is_evicted_first() {
    let project = Scratch::campaign();
    let build = |shade, limit: usize| {
        project.write(WALL_VTF, texture(shade));
        project.json(&["build", "--cache-limit", &limit.to_string()]).succeeded().stages()
    };
    build(1, 1 << 30);
    let one = record_bytes(&project);
    build(2, 1 << 30);
    let two = record_bytes(&project);
    // Room for two versions of the texture and not for three. The older is then used again.
    let limit = two + (two - one) / 8;
    assert!(build(1, limit).is_empty());
    build(3, limit);
    assert!(record_bytes(&project) <= limit);
    assert!(build(1, limit).is_empty());
    assert!(!build(2, limit).is_empty());
}

#[test]
fn a_cache_with_no_room_at_all_still_builds() {
    let project = Scratch::campaign();
    project.run(&["build", "--cache-limit", "0"]).succeeded();
    assert_eq!(record_bytes(&project), 0);
    assert_clean(&project, "with no room");
    assert!(project.run(&["build", "--explain"]).stderr.contains("evicted or damaged"));
}

#[test]
fn clean_and_eviction_leave_the_users_files_in_a_shared_folder() {
    let project = Scratch::campaign();
    project.write("mine/downloads/holiday.jpg", "picture");
    project.run(&["build", "--cache", "mine", "--cache-limit", "1kB"]).succeeded();
    let outputs = project.stamps();
    project.json(&["clean", "slip", "--cache", "mine"]).failed_with("no_project");
    let cleaned = project.json(&["clean", "--cache", "mine"]).succeeded().messages("cleaned");
    assert!(cleaned[0]["bytes"].as_u64() > Some(0));
    assert_eq!(Vec::from_iter(project.outputs("mine").into_keys()), ["downloads/holiday.jpg"]);
    assert_eq!(project.stamps(), outputs);
}

#[test]
fn builds_at_once_share_a_cache_even_while_one_evicts() {
    let project = Scratch::demo();
    let start = |limit| {
        let mut command = project.command(&["build", "-j", "8", "--cache-limit", limit]);
        command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    };
    for child in ["1GB", "0", "1GB", "100kB"].map(start) {
        let run = Run::from(child.wait_with_output().unwrap()).succeeded();
        assert!(!run.stderr.contains("warning"), "{}", run.stderr);
    }
    assert_clean(&project, "after four at once");
}

#[test]
fn a_kill_at_any_moment_leaves_whole_outputs_and_a_usable_cache() {
    let project = Scratch::campaign();
    let lines = project.json(&["build", "--out", "count"]).succeeded().stages().len();
    let old = project.clean_outputs().unwrap();
    project.write(WALL_VTF, texture(200));
    let new = project.clean_outputs().unwrap();
    for after in (1..lines).step_by(9).chain([lines]) {
        project.run(&["clean"]).succeeded();
        project.write(BUNDLE, &old["test.src2mc"]);
        let mut command = project.command(&["build", "--message-format", "json"]);
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        BufReader::new(child.stdout.as_mut().unwrap()).lines().nth(after - 1);
        child.kill().unwrap();
        child.wait().unwrap();

        let left = project.read(BUNDLE);
        assert!(left == old["test.src2mc"] || left == new["test.src2mc"], "after {after} stages");
        project.run(&["build"]).succeeded();
        assert!(project.read(BUNDLE) == new["test.src2mc"], "after {after} stages");
    }
}

/// A limit on the size of files fails writes part-way, as a full disk does.
#[cfg(unix)]
#[test]
fn a_full_disk_is_one_error_and_spoils_nothing() {
    let project = Scratch::campaign();
    project.run(&["build"]).succeeded();
    let good = project.stamps();
    project.write(WALL_VTF, texture(200));
    let script = "trap '' XFSZ; ulimit -f 2; exec \"$0\" build --message-format json";
    let mut command = std::process::Command::new("sh");
    command.args(["-c", script, env!("CARGO_BIN_EXE_src2mcc")]).current_dir(project.path(""));
    Run::from(command.output().unwrap()).failed_with("write_failed");
    assert_eq!(project.stamps(), good);

    project.run(&["build"]).succeeded();
    assert_clean(&project, "with room again");
}

#[test]
fn an_unwritable_cache_is_only_a_warning() {
    let project = Scratch::campaign();
    project.write("file", "");
    assert_eq!(
        project.json(&["build", "--cache", "file/cache"]).succeeded().codes(),
        ["cache_unwritable"]
    );
    assert_clean(&project, "with no cache");
}

#[test]
fn an_edit_in_the_same_clock_tick_is_seen_by_the_next_process() {
    let project = Scratch::campaign();
    let modified = project.path(WALL_VTF).metadata().unwrap().modified().unwrap();
    for shade in 1..4 {
        project.write(WALL_VTF, texture(shade));
        let file = std::fs::File::options().write(true).open(project.path(WALL_VTF)).unwrap();
        file.set_modified(modified).unwrap();
        project.run(&["build"]).succeeded();
        assert_clean(&project, "the same size and time");
    }
}

#[test]
fn install_keeps_an_instance_in_step_and_touches_nothing_else() {
    let project = Scratch::campaign();
    let theirs = "config/worldedit/schematics/castle.schem";
    project.write(&format!("prism/.minecraft/{theirs}"), "theirs");
    let install = || project.json(&["build", "--install", "prism"]).succeeded();
    let assert_installed = || {
        let place = |(name, bytes): (String, Vec<u8>)| match name.ends_with(".src2mc") {
            true => (format!("src2mc/{name}"), bytes),
            false => (format!("config/worldedit/{name}"), bytes),
        };
        let ours = project.outputs("out").into_iter().map(place);
        let expected = ours.chain([(theirs.to_owned(), b"theirs".to_vec())]).collect();
        assert_same_files(&project.outputs("prism/.minecraft"), &expected, "installed");
    };
    install();
    assert_installed();
    assert!(!install().stdout.contains("\"written\":true"));
    project.delete("maps/yard.bsp");
    install();
    assert_installed();

    project.write(WALL_VTF, texture(2));
    project.refuses(&["--install", "no-such-instance"], "write_failed");
    project.write("prism/.minecraft/config/worldedit/schematics/hall.schem", "theirs");
    project.refuses(&["--install", "prism"], "write_failed");
}
