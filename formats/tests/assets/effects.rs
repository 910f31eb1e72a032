//! DMX, particle files, sprite sheets and the decal script.

use mapgen::{Image, PixelFormat, Setting, SheetSequence, VtfOptions, with_sheet};
use src2mcc_formats::bundle::Parameter;
use src2mcc_formats::decal_script::DecalScript;
use src2mcc_formats::dmx::{self, Value};
use src2mcc_formats::{Digest, ErrorKind, keyvalues, pcf, vtf};

use crate::corpus::loose;
use crate::fields;

/// What `srctools_dmx.py` prints for each file of the corpus.
const BY_SRCTOOLS: &[(&str, usize, &str)] = &[
    ("binary_v2.dmx", 51, "98bb3b4c989a"),
    ("binary_v4.dmx", 51, "1a0a52ea5ec4"),
    ("binary_v5.dmx", 51, "1a0a52ea5ec4"),
    ("bliink_fire.pcf", 67, "6346bc39141b"),
    ("exp_orb.pcf", 70, "2942022062cf"),
    ("hs_level_clouds_n_fog.pcf", 3697, "436e416f200e"),
    ("hs_movement_part.pcf", 6765, "77221a582472"),
    ("hs_movement_part_turnip.pcf", 2004, "9a9ec285b47e"),
    ("jazztronauts_kp.pcf", 773, "acc1a2e9e357"),
    ("ntr_fire.pcf", 249, "80c1dee20eaa"),
    ("ntr_muzzle_flash.pcf", 400, "0f9e9abcf9a9"),
    ("ntr_water.pcf", 207, "bd0681ca0280"),
    ("sample.pcf", 114, "3ddf3f4a5086"),
];

fn fire(version: u32) -> Vec<u8> {
    let embers = mapgen::ParticleSystem::new("Embers", "fx/ember")
        .with("preventNameBasedLookup", Setting::Bool(true));
    let fire = mapgen::ParticleSystem::new("Fire", "FX/Flame")
        .with("Color", Setting::Color([1, 2, 3, 4]))
        .with("radius", Setting::Float(f64::NAN))
        .function("operators", "basic_movement", &[("gravity", Setting::Vector([0.0, 1.0, 2.0]))])
        .function("operators", "Lifespan Decay", &[])
        .function("operators", "lifespan_decay", &[])
        .child("Embers", 0.5);
    mapgen::pcf(version, &[fire, embers])
}

/// A file of one element, whose one attribute has this type and these bytes.
fn lone(version: u32, kind: u8, value: &[u8]) -> Vec<u8> {
    let header = format!("<!-- dmx encoding binary {version} format dmx 1 -->\n\0\x01\0a\0");
    let element = fields(&[(1, 4), (0, 2), (0, 1), (0, 16), (1, 4), (0, 2), (kind.into(), 1)]);
    [header.as_bytes(), &element, value].concat()
}

fn sheeted(version: u32) -> Vec<u8> {
    let options = VtfOptions { minor_version: 4, format: PixelFormat::Bgr888, flags: 0 };
    let plain = mapgen::vtf(&Image::from_fn(2, 2, |x, _| [x as u8, 7, 9, 255]), options);
    let once = SheetSequence { clamp: true, frames: vec![(2.5, [0.0, 0.25, 1.0, 0.75])] };
    with_sheet(&plain, version, &[SheetSequence::grid(2), once])
}

#[test]
fn every_version_gives_the_same_systems() {
    let systems = pcf::systems(&fire(2)).unwrap();
    (3..=5).for_each(|version| assert_eq!(pcf::systems(&fire(version)).unwrap(), systems));
    let fire = &systems["fire"];
    assert_eq!(fire.material.as_deref(), Some("fx/flame"));
    assert_eq!(fire.parameters, [("color".to_owned(), Parameter::Color([1, 2, 3, 4]))].into());
    let names: Vec<_> = fire.operators.iter().map(|function| &function.name).collect();
    assert_eq!(names, ["movement basic", "lifespan decay", "lifespan decay"]);
    assert_eq!(fire.operators[0].parameters["gravity"], Parameter::Vector3([0.0, 1.0, 2.0]));
    let child = &fire.children[0];
    assert_eq!(child.parameters["delay"], Parameter::Float(0.5));
    assert!(child.name.starts_with("embers#") && !systems.contains_key("embers"));
    assert_eq!(systems[&child.name].material.as_deref(), Some("fx/ember"));
}

