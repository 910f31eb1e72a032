//! The lights that are baked into a map. Colours are linear; a well-lit wall is 0.5 to 1.

use glam::DVec3;

use crate::Point;

/// A map's light sources, and how carefully to trace them.
#[derive(Clone, Debug)]
pub struct Lighting {
    /// If set, as it is by default, every luxel has this colour and nothing is traced.
    pub flat: Option<DVec3>,
    /// Lamps.
    pub lights: Vec<Light>,
    /// Shines in through sky faces.
    pub sun: Option<Sun>,
    /// What a surface that sees only sky receives from it.
    pub sky: DVec3,
    /// Added everywhere.
    pub ambient: DVec3,
    /// Rays from each luxel to each light. More make shadows smoother.
    pub shadow_rays: u32,
    /// Rays from each luxel that gather sky light and one bounce. Zero leaves both out.
    pub gather_rays: u32,
    /// Where cubemaps are taken. Their textures are the caller's to pack.
    pub cubemaps: Vec<[i32; 3]>,
    /// If set, what is further than this along an axis may be marked as out of sight.
    pub sight: Option<f64>,
}

impl Default for Lighting {
    fn default() -> Self {
        Self {
            flat: Some(DVec3::splat(0.75)),
            lights: Vec::new(),
            sun: None,
            sky: DVec3::ZERO,
            ambient: DVec3::splat(0.02),
            shadow_rays: 4,
            gather_rays: 8,
            cubemaps: Vec::new(),
            sight: None,
        }
    }
}

/// A small glowing ball.
#[derive(Clone, Copy, Debug)]
pub struct Light {
    /// Its centre.
    pub position: DVec3,
    /// What a surface that faces it from `reach` away receives. Close up, it is twice this.
    pub colour: DVec3,
    /// Beyond this distance the light falls off about as the inverse square.
    pub reach: f64,
    /// Its light style. Any but 0 has lightmaps of its own, and does not bounce.
    pub style: u8,
}

impl Light {
    /// A steady light with the given fields.
    pub fn new(position: impl Point, colour: impl Point, reach: f64) -> Self {
        Self { position: position.vector(), colour: colour.vector(), reach, style: 0 }
    }
}

/// Light from one direction.
#[derive(Clone, Copy, Debug)]
pub struct Sun {
    /// Points at the sun. Its length does not matter.
    pub towards: DVec3,
    /// What a surface that faces it receives.
    pub colour: DVec3,
}
