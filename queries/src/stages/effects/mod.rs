//! Particles, impacts and the look of the view: three tables, from one `effect-scan` of a map.

mod files;
mod impacts;
mod look;
mod particles;

use convert::effects::look::{View, view};
use convert::effects::{emitters::emitters, span};
use convert::geometry::surfaces::MaterialUse;
use convert::wiring::Wiring;
use emit::tables;
use formats::bundle::{EffectEmitter, OptionalTable};

use super::lump_parse::entities;
use super::{Map, unencodable};
use crate::db::Db;
use crate::store::{Input, Memo, Product, inputs, memoize};
use crate::{Fallible, Job, Stage};
pub(super) use {impacts::PART as EFFECTS, look::PART as LOOK, particles::PART as PARTICLES};

/// A sprite is seen from close by, so it is made as sharp as a wall of this many blocks.
const SPRITE_BLOCKS: f32 = 8.0;
const WHOLE_TEXTURE: [f32; 4] = [0.0, 0.0, 1.0, 1.0];

#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
struct EffectScan {
    emitters: Vec<EffectEmitter>,
    view: View,
}

#[salsa::tracked(returns(clone))]
fn effect_scan(db: &dyn Db, map: Map) -> Fallible<Memo<EffectScan>> {
    let entities = entities(db, map)?.value;
    memoize(db, Job::for_map(Stage::EffectScan, map.name(db)), inputs!(entities), |(entities,)| {
        let entities = entities.load()?;
        let wiring = Wiring::new(&entities);
        let (emitters, view) = (emitters(&entities, &wiring), view(&entities, &wiring));
        Ok(Product::of_summary(EffectScan { emitters, view }))
    })
}

/// Asks for a material of which `rectangle` is to be as sharp as a wall of `blocks`.
fn wear(name: &str, blocks: f32, rectangle: [f32; 4]) -> MaterialUse {
    let blocks_per_repeat = span(blocks, rectangle);
    MaterialUse { name: name.to_owned(), average_color: [0.25; 3], blocks_per_repeat }
}

/// Encodes a table that is already put together.
fn encoded<T: OptionalTable + Input>(
    db: &dyn Db,
    map: Map,
    stage: Stage,
    table: T,
) -> Fallible<Memo<()>> {
    let name = map.name(db).clone();
    memoize(db, Job::for_map(stage, &name), inputs!(name, table), |(name, table)| {
        let entry = tables::optional(name, table).map_err(unencodable)?;
        Ok(Product::of_summary(()).with_entries([entry]))
    })
}
