//! Where in the world a face's luxels are.

use glam::{DAffine3, DVec2, DVec3};

use super::scene::Scene;
use crate::compile::{Face, Model};
use crate::geometry::{Plane, heading};
use crate::{Displacement, surface};

/// How far off its surface, and in from its edge, a sample is taken.
const LIFT: f64 = 0.25;
/// Terrain samples lie on a smooth surface, which must clear the real triangles.
const TERRAIN_LIFT: f64 = 2.0;

/// A place at which to measure light.
pub(super) struct Spot {
    pub(super) position: DVec3,
    pub(super) normal: DVec3,
}

/// The mapping between a face's luxels and its model's space.
pub(super) struct Chart<'a> {
    pub(super) size: [usize; 2],
    /// The face's [`tilts`], in the world.
    pub(super) tilts: Vec<Option<DVec3>>,
    face: &'a Face,
    placement: DAffine3,
    first_luxel: DVec3,
    /// From one luxel to the next, across and down.
    steps: [DVec3; 2],
    fences: Vec<Plane>,
    /// A displacement's vertices.
    terrain: Option<Vec<DVec3>>,
}

/// A face's luxels across and down.
pub(super) fn size(face: &Face) -> [usize; 2] {
    face.luxel_extent()[1].map(|steps| steps as usize + 1)
}

/// For each of a face's lightmaps, the normal that it is lit for, unless that is the face's own.
pub(super) fn tilts(face: &Face) -> Vec<Option<DVec3>> {
    let [right, down] = face.side.texture_axes().map(DVec3::normalize);
    let tilt = |degrees: f64| {
        let lean = heading(degrees) * 2f64.sqrt();
        Some((right * lean.x + down * lean.y + face.side.plane.normal).normalize())
    };
    let bumps = if face.side.flags & surface::BUMP_LIGHT == 0 { 0 } else { 3 };
    [None].into_iter().chain([0.0, 120.0, 240.0].into_iter().take(bumps).map(tilt)).collect()
}

impl<'a> Chart<'a> {
    pub(super) fn new(model: &Model, face: &'a Face) -> Self {
        let Face { polygon, side, .. } = face;
        let [first, count] = face.luxel_extent().map(|pair| pair.map(f64::from));
        let terrain = side.displacement.as_ref().map(|terrain| terrain.positions(polygon));
        let (first_luxel, steps) = if terrain.is_some() {
            let [start, next, _, last] = Displacement::corners(polygon);
            (start, [(last - start) / count[0], (next - start) / count[1]])
        } else {
            let steps = side.plane.axes().map(|axis| axis * side.luxel_size);
            let foot = side.plane.normal * side.plane.distance;
            (foot + steps[0] * first[0] + steps[1] * first[1], steps)
        };
        let fences = polygon.fences().collect();
        let placed = |tilt: Option<DVec3>| Some(model.placement.transform_vector3(tilt?));
        Self {
            size: size(face),
            tilts: tilts(face).into_iter().map(placed).collect(),
            face,
            placement: model.placement,
            first_luxel,
            steps,
            fences,
            terrain,
        }
    }

    /// The luxel coordinates of a point on a world face.
    pub(super) fn luxel_at(&self, point: DVec3) -> DVec2 {
        self.steps.map(|step| (point - self.first_luxel).dot(step) / step.length_squared()).into()
    }

    /// Where to measure the light for a luxel position, unless that is inside something.
    pub(super) fn spot(&self, scene: &Scene, luxel: DVec2) -> Option<Spot> {
        let spot = match &self.terrain {
            Some(vertices) => self.on_terrain(vertices, luxel),
            None => self.on_plane(scene, luxel),
        };
        (!scene.is_buried(spot.position)).then_some(spot)
    }

    /// Luxels overhang their face. They stay there to match the next face, but not past a wall.
    fn on_plane(&self, scene: &Scene, luxel: DVec2) -> Spot {
        let polygon = &self.face.polygon;
        let lifted = |point| self.placement.transform_point3(point + polygon.plane.normal * LIFT);
        let point = self.first_luxel + self.steps[0] * luxel.x + self.steps[1] * luxel.y;
        let mut position = lifted(point);
        if self.fences.iter().any(|fence| fence.height(point) > -LIFT) {
            let edge = polygon.nearest_on_outline(point);
            let inside = lifted(edge.move_towards(polygon.centre(), LIFT * 4.0));
            if scene.is_buried(position) || !scene.is_clear(inside, position) {
                position = inside;
            }
        }
        Spot { position, normal: self.placement.transform_vector3(polygon.plane.normal) }
    }

    fn on_terrain(&self, vertices: &[DVec3], luxel: DVec2) -> Spot {
        let cells = vertices.len().isqrt() - 1;
        let surface = |at: DVec2| {
            let at = at.clamp(DVec2::ZERO, DVec2::splat(cells as f64));
            let cell = at.floor().min(DVec2::splat(cells as f64 - 1.0));
            let (corner, within) = (cell.y as usize * (cells + 1) + cell.x as usize, at - cell);
            let row = |start: usize| vertices[start].lerp(vertices[start + 1], within.x);
            row(corner).lerp(row(corner + cells + 1), within.y)
        };
        let at = luxel * cells as f64 / DVec2::from(self.size.map(|luxels| luxels as f64 - 1.0));
        let at = at.clamp(DVec2::ZERO, DVec2::splat(cells as f64));
        let [across, down] = DVec2::AXES.map(|d| surface(at + d * 0.5) - surface(at - d * 0.5));
        let normal = across.cross(down).normalize_or(self.face.polygon.plane.normal);
        Spot { position: surface(at) + normal * TERRAIN_LIFT, normal }
    }
}
