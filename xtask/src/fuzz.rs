//! `cargo xtask fuzz`: seeds each target in `fuzz/`, and runs it for a while.

use std::fs;
use std::process::Command;

use anyhow::{Context as _, Result, ensure};
use camino::{Utf8Path, Utf8PathBuf};
use formats::Digest;
use mapgen::sampler;
use probes::{File, PROBES, Probe, files_below, with_contents};

use crate::cargo;

/// Larger seeds slow a run more than they widen it.
const MOST_SEED_BYTES: usize = 256 << 10;
const MOST_SEEDS: usize = 120;
/// An input that passes one of these is a finding.
const CAPS: [&str; 3] = ["-rss_limit_mb=1024", "-malloc_limit_mb=600", "-timeout=20"];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The targets to run [default: all]
    targets: Vec<String>,
    /// How long to run each.
    #[arg(long, default_value_t = 20)]
    seconds: u32,
    /// The compiler that builds the seeds' bundle [default: a release build]
    #[arg(long)]
    compiler: Option<Utf8PathBuf>,
}

pub(crate) fn run(Args { targets, seconds, compiler }: Args) -> Result<()> {
    let named = |name: &String| {
        PROBES.iter().find(|probe| probe.name == name).with_context(|| format!("no target {name}"))
    };
    let chosen: Vec<_> = targets.iter().map(named).collect::<Result<_>>()?;
    let chosen = if chosen.is_empty() { PROBES.iter().collect() } else { chosen };
    let files = seed_files(&compiler.map_or_else(cargo::release_compiler, Ok)?)?;
    let mut failed = Vec::new();
    for probe in chosen {
        println!("== {}: {} seeds", probe.name, write_seeds(probe, &files)?);
        if !fuzz(probe, seconds)? {
            failed.push(probe.name);
        }
    }
    ensure!(failed.is_empty(), "{} failed; see fuzz/artifacts", failed.join(", "));
    Ok(())
}

/// The sampler and what is built from it, and then the corpus.
fn seed_files(compiler: &Utf8Path) -> Result<Vec<File>> {
    let project = tempfile::tempdir()?;
    for (name, bytes) in [sampler::files(), sampler::spares()].concat() {
        let path = project.path().join(name);
        fs::create_dir_all(path.parent().context("a file has a folder")?)?;
        fs::write(path, bytes)?;
    }
    let status = Command::new(compiler).arg("build").arg(project.path()).status()?;
    ensure!(status.success(), "cannot build the sampler");
    let real = mapgen::corpus().map(|corpus| files_below(&corpus)).transpose()?;
    let sources = [files_below(project.path())?, real.unwrap_or_default()];
    Ok(sources.into_iter().flat_map(with_contents).collect())
}

fn write_seeds(probe: &Probe, files: &[File]) -> Result<usize> {
    let folder = cargo::workspace().join("fuzz/corpus").join(probe.name);
    fs::create_dir_all(&folder)?;
    let mut seeds = probe.seeds(files.iter().filter(|(_, bytes)| bytes.len() <= MOST_SEED_BYTES));
    seeds.truncate(MOST_SEEDS);
    for (_, bytes) in &seeds {
        fs::write(folder.join(format!("{:.16}", Digest::of(bytes))), bytes)?;
    }
    Ok(seeds.len())
}

/// No sanitizer is needed for safe code, so stable Rust will do. `--dev` checks for overflow.
fn fuzz(probe: &Probe, seconds: u32) -> Result<bool> {
    let mut command = cargo::command();
    command.args(["fuzz", "run", "--dev", "--sanitizer", "none", probe.name, "--"]).args(CAPS);
    command
        .arg(format!("-max_total_time={seconds}"))
        .args(["-verbosity=0", "-print_final_stats=1"]);
    Ok(command.status().context("cannot run cargo")?.success())
}
