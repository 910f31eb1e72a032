//! Finding a JDK that can build the mod, and running Maven with it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context as _, Result, ensure};
use camino::Utf8PathBuf;

use crate::cargo::workspace;

/// Where Maven leaves the viewer, from the workspace.
pub(crate) const VIEWER_JAR: &str = "mod/viewer/target/src2mc-viewer.jar";
const LEAST_VERSION: u32 = 21;
const MAVEN: &str = if cfg!(windows) { "mvn.cmd" } else { "mvn" };
/// Folders that hold JDKs, from the root or from the home folder.
const INSTALLATIONS: [&str; 7] = [
    "/usr/lib/jvm",
    "/Library/Java/JavaVirtualMachines",
    "C:/Program Files/Eclipse Adoptium",
    "C:/Program Files/Java",
    "C:/Program Files/Microsoft",
    ".jdks",
    ".sdkman/candidates/java",
];

/// A JDK of version 21 or later, on a machine that has Maven.
pub(crate) struct Java {
    home: PathBuf,
}

impl Java {
    /// Tries `JAVA_HOME`, then the `javac` on the path, then the usual folders.
    pub(crate) fn find() -> Result<Self> {
        let compiler = on_path(&executable("javac")).and_then(|javac| javac.canonicalize().ok());
        let chosen = env::var_os("JAVA_HOME").map(PathBuf::from).into_iter();
        let chosen =
            chosen.chain(compiler.and_then(|javac| Some(javac.parent()?.parent()?.into())));
        let home = chosen.chain(installed()).find(|home| version(home) >= Some(LEAST_VERSION));
        let home = home.with_context(|| {
            format!("no JDK of version {LEAST_VERSION} or later; install one, such as Temurin, or set JAVA_HOME")
        })?;
        ensure!(on_path(MAVEN).is_some(), "no Maven; install it, as with `apt install maven`");
        Ok(Self { home })
    }

    /// What `JAVA_HOME` should be.
    pub(crate) fn home(&self) -> &Path {
        &self.home
    }

    /// The `java` launcher.
    pub(crate) fn command(&self) -> Command {
        Command::new(self.home.join("bin").join(executable("java")))
    }

    /// Maven, in `mod/`.
    pub(crate) fn maven(&self) -> Command {
        let mut maven = Command::new(MAVEN);
        maven.current_dir(workspace().join("mod")).env("JAVA_HOME", &self.home);
        maven.args(["--batch-mode", "--no-transfer-progress"]);
        maven
    }

    /// Builds the viewer, and returns its path.
    pub(crate) fn viewer_jar(&self) -> Result<Utf8PathBuf> {
        let arguments =
            ["--quiet", "package", "-DskipTests", "--projects", "viewer", "--also-make"];
        let status = self.maven().args(arguments).status().context("cannot run Maven")?;
        ensure!(status.success(), "cannot build the viewer");
        Ok(workspace().join(VIEWER_JAR))
    }
}

fn executable(name: &str) -> String {
    format!("{name}{}", env::consts::EXE_SUFFIX)
}

fn on_path(file: &str) -> Option<PathBuf> {
    env::split_paths(&env::var_os("PATH")?)
        .map(|folder| folder.join(file))
        .find(|path| path.is_file())
}

fn installed() -> Vec<PathBuf> {
    let home = env::home_dir().unwrap_or_default();
    let entries = INSTALLATIONS.iter().flat_map(|folder| fs::read_dir(home.join(folder))).flatten();
    let homes =
        entries.flatten().flat_map(|entry| [entry.path(), entry.path().join("Contents/Home")]);
    let mut homes: Vec<_> = homes.collect();
    homes.sort();
    homes
}

/// The major version of a JDK. None if it is no JDK, or has no compiler.
fn version(home: &Path) -> Option<u32> {
    let release = fs::read_to_string(home.join("release")).ok()?;
    let version = release.lines().find_map(|line| line.strip_prefix("JAVA_VERSION=\""))?;
    let major = version.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok();
    major.filter(|_| home.join("bin").join(executable("javac")).is_file())
}
