//! Listing a folder in the same way on every platform.

use std::collections::BTreeSet;
use std::io;

use anyhow::{Context as _, Result};
use camino::Utf8Path;

/// The files below `root`, by their paths from it with forward slashes.
pub(crate) fn below(root: &Utf8Path) -> Result<BTreeSet<String>> {
    let mut found = BTreeSet::new();
    list(root, "", &mut found).with_context(|| format!("cannot list {root}"))?;
    Ok(found)
}

fn list(root: &Utf8Path, prefix: &str, found: &mut BTreeSet<String>) -> io::Result<()> {
    for entry in root.join(prefix).read_dir_utf8()? {
        let entry = entry?;
        let path = format!("{prefix}{}", entry.file_name());
        if entry.file_type()?.is_dir() {
            list(root, &format!("{path}/"), found)?;
        } else {
            found.insert(path);
        }
    }
    Ok(())
}
