//! Each mover's fragments, collision and volumes, in the cells where it spawns.

use formats::bundle::{Bounds, Cells, MoverShape, MoverShapes};
use rayon::prelude::*;

use crate::geometry::collision::{self, Collision};
use crate::geometry::fragments::{self, Cut};
use crate::geometry::placement::ModelPlacement;
use crate::geometry::sky_room::SkyRoom;
use crate::geometry::solids::{Placer, Solids, Span, fillings};
use crate::geometry::surfaces::Surfaces;
use crate::geometry::{Corrupt, Lumps};

/// What a shape is made from, and the cells that it touches.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Shaped {
    pub(super) placement: ModelPlacement,
    pub(super) bounds: Option<Bounds>,
}

/// The shapes of a map's movers.
#[derive(Debug)]
pub struct Built {
    /// The table.
    pub shapes: MoverShapes,
    /// One for each shape, by rising placement.
    pub shaped: Vec<Shaped>,
    /// A sentence for each brush that was too malformed to use.
    pub skipped: Vec<String>,
}

/// All that the lumps hold of one mover.
struct Gathered<'a> {
    placement: &'a ModelPlacement,
    faces: Vec<u32>,
    solids: Solids,
    filled: Vec<fillings::Filled>,
}

/// Shapes the movers among the `placements` that `surfaces` was made from, the sky room's aside.
///
/// Those that are only scenery get fragments alone. Reads `planes`, `models`, `nodes`, `leaves`,
/// `leaf_brushes`, `brushes`, `brush_sides`, `faces` and `texinfo`.
pub fn build(
    lumps: Lumps<'_>,
    placements: &[ModelPlacement],
    surfaces: &Surfaces,
    sky_room: &SkyRoom,
    is_scenery: bool,
) -> Result<Built, Corrupt> {
    let (mut placer, mut faces) = (Placer::new(lumps, sky_room), surfaces.faces_by_mover());
    let mut gathered = Vec::new();
    for (index, placement) in (0..).zip(placements) {
        // The surfaces report a model that is absent.
        if !placement.mover || placement.model as usize >= lumps.models.len() {
            continue;
        }
        let faces = faces.remove(&index).unwrap_or_default();
        if faces.is_empty() && placer.is_in_sky_room(placement)? {
            continue;
        }
        let mut mover =
            Gathered { placement, faces, solids: Solids::default(), filled: Vec::new() };
        if !is_scenery {
            mover.solids = placer.solids_of(placement)?;
            let filled = fillings::of_model(&mut placer, placement)?;
            mover.filled = fillings::within(&mut placer, filled, Span::ALL)?;
        }
        gathered.push(mover);
    }
    let (shapes, shaped) = gathered.par_iter().map(|mover| mover.shape(surfaces)).unzip();
    Ok(Built { shapes: MoverShapes { shapes }, shaped, skipped: placer.into_skipped() })
}

impl Gathered<'_> {
    /// With no surface blocks, no fragment has an owner and each cell carries its own volume.
    fn shape(&self, surfaces: &Surfaces) -> (MoverShape, Shaped) {
        let no_blocks = Cells::default();
        let Cut { sections: fragments, patch_faces } =
            fragments::cut_faces(surfaces, &self.faces, &no_blocks);
        let Collision { sections: collision, cells } =
            collision::build(&self.solids, &no_blocks, self.solids.brush_bounds());
        let volumes = fillings::mark(&self.filled);
        let shape = MoverShape { fragments, patch_faces, cells, collision, volumes };
        let shaped = Shaped { placement: self.placement.clone(), bounds: shape.bounds() };
        (shape, shaped)
    }
}
