//! From a `gameinfo.txt` to the mounts that the engine would search, listed or not.

use std::cell::OnceCell;

use camino::{Utf8Path, Utf8PathBuf};
use formats::gameinfo::{Base, GameInfo, SearchPath};
use formats::mount_cfg;

use super::archives::{archive_kind, is_whole_vpk};
use super::steam::Steam;
use super::{Game, Locator, is_named};
use crate::{Code, Diagnostic, MountKind, files};

/// The engine counts no further, for paks and for DLC.
const LAST_NUMBER: u32 = 99;

/// Mounts one game.
pub(super) struct Mounter<'a> {
    locator: Locator<'a>,
    folder: &'a Utf8Path,
    info: &'a GameInfo,
    /// Found on demand, so that a game that is complete in itself does not depend on Steam.
    steam: OnceCell<Steam<'a>>,
    game: Game,
}

impl<'a> Mounter<'a> {
    /// The mounts of the game in `folder`, which `info` describes.
    pub(super) fn run(locator: Locator<'a>, folder: &'a Utf8Path, info: &'a GameInfo) -> Game {
        let game = Game::default();
        let mut mounter = Self { locator, folder, info, steam: OnceCell::new(), game };
        match locator.read(&locator.resolve(folder, "cfg/mount.cfg")).ok().flatten() {
            Some(mount_cfg) => {
                mounter.mount_addons();
                mounter.mount_search_paths();
                mounter.mount_other_games(&mount_cfg);
            }
            None => mounter.mount_search_paths(),
        }
        mounter.game
    }

