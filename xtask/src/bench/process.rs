//! Running a process to its end, and what that cost.

use std::io::Read as _;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result};
use wait4::Wait4 as _;

use super::linux;

/// A process that has ended.
pub(super) struct Run {
    pub succeeded: bool,
    pub output: String,
    /// From before it starts until it is gone.
    pub time: Duration,
    pub peak_memory: Option<u64>,
    /// Through system calls, whether or not the disk was touched. Mapped files do not count.
    pub bytes_read: Option<u64>,
}

pub(super) fn run(command: &mut Command) -> Result<Run> {
    let (read_before, started) = (linux::bytes_read(), Instant::now());
    let child = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn();
    let mut child = child.with_context(|| format!("cannot start {:?}", command.get_program()))?;
    let mut output = String::new();
    child.stdout.take().context("no pipe")?.read_to_string(&mut output)?;
    let ended = child.wait4()?;
    let time = started.elapsed();
    let read = linux::bytes_read().zip(read_before).map(|(after, before)| after - before);
    Ok(Run {
        succeeded: ended.status.success(),
        time,
        peak_memory: Some(ended.rusage.maxrss).filter(|&bytes| bytes > 0),
        bytes_read: read.map(|bytes| bytes.saturating_sub(output.len() as u64)),
        output,
    })
}

/// The quickest of some attempts, which are numbered from 0.
pub(super) fn best_of<T>(
    runs: usize,
    time: impl Fn(&T) -> Duration,
    attempt: impl FnMut(usize) -> Result<T>,
) -> Result<T> {
    let attempts: Vec<_> = (0..runs).map(attempt).collect::<Result<_>>()?;
    attempts.into_iter().min_by_key(time).context("no runs")
}
