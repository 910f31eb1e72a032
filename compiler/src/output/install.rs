//! `--install`: copies of the outputs, where the mod and WorldEdit look for them.

use std::fs::File;

use camino::{Utf8Path, Utf8PathBuf};
use queries::{Code, Diagnostic, Fallible, Round};

use super::{Ledger, Outputs, Places, unwritable};
use crate::paths::absolute;
use crate::project::Project;

const BUNDLES: &str = "src2mc";
const WORLDEDIT: &str = "config/worldedit";
pub(super) const PLACES: &Places =
    &[(BUNDLES, ".src2mc"), ("config/worldedit/schematics", ".schem")];
/// A client or a server has one of these. None is of our making.
const SIGNS: [&str; 4] = ["mods", "saves", "options.txt", "server.properties"];

/// The game's folder. Prism Launcher and MultiMC keep it one level below the instance's.
pub(crate) fn find_instance(named: &Utf8Path) -> Fallible<Utf8PathBuf> {
    let folder = absolute(named)?;
    if !folder.is_dir() {
        return Err(Diagnostic::error(Code::WriteFailed, "there is no Minecraft instance here")
            .with_help(Code::NotAnInstance.help())
            .in_file(folder));
    }
    let mut inner = [".minecraft", "minecraft"].into_iter().map(|name| folder.join(name));
    let inner = inner.find(|inner| inner.is_dir()).filter(|_| !folder.join("mods").is_dir());
    Ok(inner.unwrap_or(folder))
}

/// A warning if `instance` shows no sign of Minecraft. One that has never been run may not.
pub(crate) fn doubt(instance: &Utf8Path) -> Option<Diagnostic> {
    let is_known = SIGNS.iter().any(|sign| instance.join(sign).exists());
    let message =
        format!("this looks like no Minecraft instance: it has none of {}", SIGNS.join(", "));
    (!is_known).then(|| *Diagnostic::warning(Code::NotAnInstance, message).in_file(instance))
}

/// Prepares a copy of the bundle and of each schematic of `built`.
pub(crate) fn stage(
    round: &Round,
    built: &Outputs,
    instance: &Utf8Path,
    project: &Project,
    campaign: &str,
) -> Fallible<Outputs> {
    let ledger = Ledger::open(round, (instance, "installed"), project, campaign);
    let mut installed = Outputs::in_folder(instance, PLACES, ledger);
    for output in &built.pending {
        let (kind, folder) = match output.kind {
            "bundle" => ("installed-bundle", BUNDLES),
            "schematic" => ("installed-schematic", WORLDEDIT),
            _ => continue,
        };
        let (source, name) = (built.readable(&output.name), format!("{folder}/{}", output.name));
        installed.add((kind, output.map.as_deref()), name, output.recipe, |copy| {
            if output.map.is_some() {
                refuse_foreign_schematic(copy.target())?;
            }
            let mut source =
                File::open(&source).map_err(|cause| Diagnostic::unreadable(&source, &cause))?;
            let copied = std::io::copy(&mut source, copy.file());
            copied.map(drop).map_err(|cause| unwritable(copy.target(), &cause))
        })?;
    }
    Ok(installed)
}

/// WorldEdit's folder is shared with the player's own work.
fn refuse_foreign_schematic(path: &Utf8Path) -> Fallible<()> {
    let is_ours =
        |bytes: Vec<u8>| emit::schematic::read(&bytes).is_ok_and(|one| one.anchor.is_some());
    if std::fs::read(path).ok().is_none_or(is_ours) {
        return Ok(());
    }
    let fault = Diagnostic::error(Code::WriteFailed, "src2mcc did not write this schematic");
    Err(fault.with_help("rename or delete it, so that the map's can take its name").in_file(path))
}
