//! Building the generated campaign, each time in a new process.

use std::fs::{self, File};
use std::io::{Read as _, Write as _};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use anyhow::Result;
use camino::{Utf8Path, Utf8PathBuf};
use sha2::{Digest as _, Sha256};

use super::cases::{self, CASES, Case};
use super::compiler::{Build, Compiler};
use super::opened;
use super::process::best_of;
use super::project::{Project, SETTLING, files_below};
use super::table::{self, bytes, memory, optional, percent, time, verdict};

const UNCHANGED_ALLOWANCE: f64 = 0.02;
/// How many times as long as *write* a rebuild may spend on its bundle.
const WRITES: f64 = 1.5;

struct Bench<'a> {
    compiler: &'a Compiler,
    project: &'a Project,
}

/// Prints the tables, and returns the time of each of [`CASES`].
pub(super) fn run(compiler: &Compiler, project: &Project) -> Result<Vec<Duration>> {
    let bench = Bench { compiler, project };
    let cold = compiler.cold(project, &[])?;
    let (bundle, inputs) = (cold.log.bundle()?, size_of_folder(&project.root)?);
    describe(&cold, inputs, bundle.metadata()?.len());

    table::header(&["Case", "Time", "Of cold", "Peak memory", "Target", "Result"]);
    let share = |part: Duration| percent(part.div_duration_f64(cold.run.time));
    let row = |name, build: &Build, target: &str, result: &str| {
        let (taken, peak) = (build.run.time, memory(build.run.peak_memory));
        table::row(&[name, &time(taken), &share(taken), &peak, target, result]);
    };
    let judge = |name, build: &Build, rule: &str, limit: Duration| {
        let target = format!("{rule} = {}", time(limit));
        row(name, build, &target, &verdict(build.run.time <= limit));
    };
    row("cold", &cold, "", "");
    let write = best_of(project.runs, |&time| time, |_| write_once(&bundle, &project.folder))?;
    table::row(&["*write*", &time(write), &share(write), "", "", ""]);

    let (unchanged, rewritten) = bench.unchanged()?;
    let rule = format!("{} of cold", percent(UNCHANGED_ALLOWANCE));
    judge("no change", &unchanged, &rule, cold.run.time.mul_f64(UNCHANGED_ALLOWANCE));
    let opened = opened::assets(&project.root, || bench.build().map(drop))?;
    let mut times = Vec::new();
    for case in &CASES {
        let build = bench.edited(case)?;
        match case.allowance {
            Some(allowance) => {
                let rule = format!("{} of cold + {WRITES} x *write*", percent(allowance));
                let limit = cold.run.time.mul_f64(allowance) + write.mul_f64(WRITES);
                judge(case.name, &build, &rule, limit);
            }
            None => row(case.name, &build, "", ""),
        }
        times.push(build.run.time);
    }
    show_traffic(&cold, &unchanged, opened, rewritten);
    Ok(times)
}

impl Bench<'_> {
    fn build(&self) -> Result<Build> {
        self.compiler.build(&self.project.root, &self.project.out)
    }

    /// Lets the inputs age, and has the compiler see them once when it can trust their stamps.
    fn settle(&self) -> Result<()> {
        thread::sleep(SETTLING);
        self.build().map(drop)
    }

    /// The best build, and how many outputs any of them touched, by the file system's account.
    fn unchanged(&self) -> Result<(Build, usize)> {
        self.settle()?;
        let before = self.outputs()?;
        let attempt = |_| {
            let build = self.build()?;
            cases::check_unchanged(&build.log).map(|()| build)
        };
        let build = best_of(self.project.runs, |build: &Build| build.run.time, attempt)?;
        Ok((build, self.outputs()?.iter().filter(|output| !before.contains(output)).count()))
    }

    fn outputs(&self) -> Result<Vec<(SystemTime, Utf8PathBuf)>> {
        let (mut files, cache) = (files_below(&self.project.out)?, self.project.out.join(".cache"));
        files.retain(|path| !path.starts_with(&cache));
        files.into_iter().map(|path| Ok((path.metadata()?.modified()?, path))).collect()
    }

    fn edited(&self, case: &Case) -> Result<Build> {
        let attempt = |run| {
            self.project.apply(case.edit, 1 + run)?;
            let build = self.build()?;
            case.check(&build.log).map(|()| build)
        };
        let build = best_of(self.project.runs, |build: &Build| build.run.time, attempt)?;
        self.project.apply(case.edit, 0)?;
        self.settle().map(|()| build)
    }
}

fn size_of_folder(folder: &Utf8Path) -> Result<u64> {
    files_below(folder)?.iter().map(|path| Ok(path.metadata()?.len())).sum()
}

/// *write*: the time to read, hash and write a file's bytes once.
fn write_once(bundle: &Utf8Path, folder: &Utf8Path) -> Result<Duration> {
    let (copy, mut buffer) = (folder.join("copy"), vec![0; 256 * 1024]);
    let started = Instant::now();
    let (mut from, mut to, mut hash) = (File::open(bundle)?, File::create(&copy)?, Sha256::new());
    while let length @ 1.. = from.read(&mut buffer)? {
        hash.update(&buffer[..length]);
        to.write_all(&buffer[..length])?;
    }
    std::hint::black_box(hash.finalize());
    drop(to);
    let taken = started.elapsed();
    fs::remove_file(copy)?;
    Ok(taken)
}

fn describe(cold: &Build, inputs: u64, bundle: u64) {
    let maps = cold.log.lines("map").count() as u64;
    let mean = |field| (cold.log.total(field) / maps.max(1)).to_string();
    let made = |stage| cold.log.computed(stage).count().to_string();
    let (names, figures): (Vec<_>, Vec<_>) = [
        ("Maps", maps.to_string()),
        ("Fragments a map", mean("fragments")),
        ("Materials a map", mean("materials")),
        ("Textures", made("texture-encode")),
        ("Models", made("model-build")),
        ("Sounds", made("sound-encode")),
        ("Inputs", bytes(inputs)),
        ("Bundle", bytes(bundle)),
    ]
    .into_iter()
    .unzip();
    println!("\n## Campaign");
    table::header(&names);
    table::row(&Vec::from_iter(figures.iter().map(String::as_str)));
}

fn show_traffic(cold: &Build, unchanged: &Build, opened: Option<usize>, rewritten: usize) {
    table::header(&["With no change", "Measured", "Target", "Result"]);
    let read = unchanged.run.bytes_read.zip(cold.run.bytes_read);
    let read = optional(read, |(read, cold)| format!("{} (cold: {})", bytes(read), bytes(cold)));
    table::row(&["bytes read, the cache's included", &read, "", ""]);
    for (name, count) in [("asset files opened", opened), ("outputs written", Some(rewritten))] {
        let result = optional(count.map(|count| count == 0), verdict);
        table::row(&[name, &optional(count, |count| count.to_string()), "none", &result]);
    }
}
