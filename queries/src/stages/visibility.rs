//! `visibility`: the tree that finds a point's cluster, and which clusters see which.

use convert::light::tree;
use emit::tables;
use formats::bsp::{self, LeafSky, LumpId};
use formats::bundle::{Tree, Visibility};
use formats::{Error, Result};

use super::lump_parse::{LumpSet, named_lump, parse, records, unusable_lump};
use super::parts::{Part, Tables};
use super::{Map, unencodable};
use crate::db::Db;
use crate::store::{Memo, Named, Product, inputs, memoize};
use crate::{Fallible, Job, Stage};

pub(super) const PART: Part = Part {
    in_room: true,
    lumps: &[LumpId::VISIBILITY],
    tables: |db, map| Ok(Tables::of([&visibility(db, map)?])),
    ..Part::NOTHING
};

#[salsa::tracked(returns(clone))]
pub(super) fn visibility(db: &dyn Db, map: Map) -> Fallible<Memo<(), Option<Tree>>> {
    let tree = [LumpId::MODELS, LumpId::NODES, LumpId::PLANES, LumpId::LEAVES];
    let (lumps, sets) = (LumpSet::of(db, map, &tree)?, named_lump(db, map, LumpId::VISIBILITY)?);
    // Leaves of version 0 hold light, which must not reach this stage's key.
    let skies =
        parse(db, map.host(db), (LumpId::LEAVES, "leaf-skies"), (), |(bytes, version, ())| {
            records::<LeafSky>(&bytes.1.read()?, *version).map(Product::of_value)
        })?;
    let (name, skies) = (map.name(db).clone(), skies.value);
    let job = Job::for_map(Stage::Visibility, &name);
    let is_room = map.is_room(db);
    let inputs = inputs!(name, lumps, skies, sets, is_room);
    memoize(db, job, inputs, |(name, lumps, skies, Named(_, sets), is_room)| {
        let skies = skies.load()?;
        let Some(tree) = lumps.with(|lumps| tree::convert(lumps, &skies))? else {
            return Ok(Product::of_value(None));
        };
        // The room is drawn whole, and needs the tree only to find its light.
        let sets = if *is_room { Ok(Vec::new()) } else { sets_of(&tree, &sets.read()?) };
        let warning = unusable_lump(LumpId::VISIBILITY, "nothing is culled", &sets);
        let table = Visibility { tree, sets: sets.unwrap_or_default() };
        let entry = tables::optional(name, &table).map_err(unencodable)?;
        Ok(Product::of_value(Some(table.tree)).with_entries([entry]).with_warning(warning))
    })
}

fn sets_of(tree: &Tree, lump: &[u8]) -> Result<Vec<Vec<u8>>> {
    let sets = bsp::visible_sets(lump)?;
    match tree.leaves.iter().filter_map(|leaf| leaf.cluster).max() {
        Some(last) if (1..=usize::from(last)).contains(&sets.len()) => {
            Err(Error::corrupt(format!("it has no set for cluster {last}")))
        }
        _ => Ok(sets),
    }
}
