//! The map compiler's lights, in map-local space.

use formats::bundle::{LightKind, UNITS_PER_BLOCK, WorldLight, WorldLights};
use formats::{Error, Result, bsp};

use super::tree::place;
use crate::geometry::space::{to_local, widen};

const BLOCK: f32 = UNITS_PER_BLOCK as f32;
const INVERSE_SQUARE: [f32; 3] = [0.0, 0.0, 1.0];
/// A glowing surface shines on all before it, by the cosine of the angle.
const HALF_SPACE: [f32; 3] = [1.0, 0.0, 1.0];
/// No real light has a number this large, and none up to it can overflow here.
const MOST: f32 = 1e30;

/// Converts the lights. One of an unknown kind, or with absurd numbers, shows the lump is misread.
pub fn convert(stored: &[bsp::WorldLight]) -> Result<WorldLights> {
    let absurd = |index| Error::corrupt(format!("light {index} has an absurd kind or number"));
    let lights = stored.iter().enumerate().map(|(at, one)| light(one).ok_or_else(|| absurd(at)));
    Ok(WorldLights { lights: lights.collect::<Result<_>>()? })
}

fn light(stored: &bsp::WorldLight) -> Option<WorldLight> {
    let bsp::WorldLight { origin, intensity, normal, cone, radius, falloff, .. } = *stored;
    let numbers = [origin, intensity, normal, cone, [radius; 3], falloff];
    if !numbers.as_flattened().iter().all(|number| number.abs() <= MOST) {
        return None;
    }
    // A light that gives no falloff has the physical one, and a cone without an exponent is even.
    let own = if falloff == [0.0; 3] { INVERSE_SQUARE } else { falloff };
    let cone = [cone[0], cone[1], if cone[2] == 0.0 { 1.0 } else { cone[2] }];
    let (kind, [constant, linear, quadratic], cone) = match stored.kind {
        0 => (LightKind::Surface, INVERSE_SQUARE, Some(HALF_SPACE)),
        1 => (LightKind::Point, own, None),
        2 => (LightKind::Spot, own, Some(cone)),
        3 => (LightKind::Sun, [1.0, 0.0, 0.0], None),
        5 => (LightKind::Sky, [1.0, 0.0, 0.0], None),
        _ => return None,
    };
    Some(WorldLight {
        kind,
        position: place(widen(origin)).into(),
        direction: to_local(widen(normal)).normalize_or_zero().as_vec3().into(),
        color: intensity,
        style: stored.style.try_into().ok()?,
        cluster: stored.cluster.try_into().ok(),
        falloff: [constant, linear * BLOCK, quadratic * BLOCK * BLOCK],
        radius: (radius > 0.0).then_some(radius / BLOCK),
        cone,
        in_ambient: stored.in_ambient || kind == LightKind::Sky,
    })
}
