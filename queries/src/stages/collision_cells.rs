//! `collision-cells`: the shape of each of the world's blocks, and the carriers that those need.

use convert::geometry::collision;
use emit::tables;
use formats::bundle::Cells;

use super::block_cells::block_cells;
use super::world_place::{solids, surfaces};
use super::{Map, unencodable};
use crate::db::Db;
use crate::store::{Memo, Product, inputs, memoize};
use crate::{Fallible, Job, Stage};

/// The value is the surface blocks and the world's carriers.
#[salsa::tracked(returns(clone))]
pub(crate) fn collision_cells(db: &dyn Db, map: Map) -> Fallible<Memo<(), Cells>> {
    let (solids, bounds) = (solids(db, map)?.value, surfaces(db, map)?.summary.bounds);
    let (job, name) = (Job::for_map(Stage::CollisionCells, map.name(db)), map.name(db).clone());
    let blocks = block_cells(db, map)?;
    memoize(db, job, inputs!(name, solids, blocks, bounds), |(name, solids, blocks, bounds)| {
        let collision::Collision { sections, cells } =
            collision::build(&*solids.load()?, &*blocks.load()?, *bounds);
        let entry = tables::collision(name, &sections).map_err(unencodable)?;
        Ok(Product::of_value(cells).with_entries([entry]))
    })
}
