//! A running `src2mcc watch`, and its rounds.

use std::io::{BufRead as _, BufReader};
use std::process::{Child, Stdio};
use std::thread;
use std::time::Duration;

use crossbeam_channel::Receiver;

use crate::harness::{Run, Scratch};

/// Only a fault makes a test wait this long.
const DEADLINE: Duration = Duration::from_secs(120);

pub(crate) struct Watcher {
    pub child: Child,
    lines: Receiver<String>,
}

impl Watcher {
    pub(crate) fn start(project: &Scratch, options: &[&str]) -> Self {
        let args = [&["watch", "--message-format", "json"], options].concat();
        let mut child = project.command(&args).stdout(Stdio::piped()).spawn().unwrap();
        let (sender, lines) = crossbeam_channel::unbounded();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        thread::spawn(move || {
            stdout.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { child, lines }
    }

    /// Starts, and waits until the first round has succeeded.
    pub(crate) fn settled(project: &Scratch, options: &[&str]) -> Self {
        let watcher = Self::start(project, options);
        watcher.round().succeeded();
        watcher
    }

    /// What is printed up to the next line with this reason. It fails if a round ends first.
    #[track_caller]
    pub(crate) fn until(&self, reason: &str) -> Run {
        let mut stdout = String::new();
        loop {
            let line = self.lines.recv_timeout(DEADLINE);
            let line = line.unwrap_or_else(|error| panic!("no `{reason}`: {error}\n{stdout}"));
            stdout += &format!("{line}\n");
            if line.starts_with(&format!("{{\"reason\":\"{reason}\"")) {
                let code = Some(line.contains("\"success\":false").into());
                return Run { code, stdout, stderr: String::new() };
            }
            assert!(!line.contains("\"reason\":\"finished\""), "no `{reason}` in\n{stdout}");
        }
    }

    /// The next round, with the exit status that a build would have had.
    #[track_caller]
    pub(crate) fn round(&self) -> Run {
        self.until("finished")
    }

    /// Waits for rounds until one leaves things as `is_done` wants them. On a busy machine the
    /// writes of one edit can be far enough apart to be two saves.
    #[track_caller]
    pub(crate) fn rounds_until(&self, is_done: impl Fn(&Run) -> bool) {
        while !is_done(&self.round()) {}
    }

    #[track_caller]
    pub(crate) fn assert_idle(&self) {
        assert_eq!(self.lines.recv_timeout(Duration::from_millis(800)).ok(), None);
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Scratch {
    /// The outputs of a build with no cache, or none if it fails.
    pub(crate) fn clean_outputs(&self) -> Option<std::collections::BTreeMap<String, Vec<u8>>> {
        let elsewhere = Self::new();
        let run = self.run(&["build", "--out", elsewhere.path("out").to_str().unwrap()]);
        (run.code == Some(0)).then(|| elsewhere.outputs("out"))
    }

    /// Saves as careful editors do: a new file, renamed over the old.
    pub(crate) fn save(&self, name: &str, bytes: impl AsRef<[u8]>) {
        self.write(&format!("{name}.tmp"), bytes);
        std::fs::rename(self.path(&format!("{name}.tmp")), self.path(name)).unwrap();
    }
}
