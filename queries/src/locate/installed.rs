//! The games that are installed, and the names by which users mean them.

use std::cmp::Reverse;

use camino::{Utf8Path, Utf8PathBuf};
use formats::gameinfo::{self, Base, GameInfo};
use formats::text::fold;

use super::steam::Steam;
use super::{Locator, did_you_mean, is_named};
use crate::{Code, Diagnostic, Fallible};

/// A folder with a `gameinfo.txt` in one of Steam's libraries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InstalledGame {
    /// Steam's name for it, else its own title.
    pub name: String,
    /// The app whose main game it is. A mod has none, nor has a folder that only supports a game.
    pub app_id: Option<u32>,
    /// The folder that holds its `gameinfo.txt`.
    pub folder: Utf8PathBuf,
    title: Option<String>,
}

impl InstalledGame {
    /// The name of its folder, which is its shortest name.
    pub fn short_name(&self) -> &str {
        self.folder.file_name().unwrap_or_default()
    }
}

struct GameFolder {
    path: Utf8PathBuf,
    info: GameInfo,
}

impl GameFolder {
    fn installed(&self) -> InstalledGame {
        let title = self.info.title.clone();
        let name = title.as_deref().or(self.path.file_name()).unwrap_or_default().to_owned();
        InstalledGame { name, app_id: None, folder: self.path.clone(), title }
    }

    fn builds_on(&self, other: &Self) -> bool {
        let from_engine = self.info.search_paths.iter().filter(|path| path.base != Base::GameInfo);
        let mut tops = from_engine.filter_map(|search| search.path.split('/').next());
        self.path != other.path && tops.any(|top| is_named(&other.path, top))
    }
}

/// Names are compared by their letters and digits alone.
fn folded(name: &str) -> String {
    fold(name).chars().filter(|one| one.is_alphanumeric()).collect()
}

/// The game that an install is for: the one with its title, then its app id, then the one that
/// no other builds on, then the one that builds on most.
fn main_game<'a>(games: &'a [GameFolder], name: &str, id: Option<u32>) -> Option<&'a GameFolder> {
    games.iter().min_by_key(|game| {
        Reverse((
            game.info.title.as_deref().is_some_and(|title| folded(title) == folded(name)),
            id.is_some() && game.info.app_id == id,
            !games.iter().any(|other| other.builds_on(game)),
            games.iter().filter(|other| game.builds_on(other)).count(),
        ))
    })
}

impl Locator<'_> {
    /// Each app's main game, then the sourcemods, then the other game folders of the apps.
    pub fn installed_games(self) -> Vec<InstalledGame> {
        let steam = Steam::find(self, None);
        let (mut games, mut others) = (Vec::new(), Vec::new());
        for app in steam.apps() {
            let folders = self.game_folders(&app.install);
            games.extend(main_game(&folders, &app.name, Some(app.id)).map(|main| InstalledGame {
                name: app.name,
                app_id: Some(app.id),
                ..main.installed()
            }));
            others.extend(folders);
        }
        let mods = steam.sourcemods().into_iter().filter_map(|folder| self.game_folder(folder));
        for other in mods.chain(others) {
            if games.iter().all(|game| game.folder != other.path) {
                games.push(other.installed());
            }
        }
        games
    }

    /// The folder of the installed game with this app id, name, folder name or title.
    pub(super) fn installed_game(self, name: &str) -> Fallible<Utf8PathBuf> {
        let (games, wanted) = (self.installed_games(), folded(name));
        let is_wanted = |name: &str| !wanted.is_empty() && folded(name) == wanted;
        let install = |game: &InstalledGame| Some(game.folder.parent()?.file_name()?.to_owned());
        let tests: [&dyn Fn(&InstalledGame) -> bool; 5] = [
            &|game| game.app_id.is_some_and(|id| name.parse() == Ok(id)),
            &|game| is_named(&game.folder, name),
            &|game| is_wanted(&game.name),
            &|game| game.title.as_deref().is_some_and(is_wanted),
            &|game| game.app_id.and(install(game)).is_some_and(|folder| is_wanted(&folder)),
        ];
        let is_path = name.starts_with(['.', '/', '\\']);
        let found = tests.iter().find_map(|test| games.iter().find(|game| test(game)));
        let found = found.filter(|_| !is_path).map(|game| game.folder.clone());
        found.ok_or_else(|| unknown_game(name, &games))
    }

    /// The main game of an install, if `folder` has games one level down.
    pub(super) fn main_game_below(self, folder: &Utf8Path) -> Option<Utf8PathBuf> {
        let games = self.game_folders(folder);
        let apps =
            if games.len() > 1 { Steam::find(self, Some(folder)).apps() } else { Vec::new() };
        let app = apps.iter().find(|app| app.install == folder);
        let name = app.map(|app| app.name.as_str()).or(folder.file_name()).unwrap_or_default();
        main_game(&games, name, app.map(|app| app.id)).map(|game| game.path.clone())
    }

    fn game_folders(self, install: &Utf8Path) -> Vec<GameFolder> {
        self.folders_in(install).filter_map(|folder| self.game_folder(folder)).collect()
    }

    fn game_folder(self, path: Utf8PathBuf) -> Option<GameFolder> {
        let info = gameinfo::parse(&self.read(&self.gameinfo_in(&path)?).ok()??).ok()?;
        Some(GameFolder { path, info })
    }
}

fn unknown_game(name: &str, games: &[InstalledGame]) -> Box<Diagnostic> {
    let message = format!("there is no game at `{name}`, and none of that name is installed");
    let fault = Diagnostic::error(Code::GameNotFound, message);
    if games.is_empty() {
        return fault.with_help(
            "name the folder that holds the game's gameinfo.txt; no Source game was found in \
             Steam, whose folder SRC2MCC_STEAM_DIR can name",
        );
    }
    let names = games.iter().flat_map(|game| [game.name.as_str(), game.short_name()]);
    let suggestion = did_you_mean(name, names).map(|text| text + " ").unwrap_or_default();
    let mut listed = Vec::new();
    for entry in games.iter().map(|game| format!("{} ({})", game.name, game.short_name())) {
        if !listed.contains(&entry) {
            listed.push(entry);
        }
    }
    fault.with_help(format!("{suggestion}installed: {}", listed.join(", ")))
}
