//! Particles, impacts, and the look of the view.

pub mod emitters;
pub mod family;
pub mod impacts;
pub mod look;
mod opening;
pub mod pictures;

use std::collections::BTreeMap;

/// Materials, each after the part that it plays in an effect.
type Cast = &'static [(&'static str, &'static str)];

const SPARKS: Cast = &[
    ("spark", "effects/spark"),
    ("glow", "effects/yellowflare_noz"),
    ("smoke", "particle/particle_noisesphere"),
];

fn by_part(cast: Cast) -> BTreeMap<String, String> {
    cast.iter().map(|&(part, material)| (part.to_owned(), material.to_owned())).collect()
}

/// The span to ask of a texture so that `rectangle` of it is as sharp as a wall of `blocks`.
pub fn span(blocks: f32, [left, top, right, bottom]: [f32; 4]) -> [f32; 2] {
    const LEAST_SHARE: f32 = 1.0 / 64.0;
    [right - left, bottom - top].map(|share| blocks / share.abs().clamp(LEAST_SHARE, 1.0))
}
