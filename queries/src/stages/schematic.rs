//! `schematic`: a map's blocks as a Sponge schematic.

use emit::Entry;
use emit::schematic::{MOST_CELLS, TooLarge};

use super::Map;
use super::map_cells::map_cells;
use crate::db::Db;
use crate::store::{Memo, Product, inputs, memoize};
use crate::{Code, Diagnostic, Fallible, Job, Stage};

/// The one entry's path is where it goes in the output folder.
#[salsa::tracked(returns(clone))]
pub(crate) fn schematic(db: &dyn Db, map: Map) -> Fallible<Memo<()>> {
    let placed = map_cells(db, map)?;
    let (blocks, anchor) = (placed.value, placed.summary.anchor);
    let (campaign, name) = (map.settings(db).campaign(db).clone(), map.name(db).clone());
    let job = Job::for_map(Stage::Schematic, &name);
    memoize(db, job, inputs!(campaign, name, blocks, anchor), |(campaign, name, blocks, anchor)| {
        let bytes =
            emit::schematic::write(campaign, name, &*blocks.load()?, *anchor).map_err(refused)?;
        let entry = Entry::stored(format!("schematics/{name}.schem"), bytes);
        Ok(Product::of_summary(()).with_entries([entry]))
    })
}

fn refused(TooLarge { size, cells, .. }: TooLarge) -> Box<Diagnostic> {
    let ([x, y, z], millions, most) = (size, cells.div_ceil(1_000_000), MOST_CELLS / 1_000_000);
    let message = format!(
        "the map is {x} x {y} x {z} blocks, or {millions} million cells; \
         WorldEdit holds every cell in memory, so a schematic may have {most} million"
    );
    Diagnostic::error(Code::SchematicTooLarge, message)
}
