//! The drawn faces and terrain of a map, in map-local space.

mod flat;
mod materials;
mod place;
mod terrain;
#[cfg(test)]
mod tests;

use formats::bundle::{Bounds, FaceRecord};
use glam::{DVec3, DVec4};
use rayon::prelude::*;

pub use materials::MaterialUse;
pub(crate) use materials::widest_span;
pub use place::place;
pub use terrain::displacement_triangles;

/// Everything that is drawn, the sky room aside.
#[derive(Clone, Debug, Default, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Surfaces {
    /// The face table: the world's faces, then each brush entity's.
    pub faces: Vec<FaceRecord>,
    /// The materials that the faces name, by rising name.
    pub materials: Vec<MaterialUse>,
    /// The cells that fragments lie in.
    pub bounds: Option<Bounds>,
    /// How much there is of each kind.
    pub stats: SurfaceStats,
    /// A sentence for each face or entity that was left out as malformed.
    pub skipped: Vec<String>,
    /// One for each of `faces`.
    shapes: Vec<Shape>,
}

/// Counts of what is drawn, with areas in square blocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct SurfaceStats {
    /// The world's flat faces outside the sky room.
    pub world_faces: u64,
    /// Their area.
    pub world_area: f64,
    /// The world's flat faces in the sky room, which are left out.
    pub sky_room_faces: u64,
    /// Their area.
    pub sky_room_area: f64,
    /// Terrain triangles outside the sky room.
    pub terrain_triangles: u64,
    /// Their area.
    pub terrain_area: f64,
    /// The flat faces of brush entities outside the sky room.
    pub entity_faces: u64,
    /// Their area.
    pub entity_area: f64,
    /// Faces with no area. The map compiler leaves some in sound maps, so they are no fault.
    pub empty_faces: u64,
}

#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
enum Shape {
    Flat(flat::Flat),
    Terrain(terrain::Terrain),
}

/// A flat face or a terrain triangle, with what varies across it as map-local projections.
#[derive(Clone, Copy, Debug)]
pub(super) struct Polygon<'a> {
    /// Counter-clockwise from the front.
    pub corners: &'a [[f64; 3]],
    pub normal: DVec3,
    pub texture: [DVec4; 2],
    pub chart: [DVec4; 2],
    pub blend: DVec4,
}

impl Surfaces {
    /// Folds the polygons, each with its index in `faces`, into one state for each run of faces.
    ///
    /// Where the runs end depends on the threads.
    pub(super) fn fold_polygons<T: Default + Send>(
        &self,
        visit: impl Fn(&mut T, u32, &Polygon<'_>) + Sync,
    ) -> Vec<T> {
        let fold = |mut state, (face, shape): (usize, &Shape)| {
            let mut visit = |polygon: &Polygon<'_>| visit(&mut state, face as u32, polygon);
            match shape {
                Shape::Flat(flat) => visit(&flat.polygon()),
                Shape::Terrain(terrain) => terrain.for_each_polygon(visit),
            }
            state
        };
        self.shapes.par_iter().enumerate().fold(T::default, fold).collect()
    }
}
