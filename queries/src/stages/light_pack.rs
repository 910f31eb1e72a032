//! `light-pack`: each face's lightmap, on shared pages.

use convert::geometry::light;
use emit::tables;
use formats::bsp::LumpId;

use super::bsp::{open, raw_lump};
use super::lump_parse::{LumpSet, face_lighting};
use super::world_place::surfaces;
use super::{Map, skipped_warning, unencodable};
use crate::db::Db;
use crate::store::{Memo, Named, Product, inputs, memoize};
use crate::{Fallible, Job, Stage};

/// The lump that holds the luxels.
pub(crate) fn lighting_lump(db: &dyn Db, map: Map) -> Fallible<LumpId> {
    Ok(if open(db, map)?.has_hdr_light() { LumpId::LIGHTING_HDR } else { LumpId::LIGHTING })
}

/// Whether the map has baked light. Without it, everything is drawn at full brightness.
pub(super) fn is_lit(db: &dyn Db, map: Map) -> Fallible<bool> {
    Ok(raw_lump(db, map, lighting_lump(db, map)?)?.content.len() > 0)
}

/// The job that makes one of a map's other kinds of baked light.
pub(super) fn light_job(map: &str, kind: &str) -> Job {
    Job { subject: format!("{map}/{kind}"), ..Job::for_map(Stage::LightPack, map) }
}

#[salsa::tracked(returns(clone))]
pub(crate) fn light_pack(db: &dyn Db, map: Map) -> Fallible<Memo<()>> {
    let lump = lighting_lump(db, map)?;
    let lighting = Named("lump lighting".to_owned(), raw_lump(db, map, lump)?.content);
    let hdr = lump == LumpId::LIGHTING_HDR;
    let (surfaces, face_lighting) = (surfaces(db, map)?.value, face_lighting(db, map)?);
    let (job, name) = (Job::for_map(Stage::LightPack, map.name(db)), map.name(db).clone());
    let lumps = LumpSet::of(db, map, &[LumpId::FACES, LumpId::TEXINFO])?;
    let inputs = inputs!(name, surfaces, face_lighting, lumps, lighting, hdr);
    memoize(db, job, inputs, |(name, surfaces, faces, lumps, Named(_, luxels), hdr)| {
        let (faces, bumped) = (faces.load()?, lumps.with(|lumps| Ok(light::bumped_faces(lumps)))?);
        let packed = light::pack(&faces, &bumped, &surfaces.load()?.faces, &luxels.read()?, *hdr);
        let table = tables::light(name, &packed.table).map_err(unencodable)?;
        let pages = packed.pages.into_iter().enumerate();
        let pages = pages.map(|(index, png)| tables::light_page(name, index, png));
        Ok(Product::of_summary(())
            .with_entries(pages.chain([table]))
            .with_warning(skipped_warning(&packed.skipped)))
    })
}
