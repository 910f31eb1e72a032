//! From the paths, globs and names that users write to the files of maps.

use std::fmt;

use camino::{Utf8Path, Utf8PathBuf};
use formats::text::content_path;
use globset::GlobBuilder;

use super::Locator;
use crate::content::Location;
use crate::db::Db;
use crate::{Code, Diagnostic, Fallible, Mount, files};

/// `**` follows links, which can loop.
const DEEPEST_GLOB: usize = 16;

/// A map, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapFile {
    /// Its file's stem in lower case.
    pub name: String,
    /// Where it is.
    pub origin: MapOrigin,
}

/// Where a map is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MapOrigin {
    /// A file on disk.
    File(Utf8PathBuf),
    /// A content path in an archive.
    Archived(Mount, String),
}

impl fmt::Display for MapOrigin {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.fmt(formatter),
            Self::Archived(mount, path) => write!(formatter, "{}/{path}", mount.path),
        }
    }
}

impl MapOrigin {
    fn path(&self) -> &Utf8Path {
        match self {
            Self::File(path) => path,
            Self::Archived(_, path) => Utf8Path::new(path),
        }
    }

    fn stem(&self) -> String {
        self.path().file_stem().unwrap_or_default().to_lowercase()
    }

    pub(crate) fn locate(&self, db: &dyn Db) -> Fallible<Location> {
        let located = match self {
            Self::File(path) => Location::of_file(db, path)?,
            Self::Archived(mount, path) => mount.locate(db, path)?,
        };
        located.ok_or_else(|| Diagnostic::error(Code::MapNotFound, "there is no such map"))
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
        };
        side_file.map(|file| Ok((file.to_string(), file.locate(db)?))).transpose()
    }
}

impl From<MapOrigin> for MapFile {
    fn from(origin: MapOrigin) -> Self {
        Self { name: origin.stem(), origin }
    }
}

impl Locator<'_> {
    /// The maps that `pattern` means: a path or a glob from `base`, or a map's name in `mounts`.
    ///
    /// A glob may match nothing. Any other pattern that does is an error.
    pub fn maps(self, base: &Utf8Path, pattern: &str, mounts: &[Mount]) -> Fallible<Vec<MapFile>> {
        let path = self.resolve(base, pattern);
        if files::is_file(self.db, &path) {
            return Ok(vec![MapOrigin::File(path).into()]);
        }
        if is_glob(pattern) {
            let mut found = Vec::new();
            let pattern = pattern.replace('\\', "/");
            let first_glob = pattern.find(is_glob_character).unwrap_or_default();
            let (fixed, rest) =
                pattern.split_at(pattern[..first_glob].rfind('/').map_or(0, |at| at + 1));
            let parts: Vec<_> = rest.split('/').filter(|part| !part.is_empty()).collect();
            self.expand(&self.resolve(base, fixed), &parts, 0, &mut found)?;
            return Ok(found.into_iter().map(|path| MapOrigin::File(path).into()).collect());
        }
        let name = content_path(pattern);
        let wanted = format!("maps/{}.bsp", name.strip_suffix(".bsp").unwrap_or(&name));
        for mount in mounts {
            if let Some(origin) = self.map_in(mount, &wanted)? {
                return Ok(vec![origin.into()]);
            }
        }
        Err(Diagnostic::error(Code::MapNotFound, format!("there is no map `{pattern}`")))
    }

    fn map_in(self, mount: &Mount, path: &str) -> Fallible<Option<MapOrigin>> {
        Ok(match mount.kind {
            crate::MountKind::Directory => {
                files::find_below(self.db, &mount.path, path).map(MapOrigin::File)
            }
            _ => mount
                .locate(self.db, path)?
                .map(|_| MapOrigin::Archived(mount.clone(), path.to_owned())),
        })
    }

    fn expand(
        self,
        path: &Utf8Path,
        parts: &[&str],
        depth: usize,
        found: &mut Vec<Utf8PathBuf>,
    ) -> Fallible<()> {
        let Some((&part, rest)) = parts.split_first() else {
            let is_map =
                path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("bsp"));
            if is_map && files::is_file(self.db, path) {
                found.push(path.to_owned());
            }
            return Ok(());
        };
        let visible = self
            .children(path)
            .filter(|child| !child.file_name().is_some_and(|name| name.starts_with('.')));
        if part == "**" {
            self.expand(path, if rest.is_empty() { &["*"] } else { rest }, depth, found)?;
            let mut below = visible.filter(|_| depth < DEEPEST_GLOB);
            return below.try_for_each(|child| self.expand(&child, parts, depth + 1, found));
        }
        let glob = GlobBuilder::new(part).case_insensitive(true).build().map_err(|error| {
            Diagnostic::error(
                Code::InvalidProject,
                format!("this is no valid glob: {}", error.kind()),
            )
        })?;
        let glob = glob.compile_matcher();
        let mut matching =
            visible.filter(|child| glob.is_match(child.file_name().unwrap_or_default()));
        matching.try_for_each(|child| self.expand(&child, rest, depth, found))
    }
}

fn is_glob_character(character: char) -> bool {
    matches!(character, '*' | '?' | '[' | '{')
}

fn is_glob(pattern: &str) -> bool {
    pattern.contains(is_glob_character)
}
