//! `effects.json`: what shots leave behind, and what each effect entity draws with.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// `effects.json`. Materials and particle systems are given by name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Effects {
    /// What a shot does, by the letter of the game material, or by [`Effects::ANY_OTHER`].
    pub impacts: BTreeMap<String, Impact>,
    /// Each group of decals, none of them empty.
    pub decals: BTreeMap<String, Vec<ShotDecal>>,
    /// The entities that draw an effect, in the map's order.
    pub emitters: Vec<EffectEmitter>,
}

impl Effects {
    /// The key of the impact on a game material that has no key of its own.
    pub const ANY_OTHER: &str = "default";
}

/// What a shot does to one game material.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Impact {
    /// A key of [`Effects::decals`].
    pub decals: Option<String>,
    /// The particle system that it starts.
    pub system: Option<String>,
    /// The effect that the game's code draws instead.
    pub code: Option<CodeEffect>,
}

/// An impact that is written in the game's code rather than in a particle file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CodeEffect {
    /// Which one it is.
    pub name: String,
    /// What it draws with, by the part that each plays.
    pub materials: BTreeMap<String, String>,
}

/// One bullet hole.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShotDecal {
    /// How likely it is, beside the others of its group.
    pub weight: f32,
    /// What it is drawn with: for a `Subrect`, the material that it is a part of.
    pub material: String,
    /// Left, top, right and bottom, where 1 is the whole texture.
    pub rectangle: [f32; 4],
    /// Its width and height in Source's units.
    pub size: [f32; 2],
}

/// An entity that draws an effect.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct EffectEmitter {
    /// Its index among the map's entities.
    pub entity: u32,
    /// The particle systems that it can start.
    pub systems: Vec<String>,
    /// What its class's code draws with, by the part that each plays.
    pub materials: BTreeMap<String, String>,
}
