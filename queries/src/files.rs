//! The disk as salsa inputs. Every path that is looked at is one, present or not.

use std::collections::BTreeMap;
use std::fs::{self, Metadata};
use std::io;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use camino::{Utf8Path, Utf8PathBuf};
use rustc_hash::FxHashMap;

use crate::db::Db;
use crate::sync::lock;

/// The coarsest clock that a file system keeps, FAT's.
const CLOCK_TICK: Duration = Duration::from_secs(2);

/// What the file system says about a file's version, without reading it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Stamp {
    size: u64,
    modified: u64,
    changed: u64,
    inode: u64,
}

impl Stamp {
    /// The stamp of a file with this metadata.
    pub fn of(metadata: &Metadata) -> Self {
        let modified = metadata.modified().map_or(0, nanoseconds);
        #[cfg(unix)]
        let (changed, inode) = {
            use std::os::unix::fs::MetadataExt as _;
            let whole_seconds = (metadata.ctime() as u64).wrapping_mul(1_000_000_000);
            (whole_seconds.wrapping_add(metadata.ctime_nsec() as u64), metadata.ino())
        };
        #[cfg(not(unix))]
        let (changed, inode) = (modified, metadata.created().map_or(0, nanoseconds));
        Self { size: metadata.len(), modified, changed, inode }
    }

    /// The length of the file.
    pub fn size(self) -> u64 {
        self.size
    }

    /// Whether any further edit must change the stamp. One in the same clock tick might not.
    fn is_settled(self) -> bool {
        Duration::from_nanos(nanoseconds(SystemTime::now()).abs_diff(self.changed)) > CLOCK_TICK
    }
}

pub(crate) fn nanoseconds(time: SystemTime) -> u64 {
    time.duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos() as u64
}

/// A version of a file: equal versions have equal bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Version {
    pub stamp: Stamp,
    /// Set while the stamp cannot be trusted, and different at every look.
    pub doubt: Option<u64>,
}

impl Version {
    fn of(metadata: &Metadata, is_suspect: bool) -> Self {
        static LOOKS: AtomicU64 = AtomicU64::new(0);
        let stamp = Stamp::of(metadata);
        let is_doubtful = is_suspect || !stamp.is_settled();
        Self { stamp, doubt: is_doubtful.then(|| LOOKS.fetch_add(1, Ordering::Relaxed)) }
    }

    pub(crate) fn size(self) -> u64 {
        self.stamp.size
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Absent,
    Unreadable(String),
    File(Version),
    Directory(Version),
}

impl State {
    /// Whether the file system gives no sign of a change from one state to the other.
    pub(crate) fn has_stamp_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::File(a), Self::File(b)) | (Self::Directory(a), Self::Directory(b)) => {
                a.stamp == b.stamp
            }
            _ => self == other,
        }
    }

    pub(crate) fn of(path: &Utf8Path, is_suspect: bool) -> Self {
        use io::ErrorKind::{InvalidFilename, InvalidInput, NotADirectory, NotFound};
        match fs::metadata(path) {
            Ok(metadata) if metadata.is_dir() => {
                Self::Directory(Version::of(&metadata, is_suspect))
            }
            Ok(metadata) if metadata.is_file() => Self::File(Version::of(&metadata, is_suspect)),
            // Reading a pipe or a device might never end.
            Ok(_) => Self::Unreadable("it is not a regular file".to_owned()),
            Err(error) => match error.kind() {
                NotFound | NotADirectory | InvalidFilename | InvalidInput => Self::Absent,
                _ => Self::Unreadable(error.to_string()),
            },
        }
    }
}

#[salsa::input(debug)]
pub(crate) struct File {
    pub path: Arc<Utf8Path>,
    pub state: State,
}

/// Every path that has been looked at.
#[derive(Default)]
pub(crate) struct Files(Mutex<FxHashMap<Arc<Utf8Path>, Known>>);

#[derive(Clone)]
pub(crate) struct Known {
    pub input: File,
    /// Whether its names were read, and not only its existence checked.
    pub is_listed: bool,
}

impl Files {
    pub(crate) fn get(&self, path: &Utf8Path) -> Option<File> {
        lock(&self.0).get(path).map(|known| known.input)
    }

    pub(crate) fn all(&self) -> Vec<Known> {
        lock(&self.0).values().cloned().collect()
    }
}

/// The input for `path`, made on first use.
pub(crate) fn file(db: &dyn Db, path: &Utf8Path) -> File {
    let files = &db.shared().files;
    files.get(path).unwrap_or_else(|| {
        let (state, path) = (State::of(path, false), Arc::<Utf8Path>::from(path));
        let new = || Known { input: File::new(db, path.clone(), state), is_listed: false };
        lock(&files.0).entry(path.clone()).or_insert_with(new).input
    })
}

pub(crate) fn is_directory(db: &dyn Db, path: &Utf8Path) -> bool {
    matches!(file(db, path).state(db), State::Directory(_))
}

pub(crate) fn is_file(db: &dyn Db, path: &Utf8Path) -> bool {
    matches!(file(db, path).state(db), State::File(_))
}

/// A directory's names in lower case, each with its real spellings in order.
pub(crate) type Listing = BTreeMap<String, Vec<String>>;

/// The names in `path`. There are none if it is no directory, or cannot be read.
pub(crate) fn listing<'db>(db: &'db dyn Db, path: &Utf8Path) -> &'db Listing {
    list(db, file(db, path))
}

#[salsa::tracked]
fn list(db: &dyn Db, directory: File) -> Listing {
    if let Some(known) = lock(&db.shared().files.0).get_mut(directory.path(db)) {
        known.is_listed = true;
    }
    match directory.state(db) {
        State::Directory(_) => read_listing(directory.path(db)),
        _ => Listing::new(),
    }
}

/// The names in a directory as they are now, which are no input.
pub(crate) fn read_listing(path: &Utf8Path) -> Listing {
    let (mut listing, entries) =
        (Listing::new(), fs::read_dir(path).into_iter().flatten().flatten());
    for name in entries.filter_map(|entry| entry.file_name().into_string().ok()) {
        listing.entry(formats::text::fold(&name)).or_default().push(name);
    }
    listing.values_mut().for_each(|spellings| spellings.sort());
    listing
}

/// The path below `root` that is `relative` but for case. `relative` is a content path.
///
/// Only names that a listing holds are followed, so no name leads outside `root`.
pub(crate) fn find_below(db: &dyn Db, root: &Utf8Path, relative: &str) -> Option<Utf8PathBuf> {
    let (name, rest) = relative.split_once('/').unwrap_or((relative, ""));
    listing(db, root).get(name)?.iter().find_map(|spelling| match rest {
        "" => Some(root.join(spelling)),
        _ => find_below(db, &root.join(spelling), rest),
    })
}

pub(crate) fn exists(db: &dyn Db, path: &Utf8Path) -> bool {
    *file(db, path).state(db) != State::Absent
}
