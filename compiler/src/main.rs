//! The `src2mcc` command. It wires the other crates together, and is the only one that prints.

mod args;
mod commands;
mod examples;
mod interrupt;
mod memory;
mod output;
mod paths;
mod project;
mod ui;
mod watching;

use std::io::{self, IsTerminal as _};
use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::thread;

use clap::{CommandFactory as _, Parser as _};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt::format::FmtSpan;
use tracing_subscriber::prelude::*;

use crate::args::{Cli, Command, MessageFormat};
use crate::commands::{Context, check};
use crate::ui::Ui;

fn main() -> ExitCode {
    let cli = Cli::parse();
    start_tracing();
    let cores = || thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let threads = cli.jobs.unwrap_or_else(cores);
    // This fails only if the pool exists already.
    let _ = rayon::ThreadPoolBuilder::new().num_threads(threads.get()).build_global();

    let format = match &cli.command {
        Command::Check(args) if args.format == check::Format::Json => MessageFormat::Json,
        _ => cli.message_format,
    };
    let context = Context { ui: Ui::new(format), threads };
    let succeeded = match &cli.command {
        Command::Build(args) => commands::build::run(&context, args),
        Command::Watch(args) => commands::watch::run(&context, args),
        Command::Check(args) => check::run(&context, args),
        Command::Why(args) => context.finish(commands::why::run(&context, args)),
        Command::Clean(args) => context.finish(commands::clean::run(&context, args)),
        Command::Init(args) => context.finish(commands::init::run(&context, args)),
        Command::List(what) => context.finish(commands::list::run(&context, what)),
        Command::Inspect(args) => context.finish(commands::inspect::run(&context, args)),
        Command::Preview(args) => context.finish(commands::preview::run(&context, args)),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "src2mcc", &mut script);
            ui::print(&String::from_utf8_lossy(&script));
            true
        }
    };
    if ui::output_arrived() && succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn start_tracing() {
    let wanted = std::env::var("RUST_LOG").ok().filter(|filter| !filter.is_empty());
    let Some(targets) = wanted.and_then(|filter| filter.parse::<Targets>().ok()) else { return };
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal() && ui::wants_color())
        .with_span_events(FmtSpan::CLOSE);
    tracing_subscriber::registry().with(lines).with(targets).init();
}
