//! The bones of a model, as they stand in the first frame of its first sequence.

use super::table::{File, Record};
use crate::{Cursor, Error, Result};

/// An animation's flags.
const ADDS_TO_ANOTHER: u32 = 0x04;
const HAS_NO_DATA: u32 = 0x20;
const STORED_BY_FRAME: u32 = 0x40;

/// The flags of one bone's track.
const FIXED_POSITION: u8 = 0x01;
const FIXED_ROTATION_48: u8 = 0x02;
const MOVING_POSITION: u8 = 0x04;
const MOVING_ROTATION: u8 = 0x08;
const FIXED_ROTATION_64: u8 = 0x20;

/// One posed bone. Its numbers may not be finite.
#[derive(Clone, Debug, PartialEq)]
pub struct Bone {
    /// The index of an earlier bone that carries it.
    pub parent: Option<usize>,
    /// Its place in its parent's space.
    pub position: [f32; 3],
    /// Its turn in its parent's space.
    pub rotation: Rotation,
    /// The three rows of the matrix that takes a vertex as stored to the bone's space.
    pub from_model: [f32; 12],
}

/// A turn, in the form in which it is stored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rotation {
    /// x, y, z and w.
    Quaternion([f32; 4]),
    /// Radians about x, then y, then z.
    Euler([f32; 3]),
}

/// Poses the bones of an MDL. None if the frame is in another file, or is stored frame by frame.
pub fn first_frame(mdl: &[u8]) -> Result<Option<Vec<Bone>>> {
    let file = File::new(mdl, "the model");
    let header = file.header();
    let records: Vec<_> = header.table(156, 216)?.collect();
    let bones = records.iter().enumerate().map(|(index, &record)| at_rest(index, record));
    let mut bones: Vec<_> = bones.collect::<Result<_>>()?;
    let Some(sequence) = header.table(188, 212)?.next() else {
        let includes_others = header.u32(336)? > 0;
        return Ok((!includes_others).then_some(bones));
    };
    let index = sequence.follow(60)?.at(0)?.u16()?;
    let absent = || Error::corrupt("the first sequence names an animation that is absent");
    let animation = header.table(180, 100)?.nth(index.into()).ok_or_else(absent)?;
    let flags = animation.u32(12)?;
    if flags & (ADDS_TO_ANOTHER | HAS_NO_DATA) != 0 {
        return Ok(Some(bones));
    }
    let has_sections = animation.u32(84)? != 0;
    let place = if has_sections { animation.follow(80)? } else { animation.step(52) };
    if flags & STORED_BY_FRAME != 0 || place.u32(0)? != 0 {
        return Ok(None);
    }
    let mut track = animation.step(place.at(4)?.i32()? as isize);
    for _ in 0..bones.len() {
        let index = usize::from(track.at(0)?.u8()?);
        let Some(bone) = bones.get_mut(index) else { break };
        apply(track, records[index], bone)?;
        match track.at(2)?.i16()? {
            0 => break,
            next => track = track.step(next.into()),
        }
    }
    Ok(Some(bones))
}

fn at_rest(index: usize, record: Record) -> Result<Bone> {
    Ok(Bone {
        parent: usize::try_from(record.at(4)?.i32()?).ok().filter(|&parent| parent < index),
        position: record.at(32)?.f32s()?,
        rotation: Rotation::Quaternion(record.at(44)?.f32s()?),
        from_model: record.at(96)?.f32s()?,
    })
}

fn apply(track: Record, rest: Record, bone: &mut Bone) -> Result<()> {
    let (flags, mut data) = (track.at(1)?.u8()?, track.step(4));
    if flags & FIXED_ROTATION_64 != 0 {
        bone.rotation = unpack(data.at(0)?.u64()?, [21, 21, 21]);
        data = data.step(8);
    } else if flags & FIXED_ROTATION_48 != 0 {
        let bits = u64::from(data.u32(0)?) | u64::from(data.at(4)?.u16()?) << 32;
        bone.rotation = unpack(bits, [16, 16, 15]);
        data = data.step(6);
    } else if flags & MOVING_ROTATION != 0 {
        bone.rotation = Rotation::Euler(first_values(data, rest.at(60)?, rest.at(84)?)?);
        data = data.step(6);
    }
    if flags & FIXED_POSITION != 0 {
        let mut halves = data.at(0)?;
        bone.position = [halves.u16()?, halves.u16()?, halves.u16()?].map(from_half);
    } else if flags & MOVING_POSITION != 0 {
        bone.position = first_values(data, rest.at(32)?, rest.at(72)?)?;
    }
    Ok(())
}

/// The start of three run-length curves, each scaled and added to its value at rest.
fn first_values(curves: Record, mut rest: Cursor, mut scales: Cursor) -> Result<[f32; 3]> {
    let mut values = rest.f32s::<3>()?;
    for (axis, value) in values.iter_mut().enumerate() {
        let (offset, scale) = (curves.at(2 * axis)?.i16()?, scales.f32()?);
        if offset > 0 {
            *value += f32::from(curves.step(offset.into()).at(2)?.i16()?) * scale;
        }
    }
    Ok(values)
}

/// A quaternion stored as x, y and z of these widths, and then the sign of w.
fn unpack(mut bits: u64, widths: [u32; 3]) -> Rotation {
    let [x, y, z] = widths.map(|width| {
        let field = bits & ((1 << width) - 1);
        bits >>= width;
        field as f32 / (1u32 << (width - 1)) as f32 - 1.0
    });
    let w = (1.0 - x * x - y * y - z * z).max(0.0).sqrt();
    Rotation::Quaternion([x, y, z, if bits & 1 == 0 { w } else { -w }])
}

fn from_half(bits: u16) -> f32 {
    // Moved into a float's fields, a half is too small by 2^112, subnormal or not.
    let size = f32::from_bits(u32::from(bits & 0x7fff) << 13) * f32::from_bits((127 + 112) << 23);
    if bits >> 15 == 0 { size } else { -size }
}
