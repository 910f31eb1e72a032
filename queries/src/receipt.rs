//! What the last build read and left. While none of it has changed, the next has no key to work out.
//!
//! This is salsa's check of the root query's inputs, carried from one process to the next.

use camino::{Utf8Path, Utf8PathBuf};
use formats::Digest;
use formats::bundle::Bounds;
use rkyv::{Archive, Deserialize, Serialize};

use crate::db::Db;
use crate::files::{self, Known, Listing, State};
use crate::store::encode;
use crate::{Diagnostic, MapOrigin, Mount, MountKind, Plan, Session, Stamp};

const TABLE: &str = "receipt";

/// All that a build that succeeded has to say, should it be asked again.
#[derive(Clone, Debug, Archive, Serialize, Deserialize)]
pub struct Receipt {
    /// The maps that it built.
    pub maps: Vec<MapFigures>,
    /// Its warnings.
    pub diagnostics: Vec<Diagnostic>,
    /// The files that it is responsible for.
    pub outputs: Vec<Output>,
    /// How many results it took.
    pub jobs: usize,
}

/// How much a map holds.
#[derive(Clone, Debug, Archive, Serialize, Deserialize)]
pub struct MapFigures {
    /// Its name.
    pub name: String,
    /// The cells that it takes up.
    pub bounds: Option<Bounds>,
    /// How many blocks it has.
    pub blocks: u64,
    /// How many fragments it has.
    pub fragments: u64,
    /// How many materials it draws.
    pub materials: usize,
    /// How many of those are missing or unreadable.
    pub missing_materials: usize,
}

/// A file as a build left it.
#[derive(Clone, Debug, Archive, Serialize, Deserialize)]
pub struct Output {
    /// What it is.
    pub kind: String,
    /// The map that it is of.
    pub map: Option<String>,
    /// Where it is.
    pub path: String,
    /// Its version.
    pub stamp: Stamp,
}

/// All that mattered about one path.
#[derive(PartialEq, Archive, Serialize, Deserialize)]
enum Sighting {
    Absent,
    /// A folder whose names were not read.
    Folder,
    /// A folder by its names, since on FAT and some shares its stamp does not follow them.
    Names(Digest),
    Version(Stamp),
}

#[derive(Archive, Serialize, Deserialize)]
struct Kept {
    request: Digest,
    inputs: Vec<(String, Sighting)>,
    receipt: Receipt,
}

impl Sighting {
    /// None if a later look could not tell whether it has changed.
    fn of(db: &dyn Db, Known { input, is_listed }: &Known) -> Option<Self> {
        match input.state(db) {
            State::Absent => Some(Self::Absent),
            State::Unreadable(_) => None,
            State::Directory(_) if *is_listed => {
                Some(Self::names(files::listing(db, input.path(db))))
            }
            State::Directory(_) => Some(Self::Folder),
            State::File(version) => version.doubt.is_none().then_some(Self::Version(version.stamp)),
        }
    }

    fn names(listing: &Listing) -> Self {
        Self::Names(Digest::of(&encode(listing)))
    }

    fn holds_for(&self, path: &Utf8Path) -> bool {
        match (self, State::of(path, false)) {
            (Self::Absent, State::Absent) | (Self::Folder, State::Directory(_)) => true,
            (Self::Names(_), State::Directory(_)) => {
                *self == Self::names(&files::read_listing(path))
            }
            (Self::Version(stamp), State::File(now) | State::Directory(now)) => *stamp == now.stamp,
            _ => false,
        }
    }
}

impl Session {
    /// The last build's receipt, if it had this plan and `request` and nothing has changed since.
    pub fn receipt(&self, plan: &Plan, request: &str) -> Option<Receipt> {
        let kept: Kept = self.db.shared().store.read_table(TABLE)?;
        let is_intact =
            |file: &Output| Sighting::Version(file.stamp).holds_for((*file.path).into());
        let holds = kept.request == digest(plan, request)
            && kept.receipt.outputs.iter().all(is_intact)
            && kept.inputs.iter().all(|(path, seen)| seen.holds_for(path.as_str().into()));
        holds.then_some(kept.receipt)
    }

    /// Forgets the receipt. A round may write, delete or leave behind what it does not speak of.
    pub(crate) fn void_receipt(&self) {
        self.db.shared().store.remove_table(TABLE);
    }

    /// Keeps the receipt of the round that has ended, unless stamps cannot vouch for its inputs.
    ///
    /// `request` holds whatever shaped the outputs and is not in the plan.
    pub fn keep_receipt(&self, plan: &Plan, request: &str, receipt: Receipt) {
        let shared = self.db.shared();
        let sighting = |known: Known| {
            Some((known.input.path(&self.db).to_string(), Sighting::of(&self.db, &known)?))
        };
        let inputs = shared.files.all().into_iter().map(sighting);
        // A store that has lost records, or served another project, needs a real round's care.
        let store = shared.store.witnesses().map(|path: Utf8PathBuf| {
            let stamp = Stamp::of(&path.metadata().ok()?);
            Some((path.into_string(), Sighting::Version(stamp)))
        });
        if let Some(inputs) = inputs.chain(store).collect()
            && shared.store.is_whole()
            && !is_remote(plan)
        {
            shared
                .store
                .write_table(TABLE, &Kept { request: digest(plan, request), inputs, receipt });
        }
    }
}

fn digest(plan: &Plan, request: &str) -> Digest {
    Digest::of(format!("{plan:?}\n{request}").as_bytes())
}

/// A server's files have no stamps.
fn is_remote(plan: &Plan) -> bool {
    let is_served = |mount: &Mount| matches!(mount.kind, MountKind::Remote(_));
    plan.mounts.iter().any(is_served)
        || plan.maps.iter().any(|map| match &map.origin {
            MapOrigin::File(_) => false,
            MapOrigin::Archived(mount, _) => is_served(mount),
            MapOrigin::Remote(..) => true,
        })
}
