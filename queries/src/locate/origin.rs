//! Where a map is, and the way from there to bytes that can be read by ranges.

use std::fmt;

use camino::{Utf8Path, Utf8PathBuf};
use formats::text::{content_path, fold};

use crate::content::{Location, Wrapper, download, seekable};
use crate::db::Db;
use crate::{Code, Diagnostic, Fallible, Mount, Pin, files};

/// A map, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapFile {
    /// Its file's name in lower case, without the extensions.
    pub name: String,
    /// Where it is.
    pub origin: MapOrigin,
}

/// Where a map is. In any of these places it may be compressed with bzip2.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MapOrigin {
    /// A file on disk.
    File(Utf8PathBuf),
    /// A content path in an archive.
    Archived(Mount, String),
    /// A URL.
    Remote(String, Pin),
}

impl fmt::Display for MapOrigin {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.fmt(formatter),
            Self::Archived(mount, path) => write!(formatter, "{}/{path}", mount.path),
            Self::Remote(url, _) => url.fmt(formatter),
        }
    }
}

/// `path` without the extensions of a map, if it has them. It must be in lower case.
pub(super) fn without_extensions(path: &str) -> Option<&str> {
    path.strip_suffix(".bz2").unwrap_or(path).strip_suffix(".bsp")
}

impl MapOrigin {
    fn path(&self) -> &Utf8Path {
        match self {
            Self::File(path) => path,
            Self::Archived(_, path) => Utf8Path::new(path),
            Self::Remote(url, _) => Utf8Path::new(url.split(['?', '#']).next().unwrap_or(url)),
        }
    }

    fn file_name(&self) -> String {
        fold(self.path().file_name().unwrap_or_default())
    }

    /// Whether its name ends in `.bsp` or `.bsp.bz2`.
    pub fn is_named_as_map(&self) -> bool {
        without_extensions(&self.file_name()).is_some()
    }

    fn stem(&self) -> String {
        let name = self.file_name();
        without_extensions(&name).or(Utf8Path::new(&name).file_stem()).unwrap_or_default().into()
    }

    pub(crate) fn locate(&self, db: &dyn Db) -> Fallible<Location> {
        let located = match self {
            Self::File(path) => Location::of_file(db, path)?,
            Self::Archived(mount, path) => mount.locate(db, path)?,
            Self::Remote(url, pin) => Some(download(db, url.clone(), *pin)?),
        };
        let file =
            located.ok_or_else(|| Diagnostic::error(Code::MapNotFound, "there is no such map"))?;
        let is_bzip2 = match self {
            // A URL need not say what it serves.
            Self::Remote(..) => file.slice(0..3).read()? == b"BZh",
            _ => self.file_name().ends_with(".bz2"),
        };
        seekable(db, file, is_bzip2.then_some(Wrapper::Bzip2))
    }

    /// The `.lmp` file with this number beside the map, and what to call it.
    pub(crate) fn side_file(
        &self,
        db: &dyn Db,
        number: u32,
    ) -> Fallible<Option<(String, Location)>> {
        let name = format!("{}_l_{number}.lmp", self.stem());
        let folder = self.path().parent().unwrap_or("".into());
        let side_file = match self {
            Self::File(_) => files::find_below(db, folder, &name).map(Self::File),
            Self::Archived(mount, _) => {
                let path = content_path(&format!("{folder}/{name}"));
                mount.locate(db, &path)?.map(|_| Self::Archived(mount.clone(), path))
            }
            Self::Remote(..) => None,
        };
        side_file.map(|file| Ok((file.to_string(), file.locate(db)?))).transpose()
    }
}

impl From<MapOrigin> for MapFile {
    fn from(origin: MapOrigin) -> Self {
        Self { name: origin.stem(), origin }
    }
}
