//! `bundle`: the campaign's list of entries. The store keeps the list and never the ZIP.

use emit::{EntryInfo, tables};
use formats::bundle::Campaign;
use rustc_hash::FxHashSet;

use super::unencodable;
use crate::db::Db;
use crate::store::{Input, JobId, Key, Product, inputs, job_id, memoize};
use crate::{BuiltMap, Fallible, Job, Stage, StoredEntry};

/// Each entry, and the job that made it.
struct Listed(Vec<EntryInfo>, Vec<JobId>);

impl Input for Listed {
    fn add_to(&self, key: &mut Key, _name: &'static str) {
        for (entry, &origin) in self.0.iter().zip(&self.1) {
            key.add_result(entry.path.clone(), entry.sha256, origin);
        }
    }
}

/// Every entry of the bundle, once, by rising path.
pub(crate) fn bundle(
    db: &dyn Db,
    campaign: &str,
    built: &[BuiltMap],
) -> Fallible<Vec<StoredEntry>> {
    // Most entries are assets that every map lists.
    let (listed, mut seen) = (built.iter().flat_map(|map| &map.entries), FxHashSet::default());
    let distinct = listed.filter(|&entry| seen.insert((&entry.info().path, entry.info().sha256.0)));
    let mut all: Vec<StoredEntry> = distinct.cloned().collect();
    let by_path = |a: &StoredEntry, b: &StoredEntry| a.info().path.cmp(&b.info().path);
    all.sort_by(by_path);

    let entries = all.iter().map(|entry| (entry.info().clone(), job_id(entry.job())));
    let (listed, origins) = entries.unzip();
    let entries = Listed(listed, origins);
    let the_list_of_maps: Vec<String> = built.iter().map(|map| map.figures.name.clone()).collect();
    let (job, name) = (Job::shared(Stage::Bundle, campaign), campaign.to_owned());
    let index = memoize(
        db,
        job,
        inputs!(name, the_list_of_maps, entries),
        |(name, maps, Listed(entries, _))| {
            let campaign = Campaign { name: name.clone(), maps: maps.clone() };
            let campaign = tables::campaign(&campaign).map_err(unencodable)?;
            let listed = [entries, std::slice::from_ref(&campaign.info)].concat();
            let manifest = tables::manifest(&listed).map_err(unencodable)?;
            Ok(Product::of_summary(()).with_entries([campaign, manifest]))
        },
    )?;
    all.extend(index.entries());
    all.sort_by(by_path);
    Ok(all)
}
