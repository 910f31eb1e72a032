//! Looking a content path up in the mounts, in order.

use camino::Utf8PathBuf;
use formats::Digest;

use super::archive::{download_zip_archive, gma_archive, remote_archive, vpk_archive};
use super::{Archive, Content, Location, Pin};
use crate::db::Db;
use crate::{Code, Diagnostic, Fallible, files};

/// A place that provides content.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mount {
    /// How it is read.
    pub kind: MountKind,
    /// Where it is: a path or a URL. It need not exist.
    pub path: Utf8PathBuf,
}

/// The kinds of [`Mount`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MountKind {
    /// Loose files.
    Directory,
    /// A VPK, by its `_dir` file.
    Vpk,
    /// A ZIP, without the folders that its content lies under.
    Zip,
    /// A Garry's Mod addon, plain or wrapped in LZMA.
    Gma,
    /// An archive of any of these kinds on a server.
    Remote(Pin),
}

impl Mount {
    pub(crate) fn locate(&self, db: &dyn Db, path: &str) -> Fallible<Option<Location>> {
        if self.kind == MountKind::Directory {
            let file = files::find_below(db, &self.path, path);
            return file.map_or(Ok(None), |file| Location::of_file(db, &file));
        }
        match self.archive(db) {
            Ok(Some(archive)) => archive.locate(db, path),
            Err(fault) if matches!(self.kind, MountKind::Remote(_)) => Err(fault.clone().into()),
            // A local archive that cannot be read is reported once, by `check`.
            Ok(None) | Err(_) => Ok(None),
        }
    }

    /// Whether the mount is there, or why it cannot be used.
    pub(crate) fn check(&self, db: &dyn Db) -> Fallible<bool> {
        match self.kind {
            MountKind::Directory => Ok(files::is_directory(db, &self.path)),
            _ => Ok(self.archive(db).map_err(Diagnostic::clone)?.is_some()),
        }
    }

    /// Its directory, if it is an archive and is there.
    pub(crate) fn archive<'db>(
        &self,
        db: &'db dyn Db,
    ) -> Result<Option<&'db Archive>, &'db Diagnostic> {
        let file = || files::file(db, &self.path);
        let opened = match self.kind {
            MountKind::Directory => return Ok(None),
            MountKind::Vpk => vpk_archive(db, file()),
            MountKind::Zip => download_zip_archive(db, file()),
            MountKind::Gma => gma_archive(db, file()),
            MountKind::Remote(pin) => remote_archive(db, self.path.to_string(), pin),
        };
        opened.as_ref().map(Option::as_ref).map_err(Box::as_ref)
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

    /// Whether `fault` says nothing about the asset itself, so that building without it is wrong.
    pub(crate) fn fails_the_map(fault: &Diagnostic) -> bool {
        use Code::{CacheUnwritable, DownloadFailed, DownloadMismatch, InputChanged};
        matches!(fault.code, InputChanged | DownloadFailed | DownloadMismatch | CacheUnwritable)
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
    /// What it was wanted as: `material`, `include`, a part of a model, or a material's parameter.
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
