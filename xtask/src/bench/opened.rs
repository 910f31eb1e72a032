//! Which files a process opens, by the kernel's account.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::mpsc;
use std::time::Duration;

use anyhow::Result;
use camino::Utf8Path;
use notify::event::{AccessKind, EventKind};
use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};

/// How long a silence shows that every event has come.
const SILENCE: Duration = Duration::from_millis(300);

/// How many materials, textures and numbered archives of a project a build opens.
///
/// Every build opens the project file. If that goes unseen, the platform does not tell.
pub(super) fn assets(root: &Utf8Path, build: impl FnOnce() -> Result<()>) -> Result<Option<usize>> {
    let (sender, events) = mpsc::channel();
    let config = Config::default().with_event_kinds(EventKindMask::ACCESS_OPEN);
    let mut watcher = RecommendedWatcher::new(sender, config)?;
    watcher.watch(root.as_std_path(), RecursiveMode::Recursive)?;
    build()?;
    let mut opened = BTreeSet::<PathBuf>::new();
    while let Ok(event) = events.recv_timeout(SILENCE) {
        let event = event?;
        if matches!(event.kind, EventKind::Access(AccessKind::Open(_))) {
            opened.extend(event.paths);
        }
    }
    let names = opened.iter().filter_map(|path| path.file_name()?.to_str());
    let told = names.clone().any(|name| name == "src2mcc.toml");
    Ok(told.then(|| names.filter(|name| is_asset(name)).count()))
}

fn is_asset(name: &str) -> bool {
    [".vmt", ".vtf", ".vpk"].iter().any(|end| name.ends_with(end)) && !name.ends_with("_dir.vpk")
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn only_the_assets_that_are_opened_count() {
        let temp = tempfile::tempdir().unwrap();
        let root = Utf8Path::from_path(temp.path()).unwrap();
        let names = ["src2mcc.toml", "a_dir.vpk", "a_000.vpk", "materials/a.vtf", "unread.vtf"];
        fs::create_dir(root.join("materials")).unwrap();
        names.iter().for_each(|name| fs::write(root.join(name), "").unwrap());
        let reading = |count: usize| {
            let read = |name: &&str| Ok(fs::read(root.join(name)).map(drop)?);
            assets(root, || names[..count].iter().try_for_each(read)).unwrap()
        };
        assert_eq!([0, 2, 4].map(reading), [None, Some(0), Some(2)]);
    }
}
