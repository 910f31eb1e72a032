//! What people see: status lines, diagnostics, colour, timings and traces.

use mapgen::{Brush, Entity, Vmt};

use crate::campaign::{BUNDLE, HALL, WALL_VMT, assert_says, hall, room};
use crate::harness::{Run, Scratch};

const ESCAPE: char = '\x1b';

/// A line without its time or its size in bytes, and with one kind of slash.
fn steady(line: &str) -> String {
    let line = line.replace('\\', "/");
    match line.split_whitespace().next() {
        Some("Wrote" | "Unchanged") => format!("{} (SIZE)", line.rsplit_once(" (").unwrap().0),
        Some("Finished") => format!("{} in TIME", line.split_once(" in ").unwrap().0),
        _ => line.trim_end().to_owned(),
    }
}

/// Builds, and compares what people see with a snapshot.
fn assert_shows(project: &Scratch, code: i32, name: &str) {
    let run = project.run(&["build"]);
    assert_eq!((run.code, run.stdout.as_str()), (Some(code), ""), "{}", run.stderr);
    let screen: Vec<_> = run.stderr.lines().map(steady).collect();
    let screen = format!("$ src2mcc build\n{}", screen.join("\n"));
    insta::with_settings!({ omit_expression => true }, { insta::assert_snapshot!(name, screen) });
}

#[test]
fn the_summary_says_what_was_built_and_written() {
    let project = Scratch::campaign();
    assert_shows(&project, 0, "first_build");
    assert_shows(&project, 0, "second_build");
}

#[test]
fn the_summary_counts_the_stages_computed_and_reused() {
    let project = Scratch::campaign();
    let stages = project.json(&["build", "--out", "other"]).succeeded().stages().len();
    let [cold, cached] = [(); 2].map(|()| project.run(&["build"]).succeeded().stderr);
    assert!(cold.contains(&format!(": {stages} stages computed")), "{cold}");
    assert!(cached.contains(": 0 stages computed") && !cached.contains(" 0 reused"), "{cached}");
}

#[test]
fn a_mistake_in_the_project_file_shows_its_line() {
    let project = Scratch::campaign();
    project.write("src2mcc.toml", "[campaign]\r\nname = \"test\"\r\nmpas = [\"hall\"]\r\n");
    assert_shows(&project, 1, "project_file");
}

#[test]
fn a_fault_in_the_entity_lump_shows_its_line() {
    let (project, mut map) = (Scratch::campaign(), room(64));
    map.spawn(Entity::new("game_text").with("message", "a 12\" pipe").named("hint"));
    project.write(HALL, map.to_bsp());
    assert_eq!(project.refuses(&[], "entity_syntax")["line"], 10);
    assert_shows(&project, 1, "entity_lump");
}

#[test]
fn faults_in_a_material_and_in_gameinfo_show_their_lines() {
    let project = Scratch::campaign();
    project.write(WALL_VMT, format!("{}}}\n", Vmt::lightmapped("test/wall")));
    let paths = "FileSystem { SearchPaths { game |gameinfo_path|. } }";
    project.write("gameinfo.txt", format!("GameInfo\n{{\n\t{paths}\n}}\n}}\n"));
    assert_shows(&project, 0, "material_and_gameinfo");
}

#[test]
fn a_truncated_map_names_the_lump_that_is_cut() {
    let project = Scratch::campaign();
    project.write(HALL, &hall().to_bsp()[..1100]);
    assert_shows(&project, 1, "truncated_map");
}

#[test]
fn two_hundred_missing_files_are_one_warning_or_two_hundred_lines() {
    let (project, mut map) = (Scratch::campaign(), room(192));
    for number in 0..200 {
        let [x, y] = [number % 20 * 16 - 160, number / 20 * 16 + 16];
        let material = format!("absent/{number:03}");
        map.add(Brush::cuboid([x, y, 0], [x + 8, y + 8, 8], &material).detail());
    }
    project.write(HALL, map.to_bsp());
    assert_shows(&project, 0, "missing_files");
    let run = project.json(&["build"]).succeeded();
    assert_eq!(run.codes(), ["missing_asset"; 200]);
    assert_eq!(run.messages("diagnostic")[199]["path"], "materials/absent/199.vmt");
}

