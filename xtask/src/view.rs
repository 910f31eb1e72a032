//! `cargo xtask view`: builds a campaign and opens it in the viewer.

use std::process::Stdio;

use anyhow::{Context as _, Result, ensure};
use camino::Utf8PathBuf;

use crate::cargo::{json_lines, release_compiler, workspace};
use crate::java::Java;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A project, a map or a bundle [default: the demo]
    path: Option<Utf8PathBuf>,
    /// Use this compiler instead of building one
    #[arg(long)]
    compiler: Option<Utf8PathBuf>,
    /// Options for the viewer, such as `--map NAME`
    #[arg(last = true)]
    viewer: Vec<String>,
}

pub(crate) fn run(Args { path, compiler, viewer }: Args) -> Result<()> {
    let (java, path) = (Java::find()?, path.unwrap_or_else(|| workspace().join("testdata/demo")));
    let bundle = match path.extension() {
        Some("src2mc") => path,
        _ => build(compiler.map_or_else(release_compiler, Ok)?, path)?,
    };
    let status =
        java.command().arg("-jar").arg(java.viewer_jar()?).arg(bundle).args(viewer).status()?;
    ensure!(status.success(), "the viewer failed");
    Ok(())
}

/// Builds once for people to read, and again, with nothing to do, to learn where the bundle is.
fn build(compiler: Utf8PathBuf, path: Utf8PathBuf) -> Result<Utf8PathBuf> {
    let mut build = std::process::Command::new(&compiler);
    let status = build.arg("build").arg(path).status();
    ensure!(
        status.with_context(|| format!("cannot run {compiler}"))?.success(),
        "the build failed"
    );
    let output = build.args(["--message-format", "json"]).stderr(Stdio::inherit()).output()?;
    let messages = json_lines(&output.stdout)?;
    let bundle = messages.iter().find(|message| message["kind"] == "bundle");
    Ok(bundle.and_then(|message| message["path"].as_str()).context("no bundle was built")?.into())
}
