//! Many small files of a pakfile, hashed and read as one.
//!
//! A map can have a file of light for each of its thousands of props. Looking those up one by one
//! would take longer than all the rest of a build that has nothing to do.

use std::ops::Range;

use formats::{Digest, zip};

use super::archive::{cut_short, damaged, packed_range};
use super::{Archive, Content, Location, location};
use crate::Fallible;
use crate::db::Db;
use crate::store::{Input, Key, encode};

/// Some entries of a ZIP.
#[derive(PartialEq)]
pub(crate) struct Batch {
    /// The stretches of the ZIP that hold them, headers included.
    pub content: Content,
    /// By rising offset, which counts from the start of `content`.
    pub entries: Vec<zip::Entry>,
}

impl Batch {
    /// Those of `paths` that a pakfile has.
    pub(crate) fn of<'a>(
        db: &dyn Db,
        pakfile: &Archive,
        paths: impl Iterator<Item = &'a str>,
    ) -> Fallible<Self> {
        let Archive::Zip { whole, entries } = pakfile else { return Err(damaged("it is no ZIP")) };
        let mut entries: Vec<_> = paths.filter_map(|path| entries.get(path)).collect();
        entries.sort_unstable_by_key(|entry| (entry.header_offset, &entry.path));
        let (mut stretches, mut moved, mut length) = (Vec::new(), Vec::new(), 0u64);
        for run in entries.chunk_by(|entry, next| are_neighbours(entry, next)) {
            let range = stretch(whole, run);
            moved.extend(run.iter().map(|&entry| zip::Entry {
                header_offset: length.saturating_add(entry.header_offset - range.start),
                ..entry.clone()
            }));
            let bytes = whole.slice(range);
            length += bytes.len();
            stretches.push(bytes);
        }
        Ok(Self { content: Content::at(db, Location::joined(stretches))?, entries: moved })
    }

    /// One of the entries, given the bytes of [`Self::content`].
    pub(crate) fn unpack(bytes: &[u8], entry: &zip::Entry) -> Fallible<Vec<u8>> {
        let part = |range: Range<u64>| {
            bytes.get(usize::try_from(range.start).ok()?..usize::try_from(range.end).ok()?)
        };
        let header = part(entry.header_offset..bytes.len() as u64).ok_or_else(cut_short)?;
        let packed = part(packed_range(entry, header)?).ok_or_else(cut_short)?;
        let codec = entry.codec.clone().map_err(damaged)?;
        // Some packers leave the checksum at zero.
        let crc32 = Some(entry.crc32).filter(|&stated| stated != 0);
        location::unpack(packed.to_vec(), codec, entry.size, crc32)
    }
}

/// Whether no other entry has room between the two.
fn are_neighbours(entry: &zip::Entry, next: &zip::Entry) -> bool {
    let headers = 2 * zip::LOCAL_HEADER_BYTES + entry.path.len();
    next.header_offset - entry.header_offset <= entry.packed_size.saturating_add(headers as u64)
}

/// Where some neighbours lie. A damaged header is kept, for [`Batch::unpack`] to report.
fn stretch(whole: &Location, run: &[&zip::Entry]) -> Range<u64> {
    let (first, last) = (run[0], run[run.len() - 1]);
    let header_end = last.header_offset.saturating_add(zip::LOCAL_HEADER_BYTES as u64);
    let header = whole.slice(last.header_offset..header_end).read();
    let packed = header.and_then(|header| packed_range(last, &header));
    first.header_offset..packed.map_or(header_end, |packed| packed.end)
}

impl Input for Batch {
    fn add_to(&self, key: &mut Key, name: &'static str) {
        let row = |entry: &zip::Entry| {
            let codec = entry.codec.as_ref().map(|&codec| codec as u8).map_err(ToString::to_string);
            let place = [entry.header_offset, entry.packed_size, entry.size];
            (entry.path.clone(), place, entry.crc32, codec)
        };
        let directory: Vec<_> = self.entries.iter().map(row).collect();
        key.add(name, Digest::of(&encode(&(self.content.digest(), directory))));
    }
}
