//! The figures of a verified bundle.

use std::collections::{BTreeMap, BTreeSet};

use formats::Digest;
use formats::bundle::{BlockKind, Bounds, Entities, MaterialStatus, Sounds, Start};
use glam::{DVec3, Vec3};
use serde::Serialize;

use super::MapTables;
use super::parts::PartCounts;

/// What a bundle holds.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BundleSummary {
    /// The campaign's name.
    pub campaign: String,
    /// The version of the bundle's format.
    pub format_version: u32,
    /// The bundle's identity.
    pub fingerprint: Digest,
    /// The maps, in the campaign's order.
    pub maps: Vec<MapSummary>,
    /// Sizes by kind of entry: a table's name, a folder of shared assets, `audio`,
    /// `light_pages`, `index` or `other`.
    pub bytes: BTreeMap<String, EntryBytes>,
}

/// The sizes of all entries of one kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct EntryBytes {
    /// How many there are.
    pub entries: u64,
    /// Their bytes, once out of the ZIP.
    pub size: u64,
    /// Their bytes in the ZIP.
    pub packed_size: u64,
}

/// How many blocks there are of each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct BlockCounts {
    /// Solid blocks.
    pub surface: u64,
    /// Blocks that only collide.
    pub carrier: u64,
    /// Blocks that stand for props.
    pub prop_root: u64,
}

/// The area of fragments in square blocks, by where they come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct FragmentArea {
    /// The world's flat faces.
    pub world: f64,
    /// Displacements.
    pub terrain: f64,
    /// The flat faces of brush entities.
    pub brush_entities: f64,
}

/// What one map holds.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MapSummary {
    /// The map's name.
    pub name: String,
    /// The box around its blocks and fragments.
    pub bounds: Option<Bounds>,
    /// Where a player begins.
    pub start: Start,
    /// Its blocks.
    pub blocks: BlockCounts,
    /// Sections with a block or a fragment.
    pub sections: usize,
    /// Fragments.
    pub fragments: usize,
    /// Their area.
    pub fragment_area: FragmentArea,
    /// Drawn faces.
    pub faces: usize,
    /// Materials, whatever became of them.
    pub materials: usize,
    /// Materials that are absent or unreadable.
    pub missing_materials: usize,
    /// Textures.
    pub textures: usize,
    /// Pages of textures.
    pub pages: usize,
    /// Pages of lightmaps.
    pub light_pages: usize,
    /// Boxes, counted for every block that has them.
    pub collision_boxes: usize,
    /// Distinct shapes in the whole map.
    pub collision_shapes: usize,
    /// Static props.
    pub static_props: usize,
    /// Props that are entities.
    pub entity_props: usize,
    /// The distinct models of both.
    pub models: usize,
    /// Entities.
    pub entities: usize,
    /// Their outputs.
    pub outputs: usize,
    /// Sound files, once for each way that one is named, whatever became of them.
    pub sounds: usize,
    /// Those of them that have no audio.
    pub missing_sounds: usize,
    /// Soundscripts.
    pub soundscripts: usize,
    /// Soundscapes.
    pub soundscapes: usize,
    /// What each optional table holds, by the table's name.
    pub parts: BTreeMap<&'static str, BTreeMap<&'static str, usize>>,
    /// What its 3D sky room holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub room: Option<Box<MapSummary>>,
}

impl MapSummary {
    pub(super) fn new(
        tables: &MapTables,
        Entities { entities }: &Entities,
        sounds: &Sounds,
        parts: PartCounts,
    ) -> Self {
        let MapTables {
            info,
            cells,
            fragments,
            faces,
            collision,
            light,
            materials,
            layout,
            props,
            ..
        } = tables;
        let [surface, carrier, prop_root] = BlockKind::ALL.map(|kind| cells.count(kind));
        let sections = cells.sections.keys().chain(faces.patch_faces.keys());
        let statuses = materials.materials.iter().map(|material| material.status);
        let shapes = collision.iter().flat_map(|(_, section)| &section.shapes);
        let boxes = collision.iter().flat_map(|(_, section)| {
            section.blocks.iter().map(|&(_, shape)| section.shapes[usize::from(shape)].len())
        });
        let entity_props = props.table.props.iter().filter_map(|prop| prop.entity).count();
        Self {
            name: info.name.clone(),
            bounds: info.bounds,
            start: info.start,
            blocks: BlockCounts { surface, carrier, prop_root },
            sections: sections.collect::<BTreeSet<_>>().len(),
            fragments: fragments.iter().map(|(_, section)| section.fragments.len()).sum(),
            fragment_area: fragment_area(tables),
            faces: faces.faces.len(),
            materials: materials.materials.len(),
            missing_materials: statuses.filter(|&status| status == MaterialStatus::Missing).count(),
            textures: materials.textures.len(),
            pages: layout.pages.len(),
            light_pages: light.pages.len(),
            collision_boxes: boxes.sum(),
            collision_shapes: shapes.collect::<BTreeSet<_>>().len(),
            static_props: props.table.props.len() - entity_props,
            entity_props,
            models: props.models.len(),
            entities: entities.len(),
            outputs: entities.iter().map(|entity| entity.outputs.len()).sum(),
            sounds: sounds.waves.len(),
            missing_sounds: sounds.waves.values().filter(|wave| wave.is_none()).count(),
            soundscripts: sounds.scripts.len(),
            soundscapes: sounds.soundscapes.len(),
            parts,
            room: None,
        }
    }
}

fn fragment_area(MapTables { fragments, faces, .. }: &MapTables) -> FragmentArea {
    let mut area = FragmentArea::default();
    for ((_, section), patch_faces) in fragments.iter().zip(faces.patch_faces.values()) {
        let polygons = 0..section.polygon_ends.len() as u32;
        let areas: Vec<f64> = polygons.map(|index| polygon_area(section.polygon(index))).collect();
        for fragment in &section.fragments {
            let face = faces.faces[patch_faces[fragment.patch as usize] as usize];
            let total = match (face.displacement, face.model) {
                (true, _) => &mut area.terrain,
                (false, 0) => &mut area.world,
                (false, _) => &mut area.brush_entities,
            };
            *total += areas[fragment.polygon as usize];
        }
    }
    area
}

fn polygon_area(corners: &[[f32; 3]]) -> f64 {
    let spoke =
        |index: usize| Vec3::from(corners[index]).as_dvec3() - Vec3::from(corners[0]).as_dvec3();
    (2..corners.len()).map(|index| spoke(index - 1).cross(spoke(index))).sum::<DVec3>().length()
        / 2.0
}
