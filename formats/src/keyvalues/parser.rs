//! Builds entries from tokens, recovering from every fault.

use std::iter::Peekable;
use std::ops::Range;

use super::lexer::{Kind, Lexer, Token};
use super::{Document, Entry, Value};
use crate::{Error, ErrorKind};

const MAX_DEPTH: usize = 64;
/// A million keys with their values. Parsed, a short token takes forty times its size.
const MAX_TOKENS: usize = 1 << 21;
/// More than this is not a file with mistakes but some other kind of file.
const MAX_FAULTS: usize = 16;

/// How far an unquoted value reaches.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum BareValues {
    OneWord,
    RestOfLine,
}

pub(super) fn parse(source: &str, bare_values: BareValues) -> Document {
    // A token takes a byte at least, so only a long text needs to be counted.
    if source.len() > MAX_TOKENS && Lexer::new(source).nth(MAX_TOKENS).is_some() {
        return Document {
            entries: Vec::new(),
            faults: vec![Error::over_limit(MAX_TOKENS, "tokens")],
        };
    }
    let tokens = Lexer::new(source).peekable();
    let mut parser = Parser { source, tokens, bare_values, end: 0, faults: Vec::new() };
    let mut entries = parser.entries(0);
    while let Some(brace) = parser.take_if(|_| true) {
        parser.fault(ErrorKind::Corrupt, "this closing brace closes nothing", brace.span);
        entries.extend(parser.entries(0));
    }
    Document { entries, faults: parser.faults }
}

struct Parser<'a> {
    source: &'a str,
    tokens: Peekable<Lexer<'a>>,
    bare_values: BareValues,
    /// Where the last token taken ends.
    end: usize,
    faults: Vec<Error>,
}

impl<'a> Parser<'a> {
    fn take_if(&mut self, wanted: impl FnOnce(&Token) -> bool) -> Option<Token<'a>> {
        let token = self.tokens.next_if(wanted)?;
        self.end = token.span.end;
        if token.kind == Kind::Unclosed {
            self.fault(ErrorKind::Truncated, "this quote is never closed", token.span.clone());
        }
        Some(token)
    }

    fn fault(&mut self, kind: ErrorKind, message: &str, span: Range<usize>) {
        if self.faults.len() < MAX_FAULTS {
            self.faults.push(Error::new(kind, message).at(span));
        }
    }

    /// Reads up to a closing brace or the end.
    fn entries(&mut self, depth: usize) -> Vec<Entry> {
        let mut entries = Vec::new();
        while let Some(token) = self.take_if(|token| token.kind != Kind::Close) {
            match token.kind {
                Kind::Open => {
                    self.fault(ErrorKind::Corrupt, "this block has no name", token.span.clone());
                    entries.extend(self.block(token.span, depth));
                }
                Kind::Condition(_) => {
                    self.fault(ErrorKind::Corrupt, "this condition follows no key", token.span);
                }
                _ => entries.extend(self.entry(&token, depth)),
            }
        }
        entries
    }

    fn entry(&mut self, key: &Token, depth: usize) -> Option<Entry> {
        let held_before = self.conditions_hold();
        let Some(first) = self.take_if(|token| token.kind != Kind::Close) else {
            self.fault(ErrorKind::Corrupt, "this key has no value", key.span.clone());
            return None;
        };
        let value = match first.kind {
            Kind::Open => Value::Block(self.block(first.span, depth)),
            Kind::Bare if self.bare_values == BareValues::RestOfLine && key.starts_line => {
                let continues = |token: &Token| token.kind == Kind::Bare && !token.starts_line;
                while self.take_if(continues).is_some() {}
                Value::Text(self.source[first.span.start..self.end].to_owned())
            }
            _ => Value::Text(first.text.to_owned()),
        };
        let span = key.span.start..self.end;
        let held_after = self.conditions_hold();
        (held_before && held_after).then(|| Entry { key: key.text.to_owned(), value, span })
    }

    /// Takes any conditions that come next.
    fn conditions_hold(&mut self) -> bool {
        let mut hold = true;
        while let Some(token) = self.take_if(|token| matches!(token.kind, Kind::Condition(_))) {
            hold &= token.kind == Kind::Condition(true);
        }
        hold
    }

    /// Reads the rest of the block that opens at `brace`.
    fn block(&mut self, brace: Range<usize>, depth: usize) -> Vec<Entry> {
        if depth == MAX_DEPTH {
            let message = format!("blocks nest more than {MAX_DEPTH} deep");
            self.fault(ErrorKind::TooLarge, &message, brace);
            self.skip_block();
            return Vec::new();
        }
        let entries = self.entries(depth + 1);
        if self.take_if(|token| token.kind == Kind::Close).is_none() {
            self.fault(ErrorKind::Truncated, "this brace is never closed", brace);
        }
        entries
    }

    fn skip_block(&mut self) {
        let mut open = 1_usize;
        while let Some(token) = self.take_if(|_| open > 0) {
            open += usize::from(token.kind == Kind::Open);
            open -= usize::from(token.kind == Kind::Close);
        }
    }
}
