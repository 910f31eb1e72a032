//! ZIP archives, which include pakfiles, read in steps so that a huge one is never loaded whole.
//!
//! Give the archive's tail to [`find_directory`] and the range it returns to [`parse_directory`].
//! An entry's packed bytes then start [`data_offset`] after its `header_offset`.

use std::ops::Range;

use crate::compression::Codec;
use crate::{Cursor, Error, ErrorKind, Result, text};

/// How much of an archive's end can hold its closing records and comment.
pub const TAIL_BYTES: usize = END64_BYTES + LOCATOR_BYTES + END_BYTES + u16::MAX as usize;
/// The length of the fixed part of the header before each entry's data.
pub const LOCAL_HEADER_BYTES: usize = 30;

const END_BYTES: usize = 22;
const LOCATOR_BYTES: usize = 20;
const END64_BYTES: usize = 56;

const ENTRY_MAGIC: &[u8] = b"PK\x01\x02";
const LOCAL_MAGIC: &[u8] = b"PK\x03\x04";
const END_MAGIC: &[u8] = b"PK\x05\x06";
const SIGNATURE_MAGIC: &[u8] = b"PK\x05\x05";
const END64_MAGIC: &[u8] = b"PK\x06\x06";
const LOCATOR_MAGIC: &[u8] = b"PK\x06\x07";

const ENCRYPTED: u16 = 1;
const ZIP64_FIELD: u16 = 1;
/// The upper half of code page 850, which has the letters of 437 in their places and adds others.
const DOS_CHARACTERS: &str = concat!(
    "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐",
    "└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{ad}±‗¾¶§÷¸°¨·¹³²■\u{a0}",
);

/// A file in an archive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its name, as [`text::content_path`] writes it.
    pub path: String,
    /// Where its local header starts in the archive.
    pub header_offset: u64,
    /// Its length in the archive.
    pub packed_size: u64,
    /// Its length once unpacked.
    pub size: u64,
    /// The CRC-32 of the unpacked bytes.
    pub crc32: u32,
    /// How it is packed, or why it cannot be read.
    pub codec: Result<Codec>,
}

/// Where the central directory lies, given the last [`TAIL_BYTES`] of the archive (or all of it).
pub fn find_directory(tail: &[u8], archive_len: u64) -> Result<Range<u64>> {
    let tail_start = archive_len.saturating_sub(tail.len() as u64);
    // A comment may contain the magic too, so the last record that makes sense wins.
    let mut candidates = (0..tail.len().saturating_sub(END_BYTES - 1))
        .rev()
        .filter(|&at| tail[at..].starts_with(END_MAGIC))
        .map(|at| read_end(tail, at, tail_start));
    let last = candidates.next().unwrap_or_else(|| {
        let message = "the ZIP has no end record: it is cut short, or not a ZIP";
        Err(Error::new(ErrorKind::Truncated, message))
    });
    last.or_else(|error| candidates.find_map(Result::ok).ok_or(error))
}

/// The files that a central directory lists, in its order. Directories are left out.
///
/// A name that is not UTF-8 is in Windows-1252, as the tools that fill a map's pakfile write it.
pub fn parse_directory(bytes: &[u8]) -> Result<Vec<Entry>> {
    read_entries(bytes, text::decode)
}

/// As [`parse_directory`], for an archiver's ZIP, whose older names are in a DOS code page.
pub fn parse_dos_directory(bytes: &[u8]) -> Result<Vec<Entry>> {
    read_entries(bytes, dos_name)
}

fn read_entries(bytes: &[u8], decode: fn(&[u8]) -> String) -> Result<Vec<Entry>> {
    let mut cursor = Cursor::new(bytes, "the ZIP directory");
    let mut entries = Vec::new();
    while !cursor.rest().is_empty() && !cursor.rest().starts_with(SIGNATURE_MAGIC) {
        entries.extend(read_entry(&mut cursor, decode)?);
    }
    Ok(entries)
}

/// How far an entry's data starts from its local header, given that header's fixed part.
pub fn data_offset(local_header: &[u8]) -> Result<u64> {
    let mut cursor = Cursor::new(local_header, "the ZIP entry's header");
    expect(&mut cursor, LOCAL_MAGIC, "an entry's header")?;
    cursor.take(22)?;
    let (name, extra) = (cursor.u16()?, cursor.u16()?);
    Ok(LOCAL_HEADER_BYTES as u64 + u64::from(name) + u64::from(extra))
}

fn expect(cursor: &mut Cursor, magic: &[u8], what: &str) -> Result<()> {
    let start = cursor.position();
    if cursor.take(magic.len())? == magic {
        return Ok(());
    }
    let message = format!("the ZIP has other bytes where {what} should be");
    Err(Error::corrupt(message).at(start..cursor.position()))
}

