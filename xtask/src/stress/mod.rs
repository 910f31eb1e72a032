//! Proving that kills, full disks, a damaged cache and other builds never spoil an output.

mod disk;
mod hazards;
mod revisions;
mod site;

use std::collections::BTreeMap;

use anyhow::{Context as _, Result};
use camino::{Utf8Path, Utf8PathBuf};
use clap::ValueEnum as _;
use tempfile::TempDir;

use self::site::Site;
use crate::verify::Binary;

/// The arguments of `cargo xtask stress`.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many rounds of each hazard
    #[arg(long, value_name = "N", default_value_t = 300)]
    rounds: u32,
    /// Fixes every choice but the timing [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The compiler to check [default: a release build of this workspace]
    #[arg(long, value_name = "BIN")]
    compiler: Option<Utf8PathBuf>,
    /// Run this hazard alone
    #[arg(long, value_name = "HAZARD")]
    only: Option<Hazard>,
    /// Where the small disk is mounted, when this command has started itself to use one.
    #[arg(long, hide = true)]
    small_disk: Option<Utf8PathBuf>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Hazard {
    /// The build is killed
    Kill,
    /// The disk fills up: a small tmpfs, where Linux allows a private mount
    FullDisk,
    /// Writes fail part-way, at a Unix limit on the size of files
    SizeLimit,
    /// Files of the cache are damaged or deleted
    Damage,
    /// Other builds write and evict in the same folders
    Race,
}

/// Runs the rounds of each hazard, and stops at the first that spoils anything.
pub(crate) fn run(args: Args) -> Result<()> {
    let compiler = args.compiler.clone().map_or_else(crate::cargo::release_compiler, Ok)?;
    let (binary, seed) = (Binary::at(&compiler)?, args.seed.unwrap_or_else(|| fastrand::u64(..)));
    let wanted = |hazard: &&Hazard| args.only.is_none_or(|only| only == **hazard);
    for &hazard in Hazard::value_variants().iter().filter(wanted) {
        let name =
            hazard.to_possible_value().context("a hazard has no name")?.get_name().to_owned();
        let again = format!("--only {name} --rounds {} --seed {seed}", args.rounds);
        let temporary = TempDir::new()?;
        let folder = <&Utf8Path>::try_from(temporary.path())?;
        if hazard == Hazard::FullDisk && args.small_disk.is_none() {
            disk::run_on_small_disk(folder, &again, &compiler)?;
        } else if hazard == Hazard::SizeLimit && !cfg!(unix) {
            println!("SKIPPED: {name}: this system has no such limit");
        } else {
            let disk = args.small_disk.as_deref().unwrap_or(folder);
            let site = Site::new(&binary, folder, disk, seed)?;
            let endings = rounds(site, hazard, args.rounds);
            let endings = endings.with_context(|| format!("`cargo xtask stress {again}` fails"))?;
            println!("     ok  {name}, seed {seed}: {endings}");
        }
    }
    Ok(())
}

/// Returns how often the rounds ended in each way, which shows whether the hazard struck.
fn rounds(mut site: Site, hazard: Hazard, count: u32) -> Result<String> {
    let mut endings = BTreeMap::<&str, u32>::new();
    for round in 1..=count {
        let ending = match hazard {
            Hazard::Kill => hazards::kill(&mut site),
            Hazard::FullDisk => hazards::full_disk(&mut site),
            Hazard::SizeLimit => hazards::size_limit(&mut site),
            Hazard::Damage => hazards::damage(&mut site),
            Hazard::Race => hazards::race(&mut site),
        };
        *endings.entry(ending.with_context(|| format!("in round {round}"))?).or_default() += 1;
        site.recover().with_context(|| format!("in the build after round {round}"))?;
    }
    let endings = endings.iter().map(|(ending, times)| format!("{times} {ending}"));
    Ok(endings.collect::<Vec<_>>().join(", "))
}