#[test]
fn control_characters_in_names_stay_text() {
    let (project, mut map) = (Scratch::campaign(), room(64));
    map.add(Brush::cuboid([8, 8, 0], [24, 24, 16], "red\x1b[31m\x07\rx"));
    map.spawn(Entity::new("trigger_changelevel").with("map", "red\x1b[31m\x07\rx"));
    project.write(HALL, map.to_bsp());
    project.write(WALL_VMT, "LightmappedGeneric { $basetexture test/wall } } // \x1b[31m\x07");

    let (build, inspect) = (project.run(&["build"]), project.run(&["inspect", HALL]));
    // In an entity's value, a carriage return is the end of a line like any other.
    for (screen, end) in [(build.succeeded().stderr, '␍'), (inspect.succeeded().stdout, '␊')] {
        assert!(screen.contains(&format!("red␛[31m␇{end}x")), "{screen}");
        assert!(!screen.contains(|one: char| one.is_control() && one != '\n'), "{screen:?}");
    }
    let json = project.json(&["build"]).succeeded();
    assert!(!json.stdout.contains(ESCAPE));
    assert_says(&json.messages("diagnostic")[0]["path"], "red\x1b[31m");
    project.inspected(BUNDLE);
}

#[test]
fn wrong_usage_exits_with_2_and_does_nothing() {
    let project = Scratch::campaign();
    for args in [
        &[][..],
        &["biuld"],
        &["build", "--fast"],
        &["build", "-j", "0"],
        &["build", "--quality", "best"],
        &["build", "--quality", "0"],
        &["build", "--message-format", "xml"],
        &["inspect"],
        &["preview", "--position", "1,2"],
        &["preview", "--size", "0x0"],
    ] {
        let run = project.run(args);
        assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""), "{args:?}");
        assert!(run.stderr.contains("help"), "{args:?}: {}", run.stderr);
    }
    assert!(!project.path("out").exists());
}

fn build_with(project: &Scratch, variables: &[(&str, &str)]) -> String {
    let mut command = project.command(&["build"]);
    command.env_remove("NO_COLOR").envs(variables.iter().copied());
    Run::from(command.output().unwrap()).succeeded().stderr
}

#[test]
fn no_color_turns_colour_off() {
    let project = Scratch::campaign();
    project.delete(WALL_VMT);
    let forced = ("CLICOLOR_FORCE", "1");
    assert!(build_with(&project, &[forced]).contains(ESCAPE));
    assert!(!build_with(&project, &[forced, ("NO_COLOR", "1")]).contains(ESCAPE));
    assert!(!build_with(&project, &[]).contains(ESCAPE), "a pipe is no terminal");
}

#[test]
fn rust_log_shows_a_span_for_each_stage() {
    let traced = build_with(&Scratch::campaign(), &[("RUST_LOG", "info")]);
    let is_span = |line: &str| line.contains("stage{stage=fragment-cut") && line.contains("close");
    assert_eq!(traced.lines().filter(|line| is_span(line)).count(), 2, "{traced}");
    assert!(!build_with(&Scratch::campaign(), &[]).contains("fragment-cut"));
}

#[test]
fn timings_list_every_stage() {
    let project = Scratch::campaign();
    let cold = project.json(&["build", "--timings"]).succeeded();
    let timings = cold.messages("timing");
    let computed = timings.iter().map(|line| line["computed"].as_u64().unwrap());
    assert_eq!(computed.sum::<u64>(), cold.stages().len() as u64);

    let table = project.run(&["build", "--timings"]).succeeded().stderr;
    let row = table.lines().find(|line| line.contains("fragment-cut")).unwrap();
    assert_eq!(Vec::from_iter(row.split_whitespace().take(3)), ["fragment-cut", "0", "2"]);
}

#[test]
fn json_keeps_to_standard_output_and_ends_with_the_verdict() {
    let project = Scratch::campaign();
    for success in [true, false] {
        let run = project.json(&["build"]);
        assert_eq!(run.stderr, "");
        assert!(run.stdout.lines().last().unwrap().starts_with(r#"{"reason":"finished""#));
        assert_eq!(run.messages("finished")[0]["success"], success);
        project.write(HALL, "");
    }
}
