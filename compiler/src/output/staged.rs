//! A file that takes its place by one rename, or not at all.

use std::fs::{self, File};
use std::io::{self, BufRead as _, BufReader, Read as _, Write};
use std::thread;

use camino::{Utf8Path, Utf8PathBuf};
use queries::disk::{Partial, Patience, remove_abandoned};
use queries::{Fallible, Stamp};

use super::unwritable;

pub(crate) struct Staged {
    partial: Partial,
    target: Utf8PathBuf,
}

/// A file in its place.
pub(super) struct Placed {
    /// False when the same bytes were there.
    pub written: bool,
    /// The stamp of the file that has our bytes, even if another build has replaced it since.
    pub stamp: Option<Stamp>,
}

/// Replaces `path` with `bytes`, atomically. Returns whether it differed.
pub(crate) fn write_file(path: &Utf8Path, bytes: &[u8]) -> Fallible<bool> {
    remove_abandoned(path.parent().unwrap_or(path));
    let mut staged = Staged::new(path)?;
    staged.put(bytes)?;
    Ok(staged.commit()?.written)
}

impl Staged {
    pub(crate) fn new(target: &Utf8Path) -> Fallible<Self> {
        let folder = target.parent().unwrap_or(target);
        let create = || {
            // Found now, this cannot stop a commit half-way.
            if target.is_dir() {
                return Err(io::ErrorKind::IsADirectory.into());
            }
            fs::create_dir_all(folder)?;
            Partial::create(folder)
        };
        let partial = create().map_err(|cause| unwritable(target, &cause))?;
        Ok(Self { partial, target: target.to_owned() })
    }

    pub(crate) fn target(&self) -> &Utf8Path {
        &self.target
    }

    pub(super) fn file(&mut self) -> &mut File {
        self.partial.file()
    }

    pub(super) fn path(&self) -> &Utf8Path {
        self.partial.path()
    }

    pub(crate) fn put(&mut self, bytes: &[u8]) -> Fallible<()> {
        self.write_all(bytes).map_err(|cause| unwritable(&self.target, &cause))
    }

    /// Moves the file into place, unless the same bytes are there.
    pub(super) fn commit(mut self) -> Fallible<Placed> {
        let old = self.target.metadata().ok();
        if same_bytes(self.path(), &self.target).unwrap_or(false) {
            return Ok(Placed { written: false, stamp: old.as_ref().map(Stamp::of) });
        }
        let _replaced = Replaced::hold(&self.target);
        let renamed = self.partial.replace(&self.target, Patience::Long);
        renamed.map_err(|cause| unwritable(&self.target, &cause))?;
        Ok(Placed { written: true, stamp: self.file().metadata().ok().as_ref().map(Stamp::of) })
    }
}

/// Freeing a large file's space takes tens of milliseconds, and falls to whoever lets go of it last.
/// Holding the old file across the rename moves that to a thread that nobody waits for.
struct Replaced(Option<File>);

impl Replaced {
    const WORTH_A_THREAD: u64 = 8 << 20;

    fn hold(path: &Utf8Path) -> Self {
        let is_large = path.metadata().is_ok_and(|old| old.len() > Self::WORTH_A_THREAD);
        // Windows may refuse to replace a file that is open.
        Self((cfg!(unix) && is_large).then(|| File::open(path).ok()).flatten())
    }
}

impl Drop for Replaced {
    fn drop(&mut self) {
        if let Some(file) = self.0.take() {
            thread::spawn(move || drop(file));
        }
    }
}

impl Write for Staged {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file().flush()
    }
}

fn same_bytes(new: &Utf8Path, old: &Utf8Path) -> io::Result<bool> {
    if new.metadata()?.len() != old.metadata()?.len() {
        return Ok(false);
    }
    let (mut new, mut old) =
        (BufReader::with_capacity(256 << 10, File::open(new)?), File::open(old)?);
    let mut expected = Vec::new();
    loop {
        let chunk = new.fill_buf()?;
        expected.resize(chunk.len(), 0);
        old.read_exact(&mut expected)?;
        if chunk.is_empty() || chunk != expected {
            return Ok(chunk.is_empty());
        }
        new.consume(expected.len());
    }
}
