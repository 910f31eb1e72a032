//! Looking a content path up in the mounts, in order.

use camino::Utf8PathBuf;
use formats::Digest;

use super::archive::vpk_archive;
use super::{Content, Location};
use crate::Fallible;
use crate::db::Db;
use crate::files;

/// A place that provides content.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mount {
    /// How it is read.
    pub kind: MountKind,
    /// Where it is. It need not exist.
    pub path: Utf8PathBuf,
}

/// The kinds of [`Mount`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MountKind {
    /// Loose files.
    Directory,
    /// A VPK, by its `_dir` file.
    Vpk,
}

impl Mount {
    pub(crate) fn locate(&self, db: &dyn Db, path: &str) -> Fallible<Option<Location>> {
        match self.kind {
            MountKind::Directory => match files::find_below(db, &self.path, path) {
                Some(file) => Location::of_file(db, &file),
                None => Ok(None),
            },
            // An archive that cannot be read is reported once, by `check`.
            MountKind::Vpk => match vpk_archive(db, files::file(db, &self.path)) {
                Ok(Some(archive)) => archive.locate(db, path),
                Ok(None) | Err(_) => Ok(None),
            },
        }
    }

    /// Whether the mount is there, or why it cannot be used.
    pub(crate) fn check(&self, db: &dyn Db) -> Fallible<bool> {
        match self.kind {
            MountKind::Directory => Ok(files::is_directory(db, &self.path)),
            MountKind::Vpk => match vpk_archive(db, files::file(db, &self.path)) {
                Ok(archive) => Ok(archive.is_some()),
                Err(fault) => Err(fault.clone()),
            },
        }
    }
}

/// The mounts that every map searches after its own pakfile.
#[salsa::input(debug)]
pub(crate) struct SearchPath {
    pub mounts: Vec<Mount>,
}

/// A provider's answer. One that has the path but cannot read it still ends the search.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Found {
    /// An index into the search path, or none for the map's pakfile.
    pub mount: Option<usize>,
    pub content: Fallible<Content>,
}

impl Found {
    pub(crate) fn new(
        db: &dyn Db,
        mount: Option<usize>,
        located: Fallible<Option<Location>>,
    ) -> Option<Self> {
        let content = located.transpose()?.and_then(|location| Content::at(db, location));
        Some(Self { mount, content })
    }
}

/// Asks each mount up to the first that answers, so a new override invalidates the answer.
#[salsa::tracked]
pub(crate) fn find_in_games(db: &dyn Db, search: SearchPath, path: String) -> Option<Found> {
    let mut mounts = search.mounts(db).iter().enumerate();
    mounts.find_map(|(index, mount)| Found::new(db, Some(index), mount.locate(db, &path)))
}

/// One lookup: who asked for what, and who answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edge {
    /// The content path that asked, or none when the map itself did.
    pub from: Option<String>,
    /// The content path asked for.
    pub path: String,
    /// What it was wanted as: `material`, `include`, or a material's parameter.
    pub role: &'static str,
    /// None for a miss.
    pub answer: Option<Answer>,
}

/// The provider that had a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    /// An index into the build's mounts, or none for the map's pakfile.
    pub mount: Option<usize>,
    /// The digest and length of the content, unless it could not be read.
    pub content: Option<(Digest, u64)>,
}

impl From<&Found> for Answer {
    fn from(found: &Found) -> Self {
        let content = found.content.as_ref().ok();
        Self { mount: found.mount, content: content.map(|bytes| (bytes.digest(), bytes.len())) }
    }
}
