//! The pose that a model starts in, and the frames of the sequences that a map can reach.

use std::collections::BTreeMap;

use formats::bundle::{Animation, Matrix, Sequence, Track};
use formats::mdl::{Blending, Bone, Library};
use formats::{Error, ErrorKind, Result};
use glam::DQuat;

use super::catalogue::{Catalogue, Listed};
use super::pose::Stance;
use super::{Choices, Pose};

/// The most bones times frames that are converted for one model.
const MOST_JOINTS: usize = 1 << 22;

/// The bytes of the model or of one that it includes.
#[derive(Clone, Copy)]
pub struct AnimationFiles<'a> {
    /// Its MDL.
    pub mdl: &'a [u8],
    /// Its ANI, if it has one.
    pub ani: Option<&'a [u8]>,
}

/// What `props.json` says of how a model moves.
#[derive(Default, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Rig {
    /// What moves its vertices to the first frame of sequence 0.
    pub pose: Vec<Matrix>,
    /// All its sequences, if the map can play any.
    pub sequences: Vec<Sequence>,
    /// For each node and each goal, the node to go to next.
    pub transitions: Vec<Vec<u8>>,
    /// How many of the reachable sequences lack the layers and blends that Source mixes in.
    pub unmixed: u32,
    /// The first thing that could not be read in each file.
    pub faults: Vec<Fault>,
}

/// Why a file gave no sequences, or one of them no frames.
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Fault {
    /// An index into the files.
    pub file: u32,
    /// Whether it is in frames, which may lie in the file's ANI.
    pub in_frames: bool,
    /// A clause that says what is wrong.
    pub cause: String,
}

/// The poses in which a model can stand still.
#[derive(Default, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Poses {
    /// The first frame of sequence 0.
    pub start: Pose,
    /// Each reachable sequence's number, with its last frame, or its first if it loops.
    pub ends: Vec<(u32, Pose)>,
}

/// All that comes of animating a model.
#[derive(Default)]
pub struct Rigged {
    /// Its part of `props.json`.
    pub rig: Rig,
    /// What its collision follows.
    pub poses: Poses,
}

/// Poses the model in `files[0]`, which includes the others, and converts the sequences `asked` for.
///
/// `keep` stores an animation, and gives the path of its entry.
pub fn animate(
    files: &[AnimationFiles],
    asked: Option<&Choices<String>>,
    mut keep: impl FnMut(&Animation) -> Result<String>,
) -> Rigged {
    let (mut all, mut libraries) = (Rigged::default(), BTreeMap::new());
    for (file, own) in files.iter().enumerate() {
        match Library::parse(own.mdl) {
            Ok(library) => drop(libraries.insert(file, library)),
            Err(error) => all.rig.blame(file, false, error.message),
        }
    }
    let Some(Library { bones, is_static, .. }) = libraries.get(&0) else { return all };
    let catalogue = Catalogue::new(&libraries);
    let mut player = Player {
        files,
        libraries: &libraries,
        bones,
        is_static: *is_static,
        allowance: MOST_JOINTS,
    };
    let first = catalogue.listed.first();
    let first = first.and_then(|first| all.rig.accept(first, player.play(first, 1)));
    all.poses.start = first.map_or_else(|| Pose::at_rest(bones), |frames| frames.pose(bones, 0));
    all.rig.pose = all.poses.start.skinning(bones);
    let Some(asked) = asked else { return all };

    all.rig.sequences = catalogue.listed.iter().map(|one| one.row(None)).collect();
    all.rig.transitions.clone_from(&catalogue.transitions);
    for number in catalogue.reachable(asked) {
        let one = &catalogue.listed[number];
        let frames = player.play(one, one.sequence.frames as usize);
        let kept = frames.and_then(|frames| Ok((keep(&frames.animation())?, frames)));
        let Some((path, frames)) = all.rig.accept(one, kept) else { continue };
        let end = if one.sequence.loops { 0 } else { frames.count - 1 };
        all.poses.ends.push((number as u32, frames.pose(bones, end)));
        all.rig.sequences[number] = one.row(Some(path));
        all.rig.unmixed += u32::from(one.sequence.is_mixed);
    }
    all
}

