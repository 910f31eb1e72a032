//! Collision boxes as things to draw.

use formats::bundle::{BlockKind, Cell, CollisionBox, PropCollision, SolidProp};
use glam::{DVec3, IVec3, Vec3, Vec4};

use super::lens::Lens;
use super::overview::Overview;
use super::shade::Footprint;

const SURFACE_COLOR: Vec3 = Vec3::new(0.50, 0.60, 0.72);
const CARRIER_COLOR: Vec3 = Vec3::new(0.95, 0.42, 0.08);
const PROP_COLOR: Vec3 = Vec3::new(0.25, 0.70, 0.25);
/// How bright the sides are that face -x, +x, -y, +y, -z and +z.
const SIDE_LIGHT: [[f32; 2]; 3] = [[0.62, 0.68], [0.25, 1.0], [0.40, 0.45]];
/// How far into a side its outline reaches, in samples.
const OUTLINE: f32 = 1.0;
const OUTLINE_DARKNESS: f32 = 0.8;

/// The sides of a prop's boxes that may show, as the prop stands still.
pub(super) fn prop_sides<'a>(
    table: &'a PropCollision,
    prop: &'a SolidProp,
    lens: Lens,
    overview: Option<&'a Overview>,
) -> impl Iterator<Item = BoxSide> + 'a {
    let shown = prop.poses[0].cells.iter().filter(move |&&(cell, _)| {
        let centre = IVec3::from(cell).as_dvec3() + 0.5;
        lens.may_see(centre, 1.0) && overview.is_none_or(|overview| overview.keeps_point(centre))
    });
    let sides = shown.flat_map(|&(cell, shape)| {
        let boxes = table.shapes[shape as usize].iter();
        boxes.flat_map(move |&shape| BoxSide::all(cell, shape, BlockKind::PropRoot))
    });
    sides.filter(move |side| lens.faces(side.normal(), side.corners()[0]))
}

/// One side of a collision box.
#[derive(Clone, Copy)]
pub(super) struct BoxSide {
    cell: Cell,
    shape: CollisionBox,
    kind: BlockKind,
    axis: usize,
    positive: bool,
}

impl BoxSide {
    /// The six sides of a box that belongs to the block in `cell`.
    pub(super) fn all(cell: Cell, shape: CollisionBox, kind: BlockKind) -> [Self; 6] {
        std::array::from_fn(|side| Self {
            cell,
            shape,
            kind,
            axis: side / 2,
            positive: side % 2 == 1,
        })
    }

    pub(super) fn normal(&self) -> DVec3 {
        DVec3::AXES[self.axis] * if self.positive { 1.0 } else { -1.0 }
    }

    pub(super) fn corners(&self) -> [DVec3; 4] {
        let ends = self.ends();
        [[0, 0], [1, 0], [1, 1], [0, 1]].map(|choice| {
            let mut corner = ends[usize::from(self.positive)];
            for (axis, end) in self.edge_axes().into_iter().zip(choice) {
                corner[axis] = ends[end][axis];
            }
            corner
        })
    }

    /// The side's colour, with an outline that fades where it would fill the side.
    pub(super) fn color(&self, at: &Footprint) -> Vec4 {
        let [min, max] = self.ends();
        let outline = self.edge_axes().map(|axis| {
            let sample = at.steps[0][axis].abs().max(at.steps[1][axis].abs());
            let inset =
                (at.point[axis] - min[axis]).min(max[axis] - at.point[axis]) as f32 / sample;
            let width = (max[axis] - min[axis]) as f32 / sample;
            (OUTLINE + 0.5 - inset).clamp(0.0, 1.0) * (width / 12.0).min(1.0)
        });
        let tint = match self.kind {
            BlockKind::Surface => SURFACE_COLOR,
            BlockKind::Carrier => CARRIER_COLOR,
            BlockKind::PropRoot => PROP_COLOR,
        };
        let light = SIDE_LIGHT[self.axis][usize::from(self.positive)];
        (tint * light * (1.0 - OUTLINE_DARKNESS * outline[0].max(outline[1]))).extend(1.0)
    }

    fn edge_axes(&self) -> [usize; 2] {
        [(self.axis + 1) % 3, (self.axis + 2) % 3]
    }

    /// The box's least and greatest corners in the map.
    fn ends(&self) -> [DVec3; 2] {
        let cell = IVec3::from(self.cell).as_dvec3();
        [self.shape.min, self.shape.max].map(|end| cell + DVec3::from(end.map(f64::from)) / 16.0)
    }
}
