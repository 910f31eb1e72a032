//! A release build whose bytes do not depend on where or when it is made.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context as _, Result};
use camino::Utf8PathBuf;

use super::printed;
use crate::cargo::{self, workspace};

/// 1980-01-01. mimalloc embeds the date on which it is compiled.
const EPOCH: &str = "315532800";

/// Builds the compiler in a folder of its own, as other builds have other flags.
pub(super) fn build() -> Result<Utf8PathBuf> {
    let mut rust_flags = Vec::new();
    let mut c_flags = Vec::new();
    for (local, neutral) in local_folders()? {
        let local = local.display();
        rust_flags.push(format!("--remap-path-prefix={local}={neutral}"));
        c_flags.push(format!("\"-ffile-prefix-map={local}={neutral}\""));
    }
    if cfg!(target_env = "msvc") {
        // With the C runtime linked in, users need no redistributable.
        rust_flags
            .extend(["-Ctarget-feature=+crt-static", "-Clink-arg=/Brepro"].map(str::to_owned));
        c_flags = vec!["-Brepro".to_owned()];
    }
    let mut command = cargo::command();
    command
        .args(["build", "--release", "--locked", "--target-dir", "target/dist-build"])
        .env("CARGO_ENCODED_RUSTFLAGS", rust_flags.join("\x1f"))
        .env("CARGO_PROFILE_RELEASE_STRIP", "symbols")
        .env("CC_SHELL_ESCAPED_FLAGS", "1")
        .env("CFLAGS", c_flags.join(" "))
        .env("SOURCE_DATE_EPOCH", EPOCH);
    cargo::built_compiler(&mut command)
}

/// The folders that panic messages would name, and what stands for each. The last match counts.
fn local_folders() -> Result<[(PathBuf, &'static str); 3]> {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    Ok([
        (workspace().into(), "/src2mcc"),
        (cargo_home.context("cannot find cargo's home; set CARGO_HOME")?, "/cargo"),
        (rustc_print("sysroot")?.into(), "/rust"),
    ])
}

/// What `rustc --print` says.
pub(super) fn rustc_print(what: &str) -> Result<String> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    Ok(printed(rustc.args(["--print", what]))?.trim().to_owned())
}