#[test]
fn rare_types_are_read_alone_and_in_arrays() {
    let ones = 1.0_f32.to_le_bytes().repeat(16);
    let cases: [(u32, u8, &[u8], Value); 7] = [
        (2, 7, &[9; 16], Value::Id([9; 16])),
        (3, 7, &[9, 0, 0, 0], Value::Time(9)),
        (3, 1, b"\xfe\xff\xff\xffguid\0", Value::External("guid".into())),
        (3, 6, &[2, 0, 0, 0, 5, 6], Value::Binary(vec![5, 6])),
        (3, 12, &ones[..12], Value::Angles([1.0; 3])),
        (3, 13, &ones[..16], Value::Quaternion([1.0; 4])),
        (3, 14, &ones, Value::Matrix(Box::new([1.0; 16]))),
    ];
    for (version, kind, bytes, value) in cases {
        let read = |kind, bytes: &[u8]| {
            dmx::parse(&lone(version, kind, bytes)).unwrap().elements[0].get("A").cloned()
        };
        assert_eq!(read(kind, bytes), Some(value.clone()));
        let twice = [&[2, 0, 0, 0][..], bytes, bytes].concat();
        assert_eq!(read(kind + 14, &twice), Some(Value::Array(vec![value; 2])));
    }
}

#[test]
fn damage_is_an_error() {
    let kind = |bytes: &[u8]| pcf::systems(bytes).unwrap_err().kind;
    assert_eq!(kind(&lone(3, 16, &[255; 4])), ErrorKind::Truncated);
    assert_eq!(kind(&lone(3, 1, &[1, 0, 0, 0])), ErrorKind::Corrupt);
    assert_eq!(kind(&lone(3, 29, &[0; 4])), ErrorKind::Corrupt);
    assert_eq!(kind(&lone(9, 2, &[0; 4])), ErrorKind::Unsupported);
    assert_eq!(kind(&lone(3, 2, &[0; 4])), ErrorKind::Foreign);
}

#[test]
fn a_shared_string_cannot_fill_the_memory() {
    let long = [("text", Setting::Text("x".repeat(1 << 20)))];
    let system = mapgen::ParticleSystem::new("a", "b");
    let system = (0..65).fold(system, |system, _| system.function("forces", "f", &long));
    assert_eq!(pcf::systems(&mapgen::pcf(5, &[system])).unwrap_err().kind, ErrorKind::TooLarge);
}

#[test]
fn both_versions_of_a_sheet_give_the_same_frames() {
    let sheet = vtf::sheet(&sheeted(0)).unwrap().unwrap();
    assert_eq!(vtf::sheet(&sheeted(1)).unwrap().unwrap(), sheet);
    let [grid, once] = &sheet.sequences[..] else { panic!("{sheet:?}") };
    assert_eq!((grid.number, grid.clamp, grid.frames.len()), (0, false, 4));
    assert_eq!(grid.frames[1].rectangles, [[0.5, 0.0, 1.0, 0.5]]);
    assert_eq!((once.number, once.clamp, once.frames[0].duration), (1, true, 2.5));
    assert_eq!(vtf::decode(&sheeted(1), 0, 0, 0).unwrap().rgba[4..8], [1, 7, 9, 255]);
    assert_eq!(vtf::sheet(&sheeted(2)).unwrap_err().kind, ErrorKind::Unsupported);
}

