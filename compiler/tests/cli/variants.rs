//! The same map in each form that games and tools give it converts to the same tables.

use std::collections::BTreeMap;

use formats::bundle::Light;
use mapgen::{BspOptions, LightLumps, Lzma, Vmt, VpkEntry, ZipMethod, lump, lump_file, vpk};

use crate::campaign::{
    BUNDLE, CRATE_VMT, CRATE_VTF, FLOOR_VMT, FLOOR_VTF, HALL, WALL_VMT, WALL_VTF,
    assert_same_files, assert_says, hall, lump_place, texture,
};
use crate::harness::Scratch;

/// Builds without a warning, and returns the entries that do not describe the source files.
#[track_caller]
pub(crate) fn converted(project: &Scratch) -> BTreeMap<String, Vec<u8>> {
    assert_eq!(project.json(&["build"]).succeeded().codes(), [""; 0]);
    let mut bundle = project.bundle(BUNDLE);
    let paths = bundle.manifest().entries.clone().into_iter().map(|entry| entry.path);
    let tables = paths.filter(|path| !path.ends_with("descriptor.json"));
    tables.map(|path| (path.clone(), bundle.entry(&path).unwrap())).collect()
}

/// Checks that the campaign converts as before after `change`, with no cache to help it.
#[track_caller]
fn assert_no_difference(case: &str, change: impl FnOnce(&Scratch)) {
    let project = Scratch::campaign();
    change(&project);
    assert_same_files(&converted(&project), &converted(&Scratch::campaign()), case);
}

#[track_caller]
fn assert_converts_alike(options: &BspOptions) {
    let bsp = hall().compile().write(options);
    assert!(bsp != hall().to_bsp());
    assert_no_difference(&format!("{options:?}"), |project| project.write(HALL, bsp));
}

fn plain() -> BspOptions {
    BspOptions::default()
}

#[test]
fn versions_19_to_22_in_either_header_order() {
    for (version, l4d2_header) in [(19, false), (21, false), (21, true), (22, false)] {
        assert_converts_alike(&BspOptions { version, l4d2_header, ..plain() });
    }
}

#[test]
fn version_25_is_refused_by_name() {
    let project = Scratch::campaign();
    project.write(HALL, hall().compile().write(&BspOptions { version: 25, ..plain() }));
    assert_says(&project.refuses(&[], "unsupported_map")["message"], "Strata Source");
}

#[test]
fn light_in_the_hdr_lumps_or_in_both() {
    let convert = |light| {
        let project = Scratch::campaign();
        project.write(HALL, hall().compile().write(&BspOptions { light, ..plain() }));
        let mut tables = converted(&project);
        tables.remove("maps/hall/light.bin").unwrap();
        // Only an HDR map blooms, so only it has a look to list.
        assert_eq!(tables.remove("maps/hall/look.json").is_some(), light != LightLumps::Ldr);
        tables.remove("maps/hall/map.json").unwrap();
        (tables, project.bundle(BUNDLE).light("hall").unwrap())
    };
    let (tables, ldr) = convert(LightLumps::Ldr);
    assert!(!ldr.hdr);
    for lumps in [LightLumps::Hdr, LightLumps::Both] {
        let (others, light) = convert(lumps);
        assert_same_files(&others, &tables, &format!("{lumps:?}"));
        assert_eq!(light, Light { hdr: true, ..ldr.clone() });
    }
}

#[test]
fn lzma_lumps_with_and_without_an_end_marker() {
    for lzma in [Lzma::EndMarker, Lzma::NoEndMarker] {
        assert_converts_alike(&BspOptions { lzma: Some(lzma), ..plain() });
    }
}

#[test]
fn an_lzma_pakfile_and_game_lump() {
    for lzma in [Lzma::EndMarker, Lzma::NoEndMarker] {
        let options =
            BspOptions { pakfile: ZipMethod::Lzma(lzma), game_lump_lzma: Some(lzma), ..plain() };
        assert_converts_alike(&options);
        // Only `inspect` reads the game lump.
        let folder = Scratch::new();
        folder.write(HALL, hall().compile().write(&options));
        assert_eq!(folder.inspected(HALL)["static_props"], 0);
    }
}

#[test]
fn a_damaged_lzma_lump_is_named() {
    let project = Scratch::campaign();
    let mut bsp = hall().compile().write(&BspOptions { lzma: Some(Lzma::EndMarker), ..plain() });
    let (offset, length) = lump_place(&bsp, lump::VERTEXES);
    bsp[offset + 24..offset + length].fill(0xff);
    project.write(HALL, bsp);
    let error = project.refuses(&[], "corrupt_map");
    assert_says(&error["message"], &format!("lump 3 (vertexes), at offset {offset}"));
    assert_says(&error["message"], "LZMA");
}

#[test]
fn entities_in_a_side_file() {
    let map = hall().compile();
    let emptied = BspOptions { overrides: [(lump::ENTITIES, Vec::new())].into(), ..plain() };
    assert_no_difference("a side file", |project| {
        project.write(HALL, map.write(&emptied));
        let without = project.json(&["build", "--out", "without"]).succeeded();
        assert_eq!(without.codes(), ["no_entities"]);
        let bare = &project.inspected("without/test.src2mc")["maps"][0];
        assert!(bare["entities"] == 0 && bare["fragments"].as_u64() > Some(0), "{bare}");

        let entities = &map.lumps(&plain())[lump::ENTITIES];
        project.write("maps/Hall_l_0.LMP", lump_file(lump::ENTITIES, 0, entities));
    });
}

