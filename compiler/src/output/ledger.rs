//! What we wrote last time, so that it is neither written again nor left behind.
//!
//! It lives in the cache and is as disposable: without it, outputs are compared byte by byte.

use std::collections::BTreeMap;
use std::fs;

use camino::{Utf8Component, Utf8Path, Utf8PathBuf};
use formats::Digest;
use queries::Stamp;
use serde::{Deserialize, Serialize};

use super::write_file;

pub(super) struct Ledger {
    path: Utf8PathBuf,
    folder: Utf8PathBuf,
    files: BTreeMap<String, Written>,
    changed: bool,
}

#[derive(Serialize, Deserialize)]
struct Written {
    kind: String,
    map: Option<String>,
    recipe: Digest,
    stamp: Stamp,
    /// For a map's files, which are deleted only if they still hold what we put there.
    digest: Option<Digest>,
}

fn stamp(path: &Utf8Path) -> Option<Stamp> {
    path.metadata().ok().as_ref().map(Stamp::of)
}

fn digest(path: &Utf8Path) -> Option<Digest> {
    fs::read(path).ok().map(|bytes| Digest::of(&bytes))
}

impl Ledger {
    pub(super) fn load(folder: &Utf8Path, cache: &Utf8Path, campaign: &str) -> Self {
        // A cache inside the output folder moves with it. One elsewhere may serve several.
        let place = if cache.parent() == Some(folder) { "" } else { folder.as_str() };
        let name = Digest::of(format!("{place}\n{campaign}").as_bytes());
        let path = queries::cache_folder(cache).join(format!("outputs/{name:.32}.json"));
        let files = fs::read(&path).ok().and_then(|json| serde_json::from_slice(&json).ok());
        Self { path, folder: folder.to_owned(), files: files.unwrap_or_default(), changed: false }
    }

    pub(super) fn is_current(&self, name: &str, recipe: Digest) -> bool {
        self.files.get(name).is_some_and(|written| {
            written.recipe == recipe && Some(written.stamp) == stamp(&self.folder.join(name))
        })
    }

    pub(super) fn record(&mut self, name: String, kind: &str, map: Option<String>, recipe: Digest) {
        let path = self.folder.join(&name);
        let Some(stamp) = stamp(&path) else { return };
        let digest = map.as_ref().and_then(|_| digest(&path));
        self.files.insert(name, Written { kind: kind.to_owned(), map, recipe, stamp, digest });
        self.changed = true;
    }

    /// Deletes each map's file for whose kind and map `wanted` is false. Returns their paths.
    pub(super) fn delete_unless(
        &mut self,
        wanted: impl Fn(&str, &str) -> bool,
    ) -> Vec<Utf8PathBuf> {
        let mut removed = Vec::new();
        let unwanted = |_: &String, written: &mut Written| {
            written.map.as_deref().is_some_and(|map| !wanted(&written.kind, map))
        };
        for (name, written) in self.files.extract_if(.., unwanted) {
            self.changed = true;
            let mut parts = Utf8Path::new(&name).components();
            let is_inside = parts.all(|part| matches!(part, Utf8Component::Normal(_)));
            let path = self.folder.join(&name);
            if is_inside && written.digest.is_some() && written.digest == digest(&path) {
                removed.extend(fs::remove_file(&path).is_ok().then_some(path));
            }
        }
        removed
    }

    pub(super) fn save(&self) {
        if self.changed
            && let Ok(json) = serde_json::to_vec(&self.files)
        {
            // The store warns about a cache that cannot be written.
            let _ = write_file(&self.path, &json);
        }
    }
}
