//! The content-addressed store, which carries results from one process to the next.
//!
//! It is disposable and never trusted: whatever is absent or damaged is computed again.

mod eviction;
mod history;
mod key;
mod layout;
mod memo;
mod recent;
mod record;

use std::io::{self, Write as _};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, OnceLock, Weak};
use std::{fmt, fs};

use camino::{Utf8Path, Utf8PathBuf};
use crossbeam_channel::Sender;
use formats::Digest;
use rustc_hash::FxHashMap;

use self::history::History;
pub(crate) use self::history::{JobId, job_id};
pub use self::key::compiler_identity;
pub(crate) use self::key::{Input, Joined, Key, Named, inputs, inputs_by_archive, inputs_by_json};
pub use self::layout::{cache_folder, clear_cache};
pub use self::memo::StoredEntry;
pub(crate) use self::memo::{Memo, Product, Stored, memoize};
use self::recent::Recent;
use self::record::Header;
pub(crate) use self::record::{Storable, decode, encode};
use crate::disk::{Partial, Patience, is_held, remove_abandoned};
use crate::sync::lock;
use crate::{Code, Diagnostic, Event, SessionOptions};

/// Held by every handle to a record. It keeps two threads from computing the same result.
type Lease = Mutex<Option<Arc<Header>>>;

pub(crate) struct Store {
    root: Utf8PathBuf,
    limit: u64,
    read_only: bool,
    added_bytes: AtomicU64,
    has_evicted: AtomicBool,
    history: OnceLock<Mutex<History>>,
    events: Sender<Event>,
    leases: Mutex<FxHashMap<Digest, Weak<Lease>>>,
    write_failure: Mutex<Option<String>>,
    /// Locked while a round reads unpacked or downloaded files.
    large_files_pin: Mutex<Option<fs::File>>,
    pub recent: Recent,
}

impl fmt::Debug for Store {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Store({})", self.root)
    }
}

impl Store {
    pub(crate) fn new(options: &SessionOptions, events: Sender<Event>) -> Self {
        let root = cache_folder(&options.cache);
        if !options.read_only {
            remove_abandoned(&root.join("partial"));
        }
        Self {
            root,
            limit: options.cache_limit,
            read_only: options.read_only,
            added_bytes: AtomicU64::new(0),
            has_evicted: AtomicBool::new(false),
            history: OnceLock::new(),
            events,
            leases: Mutex::default(),
            write_failure: Mutex::default(),
            large_files_pin: Mutex::default(),
            recent: Recent::default(),
        }
    }

    pub(crate) fn root(&self) -> &Utf8Path {
        &self.root
    }

    pub(crate) fn is_read_only(&self) -> bool {
        self.read_only
    }

    fn history(&self) -> &Mutex<History> {
        self.history.get_or_init(|| Mutex::new(History::load(self)))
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

    fn write_record(&self, key: Digest, pieces: &[&[u8]]) {
        let bytes = pieces.iter().map(|piece| piece.len() as u64).sum();
        self.added_bytes.fetch_add(bytes, Ordering::Relaxed);
        self.write(&self.record_path(key), pieces);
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

    pub(crate) fn remove_table(&self, name: &str) {
        if !self.read_only {
            // It is mostly absent.
            let _ = Patience::Brief.remove(self.root.join("tables").join(name));
        }
    }

    /// Writes a file whole or not at all. A failure only costs time, so it is kept for a warning.
    fn write(&self, path: &Utf8Path, pieces: &[&[u8]]) {
        if self.read_only {
            return;
        }
        // The folders are absent at first, and after a `clean`.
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
        let mut partial = Partial::create(&self.root.join("partial"))?;
        pieces.iter().try_for_each(|piece| partial.file().write_all(piece))?;
        match partial.replace(path, Patience::Brief) {
            // Windows refuses to replace a file that a build has mapped. The old one may stay:
            // it is checked at every read, and replaced by a later build if it is damaged.
            Err(refusal) if !(is_held(&refusal) && path.is_file()) => Err(refusal),
            _ => Ok(()),
        }
    }

    /// Lets go of what only one round needs. Returns a warning if results could not be kept.
    pub(crate) fn end_round(&self) -> Option<Box<Diagnostic>> {
        self.recent.clear();
        lock(&self.large_files_pin).take();
        let live: Vec<Digest> = {
            let mut leases = lock(&self.leases);
            let used = leases.keys().copied().collect();
            leases.retain(|_, lease| lease.strong_count() > 0);
            used
        };
        if !self.read_only {
            lock(self.history()).save(self);
            self.keep_within_limit(&live, self.added_bytes.swap(0, Ordering::Relaxed));
        }
        let cause = lock(&self.write_failure).take()?;
        let message = format!("cannot write the cache, so the next build will be slow: {cause}");
        Some(Diagnostic::warning(Code::CacheUnwritable, message).in_file(&self.root))
    }
}
