//! Copying a bundle's entries from the store into its ZIP.

use std::io::{BufWriter, Write as _};
use std::thread;

use emit::BundleWriter;
use queries::{Code, Diagnostic, Fallible, Round, StoredEntry};

use super::{Staged, unwritable};

/// Verifying an entry takes about twice as long as writing it, so more readers would only wait.
const MOST_READERS: usize = 3;
const ENTRIES_AHEAD: usize = 8;

pub(super) fn write(round: &Round, entries: &[StoredEntry], file: &mut Staged) -> Fallible<()> {
    let target = file.target().to_owned();
    let failed = |cause| unwritable(&target, &cause);
    let mut zip = BundleWriter::new(BufWriter::with_capacity(256 << 10, file));
    let readers = rayon::current_num_threads().min(MOST_READERS);
    thread::scope(|scope| {
        let start_reader = |first| {
            let (sender, verified) = crossbeam_channel::bounded(ENTRIES_AHEAD);
            let mut share = entries.iter().skip(first).step_by(readers);
            scope.spawn(move || share.all(|entry| sender.send(entry.packed()).is_ok()));
            verified
        };
        let queues: Vec<_> = (0..readers).map(start_reader).collect();
        entries.iter().zip(queues.iter().cycle()).try_for_each(|(entry, verified)| {
            round.stop_if_cancelled();
            let stopped = |_| Diagnostic::error(Code::Internal, "a reader of the store stopped");
            zip.add(entry.info(), &verified.recv().map_err(stopped)??).map_err(failed)
        })
    })?;
    zip.finish().and_then(|mut buffer| buffer.flush()).map_err(failed)
}
