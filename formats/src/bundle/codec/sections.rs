//! The container of the large tables: a directory, then each section deflated on its own.

use std::io::Write;
use std::marker::PhantomData;

use flate2::Compression;
use flate2::write::DeflateEncoder;

use super::TableKind;
use super::wire::{Wire, Writer, ensure};
use crate::bundle::SectionPos;
use crate::compression::{Codec, unpack};
use crate::{Cursor, Digest, Error, ErrorKind, Result};

const HEADER_BYTES: usize = 12;
const DIRECTORY_ROW_BYTES: usize = 32;
const MOST_SECTION_BYTES: usize = 64 << 20;
const MOST_TABLE_BYTES: u64 = 2 << 30;
/// The fastest level that fits its Huffman codes to the data.
const LEVEL: Compression = Compression::new(2);

/// One section of a large table.
pub trait Section: Sized {
    /// The table that it is part of.
    const TABLE: TableKind;
    /// The first four bytes of that table.
    const MAGIC: [u8; 4];

    /// The section's canonical bytes, before compression.
    fn encode(&self) -> Result<Vec<u8>>;

    /// Reads a section, and checks every count, index and range in it.
    fn decode(bytes: &[u8]) -> Result<Self>;
}

/// A compressed section, ready for [`join_sections`].
#[derive(Debug)]
pub struct PackedSection<S> {
    position: SectionPos,
    raw_length: usize,
    hash: [u8; 8],
    stored: Vec<u8>,
    kind: PhantomData<fn() -> S>,
}

impl<S: Section> PackedSection<S> {
    /// Encodes and compresses `section`. The bytes do not depend on its position or neighbours.
    pub fn new(position: SectionPos, section: &S) -> Result<Self> {
        let raw = section.encode().map_err(|error| in_section(position, error))?;
        check_size(raw.len(), 0).map_err(|error| in_section(position, error))?;
        let mut encoder = DeflateEncoder::new(Vec::new(), LEVEL);
        let stored = encoder.write_all(&raw).and_then(|()| encoder.finish());
        let stored = stored.expect("writing to memory cannot fail");
        let (raw_length, hash) = (raw.len(), short_hash(&raw));
        Ok(Self { position, raw_length, hash, stored, kind: PhantomData })
    }
}

/// The bytes of the table that holds these sections.
pub fn join_sections<S: Section>(mut sections: Vec<PackedSection<S>>) -> Result<Vec<u8>> {
    sections.sort_by_key(|section| section.position);
    ensure(sections.is_sorted_by(|a, b| a.position < b.position), "a section occurs twice")?;
    check_size(0, sections.iter().map(|section| section.raw_length as u64).sum())?;

    let mut writer = Writer::with_header(S::MAGIC, S::TABLE);
    writer.length(sections.len())?;
    let mut offset = HEADER_BYTES + sections.len() * DIRECTORY_ROW_BYTES;
    for section in &sections {
        writer.position(section.position)?;
        writer.length(offset)?;
        writer.length(section.stored.len())?;
        writer.length(section.raw_length)?;
        writer.0.extend_from_slice(&section.hash);
        offset += section.stored.len();
    }
    writer.0.reserve_exact(offset - writer.0.len());
    sections.iter().for_each(|section| writer.0.extend_from_slice(&section.stored));
    Ok(writer.0)
}

/// A large table whose directory has been read and checked.
#[derive(Debug)]
pub struct SectionFile<'a, S> {
    rows: Vec<Row<'a>>,
    kind: PhantomData<fn() -> S>,
}

#[derive(Debug)]
struct Row<'a> {
    position: SectionPos,
    raw_length: usize,
    hash: [u8; 8],
    stored: &'a [u8],
}

impl<'a, S: Section> SectionFile<'a, S> {
    /// Reads the directory, and no section.
    pub fn parse(bytes: &'a [u8]) -> Result<Self> {
        let mut cursor = Cursor::new(bytes, "the table of sections");
        cursor.header(S::MAGIC, S::TABLE)?;
        let count = cursor.count(DIRECTORY_ROW_BYTES)?;
        let mut body = cursor.at(HEADER_BYTES + count * DIRECTORY_ROW_BYTES)?;
        let mut rows = Vec::with_capacity(count);
        let mut total = 0;
        for _ in 0..count {
            let position = cursor.section_position()?;
            ensure(cursor.u32()? as usize == body.position(), "the sections are not back to back")?;
            let stored = body.take(cursor.u32()? as usize)?;
            let raw_length = cursor.u32()? as usize;
            total += raw_length as u64;
            check_size(raw_length, total)?;
            rows.push(Row { position, raw_length, hash: cursor.read()?, stored });
        }
        body.end()?;
        ensure(rows.is_sorted_by(|a, b| a.position < b.position), "the sections are not sorted")?;
        Ok(Self { rows, kind: PhantomData })
    }

    /// Each section's position and compressed bytes, by rising position.
    pub fn stored(&self) -> impl Iterator<Item = (SectionPos, &'a [u8])> + '_ {
        self.rows.iter().map(|row| (row.position, row.stored))
    }

    /// Decodes the section at `position`, which must be listed.
    pub fn section(&self, position: SectionPos) -> Result<S> {
        let found = self.rows.binary_search_by_key(&position, |row| row.position);
        let row = found.map(|index| &self.rows[index]).map_err(|_| Error::corrupt("it is absent"));
        row.and_then(Row::decode).map_err(|error| in_section(position, error))
    }
}

impl Row<'_> {
    fn decode<S: Section>(&self) -> Result<S> {
        let raw = unpack(Codec::Deflate, self.stored, self.raw_length)?;
        ensure(short_hash(&raw) == self.hash, "its bytes do not match their hash")?;
        S::decode(&raw)
    }
}

fn short_hash(raw: &[u8]) -> [u8; 8] {
    let Digest(digest) = Digest::of(raw);
    std::array::from_fn(|index| digest[index])
}

fn check_size(section: usize, table: u64) -> Result<()> {
    if section <= MOST_SECTION_BYTES && table <= MOST_TABLE_BYTES {
        return Ok(());
    }
    Err(Error::new(ErrorKind::TooLarge, "a section is over 64 MiB, or its table over 2 GiB"))
}

fn in_section(SectionPos(position): SectionPos, error: Error) -> Error {
    Error::new(error.kind, format!("section {position:?}: {error}"))
}
