//! `ambient.bin`, `world_lights.json` and `prop_light.json`: light for what has no lightmap.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

/// The light that arrives around one point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AmbientCube {
    /// Where it is measured.
    pub position: [f32; 3],
    /// For sides that face +x, -x, +y, -y, +z and -z, a colour in the form of a luxel.
    pub sides: [[u8; 4]; 6],
}

/// A map's ambient light.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ambient {
    /// For each leaf of the tree, its cubes: at least one, borrowed if it has none of its own.
    pub leaves: Vec<Range<u32>>,
    /// The cubes of all leaves.
    pub cubes: Vec<AmbientCube>,
}

/// The shape of a light.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LightKind {
    /// A piece of a glowing surface.
    Surface,
    /// Shines every way.
    Point,
    /// Shines in a cone.
    Spot,
    /// Shines one way, wherever the sky is open.
    Sun,
    /// The glow of the whole sky.
    Sky,
}

/// A light whose effect is baked into the lightmaps.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WorldLight {
    /// Its shape.
    pub kind: LightKind,
    /// Where it is.
    pub position: [f32; 3],
    /// Which way it shines.
    pub direction: [f32; 3],
    /// Its linear colour, before falloff.
    pub color: [f32; 3],
    /// The light style that scales it.
    pub style: u8,
    /// The visibility cluster that it is in.
    pub cluster: Option<u16>,
    /// `[c, l, q]`: at `d` blocks, the colour is divided by `c + l d + q d d`.
    pub falloff: [f32; 3],
    /// How many blocks it reaches, if there is a limit.
    pub radius: Option<f32>,
    /// The cosines of its inner and outer half angles, and the exponent between them.
    pub cone: Option<[f32; 3]>,
    /// Whether the ambient cubes hold its light already.
    pub in_ambient: bool,
}

/// A map's lights.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WorldLights {
    /// In the BSP's order.
    pub lights: Vec<WorldLight>,
}

/// How one static prop is lit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PropLight {
    /// Where to look up its ambient light, world lights and cubemap.
    pub origin: [f32; 3],
    /// The first of its vertex colours, and how many there are, if its light is baked.
    pub colors: Option<[u32; 2]>,
}

/// The light of a map's static props. The vertex colours fill the images `prop_light/N.png`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PropLights {
    /// How many vertex colours there are.
    pub colors: u32,
    /// By each prop's ID.
    pub props: BTreeMap<String, PropLight>,
}

impl PropLights {
    /// The width of every page, and the height of all but the last.
    pub const PAGE_SIDE: u32 = 1024;
    /// The most vertex colours that a map has.
    pub const MOST_COLORS: u32 = 1 << 28;

    /// Each page's width and height.
    pub fn pages(&self) -> impl Iterator<Item = [u32; 2]> + use<> {
        let rows = self.colors.div_ceil(Self::PAGE_SIDE);
        let tops = (0..rows).step_by(Self::PAGE_SIDE as usize);
        tops.map(move |top| [Self::PAGE_SIDE, (rows - top).min(Self::PAGE_SIDE)])
    }

    /// The linear light of one channel of a vertex colour.
    pub fn light_of(channel: u8) -> f32 {
        libm::powf(f32::from(channel) * 2.0 / 255.0, 2.2)
    }
}
