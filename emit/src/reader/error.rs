//! Why a bundle cannot be read.

use std::io;

use formats::ErrorKind;

/// Why a bundle cannot be read. The message is whole: it has the entry and the cause.
#[derive(Debug, thiserror::Error)]
pub enum BundleError {
    /// The file cannot be opened.
    #[error("{0}")]
    Io(io::Error),
    /// The file is not a ZIP, has lost its end, or has no manifest.
    #[error("the file is not a bundle, or is cut short: {0}")]
    NotABundle(String),
    /// The bundle may be sound, but it needs another version of this program.
    #[error("`{entry}` is in a format that this version cannot read: {cause}")]
    Unsupported {
        /// The entry whose version is unknown.
        entry: String,
        /// Which version it has.
        cause: formats::Error,
    },
    /// An entry contradicts the format, the manifest or another entry.
    #[error("`{entry}` is damaged: {cause}")]
    Damaged {
        /// The entry at fault.
        entry: String,
        /// What is wrong with it.
        cause: formats::Error,
    },
    /// The bundle has no map of the name asked for.
    #[error("the bundle has no map `{name}`")]
    NoSuchMap {
        /// The name asked for.
        name: String,
        /// The maps that it has.
        maps: Vec<String>,
    },
}

impl BundleError {
    pub(crate) fn new(entry: &str, cause: formats::Error) -> Self {
        match cause.kind {
            ErrorKind::Unsupported => Self::Unsupported { entry: entry.into(), cause },
            _ => Self::Damaged { entry: entry.into(), cause },
        }
    }

    pub(crate) fn damaged(entry: &str, fault: impl Into<String>) -> Self {
        Self::new(entry, formats::Error::corrupt(fault))
    }
}
