use src2mcc_formats::{mount_cfg, steam};

#[test]
fn both_layouts_give_windows_paths_with_single_backslashes() {
    let old = br#""LibraryFolders" { "ContentStatsID" "-5" "1" "D:\\Games\\Steam" "2" "E:\\" }"#;
    let new = br#""libraryfolders" { "0" { "path" "D:\\Games\\Steam" "apps" { "220" "1" } }
        "1" { "label" "" "path" "E:\\" } }"#;
    for list in [&old[..], new] {
        assert_eq!(steam::library_folders(list), [r"D:\Games\Steam", r"E:\"]);
    }
}

#[test]
fn a_manifest_needs_an_id_and_a_folder() {
    let manifest = br#""AppState" { "appID" "620" "installdir" "Portal 2" }"#;
    let app = steam::app_manifest(manifest).unwrap();
    assert_eq!((app.id, &*app.name, &*app.folder), (620, "Portal 2", "Portal 2"));
    assert_eq!(steam::app_manifest(br#""AppState" { "appid" "620" "installdir" "" }"#), None);
}

#[test]
fn mount_cfg_keeps_its_backslashes_and_skips_comments() {
    let listed = b"\"mountcfg\"\n{\n// \"tf\" \"C:\\tf\"\n\"cstrike\" \"C:\\new\\cstrike\\\"\n}";
    assert_eq!(mount_cfg::folders(listed), [r"C:\new\cstrike\"]);
    assert_eq!(mount_cfg::depots(b"gamedepotsystem { hl2 1 tf 0 }"), ["hl2"]);
}
