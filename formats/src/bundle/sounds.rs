//! `sounds.json`: the sounds that a map's entities reach.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The two ends of a range from which a value is drawn at random.
pub type Interval = [f32; 2];

/// `sounds.json`. Every name is in the form of a content path.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sounds {
    /// Each sound file by its name as written, marks included. None if it cannot be had.
    pub waves: BTreeMap<String, Option<Wave>>,
    /// The soundscripts.
    pub scripts: BTreeMap<String, Soundscript>,
    /// The soundscapes. None of them reaches itself.
    pub soundscapes: BTreeMap<String, Soundscape>,
    /// The sentences, by their names as written, with the `!`.
    pub sentences: BTreeMap<String, Sentence>,
    /// Keys of `scripts`, by what the player does.
    pub player: BTreeMap<String, String>,
    /// The sounds that the models of `prop_door_rotating` give, by the model's content path.
    pub doors: BTreeMap<String, DoorSounds>,
}

/// Names of sounds by group, such as `skin0` or `hardware1`, and then by role, such as `locked`.
pub type DoorSounds = BTreeMap<String, BTreeMap<String, String>>;

/// Recorded words that play one after another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Sentence {
    /// Its words, in order.
    pub words: Vec<Word>,
    /// The token of its caption, if it has one.
    pub caption: Option<String>,
}

/// One word of a sentence. Its numbers are percentages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Word {
    /// A key of [`Sounds::waves`].
    pub wave: String,
    /// Scales the sentence's volume.
    pub volume: u8,
    /// Scales the sentence's pitch.
    pub pitch: u8,
    /// How far into the file it starts.
    pub start: u8,
    /// How far into the file it ends.
    pub end: u8,
}

impl super::OptionalTable for Sounds {
    const FILE: &'static str = "sounds.json";
}

/// A sound file, encoded.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Wave {
    /// Its Ogg Vorbis entry in the bundle.
    pub audio: String,
    /// Frames a second.
    pub rate: u32,
    /// 1 or 2.
    pub channels: u8,
    /// Its length.
    pub frames: u32,
    /// The frame that follows the last, if it loops.
    pub loop_start: Option<u32>,
}

/// What to play, and how.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Playback {
    /// Keys of [`Sounds::waves`] or [`Sounds::sentences`], of which one is picked each time.
    pub waves: Vec<String>,
    /// 1 is the file's own.
    pub volume: Interval,
    /// 100 is the file's own.
    pub pitch: Interval,
    /// Decibels, which set how far it carries. At 0 it is heard everywhere.
    pub level: Interval,
}

/// A named sound.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Soundscript {
    /// Source's channel in lower case, without `chan_`.
    pub channel: String,
    /// What it plays.
    #[serde(flatten)]
    pub playback: Playback,
}

/// The background sound of a place.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Soundscape {
    /// The sounds that it plays itself.
    pub layers: Vec<SoundLayer>,
    /// The soundscapes that play along.
    pub children: Vec<NestedSoundscape>,
}

/// One sound of a soundscape.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct SoundLayer {
    /// What it plays.
    #[serde(flatten)]
    pub playback: Playback,
    /// Seconds between plays, or none for a loop.
    pub every: Option<Interval>,
    /// Where it is heard from.
    pub place: SoundPlace,
}

/// Where a soundscape's sound comes from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SoundPlace {
    /// No direction.
    Ambient,
    /// Somewhere around the listener.
    Random,
    /// The target of the entity's `position<N>` key.
    Position(u8),
    /// A point, in Source's units.
    Origin([f32; 3]),
}

/// A soundscape within another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct NestedSoundscape {
    /// A key of [`Sounds::soundscapes`].
    pub name: String,
    /// Scales its volumes.
    pub volume: Interval,
    /// Added to the numbers of its positions.
    pub position_offset: u8,
    /// The position of all its sounds that have one.
    pub position_override: Option<u8>,
    /// The position of all its ambient sounds.
    pub ambient_position_override: Option<u8>,
}

impl Soundscape {
    /// The most soundscapes in a chain, each within the one before.
    pub const MOST_LEVELS: usize = 9;
}
