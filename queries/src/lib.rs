//! The incremental engine.

pub mod geometry;
pub mod texture;
