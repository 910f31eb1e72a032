//! From a game's folder to the mounts that the engine would search.

use camino::{Utf8Path, Utf8PathBuf};
use formats::gameinfo::{self, Base, GameInfo};
use formats::keyvalues;

use super::Locator;
use crate::{Code, Diagnostic, Fallible, Mount, MountKind, files};

const GAMEINFO: &str = "gameinfo.txt";

/// The content of a game, a mod or a folder.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Game {
    /// Where to look, first place first. Some may not exist.
    pub mounts: Vec<Mount>,
    /// What was wrong with its files.
    pub warnings: Vec<Diagnostic>,
}

impl Game {
    fn add(&mut self, kind: MountKind, path: Utf8PathBuf) {
        let mount = Mount { kind, path };
        if !self.mounts.contains(&mount) {
            self.mounts.push(mount);
        }
    }

    /// Adds what `other` has and this lacks, at a lower priority.
    pub fn extend(&mut self, other: Self) {
        other.mounts.into_iter().for_each(|mount| self.add(mount.kind, mount.path));
        let new = other.warnings.into_iter().filter(|warning| !self.warnings.contains(warning));
        self.warnings.extend(new.collect::<Vec<_>>());
    }
}

fn is_vpk(path: &Utf8Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("vpk"))
}

/// The name of the `_dir` file that goes with `pak01_000.vpk`.
fn directory_of_part(path: &Utf8Path) -> Option<String> {
    let (stem, number) = path.file_stem()?.rsplit_once('_')?;
    let is_part = number.len() == 3 && number.bytes().all(|digit| digit.is_ascii_digit());
    is_part.then(|| format!("{stem}_dir.vpk"))
}

impl Locator<'_> {
    /// The game that a user means by `name`: a folder or an archive, relative to `base`.
    pub fn game(self, base: &Utf8Path, name: &str) -> Fallible<Game> {
        let path = self.resolve(base, name);
        if files::is_directory(self.db, &path) {
            return self.game_in(&path);
        }
        let folder = path.parent().unwrap_or(&path);
        let is_gameinfo = path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(GAMEINFO));
        if is_gameinfo && files::is_file(self.db, &path) {
            return self.game_in(folder);
        }
        if is_vpk(&path) {
            let mount = Mount { kind: MountKind::Vpk, path: self.vpk_directory(&path) };
            if self.check(&mount).map_err(|fault| point_to_directory(&path, fault))? {
                return Ok(Game { mounts: vec![mount], warnings: Vec::new() });
            }
        }
        Err(Diagnostic::error(Code::GameNotFound, format!("there is no game at `{name}`")))
    }

    /// The game that a lone map lies in: the folder above `maps`, and the nearest `gameinfo.txt`.
    pub fn game_around(self, map: &Utf8Path) -> Fallible<Game> {
        let folders = || map.ancestors().skip(1);
        let is_maps = |folder: &&Utf8Path| {
            folder.file_name().is_some_and(|name| name.eq_ignore_ascii_case("maps"))
        };
        let nearest = folders().find(is_maps).and_then(Utf8Path::parent).or(folders().next());
        // Downloads and custom content lie at most two folders below their game.
        let candidates = nearest.into_iter().flat_map(|folder| folder.ancestors().take(3));
        let with_gameinfo =
            candidates.into_iter().find(|folder| self.gameinfo_in(folder).is_some());
        let mut game = Game::default();
        for folder in [with_gameinfo, nearest].into_iter().flatten() {
            game.extend(self.game_in(folder)?);
        }
        Ok(game)
    }

    /// The game in a folder: what its `gameinfo.txt` lists, then the folder and its VPKs.
    pub fn game_in(self, folder: &Utf8Path) -> Fallible<Game> {
        let mut game = Game::default();
        match self.gameinfo_in(folder) {
            Some(path) => {
                if let Some(info) = self.read_gameinfo(&path, &mut game.warnings)? {
                    self.mount_search_paths(folder, &info, &mut game);
                }
                self.mount_folder(folder, &mut game);
            }
            None => {
                game.add(MountKind::Directory, folder.to_owned());
                let vpks = self.children(folder).filter(|child| self.is_whole_vpk(child));
                vpks.for_each(|vpk| game.add(MountKind::Vpk, vpk));
            }
        }
        let unusable = game.mounts.iter().filter_map(|mount| self.check(mount).err());
        let unusable =
            unusable.map(|fault| Diagnostic { severity: crate::Severity::Warning, ..*fault });
        game.warnings.extend(unusable.collect::<Vec<_>>());
        Ok(game)
    }

    fn gameinfo_in(self, folder: &Utf8Path) -> Option<Utf8PathBuf> {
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

    fn mount_search_paths(self, folder: &Utf8Path, info: &GameInfo, game: &mut Game) {
        let engine = folder.parent().unwrap_or(folder);
        for search in &info.search_paths {
            let base = match search.base {
                Base::GameInfo | Base::Absolute => folder,
                Base::Engine | Base::App(_) => engine,
            };
            let path = self.resolve(base, &search.path);
            if search.wildcard {
                for child in self.children(&path) {
                    if files::is_directory(self.db, &child) {
                        game.add(MountKind::Directory, child);
                    } else if self.is_whole_vpk(&child) {
                        game.add(MountKind::Vpk, child);
                    }
                }
            } else if is_vpk(&path) {
                game.add(MountKind::Vpk, self.vpk_directory(&path));
            } else {
                self.mount_folder(&path, game);
            }
        }
    }

    /// Mounts a folder, and ahead of it the `pakNN_dir.vpk` files that no search path lists.
    fn mount_folder(self, folder: &Utf8Path, game: &mut Game) {
        let pak = |number| files::find_below(self.db, folder, &format!("pak{number:02}_dir.vpk"));
        (1..100).map_while(pak).for_each(|vpk| game.add(MountKind::Vpk, vpk));
        game.add(MountKind::Directory, folder.to_owned());
    }

    pub(super) fn children(self, folder: &Utf8Path) -> impl Iterator<Item = Utf8PathBuf> {
        files::listing(self.db, folder).values().flatten().map(move |name| folder.join(name))
    }

    fn is_whole_vpk(self, path: &Utf8Path) -> bool {
        is_vpk(path) && directory_of_part(path).is_none()
    }

    /// `x.vpk` may mean `x_dir.vpk`.
    fn vpk_directory(self, path: &Utf8Path) -> Utf8PathBuf {
        let folder = path.parent().unwrap_or(path);
        let long = format!("{}_dir.vpk", path.file_stem().unwrap_or_default()).to_lowercase();
        files::find_below(self.db, folder, &long).unwrap_or_else(|| path.to_owned())
    }
}

pub(crate) fn point_to_directory(path: &Utf8Path, fault: Box<Diagnostic>) -> Box<Diagnostic> {
    match directory_of_part(path) {
        Some(directory) => {
            fault.with_help(format!("this is one part of an archive; name {directory}"))
        }
        None => fault,
    }
}
