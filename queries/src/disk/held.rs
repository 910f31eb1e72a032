//! Waiting for a file that another program holds.
//!
//! Windows refuses to rename or delete a file that a virus scanner, Minecraft or WorldEdit has
//! open, or that anyone has mapped.

use std::path::Path;
use std::time::Duration;
use std::{fs, io, thread};

/// Access denied, sharing violation, lock violation, and "a user-mapped section is open".
const HELD_ON_WINDOWS: [i32; 4] = [5, 32, 33, 1224];

/// Whether `error` may pass once another program lets go of the file.
pub fn is_held(error: &io::Error) -> bool {
    let is_listed = error.raw_os_error().is_some_and(|code| HELD_ON_WINDOWS.contains(&code));
    error.kind() == io::ErrorKind::ResourceBusy || cfg!(windows) && is_listed
}

/// How long to wait for a held file.
#[derive(Clone, Copy, Debug)]
pub enum Patience {
    /// About 30 ms, for a file of the cache, which costs only time if it stays as it is.
    Brief,
    /// About 4 s, for a file that the user asked to have changed.
    Long,
}

impl Patience {
    /// Runs `operation` until it succeeds, fails for another reason, or patience runs out.
    pub fn retry<T>(self, operation: impl FnMut() -> io::Result<T>) -> io::Result<T> {
        self.retry_with(thread::sleep, operation)
    }

    /// Deletes a file. One that is gone already is no error.
    pub fn remove(self, path: impl AsRef<Path>) -> io::Result<()> {
        match self.retry(|| fs::remove_file(&path)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }

    fn retry_with<T>(
        self,
        mut pause: impl FnMut(Duration),
        mut operation: impl FnMut() -> io::Result<T>,
    ) -> io::Result<T> {
        let pauses = match self {
            Self::Brief => 5,
            Self::Long => 12,
        };
        for doublings in 0..pauses {
            match operation() {
                Err(error) if is_held(&error) => pause(Duration::from_millis(1 << doublings)),
                result => return result,
            }
        }
        operation()
    }
}

#[cfg(test)]
mod tests {
    use io::ErrorKind::{ResourceBusy, StorageFull};

    use super::*;

    /// The outcome of an operation that fails so many times, and the milliseconds of pauses.
    fn run(
        patience: Patience,
        kind: io::ErrorKind,
        failures: usize,
    ) -> (Option<io::ErrorKind>, u128) {
        let (mut faults, mut paused) = (std::iter::repeat_n(kind, failures), 0);
        let operation = || faults.next().map_or(Ok(()), |kind| Err(kind.into()));
        let result = patience.retry_with(|pause| paused += pause.as_millis(), operation);
        (result.err().map(|error| error.kind()), paused)
    }

    #[test]
    fn a_held_file_is_tried_until_it_is_free() {
        assert_eq!(run(Patience::Long, ResourceBusy, 0), (None, 0));
        assert_eq!(run(Patience::Long, ResourceBusy, 3), (None, 7));
        assert_eq!(run(Patience::Long, ResourceBusy, 12), (None, 4095));
    }

    #[test]
    fn patience_runs_out_with_the_last_error() {
        assert_eq!(run(Patience::Long, ResourceBusy, 13), (Some(ResourceBusy), 4095));
        assert_eq!(run(Patience::Brief, ResourceBusy, 13), (Some(ResourceBusy), 31));
    }

    #[test]
    fn any_other_failure_is_final() {
        assert_eq!(run(Patience::Long, StorageFull, 1), (Some(StorageFull), 0));
    }

    #[test]
    fn the_codes_of_windows_count_only_there() {
        for code in HELD_ON_WINDOWS {
            assert_eq!(is_held(&io::Error::from_raw_os_error(code)), cfg!(windows), "{code}");
        }
    }
}
