//! Knowing an archive by its name.

use camino::{Utf8Path, Utf8PathBuf};
use formats::text::fold;

use super::Locator;
use crate::{Diagnostic, Fallible, Mount, MountKind, files};

pub(super) fn archive_kind(path: &Utf8Path) -> Option<MountKind> {
    let name = path.file_name()?.to_lowercase();
    match name.rsplit_once('.')? {
        (_, "vpk") => Some(MountKind::Vpk),
        (_, "zip") => Some(MountKind::Zip),
        (_, "gma") => Some(MountKind::Gma),
        // Steam's name for an older Workshop item.
        (stem, "bin") if stem.ends_with("_legacy") => Some(MountKind::Gma),
        _ => None,
    }
}

/// The name of the `_dir` file that goes with `pak01_000.vpk`.
fn directory_of_part(path: &Utf8Path) -> Option<String> {
    let (stem, number) = path.file_stem()?.rsplit_once('_')?;
    let is_numbered = number.len() == 3 && number.bytes().all(|digit| digit.is_ascii_digit());
    (is_numbered && archive_kind(path)? == MountKind::Vpk).then(|| format!("{stem}_dir.vpk"))
}

pub(super) fn is_whole_vpk(path: &Utf8Path) -> bool {
    archive_kind(path) == Some(MountKind::Vpk) && !is_vpk_part(path)
}

pub(super) fn is_vpk_part(path: &Utf8Path) -> bool {
    directory_of_part(path).is_some()
}

pub(crate) fn point_to_directory(path: &Utf8Path, fault: Box<Diagnostic>) -> Box<Diagnostic> {
    match directory_of_part(path) {
        Some(directory) => {
            fault.with_help(format!("this is one part of an archive; name {directory}"))
        }
        None => fault,
    }
}

impl Locator<'_> {
    /// The archive at `path`, if it has an archive's name and exists.
    pub(super) fn archive_at(self, path: &Utf8Path) -> Fallible<Option<Mount>> {
        let mount = match archive_kind(path) {
            Some(MountKind::Vpk) => Mount { kind: MountKind::Vpk, path: self.vpk_directory(path) },
            Some(kind) => Mount { kind, path: path.to_owned() },
            None => return Ok(None),
        };
        Ok(self.check(&mount).map_err(|fault| point_to_directory(path, fault))?.then_some(mount))
    }

    /// `x.vpk` may mean `x_dir.vpk`.
    pub(super) fn vpk_directory(self, path: &Utf8Path) -> Utf8PathBuf {
        let folder = path.parent().unwrap_or(path);
        let long = format!("{}_dir.vpk", fold(path.file_stem().unwrap_or_default()));
        files::find_below(self.db, folder, &long).unwrap_or_else(|| path.to_owned())
    }
}
