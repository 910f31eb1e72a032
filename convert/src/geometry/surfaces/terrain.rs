//! Displacements: a grid of vertices over a four-sided face.

use formats::bsp::{DispVert, LumpId};
use glam::{DVec2, DVec3, DVec4};

use super::Polygon;
use super::flat::direction_and_area;
use crate::geometry::lumps::Referrer;
use crate::geometry::space::{Transform, area_vector, is_sane, widen};
use crate::geometry::{Corrupt, Lumps};

const GREATEST_POWER: u32 = 4;

/// A displacement's vertices, map-local.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(super) struct Grid {
    /// The undisplaced face. Rows start along corners 0 to 1, and end along 3 to 2.
    base: [[f64; 3]; 4],
    side: u32,
    /// Row by row.
    positions: Vec<[f64; 3]>,
    /// The share of the second texture at each position, from 0 to 255.
    alphas: Vec<f32>,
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
        let Ok(mut base) = <[DVec3; 4]>::try_from(lumps.face_corners(face)?) else {
            return Err(from.corrupt("is terrain, but does not have four corners"));
        };
        let from = Referrer(LumpId::DISPINFO, index as usize);
        if info.power > GREATEST_POWER {
            let message = format!("has power {}, but Source stops at {GREATEST_POWER}", info.power);
            return Err(from.corrupt(message));
        }
        let side = (1 << info.power) + 1;
        let moves =
            from.run(lumps.disp_verts, LumpId::DISP_VERTS, info.first_vertex, side * side)?;

        let distance = |&corner: &usize| base[corner].distance_squared(widen(info.start));
        let first = (0..4).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0);
        base.rotate_left(first);
        let grid = Self::new(base, side, moves, transform);
        let is_sound = grid.positions.iter().chain(&grid.base).all(|&point| is_sane(point.into()));
        Ok(is_sound.then_some(grid))
    }

    fn new(base: [DVec3; 4], side: u32, moves: &[DispVert], transform: &Transform) -> Self {
        let position = |(at, moved): (u32, &DispVert)| {
            let flat = across(base, fraction(at, side));
            // Rounding as Source does closes most of the gaps between sewn neighbours.
            let displaced = (flat + widen(moved.direction) * f64::from(moved.distance)).as_vec3();
            transform.point(displaced.as_dvec3()).into()
        };
        let alpha = |moved: &DispVert| if moved.alpha > 0.0 { moved.alpha.min(255.0) } else { 0.0 };
        Self {
            base: base.map(|corner| transform.point(corner).into()),
            side,
            positions: (0..).zip(moves).map(position).collect(),
            alphas: moves.iter().map(alpha).collect(),
        }
    }

    /// The normal of the undisplaced face, or of its back.
    pub(super) fn base_normal(&self) -> DVec3 {
        area_vector(&self.base.map(DVec3::from)).normalize_or_zero()
    }

    /// The triangles, counter-clockwise from the front.
    pub(super) fn triangles(&self) -> impl Iterator<Item = [DVec3; 3]> {
        self.indices().map(|triangle| self.corners(triangle))
    }

    /// The diagonals alternate, like the squares of a chessboard.
    fn indices(&self) -> impl Iterator<Item = [u32; 3]> {
        let side = self.side;
        let squares = (0..side * (side - 1)).filter(move |at| at % side != side - 1);
        squares.flat_map(move |at| {
            let [a, b, c, d] = [at, at + 1, at + side + 1, at + side];
            if at % 2 == 0 { [[a, b, c], [a, c, d]] } else { [[a, b, d], [b, c, d]] }
        })
    }

    fn corners(&self, triangle: [u32; 3]) -> [DVec3; 3] {
        triangle.map(|at| self.positions[at as usize].into())
    }
}

/// A vertex's column and row, from 0 to 1.
fn fraction(at: u32, side: u32) -> DVec2 {
    DVec2::new((at % side).into(), (at / side).into()) / f64::from(side - 1)
}

fn across([a, b, c, d]: [DVec3; 4], fraction: DVec2) -> DVec3 {
    a.lerp(b, fraction.y).lerp(d.lerp(c, fraction.y), fraction.x)
}

/// A drawn displacement.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(super) struct Terrain {
    pub grid: Grid,
    /// Texture coordinates on the undisplaced face, which the vertices take with them.
    pub texture: [[f64; 4]; 2],
}

impl Terrain {
    /// Visits each triangle that has an area.
    pub(super) fn for_each_polygon(&self, mut visit: impl FnMut(&Polygon<'_>)) {
        let grid = &self.grid;
        for triangle in grid.indices() {
            let corners = grid.corners(triangle);
            let Some((normal, area)) = direction_and_area(area_vector(&corners)) else { continue };
            let through = interpolator(corners, normal / (2.0 * area));
            let fractions = triangle.map(|at| fraction(at, grid.side));
            let flat = fractions.map(|at| across(grid.base.map(DVec3::from), at).extend(1.0));
            visit(&Polygon {
                corners: &corners.map(Into::into),
                normal,
                texture: self.texture.map(|axis| through(flat.map(|at| at.dot(axis.into())))),
                chart: [0, 1].map(|axis| through(fractions.map(|at| at[axis]))),
                blend: through(triangle.map(|at| f64::from(grid.alphas[at as usize]) / 255.0)),
            });
        }
    }
}

/// From three values to the projection that has them at the corners of a triangle.
fn interpolator(
    [a, b, c]: [DVec3; 3],
    normal_over_twice_area: DVec3,
) -> impl Fn([f64; 3]) -> DVec4 {
    let towards_b = (c - a).cross(normal_over_twice_area);
    let towards_c = normal_over_twice_area.cross(b - a);
    move |[at_a, at_b, at_c]| {
        let gradient = towards_b * (at_b - at_a) + towards_c * (at_c - at_a);
        gradient.extend(at_a - gradient.dot(a))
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
    Ok(Grid::of(lumps, face, &Transform::WORLD)?.map(|grid| grid.triangles().collect()))
}
