//! Finding games and maps on the disk, before there is a plan to build.

mod archives;
mod campaign;
mod game;
mod installed;
mod maps;
mod origin;
mod search_paths;
mod steam;
mod suggest;

use camino::{Utf8Path, Utf8PathBuf};
use formats::text::fold;

pub(crate) use self::archives::point_to_directory;
pub use self::campaign::Campaign;
pub use self::game::Game;
pub use self::installed::InstalledGame;
pub use self::origin::{MapFile, MapOrigin};
pub use self::suggest::did_you_mean;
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
        let relative = crate::disk::without_verbatim_prefix(relative).replace('\\', "/");
        let mut path = base.to_owned();
        for component in Utf8Path::new(&relative).components() {
            match component {
                camino::Utf8Component::CurDir => {}
                camino::Utf8Component::ParentDir => drop(path.pop()),
                camino::Utf8Component::Normal(name) => {
                    let exact = path.join(name);
                    let respelled = || files::find_below(self.db, &path, &fold(name));
                    let exists = files::exists(self.db, &exact);
                    path = if exists { exact } else { respelled().unwrap_or(exact) };
                }
                root => path.push(root),
            }
        }
        path
    }

    fn children(self, folder: &Utf8Path) -> impl Iterator<Item = Utf8PathBuf> {
        files::listing(self.db, folder).values().flatten().map(move |name| folder.join(name))
    }

    fn folders_in(self, folder: &Utf8Path) -> impl Iterator<Item = Utf8PathBuf> {
        self.children(folder).filter(move |child| files::is_directory(self.db, child))
    }
}

fn is_named(path: &Utf8Path, name: &str) -> bool {
    path.file_name().is_some_and(|own| fold(own) == fold(name))
}
