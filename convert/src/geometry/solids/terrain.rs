//! Terrain as a sheet one voxel thick.

use glam::{DVec3, Vec3};

use super::hull::{Hull, NOISE, Span, VOXELS_PER_BLOCK};
use super::side::Side;

/// A triangle this many voxels across is too poorly described by its box.
const LARGE: i32 = 512;

/// One triangle of terrain.
#[derive(Clone, Debug, PartialEq, PartialOrd)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Triangle {
    /// In voxels, anticlockwise seen from the front.
    corners: [[f32; 3]; 3],
    /// False for terrain that is only drawn.
    pub stops_player: bool,
}

impl Triangle {
    /// A triangle with these sane corners, in blocks, unless it has no area.
    pub(super) fn new(corners: [DVec3; 3], stops_player: bool) -> Option<Self> {
        let corners = corners.map(|corner| (corner * f64::from(VOXELS_PER_BLOCK)).as_vec3().into());
        let triangle = Self { corners, stops_player };
        (triangle.area_vector().length() > NOISE).then_some(triangle)
    }

    /// The corners, in voxels.
    pub(crate) fn corners(&self) -> [DVec3; 3] {
        self.corners.map(|corner| Vec3::from(corner).as_dvec3())
    }

    /// Points out of the front, and is as long as the triangle is large, in square voxels.
    pub(crate) fn area_vector(&self) -> DVec3 {
        let [a, b, c] = self.corners();
        (b - a).cross(c - a) / 2.0
    }

    /// The side of a cell that lies most nearly behind the triangle; the floor or ceiling in a tie.
    pub(crate) fn back(&self) -> Side {
        let normal = self.area_vector();
        let facing = |side: Side| normal[side.axis()] * if side.is_high() { 1.0 } else { -1.0 };
        let further = |best, side| if facing(side) < facing(best) { side } else { best };
        Side::ALL.into_iter().fold(Side::Down, further)
    }

    /// The voxels that the sheet touches. All its thickness lies behind the triangle.
    pub(crate) fn sheet(&self) -> Hull {
        let sweep = DVec3::from(self.back().offset().map(f64::from));
        Hull::of_swept_triangle(self.corners(), self.area_vector().normalize(), sweep)
    }

    /// A box around the sheet that is quick to find.
    pub(super) fn span(&self) -> Span {
        let [a, b, c] = self.corners.map(Vec3::from);
        let (min, max) = (a.min(b).min(c).as_ivec3() - 2, a.max(b).max(c).as_ivec3() + 2);
        Span { min: min.to_array(), max: max.to_array() }
    }

    /// False only when the sheet, whose [`Self::span`] is given, misses `region`.
    pub(super) fn may_touch(&self, span: Span, region: Span) -> bool {
        let small = || (0..3).all(|axis| span.max[axis] - span.min[axis] < LARGE);
        span.intersection(region).is_some() && (small() || self.sheet().may_touch(region))
    }
}
