use std::fmt::Debug;

use proptest::prelude::*;

use super::wire::{Wire, Writer};
use crate::bundle::*;
use crate::{Cursor, Digest, ErrorKind, Result};

const HERE: SectionPos = SectionPos([-1, 0, 2]);

fn fragments() -> FragmentsSection {
    let patch = Patch {
        normal: [0.0, 1.0, 0.0],
        texture: [[0.25, 0.0, 0.0, 1.5], [0.0, 0.0, -0.25, 0.0]],
        chart: [[2.0, 0.0, 0.0, 3.0], [0.0, 0.0, 2.0, 4.0]],
        blend: [0.0, 0.0, 0.0, 0.5],
    };
    let fragment = |cell, owner, patch| Fragment { cell, owner, patch, polygon: 0 };
    FragmentsSection {
        patches: vec![patch; 3],
        corners: vec![[0.0, 1.0, 0.0], [0.0, 1.0, 1.0], [0.5, 1.0, 0.0]],
        polygon_ends: vec![3],
        fragments: vec![
            fragment(100, Owner::Own, 0),
            fragment(99, Owner::South, 0),
            fragment(99, Owner::None, 2),
        ],
    }
}

fn collision() -> CollisionSection {
    let tall = CollisionBox { min: [0, -16, 0], max: [16, 32, 1] };
    CollisionSection { shapes: vec![vec![], vec![tall]], blocks: vec![(5, 1), (6, 0)] }
}

fn faces() -> Faces {
    let face = FaceRecord { source_face: 9, material: 1, model: 2, displacement: true };
    Faces { faces: vec![face; 2], patch_faces: [(HERE, vec![1, 0, 1])].into() }
}

fn light() -> Light {
    let face = FaceLight {
        page: 0,
        position: [1, 2],
        size: [7, 2],
        scale: [1.0, 2.0],
        offset: [3.0, 4.0],
        bumped: false,
        styles: [0, 255, 255, 255],
    };
    Light { hdr: true, pages: vec![[8, 4]], faces: vec![None, Some(face)] }
}

fn map_info() -> MapInfo {
    let (start, tables) = Default::default();
    MapInfo { name: "a".into(), bounds: None, anchor: [0; 3], start, tables }
}

fn file<S: Section>(sections: &[(SectionPos, &S)]) -> Result<Vec<u8>> {
    let packed = sections.iter().map(|&(position, section)| PackedSection::new(position, section));
    join_sections(packed.collect::<Result<_>>()?)
}

/// `bytes` decode to `value`; no shorter or longer bytes decode; no changed byte causes a panic.
fn assert_strict<T: PartialEq + Debug>(
    value: &T,
    bytes: &[u8],
    decode: impl Fn(&[u8]) -> Result<T>,
) {
    assert_eq!(decode(bytes).as_ref(), Ok(value));
    assert!(decode(&[bytes, &[0]].concat()).is_err());
    for at in 0..bytes.len() {
        assert!(decode(&bytes[..at]).is_err(), "cut at {at}");
        for flip in [0x01, 0x40, 0xff] {
            let mut changed = bytes.to_vec();
            changed[at] ^= flip;
            let _ = decode(&changed);
        }
    }
}

#[test]
fn binary_tables_round_trip_and_survive_damage() {
    let mut cells = CellsSection::default();
    cells.masks[1].insert(4095);
    assert_strict(&cells, &cells.encode().unwrap(), CellsSection::decode);
    assert_strict(&fragments(), &fragments().encode().unwrap(), FragmentsSection::decode);
    assert_strict(&collision(), &collision().encode().unwrap(), CollisionSection::decode);
    assert_strict(&faces(), &faces().encode().unwrap(), Faces::decode);
    assert_strict(&light(), &light().encode().unwrap(), Light::decode);
    let bytes = file(&[(HERE, &fragments())]).unwrap();
    assert_strict(&fragments(), &bytes, |bytes| SectionFile::parse(bytes)?.section(HERE));
}

#[test]
fn bytes_are_as_specified() {
    let counts = [2, 0, 0, 0, 2, 0, 0, 0];
    let (sizes, tall, cells, shapes) = ([0, 1], [0, 0xf0, 0, 16, 32, 1], [10, 2], [2, 1]);
    assert_eq!(
        collision().encode().unwrap(),
        [&counts[..], &sizes, &tall, &cells, &shapes].concat()
    );

    let bytes = fragments().encode().unwrap();
    let (ends, runs, cells, polygons, owners) = ([6], [2, 0, 1], [200, 1, 1, 0], [0; 3], [1, 7, 0]);
    assert_eq!(
        bytes[16 + 3 * 92 + 3 * 12..],
        [&ends[..], &runs, &cells, &polygons, &owners].concat()
    );
}

#[test]
fn a_section_keeps_its_bytes_when_others_come() {
    let stored = |bytes: Vec<u8>| {
        let file = SectionFile::<CollisionSection>::parse(&bytes).unwrap();
        file.stored().find(|&(position, _)| position == HERE).unwrap().1.to_vec()
    };
    let (section, other) = (collision(), CollisionSection::default());
    let crowded = file(&[(HERE, &section), (SectionPos([-5; 3]), &other)]).unwrap();
    assert_eq!(stored(file(&[(HERE, &section)]).unwrap()), stored(crowded));
}

