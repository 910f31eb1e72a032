//! `block-cells`: which cells are surface blocks.

use convert::geometry::blocks;
use formats::bundle::Cells;

use super::Map;
use super::world_place::{solids, surfaces};
use crate::db::Db;
use crate::store::{Product, Stored, inputs, memoize};
use crate::{Fallible, Job, Stage};

#[salsa::tracked(returns(clone))]
pub(crate) fn block_cells(db: &dyn Db, map: Map) -> Fallible<Stored<Cells>> {
    let (solids, bounds) = (solids(db, map)?.value, surfaces(db, map)?.summary.bounds);
    let job = Job::for_map(Stage::BlockCells, map.name(db));
    let blocks = memoize(db, job, inputs!(solids, bounds), |(solids, bounds)| {
        Ok(Product::of_value(blocks::find(&*solids.load()?, *bounds)))
    })?;
    Ok(blocks.value)
}
