//! The frames of a sequence: in the MDL or an ANI, whole or in sections, as curves or frame by frame.

use super::sequences::animation_of;
use super::table::{File, Record};
use super::{Bone, Joint, Library, Rotation, by_frame, curves, open};
use crate::{Error, ErrorKind, Result};

/// The most bones times frames in one sequence.
const MOST_JOINTS: usize = 1 << 21;
const UNMOVED: Joint = Joint { position: [0.0; 3], rotation: Rotation::Euler([0.0; 3]) };

/// The flags of a sequence or an animation.
const ADDS: u32 = 0x04;
const ADDS_AFTER: u32 = 0x10;
const HAS_NO_DATA: u32 = 0x20;
const STORED_BY_FRAME: u32 = 0x40;

/// How a sequence's joints combine with the bones at rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blending {
    /// They take their place.
    Replace,
    /// They are added, turning about the parent's axes.
    AddInParent,
    /// They are added, turning about the bone's own axes.
    AddInBone,
}

/// The frames of one sequence. Its numbers may not be finite.
#[derive(Clone, Debug, PartialEq)]
pub struct Motion {
    /// For each bone of the library, its joint in each frame.
    pub tracks: Vec<Vec<Joint>>,
    /// For each bone, how much the sequence moves it, from 0 to 1.
    pub weights: Vec<f32>,
    /// What the joints mean.
    pub blending: Blending,
}

impl Library {
    /// Reads up to `most` frames of a sequence, from the MDL that this was read from and its ANI.
    pub fn motion(
        &self,
        mdl: &[u8],
        ani: Option<&[u8]>,
        sequence: usize,
        most: usize,
    ) -> Result<Motion> {
        let (file, ani) = (open(mdl)?, ani.map(|bytes| File::new(bytes, "the animation file")));
        let header = file.header();
        let absent = || Error::corrupt(format!("sequence {sequence} is absent"));
        let sequence = header.entry(188, 212, sequence)?.ok_or_else(absent)?;
        let files = Files { header, ani: ani.as_ref().map(File::header) };
        let weight = |bone: usize| match sequence.u32(156)? {
            0 => Ok(1.0),
            _ => sequence.follow(156)?.at(4 * bone)?.f32(),
        };
        Ok(Motion {
            tracks: files.tracks(animation_of(header, sequence)?, &self.bones, most)?,
            weights: (0..self.bones.len()).map(weight).collect::<Result<_>>()?,
            blending: match sequence.u32(12)? & (ADDS | ADDS_AFTER) {
                0 | ADDS_AFTER => Blending::Replace,
                ADDS => Blending::AddInParent,
                _ => Blending::AddInBone,
            },
        })
    }
}

struct Files<'a> {
    header: Record<'a>,
    ani: Option<Record<'a>>,
}

impl<'a> Files<'a> {
    fn tracks(
        &self,
        animation: Record<'a>,
        bones: &[Bone],
        most: usize,
    ) -> Result<Vec<Vec<Joint>>> {
        let (flags, frames) = (animation.u32(12)?, animation.u32(16)?.max(1) as usize);
        let wanted = frames.min(most);
        if wanted.saturating_mul(bones.len().max(1)) > MOST_JOINTS {
            return Err(Error::over_limit(MOST_JOINTS, "bones times frames"));
        }
        let still = |bone: &Bone| vec![if flags & ADDS == 0 { bone.rest } else { UNMOVED }; wanted];
        let mut tracks: Vec<_> = bones.iter().map(still).collect();
        let mut first = 0;
        while first < wanted && flags & HAS_NO_DATA == 0 {
            let (place, length) = section(animation, first, frames)?;
            let (data, span) = (self.data(animation, place)?, first..wanted.min(first + length));
            let mut parts: Vec<_> = tracks.iter_mut().map(|all| &mut all[span.clone()]).collect();
            match flags & STORED_BY_FRAME {
                0 => curves::read(data, bones, &mut parts)?,
                _ => by_frame::read(data, &mut parts)?,
            }
            first = span.end;
        }
        Ok(tracks)
    }

    /// Follows a block's number and an offset. Block 0 is the MDL itself.
    fn data(&self, animation: Record<'a>, place: Record<'a>) -> Result<Record<'a>> {
        let (block, offset) = (place.u32(0)?, place.at(4)?.i32()? as isize);
        if block == 0 {
            return Ok(animation.step(offset));
        }
        let absent = || Error::corrupt(format!("its frames are in block {block}, which is absent"));
        let block = self.header.entry(352, 8, block as usize)?.ok_or_else(absent)?;
        let ani = self.ani.ok_or_else(absent)?;
        if ani.at(0)?.take(4)? != b"IDAG" {
            return Err(Error::new(ErrorKind::Foreign, "its frames are not in an animation file"));
        }
        Ok(ani.step(block.at(0)?.i32()? as isize).step(offset))
    }
}

/// Where the section that starts with frame `first` is kept, and how many frames it gives.
fn section(animation: Record, first: usize, frames: usize) -> Result<(Record, usize)> {
    let length = animation.u32(84)? as usize;
    let (index, count) = match length {
        0 => return Ok((animation.step(52), frames)),
        _ if frames <= length => (0, frames),
        // The last frame of a long animation has a section to itself.
        _ if first == frames - 1 => (frames / length + 1, 1),
        _ => (first / length, length.min(frames - 1 - first)),
    };
    Ok((animation.follow(80)?.step(8 * index as isize), count))
}
