//! Minecraft's binary tags: their codes, their strings, and a writer.

pub(super) const END: u8 = 0;
pub(super) const BYTE: u8 = 1;
pub(super) const SHORT: u8 = 2;
pub(super) const INT: u8 = 3;
pub(super) const LONG: u8 = 4;
pub(super) const FLOAT: u8 = 5;
pub(super) const DOUBLE: u8 = 6;
pub(super) const BYTE_ARRAY: u8 = 7;
pub(super) const STRING: u8 = 8;
pub(super) const LIST: u8 = 9;
pub(super) const COMPOUND: u8 = 10;
pub(super) const INT_ARRAY: u8 = 11;
pub(super) const LONG_ARRAY: u8 = 12;

/// Writes named tags, one after another.
#[derive(Default)]
pub(super) struct NbtWriter(pub Vec<u8>);

impl NbtWriter {
    /// Opens a compound, which [`Self::end`] closes.
    pub(super) fn compound(&mut self, name: &str) {
        self.tag(COMPOUND, name, &[]);
    }

    /// Opens a list of one compound, which [`Self::end`] closes.
    pub(super) fn list_of_one_compound(&mut self, name: &str) {
        self.tag(LIST, name, &[COMPOUND, 0, 0, 0, 1]);
    }

    pub(super) fn end(&mut self) {
        self.0.push(END);
    }

    pub(super) fn short(&mut self, name: &str, value: u16) {
        self.tag(SHORT, name, &value.to_be_bytes());
    }

    pub(super) fn int(&mut self, name: &str, value: i32) {
        self.tag(INT, name, &value.to_be_bytes());
    }

    pub(super) fn triple(&mut self, name: &str, [x, y, z]: [i32; 3]) {
        self.tag(INT_ARRAY, name, [3, x, y, z].map(i32::to_be_bytes).as_flattened());
    }

    pub(super) fn string(&mut self, name: &str, value: &str) {
        self.tag(STRING, name, &encode_string(value));
    }

    /// Starts a byte array, whose bytes the caller supplies.
    pub(super) fn byte_array_header(&mut self, name: &str, length: u32) {
        self.tag(BYTE_ARRAY, name, &length.to_be_bytes());
    }

    fn tag(&mut self, kind: u8, name: &str, payload: &[u8]) {
        self.0.push(kind);
        self.0.extend(encode_string(name));
        self.0.extend_from_slice(payload);
    }
}

/// A length and Java's modified UTF-8, of as much of `text` as the length can count.
fn encode_string(text: &str) -> Vec<u8> {
    let tail = |bits: u16| 0x80 | (bits & 0x3f) as u8;
    let mut bytes = Vec::new();
    for unit in text.encode_utf16().take(usize::from(u16::MAX) / 3) {
        match unit {
            1..0x80 => bytes.push(unit as u8),
            0 | 0x80..0x800 => bytes.extend([0xc0 | (unit >> 6) as u8, tail(unit)]),
            _ => bytes.extend([0xe0 | (unit >> 12) as u8, tail(unit >> 6), tail(unit)]),
        }
    }
    [&(bytes.len() as u16).to_be_bytes()[..], &bytes].concat()
}

/// Java's modified UTF-8 as text.
pub(super) fn decode_string(bytes: &[u8]) -> String {
    let mut units: Vec<u16> = Vec::new();
    for &byte in bytes {
        match (byte, units.last_mut()) {
            (0x80..0xc0, Some(unit)) => *unit = *unit << 6 | u16::from(byte & 0x3f),
            (0xc0.., _) => units.push((byte & 0x1f).into()),
            _ => units.push(byte.into()),
        }
    }
    String::from_utf16_lossy(&units)
}
