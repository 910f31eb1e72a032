//! Lists the demo's files, so that the binary can embed them.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let variable = |name| env::var_os(name).map(PathBuf::from).ok_or(io::ErrorKind::NotFound);
    let demo = variable("CARGO_MANIFEST_DIR")?.join("../testdata/demo");
    let mut rows = Vec::new();
    list(&demo, "", &mut rows)?;
    rows.sort();
    fs::write(variable("OUT_DIR")?.join("demo.rs"), format!("&[{}]", rows.concat()))
}

fn list(folder: &Path, prefix: &str, rows: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, name) = (entry.path(), format!("{prefix}{}", entry.file_name().display()));
        // Building the demo in place must not rebuild the compiler, nor must a file browser's notes.
        if name == "out" || entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        }
        println!("cargo::rerun-if-changed={}", path.display());
        if path.is_dir() {
            list(&path, &format!("{name}/"), rows)?;
        } else {
            rows.push(format!("({name:?}, include_bytes!({path:?})),"));
        }
    }
    Ok(())
}
