//! Finding games and maps on the disk, before there is a plan to build.

mod game;
mod maps;

use camino::{Utf8Path, Utf8PathBuf};

pub use self::game::Game;
pub(crate) use self::game::point_to_directory;
pub use self::maps::{MapFile, MapOrigin};
use crate::content::Location;
use crate::db::Db;
use crate::{Fallible, Mount, files};

/// Looks at the disk through a session, so that a change to anything seen starts a new round.
///
/// Paths given to it must be absolute.
#[derive(Clone, Copy)]
pub struct Locator<'db> {
    pub(crate) db: &'db dyn Db,
}

impl<'db> Locator<'db> {
    pub(crate) fn new(db: &'db dyn Db) -> Self {
        Self { db }
    }

    /// The bytes of a small file, if it exists.
    pub fn read(self, path: &Utf8Path) -> Fallible<Option<Vec<u8>>> {
        let bytes = Location::of_file(self.db, path)?.map(|file| file.read()).transpose();
        bytes.map_err(|fault| fault.in_file(path))
    }

    /// Whether a mount is there, or why it cannot be used.
    pub fn check(self, mount: &Mount) -> Fallible<bool> {
        mount.check(self.db)
    }

    /// `base` joined with `relative`, spelled as the disk spells it where it exists.
    ///
    /// Projects and games are written on Windows, where case and the kind of slash do not matter.
    pub fn resolve(self, base: &Utf8Path, relative: &str) -> Utf8PathBuf {
        let relative = relative.replace('\\', "/");
        let mut path = base.to_owned();
        for component in Utf8Path::new(&relative).components() {
            match component {
                camino::Utf8Component::CurDir => {}
                camino::Utf8Component::ParentDir => drop(path.pop()),
                camino::Utf8Component::Normal(name) => {
                    let exact = path.join(name);
                    let respelled = || files::find_below(self.db, &path, &name.to_lowercase());
                    let exists = files::exists(self.db, &exact);
                    path = if exists { exact } else { respelled().unwrap_or(exact) };
                }
                root => path.push(root),
            }
        }
        path
    }
}
