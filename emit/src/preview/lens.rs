//! From the map to the grid of samples, and back.
//!
//! *View space* has x right, y down and z ahead. *Nearness* is a measure of depth that rises
//! towards the eye and is linear across the picture for any plane: 1 / z, or -z with parallel rays.

use glam::{DMat3, DVec2, DVec3};

use super::Camera;

/// Nothing nearer than this many blocks is drawn.
const NEAR: f64 = 1.0 / 1024.0;
/// Surfaces nearer to each other than this share of their distance count as coplanar.
const COPLANAR: f64 = 1e-5;

/// The axes of view space, as rows, for Source's yaw and pitch in degrees.
pub(super) fn axes(yaw: f64, pitch: f64) -> DMat3 {
    let (sin_yaw, cos_yaw) = libm::sincos(yaw.to_radians());
    let (sin_pitch, cos_pitch) = libm::sincos(pitch.to_radians());
    let ahead = DVec3::new(cos_yaw * cos_pitch, -sin_pitch, -sin_yaw * cos_pitch);
    let right = DVec3::new(sin_yaw, 0.0, cos_yaw);
    DMat3::from_cols(right, ahead.cross(right), ahead).transpose()
}

/// A projection. Places on the *screen* are from its centre, in half-widths.
#[derive(Clone, Copy)]
pub(super) struct Lens {
    pub eye: DVec3,
    pub axes: DMat3,
    /// Half the picture's width: in blocks with parallel rays, else in blocks at distance 1.
    pub half_width: f64,
    /// The picture's height over its width.
    pub aspect: f64,
    pub parallel: bool,
}

impl Lens {
    pub(super) fn perspective(camera: &Camera, aspect: f64) -> Self {
        let fov = f64::from(camera.fov_degrees).clamp(1.0, 179.0);
        Self {
            eye: camera.position.map(f64::from).into(),
            axes: axes(camera.yaw.into(), camera.pitch.into()),
            half_width: libm::tan(fov.to_radians() / 2.0),
            aspect,
            parallel: false,
        }
    }

    pub(super) fn view(&self, point: DVec3) -> DVec3 {
        self.axes * (point - self.eye)
    }

    /// Whether the front of the plane through `point` shows.
    pub(super) fn faces(&self, normal: DVec3, point: DVec3) -> bool {
        normal.dot(if self.parallel { self.axes.row(2) } else { point - self.eye }) < 0.0
    }

    /// How far a point of view space is inside each of the five planes that bound the view.
    pub(super) fn margins(&self, view: DVec3) -> [f64; 5] {
        let wide = self.half_width * if self.parallel { 1.0 } else { view.z };
        let high = wide * self.aspect;
        [view.z - NEAR, wide - view.x, wide + view.x, high - view.y, high + view.y]
    }

    /// Whether any of the ball around `centre` may show.
    pub(super) fn may_see(&self, centre: DVec3, radius: f64) -> bool {
        let slope = 1.0 + self.half_width * self.aspect.max(1.0);
        self.margins(self.view(centre)).iter().all(|&margin| margin >= -radius * slope)
    }

    /// The place on the screen and the nearness of a point of view space.
    pub(super) fn project(&self, view: DVec3) -> (DVec2, f64) {
        let flat = view.truncate() / self.half_width;
        if self.parallel { (flat, -view.z) } else { (flat / view.z, 1.0 / view.z) }
    }

    /// The point of the map at a place on the screen, with this nearness.
    pub(super) fn unproject(&self, screen: DVec2, nearness: f64) -> DVec3 {
        let flat = screen * self.half_width;
        let view = if self.parallel { flat.extend(-nearness) } else { flat.extend(1.0) / nearness };
        self.eye + self.axes.transpose_mul_vec3(view)
    }

    /// A plane's nearness, as its dot product with a place on the screen extended by 1.
    pub(super) fn nearness(&self, normal: DVec3, point: DVec3) -> DVec3 {
        let (distance, normal) = (normal.dot(point - self.eye), self.axes * normal);
        let slope = normal.truncate() * self.half_width;
        if self.parallel {
            slope.extend(-distance) / normal.z
        } else {
            slope.extend(normal.z) / distance
        }
    }
}

/// Whether `nearness` is in front of `other` by more than rounding can explain.
pub(super) fn clearly_nearer(nearness: f64, other: f64) -> bool {
    nearness - COPLANAR * nearness.abs() > other
}
