//! Writing `testdata/demo`, or checking that it is current.

use std::collections::BTreeSet;
use std::fs;

use anyhow::{Context as _, ensure};
use camino::Utf8Path;

/// Where a build of the demo puts its outputs.
const OUTPUTS: &str = "out/";

/// Makes `testdata/demo` match the generator. With `check`, writes nothing and fails if it differs.
pub(crate) fn run(check: bool) -> anyhow::Result<()> {
    let root = crate::cargo::workspace().join("testdata").join("demo");
    let differing = synchronize(&root, &mapgen::demo::files(), check)?;
    ensure!(
        !check || differing.is_empty(),
        "testdata/demo is not current; run `cargo xtask fixtures`:\n  {}",
        differing.join("\n  ")
    );
    differing.iter().for_each(|path| println!("updated {path}"));
    println!("testdata/demo is current");
    Ok(())
}

/// The paths that are stray, absent or different. Unless `check` is set, they are put right.
fn synchronize(
    root: &Utf8Path,
    files: &[(String, Vec<u8>)],
    check: bool,
) -> anyhow::Result<Vec<String>> {
    let mut strays = if root.exists() { crate::files::below(root)? } else { BTreeSet::new() };
    strays
        .retain(|stray| !stray.starts_with(OUTPUTS) && files.iter().all(|(path, _)| path != stray));
    let stale: Vec<_> = (files.iter())
        .filter(|(path, bytes)| !fs::read(root.join(path)).is_ok_and(|found| found == *bytes))
        .collect();
    if !check {
        for path in strays.iter().map(|stray| root.join(stray)) {
            fs::remove_file(&path).with_context(|| format!("cannot remove {path}"))?;
        }
        for (path, bytes) in &stale {
            let path = root.join(path);
            fs::create_dir_all(path.parent().unwrap_or(root))
                .and_then(|()| fs::write(&path, bytes))
                .with_context(|| format!("cannot write {path}"))?;
        }
    }
    Ok(strays.into_iter().chain(stale.into_iter().map(|(path, _)| path.clone())).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_check_finds_what_a_run_puts_right() {
        let temp = tempfile::tempdir().unwrap();
        let root = Utf8Path::from_path(temp.path()).unwrap();
        let file = |path: &str, text: &str| (path.to_owned(), text.as_bytes().to_vec());
        let old = [file("a/edited", "1"), file("a/stray", ""), file("out/x", ""), file("same", "")];
        synchronize(root, &old, false).unwrap();

        let new = [file("a/edited", "2"), file("b/new", ""), file("same", "")];
        for check in [true, false] {
            assert_eq!(synchronize(root, &new, check).unwrap(), ["a/stray", "a/edited", "b/new"]);
        }
        assert!(synchronize(root, &new, true).unwrap().is_empty());
        assert!(root.join("out/x").exists());
    }
}
