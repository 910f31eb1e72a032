//! Compiled Source maps, read one lump at a time.

mod directory;
pub mod entities;
pub mod flags;
mod game_lump;
mod identify;
mod layout;
mod light;
mod parse;
mod records;
mod static_props;
mod visibility;

pub use directory::{Directory, HEADER_BYTES, LumpEntry, LumpId, SideFile};
pub use game_lump::{GameLump, detail_prop_count, game_lumps};
pub use light::{AmbientLight, AmbientSample, CubemapOrigin, LeafAmbient, WorldLight};
pub use parse::{Record, texture_name};
pub use records::{
    Brush, BrushSide, DispInfo, DispVert, Edge, Face, FaceLighting, FaceShape, Leaf, Model, Node,
    Plane, TexData, TexInfo, Vertex,
};
pub use static_props::{StaticProp, StaticProps, static_props};
pub use visibility::{LeafSky, visible_sets};
