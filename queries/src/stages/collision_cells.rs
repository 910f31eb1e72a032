//! `collision-cells`: each block's shape, and the carriers that the shapes need.

use convert::geometry::collision;
use emit::{schematic, tables};
use formats::bundle::{BlockKind, Bounds, Cell, Cells};

use super::block_cells::block_cells;
use super::world_place::{solids, surfaces};
use super::{Map, unencodable};
use crate::db::Db;
use crate::store::{Memo, Product, inputs, memoize};
use crate::{Fallible, Job, Stage};

/// A map's blocks, in brief.
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Blocks {
    pub count: u64,
    pub bounds: Option<Bounds>,
    pub anchor: Cell,
}

/// The value is every block of the map.
#[salsa::tracked(returns(clone))]
pub(crate) fn collision_cells(db: &dyn Db, map: Map) -> Fallible<Memo<Blocks, Cells>> {
    let (solids, bounds) = (solids(db, map)?.value, surfaces(db, map)?.summary.bounds);
    let (job, name) = (Job::for_map(Stage::CollisionCells, map.name(db)), map.name(db).clone());
    let blocks = block_cells(db, map)?;
    memoize(db, job, inputs!(name, solids, blocks, bounds), |(name, solids, blocks, bounds)| {
        let collision::Collision { sections, cells } =
            collision::build(&*solids.load()?, &*blocks.load()?, *bounds);
        let entries = [
            tables::collision(name, &sections).map_err(unencodable)?,
            tables::cells(name, &cells).map_err(unencodable)?,
        ];
        let blocks = Blocks {
            count: BlockKind::ALL.into_iter().map(|kind| cells.count(kind)).sum(),
            bounds: cells.bounds(),
            anchor: schematic::anchor(&cells),
        };
        Ok(Product::new(blocks, cells).with_entries(entries))
    })
}