#[test]
fn outputs_separated_by_escape() {
    let convert = |output: &str| {
        let (project, mut map) = (Scratch::campaign(), hall());
        map.entity_mut("relay").set("OnTrigger", output);
        project.write(HALL, map.to_bsp());
        let mut tables = converted(&project);
        // The keys are kept as written, so only the outputs read from them can be equal.
        tables.remove("maps/hall/entities.json").unwrap();
        let mut entities = project.bundle(BUNDLE).entities("hall").unwrap().entities;
        (tables, entities.pop().unwrap().outputs)
    };
    let (tables, outputs) = convert("door,Open,,1.5,-1");
    assert_eq!((outputs[0].input.as_str(), outputs[0].delay, outputs[0].times), ("Open", 1.5, -1));
    for times in ["-1", "-1,,,0,-1"] {
        let escaped = convert(&["door", "Open", "", "1.5", times].join("\x1b"));
        assert_same_files(&escaped.0, &tables, times);
        assert_eq!(escaped.1, outputs);
    }
}

#[test]
fn a_pakfile_in_mixed_case() {
    let mut map = hall();
    map.packed[0].0 = "Materials/TEST/Crate.VMT".to_owned();
    map.packed[1].0 = r"materials\Test\CRATE.vtf".to_owned();
    assert_no_difference("mixed case", |project| project.write(HALL, map.to_bsp()));
}

#[test]
fn the_pakfile_comes_before_loose_files() {
    assert_no_difference("shadowed files", |project| {
        project.write(CRATE_VMT, Vmt::lightmapped("test/wall").to_string());
        project.write(CRATE_VTF, texture(99));
    });
}

#[test]
fn vpk_entries_of_every_layout() {
    let entries = [
        VpkEntry::new("materials/test/empty.txt", ""),
        VpkEntry::new(FLOOR_VMT, Vmt::lightmapped("test/floor")).preloaded(usize::MAX),
        VpkEntry::new(FLOOR_VTF, texture(20)).preloaded(30).in_archive(1),
        VpkEntry::new(WALL_VMT, Vmt::lightmapped("test/wall")).in_archive(0),
        VpkEntry::new(WALL_VTF, texture(10)).preloaded(100),
    ];
    for version in [1, 2] {
        assert_no_difference(&format!("VPK {version}"), |project| {
            [WALL_VMT, WALL_VTF].iter().for_each(|loose| project.delete(loose));
            project.write_all(vpk("pak01", version, &entries));
            let listed = project.inspected("pak01_dir.vpk");
            for entry in &entries {
                assert_eq!(listed["files"][&entry.path], entry.contents.len());
            }
        });
    }
}

fn campaign_with_a_split_vpk() -> Scratch {
    let project = Scratch::campaign();
    let material = VpkEntry::new(FLOOR_VMT, Vmt::lightmapped("test/floor"));
    let pixels = VpkEntry::new(FLOOR_VTF, texture(20)).in_archive(0);
    project.write_all(vpk("pak01", 2, &[material, pixels]));
    project
}

#[test]
fn a_missing_part_of_a_vpk_is_named() {
    let project = campaign_with_a_split_vpk();
    project.delete("pak01_000.vpk");
    let run = project.json(&["build"]).succeeded();
    assert_eq!(run.codes(), ["unreadable_asset"]);
    assert_says(&run.messages("diagnostic")[0]["message"], "pak01_000.vpk");
    assert_eq!(project.inspected(BUNDLE)["maps"][0]["missing_materials"], 1);
    assert_says(&project.inspected("pak01_dir.vpk")["faults"][0], "pak01_000.vpk");
}

#[test]
fn a_part_of_a_vpk_points_to_its_directory() {
    let project = campaign_with_a_split_vpk();
    let as_game = project.refuses(&["--game", "pak01_000.vpk"], "bad_archive");
    let inspected = project.json(&["inspect", "pak01_000.vpk"]).failed_with("bad_archive");
    [as_game, inspected].iter().for_each(|error| assert_says(&error["help"], "pak01_dir.vpk"));
}

#[test]
fn quality_picks_the_smallest_mip_that_is_fine_enough() {
    let (project, mut map) = (Scratch::campaign(), hall());
    // At this scale the wall's 128 texels cover two blocks.
    let sides = map.brushes.iter_mut().flat_map(|brush| &mut brush.sides);
    sides.for_each(|side| side.scale = [0.5; 2]);
    project.write(HALL, map.to_bsp());
    for (quality, side) in
        [("standard", 32), ("16", 32), ("17", 64), ("4", 8), ("512", 128), ("full", 128)]
    {
        project.json(&["build", "--quality", quality]).succeeded();
        let textures = project.bundle(BUNDLE).materials("hall").unwrap().textures;
        let wall = textures.iter().find(|texture| texture.source == WALL_VTF).unwrap();
        assert_eq!(wall.size, [side; 2], "--quality {quality}");
    }
}
