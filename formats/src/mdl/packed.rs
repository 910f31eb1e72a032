//! The small forms in which animations store turns and places.

use super::Rotation;
use crate::{Cursor, Result};

/// A quaternion as x, y and z of 21 bits each, and the sign of w.
pub(super) fn rotation_64(cursor: &mut Cursor) -> Result<Rotation> {
    Ok(unpack(cursor.u64()?, [21, 21, 21]))
}

/// A quaternion as x and y of 16 bits, z of 15, and the sign of w.
pub(super) fn rotation_48(cursor: &mut Cursor) -> Result<Rotation> {
    Ok(unpack(u64::from(cursor.u32()?) | u64::from(cursor.u16()?) << 32, [16, 16, 15]))
}

/// A quaternion as the three parts after its largest. The top bits hold where those start, and the
/// largest's sign.
pub(super) fn rotation_48_shifted(cursor: &mut Cursor) -> Result<Rotation> {
    let words = [cursor.u16()?, cursor.u16()?, cursor.u16()?];
    let small = words.map(|word| (f32::from(word & 0x7fff) - 16_384.0) / 23_168.0);
    let mut parts = complete(small, words[2] >> 15 == 1);
    parts.rotate_right(usize::from(2 * (words[0] >> 15) + (words[1] >> 15)));
    Ok(Rotation::Quaternion(parts))
}

/// Three floats of half precision.
pub(super) fn position_48(cursor: &mut Cursor) -> Result<[f32; 3]> {
    Ok([cursor.u16()?, cursor.u16()?, cursor.u16()?].map(from_half))
}

fn unpack(mut bits: u64, widths: [u32; 3]) -> Rotation {
    let known = widths.map(|width| {
        let field = bits & ((1 << width) - 1);
        bits >>= width;
        field as f32 / (1u32 << (width - 1)) as f32 - 1.0
    });
    Rotation::Quaternion(complete(known, bits & 1 == 1))
}

/// Adds the part that gives a quaternion length 1.
fn complete([a, b, c]: [f32; 3], is_negative: bool) -> [f32; 4] {
    let last = (1.0 - a * a - b * b - c * c).max(0.0).sqrt();
    [a, b, c, if is_negative { -last } else { last }]
}

fn from_half(bits: u16) -> f32 {
    // Moved into a float's fields, a half is too small by 2^112, subnormal or not.
    let size = f32::from_bits(u32::from(bits & 0x7fff) << 13) * f32::from_bits((127 + 112) << 23);
    if bits >> 15 == 0 { size } else { -size }
}
