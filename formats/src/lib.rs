//! Bytes to plain values and back: Source's files, and the tables of our bundle.
//!
//! Nothing here touches the disk, and no input makes a reader panic.

pub mod bsp;
pub mod bundle;
mod cursor;
mod error;
mod hash;
pub mod text;

pub mod compression;
pub mod decal_script;
pub mod dictionary;
pub mod dmx;
pub mod door_options;
pub mod gameinfo;
pub mod gma;
pub mod keyvalues;
pub mod mdl;
pub mod mount_cfg;
pub mod ogg;
pub mod pcf;
pub mod phy;
pub mod scene;
pub mod sentences;
pub mod sound_script;
pub mod steam;
pub mod stream;
pub mod surface_properties;
pub mod titles;
pub mod vhv;
pub mod vmt;
pub mod vpk;
pub mod vscript;
pub mod vtf;
pub mod wav;
pub mod zip;

pub use cursor::Cursor;
pub use error::{Error, ErrorKind, Result};
pub use hash::Digest;