    fn steam(&self) -> &Steam<'a> {
        self.steam.get_or_init(|| Steam::find(self.locator, Some(self.folder)))
    }

    fn beside(&self) -> &'a Utf8Path {
        self.folder.parent().unwrap_or(self.folder)
    }

    fn mount_search_paths(&mut self) {
        let (locator, searches) = (self.locator, &self.info.search_paths);
        let places: Vec<_> = searches.iter().map(|search| self.place(search)).collect();
        let is_unlisted = |folder: &Utf8PathBuf| !places.contains(folder);
        let updates = self.engine_folders(&places).map(|engine| locator.resolve(&engine, "update"));
        for update in updates.filter(is_unlisted).filter(|one| locator.holds_content(one)) {
            locator.mount_folder(&update, &mut self.game);
        }
        for (search, path) in searches.iter().zip(&places) {
            if search.wildcard {
                self.mount_children(path);
            } else if archive_kind(path) == Some(MountKind::Vpk) {
                self.game.add(MountKind::Vpk, locator.vpk_directory(path));
            } else {
                for folder in self.dlc_of(path).into_iter().rev().filter(is_unlisted) {
                    locator.mount_folder(&folder, &mut self.game);
                }
                locator.mount_folder(path, &mut self.game);
            }
        }
        locator.mount_folder(self.folder, &mut self.game);
    }

    /// Where an `update` folder may be: beside the game, and in its base game if that is used.
    fn engine_folders(&self, places: &[Utf8PathBuf]) -> impl Iterator<Item = Utf8PathBuf> + use<> {
        let base = self.steam.get().zip(self.info.app_id).and_then(|(steam, id)| steam.app(id));
        let base = base.filter(|app| places.iter().any(|place| place.starts_with(&app.install)));
        [self.beside().to_owned()].into_iter().chain(base.map(|app| app.install))
    }

    /// `<folder>_dlc1` and onwards, up to the first that is absent or switched off.
    fn dlc_of(&self, folder: &Utf8Path) -> Vec<Utf8PathBuf> {
        let db = self.locator.db;
        let (Some(beside), Some(name)) = (folder.parent(), folder.file_name()) else {
            return Vec::new();
        };
        let numbered = (1..=LAST_NUMBER)
            .map(|number| self.locator.resolve(beside, &format!("{name}_dlc{number}")));
        let is_on = |dlc: &Utf8PathBuf| {
            files::is_directory(db, dlc) && files::find_below(db, dlc, "dlc_disabled.txt").is_none()
        };
        numbered.take_while(is_on).collect()
    }

    fn place(&mut self, search: &SearchPath) -> Utf8PathBuf {
        let locator = self.locator;
        let near = locator.resolve(self.beside(), &search.path);
        let app = match search.base {
            Base::GameInfo | Base::Absolute => return locator.resolve(self.folder, &search.path),
            Base::App(id) => Some(id),
            // A mod starts from its base game, for whatever does not lie beside the mod itself.
            Base::Engine => self.info.app_id.filter(|_| {
                let is_installed =
                    self.beside().parent().is_some_and(|one| is_named(one, "common"));
                is_named(self.beside(), "sourcemods") || !(is_installed || self.is_there(&near))
            }),
        };
        let Some(id) = app else { return near };
        let far = self.steam().app(id).map(|app| locator.resolve(&app.install, &search.path));
        let is_near = self.is_there(&near) || near.starts_with(self.folder);
        match far {
            Some(far) if !is_near || self.is_there(&far) => far,
            None if !is_near && !search.wildcard && self.steam().is_present() => {
                self.warn_of_absent_app(id);
                near
            }
            _ => near,
        }
    }

    fn is_there(&self, path: &Utf8Path) -> bool {
        let is_vpk = archive_kind(path) == Some(MountKind::Vpk);
        let path = if is_vpk { &self.locator.vpk_directory(path) } else { path };
        files::exists(self.locator.db, path)
    }

    fn warn_of_absent_app(&mut self, id: u32) {
        let message = format!("the game builds on Steam app {id}, which is not installed");
        let warning = Diagnostic::warning(Code::GameNotFound, message)
            .with_help(format!("install it with steam://install/{id}, or add it with `--game`"));
        self.game.warn(*warning.in_file(self.folder));
    }

    fn mount_children(&mut self, folder: &Utf8Path) {
        for child in self.locator.children(folder) {
            if files::is_directory(self.locator.db, &child) {
                self.game.add(MountKind::Directory, child);
            } else if is_whole_vpk(&child) {
                self.game.add(MountKind::Vpk, child);
            }
        }
    }

    /// A game with a `mount.cfg` has addons, which override it: its own, then the Workshop's.
    fn mount_addons(&mut self) {
        let addons = self.locator.resolve(self.folder, "addons");
        self.mount_children(&addons);
        let workshop = self.info.app_id.map(|id| self.steam().workshop_items(id));
        for folder in [addons].into_iter().chain(workshop.into_iter().flatten()) {
            // `_legacy.bin` items are left out, as each would have to be unpacked to be searched.
            let is_gma = |path: &Utf8PathBuf| path.as_str().to_lowercase().ends_with(".gma");
            for addon in self.locator.children(&folder).filter(is_gma) {
                self.game.add(MountKind::Gma, addon);
            }
        }
    }

    fn mount_other_games(&mut self, mount_cfg: &[u8]) {
        let locator = self.locator;
        let listed = mount_cfg::folders(mount_cfg);
        let mut folders: Vec<_> =
            listed.iter().map(|path| locator.resolve(self.beside(), path)).collect();
        if let Ok(Some(depots)) = locator.read(&locator.resolve(self.folder, "cfg/mountdepots.txt"))
        {
            let installed = locator.installed_games();
            let find = |name: &String| installed.iter().find(|game| is_named(&game.folder, name));
            let switched_on = mount_cfg::depots(&depots);
            folders.extend(switched_on.iter().filter_map(find).map(|game| game.folder.clone()));
        }
        folders.iter().for_each(|folder| locator.mount_plain_folder(folder, &mut self.game));
    }
}

impl Locator<'_> {
    /// Mounts a folder, and ahead of it the `pakNN_dir.vpk` files that no search path lists.
    pub(super) fn mount_folder(self, folder: &Utf8Path, game: &mut Game) {
        let pak = |number| files::find_below(self.db, folder, &format!("pak{number:02}_dir.vpk"));
        (1..=LAST_NUMBER).map_while(pak).for_each(|vpk| game.add(MountKind::Vpk, vpk));
        game.add(MountKind::Directory, folder.to_owned());
    }

    /// Mounts a folder that no `gameinfo.txt` describes, and then every VPK in it.
    pub(super) fn mount_plain_folder(self, folder: &Utf8Path, game: &mut Game) {
        game.add(MountKind::Directory, folder.to_owned());
        let vpks = self.children(folder).filter(|child| is_whole_vpk(child));
        vpks.for_each(|vpk| game.add(MountKind::Vpk, vpk));
    }

    /// Whether `folder` looks like a game's, rather than like any folder of the same name.
    pub(super) fn holds_content(self, folder: &Utf8Path) -> bool {
        let names = files::listing(self.db, folder);
        ["maps", "materials", "models", "pak01_dir.vpk"]
            .iter()
            .any(|&name| names.contains_key(name))
    }
}
