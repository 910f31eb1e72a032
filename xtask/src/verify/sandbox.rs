//! A copy of the project that may be edited and moved.

use std::{fs, io};

use anyhow::{Context as _, ensure};
use camino::{Utf8Path, Utf8PathBuf};
use tempfile::TempDir;

/// How far up a project's relative paths may reach, as from a mod to `steamapps/common`.
const ANCESTORS: usize = 3;

/// The copy lies below stand-ins for its parents, where links lead to its real neighbours.
pub(super) struct Sandbox {
    temporary: TempDir,
    site: &'static str,
    /// From the site to the copy.
    nesting: Utf8PathBuf,
}

impl Sandbox {
    pub(super) fn copy_of(project: &Utf8Path) -> anyhow::Result<Self> {
        let found = project.canonicalize_utf8();
        let project = found.with_context(|| format!("cannot find {project}"))?;
        ensure!(project.is_dir(), "{project} is no folder; name a project or a game");
        let top = project.ancestors().take(ANCESTORS + 1).last().unwrap_or(&project);
        let temporary = TempDir::new()?;
        ensure!(temporary.path().to_str().is_some(), "the temporary folder's name is not UTF-8");
        let sandbox = Self { temporary, site: "here", nesting: project.strip_prefix(top)?.into() };
        ensure!(
            !sandbox.temporary.path().canonicalize()?.starts_with(&project),
            "{project} holds the temporary folder, so it cannot be copied there"
        );
        copy(&project, &sandbox.project()).with_context(|| format!("cannot copy {project}"))?;
        for parent in sandbox.nesting.ancestors().skip(1) {
            link_neighbours(&top.join(parent), &sandbox.folder(sandbox.site).join(parent));
        }
        Ok(sandbox)
    }

    /// A place outside the project.
    pub(super) fn folder(&self, name: &str) -> Utf8PathBuf {
        Utf8Path::new(&self.temporary.path().to_string_lossy()).join(name)
    }

    pub(super) fn project(&self) -> Utf8PathBuf {
        self.folder(self.site).join(&self.nesting)
    }

    /// The files that are the copy's own, and so are safe to edit.
    pub(super) fn files(&self) -> io::Result<Vec<Utf8PathBuf>> {
        let project = self.project();
        walk(&project, &|path| !project.join(path).is_symlink())
    }

    pub(super) fn relocate(&mut self) -> io::Result<()> {
        let old = std::mem::replace(&mut self.site, "Ailleurs, tr\u{e8}s loin");
        fs::rename(self.folder(old), self.folder(self.site))
    }
}

/// The wanted files below `root`, by their paths from it, in order. A link counts as a file.
pub(crate) fn walk(
    root: &Utf8Path,
    wanted: &dyn Fn(&Utf8Path) -> bool,
) -> io::Result<Vec<Utf8PathBuf>> {
    let (mut files, mut folders) =
        (Vec::new(), Vec::from_iter(root.is_dir().then(Utf8PathBuf::new)));
    while let Some(folder) = folders.pop() {
        for entry in root.join(&folder).read_dir_utf8()? {
            let entry = entry?;
            let path = folder.join(entry.file_name());
            if wanted(&path) {
                (if entry.file_type()?.is_dir() { &mut folders } else { &mut files }).push(path);
            }
        }
    }
    files.sort();
    Ok(files)
}

fn copy(project: &Utf8Path, to: &Utf8Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for file in walk(project, &|path| path != "out" && path != ".git")? {
        let (original, copy) = (project.join(&file), to.join(&file));
        fs::create_dir_all(copy.parent().unwrap_or(to))?;
        // Archives are large, and no check edits one.
        let is_copied = original.is_file() && file.extension() != Some("vpk");
        if is_copied || link(&original, &copy).is_err() {
            // Unlike `fs::copy`, this leaves a read-only file's copy writable.
            io::copy(&mut fs::File::open(original)?, &mut fs::File::create_new(copy)?)?;
        }
    }
    Ok(())
}

/// Most neighbours are never read, so one that cannot be linked is no reason to stop.
fn link_neighbours(folder: &Utf8Path, stand_in: &Utf8Path) {
    for entry in folder.read_dir_utf8().into_iter().flatten().flatten() {
        let _ = link(entry.path(), &stand_in.join(entry.file_name()));
    }
}

#[cfg(unix)]
fn link(original: &Utf8Path, link: &Utf8Path) -> io::Result<()> {
    std::os::unix::fs::symlink(original, link)
}

#[cfg(windows)]
fn link(original: &Utf8Path, link: &Utf8Path) -> io::Result<()> {
    use std::os::windows::fs::{symlink_dir, symlink_file};
    if original.is_dir() { symlink_dir(original, link) } else { symlink_file(original, link) }
}
