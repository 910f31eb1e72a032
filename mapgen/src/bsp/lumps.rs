//! Filling the lumps, and the small ones that describe the whole map.

use std::fmt::Write as _;

use super::tables::Tables;
use super::{BspOptions, LUMPS, lump};
use crate::bytes::{fit, put, record};
use crate::compile::Tree;
use crate::{Compiled, Map, zip};

/// The lumps as they grow.
pub(super) struct Writer<'a> {
    pub(super) map: &'a Map,
    pub(super) options: &'a BspOptions,
    pub(super) tables: Tables,
    pub(super) lumps: Vec<Vec<u8>>,
}

impl Writer<'_> {
    /// How many records of `size` bytes a lump holds so far.
    pub(super) fn count(&self, lump: usize, size: usize) -> usize {
        self.lumps[lump].len() / size
    }
}

pub(super) fn build(compiled: &Compiled, options: &BspOptions) -> Vec<Vec<u8>> {
    let Compiled { map, models, lightmaps, .. } = compiled;
    let mut writer =
        Writer { map, options, tables: Tables::default(), lumps: vec![Vec::new(); LUMPS] };
    let mut lightmaps = lightmaps.iter();
    writer.unused_leaf();
    for model in models {
        writer.model(model);
        for (face, lightmap) in model.faces.iter().zip(&mut lightmaps) {
            writer.face(face, lightmap.as_ref());
        }
    }
    let Writer { tables, mut lumps, .. } = writer;
    tables.store(&mut lumps);
    let world = &models[0].tree;
    let areas = world.leaves.iter().map(|leaf| leaf.area).max().unwrap_or(0);
    lumps[lump::ENTITIES] = entities(map);
    lumps[lump::VISIBILITY] = visibility(world, areas);
    lumps[lump::AREAS] = record!(vec![[0u32; 2]; areas + 1]);
    lumps[lump::AREA_PORTALS] = vec![0; 12];
    lumps[lump::OCCLUSION] = vec![0; 12];
    // No physics models: only the record that ends the list.
    lumps[lump::PHYS_COLLIDE] = record!([-1i32, -1, 0, 0]);
    lumps[lump::PAKFILE] = zip(&map.packed, options.pakfile);
    lumps
}

fn entities(map: &Map) -> Vec<u8> {
    let mut text = String::new();
    let mut block = |first: Option<(String, String)>, keys: &[(String, String)]| {
        text.push_str("{\n");
        for (key, value) in first.iter().chain(keys) {
            let _ = writeln!(text, "\"{key}\" \"{value}\"");
        }
        text.push_str("}\n");
    };
    block(Some(("classname".into(), "worldspawn".into())), &map.world_keys);
    let mut models = (1..).map(|model| ("model".to_owned(), format!("*{model}")));
    for entity in &map.entities {
        block(if entity.brushes.is_empty() { None } else { models.next() }, &entity.keys);
    }
    record!(text.as_bytes(), 0u8)
}

/// Each open leaf is a cluster that sees and hears all of its own area.
fn visibility(world: &Tree, areas: usize) -> Vec<u8> {
    let clusters: Vec<_> =
        world.leaves.iter().map(|leaf| leaf.area).filter(|&area| area != 0).collect();
    let (mut rows, mut offsets) = (Vec::new(), Vec::new());
    for area in 1..=areas {
        offsets.push(fit::<u32>(4 + clusters.len() * 8 + rows.len()));
        let bits = |eight: &[usize]| eight.iter().rfold(0, |b, &of| b << 1 | u8::from(of == area));
        let row: Vec<u8> = clusters.chunks(8).map(bits).collect();
        for run in row.chunk_by(|&a, &b| a == 0 && b == 0).flat_map(|run| run.chunks(255)) {
            match run {
                [0, ..] => put!(rows, 0u8, fit::<u8>(run.len())),
                _ => put!(rows, run),
            }
        }
    }
    let directory: Vec<_> = clusters.iter().map(|area| [offsets[area - 1]; 2]).collect();
    record!(fit::<u32>(clusters.len()), directory, rows)
}
