//! Unpacking, once and into the cache, the streams that cannot be read by ranges.

use std::io::{self, BufReader, Read};

use formats::Digest;
use formats::compression::Codec;
use formats::stream::{self, Stream};

use super::Location;
use super::cache::{self, Slot};
use crate::db::Db;
use crate::{Code, Diagnostic, Fallible};

/// Real maps and addons shrink to no less than about a twentieth.
const MOST_EXPANSION: u64 = 200;
/// Any stream may grow to this, however small it is.
const FREE_BYTES: u64 = 64 << 20;
const MOST_BYTES: u64 = 8 << 30;
/// An unpacked file ends with the digest of its name and its bytes.
const SEAL_BYTES: u64 = 32;

/// Compression around a whole file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wrapper {
    Bzip2,
    Lzma,
}

/// The bytes of `source`, without `wrapper`, in a place where any range of them can be read.
pub(crate) fn seekable(
    db: &dyn Db,
    source: Location,
    wrapper: Option<Wrapper>,
) -> Fallible<Location> {
    if source.codec == Codec::Stored && wrapper.is_none() {
        return Ok(source);
    }
    let packed = cache::digest(db, &source)?;
    let recipe =
        format!("{packed} {:?} {} {:?} {wrapper:?}", source.codec, source.len(), source.crc32);
    let name = Digest::of(recipe.as_bytes());
    let slot = Slot::new(db, "unpacked", name);
    let verify = |file: Location| {
        let end = file.len().checked_sub(SEAL_BYTES)?;
        let (bytes, stated) = (file.slice(0..end), file.slice(end..file.len()).read().ok()?);
        (stated == seal(name, cache::digest(db, &bytes).ok()?).0).then_some(bytes)
    };
    if let Some(unpacked) = slot.get(verify) {
        return Ok(unpacked);
    }
    tracing::debug!(?source, "unpacking");
    unpack(&slot, name, &source, wrapper)?;
    slot.get(verify).ok_or_else(|| slot.lost())
}

fn seal(name: Digest, content: Digest) -> Digest {
    Digest::of(&[name.0, content.0].concat())
}

fn unpack(slot: &Slot, name: Digest, source: &Location, wrapper: Option<Wrapper>) -> Fallible<()> {
    let limit = source.packed_len().saturating_mul(MOST_EXPANSION).clamp(FREE_BYTES, MOST_BYTES);
    let mut draft = slot.draft()?;
    let copied = match decoder(source.packed_stream()?, source, wrapper) {
        Ok(decoder) => draft.append(decoder.take(limit + 1))?,
        Err(error) => Err(error),
    };
    source.check_unchanged()?;
    let copied = copied.map_err(damaged)?;
    if copied.length > limit {
        let message = format!("it unpacks to more than {limit} bytes, the limit for its size");
        return Err(Diagnostic::error(Code::LimitExceeded, message));
    }
    draft.append(&seal(name, copied.digest).0[..])?.map_err(damaged)?;
    slot.keep(draft)
}

fn damaged(error: io::Error) -> Box<Diagnostic> {
    let message = match error.kind() {
        io::ErrorKind::UnexpectedEof => "its compressed bytes are cut short".to_owned(),
        _ => format!("its compressed bytes are damaged: {error}"),
    };
    Diagnostic::error(Code::BadArchive, message)
}

fn decoder(
    packed: Stream<'static>,
    source: &Location,
    wrapper: Option<Wrapper>,
) -> io::Result<Stream<'static>> {
    let entry = stream::unpack(source.codec, BufReader::new(packed), source.len())?;
    let entry = Checked { entry, stated: source.crc32, so_far: crc32fast::Hasher::new() };
    match wrapper {
        None => Ok(Box::new(entry)),
        // Parallel compressors write several streams, one after another.
        Some(Wrapper::Bzip2) => Ok(Box::new(bzip2::read::MultiBzDecoder::new(entry))),
        Some(Wrapper::Lzma) => stream::lzma_file(BufReader::new(entry)),
    }
}

/// An archive's entry, which fails at its end unless it has the checksum that the archive states.
struct Checked {
    entry: Stream<'static>,
    stated: Option<u32>,
    so_far: crc32fast::Hasher,
}

impl Read for Checked {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.entry.read(buffer)?;
        self.so_far.update(&buffer[..count]);
        let has_ended = count == 0 && !buffer.is_empty();
        if has_ended && self.stated.is_some_and(|stated| stated != self.so_far.clone().finalize()) {
            return Err(io::Error::other("they do not match the archive's checksum"));
        }
        Ok(count)
    }
}
