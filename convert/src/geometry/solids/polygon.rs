//! Convex polygons, as lists of corners.

use glam::DVec3;

use super::hull::{HalfSpace, REACH, VOXELS_PER_BLOCK};

/// A corner this near a plane, in voxels, lies on it.
const ON_PLANE: f64 = 1e-6;

/// The part of `polygon` inside `plane`.
pub(super) fn clip(polygon: Vec<DVec3>, plane: HalfSpace) -> Vec<DVec3> {
    if polygon.iter().all(|&corner| plane.excess(corner) <= ON_PLANE) {
        return polygon;
    }
    let mut kept = Vec::with_capacity(polygon.len() + 1);
    for (from, to) in edges(&polygon) {
        let (here, there) = (plane.excess(from), plane.excess(to));
        if here <= ON_PLANE {
            kept.push(from);
        }
        if here.min(there) < -ON_PLANE && here.max(there) > ON_PLANE {
            kept.push(from + (to - from) * (here / (here - there)));
        }
    }
    kept
}

/// The face on one of the `planes` of a polyhedron. An unbounded face ends beyond [`REACH`].
pub(super) fn face(planes: &[HalfSpace], side: usize) -> Vec<DVec3> {
    let normal = DVec3::from(planes[side].normal);
    let (u, v) = normal.any_orthonormal_pair();
    let (centre, radius) = (normal * planes[side].limit, f64::from(4 * REACH));
    let square = [u, v, -u, -v].map(|way| centre + way * radius).to_vec();
    let others = planes.iter().enumerate().filter(|&(other, _)| other != side);
    others.fold(square, |polygon, (_, &plane)| clip(polygon, plane))
}

/// Its area; zero with fewer than three corners.
pub(super) fn area(polygon: &[DVec3]) -> f64 {
    let twice: DVec3 = edges(polygon).map(|(a, b)| (a - polygon[0]).cross(b - polygon[0])).sum();
    twice.length() / 2.0
}

/// Roughly how many cells the polygon crosses: even a sliver crosses those along its edges.
pub(super) fn footprint(polygon: &[DVec3]) -> f64 {
    let side = f64::from(VOXELS_PER_BLOCK);
    let perimeter: f64 = edges(polygon).map(|(from, to)| from.distance(to)).sum();
    (area(polygon) / side + perimeter / 2.0) / side
}

fn edges(polygon: &[DVec3]) -> impl Iterator<Item = (DVec3, DVec3)> {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1))
}
