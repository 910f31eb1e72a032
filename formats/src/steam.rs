//! Steam's records of where its libraries are, and of what is installed in them.

use crate::keyvalues::{self, Entry, Lookup};

/// What an `appmanifest_<id>.acf` says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AppManifest {
    /// The app's id.
    pub id: u32,
    /// Its name in the store.
    pub name: String,
    /// Its folder in `steamapps/common`.
    pub folder: String,
}

/// The paths of the libraries that a `libraryfolders.vdf` lists.
///
/// Each number holds a block with a `path`, or in the older layout the path itself.
pub fn library_folders(bytes: &[u8]) -> Vec<String> {
    let document = keyvalues::parse(bytes);
    let listed = document.block("libraryfolders").unwrap_or_default().iter();
    let path = |entry: &Entry| entry.value.as_text().or(entry.text("path")).map(unescape);
    listed.filter(|entry| entry.key.parse::<u32>().is_ok()).filter_map(path).collect()
}

/// Reads an app's manifest, unless it lacks the id or the folder.
pub fn app_manifest(bytes: &[u8]) -> Option<AppManifest> {
    let document = keyvalues::parse(bytes);
    let state = document.block("AppState")?;
    let folder = unescape(state.text("installdir").filter(|folder| !folder.is_empty())?);
    let name = state.text("name").map_or_else(|| folder.clone(), unescape);
    Some(AppManifest { id: state.text("appid")?.parse().ok()?, name, folder })
}

/// Steam doubles its backslashes, which the engine's own files do not.
fn unescape(text: &str) -> String {
    text.replace(r"\\", r"\")
}
