//! The sky: what a map's entities say of it, and the images of its box.

mod settings;
mod side;

pub use settings::{SkySettings, settings};
pub use side::{SIDE_NAMES, SideImage, SideLook, TEXTURE_PARAMETERS};
