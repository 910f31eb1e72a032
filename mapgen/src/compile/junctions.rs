//! Mending T-junctions, which would show as pinholes between faces.

use glam::DVec3;

use super::Face;
use crate::geometry::{Bounds, Bvh, EPSILON};

/// Vertices are rounded to this many steps a unit, so that neighbours agree on them exactly.
const STEPS: f64 = 4096.0;

/// Adds to each edge the corners of other faces that lie on it.
///
/// Detail corners stay out of structural faces, so a detail brush changes only what it touches.
pub(super) fn mend(faces: &mut Vec<Face>) {
    for face in faces.iter_mut() {
        let points = &mut face.polygon.points;
        points.iter_mut().for_each(|point| *point = (*point * STEPS).round() / STEPS);
        points.dedup();
    }
    faces.retain(|face| face.polygon.points.len() >= 3);
    let corners: Vec<(DVec3, bool)> = (faces.iter())
        .flat_map(|face| face.polygon.points.iter().map(|&point| (point, face.node.is_some())))
        .collect();
    let index = Bvh::new(corners.iter().map(|&(point, _)| Bounds::around([point])));
    for face in faces {
        let mut points = Vec::new();
        for (from, to) in face.polygon.edges() {
            let near = index.touching(&Bounds::around([from, to])).into_iter().map(|i| corners[i]);
            let usable = near.filter(|&(_, structural)| structural || face.node.is_none());
            points.push(from);
            points.extend(between(from, to, usable.map(|(point, _)| point)));
        }
        face.polygon.points = points;
    }
}

/// The distinct points that lie strictly inside an edge, in order along it.
fn between(from: DVec3, to: DVec3, points: impl Iterator<Item = DVec3>) -> Vec<DVec3> {
    const APART: f64 = 0.01;
    let (direction, length) = (to - from).normalize_and_length();
    let along = |point: &DVec3| (*point - from).dot(direction);
    let mut inside: Vec<_> = points
        .filter(|point| (APART..length - APART).contains(&along(point)))
        .filter(|&point| (point - from).cross(direction).length() < EPSILON)
        .collect();
    inside.sort_by(|a, b| along(a).total_cmp(&along(b)));
    inside.dedup_by(|next, kept| along(next) - along(kept) < APART);
    inside
}
