//! The two files in which Garry's Mod lists the other games that it mounts.

use crate::keyvalues::{self, Entry, Lookup};

/// The folders that a `cfg/mount.cfg` lists, in order and as written.
pub fn folders(bytes: &[u8]) -> Vec<String> {
    let document = keyvalues::parse(bytes);
    let listed = document.block("mountcfg").unwrap_or_default().iter();
    let paths = listed.filter_map(|entry| entry.value.as_text()).map(str::trim);
    paths.filter(|path| !path.is_empty()).map(str::to_owned).collect()
}

/// The folder names of the games that a `cfg/mountdepots.txt` switches on.
pub fn depots(bytes: &[u8]) -> Vec<String> {
    let document = keyvalues::parse(bytes);
    let listed = document.block("gamedepotsystem").unwrap_or_default().iter();
    let is_on = |entry: &&Entry| entry.value.as_text().is_some_and(|value| value.trim() == "1");
    listed.filter(is_on).map(|entry| entry.key.clone()).collect()
}
