//! One round of each hazard. Each returns a few words on how it ended.

use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Result, ensure};
use camino::Utf8Path;

use super::site::{Progress, Site, is_partial};
use super::{disk, revisions};
use crate::verify::{DAMAGE, Report, inflict_on, walk};

pub(super) fn kill(site: &mut Site) -> Result<&'static str> {
    site.edit(revisions::ALL.len())?;
    site.perhaps_cool()?;
    let mut build = site.command(&site.project()).stdout(Stdio::null()).spawn()?;
    // Writing the outputs is a small part of the time, and so needs aiming at.
    match site
        .random
        .choice([None, Some("out"), Some("game/config/worldedit/schematics")])
        .flatten()
    {
        None => thread::sleep(site.build_time.mul_f64(site.random.f64())),
        Some(folder) => {
            await_partial_file(&mut build, &site.top.join(folder))?;
            thread::sleep(Duration::from_micros(site.random.u64(..600)));
        }
    }
    build.kill()?;
    build.wait()?;
    Ok(match (site.progress()?, site.partial_files()?.is_empty()) {
        (Progress::Old, true) => "left the old outputs",
        (Progress::Old, false) => "left the old outputs and temporary files",
        (Progress::Mixed, _) => "fell between two renames",
        (Progress::New, _) => "left the new outputs",
    })
}

fn await_partial_file(build: &mut Child, folder: &Utf8Path) -> Result<()> {
    while build.try_wait()?.is_none()
        && !folder.read_dir_utf8()?.flatten().any(|file| is_partial(file.path()))
    {
        thread::sleep(Duration::from_micros(50));
    }
    Ok(())
}

pub(super) fn full_disk(site: &mut Site) -> Result<&'static str> {
    site.edit(revisions::ALL.len())?;
    site.perhaps_cool()?;
    let (ballast, most) = (site.top.with_file_name("ballast"), 1 << site.random.u32(15..21));
    disk::fill(&ballast, site.random.u64(..most))?;
    let ending = build_short_of_room(site, site.command(&site.project()));
    fs::remove_file(ballast)?;
    ending
}

pub(super) fn size_limit(site: &mut Site) -> Result<&'static str> {
    site.edit(revisions::ALL.len())?;
    site.perhaps_cool()?;
    let (build, most) = (site.command(&site.project()), 1 << site.random.u32(2..10));
    // With the signal ignored, a write beyond the limit fails as it does on a full disk.
    let script = format!(r#"trap '' XFSZ; ulimit -f {}; exec "$0" "$@""#, site.random.u32(..most));
    let mut limited = Command::new("sh");
    limited.args(["-c", &script]).arg(build.get_program()).args(build.get_args());
    limited.current_dir(site.project());
    build_short_of_room(site, limited)
}

fn build_short_of_room(site: &Site, mut build: Command) -> Result<&'static str> {
    let report = Report::of(&build.output()?)?;
    let expected = ["src2mcc::write_failed", "src2mcc::cache_unwritable"];
    let is_clear = report.codes.iter().all(|code| expected.contains(&code.as_str()));
    ensure!(is_clear, "the build gives {:?}: {:?}", report.codes, report.errors);
    ensure!(site.partial_files()?.is_empty(), "the build leaves temporary files");
    let (due, ending) = match (report.errors.is_empty(), report.warnings.is_empty()) {
        (true, true) => (Progress::New, "had room"),
        (true, false) => (Progress::New, "built without the cache"),
        (false, _) => (Progress::Old, "failed and left the old outputs"),
    };
    ensure!(site.progress()? == due, "the outputs are not those of a build that {ending}");
    Ok(ending)
}

pub(super) fn damage(site: &mut Site) -> Result<&'static str> {
    // Without the cache's list of what it wrote, a build rightly deletes no stale output.
    site.settle_on_usual_names()?;
    let (cache, share) = (site.cache(), site.random.f64());
    for file in walk(&cache, &|_| true)? {
        if site.random.f64() < share {
            let (_, damage) = DAMAGE[site.random.usize(..DAMAGE.len())];
            inflict_on(&cache.join(file), site.random.usize(..1 << 16), damage)?;
        }
    }
    // With its outputs in place, a build may have no need of the damaged records.
    if site.random.u8(..4) > 0 {
        site.edit(revisions::ALIKE)?;
    }
    let is_mended = !site.build()?.subjects.is_empty();
    ensure!(site.progress()? != Progress::Mixed, "the outputs are of different builds");
    Ok(if is_mended { "computed stages again" } else { "needed nothing that was lost" })
}

pub(super) fn race(site: &mut Site) -> Result<&'static str> {
    site.settle_on_usual_names()?;
    site.perhaps_cool()?;
    let mut builds = Vec::new();
    for _ in 0..3 {
        let revision = site.random.usize(..revisions::ALIKE);
        let mut command = site.command(&site.revision(revision));
        command.args(
            site.random.choice(["0", "100kB", "1GB"]).map(|size| format!("--cache-limit={size}")),
        );
        builds.push(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?);
        thread::sleep(site.build_time.mul_f64(site.random.f64().powi(2)));
    }
    // A build whose pipe is not being read could stall while it has the others waiting.
    let waits: Vec<_> =
        builds.into_iter().map(|build| thread::spawn(|| build.wait_with_output())).collect();
    for wait in waits {
        let report = Report::of(&wait.join().expect("waiting does not panic")?)?;
        ensure!(report.codes.is_empty(), "a build gives {:?}: {:?}", report.codes, report.errors);
    }
    site.check_of_one_build()?;
    Ok("left the outputs of one build")
}
