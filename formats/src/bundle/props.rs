//! `props.json`: where props stand, what their models wear, and the sequences that those can play.

use serde::{Deserialize, Serialize};

use super::Matrix;

/// `props.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Props {
    /// The models that the map shows.
    pub models: Vec<PropModel>,
    /// The static props and then the entities, each in the map's order.
    pub props: Vec<Prop>,
}

impl super::OptionalTable for Props {
    const FILE: &'static str = "props.json";
}

/// A model as one map uses it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct PropModel {
    /// The content path that it came from.
    pub source: String,
    /// The bundle entry with its meshes and bones.
    pub geometry: String,
    /// Its `$surfaceprop`.
    pub surface_property: Option<String>,
    /// For each skin, each mesh's index among the map's materials, if the map can show them together.
    pub skins: Vec<Vec<Option<u32>>>,
    /// For each bone, what moves its vertices on an entity that plays nothing. Empty if none moves.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pose: Vec<Matrix>,
    /// All its sequences, by Source's numbers, if the map can play any.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sequences: Vec<Sequence>,
    /// For each node and each goal, the node to go to next. Nodes are numbered from 1.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub transitions: Vec<Vec<u8>>,
}

impl PropModel {
    /// Each mesh's material in a skin. One that the model lacks means the first.
    pub fn skin(&self, skin: u32) -> &[Option<u32>] {
        self.skins.get(skin as usize).or(self.skins.first()).map_or(&[], Vec::as_slice)
    }
}

/// Something that a model can play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Sequence {
    /// Its label, in lower case.
    pub name: String,
    /// Its activity in lower case, or nothing.
    pub activity: String,
    /// How likely it is to be picked for its activity.
    pub weight: i32,
    /// How many frames it has. At least 1.
    pub frames: u32,
    /// Frames a second.
    pub rate: f32,
    /// Whether it starts again at its end.
    pub loops: bool,
    /// Whether it replaces the sequence before it at once.
    pub snaps: bool,
    /// The seconds in which it fades in and out.
    pub fade: [f32; 2],
    /// The nodes at which it starts and ends, or 0.
    pub nodes: [u8; 2],
    /// Whether it may be played backwards to go from its end node to its start.
    pub reversible: bool,
    /// The bundle entry with its frames, if the map can reach it.
    pub animation: Option<String>,
    /// What happens as it plays, if the map can reach it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub events: Vec<SequenceEvent>,
}

/// Something that happens at one moment of a sequence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct SequenceEvent {
    /// When, from 0 at the start to 1 at the end.
    pub cycle: f32,
    /// Its name in lower case, or its number in decimal.
    pub name: String,
    /// Its parameter, as written.
    pub options: String,
    /// The key among the map's sounds of what it plays.
    pub sound: Option<String>,
}

/// One placed model.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prop {
    /// Unique in its map, and unchanged by edits of anything else.
    pub id: String,
    /// An index into the models.
    pub model: u32,
    /// Source's skin number.
    pub skin: u32,
    /// Source's body number.
    pub body: u32,
    /// Its index among the map's entities, or none for a static prop, which is never posed.
    pub entity: Option<u32>,
    /// The index among the map's entities of the mover that it rides, which may be itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub carrier: Option<u32>,
    /// What the map's logic can change of it, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<Change>,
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

/// A way in which a map's logic can change a prop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// It takes another skin.
    Skin,
    /// It takes another body.
    Body,
    /// It takes another colour or opacity.
    Tint,
    /// It is hidden or shown.
    Visibility,
    /// It stops or starts colliding.
    Solidity,
    /// It is removed or broken.
    Removal,
    /// It, or what it is parented to, takes another parent.
    Parent,
    /// It, or what it is parented to, is put elsewhere or scaled.
    Motion,
    /// It plays sequences.
    Animation,
    /// A `point_template` makes copies of it.
    Template,
}
