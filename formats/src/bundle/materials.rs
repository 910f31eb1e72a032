//! `materials.json` and `pages.json`: how faces look, and where their textures go.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Shading;

/// `materials.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Materials {
    /// The materials, as the face table numbers them.
    pub materials: Vec<Material>,
    /// The textures, as the materials and the page layout number them.
    pub textures: Vec<Texture>,
}

/// What became of something that a map refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MaterialStatus {
    /// It is in the bundle.
    Handled,
    /// It was found, but it is of a kind that the compiler cannot convert.
    Unsupported,
    /// It, or a file that it needs, is absent or unreadable.
    Missing,
}

/// How a surface combines with what is behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Blend {
    /// It hides it.
    Opaque,
    /// It hides it where the texture's alpha is at least a half, and is absent elsewhere.
    Cutout,
    /// It covers it by the texture's alpha times `opacity`.
    Translucent,
    /// It adds to it.
    Additive,
    /// It multiplies it.
    Modulate,
}

/// One material.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Material {
    /// Its name in the map, in lower case, without `materials/` and `.vmt`.
    pub name: String,
    /// Unless handled, it draws as a faint checker in `average_color`.
    pub status: MaterialStatus,
    /// Source's shader, in lower case. Empty when the material is missing.
    pub shader: String,
    /// The linear colour that the BSP stores for it.
    pub average_color: [f32; 3],
    /// A linear colour that multiplies the texture, or is the colour when there is none.
    pub color: [f32; 3],
    /// How it combines with what is behind it.
    pub blend: Blend,
    /// From 0 to 1, for translucent and additive materials.
    pub opacity: f32,
    /// Whether the back is drawn too.
    pub two_sided: bool,
    /// Whether the lightmap applies.
    pub lit: bool,
    /// Source's surface property, in lower case.
    pub surface_property: Option<String>,
    /// Indices into the textures by slot.
    pub textures: BTreeMap<String, u32>,
    /// Its other effects.
    #[serde(flatten)]
    pub shading: Shading,
}

/// What a texture's channels mean, which decides how its mips are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub enum Role {
    /// Colour; alpha is dropped.
    Opaque,
    /// Colour, with alpha as opacity.
    Translucent,
    /// Colour, present where alpha is at least this.
    Cutout(u8),
    /// Colour, with alpha as the strength of some effect.
    Masked,
    /// Numbers that are no colour, such as a normal.
    Raw {
        /// Whether alpha is kept.
        alpha: bool,
    },
}

/// A rectangle of texels, from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Rect {
    /// The left column.
    pub x: u32,
    /// The top row.
    pub y: u32,
    /// Columns.
    pub width: u32,
    /// Rows.
    pub height: u32,
}

impl Rect {
    /// Texels between a tile's top-left corner and its region's.
    pub const GUTTER: u32 = 16;

    /// The size of the tile that holds this region with its gutter.
    pub fn tile_size(self) -> [u32; 2] {
        [self.width, self.height]
            .map(|side| side.div_ceil(16).saturating_mul(16).saturating_add(2 * Self::GUTTER))
    }
}

/// One image at the resolution that this map needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Texture {
    /// The content path that it came from.
    pub source: String,
    /// Width and height in texels.
    pub size: [u32; 2],
    /// Whether u and v stop at the edge instead of repeating.
    pub clamp: [bool; 2],
    /// Whether its texels are numbers as they stand, and not sRGB.
    #[serde(default)]
    pub raw: bool,
    /// Its parts, which tile it. There is one unless it is too large for a page.
    pub regions: Vec<Region>,
}

/// A part of a texture that lies on one page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Region {
    /// Which texels of the texture.
    #[serde(flatten)]
    pub rect: Rect,
    /// The bundle entry with its tile: level 0 on top, levels 1 to 4 left to right beneath.
    pub image: String,
}

/// `pages.json`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PageLayout {
    /// Each page's width and height.
    pub pages: Vec<[u32; 2]>,
    /// For each texture, for each of its regions, where the tile goes.
    pub placements: Vec<Vec<Placement>>,
}

/// The top-left corner of a tile, gutter included, on a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    /// An index into the pages.
    pub page: u32,
    /// The column, a multiple of 16.
    pub x: u32,
    /// The row, a multiple of 16.
    pub y: u32,
}
