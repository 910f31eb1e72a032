//! Where some content's bytes are: ranges of files at known versions, perhaps compressed.

use std::fs;
use std::io::{self, Read as _, Seek as _, SeekFrom};
use std::ops::Range;
use std::sync::Arc;

use camino::Utf8Path;
use formats::Digest;
use formats::compression::{self, Codec};
use formats::stream::Stream;

use crate::db::Db;
use crate::files::{self, Stamp, State, Version};
use crate::store::encode;
use crate::{Code, Diagnostic, Fallible};

/// No single lump or asset is larger.
const MOST_BYTES: u64 = 1 << 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Span {
    pub file: Arc<Utf8Path>,
    pub version: Version,
    pub range: Range<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Location {
    /// Usually one. A VPK keeps the start of a file apart from the rest.
    pub(super) spans: Vec<Span>,
    pub(super) codec: Codec,
    /// The length after decompression.
    size: u64,
    pub(super) crc32: Option<u32>,
}

impl Location {
    /// The whole of a file on disk, if there is one at `path`.
    pub(crate) fn of_file(db: &dyn Db, path: &Utf8Path) -> Fallible<Option<Self>> {
        let input = files::file(db, path);
        match input.state(db) {
            State::Absent | State::Directory(_) => Ok(None),
            State::Unreadable(cause) => {
                Err(Diagnostic::error(Code::ReadFailed, format!("cannot read it: {cause}"))
                    .in_file(path))
            }
            &State::File(version) => Ok(Some(Self::whole(input.path(db).clone(), version))),
        }
    }

    /// The whole of a file in the cache as it is now. It is no input, so it is never watched.
    pub(super) fn of_cached(path: &Utf8Path) -> Option<Self> {
        let State::File(version) = State::of(path, false) else { return None };
        Some(Self::whole(path.into(), version))
    }

    fn whole(file: Arc<Utf8Path>, version: Version) -> Self {
        Self::stored(vec![Span { file, version, range: 0..version.size() }])
    }

    fn stored(spans: Vec<Span>) -> Self {
        let size = spans.iter().map(|span| span.range.end - span.range.start).sum();
        Self { spans, codec: Codec::Stored, size, crc32: None }
    }

    pub(crate) fn len(&self) -> u64 {
        self.size
    }

    pub(super) fn packed_len(&self) -> u64 {
        self.spans.iter().map(|span| span.range.end - span.range.start).sum()
    }

    /// Equal for the same ranges of the same versions of the same files.
    pub(super) fn identity(&self) -> Digest {
        let describe =
            |span: &Span| (span.file.to_string(), span.version.stamp, span.range.clone());
        Digest::of(&encode(&self.spans.iter().map(describe).collect::<Vec<_>>()))
    }

    /// Part of uncompressed content. It is shorter than `range` if the content ends first.
    pub(crate) fn slice(&self, range: Range<u64>) -> Self {
        debug_assert_eq!(self.codec, Codec::Stored);
        let mut offset = 0;
        let parts = self.spans.iter().filter_map(|span| {
            let (first, length) = (offset, span.range.end - span.range.start);
            offset += length;
            let [start, end] = [range.start, range.end]
                .map(|bound| span.range.start + bound.saturating_sub(first).min(length));
            (start < end).then(|| Span { range: start..end, ..span.clone() })
        });
        Self::stored(parts.collect())
    }

    /// Uncompressed parts, one after another.
    pub(super) fn joined(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::stored(parts.into_iter().flat_map(|part| part.spans).collect())
    }

    /// These bytes, taken as a compressed stream that unpacks to `size`.
    pub(crate) fn unpacking(self, codec: Codec, size: u64) -> Self {
        Self { codec, size, ..self }
    }

    pub(super) fn checked_by(self, crc32: u32) -> Self {
        // Some packers leave the checksum at zero.
        Self { crc32: (crc32 != 0).then_some(crc32), ..self }
    }

    pub(super) fn requiring(self, crc32: u32) -> Self {
        Self { crc32: Some(crc32), ..self }
    }

    /// Whether the stamps alone prove that the bytes have not changed.
    pub(super) fn is_settled(&self) -> bool {
        self.spans.iter().all(|span| span.version.doubt.is_none())
    }

    /// Reads and unpacks the bytes. Damage is a [`Code::BadArchive`] that names no file.
    pub(crate) fn read(&self) -> Fallible<Vec<u8>> {
        let packed = self.packed_len();
        check_size(packed.max(self.size))?;
        let mut bytes = Vec::with_capacity(packed as usize);
        self.spans.iter().try_for_each(|span| span.read_into(&mut bytes))?;
        unpack(bytes, self.codec, self.size, self.crc32)
    }

    /// The bytes as they lie on disk, of any length. Call [`Self::check_unchanged`] after reading.
    pub(super) fn packed_stream(&self) -> Fallible<Stream<'static>> {
        self.spans.iter().try_fold(Box::new(io::empty()) as Stream, |before, span| {
            let part = span.open().map_err(|cause| failure(&span.file, &cause))?;
            Ok(Box::new(before.chain(part)) as Stream)
        })
    }

    pub(super) fn check_unchanged(&self) -> Fallible<()> {
        let is_unchanged = |span: &Span| {
            fs::metadata(&*span.file).is_ok_and(|now| Stamp::of(&now) == span.version.stamp)
        };
        if self.spans.iter().all(is_unchanged) { Ok(()) } else { Err(self.changed()) }
    }

    pub(super) fn changed(&self) -> Box<Diagnostic> {
        changed(self.last_file())
    }

    pub(super) fn unreadable(&self, cause: &io::Error) -> Box<Diagnostic> {
        failure(self.last_file(), cause)
    }

    fn last_file(&self) -> &Utf8Path {
        self.spans.last().map_or("".into(), |span| &span.file)
    }
}

