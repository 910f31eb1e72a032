//! `reference-scan`: what a map refers to beside the materials that it draws.

use convert::references::References;
use formats::bsp::{self, LumpId};
use formats::bundle::{Class, Reference};

use super::Map;
use super::bsp::{open, raw_lump};
use super::lump_parse::{LumpSet, entities};
use super::world_place::surfaces;
use crate::db::Db;
use crate::store::{Memo, Named, Product, inputs, memoize};
use crate::{Code, Diagnostic, Fallible, Job, Stage};

/// The least that an overlay's record takes.
const OVERLAY_BYTES: u64 = 352;

#[salsa::tracked(returns(clone))]
pub(crate) fn reference_scan(db: &dyn Db, map: Map) -> Fallible<Memo<Vec<Reference>>> {
    use LumpId as L;
    let (open, surfaces) = (open(db, map)?, surfaces(db, map)?.summary);
    let lumps =
        LumpSet::of(db, map, &[L::TEXINFO, L::TEXDATA, L::TEXTURE_NAMES, L::TEXTURE_NAME_OFFSETS])?;
    let entities = entities(db, map)?.value;
    let game = Named("lump game".into(), raw_lump(db, map, L::GAME)?.content);
    let game_offset = Named("lump game".into(), open.entry(L::GAME).range.start);
    let overlay_count = (open.locate(L::OVERLAYS)?.len() / OVERLAY_BYTES) as u32;
    let drawn_materials: Vec<_> = surfaces.materials.iter().map(|used| used.name.clone()).collect();

    let job = Job::for_map(Stage::ReferenceScan, map.name(db));
    let inputs = inputs!(entities, lumps, game, game_offset, overlay_count, drawn_materials);
    memoize(db, job, inputs, |(entities, lumps, game, game_offset, overlays, drawn)| {
        let (mut references, entities) = (References::default(), entities.load()?);
        references.add_entities(&entities);
        references.add("feature", "overlays".to_owned(), Class::Unsupported, *overlays);
        let hides_some = *overlays > 0;
        lumps.with(|lumps| {
            references.add_undrawn_materials(lumps, drawn, hides_some);
            Ok(())
        })?;
        // `prop-scan` reports a game lump that cannot be opened.
        let children = bsp::game_lumps(&game.1.read()?, game_offset.1).unwrap_or_default();
        let details = bsp::detail_prop_count(&children);
        let warning = details.as_ref().err().map(|error| {
            let message =
                format!("{} is damaged, so its detail props are unknown: {error}", L::GAME);
            Diagnostic::warning(Code::CorruptMap, message)
        });
        references.add(
            "feature",
            "detail props".to_owned(),
            Class::Unsupported,
            details.unwrap_or(0),
        );
        Ok(Product::of_summary(references.into_list()).with_warning(warning))
    })
}
