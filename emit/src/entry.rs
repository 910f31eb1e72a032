//! One file of a bundle, hashed and compressed once so that it can be copied raw ever after.

use std::io::Write;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use formats::Digest;

const LEVEL: Compression = Compression::new(3);

/// All that the ZIP and the manifest say of an entry.
#[derive(Clone, Debug, PartialEq, Eq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct EntryInfo {
    /// Its name in the bundle.
    pub path: String,
    /// Its length before compression.
    pub size: u64,
    /// The digest of its bytes before compression.
    pub sha256: Digest,
    /// The CRC-32 of its bytes before compression.
    pub crc32: u32,
    /// Whether it is deflated rather than stored.
    pub deflated: bool,
    /// Its length in the ZIP.
    pub packed_size: u64,
    /// The digest of its bytes in the ZIP, if it is deflated.
    pub packed_sha256: Option<Digest>,
}

/// An entry with its bytes.
#[derive(Clone, Debug, PartialEq, Eq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Entry {
    /// Its name, sizes and hashes.
    pub info: EntryInfo,
    /// Its bytes as they lie in the ZIP.
    pub packed: Vec<u8>,
}

impl Entry {
    /// An entry for bytes that are compressed already.
    pub fn stored(path: impl Into<String>, bytes: Vec<u8>) -> Self {
        Self { info: describe(path.into(), &bytes), packed: bytes }
    }

    /// An entry for bytes that are worth compressing.
    pub fn deflated(path: impl Into<String>, bytes: &[u8]) -> Self {
        let mut encoder = DeflateEncoder::new(Vec::new(), LEVEL);
        let packed = encoder.write_all(bytes).and_then(|()| encoder.finish());
        let packed = packed.expect("writing to memory cannot fail");
        let (packed_size, packed_sha256) = (packed.len() as u64, Some(Digest::of(&packed)));
        let info = EntryInfo {
            deflated: true,
            packed_size,
            packed_sha256,
            ..describe(path.into(), bytes)
        };
        Self { info, packed }
    }
}

fn describe(path: String, bytes: &[u8]) -> EntryInfo {
    let (size, sha256, crc32) = (bytes.len() as u64, Digest::of(bytes), crc32fast::hash(bytes));
    EntryInfo { path, size, sha256, crc32, deflated: false, packed_size: size, packed_sha256: None }
}
