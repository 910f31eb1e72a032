//! Text as Source treats it: any bytes, forgiving numbers, and paths without case.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization as _;

/// Decodes UTF-8, or Windows-1252 when the bytes are not UTF-8, so that no byte is lost.
pub fn decode(bytes: &[u8]) -> String {
    match str::from_utf8(bytes) {
        Ok(text) => text.to_owned(),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned(),
    }
}

/// The encoding that a file declares with a byte order mark, or shows by its zero bytes.
pub(crate) fn evident_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
        _ => Encoding::for_bom(bytes).map(|(encoding, _)| encoding),
    }
}

/// `text` with every line ended by a line feed alone.
pub(crate) fn with_line_feeds(text: String) -> String {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

/// `name` with each accent joined to its letter, as Windows writes it and macOS may not.
pub fn composed(name: &str) -> String {
    name.nfc().collect()
}

/// The form in which names are compared: [`composed`], and in lower case.
pub fn fold(name: &str) -> String {
    if name.is_ascii() {
        return name.to_ascii_lowercase();
    }
    // Letter by letter, so that a name folds the same alone and as part of a path.
    name.chars().flat_map(char::to_lowercase).nfc().collect()
}

/// The form in which content paths are compared: as [`fold`] gives them, with single forward slashes.
///
/// `.` and `..` are resolved, and cannot climb above the root.
pub fn content_path(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.trim().split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    fold(&parts.join("/"))
}

/// The number that `text` starts with, or 0, as C's `atof` reads it. Always finite.
pub fn leading_float(text: &str) -> f64 {
    let text = text.trim_start();
    let numeric = |c: char| c.is_ascii_digit() || matches!(c, '+' | '-' | '.' | 'e' | 'E');
    let longest = text.find(|c| !numeric(c)).unwrap_or(text.len()).min(64);
    let value = (1..=longest).rev().find_map(|end| text[..end].parse::<f64>().ok());
    value.filter(|value| value.is_finite()).unwrap_or(0.0)
}

/// [`leading_float`], within a range that single precision holds.
pub fn bounded_float(text: &str) -> f32 {
    leading_float(text).clamp(-1e9, 1e9) as f32
}

/// The integer that `text` starts with, or 0, as C's `atoi` reads it.
pub fn leading_int(text: &str) -> i32 {
    let text = text.trim_start();
    let sign = usize::from(text.starts_with(['+', '-']));
    let digits = text[sign..].bytes().take_while(u8::is_ascii_digit).count();
    leading_float(&text[..sign + digits]) as i32
}

/// Up to `N` numbers separated by white space. Those that are absent are 0.
pub fn floats<const N: usize>(text: &str) -> [f64; N] {
    let mut words = text.split_whitespace();
    std::array::from_fn(|_| words.next().map_or(0.0, leading_float))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_ignore_trailing_junk() {
        assert_eq!(leading_int("-1,,,0,-1"), -1);
        assert_eq!(leading_int("2.9e3"), 2);
        assert_eq!(leading_int("x"), 0);
        assert_eq!(leading_float(" .5e1e"), 5.0);
        assert_eq!(leading_float("1e999"), 0.0);
        assert_eq!(floats(&decode(b"1\xa02")), [1.0, 2.0, 0.0]);
    }

    #[test]
    fn paths_fold_and_stay_under_the_root() {
        assert_eq!(content_path(r"Materials\\Foo//./Bar.VMT"), "materials/foo/bar.vmt");
        assert_eq!(content_path("/../../a/../b"), "b");
    }
}
