//! The one place where changes on the disk become changes of salsa's inputs.

use std::collections::BTreeSet;
use std::sync::Arc;

use camino::{Utf8Path, Utf8PathBuf};
use salsa::{Database as _, Durability, Setter as _};

use crate::Session;
use crate::db::Db as _;
use crate::files::{Known, State};

/// What a second look at the disk found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    /// The files that were read or looked for, and are not as they were.
    pub files: BTreeSet<Utf8PathBuf>,
    /// Whether a folder that was searched has gained or lost a name, which may not matter.
    pub folders: bool,
}

/// A path on which a session's results depend.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Watched {
    /// Its bytes matter, or that it is absent.
    File(Arc<Utf8Path>),
    /// The names in it matter.
    Folder(Arc<Utf8Path>),
}

impl Session {
    /// Stops the round in progress, and waits until it has let go of the database.
    pub fn cancel(&mut self) {
        self.db.synthetic_write(Durability::LOW);
    }

    /// Whether `path` is a file that has been read, or that was looked for and absent.
    pub fn depends_on(&self, path: &Utf8Path) -> bool {
        let input = self.db.shared().files.get(path);
        input.is_some_and(|input| !matches!(input.state(&self.db), State::Directory(_)))
    }

    /// Every file that was read or looked for, and every folder that was searched.
    pub fn inputs(&self) -> Vec<Watched> {
        let watched = |known: Known| {
            let path = known.input.path(&self.db).clone();
            match known.input.state(&self.db) {
                State::Directory(_) => known.is_listed.then_some(Watched::Folder(path)),
                _ => Some(Watched::File(path)),
            }
        };
        self.db.shared().files.all().into_iter().filter_map(watched).collect()
    }

    /// Looks at every input again. Those in `suspects` are read again even if their stamp is the
    /// same, as it is after two writes within one tick of the file system's clock.
    pub fn refresh(&mut self, suspects: &BTreeSet<Utf8PathBuf>) -> Changes {
        // A new revision makes queries look at the cache again, and retry failed downloads.
        self.cancel();
        let mut changes = Changes::default();
        for known in self.db.shared().files.all() {
            let path = known.input.path(&self.db).clone();
            let is_suspect = suspects.contains(&*path);
            let (before, now) = (known.input.state(&self.db), State::of(&path, is_suspect));
            match (before, &now) {
                _ if !is_suspect && before.has_stamp_of(&now) => {}
                (State::Absent, State::Absent) => {}
                (State::Directory(_), State::Directory(_)) => changes.folders |= known.is_listed,
                _ if path.starts_with(self.db.shared().store.root()) => {}
                _ => drop(changes.files.insert(path.to_path_buf())),
            }
            if *before != now {
                known.input.set_state(&mut self.db).to(now);
            }
        }
        changes
    }
}
