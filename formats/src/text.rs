//! Text as Source treats it: any bytes, forgiving numbers, and paths without case.

/// Decodes UTF-8, or Latin-1 when the bytes are not UTF-8, so that no byte is lost.
pub fn decode(bytes: &[u8]) -> String {
    match str::from_utf8(bytes) {
        Ok(text) => text.to_owned(),
        Err(_) => bytes.iter().copied().map(char::from).collect(),
    }
}

/// The form in which content paths are compared: lower case, with single forward slashes.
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
    parts.join("/").to_lowercase()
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
