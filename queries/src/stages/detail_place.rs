//! `detail-place`: the grass and pebbles that the map compiler scattered.

use convert::decor::{self, DetailSettings, Scattered};
use convert::geometry::surfaces::MaterialUse;
use convert::props::Wanted;
use emit::tables;
use formats::bsp::{self, LumpId};
use formats::bundle::Class;

use super::bsp::open;
use super::decor_scan::{decor_scan, own_warnings, texels};
use super::entity_scan::sky_room;
use super::game_lump::game_lump;
use super::parts::{Findings, Part, Tables};
use super::{Map, skipped_warning, unencodable};
use crate::db::Db;
use crate::store::{Memo, Product, inputs, inputs_by_archive, memoize};
use crate::{Code, Diagnostic, Fallible, Job, Stage};

inputs_by_archive!(DetailSettings, DetailTexels);

pub(super) const PART: Part = Part {
    in_room: true,
    materials: |db, map| {
        Ok(detail_place(db, map)?.iter().flat_map(|all| all.summary.material.clone()).collect())
    },
    models,
    findings,
    tables: |db, map| {
        Ok(Tables::default().with(detail_place(db, map)?.iter().flat_map(Memo::entries)))
    },
    ..Part::NOTHING
};

/// The size of the detail material's texture, if that can be had.
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
struct DetailTexels(Option<[u32; 2]>);

/// What the detail props need from the rest of the map.
#[derive(Default, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
struct Needs {
    count: u32,
    /// None if no prop is a sprite.
    material: Option<MaterialUse>,
    /// Each model that is shown, and how often.
    models: Vec<(String, u32)>,
}

fn models(db: &dyn Db, map: Map) -> Fallible<Vec<Wanted>> {
    let placed = detail_place(db, map)?;
    let shown = placed.iter().flat_map(|placed| &placed.summary.models);
    Ok(shown.map(|(model, count)| Wanted::plain(model.clone(), *count, 1.0)).collect())
}

fn findings(db: &dyn Db, map: Map) -> Fallible<Findings> {
    let warnings = own_warnings(db, map, game_lump(db, map.host(db))?.warnings());
    let mut findings = Findings { warnings, ..Findings::default() };
    if let Some(placed) = detail_place(db, map)? {
        findings.count("feature", "detail props", Class::Handled, placed.summary.count);
        findings.warnings.extend(own_warnings(db, map, placed.warnings()));
    }
    Ok(findings)
}

/// None if the map has no detail props.
#[salsa::tracked(returns(clone))]
fn detail_place(db: &dyn Db, map: Map) -> Fallible<Option<Memo<Needs>>> {
    let Memo { summary: has_details, value: game } = game_lump(db, map.host(db))?;
    if !*has_details {
        return Ok(None);
    }
    let (name, settings) = (map.name(db).clone(), decor_scan(db, map)?.summary.details.clone());
    let texels = DetailTexels(texels(db, map, &settings.material)?);
    let (hdr, sky_room) = (open(db, map)?.has_hdr_light(), sky_room(db, map)?);
    let job = Job::for_map(Stage::DetailPlace, &name);
    let inputs = inputs!(name, game, hdr, settings, texels, sky_room);
    let placed = memoize(db, job, inputs, |(name, game, hdr, settings, texels, sky_room)| {
        let lump = match bsp::detail_props(&game.load()?, *hdr) {
            Ok(lump) => lump,
            Err(error) => {
                let lump = LumpId::GAME;
                let message =
                    format!("{lump} is damaged, so its detail props are unknown: {error}");
                let warning = Diagnostic::warning(Code::CorruptMap, message);
                return Ok(Product::of_summary(Needs::default()).with_warning(Some(warning)));
            }
        };
        let all = decor::scatter(&lump, settings, texels.0, &*sky_room.load()?);
        let entry = (!all.table.details.is_empty()).then(|| tables::optional(name, &all.table));
        let entry = entry.transpose().map_err(unencodable)?;
        let warning = skipped_warning(&all.skipped);
        Ok(Product::of_summary(needs(&all)).with_entries(entry).with_warning(warning))
    })?;
    Ok(Some(placed))
}

fn needs(Scattered { table, sprites, model_counts, .. }: &Scattered) -> Needs {
    let models = table.models.iter().cloned().zip(model_counts.iter().copied());
    Needs {
        count: sprites + model_counts.iter().sum::<u32>(),
        material: (*sprites > 0).then(|| decor::detail_material(table)),
        models: models.filter(|&(_, count)| count > 0).collect(),
    }
}
