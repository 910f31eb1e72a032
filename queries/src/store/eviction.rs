//! Keeping the store under its size limit, by deleting what was used longest ago.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use formats::Digest;

use super::Store;
use crate::files::nanoseconds;

const TABLE: &str = "usage";
/// Builds that are killed, or that run at once, leave the estimate short until the next count.
const RECOUNT_AFTER: Duration = Duration::from_secs(3600);
/// A partial file this old was left by a build that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);

/// Kept in one table, because touching or measuring every record would slow every build.
#[derive(Default, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
struct Usage {
    estimated_bytes: u64,
    counted_at: u64,
    /// When each record was last needed, by the start of its key.
    last_used: BTreeMap<u64, u64>,
}

struct Held {
    path: PathBuf,
    record: Option<u64>,
    bytes: u64,
    modified: u64,
}

fn short(key: Digest) -> u64 {
    u64::from_le_bytes(std::array::from_fn(|index| key.0[index]))
}

impl Store {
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
        self.remove_abandoned(now);
        self.write_table(TABLE, &usage);
    }

    fn evict(&self, usage: &mut Usage) {
        let mut held = self.files_in("records");
        held.extend(self.files_in("unpacked"));
        let last_used = |file: &Held| file.record.and_then(|key| usage.last_used.get(&key));
        held.sort_by_key(|file| {
            last_used(file).map_or(file.modified, |&used| used.max(file.modified))
        });
        // A download goes last: it may be all that lets a project build offline.
        let mut downloads = self.files_in("downloads");
        downloads.sort_by_key(|file| file.modified);
        held.extend(downloads);

        let mut bytes: u64 = held.iter().map(|file| file.bytes).sum();
        held.retain(|file| {
            let is_evicted = bytes > self.limit && fs::remove_file(&file.path).is_ok();
            bytes -= if is_evicted { file.bytes } else { 0 };
            !is_evicted
        });
        let kept = held.iter().filter_map(|file| Some((file.record?, *last_used(file)?)));
        usage.last_used = kept.collect();
        usage.estimated_bytes = bytes;
    }

    fn remove_abandoned(&self, now: u64) {
        for file in self.files_in("partial") {
            if Duration::from_nanos(now.saturating_sub(file.modified)) > ABANDONED_AFTER {
                let _ = fs::remove_file(file.path);
            }
        }
    }

    fn files_in(&self, folder: &str) -> Vec<Held> {
        let mut files = Vec::new();
        list(self.root.join(folder).as_std_path(), &mut files);
        files
    }
}

/// The bytes of all the files below `folder`.
pub(crate) fn bytes_below(folder: &Path) -> u64 {
    let mut files = Vec::new();
    list(folder, &mut files);
    files.iter().map(|file| file.bytes).sum()
}

/// Links are not followed, so nothing outside the store is ever listed.
fn list(folder: &Path, files: &mut Vec<Held>) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        match entry.metadata() {
            Ok(metadata) if metadata.is_dir() => list(&entry.path(), files),
            Ok(metadata) => files.push(Held {
                path: entry.path(),
                record: entry.file_name().to_str().and_then(|name| name.parse().ok()).map(short),
                bytes: metadata.len(),
                modified: metadata.modified().map_or(0, nanoseconds),
            }),
            Err(_) => {}
        }
    }
}
