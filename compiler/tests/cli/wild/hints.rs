//! The usual slips in a project file and on the command line, and the advice that each gets.

use crate::campaign::{BUNDLE, assert_says};
use crate::harness::Scratch;

#[track_caller]
fn assert_advises(project: &Scratch, text: &str, code: &str, help: &str) {
    project.write("src2mcc.toml", text);
    let error = project.refuses(&[], code);
    assert_says(&error["help"], help);
    assert_eq!(error["line"], text.lines().count(), "{error}");
}

#[test]
fn single_backslashes_get_a_hint_even_where_toml_accepts_them() {
    let project = Scratch::campaign();
    for (line, code) in [
        (r#"games = ["C:\Users\me"]"#, "invalid_project"),
        (r#"games = ["C:\users\me"]"#, "invalid_project"),
        (r#"games = ["C:\new"]"#, "invalid_project"),
        (r#"games = ["game\"]"#, "invalid_project"),
        (r#"games = ["bin\x64"]"#, "game_not_found"),
        (r#"maps = ["maps\test.bsp"]"#, "invalid_project"),
        (r#"maps = ["maps\*.bsp"]"#, "invalid_project"),
        (r#"maps = ["maps\xbeach.bsp"]"#, "map_not_found"),
        ("[exclude]\nprops = [\"models\\tree.mdl\"]", "invalid_project"),
    ] {
        assert_advises(&project, &format!("[campaign]\n{line}"), code, "in single quotes");
    }
    project.write("src2mcc.toml", "[campaign]\nmaps = ['maps\\hall.bsp', \"maps\\\\y*.bsp\"]");
    project.json(&["build", "--strict"]).succeeded();
}

#[test]
fn a_misspelt_or_misplaced_key_gets_a_suggestion() {
    let project = Scratch::campaign();
    for (text, help) in [
        ("[campain]", "did you mean `campaign`?"),
        ("[campaign]\nGames = []", "did you mean `games`?"),
        ("[build]\nqualty = 4", "did you mean `quality`?"),
        ("[campaign]\nmaps = [{ ulr = 'a' }]", "did you mean `url`?"),
        ("maps = []", "`maps` belongs under the line `[campaign]`"),
        ("[campaign]\naudio = false", "`audio` belongs under the line `[build]`"),
        ("[campaign]\nname = “test”", "use straight quotes"),
    ] {
        assert_advises(&project, text, "invalid_project", help);
    }
}

#[test]
fn a_misspelt_map_or_game_gets_a_suggestion() {
    let project = Scratch::campaign();
    project.write("maps/hall.vmf", "");
    project.write("games/mymod/gameinfo.txt", "");
    for (key, typed, meant) in [
        ("maps", "hal", "hall"),
        ("maps", "maps/hlal.bsp", "maps/hall.bsp"),
        ("maps", r"maps\hall", "maps/hall.bsp"),
        ("maps", "mpas/hall.bsp", "maps/hall.bsp"),
        ("maps", "map/*.bsp", "maps/*.bsp"),
        ("games", "games/mymdo", "games/mymod"),
        ("games", "pak1_dir.vpk", "pak01_dir.vpk"),
    ] {
        let (code, help) = (
            format!("{}_not_found", key.trim_end_matches('s')),
            format!("did you mean `{meant}`?"),
        );
        assert_advises(&project, &format!("[campaign]\n{key} = ['{typed}']"), &code, &help);
        project.write("src2mcc.toml", "");
        let options = if key == "games" { &["--game", typed][..] } else { &[typed] };
        assert_says(&project.refuses(options, &code)["help"], &help);
    }
    let unlike = project.refuses(&["maps/cellar.bsp"], "map_not_found");
    assert!(!unlike["help"].as_str().unwrap().contains("did you mean"), "{unlike}");
}

#[test]
fn a_project_file_that_notepad_has_renamed_is_pointed_out() {
    let project = Scratch::campaign();
    std::fs::rename(project.path("src2mcc.toml"), project.path("src2mcc.toml.txt")).unwrap();
    let run = project.json(&["build"]).succeeded();
    assert_eq!(run.codes(), ["no_project"]);
    assert_says(&run.messages("diagnostic")[0]["help"], "rename it to src2mcc.toml");
    assert!(!project.path(BUNDLE).exists());
}
