//! Damaged maps, mistaken projects and outputs that cannot be written.

use std::fs;

use mapgen::{BspOptions, Entity, Map, Vmt, lump};

use crate::campaign::{
    BUNDLE, HALL, WALL_VMT, WALL_VTF, assert_same_files, assert_says, hall, lump_place, room,
    texture,
};
use crate::harness::Scratch;

const HEADER_BYTES: usize = 1036;

/// A campaign with outputs, and an edit that the next good build would write.
fn built_and_edited() -> Scratch {
    let project = Scratch::campaign();
    project.json(&["build"]).succeeded();
    project.write("maps/yard.bsp", room(64).to_bsp());
    project
}

#[test]
fn a_map_cut_short_anywhere_is_refused() {
    let (project, bsp) = (built_and_edited(), hall().to_bsp());
    let in_lumps = (0..64).map(|lump| lump_place(&bsp, lump)).filter(|&(_, length)| length > 0);
    let in_lumps = in_lumps.map(|(offset, length)| offset + length / 2);
    let edges = [0, 1, 3, 4, 7, 8, 24, 500, HEADER_BYTES - 1, HEADER_BYTES, bsp.len() - 1];
    for length in in_lumps.chain(edges) {
        project.write(HALL, &bsp[..length]);
        let error = project.refuses(&[], "truncated_map");
        assert_says(&error["path"], "hall.bsp");
        if length >= HEADER_BYTES {
            assert_says(&error["message"], &format!("the file ends at {length}"));
        }
    }
}

#[test]
fn a_file_of_another_kind_is_named() {
    let project = built_and_edited();
    for (magic, code, kind) in [
        (&b"\x1e\0\0\0"[..], "not_a_source_map", "GoldSrc"),
        (b"IBSP\x2e\0\0\0", "not_a_source_map", "Quake III"),
        (b"versioninfo", "not_a_source_map", "not yet compiled"),
        (b"PSBV\0\0\0\x14", "unsupported_map", "console map"),
    ] {
        project.write(HALL, [magic, &[0; HEADER_BYTES]].concat());
        assert_says(&project.refuses(&[], code)["message"], kind);
    }
}

#[test]
fn a_binary_fault_names_its_lump_and_offset() {
    let (project, mut bsp) = (built_and_edited(), hall().to_bsp());
    let (faces, _) = lump_place(&bsp, lump::FACES);
    bsp[faces + 2 * 56 + 4..][..4].copy_from_slice(&1_000_000u32.to_le_bytes());
    project.write(HALL, bsp);
    let error = project.refuses(&[], "corrupt_map");
    assert_says(&error["message"], "record 2, at offset 112 of lump 7 (faces)");

    let overrides = [(lump::PLANES, vec![0; 21])].into();
    let bsp = hall().compile().write(&BspOptions { overrides, ..BspOptions::default() });
    project.write(HALL, &bsp);
    let place = format!("lump 1 (planes), at offset {}", lump_place(&bsp, lump::PLANES).0);
    assert_says(&project.refuses(&[], "corrupt_map")["message"], &place);
}

