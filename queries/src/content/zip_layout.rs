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
    let starts_content = |pair: &[&str]| match pair {
        // No game has these, so this `maps` is only the download's top folder.
        ["maps", next] if CONTENT_FOLDERS.contains(next) => false,
        _ => CONTENT_FOLDERS.contains(&pair[0]),
    };
    let belongs_in_maps = [".bsp", ".bsp.bz2", ".lmp"].iter().any(|end| path.ends_with(end));
    match (parts.windows(2).position(starts_content), parts.last()) {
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
        assert_eq!(in_game("pack/a.bsp.bz2"), "maps/a.bsp.bz2");
        assert_eq!(in_game("pack/maps/workshop/a.bsp"), "maps/workshop/a.bsp");
        assert_eq!(in_game("pack/readme.txt"), "pack/readme.txt");
    }
}
