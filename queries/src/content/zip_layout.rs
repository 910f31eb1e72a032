//! From the names in a downloaded ZIP, whose author chose its top folders, to content paths.

use formats::zip::Entry;
use rustc_hash::FxHashMap;

/// The folders at the top of a game.
const CONTENT_FOLDERS: [&str; 9] = [
    "maps",
    "materials",
    "models",
    "sound",
    "particles",
    "scripts",
    "resource",
    "scenes",
    "expressions",
];

/// The entries by content path. Of several that give one path, the least deep has it.
///
/// A different map that loses its path stays listed, so that the two are reported and not guessed at.
pub(super) fn by_content_path(mut entries: Vec<Entry>) -> FxHashMap<String, Entry> {
    entries.retain(|entry| !entry.path.starts_with("__macosx/"));
    entries.sort_by_key(|entry| std::cmp::Reverse(entry.path.matches('/').count()));
    let mut by_path = FxHashMap::<String, Entry>::default();
    for entry in entries.into_iter().rev() {
        let mut path = in_game(&entry.path);
        if let Some(winner) = by_path.get(&path) {
            if !is_map(&path) || (winner.crc32, winner.size) == (entry.crc32, entry.size) {
                continue;
            }
            let is_free = entry.path != path;
            path = if is_free { entry.path.clone() } else { format!("(another entry)/{path}") };
        }
        by_path.entry(path.clone()).or_insert(Entry { path, ..entry });
    }
    by_path
}

fn is_map(path: &str) -> bool {
    path.ends_with(".bsp") || path.ends_with(".bsp.bz2")
}

fn in_game(path: &str) -> String {
    let parts: Vec<_> = path.split('/').collect();
    let folders = &parts[..parts.len() - 1];
    let is_content = |folder: &&str| CONTENT_FOLDERS.contains(folder);
    // No game has content below `maps`, so such a `maps` is only the download's top folder.
    let starts_content = |&at: &usize| {
        is_content(&folders[at])
            && !(folders[at] == "maps" && folders[at + 1..].iter().any(is_content))
    };
    let belongs_in_maps = is_map(path) || path.ends_with(".lmp");
    match ((0..folders.len()).find(starts_content), parts.last()) {
        (Some(top), _) => parts[top..].join("/"),
        (None, Some(name)) if belongs_in_maps => format!("maps/{name}"),
        _ => path.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::in_game;

    #[test]
    fn top_folders_fall_away() {
        assert_eq!(in_game("pack v2/cstrike/materials/maps/a/b.vmt"), "materials/maps/a/b.vmt");
        assert_eq!(in_game("maps/materials/a.vtf"), "materials/a.vtf");
        assert_eq!(in_game("maps/my pack/materials/a.vtf"), "materials/a.vtf");
        assert_eq!(in_game("pack/a.bsp.bz2"), "maps/a.bsp.bz2");
        assert_eq!(in_game("pack/maps/workshop/a.bsp"), "maps/workshop/a.bsp");
        assert_eq!(in_game("pack/readme.txt"), "pack/readme.txt");
    }
}
