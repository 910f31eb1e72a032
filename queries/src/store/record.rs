//! One stored result on disk: a checked header, then parts that are checked as they are read.
//!
//! A build with nothing to do reads only headers.

use std::fs;
use std::io::Read as _;
use std::ops::{Deref, Range};
use std::sync::Arc;

use camino::Utf8Path;
use emit::EntryInfo;
use formats::Digest;
use memmap2::{Mmap, MmapOptions};
use rkyv::api::high::{HighDeserializer, HighSerializer, HighValidator};
use rkyv::bytecheck::CheckBytes;
use rkyv::rancor;
use rkyv::ser::allocator::ArenaHandle;
use rkyv::{Archive, Deserialize, Serialize};
use sha2::{Digest as _, Sha256};
use twox_hash::XxHash3_64;

use crate::Diagnostic;

/// A value that the store can hold.
pub(crate) trait Storable: Sized + Send + Sync + 'static {
    fn to_archive(&self) -> Result<Vec<u8>, rancor::Error>;
    fn from_archive(bytes: &[u8]) -> Result<Self, rancor::Error>;
}

impl<T> Storable for T
where
    T: Archive + Send + Sync + 'static,
    T: for<'a> Serialize<HighSerializer<Vec<u8>, ArenaHandle<'a>, rancor::Error>>,
    T::Archived: for<'a> CheckBytes<HighValidator<'a, rancor::Error>>,
    T::Archived: Deserialize<T, HighDeserializer<rancor::Error>>,
{
    fn to_archive(&self) -> Result<Vec<u8>, rancor::Error> {
        rkyv::api::high::to_bytes_in(self, Vec::new())
    }

    fn from_archive(bytes: &[u8]) -> Result<Self, rancor::Error> {
        rkyv::from_bytes(bytes)
    }
}

pub(crate) fn encode(value: &impl Storable) -> Vec<u8> {
    value.to_archive().expect("the limits on inputs keep every value under rkyv's 2 GiB")
}

pub(crate) fn decode<T: Storable>(bytes: &[u8]) -> Option<T> {
    T::from_archive(bytes).ok()
}

/// Everything about a result but its bulk.
#[derive(Debug, PartialEq, Archive, Serialize, Deserialize)]
pub(super) struct Header {
    pub summary: Vec<u8>,
    pub warnings: Vec<Diagnostic>,
    pub entries: Vec<EntryInfo>,
    /// The value, then each entry's packed bytes.
    pub parts: Vec<Part>,
}

#[derive(Debug, PartialEq, Archive, Serialize, Deserialize)]
pub(super) struct Part {
    /// What keys know it by.
    pub digest: Digest,
    /// Finds damage ten times as fast as the digest would, which every write of a bundle repays.
    checksum: u64,
    /// Counted from the end of the header.
    pub range: Range<u64>,
}

/// The header's check, then its length.
const PREFIX_BYTES: usize = 32 + 4;

/// The key is checked too, so a record under the wrong name is damage.
fn check(key: Digest, header: &[u8]) -> [u8; 32] {
    Sha256::new().chain_update(key.0).chain_update(header).finalize().into()
}

impl Header {
    /// What a record holds before its parts.
    pub(super) fn framed(&self, key: Digest) -> Vec<u8> {
        let header = encode(self);
        [&check(key, &header)[..], &(header.len() as u32).to_le_bytes(), &header].concat()
    }

    /// Reads a record's header, if it is there and sound.
    pub(super) fn read(path: &Utf8Path, key: Digest) -> Option<Self> {
        let mut file = fs::File::open(path).ok()?;
        let mut start = [0; 2048];
        let length = file.read(&mut start).ok()?;
        let (stated_check, rest) = start[..length].split_first_chunk::<32>()?;
        let (header_length, rest) = rest.split_first_chunk()?;
        let header_length = u32::from_le_bytes(*header_length) as usize;
        let mut header = rest[..header_length.min(rest.len())].to_vec();
        if header.len() < header_length {
            file.take((header_length - header.len()) as u64).read_to_end(&mut header).ok()?;
        }
        (check(key, &header) == *stated_check).then(|| decode(&header))?
    }
}

/// A part's bytes, verified.
pub(super) enum PartBytes {
    Mapped(Mmap, Range<usize>),
    Owned(Arc<Vec<u8>>, Range<usize>),
}

impl Deref for PartBytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match self {
            Self::Mapped(record, range) => &record[range.clone()],
            Self::Owned(record, range) => &record[range.clone()],
        }
    }
}

impl Part {
    /// Below this, mapping a record costs more than copying it.
    const WORTH_MAPPING: u64 = 256 << 10;

    pub(super) fn new(bytes: &[u8], digest: Digest, start: u64) -> Self {
        let range = start..start + bytes.len() as u64;
        Self { digest, checksum: XxHash3_64::oneshot(bytes), range }
    }

    /// Reads this part of a record, if it is there and sound.
    pub(super) fn read(&self, path: &Utf8Path) -> Option<PartBytes> {
        let bytes = if self.range.end < Self::WORTH_MAPPING {
            let record = fs::read(path).ok()?;
            let range = self.locate(&record)?;
            PartBytes::Owned(Arc::new(record), range)
        } else {
            let file = fs::File::open(path).ok()?;
            // SAFETY: a record is replaced by rename and never written in place.
            #[expect(unsafe_code)]
            let record = unsafe { MmapOptions::new().populate().map(&file) }.ok()?;
            let range = self.locate(&record)?;
            PartBytes::Mapped(record, range)
        };
        (XxHash3_64::oneshot(&bytes) == self.checksum).then_some(bytes)
    }

    fn locate(&self, record: &[u8]) -> Option<Range<usize>> {
        let header_length = u32::from_le_bytes(*record.get(32..)?.first_chunk()?);
        let body = PREFIX_BYTES + header_length as usize;
        let range = body + self.range.start as usize..body + self.range.end as usize;
        (range.end <= record.len()).then_some(range)
    }
}
