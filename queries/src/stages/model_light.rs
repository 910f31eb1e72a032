//! The jobs of `light-pack` that light what has no lightmap: ambient cubes and world lights.

use convert::light::{ambient, world_lights};
use emit::tables;
use formats::bsp::{AmbientLight, LumpId, Record, WorldLight};

use super::bsp::{open, raw_lump};
use super::entity_scan::sky_room;
use super::light_pack::{is_lit, light_job};
use super::lump_parse::{LumpSet, named_lump, unusable_lump};
use super::parts::{Part, Tables};
use super::visibility::visibility;
use super::{Map, unencodable};
use crate::Fallible;
use crate::db::Db;
use crate::store::{Memo, Named, Product, inputs, memoize};

/// The world lights, the index of the ambient samples and those samples: LDR, then HDR.
const LUMPS: [[LumpId; 3]; 2] = [
    [LumpId::WORLD_LIGHTS, LumpId::AMBIENT_INDEX, LumpId::AMBIENT],
    [LumpId::WORLD_LIGHTS_HDR, LumpId::AMBIENT_INDEX_HDR, LumpId::AMBIENT_HDR],
];

pub(super) const PART: Part = Part {
    in_room: true,
    lumps: LUMPS.as_flattened(),
    tables: |db, map| Ok(Tables::of(&model_light(db, map)?)),
    ..Part::NOTHING
};

#[salsa::tracked(returns(clone))]
fn model_light(db: &dyn Db, map: Map) -> Fallible<Vec<Memo<()>>> {
    if !is_lit(db, map)? {
        return Ok(Vec::new());
    }
    let [lights, index, samples] = LUMPS[usize::from(open(db, map)?.has_hdr_light())];
    Ok(vec![ambient(db, map, index, samples)?, world_lights(db, map, lights)?])
}

fn ambient(db: &dyn Db, map: Map, index: LumpId, samples: LumpId) -> Fallible<Memo<()>> {
    let is_inline = raw_lump(db, map, LumpId::LEAVES)?.version == 0
        && raw_lump(db, map, samples)?.content.len() == 0;
    let lump = if is_inline { LumpId::LEAVES } else { samples };
    let (index, samples) = (named_lump(db, map, index)?, named_lump(db, map, lump)?);
    let (tree, leaves) = (visibility(db, map)?.value, LumpSet::of(db, map, &[LumpId::LEAVES])?);
    let (name, sky_room) = (map.name(db).clone(), sky_room(db, map)?);
    let job = light_job(&name, "ambient");
    let inputs = inputs!(name, lump, index, samples, tree, leaves, sky_room);
    memoize(db, job, inputs, |(name, lump, index, Named(_, samples), tree, leaves, sky_room)| {
        let (tree, sky_room) = (tree.load()?, sky_room.load()?);
        let Some(tree) = &*tree else { return Ok(Product::of_summary(())) };
        let stored = match *lump {
            LumpId::LEAVES => AmbientLight::in_leaves(&samples.read()?),
            _ => AmbientLight::in_lumps(&index.1.read()?, &samples.read()?),
        };
        let table = leaves.with(|lumps| {
            Ok(stored.and_then(|stored| ambient::convert(&stored, lumps.leaves, tree, &sky_room)))
        })?;
        let warning = unusable_lump(*lump, "there is no ambient light", &table);
        let entry = table.unwrap_or_default().map(|table| tables::optional(name, &table));
        let entry = entry.transpose().map_err(unencodable)?;
        Ok(Product::of_summary(()).with_entries(entry).with_warning(warning))
    })
}

fn world_lights(db: &dyn Db, map: Map, lump: LumpId) -> Fallible<Memo<()>> {
    let (lights, version) = (named_lump(db, map, lump)?, raw_lump(db, map, lump)?.version);
    let name = map.name(db).clone();
    let job = light_job(&name, "world-lights");
    memoize(db, job, inputs!(name, lump, lights, version), |(name, lump, lights, version)| {
        let stored = WorldLight::parse_lump(&lights.1.read()?, *version);
        let table = stored.and_then(|stored| world_lights::convert(&stored));
        let warning = unusable_lump(*lump, "no lamp shines on props", &table);
        let table = table.ok().filter(|table| !table.lights.is_empty());
        let entry = table.map(|table| tables::optional(name, &table));
        let entry = entry.transpose().map_err(unencodable)?;
        Ok(Product::of_summary(()).with_entries(entry).with_warning(warning))
    })
}
