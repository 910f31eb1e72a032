//! Which family of games a map belongs to.

use convert::profile::Profile;
use formats::gameinfo;

use super::Map;
use super::bsp::open;
use crate::Fallible;
use crate::content::{SearchPath, find_in_games};
use crate::db::Db;

#[salsa::tracked(returns(clone))]
pub(crate) fn profile(db: &dyn Db, map: Map) -> Fallible<&'static Profile> {
    let app_id = app_id(db, map.settings(db).search(db));
    Ok(Profile::of(app_id, open(db, map)?.directory.version))
}

/// That of the first game searched. A broken `gameinfo.txt` is reported when the game is mounted.
#[salsa::tracked(returns(copy))]
fn app_id(db: &dyn Db, search: SearchPath) -> Option<u32> {
    let found = find_in_games(db, search, "gameinfo.txt".to_owned()).as_ref()?;
    gameinfo::parse(&found.content.as_ref().ok()?.read().ok()?).ok()?.app_id
}
