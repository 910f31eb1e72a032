//! A plain DXT encoder: each block's colours are fitted to the line between two of them.

use glam::IVec3;

use super::Image;
use crate::bytes::put;

/// DXT1, or DXT5 if `with_alpha`.
pub(super) fn encode(image: &Image, with_alpha: bool) -> Vec<u8> {
    let mut out = Vec::new();
    for top in (0..image.height).step_by(4) {
        for left in (0..image.width).step_by(4) {
            let block: [_; 16] =
                std::array::from_fn(|at| image.pixel(left + at as u32 % 4, top + at as u32 / 4));
            if with_alpha {
                alpha_block(block.map(|pixel| pixel[3]), &mut out);
            }
            colour_block(block.map(|[r, g, b, _]| [r, g, b].map(i32::from).into()), &mut out);
        }
    }
    out
}

fn colour_block(colours: [IVec3; 16], out: &mut Vec<u8>) {
    let farthest = |from: IVec3| {
        colours.into_iter().max_by_key(|colour| colour.distance_squared(from)).unwrap_or(from)
    };
    let one_end = farthest(colours.iter().sum::<IVec3>() / 16);
    let (a, b) = (to_565(one_end), to_565(farthest(one_end)));
    // The greater end goes first, which selects the mode with four opaque colours.
    let ends = [a.max(b), a.min(b)];
    let [first, last] = ends.map(from_565);
    let palette = [first, last, (first * 2 + last) / 3, (first + last * 2) / 3];
    let indices = colours.iter().rfold(0u32, |bits, &colour| {
        bits << 2 | nearest(palette.map(|entry| entry.distance_squared(colour)))
    });
    put!(*out, ends, indices);
}

fn alpha_block(alphas: [u8; 16], out: &mut Vec<u8>) {
    let (min, max) = alphas.iter().fold((255, 0), |(min, max), &a| (a.min(min), a.max(max)));
    let mix = |sevenths: i32| (i32::from(max) * (7 - sevenths) + i32::from(min) * sevenths) / 7;
    let palette = [0, 7, 1, 2, 3, 4, 5, 6].map(mix);
    let indices = alphas.iter().rfold(0u64, |bits, &alpha| {
        bits << 3 | u64::from(nearest(palette.map(|entry| (entry - i32::from(alpha)).abs())))
    });
    put!(*out, max, min, indices.to_le_bytes()[..6]);
}

/// The index of the first least error.
fn nearest<const N: usize>(errors: [i32; N]) -> u32 {
    errors.into_iter().zip(0..).min().map_or(0, |(_, index)| index)
}

fn to_565(colour: IVec3) -> u16 {
    let IVec3 { x: r, y: g, z: b } = (colour * IVec3::new(31, 63, 31) + 127) / 255;
    (r << 11 | g << 5 | b) as u16
}

fn from_565(packed: u16) -> IVec3 {
    let [r, g, b] = [packed >> 11, packed >> 5 & 63, packed & 31].map(i32::from);
    IVec3::new(r << 3 | r >> 2, g << 2 | g >> 4, b << 3 | b >> 2)
}
