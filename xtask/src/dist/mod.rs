//! `cargo xtask dist`: the archive that is released, and its checksum.

mod binary;
mod notices;
pub(crate) mod trial;

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::io::{Cursor, Write as _};
use std::process::{Command, Stdio};

use anyhow::{Context as _, Result, ensure};
use camino::{Utf8Path, Utf8PathBuf};
use formats::Digest;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipWriter};

use crate::cargo::workspace;
use crate::files;
use crate::java::Java;

const CHECKSUMS: &str = "SHA256SUMS";
const LAUNCHER: &str = if cfg!(windows) { "src2mc-viewer.cmd" } else { "src2mc-viewer" };
/// Each shell, and the name by which it looks for a script.
const COMPLETIONS: [(&str, &str); 4] = [
    ("bash", "src2mcc.bash"),
    ("fish", "src2mcc.fish"),
    ("powershell", "src2mcc.ps1"),
    ("zsh", "_src2mcc"),
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Pack this compiler instead of building one
    #[arg(long, value_name = "BIN")]
    compiler: Option<Utf8PathBuf>,
    /// Pack this viewer instead of building one
    #[arg(long, value_name = "JAR")]
    viewer: Option<Utf8PathBuf>,
    /// Where the archive and its checksum go [default: target/dist]
    #[arg(long, value_name = "DIR")]
    out: Option<Utf8PathBuf>,
    /// First check that the archive is reproducible, and that its programs run
    #[arg(long)]
    check: bool,
}

pub(crate) fn run(Args { compiler, viewer, out, check }: Args) -> Result<()> {
    // The viewer comes first, so that a lack of Java shows before minutes of compiling.
    let viewer = viewer.map_or_else(|| Java::find()?.viewer_jar(), Ok)?;
    let compiler = compiler.map_or_else(binary::build, Ok)?;
    if check {
        trial::run(&compiler, &viewer, &Java::find()?)?;
    }
    let out = out.unwrap_or_else(|| workspace().join("target/dist"));
    println!("wrote {}", pack(&compiler, &viewer, &out)?);
    Ok(())
}

/// Writes the archive and its checksum into `out`, and returns the archive's path.
fn pack(compiler: &Utf8Path, viewer: &Utf8Path, out: &Utf8Path) -> Result<Utf8PathBuf> {
    let target = binary::rustc_print("host-tuple")?;
    let stem = format!("src2mcc-{}-{target}", env!("CARGO_PKG_VERSION"));
    let (name, archive) =
        (format!("{stem}.zip"), zip(&stem, &contents(compiler, viewer, &target)?)?);
    fs::create_dir_all(out)
        .and_then(|()| fs::write(out.join(&name), &archive))
        .and_then(|()| {
            fs::write(out.join(CHECKSUMS), format!("{}  {name}\n", Digest::of(&archive)))
        })
        .with_context(|| format!("cannot write into {out}"))?;
    Ok(out.join(name))
}

fn contents(
    compiler: &Utf8Path,
    viewer: &Utf8Path,
    target: &str,
) -> Result<BTreeMap<String, Vec<u8>>> {
    let mut contents = BTreeMap::from([
        (compiler_name(), read(compiler)?),
        ("src2mc-viewer.jar".to_owned(), read(viewer)?),
        (LAUNCHER.to_owned(), read(&workspace().join("xtask/dist").join(LAUNCHER))?),
        ("THIRD-PARTY.txt".to_owned(), notices::text(target)?.into()),
    ]);
    let pages = files::below(&workspace().join("docs"))?.into_iter();
    let pages = pages.filter(|page| page.ends_with(".md") || page.ends_with(".png"));
    let front = ["README.md", "LICENSE-MIT", "LICENSE-APACHE"].map(str::to_owned);
    for path in pages.map(|page| format!("docs/{page}")).chain(front) {
        let bytes = read(&workspace().join(&path))?;
        contents.insert(path, bytes);
    }
    // A bare name would be looked for on the PATH.
    let compiler = std::path::absolute(compiler)?;
    for (shell, file) in COMPLETIONS {
        let script = printed(Command::new(&compiler).args(["completions", shell]))?;
        contents.insert(format!("completions/{file}"), script.into());
    }
    Ok(contents)
}

/// Nothing but the files' names and bytes reaches the archive.
fn zip(folder: &str, contents: &BTreeMap<String, Vec<u8>>) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in contents {
        let is_program = *path == compiler_name() || path == LAUNCHER;
        let options = SimpleFileOptions::default()
            .compression_method(CompressionMethod::Deflated)
            .last_modified_time(DateTime::default())
            .unix_permissions(if is_program { 0o755 } else { 0o644 });
        archive.start_file(format!("{folder}/{path}"), options)?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

fn compiler_name() -> String {
    format!("src2mcc{EXE_SUFFIX}")
}

fn read(path: &Utf8Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {path}"))
}

/// The standard output of a command, which must succeed.
fn printed(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot start {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}
