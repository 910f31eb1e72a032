//! Project chores, run as `cargo xtask`.

mod fixtures;

use clap::Parser;

/// Project chores.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Regenerate testdata/demo.
    Fixtures {
        /// Write nothing, and fail if it is not current.
        #[arg(long)]
        check: bool,
    },
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Fixtures { check } => fixtures::run(check),
    }
}
