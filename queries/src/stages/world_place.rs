//! `surface-place` and `solid-place`: the map's lumps become geometry in map-local space.

use convert::geometry;
use convert::geometry::solids::Solids;
use convert::geometry::surfaces::{MaterialUse, SurfaceStats, Surfaces};
use formats::bsp::LumpId;
use formats::bundle::Bounds;

use super::entity_scan::{entity_scan, sky_room};
use super::lump_parse::LumpSet;
use super::{Map, skipped_warning};
use crate::db::Db;
use crate::store::{Memo, Product, inputs, memoize};
use crate::{Fallible, Job, Stage};

/// What other queries need to know of the surfaces without loading them.
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Drawn {
    pub materials: Vec<MaterialUse>,
    pub bounds: Option<Bounds>,
    pub stats: SurfaceStats,
}

#[salsa::tracked(returns(clone))]
pub(crate) fn surfaces(db: &dyn Db, map: Map) -> Fallible<Memo<Drawn, Surfaces>> {
    use LumpId as L;
    let unread = [L::NODES, L::LEAVES, L::LEAF_FACES, L::LEAF_BRUSHES, L::BRUSHES, L::BRUSH_SIDES];
    let (lumps, sky_room) = (LumpSet::without(db, map, &unread)?, sky_room(db, map)?);
    let brush_entities = entity_scan(db, map)?.summary.placements.clone();
    let job = Job::for_map(Stage::SurfacePlace, map.name(db));
    memoize(db, job, inputs!(lumps, brush_entities, sky_room), |(lumps, placements, sky_room)| {
        let sky_room = sky_room.load()?;
        let placed = lumps.with(|lumps| geometry::surfaces::place(lumps, placements, &sky_room))?;
        let Surfaces { bounds, stats, .. } = placed;
        let drawn = Drawn { materials: placed.materials.clone(), bounds, stats };
        let warning = skipped_warning(&placed.skipped);
        Ok(Product::new(drawn, placed).with_warning(warning))
    })
}

#[salsa::tracked(returns(clone))]
pub(crate) fn solids(db: &dyn Db, map: Map) -> Fallible<Memo<(), Solids>> {
    use LumpId as L;
    if map.is_room(db) {
        // Nobody enters the room, so it has no blocks and no collision.
        let (job, is_room) = (Job::for_map(Stage::SolidPlace, map.name(db)), true);
        return memoize(db, job, inputs!(is_room), |_| Ok(Product::of_value(Solids::default())));
    }
    let unread = [L::TEXDATA, L::TEXTURE_NAMES, L::TEXTURE_NAME_OFFSETS, L::LEAF_FACES];
    let (lumps, sky_room) = (LumpSet::without(db, map, &unread)?, sky_room(db, map)?);
    let brush_entities = entity_scan(db, map)?.summary.placements.clone();
    let job = Job::for_map(Stage::SolidPlace, map.name(db));
    memoize(db, job, inputs!(lumps, brush_entities, sky_room), |(lumps, placements, sky_room)| {
        let sky_room = sky_room.load()?;
        let placed = lumps.with(|lumps| geometry::solids::place(lumps, placements, &sky_room))?;
        let warning = skipped_warning(&placed.skipped);
        Ok(Product::of_value(placed).with_warning(warning))
    })
}
