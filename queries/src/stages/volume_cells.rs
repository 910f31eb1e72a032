//! `volume-cells`: where in the static world a player swims or climbs.

use convert::geometry::volumes::{self, Ladder};
use emit::tables;
use formats::bsp::LumpId;

use super::entity_scan::{entity_scan, sky_room};
use super::lump_parse::LumpSet;
use super::parts::{Part, Tables};
use super::world_place::surfaces;
use super::{Map, skipped_warning, unencodable};
use crate::db::Db;
use crate::store::{Memo, Product, inputs, inputs_by_archive, memoize};
use crate::{Fallible, Job, Stage};

inputs_by_archive!(Vec<Ladder>);

pub(super) const PART: Part =
    Part { tables: |db, map| Ok(Tables::of(&[volume_cells(db, map)?])), ..Part::NOTHING };

#[salsa::tracked(returns(clone))]
fn volume_cells(db: &dyn Db, map: Map) -> Fallible<Memo<()>> {
    use LumpId as L;
    let brushes =
        [L::PLANES, L::MODELS, L::NODES, L::LEAVES, L::LEAF_BRUSHES, L::BRUSHES, L::BRUSH_SIDES];
    let lumps = LumpSet::of(db, map, &[&brushes[..], &[L::TEXINFO]].concat())?;
    let scan = entity_scan(db, map)?.summary;
    let (brush_entities, ladders) = (scan.placements.clone(), scan.ladders.clone());
    let (sky_room, bounds) = (sky_room(db, map)?, surfaces(db, map)?.summary.bounds);
    let (job, name) = (Job::for_map(Stage::VolumeCells, map.name(db)), map.name(db).clone());
    let inputs = inputs!(name, lumps, brush_entities, ladders, sky_room, bounds);
    memoize(db, job, inputs, |(name, lumps, placements, ladders, sky_room, bounds)| {
        let sky_room = sky_room.load()?;
        let (found, skipped) =
            lumps.with(|lumps| volumes::find(lumps, placements, ladders, &sky_room, *bounds))?;
        let table = (!found.sections.is_empty()).then(|| tables::optional(name, &found));
        let table = table.transpose().map_err(unencodable)?;
        Ok(Product::of_summary(()).with_entries(table).with_warning(skipped_warning(&skipped)))
    })
}