fn read_end(tail: &[u8], at: usize, tail_start: u64) -> Result<Range<u64>> {
    let locator = at.checked_sub(LOCATOR_BYTES).map(|start| &tail[start..at]);
    let (disk, size, offset) = match locator.filter(|bytes| bytes.starts_with(LOCATOR_MAGIC)) {
        Some(locator) => read_end64(tail, locator, tail_start)?,
        None => {
            let mut end = Cursor::new(tail, "the ZIP end record").at(at + END_MAGIC.len())?;
            let disk = end.u16()?;
            end.take(6)?;
            (disk.into(), end.u32()?.into(), end.u32()?.into())
        }
    };
    if disk != 0 {
        return Err(Error::unsupported("the ZIP is one part of a split archive"));
    }
    match offset.checked_add(size) {
        Some(end) if end <= tail_start + at as u64 => Ok(offset..end),
        _ => Err(Error::corrupt(format!(
            "the ZIP directory ({size} bytes at offset {offset}) lies outside the archive"
        ))),
    }
}

/// The disk number, and the directory's size and offset, from the record that `locator` names.
fn read_end64(tail: &[u8], locator: &[u8], tail_start: u64) -> Result<(u32, u64, u64)> {
    let offset = Cursor::new(locator, "the ZIP64 locator").at(8)?.u64()?;
    let at = offset.checked_sub(tail_start).and_then(|at| usize::try_from(at).ok());
    let at =
        at.ok_or_else(|| Error::corrupt("the ZIP64 end record is not at the archive's end"))?;
    let mut end = Cursor::new(tail, "the ZIP64 end record").at(at)?;
    expect(&mut end, END64_MAGIC, "the ZIP64 end record")?;
    end.take(12)?;
    let disk = end.u32()?;
    end.take(20)?;
    Ok((disk, end.u64()?, end.u64()?))
}

fn dos_name(name: &[u8]) -> String {
    let character = |&byte: &u8| {
        let upper = byte.checked_sub(0x80).and_then(|at| DOS_CHARACTERS.chars().nth(at.into()));
        upper.unwrap_or(byte.into())
    };
    str::from_utf8(name).map_or_else(|_| name.iter().map(character).collect(), str::to_owned)
}

fn read_entry(cursor: &mut Cursor, decode: fn(&[u8]) -> String) -> Result<Option<Entry>> {
    expect(cursor, ENTRY_MAGIC, "a directory entry")?;
    let _versions = cursor.take(4)?;
    let (flags, method) = (cursor.u16()?, cursor.u16()?);
    let _modified = cursor.take(4)?;
    let (crc32, packed_size, size) = (cursor.u32()?, cursor.u32()?, cursor.u32()?);
    let (name_len, extra_len, comment_len) = (cursor.u16()?, cursor.u16()?, cursor.u16()?);
    let _disk_and_attributes = cursor.take(8)?;
    let header_offset = cursor.u32()?;
    let name = cursor.take(name_len.into())?;
    let extra = cursor.take(extra_len.into())?;
    cursor.take(comment_len.into())?;

    let path = text::content_path(&decode(name));
    if path.is_empty() || matches!(name.last(), Some(b'/' | b'\\')) {
        return Ok(None);
    }
    // The ZIP64 field holds, in this order, only those values that did not fit.
    let mut wide = zip64_field(extra).map(|field| Cursor::new(field, "the ZIP64 field"));
    let mut widen = |narrow: u32| match &mut wide {
        Some(wide) if narrow == u32::MAX => wide.u64(),
        _ => Ok(narrow.into()),
    };
    let (size, packed_size) = (widen(size)?, widen(packed_size)?);
    let (header_offset, codec) = (widen(header_offset)?, codec(flags, method));
    Ok(Some(Entry { path, header_offset, packed_size, size, crc32, codec }))
}

fn zip64_field(extra: &[u8]) -> Option<&[u8]> {
    let mut cursor = Cursor::new(extra, "the ZIP extra fields");
    while !cursor.rest().is_empty() {
        let (id, length) = (cursor.u16().ok()?, cursor.u16().ok()?);
        let field = cursor.take(length.into()).ok()?;
        if id == ZIP64_FIELD {
            return Some(field);
        }
    }
    None
}

fn codec(flags: u16, method: u16) -> Result<Codec> {
    if flags & ENCRYPTED != 0 {
        return Err(Error::unsupported("the ZIP entry is encrypted"));
    }
    let name = match method {
        0 => return Ok(Codec::Stored),
        8 => return Ok(Codec::Deflate),
        14 => return Ok(Codec::ZipLzma),
        9 => "Deflate64",
        12 => "bzip2",
        20 | 93 => "Zstandard",
        95 => "XZ",
        98 => "PPMd",
        _ => "an unknown method",
    };
    Err(Error::unsupported(format!("the ZIP entry is packed with {name} (method {method})")))
}
