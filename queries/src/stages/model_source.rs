//! Where a map finds a model's files. Most models are the same for every map, and are found once.

use std::collections::BTreeSet;

use formats::mdl::VTX_ENDINGS;

use super::Map;
use super::bsp::{find, pakfile};
use crate::content::{Found, SearchPath, find_in_games};
use crate::db::Db;

/// The places in which all of one model's files are looked up.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum ModelSource {
    Games(SearchPath),
    /// A map that packs some file of the model, and then the games.
    Map(Map),
}

impl ModelSource {
    /// The source of the model at `path`, for a map.
    pub(super) fn of(db: &dyn Db, map: Map, path: &str) -> Self {
        // A map may name a model by a path with any ending.
        match !path.ends_with(".mdl") || packed_stems(db, map.host(db)).contains(stem(path)) {
            true => Self::Map(map.host(db)),
            false => Self::Games(map.settings(db).search(db)),
        }
    }

    pub(super) fn find<'db>(self, db: &'db dyn Db, path: &str) -> Option<&'db Found> {
        match self {
            Self::Games(search) => find_in_games(db, search, path.to_owned()).as_ref(),
            Self::Map(map) => find(db, map, path.to_owned()).as_ref(),
        }
    }
}

/// What the names of a model's files start with.
pub(super) fn stem(path: &str) -> &str {
    path.strip_suffix(".mdl").unwrap_or(path)
}

/// The stem of every model that could have a file in the pakfile.
#[salsa::tracked]
fn packed_stems(db: &dyn Db, map: Map) -> BTreeSet<String> {
    let files = pakfile(db, map).into_iter().flat_map(|pakfile| pakfile.files());
    let endings = || [".mdl", ".vvd", ".phy"].into_iter().chain(VTX_ENDINGS);
    let stems = files.flat_map(|(path, _)| endings().filter_map(|end| path.strip_suffix(end)));
    stems.map(str::to_owned).collect()
}
