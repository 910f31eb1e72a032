//! `particles.json`: the particle systems that a map can start.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// `particles.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Particles {
    /// The systems, by name. None of them reaches itself.
    pub systems: BTreeMap<String, ParticleSystem>,
    /// The sheet of each of their materials that has one, by the material's name.
    pub sheets: BTreeMap<String, SpriteSheet>,
}

/// The values that a file stores, by lower-case name. Those left at their defaults may be absent.
pub type Parameters = BTreeMap<String, Parameter>;

/// One system, in Source's units and on its axes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct ParticleSystem {
    /// The name of what its particles wear.
    pub material: Option<String>,
    /// Its own settings, such as `max_particles`.
    pub parameters: Parameters,
    /// What makes particles.
    pub emitters: Vec<ParticleFunction>,
    /// What sets up each new particle.
    pub initializers: Vec<ParticleFunction>,
    /// What changes them at each step.
    pub operators: Vec<ParticleFunction>,
    /// What accelerates them.
    pub forces: Vec<ParticleFunction>,
    /// What limits where they go.
    pub constraints: Vec<ParticleFunction>,
    /// What draws them.
    pub renderers: Vec<ParticleFunction>,
    /// The systems that start with it.
    pub children: Vec<ParticleChild>,
}

impl ParticleSystem {
    /// The most systems in a chain of children, the first included.
    pub const MOST_LEVELS: usize = 16;

    /// All its functions, in the order of the fields.
    pub fn functions(&self) -> impl Iterator<Item = &ParticleFunction> {
        let Self { emitters, initializers, operators, forces, constraints, renderers, .. } = self;
        [emitters, initializers, operators, forces, constraints, renderers].into_iter().flatten()
    }
}

/// One step of a system.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct ParticleFunction {
    /// Which function it is, in lower case and with spaces.
    pub name: String,
    /// Its settings.
    pub parameters: Parameters,
}

/// A system that another starts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct ParticleChild {
    /// A key of [`Particles::systems`].
    pub name: String,
    /// How it is started, such as its `delay`.
    pub parameters: Parameters,
}

/// A value, with the type that it is stored as.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Parameter {
    /// An integer.
    Int(i32),
    /// A number.
    Float(f32),
    /// A switch.
    Bool(bool),
    /// Text.
    String(String),
    /// Seconds.
    Time(f32),
    /// Red, green, blue and alpha.
    Color([u8; 4]),
    /// Two numbers.
    Vector2([f32; 2]),
    /// Three numbers.
    Vector3([f32; 3]),
    /// Four numbers.
    Vector4([f32; 4]),
    /// Pitch, yaw and roll in degrees.
    Angles([f32; 3]),
    /// x, y, z and w.
    Quaternion([f32; 4]),
    /// Four rows of four.
    Matrix([f32; 16]),
}

impl Parameter {
    /// The floats that it holds.
    pub(crate) fn floats(&self) -> &[f32] {
        match self {
            Self::Int(_) | Self::Bool(_) | Self::String(_) | Self::Color(_) => &[],
            Self::Float(number) | Self::Time(number) => std::slice::from_ref(number),
            Self::Vector2(numbers) => numbers,
            Self::Vector3(numbers) | Self::Angles(numbers) => numbers,
            Self::Vector4(numbers) | Self::Quaternion(numbers) => numbers,
            Self::Matrix(numbers) => numbers,
        }
    }
}

/// The animations that lie in one texture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct SpriteSheet {
    /// At least one, by rising number.
    pub sequences: Vec<SheetSequence>,
}

/// One animation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct SheetSequence {
    /// The number by which particles pick it.
    pub number: u32,
    /// Whether it stops at its last frame rather than looping.
    pub clamp: bool,
    /// At least one.
    pub frames: Vec<SheetFrame>,
}

/// One picture of an animation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct SheetFrame {
    /// Its share of the sequence, beside the other frames'.
    pub duration: f32,
    /// Left, top, right and bottom of one to four images, where 1 is the whole texture.
    pub rectangles: Vec<[f32; 4]>,
}
