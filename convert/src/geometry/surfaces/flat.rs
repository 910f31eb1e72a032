//! Flat faces.

use formats::bsp::Plane;
use glam::{DVec3, DVec4};

use super::Polygon;
use crate::geometry::space::{Transform, area_vector, is_sane};

/// Several times what the map compiler writes.
const MOST_CORNERS: usize = 240;
/// The map compiler mends T-junctions with vertices that can be this far off an edge, in blocks.
const WELD_DISTANCE: f64 = 1.0 / 64.0;

/// A flat face, placed.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(super) struct Flat {
    pub corners: Vec<[f64; 3]>,
    pub normal: [f64; 3],
    pub texture: [[f64; 4]; 2],
    pub chart: [[f64; 4]; 2],
}

impl Flat {
    pub(super) fn polygon(&self) -> Polygon<'_> {
        Polygon {
            corners: &self.corners,
            normal: self.normal.into(),
            texture: self.texture.map(DVec4::from),
            chart: self.chart.map(DVec4::from),
            blend: DVec4::ZERO,
        }
    }
}

/// The outline of a face that can be drawn.
pub(super) struct Outline {
    /// Map-local, and counter-clockwise from the front.
    pub corners: Vec<DVec3>,
    pub normal: DVec3,
    pub area: f64,
}

impl Outline {
    /// Places a face's corners, or says what is wrong with them. None if they enclose nothing.
    ///
    /// Corners in the middle of an edge stay, since a neighbour's edges end there.
    pub(super) fn new(
        mut corners: Vec<DVec3>,
        plane: &Plane,
        transform: &Transform,
    ) -> Result<Option<Self>, &'static str> {
        if corners.len() > MOST_CORNERS {
            return Err("has too many corners");
        }
        corners.reverse();
        for corner in &mut corners {
            *corner = without_noise(transform.point(*corner));
        }
        if !corners.iter().copied().all(is_sane) {
            return Err(super::place::OUT_OF_RANGE);
        }
        let Some((facing, area)) = direction_and_area(area_vector(&corners)) else {
            return Ok(None);
        };
        if fan_area(&corners) > area + perimeter(&corners) * WELD_DISTANCE {
            return Err("is not flat and convex");
        }
        // The plane is the more exact, above all for slivers, but only the corners are drawn.
        let stated = transform.plane(plane).0.try_normalize();
        let normal = stated.filter(|normal| normal.dot(facing) > 0.5).unwrap_or(facing);
        Ok(Some(Self { corners, normal, area }))
    }
}

/// The map compiler leaves corners of a wall at 32 units at 31.99997 or 32.0005, which would share
/// the wall out among the cells on both sides of the grid plane that it lies in.
fn without_noise(corner: DVec3) -> DVec3 {
    const NOISE: f64 = 1.0 / 8192.0;
    let nearest = corner.round();
    DVec3::select((corner - nearest).abs().cmplt(DVec3::splat(NOISE)), nearest, corner)
}

/// Takes an area vector apart, unless it is too small to have a direction.
pub(super) fn direction_and_area(vector: DVec3) -> Option<(DVec3, f64)> {
    const LEAST_AREA: f64 = 1e-12;
    let area = vector.length();
    (area > LEAST_AREA).then(|| (vector / area, area))
}

/// More than the polygon's area where it folds over itself.
fn fan_area(corners: &[DVec3]) -> f64 {
    corners.windows(2).map(|edge| area_vector(&[corners[0], edge[0], edge[1]]).length()).sum()
}

/// The length of a closed outline.
pub(super) fn perimeter(corners: &[DVec3]) -> f64 {
    corners.iter().zip(corners.iter().cycle().skip(1)).map(|(from, to)| from.distance(*to)).sum()
}
