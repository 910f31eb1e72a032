//! Maps and assets as some games and tools lay them out.

use mapgen::{BspOptions, Entity, Lzma, Map, Overlay, StaticProp, lump};

use crate::campaign::{
    BUNDLE, HALL, WALL_VTF, assert_same_files, assert_says, hall, lump_place, room, texture,
};
use crate::harness::Scratch;
use crate::props::{self, MAT, built, mat, prop, with};
use crate::variants::converted;

const PRIMITIVES: usize = 37;

#[test]
fn version_22_keeps_the_usual_overlays_beside_wider_primitives() {
    let mut map = hall();
    map.overlays.push(Overlay::new("test/wall", [8, -40, 0], [0, 0, 1], [64, 32]));
    let overrides = [(PRIMITIVES, vec![0; 16])].into();
    let later = BspOptions { version: 22, overrides, ..BspOptions::default() };
    let [found, expected] = [later, BspOptions::default()].map(|options| {
        let project = Scratch::campaign();
        project.write(HALL, map.compile().write(&options));
        converted(&project)
    });
    assert!(expected.contains_key("maps/hall/overlays.json"));
    assert_same_files(&found, &expected, "version 22");
}

#[test]
fn a_compressed_child_of_the_game_lump_needs_no_offset_after_it() {
    let (project, mut map) = (props::project(&mat(), []), hall());
    map.static_props.push(StaticProp::new("models/mat.mdl", [0, 0, 16]));
    project.write(HALL, map.to_bsp());
    let expected = built(&project);
    let options = BspOptions { game_lump_lzma: Some(Lzma::NoEndMarker), ..BspOptions::default() };
    for offset in [0, u32::MAX] {
        let mut bsp = map.compile().write(&options);
        let empty_entry = lump_place(&bsp, lump::GAME).0 + 4 + 2 * 16;
        bsp[empty_entry + 8..][..4].copy_from_slice(&offset.to_le_bytes());
        project.write(HALL, bsp);
        assert_eq!(built(&project), expected);
    }
}

/// The hall, whose game lump has a mat at each of these x, red from byte 72 on.
fn with_static_props(version: u16, leaf_bytes: usize, stride: usize, places: [f32; 3]) -> Vec<u8> {
    let count = |count: usize| (count as u32).to_le_bytes().to_vec();
    let record = |x: f32| {
        let mut record = vec![0; stride];
        record[..4].copy_from_slice(&x.to_le_bytes());
        record[72..76].copy_from_slice(&[255, 0, 0, 255]);
        record
    };
    let mut name = b"models/mat.mdl".to_vec();
    name.resize(128, 0);
    let leaves = [count(3), vec![1; 3 * leaf_bytes]].concat();
    let child = [count(1), name, leaves, count(3), places.map(record).concat()].concat();
    let entry = [b"prps\0\0".to_vec(), version.to_le_bytes().into(), count(20), count(child.len())];
    let overrides = [(lump::GAME, [count(1), entry.concat(), child].concat())].into();
    hall().compile().write(&BspOptions { overrides, ..BspOptions::default() })
}

#[test]
fn static_props_of_76_bytes_are_tinted_and_one_that_is_nowhere_costs_only_itself() {
    let project = props::project(&mat(), []);
    project.write(HALL, with_static_props(10, 2, 76, [0.0, f32::NAN, 32.0]));
    assert_eq!(project.json(&["build"]).succeeded().codes(), ["skipped_geometry"]);
    let props = project.bundle(BUNDLE).props("hall").unwrap().props;
    let found = Vec::from_iter(props.iter().map(|prop| (prop.position[0], prop.tint)));
    assert_eq!(found, [0.0, 1.0].map(|x| (x, [1.0, 0.0, 0.0, 1.0])));
}

#[test]
fn static_props_of_an_unknown_size_are_placed_with_a_warning() {
    let project = props::project(&mat(), []);
    for leaf_bytes in [2, 4] {
        project.write(HALL, with_static_props(12, leaf_bytes, 84, [-32.0, 0.0, 32.0]));
        let warnings = project.json(&["build"]).succeeded().messages("diagnostic");
        let [warning] = &warnings[..] else { panic!("{warnings:?}") };
        assert_says(&warning["message"], "version 12 and 84 bytes");
        let props = project.bundle(BUNDLE).props("hall").unwrap().props;
        assert_eq!(Vec::from_iter(props.iter().map(|prop| prop.position[0])), [-1.0, 0.0, 1.0]);
    }
}

/// A room with a mat, and the materials of both in its pakfile.
fn room_with_a_mat() -> Map {
    let mut map = with(room(96), [prop()]);
    for name in ["test/wall", "test/floor", "models/mats/red"] {
        map.pack(&format!("materials/{name}.vmt"), "UnlitGeneric { $basetexture test/wall }");
    }
    map.pack(WALL_VTF, texture(10));
    map
}

#[test]
fn a_map_that_packs_all_its_content_builds_alone() {
    let (folder, mut map) = (Scratch::new(), room_with_a_mat());
    map.packed.extend(mat().files(MAT));
    folder.write("lone.bsp", map.to_bsp());
    assert_eq!(folder.json(&["build", "lone.bsp"]).succeeded().codes(), [""; 0]);
    assert_eq!(folder.bundle("out/lone.src2mc").props("lone").unwrap().models.len(), 1);
}

#[test]
fn a_model_of_a_second_game_is_missing_until_that_game_is_named() {
    let folder = Scratch::new();
    folder.write("lone.bsp", room_with_a_mat().to_bsp());
    folder.write("first/materials/other.vmt", "");
    mat()
        .files(MAT)
        .iter()
        .for_each(|(path, bytes)| folder.write(&format!("second/{path}"), bytes));
    let one = ["build", "lone.bsp", "--game", "first"];
    let said = folder.run(&one).succeeded().stderr;
    assert!(said.contains("models/mat.mdl") && said.contains(" first\n"), "{said}");
    let both = folder.json(&[&one[..], &["--game", "second"]].concat());
    assert_eq!(both.succeeded().codes(), [""; 0]);
}

#[test]
fn a_texture_of_version_7_6_is_refused_by_name() {
    let (project, mut strata) = (Scratch::campaign(), texture(10));
    strata[8] = 6;
    project.write(WALL_VTF, strata);
    let error = project.refuses(&["--strict"], "unreadable_asset");
    assert_eq!(error["path"], WALL_VTF);
    assert_says(&error["message"], "7.6 (Strata Source)");
}

#[test]
fn an_mp3_whose_bit_rate_falls_keeps_its_length_without_a_header_that_gives_it() {
    let silence =
        |rate: u8, bytes: usize| [vec![0xff, 0xfb, rate, 0xc0], vec![0; bytes - 4]].concat();
    let (at_320, at_32) = (silence(0xe0, 1044), silence(0x10, 104));
    let cut_short = at_32[..50].to_vec();
    let project = Scratch::campaign();
    project.write("sound/fade.mp3", [at_320.repeat(20), at_32.repeat(30), cut_short].concat());
    let player = Entity::point("ambient_generic", [0, 0, 32]).with("message", "fade.mp3");
    project.write(HALL, with(room(96), [player]).to_bsp());
    project.json(&["build", "--strict"]).succeeded();
    let waves = project.bundle(BUNDLE).sounds("hall").unwrap().unwrap().waves;
    assert_eq!(waves["fade.mp3"].as_ref().unwrap().frames, 50 * 1152);
}
