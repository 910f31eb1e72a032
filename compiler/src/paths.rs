//! Paths are absolute inside the program, and as short as possible when shown.

use std::sync::LazyLock;

use camino::{Utf8Component, Utf8Path, Utf8PathBuf};
use queries::disk::without_verbatim_prefix;
use queries::{Code, Diagnostic, Fallible};

/// Read once: a watch outlives a folder that is deleted and made again.
pub(crate) fn working_directory() -> Fallible<Utf8PathBuf> {
    static FOUND: LazyLock<Fallible<Utf8PathBuf>> = LazyLock::new(|| {
        let found = std::env::current_dir().and_then(|path| {
            Utf8PathBuf::try_from(path).map_err(camino::FromPathBufError::into_io_error)
        });
        found.map(|path| plain(&path)).map_err(|cause| {
            Diagnostic::error(
                Code::ReadFailed,
                format!("cannot use the working directory: {cause}"),
            )
        })
    });
    FOUND.clone()
}

fn plain(path: &Utf8Path) -> Utf8PathBuf {
    without_verbatim_prefix(path.as_str()).into_owned().into()
}

/// `path` from the working directory, with `.` and `..` folded away.
pub(crate) fn absolute(path: &Utf8Path) -> Fallible<Utf8PathBuf> {
    let mut folded = Utf8PathBuf::new();
    for component in working_directory()?.join(plain(path)).components() {
        match component {
            Utf8Component::ParentDir => drop(folded.pop()),
            _ => folded.push(component),
        }
    }
    Ok(folded)
}

/// `path` from the working directory if it lies below that, else as it is.
pub(crate) fn shown(path: impl AsRef<Utf8Path>) -> String {
    let path = plain(path.as_ref());
    match working_directory().ok().and_then(|here| path.strip_prefix(here).ok()) {
        Some(below) if below == "" => ".".to_owned(),
        Some(below) => below.to_string(),
        None => path.to_string(),
    }
}
