//! The cache's large files: what was unpacked and what was downloaded.
//!
//! Any of them may be damaged or evicted at any time, so whoever asks for one verifies it, and
//! asks again in every revision.

use std::collections::BTreeMap;
use std::io::{self, Read, Write as _};
use std::sync::{Mutex, OnceLock};
use std::{fmt, fs};

use camino::Utf8Path;
use formats::Digest;
use sha2::{Digest as _, Sha256};
use tempfile::TempDir;

use super::Location;
use crate::db::Db;
use crate::disk::{Partial, Patience};
use crate::sync::lock;
use crate::{Code, Diagnostic, Fallible};

const TABLE: &str = "streams";
/// Past this many, the digests are forgotten and learned afresh.
const MOST_DIGESTS: usize = 4096;
const CHUNK_BYTES: usize = 256 << 10;

#[derive(Default)]
pub(crate) struct FileCache {
    /// The digests of large files, by [`Location::identity`].
    digests: Mutex<Option<BTreeMap<[u8; 32], Digest>>>,
    /// Stands in for the cache in a session that must not add to it.
    temporary: OnceLock<io::Result<TempDir>>,
}

/// A name in the cache, which may or may not hold a file.
pub(super) struct Slot<'db> {
    db: &'db dyn Db,
    name: String,
}

impl<'db> Slot<'db> {
    pub(super) fn new(db: &'db dyn Db, folder: &str, name: impl fmt::Display) -> Self {
        db.report_untracked_read();
        db.shared().store.pin_large_files();
        Self { db, name: format!("{folder}/{name}") }
    }

    /// What `verify` makes of the file. One that it refuses is deleted.
    pub(super) fn get<T>(&self, verify: impl Fn(Location) -> Option<T>) -> Option<T> {
        let shared = self.db.shared();
        let kept = shared.store.root().join(&self.name);
        if shared.store.is_read_only() {
            if let Some(sound) = Location::of_cached(&kept).and_then(&verify) {
                return Some(sound);
            }
            shared.file_cache.temporary.get()?;
        }
        let path = self.root().ok()?.join(&self.name);
        let found = Location::of_cached(&path)?;
        let sound = verify(found.clone());
        // Another build may have put a sound file there meanwhile.
        if sound.is_none() && found.check_unchanged().is_ok() {
            let _ = Patience::Long.remove(path);
        }
        sound
    }

    /// An empty file, to be filled and given to [`Self::keep`].
    pub(super) fn draft(&self) -> Fallible<Draft<'db>> {
        let create = || {
            let folder = self.root()?.join("partial");
            fs::create_dir_all(&folder)?;
            Partial::create(&folder)
        };
        Ok(Draft { db: self.db, file: create().map_err(|cause| unwritable(self.db, &cause))? })
    }

    /// Gives `draft` this name, unless another build was first: that one may be reading its file.
    pub(super) fn keep(&self, draft: Draft<'_>) -> Fallible<()> {
        let rename = || {
            let path = self.root()?.join(&self.name);
            fs::create_dir_all(path.parent().unwrap_or(&path))?;
            draft.file.place_if_absent(&path)
        };
        rename().map_err(|cause| unwritable(self.db, &cause))
    }

    /// The error for a file that is gone as soon as it is kept.
    pub(super) fn lost(&self) -> Box<Diagnostic> {
        unwritable(self.db, &io::Error::other(format!("{} does not stay as written", self.name)))
    }

    fn root(&self) -> io::Result<&'db Utf8Path> {
        let shared = self.db.shared();
        if !shared.store.is_read_only() {
            return Ok(shared.store.root());
        }
        let made = shared.file_cache.temporary.get_or_init(TempDir::new).as_ref();
        let folder = made.map_err(|cause| io::Error::other(cause.to_string()))?;
        folder.path().try_into().map_err(camino::FromPathError::into_io_error)
    }
}

fn unwritable(db: &dyn Db, cause: &io::Error) -> Box<Diagnostic> {
    let message = format!("cannot write the cache, which must hold a file of the build: {cause}");
    Diagnostic::error(Code::CacheUnwritable, message).in_file(db.shared().store.root())
}

/// A file that is being written. It is deleted if it is dropped.
pub(super) struct Draft<'db> {
    db: &'db dyn Db,
    file: Partial,
}

/// What went through a stream.
pub(super) struct Copied {
    pub length: u64,
    pub digest: Digest,
}

impl Draft<'_> {
    /// Appends all of `source`. The inner error is the source's, and the outer the cache's.
    pub(super) fn append(&mut self, source: impl Read) -> Fallible<io::Result<Copied>> {
        let db = self.db;
        pump(db, source, |chunk| {
            self.file.file().write_all(chunk).map_err(|cause| unwritable(db, &cause))
        })
    }
}

fn pump(
    db: &dyn Db,
    mut source: impl Read,
    mut sink: impl FnMut(&[u8]) -> Fallible<()>,
) -> Fallible<io::Result<Copied>> {
    let (mut hasher, mut length, mut buffer) = (Sha256::new(), 0, vec![0; CHUNK_BYTES]);
    loop {
        db.unwind_if_revision_cancelled();
        let chunk = match source.read(&mut buffer) {
            Ok(0) => return Ok(Ok(Copied { length, digest: Digest(hasher.finalize().into()) })),
            Ok(count) => &buffer[..count],
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Err(error) => return Ok(Err(error)),
        };
        hasher.update(chunk);
        length += chunk.len() as u64;
        sink(chunk)?;
    }
}

/// The digest of the bytes as they lie on disk, of any length. It is remembered by their stamps.
pub(super) fn digest(db: &dyn Db, location: &Location) -> Fallible<Digest> {
    let (shared, identity) = (db.shared(), location.identity().0);
    let load = || shared.store.read_table(TABLE).unwrap_or_default();
    let known = lock(&shared.file_cache.digests).get_or_insert_with(load).get(&identity).copied();
    if let Some(digest) = known.filter(|_| location.is_settled()) {
        return Ok(digest);
    }
    let hashed = pump(db, location.packed_stream()?, |_| Ok(()))?;
    location.check_unchanged()?;
    let digest = hashed.map_err(|cause| location.unreadable(&cause))?.digest;
    if location.is_settled()
        && let Some(table) = &mut *lock(&shared.file_cache.digests)
    {
        if table.len() >= MOST_DIGESTS {
            table.clear();
        }
        table.insert(identity, digest);
        shared.store.write_table(TABLE, table);
    }
    Ok(digest)
}
