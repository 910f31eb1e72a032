//! Convex polygons, wound clockwise as seen from the front.

use glam::DVec3;

use super::{Bounds, EPSILON, Plane};

/// Twice the reach of a Source map.
const HUGE: f64 = 65536.0;

/// Where some points lie with respect to a plane.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Relation {
    Front,
    Back,
    On,
    Across,
}

impl Relation {
    pub(crate) fn of<'a>(points: impl IntoIterator<Item = &'a DVec3>, plane: &Plane) -> Self {
        let (mut front, mut back) = (false, false);
        for &point in points {
            let height = plane.height(point);
            front |= height > EPSILON;
            back |= height < -EPSILON;
        }
        match (front, back) {
            (true, true) => Self::Across,
            (true, false) => Self::Front,
            (false, true) => Self::Back,
            (false, false) => Self::On,
        }
    }
}

/// A convex polygon and the plane that it lies on.
#[derive(Clone, Debug)]
pub(crate) struct Polygon {
    pub(crate) plane: Plane,
    pub(crate) points: Vec<DVec3>,
}

impl Polygon {
    /// The part of a plane that is behind all the others.
    pub(crate) fn within(plane: Plane, others: impl IntoIterator<Item = Plane>) -> Option<Self> {
        let [right, down] = plane.axes().map(|axis| axis * HUGE);
        let centre = plane.normal * plane.distance;
        let corners = [-right - down, right - down, right + down, down - right];
        Self { plane, points: corners.map(|corner| centre + corner).to_vec() }.behind(others)
    }

    /// The same polygon, seen from its back.
    pub(crate) fn flipped(&self) -> Self {
        Self { plane: self.plane.flipped(), points: self.points.iter().rev().copied().collect() }
    }

    /// The part that is behind, or on, all the planes.
    pub(crate) fn behind(self, planes: impl IntoIterator<Item = Plane>) -> Option<Self> {
        planes.into_iter().try_fold(self, |rest, plane| match rest.relation(&plane) {
            Relation::Front => None,
            Relation::Back | Relation::On => Some(rest),
            Relation::Across => Some(rest.half(&plane)),
        })
    }

    pub(crate) fn relation(&self, plane: &Plane) -> Relation {
        Relation::of(&self.points, plane)
    }

    /// The parts in front of and behind a plane. A polygon on the plane goes the way it faces.
    pub(crate) fn split(self, plane: &Plane) -> [Option<Self>; 2] {
        match self.relation(plane) {
            Relation::Across => [Some(self.half(&plane.flipped())), Some(self.half(plane))],
            Relation::Front => [Some(self), None],
            Relation::On if self.plane.normal.dot(plane.normal) > 0.0 => [Some(self), None],
            Relation::On | Relation::Back => [None, Some(self)],
        }
    }

    /// The part behind a plane that crosses the polygon.
    fn half(&self, plane: &Plane) -> Self {
        let mut points = Vec::with_capacity(self.points.len() + 1);
        for (from, to) in self.edges() {
            let (a, b) = (plane.height(from), plane.height(to));
            if a <= EPSILON {
                points.push(from);
            }
            if a.min(b) < -EPSILON && a.max(b) > EPSILON {
                points.push(from + (to - from) * (a / (a - b)));
            }
        }
        Self { plane: self.plane, points }
    }

    pub(crate) fn edges(&self) -> impl Iterator<Item = (DVec3, DVec3)> {
        let next = self.points.iter().cycle().skip(1);
        self.points.iter().copied().zip(next.copied())
    }

    /// The planes that stand on the edges and face away from the polygon.
    pub(crate) fn fences(&self) -> impl Iterator<Item = Plane> {
        self.edges().map(|(from, to)| Plane::through(from, self.plane.normal.cross(to - from)))
    }

    pub(crate) fn area(&self) -> f64 {
        let first = self.points[0];
        self.edges().map(|(a, b)| (a - first).cross(b - first).length()).sum::<f64>() / 2.0
    }

    pub(crate) fn centre(&self) -> DVec3 {
        self.points.iter().sum::<DVec3>() / self.points.len() as f64
    }

    pub(crate) fn bounds(&self) -> Bounds {
        Bounds::around(self.points.iter().copied())
    }

    /// The least and greatest position along an axis.
    pub(crate) fn span(&self, axis: DVec3) -> (f64, f64) {
        let along = self.points.iter().map(|point| point.dot(axis));
        along.fold((f64::MAX, f64::MIN), |(min, max), at| (min.min(at), max.max(at)))
    }

    /// The point of the outline that is nearest to `point`.
    pub(crate) fn nearest_on_outline(&self, point: DVec3) -> DVec3 {
        let on_edge = |(from, to): (DVec3, DVec3)| {
            let edge = to - from;
            from + edge * ((point - from).dot(edge) / edge.length_squared()).clamp(0.0, 1.0)
        };
        let nearer = |a: DVec3, b: DVec3| {
            if b.distance_squared(point) < a.distance_squared(point) { b } else { a }
        };
        self.edges().map(on_edge).fold(self.points[0], nearer)
    }
}
