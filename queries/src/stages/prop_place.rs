//! `prop-scan` and `prop-place`: where a map's props stand, and then their table.

use convert::exclusion::PropFilter;
use convert::props::{self, Dressed, Link, Spot, Wanted, props_table};
use convert::sound::names::Request;
use emit::tables;
use formats::bsp::{self, LumpId, StaticProps};
use formats::bundle::Reference;

use super::bsp::open;
use super::entity_scan::sky_room;
use super::exclusion::prop_filter;
use super::game_lump::game_lump;
use super::lump_parse::entities;
use super::model_animate::animated;
use super::parts::{Part, Tables};
use super::wardrobe::wardrobe;
use super::{Map, skipped_warning, unencodable};
use crate::db::Db;
use crate::store::{Joined, Memo, Product, inputs, inputs_by_archive, memoize};
use crate::{Code, Diagnostic, Fallible, Job, Stage};

inputs_by_archive!(Vec<Option<Dressed>>, Vec<Link>);

pub(super) const PART: Part = Part {
    in_room: true,
    sounds: event_sounds,
    findings: |db, map| Ok(wardrobe(db, map)?.findings.clone()),
    tables: |db, map| Ok(Tables::of(&prop_place(db, map)?).with(wardrobe(db, map)?.entries.clone())),
    ..Part::NOTHING
};

/// What other queries need to know of the props without loading them.
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct PropScan {
    pub wanted: Vec<Wanted>,
    /// One for each of the last spots, which are the entities.
    pub links: Vec<Link>,
    pub left_out: Vec<Reference>,
}

#[salsa::tracked(returns(clone))]
pub(crate) fn prop_scan(db: &dyn Db, map: Map) -> Fallible<Memo<PropScan, Vec<Spot>>> {
    scan_props(db, map, prop_filter(db, map)?.clone())
}

/// The props that pass a filter.
pub(super) fn scan_props(
    db: &dyn Db,
    map: Map,
    excluded_props: PropFilter,
) -> Fallible<Memo<PropScan, Vec<Spot>>> {
    let (open, entities, sky_room) = (open(db, map)?, entities(db, map)?.value, sky_room(db, map)?);
    let game = game_lump(db, map.host(db))?.value;
    let bsp_version = open.directory.version;
    let job = Job::for_map(Stage::PropScan, map.name(db));
    let inputs = inputs!(entities, game, bsp_version, sky_room, excluded_props);
    memoize(db, job, inputs, |(entities, game, bsp_version, sky_room, filter)| {
        let read = bsp::static_props(&game.load()?, *bsp_version);
        let fault = lump_warning(&read);
        let statics = read.unwrap_or_default().props;
        let placed = props::place(statics, &entities.load()?, &*sky_room.load()?, filter);
        let warnings = [fault, skipped_warning(&placed.skipped)].into_iter().flatten();
        let scan =
            PropScan { wanted: placed.wanted, links: placed.links, left_out: placed.left_out };
        let warnings = warnings.map(|warning| *warning).collect();
        Ok(Product { warnings, ..Product::new(scan, placed.spots) })
    })
}

fn lump_warning(read: &formats::Result<StaticProps>) -> Option<Box<Diagnostic>> {
    let message = match read {
        Err(error) => format!("{} is damaged, so its props are unknown: {error}", LumpId::GAME),
        Ok(read) => {
            let (version, size) = read.unknown_layout?;
            format!(
                "static props of version {version} and {size} bytes are unknown, \
                 so they have no tint or scale"
            )
        }
    };
    Some(Diagnostic::warning(Code::CorruptMap, message))
}

/// The sounds that the events of the reachable sequences play.
fn event_sounds(db: &dyn Db, map: Map) -> Fallible<Vec<Request>> {
    let mut requests = Vec::new();
    for index in 0..prop_scan(db, map)?.summary.wanted.len() as u32 {
        let sequences = animated(db, map, index)?.rig.iter().flat_map(|rig| &rig.summary.sequences);
        let events = sequences.flat_map(|sequence| &sequence.events);
        requests.extend(events.filter_map(|event| Request::named(event.sound.as_ref()?)));
    }
    Ok(requests)
}

/// None if the map has no model that can be drawn.
#[salsa::tracked(returns(clone))]
pub(crate) fn prop_place(db: &dyn Db, map: Map) -> Fallible<Option<Memo<()>>> {
    let wardrobe = wardrobe(db, map)?;
    if wardrobe.entries.is_empty() {
        return Ok(None);
    }
    let (name, scan) = (map.name(db).clone(), prop_scan(db, map)?);
    let (props, entities) = (scan.value.clone(), scan.summary.links.clone());
    let models = Joined(wardrobe.jobs(), wardrobe.models.clone());
    let (job, inputs) =
        (Job::for_map(Stage::PropPlace, &name), inputs!(name, props, entities, models));
    let placed = memoize(db, job, inputs, |(name, props, entities, models)| {
        let table = props_table(&props.load()?, entities, &models.1);
        let entry = tables::optional(name, &table).map_err(unencodable)?;
        Ok(Product::of_summary(()).with_entries([entry]))
    })?;
    Ok(Some(placed))
}
