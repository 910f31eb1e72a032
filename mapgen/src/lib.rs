//! Builds small, valid Source files for tests, benchmarks and the demo.
//!
//! The crate shares no code with our readers, so a mistake in one does not hide in the other.
//! Its output is the same on every platform. Its input is test code, so a map that the format
//! cannot hold is a panic that names the limit.
//!
//! ```
//! # use src2mcc_mapgen as mapgen;
//! use mapgen::{Brush, BspOptions, Entity, Light, Map};
//!
//! let mut map = Map::default();
//! map.room([-128, -128, 0], [128, 128, 128], "test/wall");
//! map.add(Brush::cuboid([32, 32, 0], [64, 64, 32], "test/crate").detail());
//! map.spawn(Entity::point("info_player_start", [-64, 0, 0]));
//! let evenly_lit = map.to_bsp();
//!
//! map.lighting.lights.push(Light::new([0, 0, 96], [1.0, 0.9, 0.8], 128.0));
//! map.lighting.flat = None;
//! let baked = map.compile().write(&BspOptions { version: 21, ..BspOptions::default() });
//! assert_ne!(evenly_lit, baked);
//! ```

mod bake;
mod bsp;
mod bytes;
mod compile;
mod corpus;
pub mod demo;
mod files;
mod geometry;
mod map;
pub mod retail;
pub mod sampler;
mod sky;

pub use bsp::{BspOptions, LightLumps, lump, lump_file};
pub use compile::Compiled;
pub use corpus::corpus;
pub use files::{
    FrameStorage, Image, Lzma, ModelSequence, Phy, PixelFormat, StudioModel, Vmt, VpkEntry,
    VtfOptions, Wav, ZipMethod, animated_vtf, cubemap, vpk, vtf, zip,
};
pub use files::{ParticleSystem, Setting, SheetSequence, color_lookup, pcf, with_sheet};
pub use files::{Vcd, compiled_captions, language_file, scenes_image};
pub use geometry::{Plane, Point};
pub use glam::DVec3;
pub use map::{
    Brush, Contents, DetailProp, DetailShape, DisplacedVertex, Displacement, Entity, Light,
    Lighting, Map, Material, Overlay, Side, StaticProp, Sun, surface,
};
pub use sky::sky_box;
