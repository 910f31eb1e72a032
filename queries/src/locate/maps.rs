//! From the paths, globs and names that users write to the files of maps.

use std::collections::{BTreeMap, BTreeSet};

use camino::{Utf8Path, Utf8PathBuf};
use formats::text::{content_path, fold};
use globset::{Glob, GlobMatcher};

use super::archives::{archive_kind, is_vpk_part};
use super::origin::without_extensions;
use super::{Locator, did_you_mean};
use crate::{Code, Diagnostic, Fallible, MapFile, MapOrigin, Mount, MountKind, files};

/// `**` follows links, which can loop.
const DEEPEST_GLOB: usize = 16;

impl Locator<'_> {
    /// The maps that `pattern` means: a path or a glob from `base`, or a name or a glob of names
    /// in `mounts`. An archive means all its maps, and `pack.zip/name` some of them.
    ///
    /// A glob may match nothing. Any other pattern that does is an error.
    pub fn maps(self, base: &Utf8Path, pattern: &str, mounts: &[Mount]) -> Fallible<Vec<MapFile>> {
        let path = self.resolve(base, pattern);
        if let Some(archive) = self.archive_at(&path)? {
            return self.maps_of_archive(&archive);
        }
        if files::is_file(self.db, &path) {
            return Ok(vec![MapOrigin::File(path).into()]);
        }
        for outer in path.ancestors().skip(1) {
            if let Some(archive) = self.archive_at(outer)? {
                let inner = content_path(&path.as_str()[outer.as_str().len()..]);
                return self.maps_called(inner.strip_prefix("maps/").unwrap_or(&inner), &[archive]);
            }
        }
        if is_glob(pattern) {
            let on_disk = self.maps_on_disk(base, pattern)?;
            if !on_disk.is_empty() || pattern.contains(['/', '\\']) {
                return Ok(on_disk);
            }
        }
        self.maps_called(pattern, mounts).map_err(|mut fault| {
            if fault.code == Code::MapNotFound && pattern.contains(['/', '\\', '.']) {
                fault.help = self.similar_path(base, pattern).or(fault.help.take());
            }
            fault
        })
    }

    /// Every map of an archive, by name. It is an error if there is none.
    pub fn maps_of_archive(self, archive: &Mount) -> Fallible<Vec<MapFile>> {
        self.check(archive)?;
        let maps = self.all_maps_in(archive);
        if maps.is_empty() {
            let fault = Diagnostic::error(Code::MapNotFound, "the archive holds no map");
            let help = "to use its content, name it with `--game` or in `games`";
            return Err(fault.with_help(help).in_file(&archive.path));
        }
        Ok(maps)
    }

    /// Every map of `mounts`, by name. Of several with one name, the first mount's is meant.
    pub fn maps_in(self, mounts: &[Mount]) -> Vec<MapFile> {
        let mut by_name = BTreeMap::new();
        for map in mounts.iter().flat_map(|mount| self.origins_in(mount)).map(MapFile::from) {
            by_name.entry(map.name.clone()).or_insert(map);
        }
        by_name.into_values().collect()
    }

    /// Every map of an archive by name, even two of one name, but for compressed copies.
    fn all_maps_in(self, archive: &Mount) -> Vec<MapFile> {
        let mut maps: Vec<_> = self.origins_in(archive).into_iter().map(MapFile::from).collect();
        maps.sort_by(|one, other| one.name.cmp(&other.name));
        maps.dedup_by(|copy, plain| copy.origin.to_string() == format!("{}.bz2", plain.origin));
        maps
    }

    /// The map that the engine would load for `name`.
    pub(super) fn map_named(self, name: &str, mounts: &[Mount]) -> Option<MapFile> {
        let name = content_path(name);
        let name = without_extensions(&name).unwrap_or(&name);
        let paths = ["bsp", "bsp.bz2"].map(|extension| format!("maps/{name}.{extension}"));
        let in_mount = |mount| paths.iter().find_map(|path| self.map_at(mount, path));
        mounts.iter().find_map(in_mount).map(MapFile::from)
    }

    fn maps_called(self, pattern: &str, mounts: &[Mount]) -> Fallible<Vec<MapFile>> {
        if let Some(map) = self.map_named(pattern, mounts) {
            return Ok(vec![map]);
        }
        let (mut all, name) = (self.maps_in(mounts), fold(pattern));
        let name = without_extensions(&name).unwrap_or(&name);
        if is_glob(name) {
            let glob = matcher(name)?;
            all.retain(|map| glob.is_match(&map.name));
            return Ok(all);
        }
        // It may lie in a folder below `maps`.
        if let Some(at) = all.iter().position(|map| map.name == name) {
            return Ok(vec![all.swap_remove(at)]);
        }
        let mut fault =
            Diagnostic::error(Code::MapNotFound, format!("there is no map `{pattern}`"));
        fault.help = did_you_mean(name, all.iter().map(|map| &map.name));
        Err(fault)
    }

    fn map_at(self, mount: &Mount, path: &str) -> Option<MapOrigin> {
        if mount.kind == MountKind::Directory {
            return files::find_below(self.db, &mount.path, path).map(MapOrigin::File);
        }
        let is_listed = mount.archive(self.db).ok()??.contains(path);
        is_listed.then(|| MapOrigin::Archived(mount.clone(), path.to_owned()))
    }

    /// A mount's maps, with those that the engine would prefer first.
    fn origins_in(self, mount: &Mount) -> Vec<MapOrigin> {
        let rank = |path: &str| (path.matches(['/', '\\']).count(), fold(path));
        if mount.kind == MountKind::Directory {
            let mut found = Vec::new();
            self.walk(&mount.path, &[Step::Named("maps"), Step::AnyDepth], 0, &mut found);
            found.sort_by_cached_key(|path| rank(path.as_str()));
            return found
                .into_iter()
                .map(MapOrigin::File)
                .filter(MapOrigin::is_named_as_map)
                .collect();
        }
        let listed = mount.archive(self.db).ok().flatten().into_iter().flat_map(|one| one.files());
        let is_map = |path: &&str| without_extensions(path).is_some();
        let mut paths: Vec<_> = listed.map(|(path, _)| path).filter(is_map).collect();
        paths.sort_by_cached_key(|path| rank(path));
        paths.into_iter().map(|path| MapOrigin::Archived(mount.clone(), path.into())).collect()
    }

    fn maps_on_disk(self, base: &Utf8Path, pattern: &str) -> Fallible<Vec<MapFile>> {
        let files = self.map_files(base, pattern)?;
        let maps = files.iter().map(|file| self.maps_of_file(file));
        Ok(maps.collect::<Fallible<Vec<_>>>()?.concat())
    }

    /// The map that a file is, or those that it holds, if any.
    pub fn maps_of_file(self, path: &Utf8Path) -> Fallible<Vec<MapFile>> {
        Ok(match self.archive_at(path)? {
            Some(archive) => self.all_maps_in(&archive),
            None => vec![MapOrigin::File(path.to_owned()).into()],
        })
    }

    /// The maps and archives on disk that a glob from `base` matches.
    pub fn map_files(self, base: &Utf8Path, glob: &str) -> Fallible<Vec<Utf8PathBuf>> {
        let glob = glob.replace('\\', "/");
        // A folder that exists is meant as it is, even with brackets in its name.
        let is_fixed = |&end: &usize| {
            !is_glob(&glob[..end])
                || files::is_directory(self.db, &self.resolve(base, &glob[..end]))
        };
        let fixed = glob.rmatch_indices('/').map(|(at, _)| at + 1).find(is_fixed);
        let (fixed, rest) = glob.split_at(fixed.unwrap_or(0));
        let steps = rest.split('/').filter(|part| !part.is_empty()).map(Step::parse);
        let mut found = Vec::new();
        self.walk(&self.resolve(base, fixed), &steps.collect::<Fallible<Vec<_>>>()?, 0, &mut found);
        // A server keeps each map beside its compressed copy.
        let all: BTreeSet<String> = found.iter().map(|path| fold(path.as_str())).collect();
        found.retain(|path| {
            !fold(path.as_str()).strip_suffix(".bz2").is_some_and(|one| all.contains(one))
        });
        Ok(found)
    }

    /// Collects the maps and archives that `steps` lead to.
    fn walk(self, path: &Utf8Path, steps: &[Step], depth: usize, found: &mut Vec<Utf8PathBuf>) {
        let Some((step, rest)) = steps.split_first() else {
            let is_map = MapOrigin::File(path.to_owned()).is_named_as_map();
            let is_archive = archive_kind(path).is_some() && !is_vpk_part(path);
            if (is_map || is_archive) && files::is_file(self.db, path) {
                found.push(path.to_owned());
            }
            return;
        };
        let is_hidden =
            |child: &Utf8PathBuf| child.file_name().is_some_and(|one| one.starts_with('.'));
        let visible = self.children(path).filter(|child| !is_hidden(child));
        if let Step::AnyDepth = step {
            self.walk(path, if rest.is_empty() { &[Step::Any] } else { rest }, depth, found);
            let below = visible.filter(|_| depth < DEEPEST_GLOB);
            return below.for_each(|child| self.walk(&child, steps, depth + 1, found));
        }
        let matching = visible.filter(|child| step.accepts(child.file_name().unwrap_or_default()));
        matching.for_each(|child| self.walk(&child, rest, depth, found));
    }
}

/// One component of a glob.
enum Step {
    AnyDepth,
    Any,
    Named(&'static str),
    Matching(GlobMatcher),
}

impl Step {
    fn parse(part: &str) -> Fallible<Self> {
        if part == "**" { Ok(Self::AnyDepth) } else { matcher(part).map(Self::Matching) }
    }

    fn accepts(&self, name: &str) -> bool {
        match self {
            Self::AnyDepth | Self::Any => true,
            Self::Named(wanted) => name.eq_ignore_ascii_case(wanted),
            Self::Matching(glob) => {
                let name = fold(name);
                glob.is_match(&name)
                    || name.strip_suffix(".bz2").is_some_and(|one| glob.is_match(one))
            }
        }
    }
}

fn matcher(glob: &str) -> Fallible<GlobMatcher> {
    let glob = Glob::new(&fold(glob)).map_err(|error| {
        Diagnostic::error(Code::InvalidProject, format!("this is no valid glob: {}", error.kind()))
    })?;
    Ok(glob.compile_matcher())
}

fn is_glob_character(character: char) -> bool {
    matches!(character, '*' | '?' | '[' | '{')
}

pub(super) fn is_glob(pattern: &str) -> bool {
    pattern.contains(is_glob_character)
}
