//! What earlier builds left: whose it is, and when it goes.

use std::fs;

use queries::disk::Partial;

use crate::campaign::{BUNDLE, HALL, assert_same_files, assert_says};
use crate::harness::Scratch;

fn rename_campaign(project: &Scratch, name: &str) {
    project.write("src2mcc.toml", format!("[campaign]\nname = '{name}'\n"));
}

#[test]
fn renaming_a_campaign_removes_its_old_bundle_unless_that_was_changed() {
    let project = Scratch::campaign();
    project.write("game/options.txt", "");
    let build = || project.json(&["build", "--install", "game"]).succeeded();
    build();
    rename_campaign(&project, "second");
    let renamed = build();
    assert_eq!((renamed.messages("removed").len(), renamed.codes().len()), (2, 0));
    assert!(!project.path(BUNDLE).exists() && !project.path("game/src2mc/test.src2mc").exists());

    project.write("out/second.src2mc", "mine now");
    rename_campaign(&project, "third");
    build();
    assert_eq!(project.read("out/second.src2mc"), b"mine now");
}

#[test]
fn a_copy_of_a_project_does_not_remove_what_the_original_installed() {
    let (project, copy, game) = (Scratch::campaign(), Scratch::campaign(), Scratch::new());
    let instance = game.path("");
    let build = ["build", "--install", instance.to_str().unwrap()];
    project.json(&build).succeeded();
    fs::rename(project.path("out"), copy.path("out")).unwrap();
    rename_campaign(&copy, "copy");
    copy.json(&build).succeeded();
    assert_eq!(Vec::from_iter(game.outputs("src2mc").into_keys()), ["copy.src2mc", "test.src2mc"]);
}

#[test]
fn a_lone_map_says_that_it_takes_the_projects_schematic_and_the_project_takes_it_back() {
    let project = Scratch::campaign();
    project.json(&["build"]).succeeded();
    let mut expected = project.outputs("out");
    let lone = project.json(&["build", HALL]).succeeded();
    assert_eq!(lone.codes(), ["output_taken"]);
    assert_says(&lone.messages("diagnostic")[0]["message"], "`test`");

    assert_eq!(project.json(&["build"]).succeeded().codes(), [""; 0]);
    expected.insert("hall.src2mc".to_owned(), project.read("out/hall.src2mc"));
    assert_same_files(&project.outputs("out"), &expected, "built again");
}

#[test]
fn a_damaged_ledger_deletes_nothing() {
    let project = Scratch::campaign();
    project.json(&["build", "--out", "out"]).succeeded();
    let (expected, folder) = (project.outputs("out"), "out/.cache/src2mcc-store/outputs");
    let mut ledgers = project.outputs(folder).into_iter();
    let (name, mut bytes) = ledgers.find(|(_, bytes)| !bytes.is_empty()).unwrap();
    let at = bytes.windows(6).position(|text| text == b"\"hall\"").unwrap();
    bytes[at + 1] = b'w';
    project.write(&format!("{folder}/{name}"), bytes);
    project.json(&["build"]).succeeded();
    assert_same_files(&project.outputs("out"), &expected, "after the damage");
}

#[test]
fn even_an_idle_build_removes_a_dead_builds_temporary_files_and_not_a_living_ones() {
    let project = Scratch::campaign();
    project.json(&["build"]).succeeded();
    let folders = ["out", "out/schematics", "out/.cache/src2mcc-store/partial"];
    let dead = folders.map(|folder| format!("{folder}/.src2mcc-partial-0123456789abcdef"));
    dead.iter().for_each(|file| project.write(file, "half"));
    let create = |folder| Partial::create(project.path(folder).as_path().try_into().unwrap());
    let living = folders.map(|folder| create(folder).unwrap());
    project.json(&["build"]).succeeded();
    assert!(dead.iter().all(|file| !project.path(file).exists()));
    assert!(living.iter().all(|file| file.path().exists()));
}

#[test]
fn install_warns_of_a_folder_with_no_sign_of_minecraft() {
    let project = Scratch::campaign();
    let codes = || project.json(&["build", "--install", "pictures"]).succeeded().codes();
    project.write("pictures/holiday.jpg", "");
    assert_eq!([codes(), codes()], [["not_an_instance"]; 2]);
    project.write("pictures/mods/src2mc.jar", "");
    assert_eq!(codes(), [""; 0]);
}

/// Linux refuses to replace a file that is a mount point, much as Windows refuses an open one.
#[cfg(target_os = "linux")]
#[test]
fn an_output_that_stays_busy_is_named_and_kept() {
    use std::io::Write as _;

    let project = Scratch::campaign();
    project.write(BUNDLE, "old");
    let while_held = |command: &[&str]| {
        let script = format!(r#"mount --bind {BUNDLE} {BUNDLE} && exec "$0" "$@""#);
        let mut unshare = std::process::Command::new("unshare");
        unshare.args(["--map-root-user", "--mount", "sh", "-c", &script]).args(command);
        unshare.current_dir(project.path("")).output()
    };
    if !while_held(&["true"]).is_ok_and(|probe| probe.status.success()) {
        let _ = writeln!(std::io::stderr(), "SKIPPED: a busy output: no private mount is allowed");
        return;
    }
    let run = while_held(&[env!("CARGO_BIN_EXE_src2mcc"), "build", "--message-format=json"]);
    let error = crate::harness::Run::from(run.unwrap()).failed_with("write_failed");
    assert_eq!(error["path"], BUNDLE);
    assert_says(&error["message"], "another program holds it");
    assert_eq!(
        Vec::from_iter(project.outputs("out")),
        [("test.src2mc".to_owned(), b"old".to_vec())]
    );
}

#[cfg(windows)]
#[test]
fn an_output_that_stays_held_is_named_and_kept() {
    use std::os::windows::fs::OpenOptionsExt as _;

    const SHARE_READ: u32 = 1;
    let project = Scratch::campaign();
    project.json(&["build"]).succeeded();
    project.write(crate::campaign::WALL_VTF, crate::campaign::texture(2));
    let held = fs::File::options().read(true).share_mode(SHARE_READ).open(project.path(BUNDLE));
    let error = project.refuses(&[], "write_failed");
    assert_says(&error["path"], "test.src2mc");
    assert_says(&error["message"], "another program holds it");
    drop(held);
    project.json(&["build"]).succeeded();
}
