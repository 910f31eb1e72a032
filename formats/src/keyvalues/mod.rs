//! KeyValues, the text format of materials, `gameinfo.txt` and most of Source's scripts.
//!
//! Shipped files break its rules freely, so parsing never fails: it keeps what it can and lists
//! the faults. A backslash is no escape, and `#base` and `#include` are keys like any other.

pub(crate) mod lexer;
mod parser;

use std::ops::Range;

use crate::{Error, text};

/// A parsed file.
#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    /// The outermost entries, in order and with repeats.
    pub entries: Vec<Entry>,
    /// What was wrong. Spans count bytes of [`source_text`].
    pub faults: Vec<Error>,
}

/// A key and its value. Entries whose `[$PLATFORM]` condition fails on a PC are left out.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The key, in the case in which it is written.
    pub key: String,
    /// Its value.
    pub value: Value,
    /// From the key to the end of the value, in bytes of [`source_text`].
    pub span: Range<usize>,
}

/// What a key holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A word or a quoted string, without its quotes.
    Text(String),
    /// The entries between braces.
    Block(Vec<Entry>),
}

/// Finds the first entry with a key, without regard to case.
pub trait Lookup {
    /// The entries searched.
    fn entries(&self) -> &[Entry];

    /// The first entry called `key`.
    fn entry(&self, key: &str) -> Option<&Entry> {
        self.entries().iter().find(|entry| entry.is(key))
    }

    /// The first text called `key`.
    fn text(&self, key: &str) -> Option<&str> {
        self.entries().iter().filter(|entry| entry.is(key)).find_map(|entry| entry.value.as_text())
    }

    /// The first block called `key`.
    fn block(&self, key: &str) -> Option<&[Entry]> {
        self.entries().iter().filter(|entry| entry.is(key)).find_map(|entry| entry.value.as_block())
    }
}

impl Lookup for [Entry] {
    fn entries(&self) -> &[Entry] {
        self
    }
}

impl Lookup for Document {
    fn entries(&self) -> &[Entry] {
        &self.entries
    }
}

impl Lookup for Entry {
    fn entries(&self) -> &[Entry] {
        self.value.as_block().unwrap_or_default()
    }
}

impl Entry {
    /// Whether this entry is called `key`, without regard to case.
    pub fn is(&self, key: &str) -> bool {
        self.key.eq_ignore_ascii_case(key)
    }
}

impl Value {
    /// The text, unless this is a block.
    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            Self::Block(_) => None,
        }
    }

    /// The entries, unless this is text.
    pub fn as_block(&self) -> Option<&[Entry]> {
        match self {
            Self::Text(_) => None,
            Self::Block(entries) => Some(entries),
        }
    }
}

/// Parses a file in any encoding that [`source_text`] reads.
pub fn parse(bytes: &[u8]) -> Document {
    parser::parse(&source_text(bytes), parser::BareValues::OneWord)
}

/// As [`parse`], but where a key starts a line, an unquoted value may contain spaces.
pub(crate) fn parse_spaced(bytes: &[u8]) -> Document {
    parser::parse(&source_text(bytes), parser::BareValues::RestOfLine)
}

/// The file's text, from UTF-8, Windows-1252 or UTF-16, with line feeds and no byte order mark.
pub fn source_text(bytes: &[u8]) -> String {
    let decoded = match text::evident_encoding(bytes) {
        Some(wide) if !wide.is_ascii_compatible() => wide.decode(bytes).0.into_owned(),
        // An editor that knows no marks keeps the one that it finds, and writes Windows-1252.
        _ => text::decode(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes)),
    };
    text::with_line_feeds(decoded.trim_start_matches('\u{feff}').to_owned())
}
