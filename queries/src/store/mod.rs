//! The content-addressed store, which carries results from one process to the next.
//!
//! It is disposable and never trusted: whatever is absent or damaged is computed again.

mod key;
mod memo;
mod recent;
mod record;

use std::io::{self, Write as _};
use std::sync::{Arc, Mutex, OnceLock, Weak};
use std::{fmt, fs};

use camino::{Utf8Path, Utf8PathBuf};
use crossbeam_channel::Sender;
use formats::Digest;
use rustc_hash::FxHashMap;

pub use self::key::compiler_identity;
pub(crate) use self::key::{Input, Key, inputs, inputs_by_archive, inputs_by_json};
pub use self::memo::StoredEntry;
pub(crate) use self::memo::{Memo, Product, Stored, memoize};
use self::recent::Recent;
use self::record::Header;
pub(crate) use self::record::{Storable, decode, encode};
use crate::sync::lock;
use crate::{Code, Diagnostic, Event};

/// Held by every handle to a record. It keeps two threads from computing the same result.
type Lease = Mutex<Option<Arc<Header>>>;

pub(crate) struct Store {
    root: Utf8PathBuf,
    events: Sender<Event>,
    leases: Mutex<FxHashMap<Digest, Weak<Lease>>>,
    write_failure: Mutex<Option<String>>,
    prepared: OnceLock<()>,
    pub recent: Recent,
}

impl fmt::Debug for Store {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Store({})", self.root)
    }
}

impl Store {
    pub(crate) fn new(root: Utf8PathBuf, events: Sender<Event>) -> Self {
        Self {
            root,
            events,
            leases: Mutex::default(),
            write_failure: Mutex::default(),
            prepared: OnceLock::new(),
            recent: Recent::default(),
        }
    }

    pub(crate) fn report(&self, event: Event) {
        // Nobody has to listen.
        let _ = self.events.send(event);
    }

    fn lease(&self, key: Digest) -> Arc<Lease> {
        let mut leases = lock(&self.leases);
        let slot = leases.entry(key).or_default();
        slot.upgrade().unwrap_or_else(|| {
            let lease = Arc::default();
            *slot = Arc::downgrade(&lease);
            lease
        })
    }

    fn record_path(&self, key: Digest) -> Utf8PathBuf {
        self.root.join("records").join(key.to_string())
    }

    /// Reads a small named table that is kept beside the records.
    pub(crate) fn read_table<T: Storable>(&self, name: &str) -> Option<T> {
        let bytes = fs::read(self.root.join("tables").join(name)).ok()?;
        let (check, payload) = bytes.split_first_chunk()?;
        (Key::table_check(payload) == Digest(*check)).then(|| decode(payload))?
    }

    pub(crate) fn write_table<T: Storable>(&self, name: &str, table: &T) {
        let payload = encode(table);
        self.write(
            &self.root.join("tables").join(name),
            &[&Key::table_check(&payload).0, &payload],
        );
    }

    /// Writes a file whole or not at all. A failure only costs time, so it is kept for a warning.
    fn write(&self, path: &Utf8Path, pieces: &[&[u8]]) {
        self.prepared.get_or_init(|| drop(self.prepare()));
        let retry = |_| self.prepare().and_then(|()| self.try_write(path, pieces));
        if let Err(error) = self.try_write(path, pieces).or_else(retry) {
            lock(&self.write_failure).get_or_insert(error.to_string());
        }
    }

    fn prepare(&self) -> io::Result<()> {
        ["records", "tables", "partial"]
            .iter()
            .try_for_each(|folder| fs::create_dir_all(self.root.join(folder)))
    }

    fn try_write(&self, path: &Utf8Path, pieces: &[&[u8]]) -> io::Result<()> {
        let mut partial = tempfile::NamedTempFile::new_in(self.root.join("partial"))?;
        pieces.iter().try_for_each(|piece| partial.as_file_mut().write_all(piece))?;
        match partial.persist(path) {
            // Windows refuses to replace a record that another build has open.
            Err(refusal) if !(cfg!(windows) && path.is_file()) => Err(refusal.error),
            _ => Ok(()),
        }
    }

    /// Lets go of what only one round needs. Returns a warning if results could not be kept.
    pub(crate) fn end_round(&self) -> Option<Box<Diagnostic>> {
        self.recent.clear();
        lock(&self.leases).retain(|_, lease| lease.strong_count() > 0);
        let cause = lock(&self.write_failure).take()?;
        let message = format!("cannot write the cache, so the next build will be slow: {cause}");
        Some(Diagnostic::warning(Code::CacheUnwritable, message).in_file(&self.root))
    }
}
