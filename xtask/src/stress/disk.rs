//! A disk that can be filled without harm: a small tmpfs that no other process sees.

use std::fs::File;
use std::io::{ErrorKind, Write as _};
use std::process::{Command, Stdio};

use anyhow::{Result, bail, ensure};
use camino::Utf8Path;

const DISK_BYTES: usize = 8 << 20;

/// Runs `stress` with `options` in a private mount namespace, with a small disk at `folder`.
pub(super) fn run_on_small_disk(
    folder: &Utf8Path,
    options: &str,
    compiler: &Utf8Path,
) -> Result<()> {
    let script = format!(r#"mount -t tmpfs -o size={DISK_BYTES} tmpfs "$0" && exec "$@""#);
    let mounted = || {
        let mut command = Command::new("unshare");
        command.args(["--map-root-user", "--mount", "sh", "-c", &script, folder.as_str()]);
        command
    };
    if !mounted().arg("true").stderr(Stdio::null()).status().is_ok_and(|status| status.success()) {
        println!("SKIPPED: full-disk: no private mount is allowed here; size-limit stands in");
        return Ok(());
    }
    let mut command = mounted();
    command.arg(std::env::current_exe()?).arg("stress").args(options.split(' '));
    command.args(["--compiler", compiler.as_str(), "--small-disk", folder.as_str()]);
    ensure!(command.status()?.success(), "the rounds on a full disk fail");
    Ok(())
}

/// Makes `ballast` take all of its disk but `room` bytes.
pub(super) fn fill(ballast: &Utf8Path, room: u64) -> Result<()> {
    let mut file = File::create(ballast)?;
    match file.write_all(&vec![1; DISK_BYTES + 1]) {
        Err(error) if error.kind() == ErrorKind::StorageFull => {}
        other => bail!("{ballast} is not on the small disk: {other:?}"),
    }
    Ok(file.set_len(file.metadata()?.len().saturating_sub(room))?)
}
