//! Warnings and errors as data, so that they can be stored and shown in any form.

use std::ops::Range;
use std::{fmt, io};

use camino::Utf8Path;

use crate::Code;

/// The result of work that can fail with a diagnostic.
pub type Fallible<T> = Result<T, Box<Diagnostic>>;

/// Whether a diagnostic stops the build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub enum Severity {
    /// The build goes on.
    Warning,
    /// The build, or one map of it, has failed.
    Error,
}

/// One thing that went wrong.
#[derive(Clone, Debug, PartialEq, Eq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Diagnostic {
    /// Whether it stops the build.
    pub severity: Severity,
    /// Its kind.
    pub code: Code,
    /// The cause, without the file's name.
    pub message: String,
    /// The file at fault: a path on disk, or a content path. A stage leaves it for its query to
    /// fill in, because a stored result must not remember where the project was.
    pub path: Option<String>,
    /// The maps that it concerns.
    pub maps: Vec<String>,
    /// For an asset: the entity that names it, and the files that ask for it.
    pub needed_by: Vec<String>,
    /// Advice that replaces the code's own.
    pub help: Option<String>,
    /// The lines at fault, in a text file.
    pub snippet: Option<Snippet>,
}

/// A few lines of a text file, with a part marked.
#[derive(Clone, Debug, PartialEq, Eq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Snippet {
    /// The lines.
    pub text: String,
    /// How many lines of the file come before them.
    pub lines_before: usize,
    /// The marked bytes of `text`.
    pub marked: Range<usize>,
}

impl Diagnostic {
    /// An error.
    pub fn error(code: Code, message: impl fmt::Display) -> Box<Self> {
        Box::new(Self { severity: Severity::Error, ..*Self::warning(code, message) })
    }

    /// A warning.
    pub fn warning(code: Code, message: impl fmt::Display) -> Box<Self> {
        Box::new(Self {
            severity: Severity::Warning,
            code,
            message: message.to_string(),
            path: None,
            maps: Vec::new(),
            needed_by: Vec::new(),
            help: None,
            snippet: None,
        })
    }

    /// The error for a file that could not be read.
    pub fn unreadable(path: &Utf8Path, cause: &io::Error) -> Box<Self> {
        Self::error(Code::ReadFailed, format!("cannot read it: {cause}")).in_file(path)
    }

    /// Names the file at fault, unless one is named already.
    #[must_use]
    pub fn in_file(mut self: Box<Self>, path: impl fmt::Display) -> Box<Self> {
        self.path.get_or_insert_with(|| path.to_string());
        self
    }

    /// Replaces the code's advice.
    #[must_use]
    pub fn with_help(mut self: Box<Self>, help: impl Into<String>) -> Box<Self> {
        self.help = Some(help.into());
        self
    }

    /// Shows the lines of `source` around `span`.
    #[must_use]
    pub fn showing(mut self: Box<Self>, source: &[u8], span: Option<Range<usize>>) -> Box<Self> {
        self.snippet = span.map(|span| Snippet::around(source, span));
        self
    }

    /// What to do about it.
    pub fn advice(&self) -> &str {
        self.help.as_deref().unwrap_or(self.code.help())
    }
}

/// Lets `?` pass on the failure of a query that returns a reference.
impl From<&Box<Diagnostic>> for Box<Diagnostic> {
    fn from(fault: &Self) -> Self {
        fault.clone()
    }
}

impl Snippet {
    /// An entity lump can be one line of megabytes.
    const MOST_BYTES: usize = 160;

    fn around(source: &[u8], span: Range<usize>) -> Self {
        let start = span.start.min(source.len());
        let end = span.end.clamp(start, source.len().min(start + Self::MOST_BYTES));
        let context = |bytes: &mut dyn Iterator<Item = &u8>| {
            let mut breaks = 0;
            let within_two_lines = |&&byte: &&u8| {
                breaks += usize::from(byte == b'\n');
                breaks < 2 && byte != 0
            };
            bytes.take(Self::MOST_BYTES).take_while(within_two_lines).count()
        };
        let first = start - context(&mut source[..start].iter().rev());
        let last = end + context(&mut source[end..].iter());
        let [before, marked, after] =
            [first..start, start..end, end..last].map(|part| formats::text::decode(&source[part]));
        Self {
            marked: before.len()..before.len() + marked.len(),
            text: before + &marked + &after,
            lines_before: source[..first].iter().filter(|&&byte| byte == b'\n').count(),
        }
    }

    /// The line of the file where the mark starts, counted from 1.
    pub fn line(&self) -> usize {
        self.lines_before + self.text[..self.marked.start].matches('\n').count() + 1
    }
}
