//! Movers at rest. Where they spawn they share the world's grid, so they join its tables.

use std::collections::BTreeMap;
use std::io::{Read, Seek};

use formats::bundle::{
    Blend, BlockKind, Fragment, FragmentsSection, Material, Mover, MoverShape, Movers, SectionPos,
};

use crate::reader::MapTables;
use crate::{Bundle, BundleError};

/// Adds to `tables` the movers that are seen or felt when the map starts.
pub(super) fn settle(
    bundle: &mut Bundle<impl Read + Seek>,
    tables: &mut MapTables,
) -> Result<(), BundleError> {
    let table: Movers = bundle.optional(&tables.info.name)?.unwrap_or_default();
    let mut shapes = bundle.mover_shapes(tables, &table)?;
    let mut sections: BTreeMap<_, _> = tables.fragments.drain(..).collect();
    for mover in table.movers.iter().filter(|mover| mover.spawned) {
        // Movers that share a shape stand in the same place, so once is enough.
        let Some(shape) = mover.shape.map(|at| std::mem::take(&mut shapes[at as usize])) else {
            continue;
        };
        let tint = tint_up_close(mover);
        if mover.visible && tint[3] > 0.0 {
            add_fragments(tables, &mut sections, &shape);
            if tint != [1.0; 4] {
                dye(tables, &shape, tint);
            }
        }
        if mover.solid {
            add_collision(tables, shape);
        }
    }
    tables.fragments.extend(sections);
    Ok(())
}

fn tint_up_close(&Mover { tint: [red, green, blue, opacity], window, .. }: &Mover) -> [f32; 4] {
    [red, green, blue, window.map_or(opacity, |window| window.opacity)]
}

fn add_fragments(
    tables: &mut MapTables,
    sections: &mut BTreeMap<SectionPos, FragmentsSection>,
    shape: &MoverShape,
) {
    for (position, own) in &shape.fragments {
        let all = sections.entry(*position).or_default();
        let [patches, polygons, corners] =
            [all.patches.len(), all.polygon_ends.len(), all.corners.len()]
                .map(|count| count as u32);
        all.patches.extend_from_slice(&own.patches);
        all.corners.extend_from_slice(&own.corners);
        all.polygon_ends.extend(own.polygon_ends.iter().map(|end| end + corners));
        all.fragments.extend(own.fragments.iter().map(|&fragment| Fragment {
            patch: fragment.patch + patches,
            polygon: fragment.polygon + polygons,
            ..fragment
        }));
        tables.faces.patch_faces.entry(*position).or_default().extend(&shape.patch_faces[position]);
    }
}

/// Gives the shape's faces tinted copies of their materials.
fn dye(tables: &mut MapTables, shape: &MoverShape, tint: [f32; 4]) {
    let (materials, mut copies) = (&mut tables.materials.materials, BTreeMap::new());
    let faces = shape.patch_faces.values().flatten().map(|&face| face as usize);
    let worn: Vec<_> = faces.map(|face| (face, tables.faces.faces[face].material)).collect();
    for (face, material) in worn {
        tables.faces.faces[face].material = *copies.entry(material).or_insert_with(|| {
            materials.push(tinted(materials[material as usize].clone(), tint));
            materials.len() as u32 - 1
        });
    }
}

fn tinted(mut material: Material, tint: [f32; 4]) -> Material {
    material.color = std::array::from_fn(|channel| material.color[channel] * tint[channel]);
    material.opacity *= tint[3];
    if tint[3] < 1.0 && matches!(material.blend, Blend::Opaque | Blend::Cutout) {
        material.blend = Blend::Translucent;
    }
    material
}

fn add_collision(tables: &mut MapTables, shape: MoverShape) {
    for (cell, _) in shape.cells.blocks() {
        if tables.cells.get(cell).is_none() {
            tables.cells.insert(cell, BlockKind::Carrier);
        }
    }
    tables.collision.extend(shape.collision);
}
