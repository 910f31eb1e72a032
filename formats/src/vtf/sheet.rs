//! The sprite sheet that a VTF may carry: which rectangles of it make up each animation.

use std::collections::BTreeMap;

use super::{HEADER_BYTES, Header};
use crate::bundle::{SheetFrame, SheetSequence, SpriteSheet};
use crate::{Cursor, Error, Result};

const RESOURCE_COUNT_AT: usize = 68;
const SHEET_RESOURCE: [u8; 4] = [0x10, 0, 0, 0];
const SEQUENCE_BYTES: usize = 16;
const RECTANGLE_BYTES: usize = 16;
const CLAMPS: u32 = 1;

/// The file's sheet, if it has one. Of two sequences with one number, the later is kept.
pub fn sheet(bytes: &[u8]) -> Result<Option<SpriteSheet>> {
    let Some(resource) = resource(bytes)? else { return Ok(None) };
    let mut cursor = Cursor::new(resource, "the VTF's sprite sheet");
    let images = match cursor.u32()? {
        0 => 1,
        1 => 4,
        version => {
            return Err(Error::unsupported(format!("its sprite sheet has version {version}")));
        }
    };
    let count = cursor.u32()? as usize;
    cursor.clone().records(count, SEQUENCE_BYTES)?;
    let mut sequences = BTreeMap::new();
    for _ in 0..count {
        let sequence = sequence(&mut cursor, images)?;
        if !sequence.frames.is_empty() {
            sequences.insert(sequence.number, sequence);
        }
    }
    let sequences: Vec<_> = sequences.into_values().collect();
    Ok((!sequences.is_empty()).then_some(SpriteSheet { sequences }))
}

fn resource(bytes: &[u8]) -> Result<Option<&[u8]>> {
    if Header::parse(bytes)?.version < [7, 3] {
        return Ok(None);
    }
    let file = Cursor::new(bytes, "the VTF's resources");
    let mut table = file.at(HEADER_BYTES)?;
    for _ in 0..file.at(RESOURCE_COUNT_AT)?.u32()? {
        let (tag, offset) = (table.read::<[u8; 4]>()?, table.u32()?);
        if tag == SHEET_RESOURCE {
            let mut data = file.at(offset as usize)?;
            let length = data.u32()?;
            return data.take(length as usize).map(Some);
        }
    }
    Ok(None)
}

fn sequence(cursor: &mut Cursor, images: usize) -> Result<SheetSequence> {
    let (number, flags, count) = (cursor.u32()?, cursor.u32()?, cursor.u32()? as usize);
    let _sum_of_durations = cursor.f32()?;
    cursor.clone().records(count, size_of::<f32>() + images * RECTANGLE_BYTES)?;
    let frames = (0..count).map(|_| frame(cursor, images)).collect::<Result<_>>()?;
    Ok(SheetSequence { number, clamp: flags & CLAMPS != 0, frames })
}

fn frame(cursor: &mut Cursor, images: usize) -> Result<SheetFrame> {
    let duration = cursor.f32()?;
    let mut rectangles = (0..images).map(|_| cursor.f32s()).collect::<Result<Vec<[f32; 4]>>>()?;
    if duration < 0.0 || !rectangles.iter().flatten().chain([&duration]).all(|n| n.is_finite()) {
        return Err(Error::corrupt("a frame of its sprite sheet has an impossible time or place"));
    }
    // Files repeat the last image to fill the frame.
    while matches!(rectangles[..], [.., before, last] if before == last) {
        rectangles.pop();
    }
    Ok(SheetFrame { duration, rectangles })
}
