//! `entities.json`: the map's logic, as the mapper wrote it.

use serde::{Deserialize, Serialize};

/// `entities.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entities {
    /// Every entity, in the map's order.
    pub entities: Vec<EntityRecord>,
}

/// One entity.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct EntityRecord {
    /// Every key and value in order, repeats and outputs included, in Source's units.
    pub keyvalues: Vec<(String, String)>,
    /// The keyvalues that are outputs, taken apart.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub outputs: Vec<EntityOutput>,
    /// A brush entity's volume, before its origin and angles are applied.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub brushes: Vec<BrushVolume>,
}

/// A connection from an event of one entity to an input of others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EntityOutput {
    /// The event, such as `OnPressed`.
    pub event: String,
    /// The name or pattern of the entities that receive it.
    pub target: String,
    /// The input that they receive.
    pub input: String,
    /// The input's parameter, or nothing.
    pub parameter: String,
    /// Seconds to wait.
    pub delay: f32,
    /// How often it may fire, or -1 for no limit.
    pub times: i32,
}

/// A convex volume.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BrushVolume {
    /// Source's contents flags.
    pub contents: u32,
    /// `[x, y, z, d]` on map-local axes, in blocks. Inside is where `n . p <= d` for all.
    pub planes: Vec<[f32; 4]>,
}
