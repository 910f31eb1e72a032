//! `bundle`: the campaign's list of entries. The store keeps the list and never the ZIP.

use emit::{EntryInfo, tables};
use formats::bundle::Campaign;

use super::unencodable;
use crate::db::Db;
use crate::store::{Input, Key, Product, inputs, memoize};
use crate::{BuiltMap, Fallible, Job, Stage, StoredEntry};

struct Listed(Vec<EntryInfo>);

impl Input for Listed {
    fn add_to(&self, key: &mut Key, _name: &'static str) {
        for entry in &self.0 {
            key.add(entry.path.clone(), entry.sha256);
        }
        self.0
            .iter()
            .map(|entry| entry.path.clone())
            .collect::<Vec<_>>()
            .add_to(key, "the entries");
    }
}

/// Every entry of the bundle, once, by rising path.
pub(crate) fn bundle(
    db: &dyn Db,
    campaign: &str,
    built: &[BuiltMap],
) -> Fallible<Vec<StoredEntry>> {
    let mut all: Vec<StoredEntry> = built.iter().flat_map(|map| map.entries.clone()).collect();
    let by_path = |a: &StoredEntry, b: &StoredEntry| a.info().path.cmp(&b.info().path);
    all.sort_by(by_path);
    all.dedup();

    let entries = Listed(all.iter().map(|entry| entry.info().clone()).collect());
    let maps: Vec<String> = built.iter().map(|map| map.name.clone()).collect();
    let (job, name) = (Job::shared(Stage::Bundle, campaign), campaign.to_owned());
    let index = memoize(db, job, inputs!(name, maps, entries), |(name, maps, Listed(entries))| {
        let campaign = Campaign { name: name.clone(), maps: maps.clone() };
        let campaign = tables::campaign(&campaign).map_err(unencodable)?;
        let listed = [entries, std::slice::from_ref(&campaign.info)].concat();
        let manifest = tables::manifest(&listed).map_err(unencodable)?;
        Ok(Product::of_summary(()).with_entries([campaign, manifest]))
    })?;
    all.extend(index.entries());
    all.sort_by(by_path);
    Ok(all)
}
