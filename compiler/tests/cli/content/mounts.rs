//! The places that a game is searched in, and their order.

use std::num::NonZeroUsize;

use queries::{Session, SessionOptions};

use super::*;

const COMMON: &str = "steam/steamapps/common";

/// The places that exist and are searched for `game`, as a missing file's warning lists them.
fn searched(scratch: &Scratch, game: &str) -> Vec<String> {
    scratch.write("lone/probe.bsp", room("no/such", &[]));
    let mut command = scratch.command(&["build", "lone/probe.bsp", "--game", game]);
    command.env("SRC2MCC_STEAM_DIR", scratch.path("steam"));
    let text = Run::from(command.output().unwrap()).succeeded().stderr;
    let places = text.lines().skip_while(|line| !line.ends_with(" lone")).skip(1);
    let places =
        places.map_while(|line| line.rsplit(' ').next().filter(|path| path.contains(['/', '\\'])));
    places.map(|path| path.replace('\\', "/").replace(&format!("{COMMON}/"), "")).collect()
}

fn write_pak(scratch: &Scratch, folder: &str, stem: &str) {
    scratch.write_below(folder, &vpk(stem, &vec![("a.txt".to_owned(), vec![0; 20])]));
}

#[test]
fn update_dlc_and_paks_are_mounted_in_the_engines_order() {
    let scratch = Scratch::new();
    scratch.write_gameinfo(
        "e/g",
        "G",
        0,
        &["g/custom/*", "|gameinfo_path|.", "|all_source_engine_paths|Base/x.vpk"],
    );
    for folder in ["e/g", "e/g_dlc1", "e/g_dlc2", "e/g_dlc4", "e/update"] {
        write_pak(&scratch, folder, "pak01");
    }
    write_pak(&scratch, "e/g", "pak02");
    write_pak(&scratch, "e/g/custom", "b");
    write_pak(&scratch, "e/base", "x");
    scratch.write("e/g/custom/a/readme.txt", "");
    let expected = [
        "e/update/pak01_dir.vpk",
        "e/update",
        "e/g/custom/a",
        "e/g/custom/b_dir.vpk",
        "e/g_dlc2/pak01_dir.vpk",
        "e/g_dlc2",
        "e/g_dlc1/pak01_dir.vpk",
        "e/g_dlc1",
        "e/g/pak01_dir.vpk",
        "e/g/pak02_dir.vpk",
        "e/g",
        "e/base/x_dir.vpk",
    ];
    // Where the file system ignores case, `Base` is shown as gameinfo.txt spells it.
    let places = searched(&scratch, "e").into_iter().map(|place| place.to_lowercase());
    assert_eq!(Vec::from_iter(places), expected);
}

#[test]
fn a_mod_finds_its_base_game_wherever_it_lies() {
    for folder in ["steam/steamapps/sourcemods/m", "work/m"] {
        let scratch = Scratch::new();
        scratch.install_app("steam", 620, "Base", "Base");
        scratch.install_app("steam", 440, "Extra", "Extra");
        scratch.write(&format!("{COMMON}/Base/base/a.txt"), "");
        scratch.write(&format!("{COMMON}/Base/base_dlc1/a.txt"), "");
        write_pak(&scratch, &format!("{COMMON}/Extra/tf"), "misc");
        scratch.write(&format!("{folder}/custom/c/a.txt"), "");
        let paths =
            ["m/custom/*", "|gameinfo_path|.", "base", "|appid_440|tf/misc.vpk", "|appid_9|x"];
        scratch.write_gameinfo(folder, "M", 620, &paths);
        let custom = format!("{folder}/custom/c");
        let expected = [&custom, folder, "Base/base_dlc1", "Base/base", "Extra/tf/misc_dir.vpk"];
        assert_eq!(searched(&scratch, folder), expected);
        let run = scratch.steam_json(&["list", "maps", "--game", folder]);
        let warning = "the game builds on Steam app 9, which is not installed";
        assert_eq!(fields(&run, "diagnostic", "message"), [warning]);
    }
}

