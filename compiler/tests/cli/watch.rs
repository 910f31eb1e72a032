//! `watch`, on the real disk.

use std::fs::{self, File};
use std::io::Write as _;
use std::time::Duration;

use mapgen::{Brush, Vmt};

use crate::campaign::{
    FLOOR_VTF, HALL, WALL_VMT, WALL_VTF, assert_same_files, assert_says, hall, room, texture,
};
use crate::harness::{Run, Scratch};
use crate::watcher::Watcher;

/// Waits until the outputs are those of a clean build, which they must not be yet.
#[track_caller]
fn catches_up(project: &Scratch, watcher: &Watcher, edit: impl FnOnce()) {
    let before = project.outputs("out");
    edit();
    let clean = project.clean_outputs().unwrap();
    assert!(clean != before, "the edit changes nothing");
    watcher.rounds_until(|round| round.code == Some(0) && project.outputs("out") == clean);
}

fn ran(round: &Run, stage: &str) -> bool {
    round.stages().iter().any(|line| line.starts_with(stage))
}

#[test]
fn the_rebuild_table_holds_within_one_process() {
    let project = Scratch::campaign();
    let watcher = Watcher::settled(&project, &[]);
    let same_in_a_new_process = |name: &str, bytes: Vec<u8>| {
        project.run(&["build", "--out", "other"]).succeeded();
        project.save(name, bytes);
        let round = watcher.round().succeeded();
        assert_eq!(
            round.messages("changed")[0]["paths"][0],
            name.replace('/', std::path::MAIN_SEPARATOR_STR)
        );
        assert_eq!(round.stages(), project.json(&["build", "--out", "other"]).stages(), "{name}");
        assert_same_files(&project.outputs("out"), &project.outputs("other"), name);
        round
    };
    let touched = same_in_a_new_process(HALL, hall().to_bsp());
    assert!(touched.stages().is_empty() && !touched.stdout.contains("\"written\":true"));

    let mut map = hall();
    map.entity_mut("relay").set("targetname", "other");
    let logic = same_in_a_new_process(HALL, map.to_bsp());
    assert!(ran(&logic, "logic-export hall") && !ran(&logic, "fragment-cut"));

    let pixels = same_in_a_new_process(WALL_VTF, texture(99));
    assert!(ran(&pixels, "texture-encode") && !ran(&pixels, "texture-page-pack"));

    let metal = Vmt::lightmapped("test/wall").with("$surfaceprop", "metal");
    assert!(!ran(&same_in_a_new_process(WALL_VMT, metal.into()), "texture-"));
    watcher.assert_idle();
}

#[test]
fn it_sees_every_kind_of_input() {
    let project = Scratch::campaign();
    project.delete(WALL_VTF);
    let watcher = Watcher::settled(&project, &[]);
    let edit = |edit: &dyn Fn()| catches_up(&project, &watcher, edit);

    edit(&|| project.write(WALL_VTF, texture(11)));
    edit(&|| project.write_floor_vpk(texture(21)));
    edit(&|| project.write(&FLOOR_VTF.to_uppercase(), texture(22)));
    edit(&|| project.write("maps/New.bsp", room(64).to_bsp()));
    edit(&|| project.delete("maps/yard.bsp"));
    edit(&|| project.write("src2mcc.toml", "[campaign]\nname = 'test'\n[build]\nquality = 4\n"));
    edit(&|| fs::remove_dir_all(project.path("materials")).unwrap());

    project.write(
        "gameinfo.txt",
        "GameInfo { FileSystem { SearchPaths { game |gameinfo_path|a/b } } }",
    );
    edit(&|| project.write(&format!("a/b/{WALL_VMT}"), Vmt::new("UnlitGeneric").to_string()));
    edit(&|| project.write("gameinfo.txt", "GameInfo { }"));
    edit(&|| project.write(WALL_VMT, Vmt::new("Water").to_string()));
}

#[cfg(unix)]
#[test]
fn it_follows_a_link_to_the_map() {
    let project = Scratch::campaign();
    project.write("hammer/deep/cave.bsp", room(64).to_bsp());
    std::os::unix::fs::symlink("../hammer/deep/cave.bsp", project.path("maps/cave.bsp")).unwrap();
    let watcher = Watcher::settled(&project, &[]);
    catches_up(&project, &watcher, || project.write("hammer/deep/cave.bsp", room(80).to_bsp()));
}

#[test]
fn a_save_is_one_round_however_it_is_made() {
    let project = Scratch::campaign();
    let watcher = Watcher::settled(&project, &[]);
    let (shades, map) = ([1, 2, 3, 4].map(texture), room(64).to_bsp());

    shades.iter().for_each(|pixels| project.write(WALL_VTF, pixels));
    watcher.round().succeeded();
    watcher.assert_idle();

    project.delete("maps/yard.bsp");
    std::thread::sleep(Duration::from_millis(100));
    project.write("maps/yard.bsp", map);
    assert_eq!(watcher.round().succeeded().messages("map").len(), 2);
    watcher.assert_idle();
    assert_same_files(&project.outputs("out"), &project.clean_outputs().unwrap(), "after both");
}

