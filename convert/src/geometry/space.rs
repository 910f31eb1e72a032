//! From Source's units and axes to map-local space.

use formats::bsp::Plane;
use formats::bundle::UNITS_PER_BLOCK;
use glam::{DMat3, DVec3, DVec4};

/// The furthest that a coordinate may be from the origin, in Source's units.
pub const FURTHEST_UNITS: f64 = 131_072.0;

/// The map-local place of a point in Source's world.
pub fn to_local(source: DVec3) -> DVec3 {
    to_local_axes(source) / UNITS_PER_BLOCK
}

/// The place in Source's world of a map-local point.
pub fn to_source(local: DVec3) -> DVec3 {
    DVec3::new(local.x, -local.z, local.y) * UNITS_PER_BLOCK
}

fn to_local_axes(source: DVec3) -> DVec3 {
    DVec3::new(source.x, source.z, -source.y)
}

/// Whether a map-local point is finite and within [`FURTHEST_UNITS`] on every axis.
pub fn is_sane(local: DVec3) -> bool {
    local.abs().cmple(DVec3::splat(FURTHEST_UNITS / UNITS_PER_BLOCK)).all()
}

/// A stored vector at the precision that we compute in.
pub fn widen(vector: [f32; 3]) -> DVec3 {
    DVec3::from_array(vector.map(f64::from))
}

/// Takes a brush model from its own coordinates, in Source's units, to map-local space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    rotation: DMat3,
    translation: DVec3,
}

impl Transform {
    /// The world's, which only changes units and axes.
    pub const WORLD: Self = Self {
        rotation: DMat3::from_cols(DVec3::X, DVec3::NEG_Z, DVec3::Y),
        translation: DVec3::ZERO,
    };

    /// An entity's, from its origin and its pitch, yaw and roll. Quarter turns are exact.
    pub fn new(origin: [f64; 3], angles: [f64; 3]) -> Self {
        let [pitch, yaw, roll] = angles.map(sin_cos_degrees);
        let turn = |(sin, cos): (f64, f64), from: DVec3, to: DVec3| {
            (from * cos + to * sin, to * cos - from * sin)
        };
        let (forward, left) = turn(yaw, DVec3::X, DVec3::NEG_Z);
        let (up, forward) = turn(pitch, DVec3::Y, forward);
        let (left, up) = turn(roll, left, up);
        Self { rotation: DMat3::from_cols(forward, left, up), translation: to_local(origin.into()) }
    }

    /// Where a point of the model lies.
    pub fn point(&self, point: DVec3) -> DVec3 {
        self.rotation * point / UNITS_PER_BLOCK + self.translation
    }

    /// A plane's map-local normal, and its distance from the origin in blocks.
    pub fn plane(&self, plane: &Plane) -> (DVec3, f64) {
        let normal = self.rotation * widen(plane.normal);
        (normal, f64::from(plane.distance) / UNITS_PER_BLOCK + normal.dot(self.translation))
    }

    /// The projection that gives at a placed point what `[a, b, c, d]` gives in the model.
    pub fn projection(&self, [a, b, c, d]: [f32; 4]) -> DVec4 {
        let gradient = self.rotation * widen([a, b, c]) * UNITS_PER_BLOCK;
        gradient.extend(f64::from(d) - gradient.dot(self.translation))
    }
}

fn sin_cos_degrees(degrees: f64) -> (f64, f64) {
    match degrees.rem_euclid(360.0) {
        0.0 => (0.0, 1.0),
        90.0 => (1.0, 0.0),
        180.0 => (0.0, -1.0),
        270.0 => (-1.0, 0.0),
        other => libm::sincos(other.to_radians()),
    }
}

/// The least and greatest corner of the box around `points`.
pub fn box_around(points: impl IntoIterator<Item = DVec3>) -> Option<[DVec3; 2]> {
    let boxes = points.into_iter().map(|point| [point; 2]);
    boxes.reduce(|[min, max], [point, _]| [min.min(point), max.max(point)])
}

/// A flat polygon's area times the normal from which its corners run counter-clockwise.
pub fn area_vector(corners: &[DVec3]) -> DVec3 {
    let Some((&first, rest)) = corners.split_first() else { return DVec3::ZERO };
    rest.windows(2).map(|edge| (edge[0] - first).cross(edge[1] - first)).sum::<DVec3>() / 2.0
}

/// The first and last cell, along one axis, of a surface that runs from `min` to `max`.
///
/// One that lies in a grid plane is in the cell behind it. `facing` is its normal on that axis.
#[inline]
pub fn cell_span(min: f64, max: f64, facing: f64) -> [i32; 2] {
    let (first, last) = (floor(min), -floor(-max) - 1);
    if first <= last { [first, last] } else { [if facing > 0.0 { last } else { first }; 2] }
}

/// Without SSE 4.1, `f64::floor` is a call, and much slower than this.
#[inline]
fn floor(coordinate: f64) -> i32 {
    let truncated = coordinate as i32;
    truncated - i32::from(f64::from(truncated) > coordinate)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quarter_turns_are_exact_and_follow_source() {
        let turned = |angles, point| to_source(Transform::new([0.0; 3], angles).point(point));
        assert_eq!(Transform::new([0.0; 3], [0.0; 3]), Transform::WORLD);
        assert_eq!(turned([0.0, 90.0, 0.0], DVec3::X), DVec3::Y, "yaw turns left");
        assert_eq!(turned([90.0, 0.0, 0.0], DVec3::X), DVec3::NEG_Z, "pitch looks down");
        assert_eq!(turned([0.0, 0.0, -270.0], DVec3::Y), DVec3::Z, "roll lifts the left side");
        assert_eq!(turned([90.0, 90.0, 90.0], DVec3::Y), DVec3::Y, "roll first, yaw last");
    }

    #[test]
    fn planes_and_projections_move_with_their_points() {
        let transform = Transform::new([100.0, -7.0, 33.0], [10.0, 200.0, -35.0]);
        let placed = transform.point(DVec3::new(5.0, 40.0, -9.0));
        let (normal, distance) =
            transform.plane(&Plane { normal: [0.0, 1.0, 0.0], distance: 40.0 });
        assert!((normal.dot(placed) - distance).abs() < 1e-12);
        let value = transform.projection([2.0, 0.5, 1.0, 3.0]).dot(placed.extend(1.0));
        assert!((value - 24.0).abs() < 1e-12);
    }
}
