//! A file that takes its place by one rename, or not at all.

use std::fs::{self, File};
use std::io::{self, BufRead as _, BufReader, Read as _, Write};
use std::thread;
use std::time::Duration;

use camino::{Utf8Path, Utf8PathBuf};
use queries::{Code, Diagnostic, Fallible};
use tempfile::NamedTempFile;

const PARTIAL_PREFIX: &str = ".src2mcc-partial-";
/// A partial file this old was left by a build that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);

pub(crate) struct Staged {
    partial: NamedTempFile,
    target: Utf8PathBuf,
}

pub(crate) fn unwritable(path: &Utf8Path, cause: &io::Error) -> Box<Diagnostic> {
    Diagnostic::error(Code::WriteFailed, format!("cannot write it: {cause}")).in_file(path)
}

/// Replaces `path` with `bytes`, atomically. Returns whether it differed.
pub(crate) fn write_file(path: &Utf8Path, bytes: &[u8]) -> Fallible<bool> {
    let mut staged = Staged::new(path)?;
    staged.put(bytes)?;
    staged.commit()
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
            remove_abandoned(folder);
            // Unlike the default, this gives the permissions of an ordinary file.
            tempfile::Builder::new()
                .prefix(PARTIAL_PREFIX)
                .make_in(folder, |path| File::create_new(path))
        };
        let partial = create().map_err(|cause| unwritable(target, &cause))?;
        Ok(Self { partial, target: target.to_owned() })
    }

    pub(crate) fn target(&self) -> &Utf8Path {
        &self.target
    }

    pub(super) fn file(&mut self) -> &mut File {
        self.partial.as_file_mut()
    }

    pub(super) fn path(&self) -> &Utf8Path {
        Utf8Path::from_path(self.partial.path()).expect("its folder and its name are UTF-8")
    }

    pub(crate) fn put(&mut self, bytes: &[u8]) -> Fallible<()> {
        self.write_all(bytes).map_err(|cause| unwritable(&self.target, &cause))
    }

    /// Moves the file into place, unless the same bytes are there. Returns whether it did.
    pub(crate) fn commit(self) -> Fallible<bool> {
        if same_bytes(self.path(), &self.target).unwrap_or(false) {
            return Ok(false);
        }
        let _replaced = Replaced::hold(&self.target);
        let mut partial = self.partial.into_temp_path();
        // On Windows a reader or a virus scanner can hold the old file for a moment.
        let mut retries = 0..if cfg!(windows) { 20 } else { 0 };
        loop {
            match partial.persist(&self.target) {
                Ok(()) => return Ok(true),
                Err(refusal) if retries.next().is_some() => partial = refusal.path,
                Err(refusal) => return Err(unwritable(&self.target, &refusal.error)),
            }
            thread::sleep(Duration::from_millis(50));
        }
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
        self.partial.as_file_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.partial.as_file_mut().flush()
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

fn remove_abandoned(folder: &Utf8Path) {
    let is_old = |file: &fs::DirEntry| {
        let age =
            file.metadata().and_then(|metadata| metadata.modified()).map(|time| time.elapsed());
        matches!(age, Ok(Ok(age)) if age > ABANDONED_AFTER)
    };
    for file in fs::read_dir(folder).into_iter().flatten().flatten() {
        if file.file_name().to_string_lossy().starts_with(PARTIAL_PREFIX) && is_old(&file) {
            let _ = fs::remove_file(file.path());
        }
    }
}
