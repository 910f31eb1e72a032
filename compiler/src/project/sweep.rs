//! A folder of maps for `check`: they need not be one campaign, nor of one game, nor all sound.

use std::collections::{BTreeMap, BTreeSet};

use camino::{Utf8Path, Utf8PathBuf};
use queries::{Diagnostic, Fallible, Game, Locator, MapFile};

use super::{DEFAULT_MAPS, Planned, names, no_maps_in, planned};

/// A plan for each set of maps that search the same places, and the archives that cannot be listed.
pub(crate) struct Sweep {
    pub plans: Vec<Planned>,
    pub refused: Vec<Diagnostic>,
}

pub(super) fn sweep(locator: Locator<'_>, folder: &Utf8Path, added: &Game) -> Fallible<Sweep> {
    let mut files = locator.map_files(folder, DEFAULT_MAPS)?;
    if files.is_empty() {
        files = locator.map_files(folder, "**/*")?;
    }
    let mut sweep = Sweep { plans: Vec::new(), refused: Vec::new() };
    let (mut games, mut taken) = (BTreeMap::<Utf8PathBuf, Game>::new(), BTreeSet::new());
    for file in files {
        let mut maps = match locator.maps_of_file(&file) {
            Ok(maps) => maps,
            Err(fault) => {
                sweep.refused.push(*fault.in_file(&file));
                continue;
            }
        };
        let home = file.parent().unwrap_or(folder);
        if !games.contains_key(home) {
            games.insert(home.to_owned(), locator.game_around(&file)?);
        }
        let mut game = games[home].clone();
        game.extend(added.clone());
        game.mount_archives_of(&maps, 0);
        maps.iter_mut().for_each(|map| make_unique(map, &mut taken));
        match sweep.plans.iter_mut().find(|known| known.plan.mounts == game.mounts) {
            Some(known) => known.plan.maps.extend(maps),
            None if maps.is_empty() => {}
            None => sweep.plans.push(planned(names::from_folder(folder), maps, game)),
        }
    }
    if sweep.plans.is_empty() && sweep.refused.is_empty() {
        return Err(no_maps_in(folder));
    }
    Ok(sweep)
}

fn make_unique(map: &mut MapFile, taken: &mut BTreeSet<String>) {
    let name = map.name.clone();
    let mut copies = (2..).map(|copy| format!("{name} ({copy})"));
    while !taken.insert(map.name.clone()) {
        map.name = copies.next().unwrap_or_default();
    }
}
