//! Convex solids.

use glam::DVec3;

use super::{Bounds, Plane, Polygon, Relation};

/// A convex solid, as its outward-facing polygons.
#[derive(Clone, Debug)]
pub(crate) struct Hull {
    pub(crate) polygons: Vec<Polygon>,
}

impl Hull {
    pub(crate) fn of_box(bounds: &Bounds) -> Self {
        let planes = bounds.planes();
        Self { polygons: planes.iter().filter_map(|&side| Polygon::within(side, planes)).collect() }
    }

    pub(crate) fn planes(&self) -> impl Iterator<Item = Plane> {
        self.polygons.iter().map(|polygon| polygon.plane)
    }

    fn points(&self) -> impl Iterator<Item = &DVec3> {
        self.polygons.iter().flat_map(|polygon| &polygon.points)
    }

    pub(crate) fn bounds(&self) -> Bounds {
        Bounds::around(self.points().copied())
    }

    /// A point inside.
    pub(crate) fn centre(&self) -> DVec3 {
        self.points().sum::<DVec3>() / self.points().count() as f64
    }

    pub(crate) fn contains(&self, point: DVec3) -> bool {
        self.planes().all(|plane| plane.height(point) <= 0.0)
    }

    pub(crate) fn relation(&self, plane: &Plane) -> Relation {
        Relation::of(self.points(), plane)
    }

    /// Where a plane cuts through the solid.
    pub(crate) fn section(&self, plane: Plane) -> Option<Polygon> {
        Polygon::within(plane, self.planes())
    }

    /// The parts in front of and behind a plane that crosses the solid.
    pub(crate) fn split(&self, plane: &Plane) -> [Self; 2] {
        [plane.flipped(), *plane].map(|cut| {
            let kept = self.polygons.iter().filter_map(|polygon| polygon.clone().behind([cut]));
            Self { polygons: kept.chain(self.section(cut)).collect() }
        })
    }
}