fn check_size(size: u64) -> Fallible<()> {
    if size > MOST_BYTES {
        let message = format!("it takes {size} bytes, and the limit is {MOST_BYTES}");
        return Err(Diagnostic::error(Code::LimitExceeded, message));
    }
    Ok(())
}

/// Unpacks an entry of an archive to `size`, and checks it.
pub(super) fn unpack(
    mut bytes: Vec<u8>,
    codec: Codec,
    size: u64,
    crc32: Option<u32>,
) -> Fallible<Vec<u8>> {
    if codec != Codec::Stored {
        check_size(size)?;
        bytes = compression::unpack(codec, &bytes, size as usize).map_err(|error| {
            match error.kind {
                formats::ErrorKind::TooLarge => Diagnostic::error(Code::LimitExceeded, error),
                _ => Diagnostic::error(Code::BadArchive, error),
            }
        })?;
    }
    if crc32.is_some_and(|stated| stated != crc32fast::hash(&bytes)) {
        let message = "its bytes do not match the archive's checksum";
        return Err(Diagnostic::error(Code::BadArchive, message));
    }
    Ok(bytes)
}

fn changed(file: &Utf8Path) -> Box<Diagnostic> {
    Diagnostic::error(Code::InputChanged, "it changed while it was being read").in_file(file)
}

fn failure(file: &Utf8Path, cause: &io::Error) -> Box<Diagnostic> {
    match cause.kind() {
        io::ErrorKind::NotFound => changed(file),
        _ => Diagnostic::unreadable(file, cause),
    }
}

impl Span {
    fn open(&self) -> io::Result<io::Take<fs::File>> {
        let mut file = fs::File::open(&*self.file)?;
        file.seek(SeekFrom::Start(self.range.start))?;
        Ok(file.take(self.range.end - self.range.start))
    }

    /// The file is closed at once and never mapped, so an editor can always replace it.
    fn read_into(&self, bytes: &mut Vec<u8>) -> Fallible<()> {
        let mut read = || {
            let mut part = self.open()?;
            part.read_to_end(bytes)?;
            Ok(part.limit() == 0 && Stamp::of(&part.get_ref().metadata()?) == self.version.stamp)
        };
        let is_sound = read().map_err(|cause| failure(&self.file, &cause))?;
        if is_sound { Ok(()) } else { Err(changed(&self.file)) }
    }
}
