//! `prop-scan` and `prop-place`: where a map's props stand, and then their table.

use convert::props::{self, Wanted};
use emit::tables;
use formats::bsp::{self, LumpId, StaticProps};
use formats::bundle::{Prop, PropVariant, Props, Reference};

use super::bsp::{open, raw_lump};
use super::entity_scan::sky_room;
use super::lump_parse::entities;
use super::parts::{Part, Tables};
use super::wardrobe::wardrobe;
use super::{Map, skipped_warning, unencodable};
use crate::db::Db;
use crate::store::{Joined, Memo, Named, Product, inputs, inputs_by_archive, memoize};
use crate::{Code, Diagnostic, Fallible, Job, Stage};

inputs_by_archive!(Vec<Option<PropVariant>>);

pub(super) const PART: Part = Part {
    in_room: true,
    findings: |db, map| Ok(wardrobe(db, map)?.findings.clone()),
    tables: |db, map| Ok(Tables::of(&prop_place(db, map)?).with(wardrobe(db, map)?.models.clone())),
    ..Part::NOTHING
};

/// What other queries need to know of the props without loading them.
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct PropScan {
    pub wanted: Vec<Wanted>,
    pub left_out: Vec<Reference>,
}

#[salsa::tracked(returns(clone))]
pub(crate) fn prop_scan(db: &dyn Db, map: Map) -> Fallible<Memo<PropScan, Vec<Prop>>> {
    let (open, entities, sky_room) = (open(db, map)?, entities(db, map)?.value, sky_room(db, map)?);
    let game = Named("lump game".into(), raw_lump(db, map, LumpId::GAME)?.content);
    let game_offset = Named("lump game".into(), open.entry(LumpId::GAME).range.start);
    let bsp_version = open.directory.version;
    let job = Job::for_map(Stage::PropScan, map.name(db));
    let inputs = inputs!(entities, game, game_offset, bsp_version, sky_room);
    memoize(db, job, inputs, |(entities, game, game_offset, bsp_version, sky_room)| {
        let read = bsp::game_lumps(&game.1.read()?, game_offset.1)
            .and_then(|children| bsp::static_props(&children, *bsp_version));
        let fault = lump_warning(&read);
        let statics = read.unwrap_or_default().props;
        let placed = props::place(statics, &entities.load()?, &*sky_room.load()?);
        let warnings = [fault, skipped_warning(&placed.skipped)].into_iter().flatten();
        let scan = PropScan { wanted: placed.wanted, left_out: placed.left_out };
        let warnings = warnings.map(|warning| *warning).collect();
        Ok(Product { warnings, ..Product::new(scan, placed.props) })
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

/// None if the map has no prop that can be drawn.
#[salsa::tracked(returns(clone))]
pub(crate) fn prop_place(db: &dyn Db, map: Map) -> Fallible<Option<Memo<()>>> {
    let wardrobe = wardrobe(db, map)?;
    if !wardrobe.has_props() {
        return Ok(None);
    }
    let (name, props) = (map.name(db).clone(), prop_scan(db, map)?.value);
    let models = Joined(wardrobe.jobs(), wardrobe.variants.clone());
    let job = Job::for_map(Stage::PropPlace, &name);
    let placed = memoize(db, job, inputs!(name, props, models), |(name, props, models)| {
        let entry =
            tables::optional(name, &join(&props.load()?, &models.1)).map_err(unencodable)?;
        Ok(Product::of_summary(()).with_entries([entry]))
    })?;
    Ok(Some(placed))
}

/// Leaves out the props whose variant cannot be drawn, and numbers the other variants anew.
fn join(props: &[Prop], wanted: &[Option<PropVariant>]) -> Props {
    let mut variants = Vec::new();
    let number = |variant: &Option<PropVariant>| {
        variants.push(variant.clone()?);
        Some(variants.len() as u32 - 1)
    };
    let numbers: Vec<_> = wanted.iter().map(number).collect();
    let renumber =
        |prop: &Prop| Some(Prop { variant: numbers[prop.variant as usize]?, ..prop.clone() });
    Props { variants, props: props.iter().filter_map(renumber).collect() }
}
