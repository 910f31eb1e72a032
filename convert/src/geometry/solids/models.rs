//! The brushes of a brush model.

use formats::bsp::LumpId;
use formats::bundle::BrushVolume;

use crate::geometry::lumps::Referrer;
use crate::geometry::space::Transform;
use crate::geometry::{Corrupt, Lumps};

/// The map compiler allows a brush 128 sides, bevels included.
pub(super) const MOST_SIDES: u32 = 512;
/// The most brush references or sides in one model. The format's own indices stop at 65,536.
const MOST_RECORDS: usize = 1 << 20;

/// The indices of a model's brushes, rising and in range, and how many records led to them.
pub(super) fn brushes_of_model(lumps: Lumps<'_>, model: u32) -> Result<(Vec<u32>, usize), Corrupt> {
    let (leaves, mut brushes) = (lumps.walk(model, |_| [true; 2])?, Vec::new());
    for &leaf in &leaves {
        let from = Referrer(LumpId::LEAVES, leaf as usize);
        for &brush in lumps.brushes_of_leaf(leaf)? {
            from.get(lumps.brushes, LumpId::BRUSHES, brush.into())?;
            brushes.push(u32::from(brush));
        }
        check_count(brushes.len(), model)?;
    }
    let records = leaves.len() + brushes.len();
    brushes.sort_unstable();
    brushes.dedup();
    Ok((brushes, records))
}

fn check_count(count: usize, model: u32) -> Result<(), Corrupt> {
    if count <= MOST_RECORDS {
        return Ok(());
    }
    Err(Referrer(LumpId::MODELS, model as usize)
        .corrupt("has an absurd number of brushes or sides"))
}

/// A brush model's brushes of any contents, unplaced, on map-local axes and in blocks.
///
/// Bevels are left out, and so is a brush with a plane that is not finite. Reads `planes`,
/// `models`, `nodes`, `leaves`, `leaf_brushes`, `brushes` and `brush_sides`.
pub fn model_volumes(lumps: Lumps<'_>, model: u32) -> Result<Vec<BrushVolume>, Corrupt> {
    let (mut volumes, mut side_count) = (Vec::new(), 0);
    for brush in brushes_of_model(lumps, model)?.0 {
        let sides = lumps.sides_of_brush(brush)?;
        side_count += sides.len();
        check_count(side_count, model)?;
        let planes: Vec<[f32; 4]> = (sides.into_iter().filter(|(side, _)| !side.bevel))
            .map(|(_, plane)| Transform::WORLD.plane(plane))
            // Adding zero turns -0 into 0.
            .map(|(normal, distance)| (normal.extend(distance) + 0.0).as_vec4().to_array())
            .collect();
        if !planes.is_empty() && planes.as_flattened().iter().all(|value| value.is_finite()) {
            volumes.push(BrushVolume { contents: lumps.brushes[brush as usize].contents, planes });
        }
    }
    Ok(volumes)
}
