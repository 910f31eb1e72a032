//! `map-cells`: all of a map's blocks, which are the world's and the props' roots and carriers.

use convert::props::{self, Claims, Crowded, ROOT_REACH};
use emit::{schematic, tables};
use formats::bundle::{BlockKind, Bounds, Cell, Cells};

use super::collision_cells::collision_cells;
use super::prop_collision::prop_collision;
use super::{Map, unencodable};
use crate::db::Db;
use crate::store::{Input, Key, Memo, Product, Stored, inputs, memoize};
use crate::{Code, Diagnostic, Fallible, Job, Stage};

/// A map's blocks, in brief.
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Blocks {
    pub count: u64,
    pub bounds: Option<Bounds>,
    pub anchor: Cell,
}

/// What the map's props need, if it has any.
struct PropClaims(Option<Stored<Claims>>);

impl Input for PropClaims {
    fn add_to(&self, key: &mut Key, name: &'static str) {
        self.0.iter().for_each(|claims| claims.add_to(key, name));
    }
}

/// The value is every block of the map.
#[salsa::tracked(returns(clone))]
pub(crate) fn map_cells(db: &dyn Db, map: Map) -> Fallible<Memo<Blocks, Cells>> {
    let (name, world) = (map.name(db).clone(), collision_cells(db, map)?.value);
    let props = PropClaims(prop_collision(db, map)?.map(|props| props.value));
    let job = Job::for_map(Stage::MapCells, &name);
    memoize(db, job, inputs!(name, world, props), |(name, world, PropClaims(claims))| {
        let claims = claims.as_ref().map(Stored::load).transpose()?.unwrap_or_default();
        let (cells, roots) = props::settle(&*world.load()?, &claims).map_err(no_room)?;
        let roots = (!roots.roots.is_empty()).then(|| tables::optional(name, &roots));
        let entries = [tables::cells(name, &cells)].into_iter().chain(roots);
        let entries = entries.collect::<Result<Vec<_>, _>>().map_err(unencodable)?;
        let blocks = Blocks {
            count: BlockKind::ALL.into_iter().map(|kind| cells.count(kind)).sum(),
            bounds: cells.bounds(),
            anchor: schematic::anchor(&cells),
        };
        Ok(Product::new(blocks, cells).with_entries(entries))
    })
}

/// The cells that the map's blocks and props take up.
pub(crate) fn occupied(db: &dyn Db, map: Map) -> Fallible<Option<Bounds>> {
    let props = prop_collision(db, map)?.and_then(|props| *props.summary);
    Ok(map_cells(db, map)?.summary.bounds.into_iter().chain(props).reduce(Bounds::union))
}

fn no_room(Crowded { id, middle: [x, y, z] }: Crowded) -> Box<Diagnostic> {
    let message = format!(
        "prop {id} has no cell for its root: every cell within {ROOT_REACH} blocks of \
         ({x}, {y}, {z}) holds a block or another root"
    );
    Diagnostic::error(Code::NoRoomForProp, message)
}
