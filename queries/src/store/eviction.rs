//! Keeping the store under its size limit, by deleting what was used longest ago.

use std::collections::BTreeMap;
use std::fs::{File, TryLockError};
use std::sync::atomic::Ordering;
use std::time::{Duration, SystemTime};

use camino::Utf8PathBuf;
use formats::Digest;

use super::Store;
use super::layout::{Kept, files_in};
use crate::disk::Patience;
use crate::files::nanoseconds;
use crate::sync::lock;

const TABLE: &str = "usage";
/// Builds that are killed, or that run at once, leave the estimate short until the next count.
const RECOUNT_AFTER: Duration = Duration::from_secs(3600);
/// An empty file that builds lock: shared to read large files, and alone to evict them.
const PIN: &str = "tables/pin";

/// Kept in one table, because touching or measuring every record would slow every build.
#[derive(Default, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
struct Usage {
    estimated_bytes: u64,
    counted_at: u64,
    /// When each record was last needed, by the start of its key.
    last_used: BTreeMap<u64, u64>,
}

fn short(key: Digest) -> u64 {
    u64::from_le_bytes(std::array::from_fn(|index| key.0[index]))
}

fn record_of(file: &Kept) -> Option<u64> {
    file.path.file_name()?.parse().ok().map(short)
}

impl Store {
    /// Paths whose stamps change when records come or go, or when others are needed.
    pub(crate) fn witnesses(&self) -> [Utf8PathBuf; 2] {
        [self.root.join("records"), self.root.join("tables").join(TABLE)]
    }

    /// Whether it still has all that this session has needed.
    pub(crate) fn is_whole(&self) -> bool {
        !self.has_evicted.load(Ordering::Relaxed)
    }

    /// Keeps other builds from evicting unpacked and downloaded files until the round ends.
    ///
    /// Unlike a record, such a file cannot be made again in the middle of a round.
    pub(crate) fn pin_large_files(&self) {
        let mut pin = lock(&self.large_files_pin);
        if pin.is_none() {
            *pin = self.open_pin().filter(|file| file.lock_shared().is_ok());
        }
    }

    fn open_pin(&self) -> Option<File> {
        let may_write = !self.read_only && self.prepare().is_ok();
        let mut options = File::options();
        options.read(true).write(may_write).create(may_write).open(self.root.join(PIN)).ok()
    }

    /// Notes that the `live` records were needed and `added` bytes written, and evicts if need be.
    pub(super) fn keep_within_limit(&self, live: &[Digest], added: u64) {
        let mut usage: Usage = self.read_table(TABLE).unwrap_or_default();
        let (now, newest) = (nanoseconds(SystemTime::now()), usage.last_used.values().max());
        let is_newest = |key: &Digest| usage.last_used.get(&short(*key)) == newest;
        if added == 0 && usage.estimated_bytes <= self.limit && live.iter().all(is_newest) {
            return;
        }
        usage.last_used.extend(live.iter().map(|&key| (short(key), now)));
        usage.estimated_bytes += added;
        let is_stale = Duration::from_nanos(now.abs_diff(usage.counted_at)) > RECOUNT_AFTER;
        let is_counted_apart = |folder: &&str| self.root.join(folder).exists();
        let has_other_files = ["unpacked", "downloads"].iter().any(is_counted_apart);
        if usage.estimated_bytes > self.limit || is_stale || has_other_files {
            self.evict(&mut usage);
            usage.counted_at = now;
        }
        self.write_table(TABLE, &usage);
    }

    fn evict(&self, usage: &mut Usage) {
        let pin = self.open_pin();
        let is_pinned =
            pin.as_ref().is_some_and(|pin| matches!(pin.try_lock(), Err(TryLockError::WouldBlock)));
        let [mut kept, unpacked, mut downloads] =
            ["records", "unpacked", "downloads"].map(|folder| files_in(&self.root, folder));
        let mut bytes: u64 =
            kept.iter().chain(&unpacked).chain(&downloads).map(|file| file.bytes).sum();

        let last_used = |file: &Kept| usage.last_used.get(&record_of(file)?).copied();
        kept.extend(unpacked.into_iter().filter(|_| !is_pinned));
        kept.sort_by_cached_key(|file| last_used(file).unwrap_or(0).max(file.modified));
        // A download goes last: it may be all that lets a project build offline.
        downloads.sort_by_key(|file| file.modified);
        kept.extend(downloads.into_iter().filter(|_| !is_pinned));

        self.has_evicted.fetch_or(bytes > self.limit, Ordering::Relaxed);
        // A file that Windows will not delete, since a build has it mapped, is passed over.
        kept.retain(|file| {
            let is_evicted = bytes > self.limit && Patience::Brief.remove(&file.path).is_ok();
            bytes -= if is_evicted { file.bytes } else { 0 };
            !is_evicted
        });
        let still_known = kept.iter().filter_map(|file| Some((record_of(file)?, last_used(file)?)));
        usage.last_used = still_known.collect();
        usage.estimated_bytes = bytes;
    }
}
