//! Props: where each stands, what the logic does to it, and the meshes and frames of their models.

mod catalogue;
mod classes;
mod model;
mod place;
mod pose;
mod rig;
mod spot;
mod states;
mod table;

pub use classes::is_prop;
pub use model::{BuiltModel, HardwareMesh, MeshShape, Shape, build_model};
pub use place::{Placed, place};
pub use pose::Pose;
pub use rig::{AnimationFiles, Fault, Poses, Rig, Rigged, animate};
pub use spot::{Carrier, Link, Spot, StaticRecord};
pub use states::{Choices, Wanted};
pub use table::{Dressed, props_table};
