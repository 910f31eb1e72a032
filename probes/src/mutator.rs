//! Damage that follows from a seed alone.

use std::ops::Range;

use formats::bsp::{Directory, HEADER_BYTES, LumpId};

use crate::maps;

const BYTES: &[u8] = b"\0\x01\x02\x7f\x80\xff\xff\"{}[]()/\\|,\n";
const INTEGERS: [u32; 10] =
    [0, 1, 255, 0x7fff, 0xffff, 1 << 20, 0x7fff_ffff, 1 << 31, u32::MAX - 1, u32::MAX];
/// Beside what is no number, the largest coordinates that are taken as sane, and a few past them.
const FLOATS: [f32; 10] =
    [f32::NAN, f32::INFINITY, f32::MAX, -1e30, 1e9, 1e6, -131_000.0, 4000.0, 1e-9, 1e-42];
const NUMBERS: [&str; 12] = [
    "0",
    "-1",
    "255",
    "1000",
    "65536",
    "2147483647",
    "-2147483648",
    "1e9",
    "3e38",
    "-1e300",
    "1e-30",
    "nan",
];

/// Makes damaged copies of files.
#[derive(Debug)]
pub struct Mutator(u64);

impl Mutator {
    /// The same seed gives the same damage on every platform.
    pub fn new(seed: u64) -> Self {
        Self(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    /// A copy of any file with one to four edits.
    pub fn file(&mut self, original: &[u8]) -> Vec<u8> {
        let mut bytes = original.to_vec();
        let is_text = original.iter().take(64).all(|byte| matches!(byte, 9..=13 | 32..=126));
        for _ in 0..self.edits() {
            match self.below(8) {
                0 => self.resize(&mut bytes),
                1..=5 if is_text => self.renumber(&mut bytes),
                _ => self.overwrite(&mut bytes),
            }
        }
        bytes
    }

    /// A copy of a sound map, with edits in its header or in one lump, however small that is.
    ///
    /// # Panics
    ///
    /// If the map cannot be read.
    pub fn map(&mut self, original: &[u8]) -> Vec<u8> {
        let directory = Directory::parse(original, original.len() as u64).expect("a sound map");
        let known = LumpId::all().filter(|&id| id.name().is_some());
        let filled = known.filter(|&id| !directory.lump(id).range.is_empty());
        let favoured = [Some(LumpId::ENTITIES), Some(LumpId::GAME), Some(LumpId::ENTITIES), None];
        let choices = Vec::from_iter(filled.map(Some).chain(favoured.repeat(3)));
        let mut map = original.to_vec();
        let Some(id) = self.pick(&choices) else {
            self.overwrite(&mut map[..HEADER_BYTES]);
            return map;
        };
        let entry = directory.lump(id);
        let Range { start, end } = entry.range;
        // A packed lump is mostly unpacked first, since few edits leave a stream readable.
        if id == LumpId::ENTITIES || entry.unpacked_size.is_some() && self.below(8) > 0 {
            let lump = self.file(&maps::content(original, entry).expect("a sound lump"));
            replace_lump(&mut map, id, start as u32, &lump);
        } else {
            (0..self.edits()).for_each(|_| self.overwrite(&mut map[start as usize..end as usize]));
        }
        map
    }

    /// SplitMix64.
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    fn below(&mut self, limit: usize) -> usize {
        (self.next() % limit.max(1) as u64) as usize
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    fn edits(&mut self) -> usize {
        self.pick(&[1, 1, 1, 2, 3, 4])
    }

    /// Headers and closing directories decide the most, so they are hit the most.
    fn place(&mut self, length: usize) -> usize {
        match self.below(8) {
            0 | 1 => self.below(length.min(128)),
            2 => length.saturating_sub(1 + self.below(128)),
            _ => self.below(length),
        }
    }

    fn overwrite(&mut self, bytes: &mut [u8]) {
        let at = self.place(bytes.len());
        let Some(&old) = bytes.get(at) else { return };
        let (at, new): (_, Vec<u8>) = match self.below(8) {
            0 => (at, vec![old ^ 1 << self.below(8)]),
            1 => (at, vec![old.wrapping_add(self.pick(&[1, 255]))]),
            2 => (at, vec![self.pick(BYTES); 1 + self.below(4)]),
            3 | 4 => (at & !3, self.pick(&INTEGERS).to_le_bytes().into()),
            5 | 6 => (at & !3, self.pick(&FLOATS).to_le_bytes().into()),
            _ => (at, self.next().to_le_bytes()[..=self.below(4)].into()),
        };
        bytes[at..].iter_mut().zip(new).for_each(|(byte, new)| *byte = new);
    }

    fn resize(&mut self, bytes: &mut Vec<u8>) {
        let start = self.place(bytes.len());
        let end = bytes.len().min(start + 1 + self.below(64));
        match self.below(3) {
            0 => bytes.truncate(start),
            1 => drop(bytes.drain(start..end)),
            _ => drop(bytes.splice(start..start, bytes[start..end].to_vec())),
        }
    }

    /// Replaces one number of a text.
    fn renumber(&mut self, bytes: &mut Vec<u8>) {
        let from = self.below(bytes.len());
        let Some(start) = (from..bytes.len()).find(|&at| bytes[at].is_ascii_digit()) else {
            return self.overwrite(bytes);
        };
        let length = bytes[start..].iter().take_while(|byte| b"0123456789.".contains(byte)).count();
        bytes.splice(start..start + length, self.pick(&NUMBERS).bytes());
    }
}

/// Puts a lump at the end of the map. Its old offset tells the order of the header's fields.
fn replace_lump(map: &mut Vec<u8>, id: LumpId, old_offset: u32, lump: &[u8]) {
    let place = [map.len(), lump.len()].map(|number| (number as u32).to_le_bytes());
    let row = &mut map[8 + 16 * id.index()..][..16];
    let offset_at = if row.starts_with(&old_offset.to_le_bytes()) { 0 } else { 4 };
    row[offset_at..][..8].copy_from_slice(place.as_flattened());
    row[12..].fill(0);
    map.extend(lump);
}