#[test]
fn the_container_refuses_bad_directories() {
    let fault = |at: usize, byte: u8| {
        let mut bytes = file(&[(HERE, &collision())]).unwrap();
        bytes[at] ^= byte;
        let file = SectionFile::<CollisionSection>::parse(&bytes);
        file.and_then(|file| file.section(HERE)).unwrap_err()
    };
    assert_eq!(fault(4, 2).kind, ErrorKind::Unsupported);
    assert_eq!(fault(11, 0x7f).kind, ErrorKind::Truncated);
    assert_eq!(fault(35, 0x7f).kind, ErrorKind::TooLarge);
    assert_eq!(fault(36, 1).message, "section [-1, 0, 2]: its bytes do not match their hash");
    assert!(file(&[(HERE, &collision()), (HERE, &collision())]).is_err());
    assert!(file(&[(SectionPos([i32::MAX, 0, 0]), &collision())]).is_err());
}

#[test]
fn encoders_refuse_what_breaks_the_rules() {
    fn refused<T, U>(mut value: T, encode: fn(&T) -> Result<U>, spoil: fn(&mut T)) -> bool {
        spoil(&mut value);
        encode(&value).is_err()
    }
    assert!(refused(fragments(), Section::encode, |it| it.corners[0][0] = 1.001));
    assert!(refused(fragments(), Section::encode, |it| it.polygon_ends = vec![1, 3]));
    assert!(refused(fragments(), Section::encode, |it| it.fragments.reverse()));
    assert!(refused(fragments(), Section::encode, |it| it.fragments[0].polygon = 1));
    assert!(refused(fragments(), Section::encode, |it| it.patches[0].blend[0] = f32::NAN));
    assert!(refused(collision(), Section::encode, |it| it.shapes[1][0].max[1] = 33));
    assert!(refused(collision(), Section::encode, |it| it.blocks[1].0 = 5));
    assert!(refused(faces(), WholeTable::encode, |it| it.faces.truncate(1)));
    assert!(refused(light(), WholeTable::encode, |it| it.pages[0][0] = 7));
    assert!(refused(map_info(), WholeTable::encode, |it| it.start.yaw = f32::INFINITY));
    let both = |it: &mut CellsSection| it.masks[1..].iter_mut().for_each(|mask| mask.insert(7));
    assert!(refused(CellsSection::default(), Section::encode, both));
}

#[test]
fn negative_zero_is_written_as_zero() {
    let (mut section, mut info) = (fragments(), map_info());
    (section.corners[0][0], section.patches[0].normal[0], info.start.yaw) = (-0.0, -0.0, -0.0);
    assert_eq!(section.encode(), fragments().encode());
    assert_eq!(info.encode(), map_info().encode());
}

#[test]
fn json_has_a_version_and_may_gain_fields() {
    let campaign = Campaign { name: "c".into(), maps: vec!["a".into()] };
    assert_eq!(campaign.encode().unwrap(), b"{\"version\":1,\"name\":\"c\",\"maps\":[\"a\"]}\n");
    assert_eq!(
        Campaign::decode(br#"{"name":"c","new":[],"maps":["a"],"version":1}"#),
        Ok(campaign)
    );
    assert_eq!(Campaign::decode(br#"{"version":2}"#).unwrap_err().kind, ErrorKind::Unsupported);
    assert!(Campaign::decode(br#"{"version":1,"name":"c","maps":[".."]}"#).is_err());
}

#[test]
fn regions_must_tile_their_texture() {
    let encodes = |spans: &[(u32, u32)]| {
        let region = |&(x, width): &_| Region {
            rect: Rect { x, y: 0, width, height: 4 },
            image: "i".into(),
        };
        let regions = spans.iter().map(region).collect();
        let textures = vec![Texture {
            source: "t".into(),
            size: [8, 4],
            clamp: [false; 2],
            raw: false,
            regions,
        }];
        Materials { materials: vec![], textures }.encode().is_ok()
    };
    assert!(encodes(&[(0, 5), (5, 3)]));
    assert!(!encodes(&[(0, 5)]) && !encodes(&[(0, 5), (4, 3)]) && !encodes(&[(0, 5), (6, 3)]));
}

#[test]
fn the_fingerprint_covers_the_sorted_entries() {
    let entry = |path: &str| ManifestEntry {
        path: path.into(),
        size: 12,
        sha256: Digest([0; 32]),
        packed_sha256: None,
    };
    let mut manifest = Manifest::new(vec![entry("b"), entry("a/c")]);
    let lines = format!("{0} 12 a/c\n{0} 12 b\n", "0".repeat(64));
    assert_eq!(manifest.fingerprint, Digest::of(lines.as_bytes()));
    assert_eq!(Manifest::decode(&manifest.encode().unwrap()).as_ref(), Ok(&manifest));
    manifest.entries[0].size = 13;
    assert!(Manifest::decode(&serde_json::to_vec(&manifest).unwrap()).is_err());
    assert!(Manifest::new(vec![entry("a"), entry("a")]).encode().is_err());
    assert!(Manifest::new(vec![entry("../a")]).encode().is_err());
}

proptest! {
    #[test]
    fn deltas_round_trip(values in prop::collection::vec(0..u32::MAX, 0..20)) {
        let mut writer = Writer::default();
        writer.deltas(values.iter().copied());
        let read = Cursor::new(&writer.0, "deltas").deltas(values.len(), u32::MAX, "value");
        prop_assert_eq!(read, Ok(values));
    }
}
