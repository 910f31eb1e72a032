//! `overlays.json`, `details.bin`, `sprites.json` and `ropes.json`. All name materials by name.

use serde::{Deserialize, Serialize};

/// `overlays.json`: what the patches of `overlay_fragments.bin` are part of.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overlays {
    /// The overlays and decals, in the order in which they are drawn.
    pub overlays: Vec<Overlay>,
    /// One for each section of the fragments, in order.
    pub sections: Vec<OverlaySection>,
}

impl Overlays {
    /// The file of their fragments, which has the layout of `fragments.bin`.
    pub const FRAGMENTS_FILE: &str = "overlay_fragments.bin";
    /// The order of decals, which are drawn over all overlays.
    pub const DECAL_ORDER: u8 = 4;
}

/// An overlay or a decal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Overlay {
    /// Its material's name.
    pub material: String,
    /// Source's render order, from 0 to 3, or 4 for a decal.
    pub order: u8,
    /// The point that `fade` measures from.
    pub position: [f32; 3],
    /// The distances at which it starts to fade and is gone.
    pub fade: Option<[f32; 2]>,
    /// The index of its `infodecal` or `info_overlay_accessor`.
    pub entity: Option<u32>,
    /// The brush model of the mover that carries it.
    pub mover: Option<u32>,
    /// Whether it is drawn when the map starts.
    pub visible: bool,
}

/// The patches of one section of the overlays' fragments.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct OverlaySection {
    /// The section's coordinates.
    pub section: [i32; 3],
    /// For each patch, an index into the overlays, and the index of the face that it lies on.
    pub patches: Vec<[u32; 2]>,
}

/// `details.bin`: the detail props, with their sprites as flat cards.
#[derive(Clone, Debug, Default, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Details {
    /// The name of the material that holds all the pictures.
    pub material: String,
    /// The distances at which a detail starts to fade and is gone.
    pub fade: [f32; 2],
    /// What the cards show.
    pub pictures: Vec<DetailPicture>,
    /// The sources of the models, as `props.json` lists them.
    pub models: Vec<String>,
    /// The cards and the placed models.
    pub details: Vec<PlacedDetail>,
    /// Light that comes and goes, by rising detail.
    pub styled_light: Vec<DetailLight>,
}

/// A rectangle of the detail material. Both fields are its left, top, right and bottom.
#[derive(Clone, Copy, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct DetailPicture {
    /// In blocks, rightwards and upwards from a card's position.
    pub edges: [f32; 4],
    /// As texture coordinates.
    pub texture: [f32; 4],
}

/// One flat picture, or one model, that stands in the map.
#[derive(Clone, Copy, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct PlacedDetail {
    /// Where it is rooted.
    pub position: [f32; 3],
    /// A factor for its size.
    pub scale: f32,
    /// Its right and up directions, each 127 long.
    pub axes: [[i8; 3]; 2],
    /// An index into the models if it is one, else into the pictures.
    pub shows: u16,
    /// Whether it is a model.
    pub is_model: bool,
    /// 0 keeps its axes, 1 faces the viewer, and 2 does so but stays upright.
    pub facing: u8,
    /// Whether the picture's left and right texture coordinates are swapped.
    pub mirrored: bool,
    /// How much the wind moves its top, up to 255.
    pub sway: u8,
    /// Its steady light, as a luxel.
    pub light: [u8; 4],
}

/// Light that a style adds to a detail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct DetailLight {
    /// An index into the details.
    pub detail: u32,
    /// The light style that scales it.
    pub style: u8,
    /// The light, as a luxel.
    pub light: [u8; 4],
}

/// `sprites.json`: the entities that draw with sprites.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sprites {
    /// By rising entity.
    pub sprites: Vec<Sprite>,
}

/// How an entity uses its sprites.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SpriteKind {
    /// One picture.
    Sprite,
    /// A ribbon behind a moving point.
    Trail,
    /// A glare that grows with distance.
    Glow,
    /// A glare in the sky.
    Sun,
    /// A shaft of light with a halo.
    Spotlight,
    /// A ribbon between two points.
    Beam,
    /// Particles that follow from the entity's keys.
    Emitter,
}

/// An entity that draws with sprites.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Sprite {
    /// An index into the entities.
    pub entity: u32,
    /// How it uses its materials.
    pub kind: SpriteKind,
    /// The materials' names. The first is the main one.
    pub materials: Vec<String>,
    /// Where it is when the map starts.
    pub position: [f32; 3],
    /// Its forward, right and up directions.
    pub axes: [[f32; 3]; 3],
    /// Two lengths in blocks, whose meaning depends on the kind.
    pub size: [f32; 2],
    /// The full size of the main material's texture, or zeros if it is unknown.
    pub texels: [u32; 2],
    /// A linear colour that multiplies the material's, and an opacity.
    pub tint: [f32; 4],
    /// Source's render mode.
    pub mode: u8,
    /// Whether it is on when the map starts.
    pub visible: bool,
}

/// `ropes.json`: cables and chains.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ropes {
    /// By rising first entity.
    pub ropes: Vec<Rope>,
}

/// One span of a rope, between two entities.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Rope {
    /// The indices of the entities at its start and its end.
    pub entities: [u32; 2],
    /// Its material's name.
    pub material: String,
    /// Its width in blocks.
    pub width: f32,
    /// Its length in blocks, with its slack, when nothing pulls on it.
    pub length: f32,
    /// How often its texture repeats from end to end.
    pub repeats: f32,
    /// How many points to add between two of its own.
    pub subdivisions: u8,
    /// Whether its end hangs free.
    pub dangling: bool,
    /// Whether the wind moves it.
    pub wind: bool,
    /// Its shape at rest: 2 to 10 points, from its start to its end.
    pub points: Vec<[f32; 3]>,
}
