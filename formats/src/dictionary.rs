//! Texts by token: a language file, or captions as text or compiled.

use std::collections::BTreeMap;

use crate::keyvalues::{self, Entry, Lookup};
use crate::{Cursor, Error, Result};

const COMPILED_MAGIC: &[u8] = b"VCCD";
/// Stands in for an escaped quote, which the KeyValues of other files do not have.
const HIDDEN_QUOTE: char = '\u{1}';

/// The texts of one file.
#[derive(Clone, Debug, Default, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Dictionary {
    by_token: BTreeMap<String, String>,
    /// A compiled file keeps only the checksums of its tokens.
    by_checksum: BTreeMap<u32, String>,
}

impl Dictionary {
    /// Reads a compiled `.dat`.
    pub fn compiled(bytes: &[u8]) -> Result<Self> {
        let mut cursor = Cursor::new(bytes, "the caption file");
        if cursor.take(4)? != COMPILED_MAGIC {
            return Err(Error::corrupt("the compiled captions do not start with `VCCD`"));
        }
        let (version, _blocks, block_bytes) = (cursor.u32()?, cursor.u32()?, cursor.u32()?);
        if version != 1 {
            return Err(Error::unsupported(format!("the captions are of version {version}")));
        }
        let (count, first_block) = (cursor.u32()?, cursor.u32()?);
        let (mut by_checksum, mut room) = (BTreeMap::new(), bytes.len());
        for _ in 0..count {
            let (checksum, block) = (cursor.u32()?, cursor.u32()?);
            let (offset, length) = (cursor.u16()?, usize::from(cursor.u16()?));
            let block = u64::from(first_block) + u64::from(block) * u64::from(block_bytes);
            let start = usize::try_from(block + u64::from(offset)).unwrap_or(usize::MAX);
            room = room.checked_sub(length).ok_or_else(|| Error::corrupt("captions overlap"))?;
            by_checksum.insert(checksum, wide_string(cursor.at(start)?.take(length)?));
        }
        Ok(Self { by_checksum, ..Self::default() })
    }

    /// Reads what it can of a text file, and gives the first fault. The last of a token wins.
    ///
    /// The fault's span counts bytes of [`keyvalues::source_text`].
    pub fn text(bytes: &[u8]) -> (Self, Option<Error>) {
        let document = keyvalues::parse(hide_quotes(&keyvalues::source_text(bytes)).as_bytes());
        let rows = document.entries.iter().filter_map(|root| root.block("tokens")).flatten();
        let row = |row: &Entry| Some((row.key.to_lowercase(), unescape(row.value.as_text()?)));
        let dictionary = Self { by_token: rows.filter_map(row).collect(), ..Self::default() };
        (dictionary, document.faults.into_iter().next())
    }

    /// The text of a lower-case token.
    pub fn get(&self, token: &str) -> Option<&str> {
        let compiled = || self.by_checksum.get(&crc32fast::hash(token.as_bytes()));
        self.by_token.get(token).or_else(compiled).map(String::as_str)
    }
}

fn wide_string(bytes: &[u8]) -> String {
    let units = bytes.as_chunks().0.iter().copied().map(u16::from_le_bytes);
    String::from_utf16_lossy(&units.take_while(|&unit| unit != 0).collect::<Vec<_>>())
}

/// Keeps every byte's offset.
fn hide_quotes(text: &str) -> String {
    let mut is_escaped = false;
    let hide = |c| {
        let shown = if is_escaped && c == '"' { HIDDEN_QUOTE } else { c };
        is_escaped = c == '\\' && !is_escaped;
        shown
    };
    text.chars().map(hide).collect()
}

fn unescape(value: &str) -> String {
    let (mut text, mut rest) = (String::new(), value.chars());
    while let Some(c) = rest.next() {
        match (c == '\\').then(|| rest.next()).flatten() {
            None => text.push(c),
            Some('n') => text.push('\n'),
            Some('t') => text.push('\t'),
            Some('\\') => text.push('\\'),
            Some(HIDDEN_QUOTE) => text.push('"'),
            Some(other) => text.extend([c, other]),
        }
    }
    text
}