impl Rig {
    fn accept<T>(&mut self, one: &Listed, read: Result<T>) -> Option<T> {
        let cause = |error| format!("sequence `{}` does not play: {error}", one.sequence.name);
        read.map_err(|error| self.blame(one.file, true, cause(error))).ok()
    }

    fn blame(&mut self, file: usize, in_frames: bool, cause: String) {
        if self.faults.iter().all(|fault| fault.file as usize != file) {
            self.faults.push(Fault { file: file as u32, in_frames, cause });
        }
    }
}

/// Plays sequences of any library on the model's own bones.
struct Player<'a> {
    files: &'a [AnimationFiles<'a>],
    libraries: &'a BTreeMap<usize, Library>,
    bones: &'a [Bone],
    /// Source never moves the bone of a `$staticprop`.
    is_static: bool,
    allowance: usize,
}

/// For each bone, how it stands in each of `count` frames.
struct Frames {
    count: usize,
    tracks: Vec<Vec<Stance>>,
}

impl Player<'_> {
    fn play(&mut self, one: &Listed, count: usize) -> Result<Frames> {
        let (library, AnimationFiles { mdl, ani }) =
            (&self.libraries[&one.file], self.files[one.file]);
        let joints = count.saturating_mul(self.bones.len().max(library.bones.len()).max(1));
        let too_many = || Error::new(ErrorKind::TooLarge, "the model has too many frames");
        self.allowance = self.allowance.checked_sub(joints).ok_or_else(too_many)?;
        let read = || library.motion(mdl, ani, one.index, count);
        let motion = (!self.is_static && !one.sequence.is_placeholder).then(read).transpose()?;
        let track = |(index, bone): (usize, &Bone)| {
            let by_name = || library.bones.iter().position(|other| other.name == bone.name);
            let (rest, source) =
                (bone.rest.into(), if one.file == 0 { Some(index) } else { by_name() });
            let Some((motion, source)) = motion.as_ref().zip(source) else {
                return vec![rest; count];
            };
            let weight = motion.weights[source];
            let weight = if weight > 0.0 { f64::from(weight.min(1.0)) } else { 0.0 };
            let joints = motion.tracks[source].iter();
            joints.map(|&joint| blend(rest, joint.into(), weight, motion.blending)).collect()
        };
        Ok(Frames { count, tracks: self.bones.iter().enumerate().map(track).collect() })
    }
}

fn blend(rest: Stance, own: Stance, weight: f64, blending: Blending) -> Stance {
    let part =
        |from: DQuat| if weight < 1.0 { from.slerp(own.rotation, weight) } else { own.rotation };
    let added = rest.position + own.position * weight;
    let (position, rotation) = match blending {
        Blending::Replace => (rest.position.lerp(own.position, weight), part(rest.rotation)),
        Blending::AddInParent => (added, part(DQuat::IDENTITY) * rest.rotation),
        Blending::AddInBone => (added, rest.rotation * part(DQuat::IDENTITY)),
    };
    Stance { position, rotation }
}

impl Frames {
    fn pose(&self, bones: &[Bone], frame: usize) -> Pose {
        Pose::new(bones, self.tracks.iter().map(|track| track[frame]))
    }

    fn animation(&self) -> Animation {
        let track = |stances: &Vec<Stance>| Track {
            positions: shortened(stances.iter().map(|stance| stance.local_position()).collect()),
            rotations: shortened(rotations(stances)),
        };
        Animation { frames: self.count as u32, tracks: self.tracks.iter().map(track).collect() }
    }
}

/// Each has the sign that is nearer to the one before, so that a reader can blend them as they are.
fn rotations(stances: &[Stance]) -> Vec<[f32; 4]> {
    let align = |before: &mut DQuat, &stance: &Stance| {
        let is_far = before.dot(stance.rotation) < 0.0;
        *before = if is_far { -stance.rotation } else { stance.rotation };
        Some(Stance { rotation: *before, ..stance }.local_rotation())
    };
    stances.iter().scan(DQuat::IDENTITY, align).collect()
}

/// Only the first value, if all are equal.
fn shortened<T: PartialEq>(mut values: Vec<T>) -> Vec<T> {
    if values.windows(2).all(|pair| pair[0] == pair[1]) {
        values.truncate(1);
    }
    values
}
