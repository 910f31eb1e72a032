//! Between sRGB bytes and linear light.

use std::array::from_fn;
use std::sync::LazyLock;

use glam::{Vec3, Vec4};

/// Lit surfaces darker than this are shown as they are.
const KNEE: f32 = 0.6;

static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| from_fn(|byte| to_linear(byte as f64)));
/// The light at which each byte rounds up to the next.
static STEPS: LazyLock<[f32; 255]> = LazyLock::new(|| from_fn(|byte| to_linear(byte as f64 + 0.5)));

fn to_linear(byte: f64) -> f32 {
    let value = byte / 255.0;
    (if value <= 0.04045 { value / 12.92 } else { libm::pow((value + 0.055) / 1.055, 2.4) }) as f32
}

/// An sRGB texel in linear light, with alpha from 0 to 1.
pub(super) fn decode([red, green, blue, alpha]: [u8; 4]) -> Vec4 {
    let linear = &*LINEAR;
    let [red, green, blue] = [red, green, blue].map(|byte| linear[usize::from(byte)]);
    Vec4::new(red, green, blue, f32::from(alpha) / 255.0)
}

/// Linear light, premultiplied by alpha, as an sRGB pixel with straight alpha.
pub(super) fn encode(color: Vec4) -> [u8; 4] {
    let alpha = (color.w * 255.0 + 0.5) as u8;
    if alpha == 0 {
        return [0; 4];
    }
    let byte = |light: f32| STEPS.partition_point(|&step| step <= light / color.w) as u8;
    [byte(color.x), byte(color.y), byte(color.z), alpha]
}

/// Bends light past the knee smoothly towards 1, so that highlights keep their detail.
pub(super) fn shoulder(light: Vec3) -> Vec3 {
    let (over, room) = ((light - KNEE).max(Vec3::ZERO), 1.0 - KNEE);
    light.min(Vec3::splat(KNEE)) + over * room / (over + room)
}

/// How bright a linear colour looks.
pub(super) fn luminance(color: Vec3) -> f32 {
    color.dot(Vec3::new(0.2126, 0.7152, 0.0722))
}
