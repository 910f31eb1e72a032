use src2mcc_formats::gameinfo::{Base, parse};

const SAMPLE: &str = r#""GameInfo" { title "H+L'"
    game Two Words // unquoted
    FileSystem { SteamAppId 620
        SearchPaths {
            Game+Mod  |GameInfo_Path|.
            gamebin   |gameinfo_path|bin
            game_lv   hl2/hl2_lv.vpk
            mod_write |gameinfo_path|.
            game      |gameinfo_path|..\Other\custom\*
            game      "|all_source_engine_paths|hl2/hl2 misc.vpk"
            game      portal2_x360 [$X360]
            vgui+platform platform/
            game      |appid_440|tf
            game      |unheard_of|x
            mod       C:\Program Files\Game
            game      /opt/game/*
        } } }"#;

#[test]
fn content_paths_are_kept_in_order() {
    let info = parse(SAMPLE.as_bytes()).unwrap();
    assert_eq!((info.title.as_deref(), info.app_id), (Some("Two Words"), Some(620)));
    let paths: Vec<_> = info.search_paths.iter().map(|p| (p.base, &*p.path, p.wildcard)).collect();
    let expected = [
        (Base::GameInfo, "", false),
        (Base::GameInfo, "../Other/custom", true),
        (Base::Engine, "hl2/hl2 misc.vpk", false),
        (Base::Engine, "platform", false),
        (Base::App(440), "tf", false),
        (Base::Absolute, "C:/Program Files/Game", false),
        (Base::Absolute, "/opt/game", true),
    ];
    assert_eq!(paths, expected);
    let faults: Vec<_> = info.faults.into_iter().map(|f| &SAMPLE[f.span.unwrap()]).collect();
    assert_eq!(faults, ["game      |unheard_of|x"]);
}

#[test]
fn one_line_is_enough_and_absent_blocks_are_reported() {
    let line = parse(b"GameInfo { FileSystem { SearchPaths { game a game b } } }").unwrap();
    assert_eq!(line.search_paths.len(), 2);
    assert_eq!(parse(b"GameInfo {}").unwrap().faults.len(), 1);
    assert!(parse(b"Other {}").is_err());
}
