//! Planes, convex polygons and convex solids.

mod bvh;
mod hull;
mod polygon;

pub(crate) use bvh::Bvh;
use glam::{DMat3, DVec3};
pub(crate) use hull::Hull;
pub(crate) use polygon::{Polygon, Relation};

/// Points nearer than this to a plane lie on it.
pub(crate) const EPSILON: f64 = 1e-3;

/// Three numbers: `[0, 0, 64]`, `[0.5, 0.0, 64.0]` or a [`DVec3`].
pub trait Point: Copy {
    /// The numbers as a vector.
    fn vector(self) -> DVec3;
}

impl<T: Into<f64> + Copy> Point for [T; 3] {
    fn vector(self) -> DVec3 {
        DVec3::from_array(self.map(Into::into))
    }
}

impl Point for DVec3 {
    fn vector(self) -> DVec3 {
        self
    }
}

/// The points whose dot product with `normal` is `distance`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plane {
    /// A unit vector towards the front, which is outside for a brush's side.
    pub normal: DVec3,
    /// The distance from the origin along the normal.
    pub distance: f64,
}

impl Plane {
    /// The plane through a point. The normal may have any length but zero.
    pub fn through(point: impl Point, normal: impl Point) -> Self {
        let normal = normal.vector().normalize();
        Self { normal, distance: normal.dot(point.vector()) }
    }

    /// How far in front of the plane a point is.
    #[inline]
    pub(crate) fn height(&self, point: DVec3) -> f64 {
        self.normal.dot(point) - self.distance
    }

    pub(crate) fn flipped(&self) -> Self {
        Self { normal: -self.normal, distance: -self.distance }
    }

    pub(crate) fn is_axial(&self) -> bool {
        self.normal.abs().max_element() > 1.0 - 1e-12
    }

    /// Whether this is the one of a plane's two orientations that a node uses.
    pub(crate) fn faces_positive(&self) -> bool {
        self.normal[self.normal.abs().max_position()] > 0.0
    }

    /// Right and down, for someone who faces the plane. On floors, right is east.
    pub(crate) fn axes(&self) -> [DVec3; 2] {
        let right = DVec3::Z.cross(self.normal).try_normalize().unwrap_or(DVec3::X);
        [right, right.cross(self.normal)]
    }
}

/// An axis-aligned box.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    pub(crate) min: DVec3,
    pub(crate) max: DVec3,
}

impl Bounds {
    /// The least box around the points, or a point at the origin if there are none.
    pub(crate) fn around(points: impl IntoIterator<Item = DVec3>) -> Self {
        let mut points = points.into_iter();
        let first = points.next().unwrap_or_default();
        let (min, max) = points.fold((first, first), |(min, max), p| (min.min(p), max.max(p)));
        Self { min, max }
    }

    pub(crate) fn union(boxes: impl IntoIterator<Item = Self>) -> Self {
        Self::around(boxes.into_iter().flat_map(|bounds| [bounds.min, bounds.max]))
    }

    pub(crate) fn grown(&self, margin: f64) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub(crate) fn centre(&self) -> DVec3 {
        (self.min + self.max) / 2.0
    }

    #[inline]
    pub(crate) fn holds(&self, point: DVec3) -> bool {
        self.min.cmple(point).all() && point.cmple(self.max).all()
    }

    #[inline]
    pub(crate) fn touches(&self, other: &Self) -> bool {
        self.min.cmple(other.max + EPSILON).all() && other.min.cmple(self.max + EPSILON).all()
    }

    /// The six sides, in the order in which every compiled brush begins.
    pub(crate) fn planes(&self) -> [Plane; 6] {
        std::array::from_fn(|side| match DVec3::AXES[side / 2] {
            axis if side % 2 == 0 => Plane::through(self.min, -axis),
            axis => Plane::through(self.max, axis),
        })
    }
}

/// The unit vector in the XY plane at an angle from east.
pub(crate) fn heading(degrees: f64) -> DVec3 {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    DVec3::new(cos, sin, 0.0)
}

/// The rotation for Source's pitch, yaw and roll, in degrees.
pub(crate) fn rotation(angles: DVec3) -> DMat3 {
    let [pitch, yaw, roll] = angles.to_array().map(f64::to_radians);
    DMat3::from_rotation_z(yaw) * DMat3::from_rotation_y(pitch) * DMat3::from_rotation_x(roll)
}
