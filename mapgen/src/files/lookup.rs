//! Colour-correction lookups.

const SIDE: u32 = 32;

/// A `.raw` lookup, which turns each colour into what `correct` makes of it.
pub fn color_lookup(correct: impl Fn([u8; 3]) -> [u8; 3]) -> Vec<u8> {
    let level = |step: u32| (step % SIDE * 255 / (SIDE - 1)) as u8;
    let color = |index: u32| [index, index / SIDE, index / SIDE / SIDE].map(level);
    (0..SIDE.pow(3)).map(color).flat_map(correct).collect()
}
