//! `decor-scan` and `decor-table`: the decor among a map's entities, and its sprites and ropes.

use convert::decor::{self, Decor};
use convert::geometry::surfaces::MaterialUse;
use emit::tables;
use formats::bundle::{Rope, Ropes, Sprite, Sprites};

use super::entity_scan::sky_room;
use super::lump_parse::entities;
use super::material_resolve::material;
use super::parts::{Part, Tables};
use super::{Map, unencodable};
use crate::db::Db;
use crate::store::{Memo, Product, inputs, inputs_by_archive, memoize};
use crate::{Code, Diagnostic, Fallible, Job, Stage};

inputs_by_archive!(Vec<Sprite>, Vec<Rope>);

pub(super) const PART: Part = Part {
    in_room: true,
    materials: |db, map| Ok(fitted(db, map)?.materials.clone()),
    tables: |db, map| Ok(Tables::of(&decor_table(db, map)?)),
    ..Part::NOTHING
};

#[salsa::tracked(returns(clone))]
pub(crate) fn decor_scan(db: &dyn Db, map: Map) -> Fallible<Memo<Decor>> {
    let (entities, sky_room) = (entities(db, map)?.value, sky_room(db, map)?);
    let job = Job::for_map(Stage::DecorScan, map.name(db));
    memoize(db, job, inputs!(entities, sky_room), |(entities, sky_room)| {
        Ok(Product::of_summary(Decor::scan(&entities.load()?, &*sky_room.load()?)))
    })
}

/// The full size of a material's base texture, if that can be had.
pub(super) fn texels(db: &dyn Db, map: Map, name: &str) -> Fallible<Option<[u32; 2]>> {
    let found = material(db, map, name)?;
    let base = found.textures.iter().find(|(slot, _)| slot.name == "base");
    Ok(base.and_then(|(_, file)| file.as_ref()).map(|file| [file.header.width, file.header.height]))
}

/// A result's warnings, but for those about a damaged lump if the host has given them already.
pub(super) fn own_warnings(db: &dyn Db, map: Map, warnings: &[Diagnostic]) -> Vec<Diagnostic> {
    let is_own = |warning: &&Diagnostic| warning.code != Code::CorruptMap || !map.is_room(db);
    warnings.iter().filter(is_own).cloned().collect()
}

/// Sprites and ropes, with the sizes that follow from their textures.
#[derive(PartialEq)]
struct Fitted {
    sprites: Vec<Sprite>,
    ropes: Vec<Rope>,
    materials: Vec<MaterialUse>,
}

#[salsa::tracked(returns(as_ref))]
fn fitted(db: &dyn Db, map: Map) -> Fallible<Fitted> {
    let Decor { sprites, ropes, .. } = &*decor_scan(db, map)?.summary;
    let (mut sprites, mut ropes, mut materials) = (sprites.clone(), ropes.clone(), Vec::new());
    for sprite in &mut sprites {
        let texels = texels(db, map, &sprite.materials[0])?;
        materials.extend(decor::fit_sprite(sprite, texels));
    }
    for rope in &mut ropes {
        let texels = texels(db, map, &rope.material)?;
        materials.push(decor::fit_rope(rope, texels));
    }
    Ok(Fitted { sprites, ropes, materials })
}

/// None if the map has neither sprites nor ropes.
#[salsa::tracked(returns(clone))]
fn decor_table(db: &dyn Db, map: Map) -> Fallible<Option<Memo<()>>> {
    let Fitted { sprites, ropes, materials } = fitted(db, map)?;
    if materials.is_empty() {
        return Ok(None);
    }
    let (name, sprites, ropes) = (map.name(db).clone(), sprites.clone(), ropes.clone());
    let job = Job::for_map(Stage::DecorTable, &name);
    let table = memoize(db, job, inputs!(name, sprites, ropes), |(name, sprites, ropes)| {
        let sprites = (!sprites.is_empty()).then(|| Sprites { sprites: sprites.clone() });
        let ropes = (!ropes.is_empty()).then(|| Ropes { ropes: ropes.clone() });
        let sprites = sprites.map(|table| tables::optional(name, &table));
        let ropes = ropes.map(|table| tables::optional(name, &table));
        let entries: formats::Result<Vec<_>> = sprites.into_iter().chain(ropes).collect();
        Ok(Product::of_summary(()).with_entries(entries.map_err(unencodable)?))
    })?;
    Ok(Some(table))
}
