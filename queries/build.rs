//! Derives the compiler's identity, which is part of every cache key, from its source.

use std::path::Path;
use std::{env, fs, io};

use sha2::{Digest as _, Sha256};

/// Everything that can change what a stage computes.
const SOURCES: [&str; 5] =
    ["../formats/src", "../convert/src", "../emit/src", "src", "../Cargo.lock"];

fn main() -> io::Result<()> {
    let mut hasher = Sha256::new();
    for source in SOURCES {
        println!("cargo::rerun-if-changed={source}");
        feed(&mut hasher, Path::new(source))?;
    }
    let out = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("OUT_DIR is not set"))?;
    fs::write(Path::new(&out).join("identity"), hasher.finalize())
}

fn feed(hasher: &mut Sha256, path: &Path) -> io::Result<()> {
    hasher.update(path.file_name().unwrap_or_default().as_encoded_bytes());
    if !path.is_dir() {
        hasher.update(Sha256::digest(fs::read(path)?));
        return Ok(());
    }
    let children = fs::read_dir(path)?.map(|entry| Ok(entry?.path()));
    let mut children = children.collect::<io::Result<Vec<_>>>()?;
    children.sort();
    children.iter().try_for_each(|child| feed(hasher, child))
}
