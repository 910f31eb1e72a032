//! The world as rays meet it. As in vrad, brush entities, glass and grates cast no shadows.

use glam::DVec3;

use crate::compile::{Face, Model};
use crate::geometry::{Bvh, EPSILON, Plane, Polygon};
use crate::{Contents, surface};

/// Where a ray ends.
pub(super) enum Seen {
    /// On a sky face, or outside a map that is not sealed.
    Sky,
    /// On the front of a world face, at a point.
    Face(usize, DVec3),
    Darkness,
}

/// A polygon that stops rays.
struct Blocker {
    plane: Plane,
    fences: Vec<Plane>,
    face: usize,
}

pub(super) struct Scene<'a> {
    world: &'a Model,
    blockers: Vec<Blocker>,
    index: Bvh,
}

impl<'a> Scene<'a> {
    pub(super) fn new(world: &'a Model) -> Self {
        let faces = world.faces.iter().chain(&world.undrawn).enumerate();
        let (blockers, boxes): (_, Vec<_>) = faces
            .filter(|(_, face)| face.casts_shadow)
            .flat_map(|(index, face)| polygons(face).into_iter().map(move |shape| (index, shape)))
            .map(|(face, shape)| {
                let mut fences: Vec<_> = shape.fences().collect();
                fences.dedup();
                (Blocker { plane: shape.plane, fences, face }, shape.bounds())
            })
            .unzip();
        Self { world, blockers, index: Bvh::new(boxes) }
    }

    pub(super) fn is_buried(&self, point: DVec3) -> bool {
        let Model { tree, solids, .. } = self.world;
        let leaf = &tree.leaves[tree.leaf_at(point)];
        let mut brushes = leaf.brushes.iter().map(|&brush| &solids.all[brush]);
        leaf.is_solid()
            || brushes.any(|solid| {
                solid.bounds.holds(point)
                    && solid.contents == Contents::Solid
                    && solid.hull.contains(point)
            })
    }

    pub(super) fn is_clear(&self, from: DVec3, to: DVec3) -> bool {
        self.cast(from, to - from, 1.0).is_none()
    }

    pub(super) fn look(&self, from: DVec3, direction: DVec3) -> Seen {
        let Some((blocker, distance)) = self.cast(from, direction, f64::MAX) else {
            return Seen::Sky;
        };
        let Blocker { plane, face, .. } = self.blockers[blocker];
        match self.world.faces.get(face) {
            Some(drawn) if drawn.side.flags & surface::SKY != 0 => Seen::Sky,
            Some(_) if plane.normal.dot(direction) < 0.0 => {
                Seen::Face(face, from + direction * distance)
            }
            _ => Seen::Darkness,
        }
    }

    fn cast(&self, from: DVec3, direction: DVec3, reach: f64) -> Option<(usize, f64)> {
        self.index.cast(from, direction, reach, |blocker, reach| {
            let Blocker { plane, fences, .. } = &self.blockers[blocker];
            let distance = -plane.height(from) / plane.normal.dot(direction);
            let point = from + direction * distance;
            let in_range = distance > 0.0 && distance < reach;
            (in_range && fences.iter().all(|fence| fence.height(point) < EPSILON))
                .then_some(distance)
        })
    }
}

/// A face's own polygon, or its displacement's triangles.
fn polygons(face: &Face) -> Vec<Polygon> {
    let Some(terrain) = &face.side.displacement else { return vec![face.polygon.clone()] };
    let positions = terrain.positions(&face.polygon);
    let triangle = |corners: [usize; 3]| {
        let [a, b, c] = corners.map(|corner| positions[corner]);
        Polygon { plane: Plane::through(a, (c - a).cross(b - a)), points: vec![a, b, c] }
    };
    terrain.triangles().into_iter().map(triangle).collect()
}
