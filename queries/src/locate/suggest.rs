//! What a name or a path that leads nowhere was probably meant to be.

use std::fmt::Display;

use camino::{Utf8Path, Utf8PathBuf};
use formats::text::fold;

use super::Locator;
use super::archives::archive_kind;
use super::maps::is_glob;
use crate::{MapOrigin, files};

/// Suggests the candidate that `typed` is probably a slip for.
pub fn did_you_mean<T: AsRef<str> + Display>(
    typed: &str,
    candidates: impl IntoIterator<Item = T>,
) -> Option<String> {
    nearest(typed, candidates, |candidate| candidate.as_ref()).map(question)
}

fn question(meant: impl Display) -> String {
    format!("did you mean `{meant}`?")
}

fn nearest<T>(
    typed: &str,
    candidates: impl IntoIterator<Item = T>,
    name_of: impl Fn(&T) -> &str,
) -> Option<T> {
    let typed = fold(typed);
    let distance = |candidate: &T| strsim::osa_distance(&typed, &fold(name_of(candidate)));
    let nearest = candidates.into_iter().min_by_key(distance)?;
    (distance(&nearest) <= typed.chars().count().div_ceil(3)).then_some(nearest)
}

/// An extension that both names share says nothing about how alike they are.
fn stem(path: &Utf8Path) -> &str {
    path.file_stem().unwrap_or_default()
}

impl Locator<'_> {
    /// Suggests `typed`, a path from `base`, with its first absent part replaced by a folder, a
    /// map or an archive that is there.
    pub fn similar_path(self, base: &Utf8Path, typed: &str) -> Option<String> {
        let typed = typed.replace('\\', "/");
        let mut ends = typed.match_indices('/').map(|(at, _)| at).chain([typed.len()]);
        let end = ends.find(|&end| !files::exists(self.db, &self.resolve(base, &typed[..end])))?;
        let start = typed[..end].rfind('/').map_or(0, |slash| slash + 1);
        let (before, absent, after) = (&typed[..start], &typed[start..end], &typed[end..]);
        let is_usable = |path: &Utf8PathBuf| {
            archive_kind(path).is_some()
                || MapOrigin::File(path.clone()).is_named_as_map()
                || files::is_directory(self.db, path)
        };
        let folder = self.resolve(base, before);
        let candidates = self.children(&folder).filter(|one| !is_glob(absent) && is_usable(one));
        let meant = nearest(stem(absent.into()), candidates, |path| stem(path))?;
        Some(question(format!("{before}{}{after}", meant.file_name()?)))
    }
}
