//! The entities that are kept apart from the static world, each as a small map of its own.

mod shapes;
mod table;

pub use shapes::{Built, Shaped, build};
pub use table::list;
