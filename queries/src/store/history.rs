//! Why a job had to run: its inputs now, against its inputs in the last build that needed it.

use std::collections::BTreeSet;
use std::hash::BuildHasher as _;
use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::key::KeyInput;
use super::{Key, Store};
use crate::{Cause, Job};

const TABLE: &str = "history";
/// Past this many, the jobs that the build did not need are forgotten.
const MOST_JOBS: usize = 200_000;

/// Stands for a [`Job`] in the table.
pub(crate) type JobId = u64;

pub(crate) fn job_id(job: &Job) -> JobId {
    FxBuildHasher.hash_one(job)
}

/// A short hash of each input's name and of its digest, sorted. A clash can only spoil a message.
type Seen = Vec<(u32, u32)>;

/// One job can have several sets of inputs in a build: maps may ask for two mips of a texture.
type Table = Vec<(JobId, Vec<Seen>)>;

pub(super) struct History {
    before: FxHashMap<JobId, Vec<Seen>>,
    now: FxHashMap<JobId, Vec<Seen>>,
    /// For each job whose inputs differ in this round, the source inputs that this goes back to.
    roots: FxHashMap<JobId, Arc<[String]>>,
}

fn shorten(input: &KeyInput) -> (u32, u32) {
    let [a, b, c, d, ..] = input.digest.0;
    (FxBuildHasher.hash_one(&input.name) as u32, u32::from_le_bytes([a, b, c, d]))
}

impl History {
    pub(super) fn load(store: &Store) -> Self {
        let before = store.read_table::<Table>(TABLE).unwrap_or_default().into_iter().collect();
        Self { before, now: FxHashMap::default(), roots: FxHashMap::default() }
    }

    /// Notes a job's inputs, and says why it would have to run.
    pub(super) fn note(&mut self, job: &Job, key: &Key) -> Cause {
        let id = job_id(job);
        let mut seen: Seen = key.inputs.iter().map(shorten).collect();
        seen.sort_unstable();
        let cause = self.compare(id, key, &seen);
        match &cause {
            Cause::Changed(roots) => drop(self.roots.insert(id, roots.clone())),
            Cause::New => drop(self.roots.insert(id, [new_subject(job)].into())),
            Cause::Lost => {}
        }
        let variants = self.now.entry(id).or_default();
        if !variants.contains(&seen) {
            variants.push(seen);
            variants.sort_unstable();
        }
        cause
    }

    fn compare(&self, id: JobId, key: &Key, seen: &Seen) -> Cause {
        let Some(variants) = self.before.get(&id) else { return Cause::New };
        if variants.contains(seen) {
            return Cause::Lost;
        }
        let differing = |earlier: &Seen| -> Vec<&KeyInput> {
            key.inputs.iter().filter(|now| earlier.binary_search(&shorten(now)).is_err()).collect()
        };
        let nearest = variants.iter().map(differing).min_by_key(Vec::len).unwrap_or_default();
        let mut roots = BTreeSet::new();
        for input in nearest {
            let upstream: Vec<_> =
                input.origins.iter().filter_map(|job| self.roots.get(job)).collect();
            if upstream.is_empty() {
                roots.insert(input.label());
            }
            roots.extend(upstream.into_iter().flat_map(|sources| sources.iter().cloned()));
        }
        if roots.is_empty() {
            roots.insert("the list of inputs".to_owned());
        }
        Cause::Changed(roots.into_iter().collect())
    }

    /// Makes this round the last build.
    pub(super) fn save(&mut self, store: &Store) {
        self.roots.clear();
        let differs = self.now.iter().any(|(id, seen)| self.before.get(id) != Some(seen));
        if self.before.len() > MOST_JOBS {
            self.before.clear();
        }
        self.before.extend(self.now.drain());
        if differs {
            store.write_table::<Table>(TABLE, &self.before.clone().into_iter().collect());
        }
    }
}

/// What to blame for a job that no earlier build had.
fn new_subject(job: &Job) -> String {
    job.map.as_ref().map_or_else(|| job.subject.clone(), |map| format!("map {map}"))
}
