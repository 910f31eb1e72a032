//! Frames stored as a chain of bones, each with fixed values or run-length curves.

use super::table::Record;
use super::{Bone, Joint, Rotation, packed};
use crate::Result;

const FIXED_POSITION: u8 = 0x01;
const FIXED_ROTATION_48: u8 = 0x02;
const MOVING_POSITION: u8 = 0x04;
const MOVING_ROTATION: u8 = 0x08;
const FROM_ZERO: u8 = 0x10;
const FIXED_ROTATION_64: u8 = 0x20;

pub(super) fn read(mut link: Record, bones: &[Bone], out: &mut [&mut [Joint]]) -> Result<()> {
    for _ in bones {
        let index = usize::from(link.at(0)?.u8()?);
        let Some(bone) = bones.get(index) else { break };
        read_bone(link, bone, out[index])?;
        match link.at(2)?.i16()? {
            0 => break,
            next => link = link.step(next.into()),
        }
    }
    Ok(())
}

fn read_bone(link: Record, bone: &Bone, joints: &mut [Joint]) -> Result<()> {
    let (flags, mut fixed) = (link.at(1)?.u8()?, link.at(4)?);
    let has = |flag: u8| flags & flag != 0;
    let base = |rest| if has(FROM_ZERO) { [0.0; 3] } else { rest };
    if has(FIXED_ROTATION_48 | FIXED_ROTATION_64) {
        let read = if has(FIXED_ROTATION_48) { packed::rotation_48 } else { packed::rotation_64 };
        let rotation = read(&mut fixed)?;
        joints.iter_mut().for_each(|joint| joint.rotation = rotation);
    } else if has(MOVING_ROTATION) {
        let angles = values(link.step(4), base(bone.angles), bone.angle_steps, joints.len())?;
        joints.iter_mut().zip(angles).for_each(|(joint, to)| joint.rotation = Rotation::Euler(to));
    }
    if has(FIXED_POSITION) {
        let position = packed::position_48(&mut fixed)?;
        joints.iter_mut().for_each(|joint| joint.position = position);
    } else if has(MOVING_POSITION) {
        let curves = link.step(if has(MOVING_ROTATION) { 10 } else { 4 });
        let places = values(curves, base(bone.rest.position), bone.position_steps, joints.len())?;
        joints.iter_mut().zip(places).for_each(|(joint, to)| joint.position = to);
    }
    Ok(())
}

/// Three curves, each scaled and added to its base.
fn values(curves: Record, base: [f32; 3], steps: [f32; 3], count: usize) -> Result<Vec<[f32; 3]>> {
    let mut values = vec![base; count];
    for (axis, step) in steps.into_iter().enumerate() {
        let offset = curves.at(2 * axis)?.i16()?;
        if offset > 0 {
            let curve = expand(curves.step(offset.into()), count)?;
            values
                .iter_mut()
                .zip(curve)
                .for_each(|(value, by)| value[axis] += f32::from(by) * step);
        }
    }
    Ok(values)
}

/// Each run stores some values, and repeats the last until it has its length.
fn expand(curve: Record, count: usize) -> Result<Vec<i16>> {
    let (mut cursor, mut values) = (curve.at(0)?, Vec::with_capacity(count));
    while values.len() < count {
        let (stored, length) = (cursor.u8()?, cursor.u8()?);
        if length == 0 {
            break;
        }
        let (end, mut last) = (values.len() + usize::from(length), 0);
        for _ in 0..stored {
            last = cursor.i16()?;
            values.push(last);
        }
        values.resize(end, last);
    }
    Ok(values)
}
