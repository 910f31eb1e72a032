//! Names of campaigns and maps, which become file names on every platform.

use formats::text::{composed, fold};
use queries::{Code, Diagnostic, Fallible, MapFile};

use crate::paths::shown;

const RESERVED_ON_WINDOWS: [&str; 6] = ["con", "conin$", "conout$", "prn", "aux", "nul"];
/// File systems allow 255 bytes, and outputs add an extension.
const LONGEST: usize = 200;

fn is_forbidden(character: char) -> bool {
    character.is_control() || r#"/\:*?"<>|"#.contains(character)
}

fn is_reserved(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_lowercase();
    let numbered = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    RESERVED_ON_WINDOWS.contains(&stem.as_str())
        || numbered.is_some_and(|number| matches!(number.parse(), Ok('1'..='9' | '¹' | '²' | '³')))
}

pub(crate) fn check(what: &str, name: &str) -> Fallible<()> {
    let fault = if let Some(character) = name.chars().find(|&one| is_forbidden(one)) {
        format!("it holds {character:?}")
    } else if name.is_empty() {
        "it is empty".to_owned()
    } else if name.len() > LONGEST {
        format!("it is longer than {LONGEST} bytes")
    } else if name.ends_with(['.', ' ']) {
        "it ends in a dot or a space".to_owned()
    } else if is_reserved(name) {
        "Windows reserves it".to_owned()
    } else {
        return Ok(());
    };
    let message = format!("the {what}'s name `{name}` cannot be a file name: {fault}");
    Err(Diagnostic::error(Code::InvalidName, message))
}

/// A campaign's name made from a folder's.
pub(crate) fn from_folder(folder: &camino::Utf8Path) -> String {
    let name = composed(folder.file_name().unwrap_or_default()).replace(is_forbidden, "_");
    if check("campaign", &name).is_ok() { name } else { "campaign".to_owned() }
}

/// A campaign's name made from an archive's.
pub(super) fn from_archive(archive: &camino::Utf8Path) -> String {
    let stem = fold(archive.file_stem().unwrap_or_default());
    from_folder(stem.strip_suffix("_dir").unwrap_or(&stem).into())
}

/// Adds the maps that are not there yet. Two files of one name are an error.
pub(super) fn add_maps(maps: &mut Vec<MapFile>, found: Vec<MapFile>) -> Fallible<()> {
    for map in found {
        check("map", &map.name).map_err(|fault| fault.in_file(&map.origin))?;
        match maps.iter().find(|known| known.name == map.name) {
            None => maps.push(map),
            Some(known) if *known == map => {}
            Some(known) => {
                let [first, second] = [known, &map].map(|map| shown(map.origin.to_string()));
                let message = format!("two maps are named `{}`: {first} and {second}", map.name);
                return Err(Diagnostic::error(Code::DuplicateMap, message));
            }
        }
    }
    Ok(())
}
