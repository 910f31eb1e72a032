//! `reference-scan`: what a map refers to beside the materials that it draws.

use convert::references::References;
use formats::bsp::LumpId;
use formats::bundle::Reference;

use super::Map;
use super::lump_parse::{LumpSet, entities};
use super::wardrobe::wardrobe;
use crate::db::Db;
use crate::store::{Memo, Product, inputs, memoize};
use crate::{Fallible, Job, Stage};

#[salsa::tracked(returns(clone))]
pub(crate) fn reference_scan(db: &dyn Db, map: Map) -> Fallible<Memo<Vec<Reference>>> {
    let read =
        [LumpId::TEXDATA, LumpId::TEXTURE_NAMES, LumpId::TEXTURE_NAME_OFFSETS, LumpId::BRUSHES];
    let (lumps, entities) = (LumpSet::of(db, map, &read)?, entities(db, map)?.value);
    let worn_materials: Vec<_> =
        wardrobe(db, map)?.materials.iter().map(|used| used.name.clone()).collect();

    let job = Job::for_map(Stage::ReferenceScan, map.name(db));
    memoize(db, job, inputs!(entities, lumps, worn_materials), |(entities, lumps, worn)| {
        let mut references = References::default();
        references.add_entities(&entities.load()?);
        lumps.with(|lumps| {
            references.add_volumes(lumps);
            references.add_unworn_materials(lumps, worn);
            Ok(Product::of_summary(references.into_list()))
        })
    })
}
