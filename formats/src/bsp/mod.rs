//! Compiled Source maps, read one lump at a time.

mod directory;
pub mod entities;
pub mod flags;
mod game_lump;
mod identify;
mod layout;
mod parse;
mod records;

pub use directory::{Directory, HEADER_BYTES, LumpEntry, LumpId, SideFile};
pub use game_lump::{
    GameLump, detail_prop_count, game_lumps, static_prop_count, static_prop_models,
};
pub use parse::{Record, texture_name};
pub use records::{
    Brush, BrushSide, DispInfo, DispVert, Edge, Face, FaceLighting, FaceShape, Leaf, Model, Node,
    Plane, TexData, TexInfo, Vertex,
};
