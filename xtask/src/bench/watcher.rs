//! A running `src2mcc watch`.

use std::io::{BufRead as _, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result, ensure};
use camino::Utf8Path;

use super::compiler::{Compiler, Log};

/// How long a silence must last to count as a hang.
const PATIENCE: Duration = Duration::from_secs(120);

/// The process, which ends when this is dropped.
pub(super) struct Watcher {
    child: Child,
    /// Each line, with the moment at which it came.
    lines: Receiver<(Instant, String)>,
}

impl Watcher {
    /// Starts watching, and waits for the first round.
    pub(super) fn start(compiler: &Compiler, project: &Utf8Path, out: &Utf8Path) -> Result<Self> {
        let mut command = compiler.command("watch", project);
        command.arg("--out").arg(out).stdin(Stdio::null()).stdout(Stdio::piped());
        let mut child = command.spawn().context("cannot start `watch`")?;
        let output = BufReader::new(child.stdout.take().context("no pipe")?);
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            let mut lines = output.lines().map_while(Result::ok);
            lines.try_for_each(|line| sender.send((Instant::now(), line)))
        });
        let watcher = Self { child, lines };
        watcher.read_round(&mut Log::default())?;
        Ok(watcher)
    }

    pub(super) fn id(&self) -> u32 {
        self.child.id()
    }

    /// Makes an edit. Returns the time from its last write to the end of the round that writes a
    /// bundle, and all that is printed until then.
    pub(super) fn time(&self, edit: impl FnOnce() -> Result<()>) -> Result<(Duration, Log)> {
        edit()?;
        let (edited, mut log) = (Instant::now(), Log::default());
        loop {
            let finished = self.read_round(&mut log)?;
            if log.written().any(|line| line["kind"] == "bundle") {
                return Ok((finished.duration_since(edited), log));
            }
        }
    }

    /// Discards lines until none has come for a while.
    pub(super) fn await_silence(&self, silence: Duration) {
        while self.lines.recv_timeout(silence).is_ok() {}
    }

    /// Adds lines to the log up to a `finished` line, and returns when that came.
    fn read_round(&self, log: &mut Log) -> Result<Instant> {
        loop {
            let (came, text) = self.lines.recv_timeout(PATIENCE).context("`watch` fell silent")?;
            let line = Log::line(&text)?;
            if line["reason"] == "finished" {
                ensure!(line["success"] == true, "a round of `watch` failed: {}", log.errors());
                return Ok(came);
            }
            log.0.push(line);
        }
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        // Either fails only if the process is gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
