//! A model's sequences and their frames.

use glam::{DQuat, DVec3};

use super::StudioModel;
use super::layout::Layout;
use crate::bytes::{fit, put, record};

/// What one step of a curve is worth, in units and in radians.
pub(super) const POSITION_STEP: f64 = 1.0 / 64.0;
pub(super) const ANGLE_STEP: f64 = std::f64::consts::PI / 18_000.0;
/// Where the ANI's one block starts.
const BLOCK_START: usize = 416;

/// Degrees to the left, and a shift from where the bone rests.
type Frame = (f64, DVec3);

/// A sequence that moves one bone, at 30 frames a second.
#[derive(Clone, Debug, Default)]
pub struct ModelSequence {
    /// Its label.
    pub name: String,
    /// Its activity.
    pub activity: String,
    /// For each frame, the degrees to the left and the shift from where the bone rests.
    pub frames: Vec<(f64, DVec3)>,
    /// Whether it loops.
    pub loops: bool,
    /// Whether it is stored as a difference from the bones at rest.
    pub adds: bool,
    /// The nodes of the transition graph at which it starts and ends, from 1.
    pub nodes: [u32; 2],
    /// What it plays halfway through.
    pub sound: Option<String>,
}

/// How a model's frames are kept. By default they are whole curves in the MDL.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameStorage {
    /// Whether each frame is a row of values.
    pub by_frame: bool,
    /// The frames in each section, or 0 for no sections.
    pub section_frames: usize,
    /// Whether they are in an ANI.
    pub in_ani: bool,
}

impl ModelSequence {
    /// A sequence that turns its bone evenly from one angle to another.
    pub fn turning(name: &str, [from, to]: [f64; 2], frames: u32) -> Self {
        let angle = |frame| from + (to - from) * f64::from(frame) / f64::from(frames.max(2) - 1);
        let frames = (0..frames).map(|frame| (angle(frame), DVec3::ZERO)).collect();
        Self { name: name.to_owned(), frames, ..Self::default() }
    }
}

/// Adds the sequences to an MDL, and returns the ANI if there is one.
pub(super) fn add(model: &StudioModel, mdl: &mut Layout, stem: &str) -> Option<Vec<u8>> {
    let quarter_turn = [ModelSequence::turning("idle", [90.0; 2], 1)];
    let sequences = if model.has_own_sequences() { &model.sequences[..] } else { &quarter_turn };
    let records = mdl.table(0, 188, sequences.len(), 212);
    let animations = mdl.table(0, 180, sequences.len(), 100);
    let mut writer = Writer { model, mdl, block: Vec::new() };
    for (index, sequence) in sequences.iter().enumerate() {
        writer.sequence(records + 212 * index, fit(index), sequence);
        writer.animation(animations + 100 * index, sequence);
    }
    let block = writer.block;
    add_graph(mdl, sequences.iter().flat_map(|sequence| sequence.nodes).max().unwrap_or(0));
    model.storage.in_ani.then(|| {
        mdl.name(0, 348, &format!("{stem}.ani"));
        let blocks = mdl.table(0, 352, 2, 8);
        mdl.set(blocks + 8, &record!([BLOCK_START, BLOCK_START + block.len()].map(fit::<u32>)));
        record!(b"IDAG", [0u8; BLOCK_START - 4], block)
    })
}

/// Nodes in a row, so that the way to any goal leads through a neighbour.
fn add_graph(mdl: &mut Layout, nodes: u32) {
    mdl.set(248, &record!(nodes));
    mdl.link(0, 252);
    let nodes = fit::<u8>(nodes as usize);
    let next = |from: u8| (1..=nodes).map(move |goal| goal.clamp(from - 1, from + 1));
    mdl.append(&Vec::from_iter((1..=nodes).flat_map(next)));
    mdl.link(0, 256);
    let names = mdl.reserve(4 * usize::from(nodes));
    (0..nodes.into()).for_each(|node: usize| mdl.name(0, names + 4 * node, &format!("node{node}")));
}

struct Writer<'a> {
    model: &'a StudioModel,
    mdl: &'a mut Layout,
    /// The ANI's block so far.
    block: Vec<u8>,
}

