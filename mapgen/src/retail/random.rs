//! Repeatable randomness.

/// Bits that look unrelated to the input's.
pub(super) fn scramble(bits: u64) -> u64 {
    let fold = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    fold(fold(fold(bits.wrapping_add(1)))) >> 16
}

/// A stream of numbers.
pub(super) struct Random(u64);

impl Random {
    pub(super) fn new(purpose: &str, seed: usize) -> Self {
        Self(purpose.bytes().fold(seed as u64, |bits, byte| scramble(bits) ^ u64::from(byte)))
    }

    /// From `low` up to, but without, `high`.
    pub(super) fn between(&mut self, low: i32, high: i32) -> i32 {
        self.0 = self.0.wrapping_mul(0x5851_F42D_4C95_7F2D).wrapping_add(1);
        low + (((self.0 >> 32) * (high - low) as u64) >> 32) as i32
    }

    pub(super) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0, choices.len() as i32) as usize]
    }
}

/// Smooth noise from 0 to 1, with a bump in each unit square.
pub(super) fn smooth(x: f64, y: f64, seed: usize) -> f64 {
    let (left, top) = (x.floor(), y.floor());
    let corner = |x: f64, y: f64| {
        let place = x as i64 as u64 ^ (y as i64 as u64) << 20 ^ (seed as u64) << 40;
        f64::from(scramble(place) as u16) / 65536.0
    };
    let mix = |a: f64, b: f64, t: f64| a + (b - a) * t * t * (3.0 - 2.0 * t);
    let row = |y| mix(corner(left, y), corner(left + 1.0, y), x - left);
    mix(row(top), row(top + 1.0), y - top)
}
