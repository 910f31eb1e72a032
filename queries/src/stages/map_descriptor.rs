//! `map-descriptor`: what a map was made from, and what became of all that it refers to.

use std::collections::BTreeMap;
use std::sync::Arc;

use convert::references::material_path;
use emit::tables;
use formats::bsp::LumpId;
use formats::bundle::{
    BuildOptions, Class, Descriptor, Exclusions, MaterialStatus, Reference, SourceObject,
};

use super::bsp::{open, raw_lump};
use super::entity_scan::entity_scan;
use super::light_pack::lighting_lump;
use super::lump_parse::GEOMETRY_LUMPS;
use super::map_tables::{Look, look};
use super::parts::{Findings, part_findings, parts};
use super::reference_scan::reference_scan;
use super::room::{Room, fold_coverage, room};
use super::{Map, unencodable};
use crate::db::Db;
use crate::store::{Input, Key, Memo, Product, inputs, inputs_by_archive, memoize};
use crate::{Diagnostic, Fallible, Job, Quality, Stage};

inputs_by_archive!(Vec<Reference>, Option<u32>, Exclusions);

/// Everything that the map refers to, by kind and then name.
#[salsa::tracked(returns(clone))]
pub(crate) fn coverage(db: &dyn Db, map: Map) -> Fallible<Arc<Vec<Reference>>> {
    let mut all = drawn_references(look(db, map)?);
    all.extend_from_slice(&reference_scan(db, map)?.summary);
    all.extend_from_slice(&part_findings(db, map)?.coverage);
    all.extend(compiled_features(db, map)?);
    all.sort();
    // A file that something excluded shares with something kept is needed after all.
    all.dedup_by(|later, first| {
        let is_shared =
            later.class == Class::Inert && !matches!(&*later.kind, "entity" | "feature" | "model");
        later == first || is_shared && (&later.kind, &later.name) == (&first.kind, &first.name)
    });
    if let Some(Room { map, .. }) = room(db, map)? {
        let parts = part_findings(db, map)?.coverage.clone();
        fold_coverage(&mut all, [drawn_references(look(db, map)?), parts].concat());
    }
    Ok(Arc::new(all))
}

/// What the map's compiler baked, and its moving brushes, which no name refers to.
fn compiled_features(db: &dyn Db, map: Map) -> Fallible<Vec<Reference>> {
    let has =
        |lump| Ok::<_, Box<Diagnostic>>(u32::from(!open(db, map)?.entry(lump).range.is_empty()));
    let movers =
        entity_scan(db, map)?.summary.placements.iter().filter(|placed| placed.mover).count();
    let mut found = Findings::default();
    found.count("feature", "baked light", Class::Handled, has(lighting_lump(db, map)?)?);
    found.count("feature", "visibility sets", Class::Handled, has(LumpId::VISIBILITY)?);
    found.count("feature", "movers", Class::Handled, movers as u32);
    Ok(found.coverage)
}

fn drawn_references(look: &Look) -> Vec<Reference> {
    let reference = |kind: &str, name: &str, is_handled| Reference {
        kind: kind.to_owned(),
        name: name.to_owned(),
        class: if is_handled { Class::Handled } else { Class::Missing },
        count: 1,
    };
    let materials = look.table.materials.iter().map(|material| {
        let is_handled = material.status == MaterialStatus::Handled;
        reference("material", &material_path(&material.name), is_handled)
    });
    let asked = look.edges.iter().filter(|edge| edge.path.ends_with(".vtf"));
    let mut textures: BTreeMap<&str, bool> = asked.map(|edge| (&*edge.path, false)).collect();
    textures.extend(look.table.textures.iter().map(|texture| (&*texture.source, true)));
    let textures = textures.into_iter().map(|(path, found)| reference("texture", path, found));
    let foreign =
        |name: &String| Reference { class: Class::Unsupported, ..reference("shader", name, false) };
    materials.chain(textures).chain(look.foreign_shaders.iter().map(foreign)).collect()
}

struct Sources(Vec<SourceObject>);

impl Input for Sources {
    fn add_to(&self, key: &mut Key, _name: &'static str) {
        for source in &self.0 {
            let lump = source.path.strip_prefix("lump:").map(|name| format!("lump {name}"));
            key.add(lump.unwrap_or_else(|| source.path.clone()), source.sha256);
        }
    }
}

fn sources(db: &dyn Db, map: Map) -> Fallible<Sources> {
    let geometry = GEOMETRY_LUMPS.iter().copied().filter(|&id| id != LumpId::FACES);
    let others =
        [LumpId::ENTITIES, LumpId::GAME, open(db, map)?.face_lump(), lighting_lump(db, map)?];
    let mut sources = Vec::new();
    for id in geometry.chain(others).chain(parts(db, map).flat_map(|part| part.lumps).copied()) {
        let (content, name) = (raw_lump(db, map, id)?.content, id.name().unwrap_or_default());
        let path = format!("lump:{name}");
        sources.push(SourceObject { path, size: content.len(), sha256: content.digest() });
    }
    let mut edges = Vec::new();
    for map in [map].into_iter().chain(room(db, map)?.map(|room| room.map)) {
        edges.extend(look(db, map)?.edges.iter().chain(&part_findings(db, map)?.edges));
    }
    sources.extend(edges.into_iter().filter_map(|edge| {
        let (sha256, size) = edge.answer?.content?;
        Some(SourceObject { path: edge.path.clone(), size, sha256 })
    }));
    // The edges come in long sorted runs, which this sort merges.
    sources.sort();
    sources.dedup();
    Ok(Sources(sources))
}

#[salsa::tracked(returns(clone))]
pub(crate) fn map_descriptor(db: &dyn Db, map: Map) -> Fallible<Memo<()>> {
    let (sources, references) = (sources(db, map)?, coverage(db, map)?);
    let quality = match *map.settings(db).quality(db) {
        Quality::TexelsPerBlock(texels) => Some(texels),
        Quality::Full => None,
    };
    let (job, name) = (Job::for_map(Stage::MapDescriptor, map.name(db)), map.name(db).clone());
    let audio = *map.settings(db).audio(db);
    let exclusions = map.settings(db).exclude(db).clone();
    let inputs = inputs!(name, sources, references, quality, audio, exclusions);
    memoize(db, job, inputs, |(name, Sources(sources), references, quality, audio, exclude)| {
        let descriptor = Descriptor {
            options: BuildOptions {
                texels_per_block: *quality,
                audio: *audio,
                exclude: exclude.clone(),
            },
            sources: sources.clone(),
            coverage: references.to_vec(),
        };
        let entry = tables::optional(name, &descriptor).map_err(unencodable)?;
        Ok(Product::of_summary(()).with_entries([entry]))
    })
}
