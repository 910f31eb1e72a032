//! Props: where each stands, and the meshes of their models.

mod model;
mod place;

pub use model::{BuiltModel, build_model};
pub use place::{Placed, Wanted, is_prop, place};
