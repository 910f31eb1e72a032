//! One spelling for a path, so that paths can be compared and shown.

use std::borrow::Cow;

use camino::{Utf8Path, Utf8PathBuf};

/// `path` without Windows' `\\?\`. The standard library adds that again where a path is long.
pub fn without_verbatim_prefix(path: &str) -> Cow<'_, str> {
    let Some(rest) = path.strip_prefix(r"\\?\") else { return path.into() };
    match rest.strip_prefix(r"UNC\") {
        Some(share) => format!(r"\\{share}").into(),
        None if rest.get(1..2) == Some(":") => rest.into(),
        // A volume without a letter has no other name.
        None => path.into(),
    }
}

/// The absolute `path` with its links followed, as far as it exists.
pub fn real_path(path: &Utf8Path) -> Utf8PathBuf {
    let resolved = |known: &Utf8Path| {
        let real = known.canonicalize_utf8().ok()?;
        let mut real = Utf8PathBuf::from(&*without_verbatim_prefix(real.as_str()));
        real.extend(path.strip_prefix(known).ok()?);
        Some(real)
    };
    path.ancestors().find_map(resolved).unwrap_or_else(|| path.to_owned())
}

#[cfg(test)]
mod tests {
    use super::without_verbatim_prefix;

    #[test]
    fn the_prefix_goes_wherever_there_is_a_plain_spelling() {
        for (path, plain) in [
            (r"\\?\C:\maps\a.bsp", r"C:\maps\a.bsp"),
            (r"\\?\UNC\server\share\a.bsp", r"\\server\share\a.bsp"),
            (r"\\?\Volume{1}\a.bsp", r"\\?\Volume{1}\a.bsp"),
            (r"\\server\share", r"\\server\share"),
        ] {
            assert_eq!(without_verbatim_prefix(path), plain);
        }
    }
}
