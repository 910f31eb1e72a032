//! `faces.bin`: which face each patch is part of, and each face's material.

use std::collections::BTreeMap;

use super::SectionPos;

/// One drawn face of the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct FaceRecord {
    /// Its index in the BSP's face lump.
    pub source_face: u32,
    /// An index into the map's materials.
    pub material: u32,
    /// The brush model that it belongs to: 0 for the world, N for the entity with model `*N`.
    pub model: u32,
    /// Whether it is terrain.
    pub displacement: bool,
}

/// The table that a recompile renumbers, kept apart so that the sections need not change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Faces {
    /// The drawn faces. The light table has one record for each, in this order.
    pub faces: Vec<FaceRecord>,
    /// For each section of fragments, each patch's index in `faces`.
    pub patch_faces: BTreeMap<SectionPos, Vec<u32>>,
}
