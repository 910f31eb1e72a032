//! Packs the archive twice, and uses it as a new user would.

use std::fs::{self, File};
use std::process::Command;

use anyhow::{Context as _, Result, ensure};
use camino::Utf8Path;
use formats::Digest;
use zip::ZipArchive;

use super::{CHECKSUMS, LAUNCHER, compiler_name, pack, printed, read};
use crate::cargo::workspace;
use crate::java::Java;

const SOURCE_FOLDERS: [&str; 6] = ["compiler", "convert", "emit", "formats", "queries", "testdata"];
/// A line of each kind of notice: a crate's, a bundled C library's, and the viewer's.
const NOTICES: [&str; 3] = ["Mozilla Public License", "Xiph.org Foundation", "LWJGL"];

/// Fails unless the archive is reproducible, and its programs work with nothing else at hand.
pub(crate) fn run(compiler: &Utf8Path, viewer: &Utf8Path, java: &Java) -> Result<()> {
    check_stands_alone(compiler)?;
    let temporary = tempfile::tempdir()?;
    let here =
        Utf8Path::from_path(temporary.path()).context("the temporary folder is not UTF-8")?;
    let archive = pack(compiler, viewer, &here.join("first"))?;
    let (name, bytes) = (archive.file_name().unwrap_or_default(), read(&archive)?);

    let copy = here.join("copy.jar");
    fs::write(&copy, read(viewer)?)?;
    ensure!(read(&pack(compiler, &copy, &here.join("second"))?)? == bytes, "two archives differ");
    let checksums = fs::read_to_string(archive.with_file_name(CHECKSUMS))?;
    ensure!(checksums == format!("{}  {name}\n", Digest::of(&bytes)), "the checksum is wrong");

    let downloads = here.join("My Downloads");
    ZipArchive::new(File::open(&archive)?)?.extract(&downloads)?;
    use_unpacked(&downloads.join(archive.file_stem().unwrap_or_default()), here, java)
}

/// An installed compiler outlives its source, so it must not know where that lay.
fn check_stands_alone(compiler: &Utf8Path) -> Result<()> {
    let bytes = read(compiler)?;
    let text = String::from_utf8_lossy(&bytes);
    for folder in SOURCE_FOLDERS.map(|folder| workspace().join(folder)) {
        ensure!(!text.contains(folder.as_str()), "the compiler holds the path {folder}");
    }
    Ok(())
}

fn use_unpacked(unpacked: &Utf8Path, here: &Utf8Path, java: &Java) -> Result<()> {
    let run = |program: &str, arguments: &[&str]| {
        let mut command = Command::new(unpacked.join(program));
        printed(command.args(arguments).current_dir(here).env("JAVA_HOME", java.home()))
    };
    run(&compiler_name(), &["init", "demo", "--demo"])?;
    run(&compiler_name(), &["build", "demo", "--strict"])?;
    let counts = run(LAUNCHER, &["demo/out/demo.src2mc", "--verify"])?;
    ensure!(counts.contains("demo_vault"), "the viewer did not read the demo: {counts}");

    let notices = fs::read_to_string(unpacked.join("THIRD-PARTY.txt"))?;
    for notice in NOTICES {
        ensure!(notices.contains(notice), "the third-party licences lack `{notice}`");
    }
    ensure!(unpacked.join("docs/format/light.md").is_file(), "the manual is not whole");
    Ok(())
}