#[test]
fn a_game_material_without_a_group_takes_concretes() {
    let script = DecalScript::new(&keyvalues::parse(
        br#"TranslationData { "-" "" m Impact.Metal W Absent }
            Impact.Metal { Decals\Dent 2 never 0 } Impact.Concrete { chip 1 } Scorch { soot 1 }"#,
    ));
    let groups = [Some('-'), Some('M'), Some('W'), None].map(|letter| script.group(letter));
    let concrete = Some("impact.concrete");
    assert_eq!(groups, [None, Some("impact.metal"), concrete, concrete]);
    assert_eq!(script.groups["impact.metal"], [("decals/dent".to_owned(), 2.0)]);
    assert_eq!(script.groups.len(), 2);
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn words(value: &Value, elements: &[dmx::Element]) -> Vec<String> {
    let floats = |all: &[f32]| all.iter().map(|one| hex(&(one + 0.0).to_le_bytes())).collect();
    let bytes = |all: &[u8]| all.iter().map(u8::to_string).collect();
    match value {
        Value::Element(index) => vec![index.map_or("none".into(), |at| hex(&elements[at].id))],
        Value::External(text) | Value::String(text) => vec![text.to_string()],
        Value::Int(number) | Value::Time(number) => vec![number.to_string()],
        Value::Bool(switch) => bytes(&[u8::from(*switch)]),
        Value::Binary(all) => bytes(all),
        Value::Id(all) => bytes(all),
        Value::Color(all) => bytes(all),
        Value::Float(one) => floats(&[*one]),
        Value::Vector2(all) => floats(all),
        Value::Vector3(all) | Value::Angles(all) => floats(all),
        Value::Vector4(all) | Value::Quaternion(all) => floats(all),
        Value::Matrix(all) => floats(&**all),
        Value::Array(items) => items.iter().flat_map(|item| words(item, elements)).collect(),
    }
}

fn lines(elements: &[dmx::Element]) -> Vec<String> {
    let mut lines = Vec::new();
    for dmx::Element { class, name, id, attributes } in elements {
        lines.push(format!("{} {class} {name}", hex(id)));
        for (name, value) in attributes {
            let line = [vec![hex(id), name.to_lowercase()], words(value, elements)];
            lines.push(line.concat().join(" "));
        }
    }
    lines.sort();
    lines
}

#[test]
fn real_files_hold_the_values_that_srctools_reads() {
    let Some(corpus) = mapgen::corpus() else { return };
    let mut found = Vec::new();
    for (path, bytes) in [loose(&corpus, ".pcf"), loose(&corpus, ".dmx")].concat() {
        let name = path.rsplit(['/', '\\']).next().unwrap().to_owned();
        if name == "keyvalues2.dmx" {
            assert!(dmx::parse(&bytes).unwrap_err().message.contains("keyvalues2"));
            continue;
        }
        assert_eq!(pcf::systems(&bytes).is_ok_and(|all| !all.is_empty()), name.ends_with(".pcf"));
        let lines = lines(&dmx::parse(&bytes).unwrap().elements);
        let digest = Digest::of(lines.join("\n").as_bytes()).to_string();
        found.push((name, lines.len(), digest[..12].to_owned()));
    }
    found.sort();
    let found: Vec<_> = found.iter().map(|(name, count, sum)| (&**name, *count, &**sum)).collect();
    assert_eq!(found, BY_SRCTOOLS);
}

#[test]
fn a_real_sheet_has_its_frames_and_flags() {
    let Some(corpus) = mapgen::corpus() else { return };
    let files = loose(&corpus, ".vtf");
    let sheets: Vec<_> = files.iter().filter_map(|(_, bytes)| vtf::sheet(bytes).ok()?).collect();
    let [sheet] = &sheets[..] else { panic!("{} sheets", sheets.len()) };
    let shapes: Vec<_> = sheet.sequences.iter().map(|one| (one.clamp, one.frames.len())).collect();
    // The second's flag is stored as `01 00 00 00`, of which srctools reads the last byte.
    assert_eq!(shapes, [(false, 46), (true, 46)]);
    let first = [1.0, 1.0, 255.0, 255.0].map(|edge| edge / 2048.0);
    assert_eq!(sheet.sequences[0].frames[0].rectangles, [first]);
}
