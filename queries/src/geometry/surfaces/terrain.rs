//! Displacements: a grid of vertices over a four-sided face.

use formats::bsp::LumpId;
use glam::{DVec2, DVec3};

use crate::geometry::lumps::Referrer;
use crate::geometry::space::{Transform, is_sane, widen};
use crate::geometry::{Corrupt, Lumps};

/// Hammer stops at 4.
const GREATEST_POWER: u32 = 6;

/// One vertex of a displacement.
pub(super) struct GridVertex {
    /// Where it is, map-local.
    pub position: DVec3,
    /// Where it is on the undisplaced face, in the model's coordinates.
    pub flat: DVec3,
    /// Its column and row, from 0 to 1.
    pub fraction: DVec2,
    /// The share of the second texture, from 0 to 1.
    pub blend: f64,
}

/// A displacement's vertices, row by row.
pub(super) struct Grid {
    side: usize,
    pub vertices: Vec<GridVertex>,
}

impl Grid {
    /// The grid on `face`. None if the face is flat, or has a vertex that is not sane.
    pub(super) fn of(
        lumps: Lumps<'_>,
        face: u32,
        transform: &Transform,
    ) -> Result<Option<Self>, Corrupt> {
        let Some(index) = lumps.faces.get(face as usize).and_then(|face| face.dispinfo) else {
            return Ok(None);
        };
        let from = Referrer(LumpId::FACES, face as usize);
        let info = from.get(lumps.dispinfo, LumpId::DISPINFO, index)?;
        let Ok(mut corners) = <[DVec3; 4]>::try_from(lumps.face_corners(face)?) else {
            return Err(from.corrupt("is terrain, but does not have four corners"));
        };
        let from = Referrer(LumpId::DISPINFO, index as usize);
        if info.power > GREATEST_POWER {
            return Err(from.corrupt(format!("has power {}, where 2 to 4 is usual", info.power)));
        }
        let side = (1 << info.power) + 1;
        let moves =
            from.run(lumps.disp_verts, LumpId::DISP_VERTS, info.first_vertex, side * side)?;

        let distance = |&corner: &usize| corners[corner].distance_squared(widen(info.start));
        let first = (0..4).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0);
        corners.rotate_left(first);
        let vertices = (0..).zip(moves).map(|(at, moved)| {
            let fraction = DVec2::new((at % side).into(), (at / side).into()) / f64::from(side - 1);
            let row =
                [corners[0].lerp(corners[1], fraction.y), corners[3].lerp(corners[2], fraction.y)];
            let flat = row[0].lerp(row[1], fraction.x);
            // Rounding as Source does closes most of the gaps between sewn neighbours.
            let displaced = (flat + widen(moved.direction) * f64::from(moved.distance)).as_vec3();
            let blend =
                if moved.alpha > 0.0 { f64::from(moved.alpha.min(255.0)) / 255.0 } else { 0.0 };
            GridVertex { position: transform.point(displaced.as_dvec3()), flat, fraction, blend }
        });
        let grid = Self { side: side as usize, vertices: vertices.collect() };
        Ok(grid.vertices.iter().all(|vertex| is_sane(vertex.position)).then_some(grid))
    }

    /// The triangles, counter-clockwise from the front. Their diagonals alternate.
    pub(super) fn triangles(&self) -> impl Iterator<Item = [&GridVertex; 3]> {
        let side = self.side;
        let squares = (0..side * (side - 1)).filter(move |at| at % side != side - 1);
        let triangles = squares.flat_map(move |at| {
            let [a, b, c, d] = [at, at + 1, at + side + 1, at + side];
            if at % 2 == 0 { [[a, b, c], [a, c, d]] } else { [[a, b, d], [b, c, d]] }
        });
        triangles.map(|triangle| triangle.map(|at| &self.vertices[at]))
    }
}

/// The map-local triangles of the terrain on a face of the world, drawn or not.
///
/// They run counter-clockwise from the front, and some may have no area. None if the face is flat
/// or has a vertex that is not sane. Reads `faces`, `surfedges`, `edges`, `vertexes`, `dispinfo`
/// and `disp_verts`.
pub fn displacement_triangles(
    lumps: Lumps<'_>,
    face: u32,
) -> Result<Option<Vec<[DVec3; 3]>>, Corrupt> {
    let positions = |triangle: [&GridVertex; 3]| triangle.map(|vertex| vertex.position);
    let grid = Grid::of(lumps, face, &Transform::WORLD)?;
    Ok(grid.map(|grid| grid.triangles().map(positions).collect()))
}
