//! Content digests, remembered by file stamp so that an unchanged file is not read again.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, Weak};

use formats::Digest;
use rustc_hash::FxHashMap;

use super::Location;
use crate::Fallible;
use crate::db::Db;
use crate::files::{Stamp, Version};
use crate::store::{Input, Key, Store, encode};
use crate::sync::lock;

const TABLE: &str = "fingerprints";
/// Past this many, those that the build did not use are forgotten.
const MOST_FILES: usize = 50_000;
/// Enough for a texture's header, so that choosing its mip reads no file.
const HEAD_BYTES: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
struct Fingerprint {
    digest: Digest,
    head: Vec<u8>,
}

/// The fingerprints of the parts of one version of one file, by [`part_key`].
struct KnownFile {
    version: Version,
    parts: BTreeMap<u128, Fingerprint>,
    used: bool,
}

type Table = Vec<(String, Stamp, Vec<(u128, Fingerprint)>)>;

pub(crate) struct Fingerprints {
    files: Mutex<FxHashMap<String, KnownFile>>,
    unsaved: AtomicBool,
}

impl Fingerprints {
    pub(crate) fn load(store: &Store) -> Self {
        let table: Table = store.read_table(TABLE).unwrap_or_default();
        let files = table.into_iter().map(|(path, stamp, parts)| {
            let version = Version { stamp, doubt: None };
            (path, KnownFile { version, parts: parts.into_iter().collect(), used: false })
        });
        Self { files: Mutex::new(files.collect()), unsaved: AtomicBool::new(false) }
    }

    pub(crate) fn save(&self, store: &Store) {
        if !self.unsaved.swap(false, Ordering::Relaxed) {
            return;
        }
        let files = lock(&self.files);
        let worth_keeping = |file: &KnownFile| {
            file.version.doubt.is_none() && (file.used || files.len() <= MOST_FILES)
        };
        let table = files.iter().filter(|(_, file)| worth_keeping(file)).map(|(path, file)| {
            (path.clone(), file.version.stamp, file.parts.clone().into_iter().collect())
        });
        store.write_table::<Table>(TABLE, &table.collect());
    }

    fn get(&self, location: &Location) -> Option<Fingerprint> {
        let (span, key) = (location.spans.last()?, part_key(location));
        let mut files = lock(&self.files);
        let file = files.get_mut(span.file.as_str()).filter(|file| file.version == span.version)?;
        file.used = true;
        file.parts.get(&key).cloned()
    }

    fn insert(&self, location: &Location, fingerprint: Fingerprint) {
        let Some((span, others)) = location.spans.split_last() else { return };
        if others.iter().any(|other| other.version.doubt.is_some()) {
            return;
        }
        let key = part_key(location);
        let fresh = || KnownFile { version: span.version, parts: BTreeMap::new(), used: true };
        let mut files = lock(&self.files);
        let file = files.entry(span.file.to_string()).or_insert_with(fresh);
        if file.version != span.version {
            *file = fresh();
        }
        file.parts.insert(key, fingerprint);
        self.unsaved.fetch_or(location.is_settled(), Ordering::Relaxed);
    }
}

fn part_key(location: &Location) -> u128 {
    let spans = location.spans.iter().map(|span| (span.range.clone(), span.version.stamp));
    let described = (spans.collect::<Vec<_>>(), location.codec as u8, location.len());
    let digest = Digest::of(&encode(&described)).0;
    u128::from_le_bytes(std::array::from_fn(|index| digest[index]))
}

/// Bytes whose digest is known. They are read only if a stage has to run.
#[derive(Clone, Debug)]
pub(crate) struct Content(Arc<Described>);

#[derive(Debug)]
struct Described {
    fingerprint: Fingerprint,
    location: Location,
    just_hashed: Weak<Vec<u8>>,
}

impl Content {
    pub(crate) fn at(db: &dyn Db, location: Location) -> Fallible<Self> {
        let shared = db.shared();
        let mut just_hashed = Weak::new();
        let fingerprint = match shared.fingerprints.get(&location) {
            Some(known) => known,
            None => {
                db.unwind_if_revision_cancelled();
                let bytes = Arc::new(location.read()?);
                tracing::trace!(?location, "hashed");
                let head = bytes[..bytes.len().min(HEAD_BYTES)].to_vec();
                let fingerprint = Fingerprint { digest: Digest::of(&bytes), head };
                shared.fingerprints.insert(&location, fingerprint.clone());
                just_hashed = Arc::downgrade(&bytes);
                shared.store.recent.hold(bytes.clone(), bytes.len());
                fingerprint
            }
        };
        Ok(Self(Arc::new(Described { fingerprint, location, just_hashed })))
    }

    pub(crate) fn digest(&self) -> Digest {
        self.0.fingerprint.digest
    }

    pub(crate) fn len(&self) -> u64 {
        self.0.location.len()
    }

    /// The first bytes.
    pub(crate) fn head(&self) -> &[u8] {
        &self.0.fingerprint.head
    }

    /// The bytes that the digest is of, or an error if the file no longer holds them.
    pub(crate) fn read(&self) -> Fallible<Arc<Vec<u8>>> {
        let Described { location, just_hashed, .. } = &*self.0;
        if let Some(bytes) = just_hashed.upgrade() {
            return Ok(bytes);
        }
        let bytes = location.read()?;
        if !location.is_settled() && Digest::of(&bytes) != self.digest() {
            return Err(location.changed());
        }
        Ok(Arc::new(bytes))
    }
}

/// The location counts, so that queries always hold one that can still be read.
impl PartialEq for Content {
    fn eq(&self, other: &Self) -> bool {
        self.digest() == other.digest() && self.0.location == other.0.location
    }
}

impl Input for Content {
    fn add_to(&self, key: &mut Key, name: &'static str) {
        key.add(name, self.digest());
    }
}
