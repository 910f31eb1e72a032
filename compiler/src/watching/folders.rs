//! Which folders the system watches for us.
//!
//! Folders are watched, not files, since saving by rename replaces a file. None is watched
//! recursively, since a game's tree is huge and we read little of it.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use camino::{Utf8Path, Utf8PathBuf};
use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};
use queries::Watched;

use crate::paths::absolute;

pub(super) struct Folders {
    watcher: Option<RecommendedWatcher>,
    watched: BTreeSet<Utf8PathBuf>,
    refused: BTreeSet<Utf8PathBuf>,
    /// Every input file, with where it leads if it is a link.
    links: HashMap<Arc<Utf8Path>, Option<Utf8PathBuf>>,
    /// The input that leads to each such place.
    linked_from: HashMap<Utf8PathBuf, Arc<Utf8Path>>,
}

impl Folders {
    pub(super) fn new(handler: impl notify::EventHandler) -> Self {
        // Our own reads would otherwise come back as events.
        let config = Config::default().with_event_kinds(EventKindMask::CORE);
        Self {
            watcher: RecommendedWatcher::new(handler, config).ok(),
            watched: BTreeSet::new(),
            refused: BTreeSet::new(),
            links: HashMap::new(),
            linked_from: HashMap::new(),
        }
    }

    /// Whether the system has agreed to watch every folder.
    pub(super) fn is_complete(&self) -> bool {
        self.refused.is_empty()
    }

    /// The input that an event about `path` concerns.
    pub(super) fn input_for(&self, path: Utf8PathBuf) -> Utf8PathBuf {
        self.linked_from.get(&path).map_or(path, |link| link.to_path_buf())
    }

    /// Watches the folders that `inputs` are in. Returns whether any is new.
    pub(super) fn cover(&mut self, inputs: Vec<Watched>) -> bool {
        let mut is_wider = false;
        for input in inputs {
            match input {
                Watched::Folder(folder) => is_wider |= self.add(&folder),
                Watched::File(file) => {
                    let target = self.follow(&file);
                    for folder in [Some(&*file), target.as_deref()]
                        .into_iter()
                        .flatten()
                        .filter_map(Utf8Path::parent)
                    {
                        is_wider |= self.add(folder);
                    }
                }
            }
        }
        is_wider
    }

    fn follow(&mut self, file: &Arc<Utf8Path>) -> Option<Utf8PathBuf> {
        let look = || {
            let target = file.read_link_utf8().ok().and_then(|named| {
                // It may not exist yet.
                let beside = || absolute(&file.parent()?.join(named)).ok();
                file.exists().then(|| queries::disk::real_path(file)).or_else(beside)
            });
            self.linked_from.extend(target.clone().map(|target| (target, file.clone())));
            target
        };
        self.links.entry(file.clone()).or_insert_with(look).clone()
    }

    /// Watches `folder`, or while it does not exist, the nearest above it that does.
    fn add(&mut self, folder: &Utf8Path) -> bool {
        let is_known = |one: &Utf8Path| self.watched.contains(one) || self.refused.contains(one);
        let nearest = folder.ancestors().find(|one| is_known(one) || one.is_dir());
        let Some(new) = nearest.filter(|one| !is_known(one)) else { return false };
        let watch = |watcher: &mut RecommendedWatcher| {
            watcher.watch(new.as_std_path(), RecursiveMode::NonRecursive)
        };
        match self.watcher.as_mut().map(watch) {
            Some(Ok(())) => self.watched.insert(new.to_owned()),
            refusal => {
                tracing::info!(%new, ?refusal, "cannot watch the folder, so it is polled");
                self.refused.insert(new.to_owned())
            }
        }
    }

    /// Forgets `path` and all below it: what has that name now is not what was watched.
    pub(super) fn forget(&mut self, path: &Utf8Path) {
        self.links.remove(path);
        self.refused.retain(|folder| !folder.starts_with(path));
        for folder in self.watched.extract_if(path.to_owned().., |folder| folder.starts_with(path))
        {
            if let Some(watcher) = &mut self.watcher {
                let _ = watcher.unwatch(folder.as_std_path());
            }
        }
    }
}
