//! The one error that every reader returns.

use std::ops::Range;

/// Why some bytes could not be read. It does not know which file they came from.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[error("{message}")]
pub struct Error {
    /// Whether the bytes are damaged or merely foreign.
    pub kind: ErrorKind,
    /// A lower-case clause that names the structure and the fault.
    pub message: String,
    /// Where in the bytes the fault lies, if in one place.
    pub span: Option<Range<usize>>,
}

/// The classes of fault that call for different advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub enum ErrorKind {
    /// The bytes end before the structure does.
    Truncated,
    /// The bytes contradict the format.
    Corrupt,
    /// A version or variant of the format that we do not read.
    Unsupported,
    /// A different format altogether.
    Foreign,
    /// A size, count or depth past one of our limits.
    TooLarge,
}

/// The result of reading bytes.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// An error with no position.
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), span: None }
    }

    /// Shorthand for [`ErrorKind::Corrupt`].
    pub fn corrupt(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Corrupt, message)
    }

    /// Shorthand for [`ErrorKind::Unsupported`].
    pub fn unsupported(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Unsupported, message)
    }

    /// A count past its limit. `things` is a plural, such as `bones`.
    pub fn over_limit(most: usize, things: &str) -> Self {
        Self::new(ErrorKind::TooLarge, format!("it passes the limit of {most} {things}"))
    }

    /// Places the error in the bytes that were read.
    #[must_use]
    pub fn at(self, span: Range<usize>) -> Self {
        Self { span: Some(span), ..self }
    }
}
