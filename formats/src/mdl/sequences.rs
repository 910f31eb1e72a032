//! The sequences that an MDL lists, and the other files that it takes more from.

use super::studio::STATIC_PROP;
use super::table::{Record, at_most};
use super::{Bone, open, skeleton};
use crate::{Error, Result, text};

const MOST_SEQUENCES: usize = 8192;
const MOST_EVENTS: usize = 1024;
const MOST_INCLUDES: usize = 64;
/// The transition table names a node in a byte.
const MOST_NODES: usize = 255;

/// A sequence's flags.
const LOOPS: u32 = 0x01;
const SNAPS: u32 = 0x02;
const PLAYS_ALWAYS: u32 = 0x08;
const ONLY_DECLARED: u32 = 0x800;
/// The type of an event that is known by name.
const NAMED_EVENT: u32 = 0x400;

/// The other files that hold a model's animation.
#[derive(Clone, Debug, Default, PartialEq, Eq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Links {
    /// The content paths of the models whose sequences follow its own.
    pub includes: Vec<String>,
    /// The content path of its ANI.
    pub frames: Option<String>,
}

/// What one MDL holds of animation, but for the frames.
#[derive(Clone, Debug, PartialEq)]
pub struct Library {
    /// Whether it is compiled with `$staticprop`.
    pub is_static: bool,
    /// The bones that its sequences move.
    pub bones: Vec<Bone>,
    /// Its own sequences.
    pub sequences: Vec<Sequence>,
    /// The names of the nodes of its transition graph. Nodes are numbered from 1.
    pub nodes: Vec<String>,
    /// For each node and each goal, the node to go to next.
    pub transitions: Vec<Vec<u8>>,
}

/// One sequence. Its numbers may not be finite.
#[derive(Clone, Debug, PartialEq)]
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
    /// Whether it only keeps a number for the sequence of this name in an included model.
    pub is_placeholder: bool,
    /// Whether Source mixes it with other animations, by layers or pose parameters.
    pub is_mixed: bool,
    /// The seconds in which it fades in and out.
    pub fade: [f32; 2],
    /// The nodes at which it starts and ends, or 0. They are not checked.
    pub nodes: [u32; 2],
    /// Whether it may be played backwards to go from its end node to its start.
    pub reversible: bool,
    /// What happens as it plays.
    pub events: Vec<Event>,
}

/// Something that happens at one moment of a sequence.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    /// When, from 0 at the start to 1 at the end.
    pub cycle: f32,
    /// Its name in lower case, or its number in decimal.
    pub name: String,
    /// Its parameter, as written.
    pub options: String,
}

impl Links {
    /// Reads an MDL's links.
    pub fn parse(mdl: &[u8]) -> Result<Self> {
        let file = open(mdl)?;
        let header = file.header();
        let includes = at_most(MOST_INCLUDES, "included models", header.table(336, 8)?)?;
        let includes = includes.map(|include| include.follow(4)?.path());
        let frames = (header.u32(352)? > 0).then(|| header.follow(348)?.path()).transpose()?;
        Ok(Self { includes: includes.collect::<Result<_>>()?, frames })
    }
}

impl Library {
    /// Reads an MDL's bones, sequences and transition graph.
    pub fn parse(mdl: &[u8]) -> Result<Self> {
        let file = open(mdl)?;
        let header = file.header();
        let sequences = at_most(MOST_SEQUENCES, "sequences", header.table(188, 212)?)?;
        let count = header.u32(248)? as usize;
        let nodes = at_most(MOST_NODES, "nodes", header.follow(256)?.run(count, 4)?)?;
        let node = |entry: Record| header.step(entry.at(0)?.i32()? as isize).path();
        let row = |row: Record| Ok(row.at(0)?.take(count)?.to_vec());
        Ok(Self {
            is_static: header.u32(152)? & STATIC_PROP != 0,
            bones: skeleton::bones(header)?,
            sequences: sequences.map(|record| sequence(header, record)).collect::<Result<_>>()?,
            nodes: nodes.map(node).collect::<Result<_>>()?,
            transitions: header.follow(252)?.run(count, count)?.map(row).collect::<Result<_>>()?,
        })
    }
}

/// The animation that a sequence plays while every pose parameter is at its least.
pub(super) fn animation_of<'a>(header: Record<'a>, sequence: Record<'a>) -> Result<Record<'a>> {
    let index = sequence.follow(60)?.at(0)?.u16()?;
    header.entry(180, 100, index.into())?.ok_or_else(|| {
        Error::corrupt(format!("a sequence names animation {index}, which is absent"))
    })
}

fn sequence(header: Record, record: Record) -> Result<Sequence> {
    let flags = record.u32(12)?;
    let is_placeholder = flags & ONLY_DECLARED != 0;
    let (frames, rate) = if is_placeholder {
        (1, 0.0)
    } else {
        let animation = animation_of(header, record)?;
        (animation.u32(16)?.max(1), animation.at(8)?.f32()?)
    };
    Ok(Sequence {
        name: record.name(4)?,
        activity: record.name(8)?,
        weight: record.at(20)?.i32()?,
        frames,
        rate,
        loops: flags & LOOPS != 0,
        snaps: flags & SNAPS != 0,
        is_placeholder,
        is_mixed: flags & PLAYS_ALWAYS != 0 || record.u32(56)? > 1 || record.u32(148)? > 0,
        fade: record.at(104)?.f32s()?,
        nodes: [record.u32(112)?, record.u32(116)?],
        reversible: record.u32(120)? != 0,
        events: at_most(MOST_EVENTS, "events in a sequence", record.table(24, 80)?)?
            .map(event)
            .collect::<Result<_>>()?,
    })
}

fn event(record: Record) -> Result<Event> {
    let is_named = record.u32(8)? & NAMED_EVENT != 0;
    let options = record.at(12)?.take(64)?.split(|&byte| byte == 0).next().unwrap_or_default();
    record.spend(64)?;
    Ok(Event {
        cycle: record.at(0)?.f32()?,
        name: if is_named { record.name(76)? } else { record.u32(4)?.to_string() },
        options: text::decode(options),
    })
}
