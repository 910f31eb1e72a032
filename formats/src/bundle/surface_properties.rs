//! `surface_properties.json`: what a map's surfaces are made of.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// `surface_properties.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SurfaceProperties {
    /// Each by its lower-case name, with all that it inherits.
    pub surfaces: BTreeMap<String, SurfaceProperty>,
}

/// A substance, such as concrete.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SurfaceProperty {
    /// The letter by which the game picks impacts and decals.
    pub game_material: String,
    /// From 0, slick, to 1, rough.
    pub friction: f32,
    /// From 0, dead, to 1, springy.
    pub elasticity: f32,
    /// Kilograms in a cubic metre.
    pub density: f32,
    /// Scales a jump from it.
    pub jump_factor: f32,
    /// Scales the speed of walking on it.
    pub speed_factor: f32,
    /// Whether it is climbed like a ladder.
    pub climbable: bool,
    /// Soundscripts, by Source's key for when they play.
    pub sounds: BTreeMap<String, String>,
}

impl SurfaceProperty {
    /// The name of the one that others inherit from, and that stands in for an unknown one.
    pub const DEFAULT: &str = "default";
}

impl Default for SurfaceProperty {
    fn default() -> Self {
        Self {
            game_material: "C".to_owned(),
            friction: 0.8,
            elasticity: 0.25,
            density: 2000.0,
            jump_factor: 1.0,
            speed_factor: 1.0,
            climbable: false,
            sounds: BTreeMap::new(),
        }
    }
}
