//! A file that is written under a temporary name, and takes its real one by a single rename.
//!
//! The system knows which of these a living process has, so a killed build's can be deleted at once.

use std::fs::{self, File, Metadata};
use std::hash::{BuildHasher as _, RandomState};
use std::io;
use std::path::{Path, PathBuf};

use camino::{Utf8Path, Utf8PathBuf};
use tempfile::TempPath;

use super::Patience;

const PREFIX: &str = ".src2mcc-partial-";

/// A file that is being written. It is deleted if it is dropped before it has its name.
pub struct Partial {
    file: File,
    path: Utf8PathBuf,
    is_placed: bool,
}

impl Partial {
    /// An empty file in `folder`, which must be on the same disk as the place that it will take.
    pub fn create(folder: &Utf8Path) -> io::Result<Self> {
        loop {
            let path = folder.join(format!("{PREFIX}{:016x}", RandomState::new().hash_one(0)));
            let file = File::create_new(&path)?;
            // A lock on Windows would keep out our own readers, and being open is sign enough there.
            let is_locked = !cfg!(windows) && file.lock().is_ok();
            // Before the lock, another build may have taken the file for abandoned.
            if !is_locked || path.try_exists()? {
                return Ok(Self { file, path, is_placed: false });
            }
        }
    }

    /// The file, open for writing.
    pub fn file(&mut self) -> &mut File {
        &mut self.file
    }

    /// Where it can be read until it has its name.
    pub fn path(&self) -> &Utf8Path {
        &self.path
    }

    /// Takes the place of `target`.
    pub fn replace(&mut self, target: &Utf8Path, patience: Patience) -> io::Result<()> {
        // Unlike `tempfile`'s, this rename copes with paths beyond Windows' 260 characters.
        patience.retry(|| fs::rename(&self.path, target))?;
        self.is_placed = true;
        Ok(())
    }

    /// Takes the name `target`, unless a file has it.
    pub(crate) fn place_if_absent(mut self, target: &Utf8Path) -> io::Result<()> {
        let rename = || {
            let mut from = TempPath::try_from_path(of_any_length(&self.path)?)?;
            from.disable_cleanup(true);
            from.persist_noclobber(of_any_length(target)?).map_err(|refusal| refusal.error)
        };
        let renamed = Patience::Long.retry(rename);
        self.is_placed = renamed.is_ok();
        renamed.or_else(|error| if target.is_file() { Ok(()) } else { Err(error) })
    }
}

impl Drop for Partial {
    fn drop(&mut self) {
        if !self.is_placed {
            // If this fails, the next build deletes it.
            let _ = Patience::Brief.remove(&self.path);
        }
    }
}

/// On Windows, `path` in the verbatim form that has no limit on its length.
fn of_any_length(path: &Utf8Path) -> io::Result<PathBuf> {
    match path.parent().zip(path.file_name()).filter(|_| cfg!(windows)) {
        Some((folder, name)) => Ok(folder.canonicalize()?.join(name)),
        None => Ok(path.into()),
    }
}

pub(crate) fn is_partial_name(name: &str) -> bool {
    name.strip_prefix(PREFIX).is_some_and(|rest| rest.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

/// Deletes the partial files in `folder` that no living process is writing.
pub fn remove_abandoned(folder: &Utf8Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_partial_name)
            && let Some(metadata) = entry.metadata().ok().filter(Metadata::is_file)
        {
            // What cannot be deleted now is tried again by the next build.
            let _ = remove_if_unclaimed(&entry.path(), &metadata);
        }
    }
}

#[cfg(not(windows))]
fn remove_if_unclaimed(path: &Path, metadata: &Metadata) -> io::Result<()> {
    /// Where the file system has no locks, age is the only sign.
    const ABANDONED_AFTER: std::time::Duration = std::time::Duration::from_secs(600);

    let file = File::options().write(true).open(path)?;
    let is_abandoned = match file.try_lock() {
        Ok(()) => true,
        Err(fs::TryLockError::WouldBlock) => false,
        Err(_) => metadata.modified()?.elapsed().is_ok_and(|age| age > ABANDONED_AFTER),
    };
    if is_abandoned { Patience::Brief.remove(path) } else { Ok(()) }
}

#[cfg(windows)]
fn remove_if_unclaimed(path: &Path, _: &Metadata) -> io::Result<()> {
    use std::os::windows::fs::OpenOptionsExt as _;

    // To open a file without sharing it fails while anyone else has it open.
    drop(File::options().read(true).share_mode(0).open(path)?);
    Patience::Brief.remove(path)
}
