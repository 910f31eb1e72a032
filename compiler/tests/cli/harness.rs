//! A scratch folder to run the command in, and what a run printed.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) struct Scratch(TempDir);

impl Scratch {
    pub(crate) fn new() -> Self {
        // On macOS the temporary folder is behind a link, which a working directory never is.
        let parent = std::env::temp_dir();
        let parent = if cfg!(unix) { parent.canonicalize().unwrap() } else { parent };
        Self(TempDir::new_in(parent).unwrap())
    }

    /// A scratch folder that is the demo project.
    pub(crate) fn demo() -> Self {
        let scratch = Self::new();
        scratch.run(&["init", "--demo"]).succeeded();
        scratch
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// The command, in this folder, with a home of its own so that no real Steam is found.
    pub(crate) fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_src2mcc"));
        command.args(args).current_dir(self.0.path()).env("HOME", self.path("home"));
        // Windows finds Steam through the registry instead.
        command.env("SRC2MCC_STEAM_DIR", self.path("home"));
        command.env_remove("RUST_LOG").env_remove("CLICOLOR_FORCE");
        command
    }

    pub(crate) fn run(&self, args: &[&str]) -> Run {
        self.command(args).output().unwrap().into()
    }

    /// Runs with `--message-format json`.
    pub(crate) fn json(&self, args: &[&str]) -> Run {
        self.run(&[args, &["--message-format", "json"]].concat())
    }

    /// Every file below `folder` but the cache, by its path from there.
    pub(crate) fn outputs(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let mut files = BTreeMap::new();
        collect(&self.path(folder), "", &mut files);
        files
    }
}

fn collect(folder: &Path, prefix: &str, files: &mut BTreeMap<String, Vec<u8>>) {
    for entry in fs::read_dir(folder).into_iter().flatten().map(Result::unwrap) {
        let name = format!("{prefix}{}", entry.file_name().display());
        if !entry.path().is_dir() {
            // A running watch may rename a partial file away.
            files.extend(fs::read(entry.path()).ok().map(|bytes| (name, bytes)));
        } else if name != ".cache" {
            collect(&entry.path(), &format!("{name}/"), files);
        }
    }
}

#[derive(Debug)]
pub(crate) struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Run {
    #[track_caller]
    pub(crate) fn succeeded(self) -> Self {
        assert_eq!(self.code, Some(0), "{}{}", self.stdout, self.stderr);
        self
    }

    /// Checks that a JSON run exited with 1 and one error, of this code, and returns that error.
    #[track_caller]
    pub(crate) fn failed_with(&self, code: &str) -> Value {
        let mut errors = self.messages("diagnostic");
        errors.retain(|diagnostic| diagnostic["severity"] == "error");
        assert_eq!((self.code, errors.len()), (Some(1), 1), "{}{}", self.stdout, self.stderr);
        assert_eq!(errors[0]["code"], format!("src2mcc::{code}"), "{}", errors[0]);
        errors.remove(0)
    }

    /// The JSON lines with this reason.
    pub(crate) fn messages(&self, reason: &str) -> Vec<Value> {
        let all = self.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        all.filter(|message| message["reason"] == reason).collect()
    }

    /// `stage subject` for each stage that was computed, sorted.
    pub(crate) fn stages(&self) -> Vec<String> {
        let name = |line: Value| {
            format!("{} {}", line["stage"].as_str().unwrap(), line["subject"].as_str().unwrap())
        };
        let mut stages: Vec<_> = self.messages("stage").into_iter().map(name).collect();
        stages.sort();
        stages
    }
}
