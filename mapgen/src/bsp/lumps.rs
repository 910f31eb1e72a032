//! Filling the lumps, and the small ones that describe the whole map.

use std::fmt::Write as _;

use super::tables::Tables;
use super::{BspOptions, LUMPS, light, lump, visibility};
use crate::bytes::record;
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
    let Compiled { map, models, baked, .. } = compiled;
    let mut writer =
        Writer { map, options, tables: Tables::default(), lumps: vec![Vec::new(); LUMPS] };
    let mut lit = baked.faces.iter();
    writer.unused_leaf();
    for model in models {
        writer.model(model);
        for (face, styles) in model.faces.iter().zip(&mut lit) {
            writer.face(face, styles);
        }
    }
    writer.overlays(&models[0].faces);
    let Writer { tables, mut lumps, .. } = writer;
    tables.store(&mut lumps);
    let world = &models[0].tree;
    let areas = world.leaves.iter().map(|leaf| leaf.area).max().unwrap_or(0);
    lumps[lump::ENTITIES] = entities(map);
    lumps[lump::VISIBILITY] = visibility::lump(world, map.lighting.sight);
    light::write(compiled, options, &mut lumps);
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
