//! What takes the space in a bundle of one map.

use std::collections::BTreeMap;
use std::fs::File;

use anyhow::Result;
use camino::Utf8Path;
use zip::ZipArchive;

use super::table::{self, bytes, percent};

/// Kinds that take less of the bundle than this are summed.
const LEAST_SHARE: f64 = 0.01;

/// Prints the table.
pub(super) fn show(bundle: &Utf8Path) -> Result<()> {
    let mut archive = ZipArchive::new(File::open(bundle)?)?;
    let mut kinds = BTreeMap::<String, u64>::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        *kinds.entry(kind(&entry.name()?).to_owned()).or_default() += entry.compressed_size();
    }
    let whole = bundle.metadata()?.len();
    let share = |size: u64| size as f64 / whole as f64;
    let mut large = Vec::from_iter(kinds.into_iter().filter(|kind| share(kind.1) >= LEAST_SHARE));
    large.sort_by_key(|&(_, size)| std::cmp::Reverse(size));
    let rest = whole - large.iter().map(|(_, size)| size).sum::<u64>();
    table::header(&["Part of the bundle", "Size", "Share"]);
    for (name, size) in large.into_iter().chain([("all else".to_owned(), rest)]) {
        table::row(&[&name, &bytes(size), &percent(share(size))]);
    }
    Ok(())
}

/// The folder of a shared asset, or a map's own file or folder.
fn kind(path: &str) -> &str {
    let depth = if path.starts_with("maps/") { 2 } else { 0 };
    path.split('/').nth(depth).unwrap_or(path)
}
