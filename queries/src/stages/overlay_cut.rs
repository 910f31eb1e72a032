//! `overlay-scan`, `overlay-cut` and `overlay-table`: overlays and decals, laid on their faces.

use convert::decor::{self, Decal, DecalShape, Laid, NamedOverlay};
use convert::geometry::surfaces::MaterialUse;
use emit::tables;
use formats::bsp::{self, LumpId};
use formats::bundle::Class;

use super::block_cells::block_cells;
use super::bsp::raw_lump;
use super::decor_scan::{decor_scan, own_warnings, texels};
use super::entity_scan::sky_room;
use super::lump_parse::LumpSet;
use super::material_resolve::material;
use super::parts::{Findings, Part, Tables};
use super::world_place::surfaces;
use super::{Map, skipped_warning, unencodable};
use crate::db::Db;
use crate::store::{Memo, Named, Product, inputs, inputs_by_archive, memoize};
use crate::{Code, Diagnostic, Fallible, Job, Stage};

inputs_by_archive!(Vec<NamedOverlay>, Vec<Decal>, Vec<DecalShape>, Vec<(i32, u32)>);

const LUMPS: [LumpId; 3] = [LumpId::OVERLAYS, LumpId::OVERLAY_FADES, LumpId::WATER_OVERLAYS];

pub(super) const PART: Part = Part {
    in_room: true,
    lumps: &LUMPS,
    materials: |db, map| Ok(stickers(db, map)?.materials.clone()),
    findings: |db, map| Ok(stickers(db, map)?.findings.clone()),
    tables: overlay_tables,
    ..Part::NOTHING
};

#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
struct OverlayScan {
    placed: Vec<NamedOverlay>,
    /// How many list no face, which the map compiler writes when it has dropped their faces.
    faceless: u32,
}

/// None if the map has no overlay.
#[salsa::tracked(returns(clone))]
fn overlay_scan(db: &dyn Db, map: Map) -> Fallible<Option<Memo<OverlayScan>>> {
    use LumpId as L;
    let [plain, fades, water] = LUMPS.map(|id| {
        let name = format!("lump {}", id.name().unwrap_or_default());
        raw_lump(db, map, id).map(|lump| Named(name, lump.content))
    });
    let (plain, fades, water) = (plain?, fades?, water?);
    if plain.1.len() + water.1.len() == 0 {
        return Ok(None);
    }
    let read = [L::TEXINFO, L::TEXDATA, L::TEXTURE_NAMES, L::TEXTURE_NAME_OFFSETS];
    let (lumps, sky_room) = (LumpSet::of(db, map, &read)?, sky_room(db, map)?);
    let job = Job::for_map(Stage::OverlayScan, map.name(db));
    let inputs = inputs!(plain, fades, water, lumps, sky_room);
    let scan = memoize(db, job, inputs, |(plain, fades, water, lumps, sky_room)| {
        let (mut records, mut warnings, sky_room) = (Vec::new(), Vec::new(), sky_room.load()?);
        for (id, read) in [
            (L::OVERLAYS, bsp::overlays(&plain.1.read()?, &fades.1.read()?)),
            (L::WATER_OVERLAYS, bsp::water_overlays(&water.1.read()?)),
        ] {
            match read {
                Ok(read) => records.extend(read),
                Err(error) => {
                    let message = format!("{id} is damaged, so its overlays are left out: {error}");
                    warnings.push(*Diagnostic::warning(Code::CorruptMap, message));
                }
            }
        }
        let faceless = records.iter().filter(|record| record.faces.is_empty()).count() as u32;
        let (placed, skipped) =
            lumps.with(|lumps| Ok(decor::place_overlays(lumps, records, &sky_room)))?;
        warnings.extend(skipped_warning(&skipped).map(|warning| *warning));
        Ok(Product { warnings, ..Product::of_summary(OverlayScan { placed, faceless }) })
    })?;
    Ok(Some(scan))
}

/// A map's overlays, and those of its decals whose size is known.
#[derive(Default, PartialEq)]
struct Stickers {
    overlays: Vec<NamedOverlay>,
    decals: Vec<Decal>,
    /// One for each of `decals`.
    shapes: Vec<DecalShape>,
    materials: Vec<MaterialUse>,
    findings: Findings,
}

