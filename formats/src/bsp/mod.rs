//! Compiled Source maps, read one lump at a time.

mod detail_props;
mod directory;
pub mod entities;
pub mod flags;
mod game_lump;
mod identify;
mod layout;
mod light;
mod overlays;
mod parse;
mod records;
mod static_props;
mod visibility;

pub use detail_props::{
    DetailProp, DetailProps, DetailShape, DetailSprite, detail_props, has_detail_props,
};
pub use directory::{Directory, HEADER_BYTES, LumpEntry, LumpId, SideFile};
pub use game_lump::{GameLump, game_lumps};
pub use light::{AmbientLight, AmbientSample, CubemapOrigin, LeafAmbient, WorldLight};
pub use overlays::{Overlay, overlays, water_overlays};
pub use parse::{Record, texture_name};
pub use records::{
    Brush, BrushSide, DispInfo, DispVert, Edge, Face, FaceLighting, FaceShape, Leaf, Model, Node,
    Plane, TexData, TexInfo, Vertex,
};
pub use static_props::{StaticProp, StaticProps, static_props};
pub use visibility::{LeafSky, visible_sets};
