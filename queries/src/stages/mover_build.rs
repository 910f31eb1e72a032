//! `mover-build` and `mover-table`: each mover's geometry, and then its place in the logic.

use convert::geometry::movers::{self, Shaped};
use emit::tables;
use formats::bsp::LumpId;

use super::entity_scan::{entity_scan, sky_room};
use super::lump_parse::{LumpSet, entities};
use super::parts::{Part, Tables};
use super::world_place::surfaces;
use super::{Map, skipped_warning, unencodable};
use crate::db::Db;
use crate::store::{Joined, Memo, Product, inputs, inputs_by_archive, job_id, memoize};
use crate::{Fallible, Job, Stage};

inputs_by_archive!(Vec<Shaped>);

pub(super) const PART: Part = Part { in_room: true, tables: both_tables, ..Part::NOTHING };

fn both_tables(db: &dyn Db, map: Map) -> Fallible<Tables> {
    if !entity_scan(db, map)?.summary.has_movers {
        return Ok(Tables::default());
    }
    Ok(Tables::of(&[mover_build(db, map)?]).with(mover_table(db, map)?.entries()))
}

/// It knows no entity's index or logic, so an edit of those cuts nothing.
#[salsa::tracked(returns(clone))]
fn mover_build(db: &dyn Db, map: Map) -> Fallible<Memo<Vec<Shaped>>> {
    use LumpId as L;
    let brushes =
        [L::PLANES, L::MODELS, L::NODES, L::LEAVES, L::LEAF_BRUSHES, L::BRUSHES, L::BRUSH_SIDES];
    let lumps = LumpSet::of(db, map, &[&brushes[..], &[L::FACES, L::TEXINFO]].concat())?;
    let brush_entities = entity_scan(db, map)?.summary.placements.clone();
    let (surfaces, sky_room) = (surfaces(db, map)?.value, sky_room(db, map)?);
    let (job, name) = (Job::for_map(Stage::MoverBuild, map.name(db)), map.name(db).clone());
    let is_room = map.is_room(db);
    let inputs = inputs!(name, lumps, brush_entities, surfaces, sky_room, is_room);
    memoize(db, job, inputs, |(name, lumps, placements, surfaces, sky_room, is_room)| {
        let (surfaces, sky_room) = (surfaces.load()?, sky_room.load()?);
        let built =
            lumps.with(|lumps| movers::build(lumps, placements, &surfaces, &sky_room, *is_room))?;
        let table = (!built.shaped.is_empty()).then(|| tables::optional(name, &built.shapes));
        let table = table.transpose().map_err(unencodable)?;
        let warning = skipped_warning(&built.skipped);
        Ok(Product::of_summary(built.shaped).with_entries(table).with_warning(warning))
    })
}

#[salsa::tracked(returns(clone))]
fn mover_table(db: &dyn Db, map: Map) -> Fallible<Memo<()>> {
    let (entities, sky_room) = (entities(db, map)?.value, sky_room(db, map)?);
    let (job, name) = (Job::for_map(Stage::MoverTable, map.name(db)), map.name(db).clone());
    let builder = job_id(&Job::for_map(Stage::MoverBuild, &name));
    let shapes = Joined(vec![builder], mover_build(db, map)?.summary);
    let inputs = inputs!(name, entities, shapes, sky_room);
    memoize(db, job, inputs, |(name, entities, Joined(_, shaped), sky_room)| {
        let listed = movers::list(&entities.load()?, shaped, &*sky_room.load()?);
        let table = (!listed.movers.is_empty()).then(|| tables::optional(name, &listed));
        Ok(Product::of_summary(()).with_entries(table.transpose().map_err(unencodable)?))
    })
}
