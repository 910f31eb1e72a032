//! A project with its outputs, a Minecraft instance, and what a clean build would put in both.

use std::collections::BTreeMap;
use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use camino::{Utf8Path, Utf8PathBuf};
use fastrand::Rng;
use formats::Digest;

use super::revisions;
use crate::verify::{Binary, CACHE, Report, walk};

/// The digest of each output, built or installed.
type Outputs = BTreeMap<Utf8PathBuf, Digest>;

pub(super) struct Site<'a> {
    binary: &'a Binary,
    /// Holds a project for each revision, and the one that is edited.
    projects: &'a Utf8Path,
    /// Holds the output folder and the instance.
    pub top: Utf8PathBuf,
    pub random: Rng,
    clean: Vec<Outputs>,
    /// The revision that the outputs were of, and the one that the project is at.
    old: usize,
    new: usize,
    /// How long the quickest clean build took.
    pub build_time: Duration,
}

pub(super) fn is_partial(file: &Utf8Path) -> bool {
    file.file_name().is_some_and(|name| name.starts_with(".src2mcc-partial-"))
}

impl<'a> Site<'a> {
    pub(super) fn new(
        binary: &'a Binary,
        projects: &'a Utf8Path,
        disk: &Utf8Path,
        seed: u64,
    ) -> Result<Self> {
        let (top, random, build_time) = (disk.join("site"), Rng::with_seed(seed), Duration::MAX);
        let mut site =
            Self { binary, projects, top, random, clean: Vec::new(), old: 0, new: 0, build_time };
        for (number, revision) in revisions::ALL.iter().enumerate() {
            for (name, bytes) in revision.files()? {
                fs::create_dir_all(site.revision(number).join("materials"))?;
                fs::write(site.revision(number).join(name), bytes)?;
            }
            site.switch_to(number)?;
            site.build_clean()?;
        }
        site.old = site.new;
        Ok(site)
    }

    fn build_clean(&mut self) -> Result<()> {
        if self.top.exists() {
            fs::remove_dir_all(&self.top)?;
        }
        fs::create_dir_all(self.top.join("game/mods"))?;
        let started = Instant::now();
        self.build()?;
        self.build_time = self.build_time.min(started.elapsed());
        let outputs = self.outputs()?;
        self.clean.push(outputs);
        Ok(())
    }

    pub(super) fn revision(&self, number: usize) -> Utf8PathBuf {
        self.projects.join(format!("revision {number}"))
    }

    pub(super) fn project(&self) -> Utf8PathBuf {
        self.projects.join("project")
    }

    pub(super) fn cache(&self) -> Utf8PathBuf {
        self.top.join("out").join(CACHE)
    }

    /// The command that builds `project` into the site.
    pub(super) fn command(&self, project: &Utf8Path) -> Command {
        let mut command = self.binary.command(project, &self.top.join("out"));
        command.arg("--install").arg(self.top.join("game"));
        command
    }

    /// Builds the project, which must go without an error or a warning.
    pub(super) fn build(&self) -> Result<Report> {
        let report = Report::of(&self.command(&self.project()).output()?)?;
        let said = [&report.errors[..], &report.warnings[..]].concat();
        ensure!(said.is_empty(), "the build says: {}", said.join("; "));
        Ok(report)
    }

    /// Edits the project into another of the first `choices` revisions.
    pub(super) fn edit(&mut self, choices: usize) -> Result<()> {
        let next = (self.new + self.random.usize(1..choices)) % choices;
        self.switch_to(next)
    }

    /// Brings the outputs to a revision whose files have the usual names.
    pub(super) fn settle_on_usual_names(&mut self) -> Result<()> {
        if self.new < revisions::ALIKE {
            return Ok(());
        }
        self.switch_to(0)?;
        self.recover()
    }

    fn switch_to(&mut self, number: usize) -> Result<()> {
        let (from, to) = (self.revision(number), self.project());
        fs::create_dir_all(to.join("materials"))?;
        for file in walk(&from, &|_| true)? {
            fs::copy(from.join(&file), to.join(&file))?;
        }
        self.new = number;
        Ok(())
    }

    /// Half of the time, deletes the cache's results, so that the next build has to write them.
    pub(super) fn perhaps_cool(&mut self) -> Result<()> {
        let store = self.cache().join("src2mcc-store");
        if self.random.bool() {
            let folders = ["records", "unpacked"].map(|name| store.join(name));
            folders.iter().filter(|folder| folder.exists()).try_for_each(fs::remove_dir_all)?;
        }
        Ok(())
    }

    fn outputs(&self) -> Result<Outputs> {
        let files = walk(&self.top, &|path| !path.ends_with(CACHE) && !is_partial(path))?;
        let digest =
            |file: Utf8PathBuf| Ok((file.clone(), Digest::of(&fs::read(self.top.join(file))?)));
        files.into_iter().map(digest).collect()
    }

    /// The temporary files among the outputs and in the cache.
    pub(super) fn partial_files(&self) -> Result<Vec<Utf8PathBuf>> {
        Ok(walk(&self.top, &|_| true)?.into_iter().filter(|file| is_partial(file)).collect())
    }

    /// Checks that each output is the old one or the new one, and says how far the build came.
    pub(super) fn progress(&self) -> Result<Progress> {
        let (found, old, new) = (self.outputs()?, &self.clean[self.old], &self.clean[self.new]);
        for name in found.keys().chain(old.keys()) {
            let is_whole = [old, new].iter().any(|whole| whole.get(name) == found.get(name));
            ensure!(is_whole, "{name} is neither the old one nor the new one");
        }
        Ok(match (found == *old, found == *new) {
            (true, _) => Progress::Old,
            (_, true) => Progress::New,
            _ => Progress::Mixed,
        })
    }

    /// Checks that the outputs are all of one revision.
    pub(super) fn check_of_one_build(&self) -> Result<()> {
        ensure!(self.clean.contains(&self.outputs()?), "the outputs are of different builds");
        Ok(())
    }

    /// Builds undisturbed, and checks that the result is a clean build's, with nothing left over.
    pub(super) fn recover(&mut self) -> Result<()> {
        self.build()?;
        let (found, clean) = (self.outputs()?, &self.clean[self.new]);
        if let Some(name) =
            found.keys().chain(clean.keys()).find(|&one| found.get(one) != clean.get(one))
        {
            bail!("{name} is not as after a clean build");
        }
        let left = self.partial_files()?;
        ensure!(left.is_empty(), "temporary files are left: {left:?}");
        self.old = self.new;
        Ok(())
    }
}

/// Which build the outputs are of.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Progress {
    Old,
    /// Some files have been renamed into place, and some not yet.
    Mixed,
    New,
}
