//! Mutations of every kind of file, given straight to its reader.

use std::panic;
use std::path::Path;
use std::sync::LazyLock;

use mapgen::sampler;
use probes::{File, Mutator, PROBES, Probe, TABLES, files_below, with_contents};

use super::rounds;
use crate::harness::Scratch;

/// The sampler's files, and what is built from them.
static GENERATED: LazyLock<Vec<File>> = LazyLock::new(|| {
    let project = Scratch::sampler();
    project.json(&["build"]).succeeded();
    project.write_all(sampler::spares());
    with_contents(files_below(&project.path("")).unwrap())
});

/// Mutates the seeds in turn, and returns how many mutations were read and how many refused.
fn mutate(probe: &Probe, seeds: &[&File], usual_rounds: u64) -> [usize; 2] {
    let mut answers = [0; 2];
    for (round, (name, bytes)) in rounds(usual_rounds).zip(seeds.iter().cycle()) {
        let mutation = Mutator::new(round).file(bytes);
        let answer = panic::catch_unwind(|| (probe.drive)(&mutation));
        let answer = answer.unwrap_or_else(|_| panic!("{}: {name}, seed {round}", probe.name));
        answers[usize::from(answer.is_err())] += 1;
    }
    answers
}

#[test]
fn every_reader_survives_mutations_of_generated_files() {
    for probe in PROBES {
        let usual_rounds = match probe.name {
            "bundle" => 100,
            "bsp" => 400,
            "table" => 5000,
            _ => 1000,
        };
        // Without both answers, the mutations reach nothing.
        let answers = mutate(probe, &probe.seeds(&*GENERATED), usual_rounds);
        assert!(!answers.contains(&0), "{}: {answers:?}", probe.name);
    }
}

#[test]
fn every_reader_survives_mutations_of_real_files() {
    let Some(corpus) = mapgen::corpus() else { return };
    let mut files = files_below(&corpus).unwrap();
    files.retain(|(_, bytes)| bytes.len() < 256 << 10);
    let files = with_contents(files);
    let small = || files.iter().filter(|(_, bytes)| bytes.len() < 48 << 10);
    let read = PROBES.iter().filter(|probe| mutate(probe, &probe.seeds(small()), 150)[0] > 0);
    assert!(read.count() >= 15);
}

#[test]
fn the_sampler_fills_every_table() {
    let is_absent = |table: &&str| {
        !GENERATED.iter().any(|(name, _)| name.ends_with(&format!("/{table}#table")))
    };
    assert_eq!(Vec::from_iter(TABLES.iter().map(|table| table.0).filter(is_absent)), [""; 0]);
}

#[test]
fn every_probe_has_a_fuzz_target() {
    let fuzz = Path::new(env!("CARGO_MANIFEST_DIR")).join("../fuzz");
    let text = |path: &str| std::fs::read_to_string(fuzz.join(path)).unwrap();
    for Probe { name, .. } in PROBES {
        let target = format!("targets/{name}.rs");
        assert!(text("Cargo.toml").contains(&target), "{name}");
        assert!(text(&target).contains(&format!("probes::{name}(")), "{name}");
    }
}
