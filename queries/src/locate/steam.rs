//! Steam's libraries, and the apps that are installed in them.

use std::collections::BTreeSet;
use std::env;

use camino::{Utf8Path, Utf8PathBuf};
use formats::steam::{self, AppManifest};
use formats::text::fold;

use super::{Locator, is_named};
use crate::files;

/// Names Steam's folder, in place of the search. Several are separated as in `PATH`.
const DIRECTORY_VARIABLE: &str = "SRC2MCC_STEAM_DIR";
const LIBRARY_LISTS: [&str; 2] = ["steamapps/libraryfolders.vdf", "config/libraryfolders.vdf"];

/// An app that is installed.
#[derive(Clone, Debug)]
pub(super) struct App {
    pub id: u32,
    pub name: String,
    pub install: Utf8PathBuf,
}

/// Every library, by its `steamapps` folder.
pub(super) struct Steam<'db> {
    locator: Locator<'db>,
    libraries: Vec<Utf8PathBuf>,
}

fn steam_folders() -> Vec<Utf8PathBuf> {
    let folders: Vec<_> = match env::var_os(DIRECTORY_VARIABLE) {
        Some(listed) => env::split_paths(&listed).flat_map(std::path::absolute).collect(),
        None => steamlocate::locate_all().iter().flatten().map(|one| one.path().into()).collect(),
    };
    folders.into_iter().filter_map(|folder| folder.try_into().ok()).collect()
}

impl<'db> Steam<'db> {
    /// The libraries of each Steam on this machine, and first the one that `near` lies in.
    pub(super) fn find(locator: Locator<'db>, near: Option<&Utf8Path>) -> Self {
        let around = near.and_then(|path| path.ancestors().find(|one| is_named(one, "steamapps")));
        let around = around.and_then(Utf8Path::parent).map(Utf8Path::to_owned);
        let mut libraries = Vec::new();
        for root in around.into_iter().chain(steam_folders()) {
            let read = |list| locator.read(&locator.resolve(&root, list)).ok().flatten();
            let lists = LIBRARY_LISTS.into_iter().filter_map(read);
            let listed = lists.flat_map(|list| steam::library_folders(&list));
            let folders =
                [root.clone()].into_iter().chain(listed.map(|path| locator.resolve(&root, &path)));
            libraries.extend(folders.map(|folder| locator.resolve(&folder, "steamapps")));
        }
        // On Linux several links lead to each library.
        let mut seen = BTreeSet::new();
        libraries.retain(|library| {
            files::is_directory(locator.db, library)
                && seen.insert(library.canonicalize_utf8().unwrap_or_else(|_| library.clone()))
        });
        Self { locator, libraries }
    }

    pub(super) fn is_present(&self) -> bool {
        !self.libraries.is_empty()
    }

    pub(super) fn app(&self, id: u32) -> Option<App> {
        let manifest = format!("appmanifest_{id}.acf");
        let read = |library: &Utf8PathBuf| {
            self.read_app(library, &self.locator.resolve(library, &manifest))
        };
        self.libraries.iter().find_map(read)
    }

    /// Every app, by rising id.
    pub(super) fn apps(&self) -> Vec<App> {
        let mut apps = Vec::new();
        for library in &self.libraries {
            let is_manifest = |path: &Utf8PathBuf| fold(path.as_str()).ends_with(".acf");
            let manifests = self.locator.children(library).filter(is_manifest);
            apps.extend(manifests.filter_map(|manifest| self.read_app(library, &manifest)));
        }
        apps.sort_by_key(|app| app.id);
        apps.dedup_by_key(|app| app.id);
        apps
    }

    /// The folders in each library's `sourcemods`.
    pub(super) fn sourcemods(&self) -> Vec<Utf8PathBuf> {
        let folders = self.libraries.iter().map(|one| self.locator.resolve(one, "sourcemods"));
        folders.flat_map(|folder| self.locator.children(&folder).collect::<Vec<_>>()).collect()
    }

    /// The folders of the Workshop items that are downloaded for an app.
    pub(super) fn workshop_items(&self, id: u32) -> Vec<Utf8PathBuf> {
        let items = format!("workshop/content/{id}");
        let folders = self.libraries.iter().map(|one| self.locator.resolve(one, &items));
        folders.flat_map(|folder| self.locator.children(&folder).collect::<Vec<_>>()).collect()
    }

    fn read_app(&self, library: &Utf8Path, manifest: &Utf8Path) -> Option<App> {
        let AppManifest { id, name, folder } =
            steam::app_manifest(&self.locator.read(manifest).ok()??)?;
        let install = self.locator.resolve(library, &format!("common/{folder}"));
        files::is_directory(self.locator.db, &install).then_some(App { id, name, install })
    }
}