impl Writer<'_> {
    fn sequence(&mut self, at: usize, animation: u16, sequence: &ModelSequence) {
        let (mdl, flags) = (&mut *self.mdl, flags(sequence));
        mdl.name(at, 4, &sequence.name);
        mdl.name(at, 8, &sequence.activity);
        mdl.set(at + 12, &record!(flags, -1i32, 1u32));
        mdl.set(at + 56, &record!(1u32));
        mdl.link(at, 60);
        mdl.append(&record!(animation));
        mdl.set(at + 68, &record!([1u32; 2]));
        mdl.set(at + 104, &record!([0.25; 2], sequence.nodes));
        mdl.link(at, 156);
        mdl.append(&record!(vec![1.0; self.model.pivots().len()]));
        if let Some(sound) = &sequence.sound {
            let event = mdl.table(at, 24, 1, 80);
            mdl.set(event, &record!(0.5, 0u32, 0x400u32, sound.as_bytes()));
            mdl.name(event, 76, "AE_CL_PLAYSOUND");
        }
    }

    fn animation(&mut self, at: usize, sequence: &ModelSequence) {
        let (FrameStorage { by_frame, section_frames, .. }, count) =
            (self.model.storage, sequence.frames.len());
        let flags = flags(sequence) | if by_frame { 0x40 } else { 0 };
        self.mdl.set(at + 8, &record!(30.0, flags, fit::<u32>(count)));
        if section_frames == 0 {
            return self.keep(at, at + 52, sequence, &sequence.frames);
        }
        self.mdl.set(at + 84, &record!(fit::<u32>(section_frames)));
        self.mdl.link(at, 80);
        let sections = count / section_frames + 2;
        let places = self.mdl.reserve(8 * sections);
        for section in 0..sections {
            let [first, last] =
                [section, section + 1].map(|at| (at * section_frames).min(count - 1));
            self.keep(at, places + 8 * section, sequence, &sequence.frames[first..=last]);
        }
    }

    /// Stores some frames of the animation at `owner`, and writes their block and offset at `place`.
    fn keep(&mut self, owner: usize, place: usize, sequence: &ModelSequence, frames: &[Frame]) {
        let (pivots, storage) = (self.model.pivots(), self.model.storage);
        let bone = pivots.len() - 1;
        let bytes = match storage.by_frame {
            true => rows(bone, if sequence.adds { DVec3::ZERO } else { pivots[bone] }, frames),
            false => curves(fit(bone), sequence.adds, frames),
        };
        let offset = if storage.in_ani { self.block.len() } else { self.mdl.0.len() - owner };
        self.mdl.set(place, &record!(u32::from(storage.in_ani), fit::<u32>(offset)));
        if storage.in_ani { &mut self.block } else { &mut self.mdl.0 }.extend(bytes);
    }
}

fn flags(sequence: &ModelSequence) -> u32 {
    u32::from(sequence.loops) | if sequence.adds { 0x14 } else { 0 }
}

/// One bone with a curve for its turn about z, and one for each axis of its place.
fn curves(bone: u8, adds: bool, frames: &[Frame]) -> Vec<u8> {
    let turn = curve(frames.iter().map(|(degrees, _)| degrees.to_radians() / ANGLE_STEP));
    let shifts = [0, 1, 2].map(|axis| curve(frames.iter().map(|(_, by)| by[axis] / POSITION_STEP)));
    let mut out = record!(bone, if adds { 0x1cu8 } else { 0x0c }, 0i16, [0i16, 0, 12]);
    let mut offset = 6 + turn.len();
    for shift in &shifts {
        put!(out, fit::<i16>(offset));
        offset += shift.len();
    }
    record!(out, turn, shifts)
}

/// Runs of up to 255 frames, each without the repeats at its end.
fn curve(steps: impl Iterator<Item = f64>) -> Vec<u8> {
    let values: Vec<_> = steps.map(|steps| steps.round() as i16).collect();
    let run = |run: &[i16]| {
        let stored = run.windows(2).rposition(|pair| pair[0] != pair[1]).map_or(1, |at| at + 2);
        record!([stored, run.len()].map(fit::<u8>), run[..stored])
    };
    values.chunks(255).flat_map(run).collect()
}

/// For each frame, a turn without its w, which is the last part and positive, and a full place.
fn rows(bone: usize, rest: DVec3, frames: &[Frame]) -> Vec<u8> {
    let mut flags = [0u8; 4];
    flags[bone] = 0x90;
    let mut out = record!([28u32, 28, 18, 0, 0, 0], flags);
    for &(degrees, shift) in frames {
        assert!(degrees.abs() <= 90.0, "a turn of {degrees} degrees is past what a row can hold");
        let parts = DQuat::from_rotation_z(degrees.to_radians()).xyz() * 23_168.0 + 16_384.0;
        put!(out, parts.round().to_array().map(|part| part as u16), rest + shift);
    }
    out
}
