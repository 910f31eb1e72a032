//! Lightmaps with pools of light and shadows' edges, painted instead of traced.

use super::random::smooth;
use crate::{BspOptions, Map, lump};

const FACE_SIZE: usize = 56;
/// Where a face's record has its plane, light offset, first luxel and steps between luxels.
const PLANE: usize = 0;
const LIGHT_OFFSET: usize = 20;
const FIRST_LUXEL: usize = 28;
const STEPS: usize = 36;

/// The map's BSP, with the light that goes with `seed`.
pub(super) fn lit_bsp(map: &Map, seed: usize) -> Vec<u8> {
    let (compiled, mut options) = (map.compile(), BspOptions::default());
    let mut lumps = compiled.lumps(&options);
    let mut light = std::mem::take(&mut lumps[lump::LIGHTING]);
    for face in lumps[lump::FACES].chunks_exact(FACE_SIZE) {
        let field = |at: usize| i32::from_le_bytes(std::array::from_fn(|byte| face[at + byte]));
        let Ok(offset) = usize::try_from(field(LIGHT_OFFSET)) else { continue };
        let span = |axis: usize| {
            let first = field(FIRST_LUXEL + axis * 4);
            first..=first + field(STEPS + axis * 4)
        };
        let seed = seed << 16 | usize::from(field(PLANE) as u16);
        let places = span(1).flat_map(|y| span(0).map(move |x| (x, y)));
        for (stored, (x, y)) in light[offset..].chunks_exact_mut(4).zip(places) {
            stored.copy_from_slice(&luxel(x.into(), y.into(), seed));
        }
    }
    options.overrides.insert(lump::LIGHTING, light);
    compiled.write(&options)
}

/// Three mantissas and their exponent.
fn luxel(x: f64, y: f64, seed: usize) -> [u8; 4] {
    let sun = (smooth(x / 9.0, y / 9.0, seed) * 8.0 - 3.5).clamp(0.0, 1.0);
    let sky = 0.08 + 0.3 * smooth(x / 4.0, y / 4.0, !seed);
    let colour = [sky * 0.8 + sun * 0.9, sky * 0.9 + sun * 0.8, sky + sun * 0.6];
    let exponent = libm::frexp(colour[0].max(colour[2])).1;
    let [r, g, b] = colour.map(|channel| libm::ldexp(channel * 255.0, -exponent) as u8);
    [r, g, b, exponent as u8]
}
