//! Schematics, against fastnbt and flate2.

use std::collections::HashMap;
use std::io::{Read, Write};

use fastnbt::{ByteArray, IntArray, Value, nbt};
use formats::ErrorKind;
use formats::bundle::{BlockKind, Cell, Cells};
use proptest::prelude::*;
use serde::Deserialize;
use src2mcc_emit::schematic::{self, Anchor};

const ANCHOR: &str = "src2mc:map_anchor";

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Sponge {
    version: i32,
    data_version: i32,
    width: i16,
    height: i16,
    length: i16,
    offset: IntArray,
    blocks: Blocks,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Blocks {
    palette: HashMap<String, i8>,
    data: ByteArray,
    block_entities: Vec<Value>,
}

fn parse(gzip: &[u8]) -> Sponge {
    let mut bytes = Vec::new();
    flate2::read::GzDecoder::new(gzip).read_to_end(&mut bytes).unwrap();
    fastnbt::from_bytes::<HashMap<String, Sponge>>(&bytes).unwrap().remove("Schematic").unwrap()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn surfaces(blocks: impl IntoIterator<Item = Cell>) -> Cells {
    let mut cells = Cells::default();
    blocks.into_iter().for_each(|cell| cells.insert(cell, BlockKind::Surface));
    cells
}

fn assert_every_cell_matches(cells: &Cells, anchor: Cell) {
    let sponge = parse(&schematic::write("c", "m", cells, anchor).unwrap());
    let size = [sponge.width, sponge.height, sponge.length].map(|side| i32::from(side as u16));
    let mut wanted =
        vec![sponge.blocks.palette["minecraft:air"]; size.iter().product::<i32>() as usize];
    for (cell, id) in cells.blocks().map(|(cell, kind)| (cell, kind.id())).chain([(anchor, ANCHOR)])
    {
        let [x, y, z] = [0, 1, 2].map(|axis| cell[axis] - sponge.offset[axis]);
        wanted[(x + z * size[0] + y * size[0] * size[2]) as usize] = sponge.blocks.palette[id];
    }
    assert!(*sponge.blocks.data == *wanted);
}

proptest! {
    #[test]
    fn scattered_blocks_match(
        blocks in prop::collection::btree_map(prop::array::uniform3(-20..20), 0..3usize, 0..200),
        anchor in prop::array::uniform3(-25..25),
    ) {
        let mut cells = Cells::default();
        blocks.into_iter().for_each(|(cell, kind)| cells.insert(cell, BlockKind::ALL[kind]));
        assert_every_cell_matches(&cells, anchor);
    }
}

#[test]
fn runs_of_every_length_match() {
    let cells = surfaces((1..600).flat_map(|z| (0..z).map(move |x| [x, 0, z])));
    assert_every_cell_matches(&cells, [0; 3]);
    assert_every_cell_matches(&cells, [5, 0, 300]);
    assert_every_cell_matches(&surfaces([[65_534, 0, 0]]), [0; 3]);
}

#[test]
fn the_header_and_anchor_are_as_specified() {
    let (cells, name) = (surfaces([[-3, -1, 2], [4, 0, 5]]), "naïve 東 🧱\0");
    let bytes = schematic::write(name, "yard", &cells, [0, 1, 0]).unwrap();
    let sponge = parse(&bytes);
    assert_eq!((sponge.version, sponge.data_version), (3, 3955));
    assert_eq!(
        ([sponge.width, sponge.height, sponge.length], &*sponge.offset),
        ([8, 3, 6], &[-3, -1, 0][..])
    );
    let data = nbt!({ "campaign": name, "map": "yard", "cell": [I; 0, 1, 0] });
    assert_eq!(
        sponge.blocks.block_entities,
        [nbt!({ "Pos": [I; 3, 2, 0], "Id": ANCHOR, "Data": data })]
    );

    let info = schematic::read(&bytes).unwrap();
    assert_eq!((info.size, info.offset, info.data_version), ([8, 3, 6], [-3, -1, 0], 3955));
    assert_eq!(
        info.anchor,
        Some(Anchor { campaign: name.into(), map: "yard".into(), cell: [0, 1, 0] })
    );
    let counts = [("minecraft:air", 141), (ANCHOR, 1), ("src2mc:surface", 2)];
    assert_eq!(info.blocks, counts.map(|(state, count)| (state.into(), count)).into());
}

#[test]
fn the_anchor_is_the_nearest_free_cell() {
    assert_eq!(schematic::anchor(&Cells::default()), [0, 0, 0]);
    assert_eq!(schematic::anchor(&surfaces([[0, 0, 0]])), [0, 1, 0]);
    assert_eq!(schematic::anchor(&surfaces([[0, 0, 0], [0, 1, 0]])), [-1, 0, 0]);
    let cube = (0..7 * 7 * 7).map(|n| [n % 7 - 3, n / 7 % 7 - 3, n / 49 - 3]);
    // The cube's corner is free, but farther than the cells just outside its sides.
    assert_eq!(schematic::anchor(&surfaces(cube.filter(|&cell| cell != [3; 3]))), [0, 4, 0]);
}

#[test]
fn the_largest_schematic_is_small_and_a_larger_one_is_refused() {
    let write = |far: Cell| schematic::write("c", "m", &surfaces([far]), [0; 3]);
    let bytes = write([999, 399, 999]).unwrap();
    assert!(bytes.len() < 390_000);
    assert_eq!(schematic::read(&bytes).unwrap().blocks["minecraft:air"], 399_999_998);
    assert_eq!(write([999, 400, 999]).unwrap_err().cells, 401_000_000);
    assert_eq!(write([0, 0, -65_535]).unwrap_err().size, [1, 1, 65_536]);
}

#[test]
fn other_writers_schematics_are_read() {
    let read = |version: i32, width: i16, index: i32| {
        let blocks = nbt!({ "Palette": { "a": 0, "b": index }, "Data": [B; 0, -84, 2, 0] });
        let root = nbt!({ "Schematic": {
            "Version": version, "Width": width, "Height": 1i16, "Length": 1i16, "Blocks": blocks,
            "Metadata": { "Date": 1i64, "Lists": [[1.5], [2.5]], "Longs": [L; 1, 2] },
        }});
        schematic::read(&gzip(&fastnbt::to_bytes(&root).unwrap()))
    };
    assert_eq!(read(3, 3, 300).unwrap().blocks, [("a".into(), 2), ("b".into(), 1)].into());
    assert_eq!(read(2, 3, 300).unwrap_err().kind, ErrorKind::Unsupported);
    assert_eq!(read(3, 4, 300).unwrap_err().message, "the schematic has 3 cells, not 4");
    assert_eq!(read(3, 3, 1).unwrap_err().message, "block 300 is not in the palette");
}

#[test]
fn damaged_schematics_are_refused() {
    let bytes = schematic::write("c", "m", &surfaces([[9; 3]]), [0; 3]).unwrap();
    let sound = schematic::read(&bytes).unwrap();
    for at in 0..bytes.len() {
        assert!(schematic::read(&bytes[..at]).is_err());
        let mut changed = bytes.clone();
        changed[at] ^= 0x88;
        assert!(schematic::read(&changed).map_or(true, |info| info == sound));
    }
    let kind = |nbt: &[u8]| schematic::read(&gzip(nbt)).unwrap_err().kind;
    assert_eq!(kind(&[10, 0, 0].repeat(100_000)), ErrorKind::TooLarge);
    assert_eq!(kind(&[10, 0, 0, 9, 0, 0, 10, 127, 255, 255, 255]), ErrorKind::TooLarge);
    assert_eq!(kind(&[10, 0, 0, 0]), ErrorKind::Foreign);
}
