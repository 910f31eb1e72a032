//! Repeatable randomness. Places are fractions of a tile, and every pattern wraps at 1.

use glam::DVec2;

/// A number from 0 to 1 for a cell of a grid.
pub(super) fn random(x: i32, y: i32, seed: u32) -> f64 {
    let stir = |bits: u32| (bits ^ bits >> 15).wrapping_mul(0x2C1B_3C6D).rotate_left(13);
    let bits = stir(stir(stir(stir(seed.wrapping_add(0x9E37_79B9)) ^ x as u32) ^ y as u32));
    f64::from(bits) / 4_294_967_296.0
}

/// Rises smoothly from 0 at `from` to 1 at `to`.
pub(super) fn ramp(from: f64, to: f64, at: f64) -> f64 {
    let t = ((at - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Smooth noise from -1 to 1, with so many bumps across and down.
pub(super) fn smooth(at: DVec2, [across, down]: [i32; 2], seed: u32) -> f64 {
    let at = at * DVec2::new(across.into(), down.into());
    let (cell, within) = (at.floor().as_ivec2(), at - at.floor());
    let corner = |x: i32, y: i32| {
        random((cell.x + x).rem_euclid(across), (cell.y + y).rem_euclid(down), seed)
    };
    let mix = |a: f64, b: f64, t: f64| a + (b - a) * ramp(0.0, 1.0, t);
    let row = |y| mix(corner(0, y), corner(1, y), within.x);
    mix(row(0), row(1), within.y) * 2.0 - 1.0
}

/// Four octaves of [`smooth`] noise.
pub(super) fn cloudy(at: DVec2, bumps: i32, seed: u32) -> f64 {
    let octave = |(weight, n): (f64, u32)| weight * smooth(at, [bumps << n; 2], seed * 4 + n);
    [0.45, 0.3, 0.2, 0.15].into_iter().zip(0..).map(octave).sum()
}

/// The nearest of some scattered points.
pub(super) struct Speck {
    /// From the point, in cells.
    pub(super) offset: DVec2,
    /// A number from 0 to 1 that is the point's own.
    pub(super) lot: f64,
}

/// Scatters one point in each cell of a square grid.
pub(super) fn speck(at: DVec2, cells: i32, seed: u32) -> Speck {
    let at = at * f64::from(cells);
    let candidate = |index: i32| {
        let (x, y) = (at.x.floor() as i32 + index % 3 - 1, at.y.floor() as i32 + index / 3 - 1);
        let draw = |salt| random(x.rem_euclid(cells), y.rem_euclid(cells), seed * 3 + salt);
        let point = DVec2::new(f64::from(x) + draw(0), f64::from(y) + draw(1));
        Speck { offset: at - point, lot: draw(2) }
    };
    (1..9).map(candidate).fold(candidate(0), |nearest, next| {
        if next.offset.length_squared() < nearest.offset.length_squared() { next } else { nearest }
    })
}
