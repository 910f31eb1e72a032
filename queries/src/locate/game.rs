//! From what a user calls a game to its mounts.

use camino::{Utf8Path, Utf8PathBuf};
use formats::gameinfo::{self, GameInfo};
use formats::keyvalues;

use super::search_paths::Mounter;
use super::{Locator, is_named};
use crate::{Code, Diagnostic, Fallible, MapFile, MapOrigin, Mount, MountKind, Severity, files};

const GAMEINFO: &str = "gameinfo.txt";

/// The content of a game, a mod, a folder or an archive.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Game {
    /// The folder or archive that it is, as against those that it builds on.
    pub home: Option<Utf8PathBuf>,
    /// Where to look, first place first. Some may not exist.
    pub mounts: Vec<Mount>,
    /// What was wrong with its files.
    pub warnings: Vec<Diagnostic>,
}

impl From<Mount> for Game {
    fn from(mount: Mount) -> Self {
        Self { home: Some(mount.path.clone()), mounts: vec![mount], warnings: Vec::new() }
    }
}

impl Game {
    pub(super) fn add(&mut self, kind: MountKind, path: Utf8PathBuf) {
        let mount = Mount { kind, path };
        if !self.mounts.contains(&mount) {
            self.mounts.push(mount);
        }
    }

    pub(super) fn warn(&mut self, warning: Diagnostic) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// Adds what `other` has and this lacks, at a lower priority.
    pub fn extend(&mut self, other: Self) {
        self.home = self.home.take().or(other.home);
        other.mounts.into_iter().for_each(|mount| self.add(mount.kind, mount.path));
        other.warnings.into_iter().for_each(|warning| self.warn(warning));
    }

    /// Mounts the archives that supply `maps` and are not mounted yet, from position `at` on.
    pub fn mount_archives_of(&mut self, maps: &[MapFile], mut at: usize) {
        for map in maps {
            if let MapOrigin::Archived(archive, _) = &map.origin
                && !self.mounts.contains(archive)
            {
                self.mounts.insert(at, archive.clone());
                at += 1;
            }
        }
    }
}

impl Locator<'_> {
    /// The game that a user means by `name`: a path from `base`, else an installed game.
    pub fn game(self, base: &Utf8Path, name: &str) -> Fallible<Game> {
        let path = self.resolve(base, name);
        if files::is_directory(self.db, &path) {
            let is_game = self.gameinfo_in(&path).is_some() || self.holds_content(&path);
            let below = if is_game { None } else { self.main_game_below(&path) };
            // A project is often named after its game, and must not hide it.
            let installed = || self.installed_game(name).ok();
            let is_project = files::find_below(self.db, &path, "src2mcc.toml").is_some();
            let is_empty = !is_game || is_project && self.gameinfo_in(&path).is_none();
            let elsewhere = below.or_else(|| (is_empty && !name.contains('.')).then(installed)?);
            return self.game_in(&elsewhere.unwrap_or(path));
        }
        if is_named(&path, GAMEINFO) && files::is_file(self.db, &path) {
            return self.game_in(path.parent().unwrap_or(&path));
        }
        if let Some(archive) = self.archive_at(&path)? {
            return Ok(archive.into());
        }
        let installed = self.installed_game(name).map_err(|mut fault| {
            let advice = [self.similar_path(base, name), fault.help.take()];
            fault.with_help(Vec::from_iter(advice.into_iter().flatten()).join(" "))
        });
        self.game_in(&installed?)
    }

    /// The game that a lone map lies in: the folder above `maps`, and the nearest `gameinfo.txt`.
    pub fn game_around(self, map: &Utf8Path) -> Fallible<Game> {
        let folders = || map.ancestors().skip(1);
        let above_maps = folders().find(|one| is_named(one, "maps")).and_then(Utf8Path::parent);
        let nearest = above_maps.or(folders().next());
        // Downloads and custom content lie at most two folders below their game.
        let mut candidates = nearest.into_iter().flat_map(|folder| folder.ancestors().take(3));
        let with_gameinfo = candidates.find(|folder| self.gameinfo_in(folder).is_some());
        let mut game = Game::default();
        for folder in [with_gameinfo, nearest].into_iter().flatten() {
            game.extend(self.game_in(folder)?);
        }
        Ok(game)
    }

    /// The game in a folder: what its `gameinfo.txt` lists, then the folder and its VPKs.
    pub fn game_in(self, folder: &Utf8Path) -> Fallible<Game> {
        let mut game = Game { home: Some(folder.to_owned()), ..Game::default() };
        match self.gameinfo_in(folder) {
            Some(path) => match self.read_gameinfo(&path, &mut game.warnings)? {
                Some(info) => game.extend(Mounter::run(self, folder, &info)),
                None => self.mount_folder(folder, &mut game),
            },
            None => self.mount_plain_folder(folder, &mut game),
        }
        let unusable = game.mounts.iter().filter_map(|mount| self.check(mount).err());
        game.warnings
            .extend(unusable.map(|fault| Diagnostic { severity: Severity::Warning, ..*fault }));
        Ok(game)
    }

    pub(super) fn gameinfo_in(self, folder: &Utf8Path) -> Option<Utf8PathBuf> {
        files::find_below(self.db, folder, GAMEINFO)
    }

    fn read_gameinfo(
        self,
        path: &Utf8Path,
        warnings: &mut Vec<Diagnostic>,
    ) -> Fallible<Option<GameInfo>> {
        let Some(bytes) = self.read(path)? else { return Ok(None) };
        let parsed = gameinfo::parse(&bytes);
        let fault = parsed.as_ref().map_or_else(Some, |info| info.faults.first());
        warnings.extend(fault.map(|error| {
            let warning = Diagnostic::warning(Code::GameinfoSyntax, error).in_file(path);
            *warning.showing(keyvalues::source_text(&bytes).as_bytes(), error.span.clone())
        }));
        Ok(parsed.ok())
    }
}
