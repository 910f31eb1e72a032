//! One side of a brush, and how it is textured.

use glam::DVec3;

use super::Displacement;
use crate::geometry::{Plane, heading};

/// The bits of [`Side::flags`].
pub mod surface {
    /// Shows the 2D sky only.
    pub const SKY_2D: u32 = 0x2;
    /// Shows the sky, and lets the sun in.
    pub const SKY: u32 = 0x4;
    /// A water surface.
    pub const WARP: u32 = 0x8;
    /// Translucent.
    pub const TRANSLUCENT: u32 = 0x10;
    /// Part of a trigger. It has a face, which the game does not draw.
    pub const TRIGGER: u32 = 0x40;
    /// Has no face.
    pub const NODRAW: u32 = 0x80;
    /// Splits the tree, and has no face.
    pub const HINT: u32 = 0x100;
    /// The other sides of a hint brush.
    pub const SKIP: u32 = 0x200;
    /// Has no lightmap.
    pub const NO_LIGHT: u32 = 0x400;
    /// Has three more lightmaps, for a bump map.
    pub const BUMP_LIGHT: u32 = 0x800;
}

/// One bounding plane of a brush.
#[derive(Clone, Debug)]
pub struct Side {
    /// Faces out of the brush.
    pub plane: Plane,
    /// The material's name, without `materials/` or `.vmt`.
    pub material: String,
    /// Bits from [`surface`].
    pub flags: u32,
    /// Units a texel, across and down. Textures are upright and unmirrored on every side.
    pub scale: [f64; 2],
    /// Texels added across and down.
    pub offset: [f64; 2],
    /// Degrees by which the texture is turned clockwise.
    pub rotation: f64,
    /// Units a luxel.
    pub luxel_size: f64,
    /// Terrain on this side. A brush with any is neither solid nor otherwise drawn.
    pub displacement: Option<Displacement>,
}

impl Side {
    /// A side with Hammer's default scales, and the flags that go with a `tools/` material.
    pub fn new(plane: Plane, material: &str) -> Self {
        Self {
            plane,
            material: material.to_owned(),
            flags: tool_flags(material),
            scale: [0.25; 2],
            offset: [0.0; 2],
            rotation: 0.0,
            luxel_size: 16.0,
            displacement: None,
        }
    }

    /// Changes the material, and sets the flags to match.
    pub fn paint(&mut self, material: &str) {
        self.material = material.to_owned();
        self.flags = tool_flags(material);
    }

    /// The vectors whose dot products with a point, plus the offsets, are its texel.
    pub(crate) fn texture_axes(&self) -> [DVec3; 2] {
        let [right, down] = self.plane.axes();
        let DVec3 { x: cos, y: sin, .. } = heading(self.rotation);
        [(right * cos + down * sin) / self.scale[0], (down * cos - right * sin) / self.scale[1]]
    }

    /// The vectors whose dot products with a point are its luxel.
    pub(crate) fn luxel_axes(&self) -> [DVec3; 2] {
        self.plane.axes().map(|axis| axis / self.luxel_size)
    }

    /// Moves the side, and its texture with it.
    pub(crate) fn shift(&mut self, by: DVec3) {
        self.plane.distance += self.plane.normal.dot(by);
        let axes = self.texture_axes();
        self.offset = [0, 1].map(|axis| self.offset[axis] - axes[axis].dot(by));
    }
}

fn tool_flags(material: &str) -> u32 {
    use surface::{HINT, NO_LIGHT, NODRAW, SKIP, SKY, SKY_2D, TRIGGER};
    match material.to_ascii_lowercase().strip_prefix("tools/tools") {
        Some("skybox") => SKY | NO_LIGHT,
        Some("skybox2d") => SKY | SKY_2D | NO_LIGHT,
        Some("trigger") => TRIGGER | NO_LIGHT,
        Some("hint") => HINT | NODRAW | NO_LIGHT,
        Some("skip") => SKIP | NODRAW | NO_LIGHT,
        Some("nodraw" | "invisible" | "invisibleladder" | "clip" | "playerclip" | "npcclip") => {
            NODRAW | NO_LIGHT
        }
        _ => 0,
    }
}
