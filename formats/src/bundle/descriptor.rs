//! `descriptor.json`: what a map was made from, and what became of all that it refers to.

use serde::{Deserialize, Serialize};

use crate::Digest;

/// `descriptor.json`. It holds no path on anyone's disk.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Descriptor {
    /// The options that shaped the map's tables.
    pub options: BuildOptions,
    /// Every lump and file that was read, by rising path.
    pub sources: Vec<SourceObject>,
    /// Everything that the map refers to, by kind and then name.
    pub coverage: Vec<Reference>,
}

impl super::OptionalTable for Descriptor {
    const FILE: &'static str = "descriptor.json";
}

/// The options of a build that can change a bundle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct BuildOptions {
    /// The texels asked for along a block, or none for full quality.
    pub texels_per_block: Option<u32>,
    /// Whether sounds are converted.
    #[serde(default)]
    pub audio: bool,
    /// What the project leaves out.
    #[serde(default)]
    pub exclude: Exclusions,
}

/// What a project leaves out of its maps. The default is nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Exclusions {
    /// Globs of the paths of props' models.
    pub props: Vec<String>,
    /// Props whose longest side is under this many blocks.
    pub props_smaller_than: Option<f32>,
    /// Props whose longest side is over this many blocks.
    pub props_larger_than: Option<f32>,
    /// Globs of entities' classes.
    pub entities: Vec<String>,
    /// Whether the 3D sky room is left out.
    pub sky_3d: bool,
}

/// One lump or file, as it is when unpacked.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct SourceObject {
    /// A content path, or `lump:` and a lump's name.
    pub path: String,
    /// Its length in bytes.
    pub size: u64,
    /// The digest of its bytes.
    pub sha256: Digest,
}

/// One thing that a map refers to.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Reference {
    /// `entity`, `material`, `texture`, `model`, `sound`, `soundscript`, `soundscape` or `feature`.
    pub kind: String,
    /// An entity's class, a content path, or the name of a script or a feature.
    pub name: String,
    /// What became of it.
    pub class: Class,
    /// How many entities, props or overlays there are of it; otherwise 1.
    pub count: u32,
}

/// What became of something that a map refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Class {
    /// It is in the bundle.
    Handled,
    /// Source shows and does nothing for it, or the project leaves it out.
    Inert,
    /// The compiler cannot convert it.
    Unsupported,
    /// It, or a file that it needs, is absent or unreadable.
    Missing,
}

impl Class {
    /// Every class.
    pub const ALL: [Self; 4] = [Self::Handled, Self::Inert, Self::Unsupported, Self::Missing];

    /// The name that users and scripts see.
    pub fn name(self) -> &'static str {
        ["handled", "inert", "unsupported", "missing"][self as usize]
    }

    /// How many of `references` are in each of [`Class::ALL`].
    pub fn tally<'a>(references: impl IntoIterator<Item = &'a Reference>) -> [usize; 4] {
        let mut counts = [0; 4];
        references.into_iter().for_each(|reference| counts[reference.class as usize] += 1);
        counts
    }
}
