//! The generated campaign on disk, with every edit ready to be copied into it.

use std::time::Duration;
use std::{fs, io};

use anyhow::{Context as _, Result};
use camino::{Utf8Path, Utf8PathBuf};
use formats::Digest;
use mapgen::retail::{Campaign, Edit};

use super::cases::CASES;

/// A little longer than the compiler distrusts a new file's stamp.
pub(super) const SETTLING: Duration = Duration::from_millis(2200);

pub(super) struct Project {
    pub size: Campaign,
    pub runs: usize,
    pub folder: Utf8PathBuf,
    pub root: Utf8PathBuf,
    pub out: Utf8PathBuf,
}

impl Project {
    pub(super) fn new(parent: &Utf8Path, size: Campaign, runs: usize) -> Self {
        let kind = size.only.map_or("campaign".into(), |only| format!("{only:?}").to_lowercase());
        let folder = parent.join(format!("{kind}-{}x{}", size.maps, size.scale));
        Self { size, runs, root: folder.join("project"), out: folder.join("out"), folder }
    }

    /// How long ago its newest file was written.
    pub(super) fn age(&self) -> Result<Duration> {
        let mut youngest = Duration::MAX;
        for path in files_below(&self.root)? {
            youngest = youngest.min(path.metadata()?.modified()?.elapsed().unwrap_or_default());
        }
        Ok(youngest)
    }

    /// Undoes any edit that an interrupted run left.
    pub(super) fn restore(&self) -> Result<()> {
        CASES.iter().try_for_each(|case| self.apply(case.edit, 0))
    }

    /// Writes the campaign, unless the generator with this source has done so.
    pub(super) fn generate(&self) -> Result<()> {
        let source = crate::cargo::workspace().join("mapgen/src");
        let contents = files_below(&source)?.into_iter().map(fs::read);
        let identity = Digest::of(&contents.collect::<io::Result<Vec<_>>>()?.concat()).to_string();
        let marker = self.folder.join("generator");
        if !fs::read_to_string(&marker).is_ok_and(|found| found == identity) {
            eprintln!("generating {}", self.root);
            remove_folder(&self.folder)?;
            self.size.write(self.root.as_std_path()).context("cannot write the campaign")?;
            fs::write(marker, identity)?;
        }
        Ok(())
    }

    pub(super) fn generate_edits(&self) -> Result<()> {
        CASES.iter().try_for_each(|case| self.generate_revisions(case.edit))
    }

    /// The original, a revision for each run of `build`, and one for each run of `watch`.
    fn generate_revisions(&self, edit: Edit) -> Result<()> {
        let mut absent: Vec<_> = (0..=self.runs * 2).collect();
        absent.retain(|&revision| !self.revision(edit, revision).exists());
        let partial = self.folder.join("partial");
        for (&revision, bytes) in absent.iter().zip(self.size.revisions(edit, &absent)) {
            fs::write(&partial, bytes)?;
            fs::rename(&partial, self.revision(edit, revision))?;
        }
        Ok(())
    }

    /// Overwrites a file in place, as Hammer's compiler does. Revision 0 undoes the edit.
    pub(super) fn apply(&self, edit: Edit, revision: usize) -> Result<()> {
        let path = self.root.join(edit.path());
        let copied = fs::copy(self.revision(edit, revision), &path);
        copied.map(drop).with_context(|| format!("cannot write {path}"))
    }

    fn revision(&self, edit: Edit, revision: usize) -> Utf8PathBuf {
        self.folder.join(format!("{edit:?}-{revision}").to_lowercase())
    }
}

/// Every file below a folder, in order.
pub(super) fn files_below(folder: &Utf8Path) -> Result<Vec<Utf8PathBuf>> {
    Ok(crate::files::below(folder)?.iter().map(|path| folder.join(path)).collect())
}

/// Removes a folder, if it is there.
pub(super) fn remove_folder(folder: &Utf8Path) -> Result<()> {
    match fs::remove_dir_all(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        result => result.with_context(|| format!("cannot remove {folder}")),
    }
}
