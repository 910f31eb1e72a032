//! The index of a Garry's Mod addon: which files it holds and where their bytes lie.

use std::ops::Range;

use crate::{Cursor, Error, ErrorKind, Result, text};

/// What an addon starts with, unless it is wrapped in LZMA.
pub const MAGIC: &[u8] = b"GMAD";

/// A file in an addon. Its bytes are never compressed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its name, as [`text::content_path`] writes it.
    pub path: String,
    /// The CRC-32 of its bytes, or 0 if the packer gave none.
    pub crc32: u32,
    /// Its bytes, counted from the start of the addon.
    pub data: Range<u64>,
}

/// Reads the index at the start of an addon.
///
/// No field gives the index's length: [`ErrorKind::Truncated`] asks for more of the file.
pub fn parse(head: &[u8]) -> Result<Vec<Entry>> {
    let mut cursor = Cursor::new(head, "the addon's index");
    skip_header(&mut cursor)?;
    let mut listed = Vec::new();
    while cursor.u32()? != 0 {
        listed.push((cursor.c_string()?, cursor.u64()?, cursor.u32()?));
    }
    let mut end = cursor.position() as u64;
    let place = |(name, size, crc32): (&[u8], u64, u32)| {
        let (path, start) = (text::content_path(&text::decode(name)), end);
        let impossible = || Error::corrupt(format!("the addon gives `{path}` {size} bytes"));
        end = start.checked_add(size).ok_or_else(impossible)?;
        Ok(Entry { path, crc32, data: start..end })
    };
    listed.into_iter().map(place).collect()
}

fn skip_header(cursor: &mut Cursor) -> Result<()> {
    if cursor.take(MAGIC.len())? != MAGIC {
        return Err(Error::new(ErrorKind::Foreign, "the file is no Garry's Mod addon").at(0..4));
    }
    let version = cursor.u8()?;
    if version > 3 {
        let message = format!("the addon has version {version}, and 3 is the last that is known");
        return Err(Error::unsupported(message).at(4..5));
    }
    let _author_id_and_time = cursor.take(16)?;
    // From version 2, a list of required content ends with an empty name.
    while version > 1 && !cursor.c_string()?.is_empty() {}
    let _title_description_author = [cursor.c_string()?, cursor.c_string()?, cursor.c_string()?];
    let _addon_version = cursor.u32()?;
    Ok(())
}