#[test]
fn a_game_with_a_mount_cfg_has_addons_and_other_games() {
    let (scratch, game) = (Scratch::new(), format!("{COMMON}/G/sandbox"));
    scratch.install_app("steam", 4000, "Sandbox", "G");
    scratch.install_app("steam", 440, "T", "T");
    scratch.write_gameinfo(&game, "Sandbox", 4000, &["|gameinfo_path|."]);
    scratch.write_gameinfo(&format!("{COMMON}/T/tf"), "T", 440, &[]);
    let other = scratch.path("other/cstrike").display().to_string();
    let listed = format!("\"mountcfg\"\n{{\n// \"tf\" \"C:\\tf\"\n\"cstrike\" \"{other}\"\n}}");
    scratch.write(&format!("{game}/cfg/mount.cfg"), listed);
    scratch.write(&format!("{game}/cfg/mountdepots.txt"), "gamedepotsystem\n{\ntf 1\nsandbox 0\n}");
    write_pak(&scratch, "other/cstrike", "cstrike_pak");
    scratch.write(&format!("{game}/addons/loose/a.txt"), "");
    scratch.write(&format!("{game}/addons/packed.gma"), gma(&Files::new()));
    let item = "steam/steamapps/workshop/content/4000/17/item.gma";
    scratch.write(item, gma(&arena_files()));
    let expected = [
        "G/sandbox/addons/loose",
        "G/sandbox/addons/packed.gma",
        item,
        "G/sandbox",
        "other/cstrike",
        "other/cstrike/cstrike_pak_dir.vpk",
        "T/tf",
    ];
    assert_eq!(searched(&scratch, "4000"), expected);
    scratch.steam_json(&["build", "arena", "--game", "4000", "--strict"]).succeeded();
}

#[test]
fn real_mods_reach_their_base_games() {
    let Some(corpus) = mapgen::corpus() else { return };
    let cases = [
        (
            "formats/gameinfo/source-sdk-2013/mod_tf",
            &["440/tf", "243750/hl2", "243750/platform"][..],
        ),
        ("formats/gameinfo/source-sdk-2013/mod_hl2mp", &["243750/hl2mp", "243750/hl2"]),
        ("games/ricochet-source", &["215/hl2mp", "215/hl2"]),
        ("games/bliink", &["630/swarm_base", "630/platform"]),
        (
            "games/dishonourable-discharge",
            &["1583720/mapbase/hl2/x", "1583720/entropyzero2", "1583720/ep2"],
        ),
        ("games/homesource", &["243730/hl2/custom/x", "243730/episodic", "243730/hl2"]),
    ];
    for (game, bases) in cases {
        let scratch = Scratch::new();
        for base in bases {
            let id = base.split('/').next().unwrap();
            scratch.install_app("steam", id.parse().unwrap(), id, id);
            scratch.write(&format!("{COMMON}/{base}/a.txt"), "");
        }
        let files = std::fs::read_dir(corpus.join(game)).unwrap().map(Result::unwrap);
        let mut files = files.filter(|file| file.file_name().eq_ignore_ascii_case("gameinfo.txt"));
        scratch.write("mods/m/gameinfo.txt", std::fs::read(files.next().unwrap().path()).unwrap());
        let mut found = searched(&scratch, "mods/m");
        found.retain(|place| place != "mods/m");
        assert_eq!(found, bases, "{game}");
    }
}

/// A session that lives on, with its cache in `scratch`.
pub(super) fn session(scratch: &Scratch) -> Session {
    let cache = scratch.path("cache").try_into().unwrap();
    let threads = NonZeroUsize::MIN;
    let options = SessionOptions { cache, cache_limit: u64::MAX, read_only: false, threads };
    Session::new(&options, crossbeam_channel::unbounded().0)
}

#[test]
fn a_session_sees_mounts_that_did_not_exist() {
    let scratch = Scratch::new();
    scratch.write_gameinfo("e/g", "G", 0, &["|gameinfo_path|."]);
    let (mut session, root) = (session(&scratch), scratch.path("e"));
    let root = camino::Utf8Path::from_path(&root).unwrap();
    assert_eq!(session.locator().game(root, "g").unwrap().mounts[0].path, root.join("g"));
    for folder in ["g_dlc1", "update"] {
        scratch.write(&format!("e/{folder}/maps/a.txt"), "");
        assert!(session.refresh(&Default::default()).files.contains(&root.join(folder)));
        assert_eq!(session.locator().game(root, "g").unwrap().mounts[0].path, root.join(folder));
    }
}