#[test]
fn a_mistake_in_the_project_file_is_refused_at_its_line() {
    let project = built_and_edited();
    for (third_line, code, help) in [
        ("mpas = []", "invalid_project", "did you mean `maps`?"),
        ("maps = \"hall\"", "invalid_project", "correct the project file"),
        ("maps = [\"hall]", "invalid_project", "correct the project file"),
        (r#"games = ["C:\games"]"#, "invalid_project", "Windows path"),
        ("name = \"again\"", "invalid_project", "correct the project file"),
        ("maps = [\"maps/[.bsp\"]", "invalid_project", "correct the project file"),
        ("maps = [\"cellar\"]", "map_not_found", ""),
        ("maps = []", "map_not_found", "list one in `maps`"),
        ("games = [\"nowhere\"]", "game_not_found", ""),
    ] {
        project.write("src2mcc.toml", format!("[campaign]\nname = \"test\"\n{third_line}\n"));
        let error = project.refuses(&[], code);
        assert_eq!((&error["path"], &error["line"]), (&"src2mcc.toml".into(), &3.into()));
        assert_says(&error["help"], help);
    }
    project.write("src2mcc.toml", "[campaign]\nname = \"../test\"\n");
    assert_eq!(project.refuses(&[], "invalid_name")["line"], 2);
}

#[test]
fn a_project_file_from_a_windows_editor_is_fine() {
    let text = "[campaign]\r\nname = \"caf\u{e9}\"\r\n";
    let marked = format!("\u{feff}{text}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    let project = Scratch::campaign();
    for bytes in
        [text.into(), marked.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
    {
        project.write("src2mcc.toml", bytes);
        project.json(&["build"]).succeeded();
        project.delete("out/caf\u{e9}.src2mc");
    }
}

#[test]
fn two_maps_of_one_name_are_refused() {
    let project = built_and_edited();
    project.write("old/HALL.bsp", room(64).to_bsp());
    project.write("src2mcc.toml", "[campaign]\nmaps = [\"maps/*.bsp\", \"old/*.bsp\"]\n");
    let error = project.refuses(&[], "duplicate_map");
    ["hall.bsp", "HALL.bsp"].iter().for_each(|file| assert_says(&error["message"], file));
}

#[test]
fn a_file_where_a_folder_should_be_stops_every_output() {
    let project = built_and_edited();
    project.write("out/previews", "mine");
    assert_says(&project.refuses(&["--preview"], "write_failed")["path"], "previews");
    project.refuses(&["--out", "out/previews"], "write_failed");
    assert_eq!(project.read("out/previews"), b"mine");
}

#[test]
fn a_folder_where_a_file_should_be_stops_every_output() {
    for output in [BUNDLE, "out/schematics/yard.schem"] {
        let project = built_and_edited();
        project.delete(output);
        fs::create_dir(project.path(output)).unwrap();
        assert_says(&project.refuses(&[], "write_failed")["message"], "cannot write it");
    }
}

#[test]
fn a_cache_that_cannot_be_written_is_only_a_warning() {
    let project = Scratch::campaign();
    project.write("cache", "mine");
    let uncached = project.json(&["build", "--cache", "cache"]).succeeded();
    assert_eq!(uncached.codes(), ["cache_unwritable"]);
    project.json(&["build", "--out", "usual"]).succeeded();
    assert_same_files(&project.outputs("out"), &project.outputs("usual"), "without a cache");
}

#[test]
fn keep_going_writes_the_other_maps_and_still_fails() {
    let project = built_and_edited();
    project.write(HALL, &hall().to_bsp()[..2000]);
    project.refuses(&[], "truncated_map");

    let before = project.outputs("out");
    project.json(&["build", "--keep-going"]).failed_with("truncated_map");
    assert_eq!(project.bundle(BUNDLE).campaign().maps, ["yard"]);
    let after = project.outputs("out");
    assert!(after["schematics/yard.schem"] != before["schematics/yard.schem"]);
    assert!(after["schematics/hall.schem"] == before["schematics/hall.schem"]);

    project.delete("maps/yard.bsp");
    project.refuses(&["--keep-going"], "truncated_map");
}

#[test]
fn a_bad_material_is_a_warning_unless_strict() {
    let mut huge = texture(10);
    huge[16..20].fill(0xff);
    let cases: [(_, Option<Vec<u8>>, _); 10] = [
        (WALL_VMT, None, "missing_asset"),
        (WALL_VMT, Some(Vec::new()), "unreadable_asset"),
        (WALL_VMT, Some(texture(10)[..64].to_vec()), "unreadable_asset"),
        (WALL_VMT, Some(Vmt::patch("test/wall").into()), "unreadable_asset"),
        (WALL_VMT, Some(Vmt::patch("test/absent").into()), "missing_asset"),
        (WALL_VTF, None, "missing_asset"),
        (WALL_VTF, Some(Vec::new()), "unreadable_asset"),
        (WALL_VTF, Some(b"\x89PNG".repeat(100)), "unreadable_asset"),
        (WALL_VTF, Some(texture(10)[..200].to_vec()), "unreadable_asset"),
        (WALL_VTF, Some(huge), "unreadable_asset"),
    ];
    let project = Scratch::campaign();
    for (case, (path, bytes, code)) in cases.into_iter().enumerate() {
        let good = project.read(path);
        project.delete(path);
        bytes.into_iter().for_each(|bytes| project.write(path, bytes));
        assert_eq!(project.json(&["build"]).succeeded().codes(), [code], "case {case}");
        assert_eq!(project.inspected(BUNDLE)["maps"][0]["missing_materials"], 1, "case {case}");
        project.refuses(&["--strict"], code);
        project.write(path, good);
    }
}

#[test]
fn a_material_with_stray_braces_is_used_as_far_as_it_goes() {
    let project = Scratch::campaign();
    for ending in ["} }".to_owned(), String::new(), "a {".repeat(10_000)] {
        project.write(WALL_VMT, format!("LightmappedGeneric {{ $basetexture test/wall\n{ending}"));
        assert_eq!(project.json(&["build"]).succeeded().codes(), ["material_syntax"]);
        assert_eq!(project.inspected(BUNDLE)["maps"][0]["textures"], 3);
    }
}

/// Two small rooms, each 64 units across, with their least corners at these points.
fn two_rooms(corners: [[i32; 3]; 2]) -> Vec<u8> {
    let mut map = Map::default();
    for corner in corners {
        map.room(corner, corner.map(|units| units + 64), "test/wall");
        map.spawn(Entity::point("info_player_start", corner.map(|units| units + 32)));
    }
    map.to_bsp()
}

#[test]
fn a_schematic_of_over_400_million_cells_is_refused_with_the_way_out() {
    let project = built_and_edited();
    project.write(HALL, two_rooms([[-16_000, -16_000, 0], [16_000, 16_000, 12_736]]));
    let error = project.refuses(&[], "schematic_too_large");
    assert_says(&error["message"], "1004 x 402 x 1004 blocks");
    assert_says(&error["help"], "--no-schematics");

    project.json(&["build", "--no-schematics"]).succeeded();
    assert_eq!(Vec::from_iter(project.outputs("out").into_keys()), ["test.src2mc"]);
    assert_eq!(project.inspected(BUNDLE)["maps"][0]["name"], "hall");
}

#[test]
fn only_a_map_taller_than_the_world_is_warned_of() {
    let project = Scratch::campaign();
    let build = |blocks: i32| {
        project.write(HALL, two_rooms([[0, 0, 0], [0, 0, (blocks - 4) * 32]]));
        project.json(&["build"]).succeeded()
    };
    assert_eq!(build(384).codes(), [""; 0]);
    let too_tall = build(385);
    assert_eq!(too_tall.codes(), ["map_too_tall"]);
    assert_says(&too_tall.messages("diagnostic")[0]["message"], "385 blocks tall");
}
