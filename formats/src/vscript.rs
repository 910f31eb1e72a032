//! The little that is read from a Squirrel script without running it.

use std::collections::BTreeMap;

use crate::text::{bounded_float, content_path};

/// The content path of the script with this name.
pub fn path(name: &str) -> String {
    let name = content_path(name);
    let has_extension = name.rsplit('/').next().is_some_and(|file| file.contains('.'));
    format!("scripts/vscripts/{name}{}", if has_extension { "" } else { ".nut" })
}

/// The content paths of the scripts that this one includes by a literal name, in order.
pub fn includes(source: &str) -> Vec<String> {
    use Token::{Mark, Text, Word};
    let included = |call: &[Token]| match *call {
        [Word("IncludeScript" | "DoIncludeScript"), Mark('('), Text(name), Mark(',' | ')')] => {
            Some(path(name))
        }
        _ => None,
    };
    tokens(source).windows(4).filter_map(included).collect()
}

/// One row of a script's table of chapters.
#[derive(Clone, Debug, Default, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct ChapterRow {
    /// The title and the subtitle. Either may be empty.
    pub texts: [String; 2],
    /// Whether it shows when the map starts.
    pub on_spawn: bool,
    /// Seconds to wait first.
    pub delay: f32,
}

/// The table literals that have a `map` and a `title_text`, by the map's lower-case name.
pub fn chapters(source: &str) -> BTreeMap<String, ChapterRow> {
    let tokens = tokens(source);
    tokens.split(|token| matches!(token, Token::Mark('{' | '}'))).filter_map(chapter).collect()
}

fn chapter(table: &[Token]) -> Option<(String, ChapterRow)> {
    let field = |wanted: &str| {
        table.windows(3).find_map(|slot| match *slot {
            [Token::Word(key), Token::Mark('='), Token::Word(value) | Token::Text(value)] => {
                key.eq_ignore_ascii_case(wanted).then_some(value)
            }
            _ => None,
        })
    };
    let row = ChapterRow {
        texts: [field("title_text")?, field("subtitle_text").unwrap_or("")].map(str::to_owned),
        on_spawn: field("displayOnSpawn") != Some("false"),
        delay: field("displaydelay").map_or(0.0, bounded_float),
    };
    Some((field("map")?.to_lowercase(), row))
}

#[derive(Clone, Copy)]
enum Token<'a> {
    /// A name or a number.
    Word(&'a str),
    /// A string, as written between its quotes.
    Text(&'a str),
    Mark(char),
}

fn tokens(mut rest: &str) -> Vec<Token<'_>> {
    let past = |text: &str, end: &str| text.find(end).map_or(text.len(), |at| at + end.len());
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        let (token, length) = match first {
            _ if first == '#' || rest.starts_with("//") => (None, past(rest, "\n")),
            _ if rest.starts_with("/*") => (None, 2 + past(&rest[2..], "*/")),
            _ if first.is_whitespace() => (None, first.len_utf8()),
            '"' | '\'' => {
                let text = quoted(&rest[1..], first);
                (Some(Token::Text(text)), rest.len().min(text.len() + 2))
            }
            _ => match word_length(rest) {
                0 => (Some(Token::Mark(first)), first.len_utf8()),
                length => (Some(Token::Word(&rest[..length])), length),
            },
        };
        tokens.extend(token);
        rest = &rest[length..];
    }
    tokens
}

/// A dot is part of a number, but parts a name from its owner's.
fn word_length(text: &str) -> usize {
    let digits = text.strip_prefix('.').unwrap_or(text);
    let is_number = digits.starts_with(|c: char| c.is_ascii_digit());
    let continues = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '.' && is_number;
    text.find(|c| !continues(c)).unwrap_or(text.len())
}

/// All before the closing `quote`.
fn quoted(text: &str, quote: char) -> &str {
    let mut is_escaped = false;
    let closes = |c| {
        let closes = c == quote && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        closes
    };
    &text[..text.find(closes).unwrap_or(text.len())]
}