#[salsa::tracked(returns(as_ref))]
fn stickers(db: &dyn Db, map: Map) -> Fallible<Stickers> {
    let mut all = Stickers::default();
    if let Some(scan) = overlay_scan(db, map)? {
        all.overlays.clone_from(&scan.summary.placed);
        all.materials.extend(all.overlays.iter().map(|overlay| overlay.material.clone()));
        all.findings.warnings = own_warnings(db, map, scan.warnings());
        let faceless = if map.is_room(db) { 0 } else { scan.summary.faceless };
        all.findings.count("feature", "overlays without faces", Class::Inert, faceless);
        all.findings.count("feature", "overlays", Class::Handled, all.overlays.len() as u32);
    }
    for decal in &decor_scan(db, map)?.summary.decals {
        let found = material(db, map, &decal.material)?;
        let sheet = found.material.as_ref().and_then(Decal::sheet_of);
        if sheet.is_some() {
            all.findings.edges.extend_from_slice(&found.edges);
        }
        let name = sheet.unwrap_or_else(|| decal.material.clone());
        let known = found.material.as_ref().zip(texels(db, map, &name)?);
        let shape = known.map(|(material, texels)| decal.shape(material, texels));
        // Even one that is left out asks for its material, so that it is reported as missing.
        let span = shape.map_or([1.0; 2], |shape| shape.blocks_per_repeat());
        all.materials.push(decor::material_use(&name, span));
        all.decals.extend(shape.map(|_| Decal { material: name, ..decal.clone() }));
        all.shapes.extend(shape);
    }
    Ok(all)
}

/// It knows no entity, so the logic never recuts. The summary says whether anything was laid.
#[salsa::tracked(returns(clone))]
fn overlay_cut(db: &dyn Db, map: Map) -> Fallible<Memo<bool, Laid>> {
    let (name, stickers) = (map.name(db).clone(), stickers(db, map)?);
    let (overlays, decals) = (stickers.overlays.clone(), stickers.shapes.clone());
    let (surfaces, blocks) = (surfaces(db, map)?.value, block_cells(db, map)?);
    let lumps = LumpSet::of(db, map, &[LumpId::FACES, LumpId::TEXINFO])?;
    let job = Job::for_map(Stage::OverlayCut, &name);
    let inputs = inputs!(name, overlays, decals, surfaces, blocks, lumps);
    memoize(db, job, inputs, |(name, overlays, decals, surfaces, blocks, lumps)| {
        let (surfaces, blocks) = (surfaces.load()?, blocks.load()?);
        let (laid, sections) =
            lumps.with(|lumps| Ok(decor::lay(lumps, &surfaces, &blocks, overlays, decals)))?;
        let entry = (!sections.is_empty()).then(|| tables::overlay_fragments(name, &sections));
        let entry = entry.transpose().map_err(unencodable)?;
        let message = "overlays and decals cover absurdly much, so the last are left out";
        let warning = laid.cut_short.then(|| Diagnostic::warning(Code::SkippedGeometry, message));
        Ok(Product::new(entry.is_some(), laid).with_entries(entry).with_warning(warning))
    })
}

#[salsa::tracked(returns(clone))]
fn overlay_tables(db: &dyn Db, map: Map) -> Fallible<Tables> {
    let Stickers { overlays, decals, .. } = stickers(db, map)?;
    if overlays.is_empty() && decals.is_empty() {
        return Ok(Tables::default());
    }
    let cut = overlay_cut(db, map)?;
    let fragments = Tables::of([&cut]);
    if !*cut.summary {
        return Ok(fragments);
    }
    let (name, overlays, decals) = (map.name(db).clone(), overlays.clone(), decals.clone());
    let (accessors, laid) = (decor_scan(db, map)?.summary.accessors.clone(), cut.value);
    let job = Job::for_map(Stage::OverlayTable, &name);
    let inputs = inputs!(name, overlays, decals, accessors, laid);
    let table = memoize(db, job, inputs, |(name, overlays, decals, accessors, laid)| {
        let table = decor::overlay_table(overlays, decals, accessors, &*laid.load()?);
        let entry = tables::optional(name, &table).map_err(unencodable)?;
        Ok(Product::of_summary(()).with_entries([entry]))
    })?;
    Ok(fragments.with(table.entries()))
}
