//! `props.json` and `models/<sha256>.bin`: where props stand, and the meshes that they share.

use serde::{Deserialize, Serialize};

/// `props.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Props {
    /// Each model with each skin and body that the map shows it in.
    pub variants: Vec<PropVariant>,
    /// The static props and then the entities, each in the map's order.
    pub props: Vec<Prop>,
}

impl super::OptionalTable for Props {
    const FILE: &'static str = "props.json";
}

/// A model in one skin and body.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct PropVariant {
    /// The content path that it came from.
    pub source: String,
    /// The bundle entry with its meshes.
    pub model: String,
    /// Source's skin number.
    pub skin: u32,
    /// Source's body number.
    pub body: u32,
    /// Each mesh's index among the map's materials, or none if this body leaves the mesh out.
    pub materials: Vec<Option<u32>>,
}

/// One placed model.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Prop {
    /// Unique in its map, and unchanged by edits of anything else.
    pub id: String,
    /// An index into the variants.
    pub variant: u32,
    /// Its index among the map's entities, or none for a static prop.
    pub entity: Option<u32>,
    /// Where the model's origin lies, map-local.
    pub position: [f32; 3],
    /// Where the model's x, y and z point. Each has length 1.
    pub axes: [[f32; 3]; 3],
    /// The scale along each of those. Positive.
    pub scale: [f32; 3],
    /// A linear colour that multiplies its materials', and an opacity.
    pub tint: [f32; 4],
    /// The distances in blocks at which it starts to fade and is gone.
    pub fade: Option<[f32; 2]>,
    /// Source's setting: 0 is not solid, 2 the model's box, and 6 its hull.
    pub solid: u8,
    /// Whether it is drawn when the map starts.
    pub visible: bool,
}

/// `models/<sha256>.bin`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Model {
    /// The vertices of all its meshes.
    pub vertices: Vec<ModelVertex>,
    /// Each mesh's triangles, counter-clockwise seen from the drawn side.
    pub meshes: Vec<Vec<[u32; 3]>>,
}

/// One vertex of a model, on map-local axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ModelVertex {
    /// In blocks from the model's origin.
    pub position: [f32; 3],
    /// Of length 1, or 0 if the model gives none.
    pub normal: [f32; 3],
    /// Its place on the texture, where 1 is one repeat.
    pub uv: [f32; 2],
}
