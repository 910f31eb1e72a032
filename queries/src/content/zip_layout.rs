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

/// The entries by content path. Of several that give one path, the least deep is kept.
pub(super) fn by_content_path(mut entries: Vec<Entry>) -> FxHashMap<String, Entry> {
    entries.retain(|entry| !entry.path.starts_with("__macosx/"));
    entries.sort_by_key(|entry| std::cmp::Reverse(entry.path.matches('/').count()));
    let renamed = entries.into_iter().map(|entry| Entry { path: in_game(&entry.path), ..entry });
    renamed.map(|entry| (entry.path.clone(), entry)).collect()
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
    let belongs_in_maps = [".bsp", ".bsp.bz2", ".lmp"].iter().any(|end| path.ends_with(end));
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
