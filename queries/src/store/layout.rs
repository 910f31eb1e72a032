//! The store's folders, and which files in them are ours to delete.
//!
//! A file counts only if it has a name that we give. So neither a link nor a file that someone has
//! put here lets eviction or `clean` delete anything of theirs.

use std::{fs, io};

use camino::{Utf8Path, Utf8PathBuf};
use formats::Digest;

use crate::disk::{Patience, is_partial_name};
use crate::files::nanoseconds;

const FOLDERS: [&str; 6] = ["records", "unpacked", "downloads", "tables", "outputs", "partial"];

/// One of our files.
pub(super) struct Kept {
    pub path: Utf8PathBuf,
    pub bytes: u64,
    pub modified: u64,
}

/// The folder in `cache` that holds all our files.
pub fn cache_folder(cache: &Utf8Path) -> Utf8PathBuf {
    cache.join("src2mcc-store")
}

/// Deletes our files in `cache`, and the folders that this empties.
///
/// Returns the bytes freed, or the first file that cannot be deleted and why.
pub fn clear_cache(cache: &Utf8Path) -> Result<u64, (Utf8PathBuf, io::Error)> {
    let (root, mut freed, mut failure) = (cache_folder(cache), 0, None);
    for folder in FOLDERS {
        for file in files_in(&root, folder) {
            let patience = if failure.is_none() { Patience::Long } else { Patience::Brief };
            match patience.remove(&file.path) {
                Ok(()) => freed += file.bytes,
                Err(cause) => failure = failure.or(Some((file.path, cause))),
            }
        }
        remove_if_empty(&root.join(folder));
    }
    remove_if_empty(&root);
    remove_if_empty(cache);
    failure.map_or(Ok(freed), Err)
}

fn remove_if_empty(folder: &Utf8Path) {
    // On Windows, `remove_dir` would take a link away whatever lies behind it.
    if !folder.is_symlink() {
        let _ = Patience::Brief.retry(|| fs::remove_dir(folder));
    }
}

/// Our files in one of the store's folders.
pub(super) fn files_in(root: &Utf8Path, folder: &str) -> Vec<Kept> {
    let entries = root.join(folder).read_dir_utf8().into_iter().flatten().flatten();
    let described =
        entries.filter(|entry| is_ours(folder, entry.file_name())).filter_map(|entry| {
            let metadata = entry.metadata().ok().filter(fs::Metadata::is_file)?;
            let modified = metadata.modified().map_or(0, nanoseconds);
            Some(Kept { path: entry.into_path(), bytes: metadata.len(), modified })
        });
    described.collect()
}

fn is_ours(folder: &str, name: &str) -> bool {
    let starts_with_digest =
        || name.split('-').next().is_some_and(|one| one.parse::<Digest>().is_ok());
    match folder {
        "partial" => is_partial_name(name),
        "tables" => !name.contains('.'),
        _ => !name.contains('.') && starts_with_digest(),
    }
}
