//! `story.json`: what a map says and shows in words, and where it leads.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// `story.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Story {
    /// The scenes, by content path. None of them reaches itself.
    pub scenes: BTreeMap<String, Scene>,
    /// Captions with Source's markup, by the lower-case name of their sound or token.
    pub captions: BTreeMap<String, String>,
    /// Localized texts, by their lower-case token with its `#`.
    pub strings: BTreeMap<String, String>,
    /// The messages of `titles.txt`, by lower-case name.
    pub titles: BTreeMap<String, Title>,
    /// The chapter that begins in this map, if the game's script lists one.
    pub chapter: Option<Chapter>,
    /// Where the map leads, in order and each once.
    pub level_changes: Vec<LevelChange>,
    /// The place of each `info_landmark`, by lower-case name.
    pub landmarks: BTreeMap<String, [f32; 3]>,
    /// The text of each script, by content path.
    pub scripts: BTreeMap<String, String>,
}

/// A timeline of what actors say and do.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Scene {
    /// The latest time of any event, in seconds.
    pub duration: f32,
    /// The names of the entities that take part.
    pub actors: Vec<String>,
    /// The active events, by rising start.
    pub events: Vec<SceneEvent>,
}

impl Scene {
    /// The most scenes in a chain, each within the one before.
    pub const MOST_LEVELS: usize = 8;
}

/// One thing that happens in a scene.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct SceneEvent {
    /// Source's word for its type, such as `speak`.
    pub kind: String,
    /// Its label.
    pub name: String,
    /// An index into the actors, or none for an event of the whole scene.
    pub actor: Option<u32>,
    /// The name of the actor's channel that holds it.
    pub channel: Option<String>,
    /// Seconds from the scene's start.
    pub start: f32,
    /// When it ends, if it lasts.
    pub end: Option<f32>,
    /// Its parameters as written.
    pub parameters: [String; 3],
    /// Source's words for the flags that are set.
    pub flags: Vec<String>,
    /// How near to its target an actor must come, in Source's units.
    pub distance: f32,
    /// How often a `loop` goes back, or -1 for ever.
    pub loops: Option<i32>,
    /// The sound of a `speak`, or the key of a `subscene`'s scene.
    pub plays: Option<String>,
    /// The key of a `speak`'s caption.
    pub caption: Option<String>,
}

impl SceneEvent {
    /// The kind that plays a sound.
    pub const SPEAK: &str = "speak";
    /// The kind that plays another scene.
    pub const SUBSCENE: &str = "subscene";
}

/// A text on the screen, in the terms of `game_text`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Title {
    /// The words, or a key of [`Story::strings`].
    pub text: String,
    /// Fractions of the screen's width and height. -1 centres.
    pub position: [f32; 2],
    /// 0 fades, 1 flickers and 2 scans out.
    pub effect: u8,
    /// Its colour.
    pub color: [u8; 3],
    /// The colour of a character that has just been scanned out.
    pub highlight: [u8; 3],
    /// Seconds to appear; when scanning, for each character.
    pub fade_in: f32,
    /// Seconds that the highlight lasts.
    pub highlight_time: f32,
    /// Seconds to stay.
    pub hold: f32,
    /// Seconds to vanish.
    pub fade_out: f32,
}

/// The heading of a chapter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Chapter {
    /// The title, and then the subtitle if there is one.
    pub lines: Vec<Title>,
    /// Whether it shows when the map starts, rather than when the logic calls for it.
    pub on_spawn: bool,
    /// Seconds to wait first.
    pub delay: f32,
}

/// A way into another map.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[rkyv(derive(PartialEq, Eq, PartialOrd, Ord))]
pub struct LevelChange {
    /// The next map's name.
    pub map: String,
    /// The landmark that both maps share, in lower case.
    pub landmark: Option<String>,
}
