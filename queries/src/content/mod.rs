//! Finding content by its path, and reading it in place.

mod archive;
mod fingerprints;
mod location;
mod provider;

pub(crate) use archive::{Archive, vpk_archive, zip_archive};
pub(crate) use fingerprints::{Content, Fingerprints};
pub(crate) use location::Location;
pub use provider::{Answer, Edge, Mount, MountKind};
pub(crate) use provider::{Found, SearchPath, find_in_games};