#[test]
fn it_ignores_its_own_output_and_hammers_other_files() {
    let project = Scratch::campaign();
    let watcher = Watcher::settled(&project, &["--out", "."]);
    for name in ["maps/hall.log", "maps/hall.vmf", "materials/test/notes.txt"] {
        project.write(name, "text");
    }
    watcher.assert_idle();
}

#[test]
fn a_half_written_map_is_waited_for_and_never_replaces_good_output() {
    let project = Scratch::campaign();
    let watcher = Watcher::settled(&project, &["--keep-going"]);
    let good = project.stamps();
    let mut map = hall();
    map.add(Brush::cuboid([0, 32, 0], [16, 48, 16], "test/crate").detail());
    let bytes = map.to_bsp();

    // The map compiler starts with a header that lists nothing.
    let mut blank = bytes[..1036].to_vec();
    blank[8..].fill(0);
    project.write(HALL, blank);
    assert_says(&watcher.until("waiting").messages("waiting")[0]["path"], "hall.bsp");
    let mut file = File::create(project.path(HALL)).unwrap();
    file.write_all(&bytes[..bytes.len() / 2]).unwrap();

    watcher.round().failed_with("truncated_map");
    assert_eq!(project.stamps(), good);
    catches_up(&project, &watcher, || file.write_all(&bytes[bytes.len() / 2..]).unwrap());
}

#[test]
fn a_half_written_archive_or_texture_is_waited_for() {
    let project = Scratch::campaign();
    let watcher = Watcher::settled(&project, &[]);
    let good = project.stamps();
    for name in ["pak01_dir.vpk", WALL_VTF] {
        let bytes = project.read(name);
        project.write(name, &bytes[..100]);
        watcher.until("waiting");
        assert_eq!(project.stamps(), good, "{name}");
        project.write(name, bytes);
        watcher.rounds_until(|round| round.codes().is_empty());
    }
}

#[test]
fn a_failed_write_is_tried_again() {
    let project = Scratch::campaign();
    fs::create_dir_all(project.path("out/test.src2mc")).unwrap();
    let watcher = Watcher::start(&project, &[]);
    watcher.round().failed_with("write_failed");
    catches_up(&project, &watcher, || fs::remove_dir(project.path("out/test.src2mc")).unwrap());
}

#[test]
fn it_outlives_errors_from_its_first_round_on() {
    let project = Scratch::campaign();
    project.write("src2mcc.toml", "[campaign");
    let watcher = Watcher::start(&project, &[]);
    watcher.round().failed_with("invalid_project");
    project.save("src2mcc.toml", "[campaign]\nmaps = ['later/cave.bsp']");
    watcher.round().failed_with("map_not_found");
    catches_up(&project, &watcher, || project.write("later/cave.bsp", room(64).to_bsp()));
}

#[test]
fn an_edit_that_keeps_size_and_time_is_seen() {
    let project = Scratch::campaign();
    let watcher = Watcher::settled(&project, &[]);
    for shade in [50, 51] {
        let modified = project.path(WALL_VTF).metadata().unwrap().modified().unwrap();
        catches_up(&project, &watcher, || {
            let mut file = File::options().write(true).open(project.path(WALL_VTF)).unwrap();
            file.write_all(&texture(shade)).unwrap();
            file.set_modified(modified).unwrap();
        });
    }
}

#[test]
fn it_does_without_a_cache_that_is_deleted_under_it() {
    let project = Scratch::campaign();
    let watcher = Watcher::settled(&project, &[]);
    project.save(HALL, hall().to_bsp());
    watcher.round().succeeded();
    project.run(&["clean"]).succeeded();
    catches_up(&project, &watcher, || project.save(WALL_VTF, texture(77)));
}

#[test]
fn a_newer_save_cancels_the_round() {
    let project = Scratch::demo();
    let vault = project.read("maps/demo_vault.bsp");
    // Drawing the previews keeps the first round busy.
    let watcher = Watcher::start(&project, &["--preview", "-j", "1"]);
    watcher.until("stage");
    project.save("maps/demo_courtyard.bsp", vault);
    let first_to_finish = watcher.round().succeeded().messages("map");
    assert_eq!(first_to_finish[0]["fragments"], first_to_finish[1]["fragments"]);
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_it_cleanly_even_in_a_round() {
    for wait_for in ["stage", "finished"] {
        let project = Scratch::demo();
        let mut watcher = Watcher::start(&project, &[]);
        watcher.until(wait_for);
        let interrupt = format!("kill -INT {}", watcher.child.id());
        assert!(
            std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap().success()
        );
        assert_eq!(watcher.child.wait().unwrap().code(), Some(0));
        assert!(!project.outputs("out").keys().any(|name| name.contains("partial")));
    }
}

#[test]
fn it_sees_an_edit_that_sends_no_event() {
    let (project, elsewhere) = (Scratch::campaign(), Scratch::new());
    // The event for a write through another name goes to that name's folder.
    std::fs::hard_link(project.path(WALL_VTF), elsewhere.path("wall.vtf")).unwrap();
    let watcher = Watcher::settled(&project, &[]);
    watcher.assert_idle();
    elsewhere.write("wall.vtf", texture(77));
    let stage = format!("texture-encode {WALL_VTF}");
    watcher.rounds_until(|round| round.stages().iter().any(|one| one.starts_with(&stage)));
}
