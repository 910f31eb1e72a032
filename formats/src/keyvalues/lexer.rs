//! Splits KeyValues text into tokens.

use std::ops::Range;

/// How far ahead a closing bracket is sought, which keeps a line of opening ones linear.
const MAX_BRACKETED_BYTES: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Open,
    Close,
    Bare,
    Quoted,
    /// A string whose closing quote never comes. It ends with its line.
    Unclosed,
    /// `[$X360]` and its like, with whether it holds on a PC.
    Condition(bool),
}

#[derive(Clone, Debug)]
pub(crate) struct Token<'a> {
    pub(crate) kind: Kind,
    /// Without quotes.
    pub(crate) text: &'a str,
    pub(crate) span: Range<usize>,
    pub(crate) starts_line: bool,
}

pub(crate) struct Lexer<'a> {
    source: &'a str,
    position: usize,
}

impl<'a> Lexer<'a> {
    pub(crate) fn new(source: &'a str) -> Self {
        Self { source, position: 0 }
    }

    /// Steps over white space and comments, and returns the text after them.
    fn skip_blanks(&mut self) -> &'a str {
        let mut rest = self.source[self.position..].trim_start_matches(is_blank);
        while rest.starts_with("//") {
            rest = rest[line_len(rest)..].trim_start_matches(is_blank);
        }
        self.position = self.source.len() - rest.len();
        rest
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let previous_end = self.position;
        let rest = self.skip_blanks();
        let (kind, length) = match rest.as_bytes().first()? {
            b'"' => rest[1..]
                .find('"')
                .map_or_else(|| (Kind::Unclosed, line_len(rest)), |end| (Kind::Quoted, end + 2)),
            b'{' => bare_color(rest).unwrap_or((Kind::Open, 1)),
            b'}' => (Kind::Close, 1),
            b'[' => condition_or_vector(rest).unwrap_or_else(|| word(rest)),
            _ => word(rest),
        };
        let text = match kind {
            Kind::Quoted => &rest[1..length - 1],
            Kind::Unclosed => &rest[1..length],
            _ => &rest[..length],
        };
        let span = self.position..self.position + length;
        let starts_line = self.source[previous_end..span.start].contains(['\n', '\r']);
        self.position = span.end;
        Some(Token { kind, text, span, starts_line })
    }
}

/// Control characters count: files end in NUL or in DOS's end-of-file mark.
fn is_blank(c: char) -> bool {
    c <= ' ' || c.is_whitespace() || c == '\u{feff}'
}

fn line_len(text: &str) -> usize {
    text.find(['\n', '\r']).unwrap_or(text.len())
}

fn word(rest: &str) -> (Kind, usize) {
    (Kind::Bare, rest.find(|c| is_blank(c) || matches!(c, '"' | '{' | '}')).unwrap_or(rest.len()))
}

/// What lies between the bracket that starts `rest` and a `close` on the same line.
fn bracketed(rest: &str, close: u8) -> Option<&str> {
    let ends = |byte: u8| byte == close || matches!(byte, b'\n' | b'\r' | b'"');
    let end = rest.bytes().take(MAX_BRACKETED_BYTES).position(ends)?;
    (rest.as_bytes()[end] == close).then(|| &rest[1..end])
}

/// `{255 128 0}`. Three words cannot be a block's pairs, so this takes nothing from blocks.
fn bare_color(rest: &str) -> Option<(Kind, usize)> {
    let inside = bracketed(rest, b'}')?;
    let words = || inside.split_whitespace();
    let is_color = words().count() == 3 && words().all(|word| word.parse::<f32>().is_ok());
    is_color.then_some((Kind::Bare, inside.len() + 2))
}

fn condition_or_vector(rest: &str) -> Option<(Kind, usize)> {
    let inside = bracketed(rest, b']')?;
    let is_condition = inside.trim_start().starts_with(['$', '!']);
    let kind = if is_condition { Kind::Condition(holds_on_pc(inside)) } else { Kind::Bare };
    Some((kind, inside.len() + 2))
}

/// Evaluates `$A || !$B && $C` for Windows. `$WIN32` is what the engine calls any PC.
fn holds_on_pc(condition: &str) -> bool {
    let term_holds = |term: &str| {
        let name = term.trim().trim_start_matches(['!', ' ']);
        let is_pc = ["$WIN32", "$WINDOWS"].iter().any(|pc| name.eq_ignore_ascii_case(pc));
        is_pc != term.trim_start().starts_with('!')
    };
    condition.split("||").any(|terms| terms.split("&&").all(term_holds))
}
