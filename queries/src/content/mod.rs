//! Finding content by its path, and reading it in place.

mod archive;
mod batch;
mod cache;
mod fingerprints;
mod http;
mod location;
mod provider;
mod remote;
mod unpack;
mod zip_layout;

pub(crate) use archive::{Archive, vpk_archive, zip_archive};
pub(crate) use batch::Batch;
pub(crate) use cache::FileCache;
pub(crate) use fingerprints::{Content, Fingerprints};
pub(crate) use http::Client;
pub(crate) use location::Location;
pub use provider::{Answer, Edge, Mount, MountKind};
pub(crate) use provider::{Found, SearchPath, find_in_games};
pub use remote::Pin;
pub(crate) use remote::download;
pub(crate) use unpack::{Wrapper, seekable};
