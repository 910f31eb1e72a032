//! `look.json`: fog, exposure, bloom and colour correction, as the map spawns.

use serde::{Deserialize, Serialize};

/// `look.json`. Distances are in Source's units, and directions on its axes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Look {
    /// Whether the map has HDR light. Only then does it bloom or adapt its exposure.
    pub hdr: bool,
    /// Whose rules of exposure and bloom apply.
    pub branch: PostBranch,
    /// The exposure and bloom that the map sets.
    pub tone_map: ToneMap,
    /// How the game shapes its bloom.
    pub bloom: BloomShape,
    /// The entry of the picture that darkens the view's edges, if the game draws one.
    pub vignette: Option<String>,
    /// The fog controllers, in the map's order.
    pub fogs: Vec<Fog>,
    /// The index in `fogs` of the one that a player starts with.
    pub master_fog: Option<u32>,
    /// The colour corrections, in the map's order.
    pub corrections: Vec<ColorCorrection>,
}

impl Look {
    /// The size of a lookup's picture: 32 squares side by side, one for each blue.
    pub const LOOKUP_SIZE: [u32; 2] = [1024, 32];
    /// The size of the vignette's picture.
    pub const VIGNETTE_SIZE: [u32; 2] = [256, 256];
}

/// The two families of engines, which post-process differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PostBranch {
    /// Half-Life 2, Portal, and the others of Source SDK 2013.
    Sdk2013,
    /// Left 4 Dead, Alien Swarm, Portal 2 and their heirs.
    AlienSwarm,
}

/// What `env_tonemap_controller` sets.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct ToneMap {
    /// The least and greatest scale of light.
    pub exposure: [f32; 2],
    /// How fast the exposure adapts.
    pub rate: f32,
    /// How much bloom is added.
    pub bloom_scale: f32,
}

impl Default for ToneMap {
    fn default() -> Self {
        Self { exposure: [0.5, 2.0], rate: 1.0, bloom_scale: 1.0 }
    }
}

/// The settings of the game's bloom materials.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BloomShape {
    /// The blur's `$kernel`.
    pub kernel: i32,
    /// The downsampling's `$bloomtype`.
    pub kind: i32,
}

/// One `env_fog_controller`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Fog {
    /// Its index among the map's entities.
    pub entity: u32,
    /// Whether it is on.
    pub enabled: bool,
    /// Its colour, in gamma space.
    pub color: [u8; 3],
    /// Its colour when looking against `direction`.
    pub color2: [u8; 3],
    /// Whether `color2` is used.
    pub blend: bool,
    /// Of length 1, or 0.
    pub direction: [f32; 3],
    /// Where it begins, and where it is complete.
    pub range: [f32; 2],
    /// The most that it hides, from 0 to 1.
    pub max_density: f32,
    /// Whether it goes by distance from the eye rather than by depth.
    pub radial: bool,
    /// The distance past which nothing is drawn.
    pub far: Option<f32>,
    /// Seconds that a transition takes.
    pub duration: f32,
}

/// One `color_correction` or `color_correction_volume`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct ColorCorrection {
    /// Its index among the map's entities.
    pub entity: u32,
    /// The entry of its lookup.
    pub lookup: String,
    /// Whether it is on.
    pub enabled: bool,
    /// Its weight when fully on, from 0 to 1.
    pub weight: f32,
    /// Seconds to fade in, and out.
    pub fade: [f32; 2],
    /// Where it acts.
    pub reach: CorrectionReach,
}

/// Where a colour correction acts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CorrectionReach {
    /// In all the map.
    Everywhere,
    /// Inside the entity's brushes.
    Volume,
    /// Fully at the first distance from the entity, and not at all at the second.
    Falloff([f32; 2]),
}
