//! Steam's libraries, the names of games, `list` and `init`.

use super::*;

const HL2: &str = "steam/steamapps/common/Half-Life 2";
const CSS: &str = "disk two/steamapps/common/Counter-Strike Source";

/// Two libraries, in which two apps share an install and two installs have an `hl2`.
fn steam(old_layout: bool) -> Scratch {
    let scratch = Scratch::new();
    let second = scratch.path("disk two").display().to_string().replace('\\', r"\\");
    let entry = match old_layout {
        true => format!("\"TimeNextStatsReport\" \"1\"\n\"1\" \"{second}\""),
        false => format!("\"1\"\n{{\n\"path\" \"{second}\"\n\"apps\" {{ \"240\" \"9\" }}\n}}"),
    };
    scratch.write(
        "steam/steamapps/libraryfolders.vdf",
        format!("\"LibraryFolders\"\n{{\n{entry}\n}}"),
    );
    scratch.install_app("steam", 220, "Half-Life 2", "Half-Life 2");
    scratch.install_app("steam", 380, "Half-Life 2: Episode One", "Half-Life 2");
    scratch.install_app("steam", 7, "Not Source", "Other");
    scratch.write("steam/steamapps/common/Other/data/readme.txt", "");
    scratch.install_app("disk two", 240, "Counter-Strike: Source", "Counter-Strike Source");
    let games: [(String, _, _, &[&str], _); 5] = [
        (format!("{HL2}/hl2"), "HALF-LIFE 2", 220, &["hl2"], "d1_a"),
        (format!("{HL2}/episodic"), "Episode 1", 380, &["episodic", "hl2"], "ep1_a"),
        (format!("{CSS}/cstrike"), "CS", 0, &["cstrike", "hl2"], "de_a"),
        (format!("{CSS}/hl2"), "Base", 0, &["hl2"], "test_a"),
        (
            "steam/steamapps/sourcemods/mymod".into(),
            "My Mod",
            240,
            &["|gameinfo_path|.", "cstrike"],
            "my_a",
        ),
    ];
    for (folder, title, app, paths, map) in games {
        scratch.write_gameinfo(&folder, title, app, paths);
        scratch.write(&format!("{folder}/maps/{map}.bsp"), "");
    }
    scratch
}

#[test]
fn games_are_listed_from_both_layouts_of_the_library_list() {
    for old_layout in [false, true] {
        let run = steam(old_layout).steam_json(&["list", "games"]).succeeded();
        assert_eq!(
            fields(&run, "game", "short_name"),
            ["hl2", "cstrike", "episodic", "mymod", "hl2"]
        );
        assert_eq!(fields(&run, "game", "name")[1], "Counter-Strike: Source");
        assert_eq!(run.messages("game")[2]["app_id"], 380);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn steam_is_found_in_a_home_however_it_was_installed() {
    for steam in [
        "home/.local/share/Steam",
        "home/.var/app/com.valvesoftware.Steam/.local/share/Steam",
        "home/snap/steam/common/.local/share/Steam",
    ] {
        let scratch = Scratch::new();
        scratch.install_app(steam, 400, "Portal", "Portal");
        scratch.write_gameinfo(&format!("{steam}/steamapps/common/Portal/portal"), "P", 400, &[]);
        scratch.write_gameinfo(&format!("{steam}/steamapps/sourcemods/m"), "Mod", 400, &[]);
        scratch.write("home/.steam/registry.vdf", "");
        std::os::unix::fs::symlink(scratch.path(steam), scratch.path("home/.steam/steam")).unwrap();
        let mut command = scratch.command(&["list", "games"]);
        command
            .env_remove("XDG_DATA_HOME")
            .env_remove("SNAP_USER_DATA")
            .env_remove("SRC2MCC_STEAM_DIR");
        let table = Run::from(command.output().unwrap()).succeeded().stdout;
        let first_words: Vec<_> = table.lines().filter_map(|line| line.split(' ').next()).collect();
        assert_eq!(first_words, ["Game", "Portal", "Mod"], "{table}");
    }
}

#[test]
fn a_game_answers_to_each_of_its_names() {
    let scratch = steam(false);
    let cases: [(&[&str], &[&str]); 12] = [
        (&["Half-Life 2"], &["d1_a"]),
        (&["half life 2"], &["d1_a"]),
        (&["220"], &["d1_a"]),
        (&["hl2"], &["d1_a"]),
        (&[HL2], &["d1_a"]),
        (&["380"], &["d1_a", "ep1_a"]),
        (&["episodic"], &["d1_a", "ep1_a"]),
        (&["Counter-Strike: Source"], &["de_a", "test_a"]),
        (&[CSS], &["de_a", "test_a"]),
        (&["mymod"], &["de_a", "my_a"]),
        (&["My Mod"], &["de_a", "my_a"]),
        (&["mymod", "220"], &["d1_a", "de_a", "my_a"]),
    ];
    for (games, maps) in cases {
        let options = games.iter().flat_map(|game| ["--game", game]);
        let run =
            scratch.steam_json(&["list", "maps"].into_iter().chain(options).collect::<Vec<_>>());
        assert_eq!(fields(&run.succeeded(), "map-file", "name"), maps, "{games:?}");
    }
    assert_eq!(fields(&scratch.steam_json(&["list", "maps", CSS]), "map-file", "name"), ["de_a"]);
}

#[test]
fn an_unknown_game_gets_a_suggestion_and_the_list() {
    let run = steam(false).steam_json(&["list", "maps", "--game", "Half-Lfie 2"]);
    let error = run.failed_with("game_not_found");
    let help = error["help"].as_str().unwrap();
    assert!(help.starts_with("did you mean `Half-Life 2`?"), "{help}");
    assert!(help.contains("My Mod (mymod)") && !help.contains("Not Source"), "{help}");
}

#[test]
fn init_follows_the_level_changes_and_the_project_builds() {
    let scratch = steam(false);
    let maps = [
        ("d1_a", &["Z_Second"][..]),
        ("z_second", &["d1_a", "gone", "m_third"]),
        ("m_third", &["z_second"]),
        ("unlinked", &[]),
    ];
    let maps = maps.map(|(name, exits)| (format!("maps/{name}.bsp"), room("demo/brick", exits)));
    scratch.write_below(&format!("{HL2}/hl2"), &maps[..2].to_vec());
    scratch.write_below(&format!("{HL2}/hl2"), &vpk("pak01", &[&maps[2..], &materials()].concat()));

    let run =
        scratch.steam_json(&["init", "p", "--game", "Half-Life 2", "--map", "d1_a"]).succeeded();
    assert_eq!(
        fields(&run, "diagnostic", "message"),
        ["z_second leads to the map `gone`, which is absent"]
    );
    let listed =
        |project| fields(&scratch.steam_json(&["list", "maps", project]), "map-file", "name");
    assert_eq!(listed("p"), ["d1_a", "z_second", "m_third"]);
    scratch.steam_json(&["build", "p", "--strict"]).succeeded();

    scratch.steam_json(&["init", "q", "--game", HL2]).succeeded();
    assert_eq!(listed("q"), ["d1_a", "m_third", "unlinked", "z_second"]);

    scratch
        .steam_json(&["init", "r", "--game", "hl2", "--map", "nowhere"])
        .failed_with("map_not_found");
    assert!(!scratch.path("r").exists());
}
