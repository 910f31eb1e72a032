//! From the command line and the project file to a plan.

mod file;
pub(crate) mod names;

use camino::{Utf8Path, Utf8PathBuf};
use queries::{
    Code, Diagnostic, Fallible, Game, Locator, MapFile, Mount, MountKind, Plan, Quality,
};

use self::file::ProjectFile;
pub(crate) use self::file::{FILE_NAME, did_you_mean};
use crate::args::ProjectArgs;
use crate::paths::{absolute, working_directory};

const DEFAULT_MAPS: &str = "maps/*.bsp";

/// What the user pointed at, and where its outputs go.
#[derive(Debug)]
pub(crate) struct Project {
    root: Root,
    games: Vec<String>,
    pub out: Utf8PathBuf,
    pub cache: Utf8PathBuf,
}

#[derive(Debug)]
enum Root {
    /// A project file.
    File(Utf8PathBuf),
    /// A folder with no project file: a game, and a campaign of its maps.
    Folder(Utf8PathBuf),
    /// One map, by path or by its name in a game.
    Map(String),
}

/// A plan, and what was amiss in the games' own files.
pub(crate) struct Planned {
    pub plan: Plan,
    pub warnings: Vec<Diagnostic>,
}

impl Root {
    fn find(path: Option<&Utf8Path>) -> Fallible<Self> {
        let Some(path) = path else { return Self::nearest() };
        let full = absolute(path)?;
        Ok(if full.join(FILE_NAME).is_file() {
            Self::File(full.join(FILE_NAME))
        } else if full.is_dir() {
            Self::Folder(full)
        } else if full.extension() == Some("toml") {
            Self::File(full)
        } else {
            Self::Map(path.to_string())
        })
    }

    fn nearest() -> Fallible<Self> {
        let here = working_directory()?;
        match here.ancestors().map(|folder| folder.join(FILE_NAME)).find(|file| file.is_file()) {
            Some(file) => Ok(Self::File(file)),
            None => Ok(Self::Folder(here)),
        }
    }
}

impl Project {
    pub(crate) fn find(args: &ProjectArgs) -> Fallible<Self> {
        let root = Root::find(args.path.as_deref())?;
        let home = match &root {
            Root::File(file) => folder_of(file).to_owned(),
            Root::Folder(_) | Root::Map(_) => working_directory()?,
        };
        let out = args.out.as_deref().map_or_else(|| Ok(home.join("out")), absolute)?;
        let cache = args.cache.as_deref().map_or_else(|| Ok(out.join(".cache")), absolute)?;
        Ok(Self { root, games: args.games.clone(), out, cache })
    }

    /// Reads the project as it is now.
    pub(crate) fn plan(&self, locator: Locator<'_>) -> Fallible<Planned> {
        let here = working_directory()?;
        let mut added = Game::default();
        for name in &self.games {
            added.extend(locator.game(&here, name)?);
        }
        match &self.root {
            Root::File(path) => plan_project(locator, path, added),
            Root::Folder(folder) => plan_folder(locator, folder, added),
            Root::Map(map) => plan_map(locator, &here, map, added),
        }
    }
}

fn folder_of(file: &Utf8Path) -> &Utf8Path {
    file.parent().unwrap_or(file)
}

fn planned(campaign: String, maps: Vec<MapFile>, Game { mounts, warnings }: Game) -> Planned {
    let plan = Plan { campaign, maps, mounts, quality: Quality::default(), schematics: true };
    Planned { plan, warnings }
}

fn plan_project(locator: Locator<'_>, path: &Utf8Path, added: Game) -> Fallible<Planned> {
    let absent =
        || Diagnostic::error(Code::NoProject, "there is no such project file").in_file(path);
    let file = ProjectFile::parse(path, &locator.read(path)?.ok_or_else(absent)?)?;
    let folder = folder_of(path);

    let own = Mount { kind: MountKind::Directory, path: folder.to_owned() };
    let mut game = Game { mounts: vec![own], warnings: Vec::new() };
    if file.campaign.games.is_none() {
        game.extend(locator.game_in(folder)?);
    }
    for name in file.campaign.games.iter().flatten() {
        game.extend(locator.game(folder, name.as_ref()).map_err(|fault| file.blame(name, fault))?);
    }
    game.extend(added);

    let campaign = match &file.campaign.name {
        Some(name) => {
            names::check("campaign", name.as_ref()).map_err(|fault| file.blame(name, fault))?;
            name.as_ref().clone()
        }
        None => names::from_folder(folder),
    };
    let maps =
        listed_maps(locator, &file, folder, &game.mounts).map_err(|fault| fault.in_file(path))?;
    let mut planned = planned(campaign, maps, game);
    planned.plan.quality = file.build.quality.unwrap_or_default();
    planned.plan.schematics = file.build.schematics.unwrap_or(true);
    Ok(planned)
}

fn listed_maps(
    locator: Locator<'_>,
    file: &ProjectFile,
    folder: &Utf8Path,
    mounts: &[Mount],
) -> Fallible<Vec<MapFile>> {
    let mut maps = Vec::new();
    let mut add = |pattern| names::add_maps(&mut maps, locator.maps(folder, pattern, mounts)?);
    match &file.campaign.maps {
        None => add(DEFAULT_MAPS)?,
        Some(patterns) => patterns.as_ref().iter().try_for_each(|pattern| {
            add(pattern.as_ref()).map_err(|fault| file.blame(pattern, fault))
        })?,
    }
    if !maps.is_empty() {
        return Ok(maps);
    }
    let fault = Diagnostic::error(Code::MapNotFound, "the campaign has no maps")
        .with_help("put a compiled .bsp in the project's maps folder, or list one in `maps`");
    Err(match &file.campaign.maps {
        Some(patterns) => file.blame(patterns, fault),
        None => fault,
    })
}

fn plan_folder(locator: Locator<'_>, folder: &Utf8Path, added: Game) -> Fallible<Planned> {
    let (mut maps, mut game) = (Vec::new(), locator.game_in(folder)?);
    names::add_maps(&mut maps, locator.maps(folder, DEFAULT_MAPS, &[])?)?;
    if maps.is_empty() {
        // The folder may be a game's `maps` itself, or a pile of downloads.
        names::add_maps(&mut maps, locator.maps(folder, "*.bsp", &[])?)?;
        game.extend(locator.game_around(&folder.join("any.bsp"))?);
    }
    if maps.is_empty() {
        let message = format!("the folder has no {FILE_NAME} and no {DEFAULT_MAPS}");
        return Err(Diagnostic::error(Code::NoProject, message).in_file(folder));
    }
    game.extend(added);
    Ok(planned(names::from_folder(folder), maps, game))
}

fn plan_map(locator: Locator<'_>, here: &Utf8Path, map: &str, added: Game) -> Fallible<Planned> {
    let mut maps = Vec::new();
    names::add_maps(&mut maps, locator.maps(here, map, &added.mounts)?)?;
    let Some(first) = maps.first() else {
        return Err(Diagnostic::error(Code::MapNotFound, format!("no map matches `{map}`")));
    };
    let path = locator.resolve(here, map);
    let mut game = if path.is_file() { locator.game_around(&path)? } else { Game::default() };
    game.extend(added);
    Ok(planned(first.name.clone(), maps, game))
}
