//! The licences of all that is linked into the compiler and the viewer.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context as _, Result};
use camino::Utf8Path;
use serde_json::Value;

use super::{printed, read};
use crate::{cargo, files};

/// The libraries that cargo does not list.
const PREFACE: &str = include_str!("../../dist/notices.txt");
/// For libraries that name their licence and ship no copy of it.
const STANDARD_TEXTS: [(&str, &str); 3] = [
    ("MIT", include_str!("../../dist/MIT.txt")),
    ("BSD-3-Clause", include_str!("../../dist/BSD-3-Clause.txt")),
    ("LGPL-2.0", include_str!("../../dist/LGPL-2.0.txt")),
];
const FILE_NAMES: [&str; 5] = ["copying", "copyright", "licen", "notice", "unlicense"];

/// A list of the libraries, and then each distinct licence text under the names of its users.
pub(super) fn text(target: &str) -> Result<String> {
    let mut notices = format!("{PREFACE}\n");
    let mut users = BTreeMap::<String, Vec<String>>::new();
    for (title, package) in linked(target)? {
        let licence = package["license"].as_str().unwrap_or("see its files");
        let source = title.replace(" v", "/");
        notices += &format!("{title}: {licence}\n    https://crates.io/crates/{source}\n");
        for text in licence_texts(&package).with_context(|| format!("no licence for {title}"))? {
            users.entry(text).or_default().push(title.clone());
        }
    }
    let mut sections: Vec<_> =
        users.iter().map(|(text, users)| (users.join("\n"), &**text)).collect();
    sections.sort();
    sections
        .extend(STANDARD_TEXTS.map(|(name, text)| (format!("The {name} licence"), text.trim())));
    let rule = "=".repeat(80);
    for (heading, text) in sections {
        notices += &format!("\n{rule}\n{heading}\n{rule}\n\n{text}\n");
    }
    Ok(notices)
}

/// Other people's crates in the compiler, by `name vVERSION`.
fn linked(target: &str) -> Result<BTreeMap<String, Value>> {
    // Unlike `cargo metadata`, this leaves out the features that only tests turn on.
    let mut tree = cargo::command();
    tree.args(["tree", "--locked", "--package", "src2mcc", "--edges", "normal,no-proc-macro"]);
    let tree = printed(tree.args(["--target", target, "--prefix", "none", "--no-dedupe"]))?;
    let titles: BTreeSet<_> = tree.lines().collect();

    let mut metadata = cargo::command();
    metadata.args(["metadata", "--locked", "--format-version", "1", "--filter-platform", target]);
    let metadata: Value = serde_json::from_str(&printed(&mut metadata)?)?;
    let packages = metadata["packages"].as_array().context("cargo listed no packages")?;
    let titled = packages.iter().filter_map(|package| {
        let title = format!("{} v{}", package["name"].as_str()?, package["version"].as_str()?);
        titles.contains(&*title).then(|| (title, package.clone()))
    });
    Ok(titled.collect())
}

/// Its licence files at any depth, since C libraries that it bundles have their own.
fn licence_texts(package: &Value) -> Result<BTreeSet<String>> {
    let manifest = package["manifest_path"].as_str().map(Utf8Path::new);
    let folder = manifest.and_then(Utf8Path::parent).context("it has no folder")?;
    let mut texts = BTreeSet::new();
    for path in files::below(folder)?.iter().filter(|path| is_licence(path)) {
        let text = String::from_utf8_lossy(&read(&folder.join(path))?).replace("\r\n", "\n");
        texts.insert(text.trim_end().trim_start_matches('\n').to_owned());
    }
    if texts.is_empty() {
        texts.insert(stand_in(package)?);
    }
    Ok(texts)
}

fn is_licence(path: &str) -> bool {
    let is_named = |part: &str| FILE_NAMES.iter().any(|name| part.starts_with(name));
    path.to_lowercase().split('/').any(is_named) && !path.ends_with(".rs")
}

fn stand_in(package: &Value) -> Result<String> {
    let choices = package["license"].as_str().unwrap_or_default();
    let is_offered = |name: &&str| choices.split(" OR ").any(|choice| choice == *name);
    let name = STANDARD_TEXTS.iter().map(|(name, _)| *name).find(is_offered);
    let name = name.with_context(|| format!("add the text of `{choices}` to xtask/dist"))?;
    let authors = package["authors"].as_array().into_iter().flatten().filter_map(Value::as_str);
    let authors: Vec<_> = authors.map(|author| author.trim_end_matches(" <>")).collect();
    let holders = if authors.is_empty() { "its authors".to_owned() } else { authors.join(", ") };
    Ok(format!("Copyright (c) {holders}\n\nUnder the {name} licence, at the end of this file."))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_crate_without_a_licence_file_needs_a_standard_text() {
        let package = |licence| json!({ "license": licence, "authors": ["Ada <>"] });
        let notice = stand_in(&package("Zlib OR MIT")).unwrap();
        assert!(notice.starts_with("Copyright (c) Ada\n\nUnder the MIT licence"), "{notice}");
        assert!(stand_in(&package("MIT AND GPL-3.0")).is_err());
    }
}
