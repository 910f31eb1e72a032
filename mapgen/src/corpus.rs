//! Finding the optional corpus of real files.

use std::io::Write as _;
use std::path::{Path, PathBuf};

/// The corpus directory. When there is none, says loudly that the calling test is skipped.
pub fn corpus() -> Option<PathBuf> {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared/corpus");
    let found = std::env::var_os("SRC2MCC_CORPUS").map_or_else(beside, PathBuf::from);
    if found.join("MAPS.tsv").is_file() {
        return found.canonicalize().ok();
    }
    let thread = std::thread::current();
    let test = thread.name().unwrap_or("a test");
    // The test harness captures `eprintln!`, but not a direct write.
    let _ = writeln!(std::io::stderr(), "SKIPPED: {test}: no corpus; set SRC2MCC_CORPUS");
    None
}
