//! The game lump's children. Its bytes change whenever it moves in the file, but they do not.

use formats::bsp::{self, GameLump, LumpId};

use super::Map;
use super::bsp::{open, raw_lump};
use crate::db::Db;
use crate::store::{Memo, Named, Product, inputs, memoize};
use crate::{Code, Diagnostic, Fallible, Job, Stage};

/// The summary says whether there may be detail props. A damaged lump has no children.
#[salsa::tracked(returns(clone))]
pub(crate) fn game_lump(db: &dyn Db, map: Map) -> Fallible<Memo<bool, Vec<GameLump>>> {
    let bytes = Named("lump game".into(), raw_lump(db, map, LumpId::GAME)?.content);
    let offset = Named("lump game".into(), open(db, map)?.entry(LumpId::GAME).range.start);
    let subject = format!("{}/game", map.name(db));
    let job = Job { subject, ..Job::for_map(Stage::LumpParse, map.name(db)) };
    memoize(db, job, inputs!(bytes, offset), |(bytes, offset)| {
        let read = bsp::game_lumps(&bytes.1.read()?, offset.1);
        let warning = read.as_ref().err().map(|error| {
            let message = format!("{} is damaged, so its props are unknown: {error}", LumpId::GAME);
            Diagnostic::warning(Code::CorruptMap, message)
        });
        let children = read.unwrap_or_default();
        Ok(Product::new(bsp::has_detail_props(&children), children).with_warning(warning))
    })
}
