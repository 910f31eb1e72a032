//! A model's bones and attachments, in Source's units and axes. Their numbers may not be finite.

use super::table::{Record, at_most};
use crate::Result;

/// A vertex names its bones in a byte each.
const MOST_BONES: usize = 256;
const MOST_ATTACHMENTS: usize = 1024;

/// One bone.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Bone {
    /// Its name, in lower case.
    pub name: String,
    /// The index of an earlier bone that carries it.
    pub parent: Option<u8>,
    /// How it stands when nothing moves it.
    pub rest: Joint,
    /// The three rows of the matrix that takes a vertex as stored to the bone's space.
    pub from_model: [f32; 12],
    /// Its turn at rest as the angles that curves are added to.
    pub(super) angles: [f32; 3],
    /// What one step of a curve of its position is worth.
    pub(super) position_steps: [f32; 3],
    /// What one step of a curve of its angles is worth.
    pub(super) angle_steps: [f32; 3],
}

/// How a bone stands in its parent's space.
#[derive(Clone, Copy, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Joint {
    /// Its place.
    pub position: [f32; 3],
    /// Its turn.
    pub rotation: Rotation,
}

/// A turn, in the form in which it is stored.
#[derive(Clone, Copy, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub enum Rotation {
    /// x, y, z and w.
    Quaternion([f32; 4]),
    /// Radians about x, then y, then z.
    Euler([f32; 3]),
}

/// A named place on a bone.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Attachment {
    /// Its name, in lower case.
    pub name: String,
    /// Its bone, which exists.
    pub bone: u8,
    /// The three rows of the matrix from its space to the bone's.
    pub to_bone: [f32; 12],
}

pub(super) fn bones(header: Record) -> Result<Vec<Bone>> {
    let bone = |(index, record): (usize, Record)| {
        let parent = u8::try_from(record.at(4)?.i32()?).ok();
        let rotation = Rotation::Quaternion(record.at(44)?.f32s()?);
        Ok(Bone {
            name: record.name(0)?,
            parent: parent.filter(|&parent| usize::from(parent) < index),
            rest: Joint { position: record.at(32)?.f32s()?, rotation },
            from_model: record.at(96)?.f32s()?,
            angles: record.at(60)?.f32s()?,
            position_steps: record.at(72)?.f32s()?,
            angle_steps: record.at(84)?.f32s()?,
        })
    };
    at_most(MOST_BONES, "bones", header.table(156, 216)?)?.enumerate().map(bone).collect()
}

/// The attachments whose bone is one of the model's `bones`.
pub(super) fn attachments(header: Record, bones: usize) -> Result<Vec<Attachment>> {
    let mut attachments = Vec::new();
    for record in at_most(MOST_ATTACHMENTS, "attachments", header.table(240, 92)?)? {
        let (name, bone, to_bone) = (record.name(0)?, record.u32(8)?, record.at(12)?.f32s()?);
        if (bone as usize) < bones {
            attachments.push(Attachment { name, bone: bone as u8, to_bone });
        }
    }
    Ok(attachments)
}
