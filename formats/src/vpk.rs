//! The directory of a VPK, version 1 or 2: which files it holds and where their bytes lie.

use std::ops::Range;

use crate::{Cursor, Error, ErrorKind, Result, text};

/// The length of the longest header, and so all that [`directory_len`] needs.
pub const HEADER_BYTES: usize = 28;

const MAGIC: &[u8] = &0x55aa_1234_u32.to_le_bytes();
const V1_HEADER_BYTES: usize = 12;
const RESPAWN_VERSION: u32 = 0x0003_0002;
/// The archive number of data that follows the tree in the directory file.
const IN_DIRECTORY: u16 = 0x7fff;
const ENTRY_END: u16 = 0xffff;
/// Every file repeats its folder and extension, so unbounded names would multiply a small tree.
const MAX_NAME_BYTES: usize = 512;

/// The contents of a VPK.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Vpk {
    /// 1 or 2.
    pub version: u32,
    /// Its files, in the tree's order.
    pub entries: Vec<Entry>,
}

/// A file, whose content is its `preload` bytes and then its `data` bytes. Either may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its name, as [`text::content_path`] writes it.
    pub path: String,
    /// The CRC-32 of the whole content.
    pub crc32: u32,
    /// The first bytes, in the directory file.
    pub preload: Range<u64>,
    /// The number of the archive that holds `data`, or `None` for the directory file.
    pub archive: Option<u16>,
    /// The remaining bytes, counted from the start of that file.
    pub data: Range<u64>,
}

impl Entry {
    /// The length of the content.
    pub fn size(&self) -> u64 {
        (self.preload.end - self.preload.start) + (self.data.end - self.data.start)
    }
}

/// How many bytes [`parse`] needs, given the first [`HEADER_BYTES`] of the file (or all of it).
pub fn directory_len(head: &[u8]) -> Result<u64> {
    read_header(head).map(|(_, tree)| tree.end)
}

/// Reads the header and tree at the start of a directory file.
pub fn parse(directory: &[u8]) -> Result<Vpk> {
    let (version, tree) = read_header(directory)?;
    let length = usize::try_from(tree.end).unwrap_or(usize::MAX);
    let directory = Cursor::new(directory, "the VPK directory").take(length)?;
    let mut cursor = Cursor::new(directory, "the VPK tree").at(tree.start as usize)?;
    let mut entries = Vec::new();
    while !cursor.rest().is_empty()
        && let Some(extension) = read_name(&mut cursor)?
    {
        while let Some(folder) = read_name(&mut cursor)? {
            while let Some(stem) = read_name(&mut cursor)? {
                entries.push(read_entry(&mut cursor, join(folder, stem, extension), tree.end)?);
            }
        }
    }
    Ok(Vpk { version, entries })
}

/// The version, and where the tree lies.
fn read_header(head: &[u8]) -> Result<(u32, Range<u64>)> {
    let mut cursor = Cursor::new(head, "the VPK header");
    if cursor.take(MAGIC.len())? != MAGIC {
        let message = "the file has no VPK header (of a set, only the `_dir.vpk` has one)";
        return Err(Error::new(ErrorKind::Foreign, message).at(0..4));
    }
    let version = cursor.u32()?;
    let start = match version {
        1 => V1_HEADER_BYTES as u64,
        2 => HEADER_BYTES as u64,
        RESPAWN_VERSION => {
            return Err(Error::unsupported("the VPK is Respawn's variant (Titanfall)").at(4..8));
        }
        _ => {
            let message = format!("the VPK has version {version}, not 1 or 2");
            return Err(Error::unsupported(message).at(4..8));
        }
    };
    Ok((version, start..start + u64::from(cursor.u32()?)))
}

/// The next name of a list, or `None` at its end. A lone space stands for an empty name.
fn read_name<'a>(cursor: &mut Cursor<'a>) -> Result<Option<&'a [u8]>> {
    let start = cursor.position();
    match cursor.c_string()? {
        b"" => Ok(None),
        b" " => Ok(Some(b"")),
        name if name.len() <= MAX_NAME_BYTES => Ok(Some(name)),
        _ => {
            let message = format!("the VPK tree has a name of over {MAX_NAME_BYTES} bytes");
            Err(Error::new(ErrorKind::TooLarge, message).at(start..cursor.position()))
        }
    }
}

fn join(folder: &[u8], stem: &[u8], extension: &[u8]) -> String {
    let separator = |part: &[u8], text| if part.is_empty() { &b""[..] } else { text };
    let parts = [folder, separator(folder, b"/"), stem, separator(extension, b"."), extension];
    match String::from_utf8(parts.concat()) {
        Ok(path) if is_plain(path.as_bytes()) => path,
        Ok(path) => text::content_path(&path),
        Err(error) => text::content_path(&text::decode(error.as_bytes())),
    }
}

/// Whether `path` is surely a content path already, as nearly all are.
fn is_plain(path: &[u8]) -> bool {
    let plain = |byte: &u8| byte.is_ascii_graphic() && !matches!(byte, b'A'..=b'Z' | b'\\');
    path.iter().all(plain)
        && path.split(|&byte| byte == b'/').all(|part| !matches!(part, b"" | b"." | b".."))
}

fn read_entry(cursor: &mut Cursor, path: String, tree_end: u64) -> Result<Entry> {
    let start = cursor.position();
    let (crc32, preload_len, archive) = (cursor.u32()?, cursor.u16()?, cursor.u16()?);
    let (offset, length) = (u64::from(cursor.u32()?), u64::from(cursor.u32()?));
    if cursor.u16()? != ENTRY_END {
        let message = format!("the VPK entry of `{path}` lacks its terminator");
        return Err(Error::corrupt(message).at(start..cursor.position()));
    }
    let preload_start = cursor.position() as u64;
    cursor.take(preload_len.into())?;
    let (archive, data_start) = match archive {
        // Without data the archive and offset mean nothing, and that archive need not exist.
        _ if length == 0 => (None, tree_end),
        IN_DIRECTORY => (None, tree_end + offset),
        number => (Some(number), offset),
    };
    let preload = preload_start..cursor.position() as u64;
    Ok(Entry { path, crc32, preload, archive, data: data_start..data_start + length })
}
