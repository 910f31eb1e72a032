//! A cold build of the campaign: against the codecs alone, on two threads, and its memory and size.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Result, ensure};
use camino::Utf8Path;
use mapgen::retail::Campaign;

use super::compiler::Compiler;
use super::process::{self, best_of};
use super::project::Project;
use super::sizes;
use super::table::{self, bytes, memory, optional, percent, time, verdict};

const MOST_FLOORS: f64 = 2.0;
const LEAST_GAIN_OF_TWO_THREADS: f64 = 1.8;
const MOST_MEMORY: u64 = 1 << 30;
/// How many times a lone map's memory the campaign may take.
const MOST_MEMORY_GROWTH: f64 = 1.5;
const MOST_BUNDLE_BYTES: u64 = 100_000_000;

/// A campaign of one map like those of `project`.
pub(super) fn lone_map(folder: &Utf8Path, project: &Project) -> Project {
    Project::new(folder, Campaign { maps: 1, ..project.size }, project.runs)
}

/// Prints the tables.
pub(super) fn run(compiler: &Compiler, project: &Project, lone: &Project) -> Result<()> {
    println!("\n## Cold");
    let one = compiler.cold(project, &["--jobs", "1"])?;
    let total = |parts: &BTreeMap<String, Duration>| parts.values().sum::<Duration>();
    let parts = best_of(project.runs, total, |_| floor(&one.log.bundle()?))?;
    let (one, floor) = (one.run, total(&parts));
    let two = compiler.cold(project, &["--jobs", "2"])?.run;
    let alone = compiler.cold(lone, &["--jobs", "2"])?;

    table::header(&["Case", "Measured", "Ratio", "Target", "Result"]);
    let times = |ratio: f64| format!("{ratio:.2} x");
    table::row(&["*floor*", &time(floor), "", "", ""]);
    let floors = one.time.div_duration_f64(floor);
    // Unoptimized codecs would make any compiler look good.
    let result = optional((!cfg!(debug_assertions)).then_some(floors <= MOST_FLOORS), verdict);
    let target = format!("at most {MOST_FLOORS} x *floor*");
    table::row(&["one thread", &time(one.time), &times(floors), &target, &result]);
    let gain = one.time.div_duration_f64(two.time);
    let target = format!("at least {LEAST_GAIN_OF_TWO_THREADS} x as fast");
    let result = verdict(gain >= LEAST_GAIN_OF_TWO_THREADS);
    table::row(&["two threads", &time(two.time), &times(gain), &target, &result]);

    table::row(&["peak memory, one map", &memory(alone.run.peak_memory), "", "", ""]);
    let peaks = two.peak_memory.zip(alone.run.peak_memory);
    let growth = |(all, one): (u64, u64)| all as f64 / one as f64;
    let is_met = |peaks: (u64, u64)| peaks.0 <= MOST_MEMORY && growth(peaks) <= MOST_MEMORY_GROWTH;
    table::row(&[
        &format!("peak memory, {} maps", project.size.maps),
        &memory(two.peak_memory),
        &optional(peaks.map(growth), times),
        &format!("at most {}, and {MOST_MEMORY_GROWTH} x one map's", bytes(MOST_MEMORY)),
        &optional(peaks.map(is_met), verdict),
    ]);
    let bundle = alone.log.bundle()?;
    let size = bundle.metadata()?.len();
    let (target, result) = (MOST_BUNDLE_BYTES / 1_000_000, verdict(size <= MOST_BUNDLE_BYTES));
    table::row(&["bundle, one map", &bytes(size), "", &format!("at most {target} MB"), &result]);

    table::header(&["Part of the *floor*", "Time", "Share"]);
    for (name, part) in &parts {
        table::row(&[name, &time(*part), &percent(part.div_duration_f64(floor))]);
    }
    sizes::show(&bundle)
}

fn floor(bundle: &Utf8Path) -> Result<BTreeMap<String, Duration>> {
    let run = process::run(super::again().arg("--floor").arg(bundle))?;
    ensure!(run.succeeded, "cannot measure the floor");
    Ok(serde_json::from_str(&run.output)?)
}
