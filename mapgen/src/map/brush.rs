//! Convex brushes, and ways to shape and dress them.

use glam::DVec3;

use super::{Displacement, Side, surface};
use crate::geometry::{Bounds, Plane, Point, Polygon, rotation};

/// What fills a brush.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    /// Nothing, as in a hint brush.
    Empty,
    /// Blocks everything. Only this seals a map or casts a shadow.
    Solid,
    /// Glass.
    Window,
    /// A fence or grating.
    Grate,
    /// Water.
    Water,
    /// Slime.
    Slime,
    /// Blocks players, who can climb it.
    Ladder,
    /// Blocks players only.
    PlayerClip,
    /// Blocks other characters only.
    MonsterClip,
}

impl Contents {
    /// The bits as a BSP stores them.
    pub const fn bits(self) -> u32 {
        const TRANSLUCENT: u32 = 0x1000_0000;
        match self {
            Self::Empty => 0,
            Self::Solid => 0x1,
            Self::Window => 0x2 | TRANSLUCENT,
            Self::Grate => 0x8 | TRANSLUCENT,
            Self::Water => 0x20 | TRANSLUCENT,
            Self::Slime => 0x10 | TRANSLUCENT,
            Self::Ladder => 0x2000_0008 | TRANSLUCENT,
            Self::PlayerClip => 0x1_0000,
            Self::MonsterClip => 0x2_0000,
        }
    }

    pub(crate) fn is_clip(self) -> bool {
        matches!(self, Self::PlayerClip | Self::MonsterClip | Self::Ladder)
    }

    pub(crate) fn is_liquid(self) -> bool {
        matches!(self, Self::Water | Self::Slime)
    }
}

/// The space behind all of some planes.
#[derive(Clone, Debug)]
pub struct Brush {
    /// The bounding planes. One that does not touch the brush is ignored.
    pub sides: Vec<Side>,
    /// What fills it.
    pub contents: Contents,
    /// A detail brush neither splits the tree, seals the map nor cuts structural faces.
    pub detail: bool,
}

impl Brush {
    /// A structural brush behind the planes. A `tools/` material sets its flags and contents.
    pub fn from_planes(planes: impl IntoIterator<Item = Plane>, material: &str) -> Self {
        let sides = planes.into_iter().map(|plane| Side::new(plane, material)).collect();
        let contents = match material.to_ascii_lowercase().as_str() {
            "tools/toolsclip" | "tools/toolsplayerclip" => Contents::PlayerClip,
            "tools/toolsinvisibleladder" => Contents::Ladder,
            "tools/toolsnpcclip" => Contents::MonsterClip,
            "tools/toolshint" | "tools/toolsskip" => Contents::Empty,
            _ => Contents::Solid,
        };
        Self { sides, contents, detail: contents.is_clip() }
    }

    /// A box between two opposite corners.
    pub fn cuboid(from: impl Point, to: impl Point, material: &str) -> Self {
        Self::from_planes(Bounds::around([from.vector(), to.vector()]).planes(), material)
    }

    /// Half a box: a ramp that climbs towards `uphill`, a horizontal axis such as `[0, -1, 0]`.
    pub fn wedge(from: impl Point, to: impl Point, uphill: impl Point, material: &str) -> Self {
        let (from, to, uphill) = (from.vector(), to.vector(), uphill.vector());
        let size = (to - from).abs();
        let normal = DVec3::Z * size.dot(uphill.abs()) - uphill * size.z;
        Self::cuboid(from, to, material).cut((from + to) / 2.0, normal)
    }

    /// Cuts away what is in front of a plane. The new side looks like the first.
    pub fn cut(mut self, point: impl Point, normal: impl Point) -> Self {
        self.sides.push(Side { plane: Plane::through(point, normal), ..self.sides[0].clone() });
        self
    }

    /// Makes it a detail brush.
    pub fn detail(self) -> Self {
        Self { detail: true, ..self }
    }

    /// Sets the contents, and the surface flags that go with them.
    pub fn filled(self, contents: Contents) -> Self {
        let flags = match contents {
            Contents::Window | Contents::Grate => surface::TRANSLUCENT,
            Contents::Water | Contents::Slime => surface::WARP | surface::NO_LIGHT,
            _ => 0,
        };
        let detail = self.detail || contents.is_clip();
        Self { contents, detail, ..self.each_side(|side| side.flags |= flags) }
    }

    /// Sets the units a texel on every side.
    pub fn texture_scale(self, scale: f64) -> Self {
        self.each_side(|side| side.scale = [scale; 2])
    }

    /// Edits every side.
    pub fn each_side(mut self, edit: impl FnMut(&mut Side)) -> Self {
        self.sides.iter_mut().for_each(edit);
        self
    }

    /// Edits the side that most nearly faces a direction.
    pub fn side(mut self, facing: impl Point, edit: impl FnOnce(&mut Side)) -> Self {
        let (index, _) = self.facing(facing.vector());
        edit(&mut self.sides[index]);
        self
    }

    /// Changes the material of the side that most nearly faces a direction.
    pub fn painted(self, facing: impl Point, material: &str) -> Self {
        self.side(facing, |side| side.paint(material))
    }

    /// Stretches one copy of a texture of `size` texels over the side that faces a direction.
    pub fn fitted(mut self, facing: impl Point, size: [u32; 2]) -> Self {
        let (index, polygon) = self.facing(facing.vector());
        let side = &mut self.sides[index];
        side.rotation = 0.0;
        for (axis, direction) in side.plane.axes().into_iter().enumerate() {
            let (min, max) = polygon.span(direction);
            side.scale[axis] = (max - min) / f64::from(size[axis]);
            side.offset[axis] = -min / side.scale[axis];
        }
        self
    }

    /// Makes terrain of a four-cornered side. `shape` gives a point's height and alpha (0-255).
    pub fn displaced(
        mut self,
        facing: impl Point,
        power: u8,
        shape: impl Fn(DVec3) -> (f64, f64),
    ) -> Self {
        let (index, base) = self.facing(facing.vector());
        self.sides[index].displacement = Some(Displacement::new(&base, power, shape));
        self
    }

    /// Moves the brush, and its textures with it.
    pub fn moved(self, by: impl Point) -> Self {
        self.each_side(|side| side.shift(by.vector()))
    }

    /// Turns the planes about the origin by pitch, yaw and roll. Displace a brush afterwards.
    pub fn rotated(self, angles: impl Point) -> Self {
        let rotation = rotation(angles.vector());
        // Rounding makes quarter turns exact.
        let tidy = |normal: DVec3| ((normal * 1e12).round() / 1e12).normalize();
        self.each_side(|side| side.plane.normal = tidy(rotation * side.plane.normal))
    }

    /// The polygon of each side that touches the brush, with the side's index.
    pub(crate) fn polygons(&self) -> impl Iterator<Item = (usize, Polygon)> {
        let planes = || self.sides.iter().map(|side| side.plane);
        planes().enumerate().filter_map(move |(index, plane)| {
            let repeated = planes().take(index).any(|earlier| earlier == plane);
            Some((index, Polygon::within(plane, planes()).filter(|_| !repeated)?))
        })
    }

    fn facing(&self, direction: DVec3) -> (usize, Polygon) {
        let alignment = |side: &(usize, Polygon)| side.1.plane.normal.dot(direction);
        let best = self.polygons().max_by(|a, b| alignment(a).total_cmp(&alignment(b)));
        best.expect("a brush's planes must enclose some space")
    }
}
