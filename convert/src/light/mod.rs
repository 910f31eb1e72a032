//! What lights things that have no lightmap, what they reflect, and what can be seen from where.

pub mod ambient;
pub mod cubemap;
mod gamma;
pub mod rgbe;
pub mod tree;
pub mod vertices;
pub mod world_lights;
