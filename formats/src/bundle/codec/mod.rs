//! The tables as bytes. An encoder refuses what its decoder would, so a bundle is always readable.

mod blocks;
mod decor;
mod effects;
mod fragments;
mod json;
mod model;
mod model_light;
mod movers;
mod prop_collision;
mod props;
mod records;
mod sections;
mod sky;
mod sounds;
mod story;
#[cfg(test)]
mod tests;
mod visibility;
mod volumes;
mod wire;

pub use sections::{PackedSection, Section, SectionFile, join_sections};

use crate::Result;

/// A table that is written and read in one piece.
pub trait WholeTable: Sized {
    /// The table's canonical bytes.
    fn encode(&self) -> Result<Vec<u8>>;

    /// Reads the table, and checks all that can be checked without the other tables.
    fn decode(bytes: &[u8]) -> Result<Self>;
}

/// A table that a map may lack, and that a reader can do without. Its version is 1.
pub trait OptionalTable: WholeTable {
    /// The table's file in its map's folder.
    const FILE: &'static str;

    /// The table's name in `map.json`.
    fn name() -> &'static str {
        table_name(Self::FILE)
    }
}

/// The name in `map.json` of the table in this file.
pub fn table_name(file: &str) -> &str {
    file.split_once('.').map_or(file, |(name, _)| name)
}

/// The tables that every map has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableKind {
    /// Which cells hold which block.
    Cells,
    /// The drawn geometry.
    Fragments,
    /// Each patch's face, and each face's material.
    Faces,
    /// The shape of each block.
    Collision,
    /// Where each face's lightmap lies.
    Light,
    /// The materials and their textures.
    Materials,
    /// Where each texture goes.
    Pages,
    /// The map's logic.
    Entities,
}

impl TableKind {
    /// Every kind.
    pub const ALL: [Self; 8] = [
        Self::Cells,
        Self::Fragments,
        Self::Faces,
        Self::Collision,
        Self::Light,
        Self::Materials,
        Self::Pages,
        Self::Entities,
    ];

    /// The table's file in its map's folder.
    pub const fn file(self) -> &'static str {
        match self {
            Self::Cells => "cells.bin",
            Self::Fragments => "fragments.bin",
            Self::Faces => "faces.bin",
            Self::Collision => "collision.bin",
            Self::Light => "light.bin",
            Self::Materials => "materials.json",
            Self::Pages => "pages.json",
            Self::Entities => "entities.json",
        }
    }

    /// The table's name in `map.json`.
    pub fn name(self) -> &'static str {
        table_name(self.file())
    }

    /// The version of the table's layout that this crate writes and reads.
    pub const fn version(self) -> u32 {
        1
    }
}
