//! Saying why a file cannot be written or deleted, and what to do about it.

use std::io::{self, ErrorKind};

use camino::Utf8Path;
use queries::disk::is_held;
use queries::{Code, Diagnostic};

pub(crate) fn unwritable(path: &Utf8Path, cause: &io::Error) -> Box<Diagnostic> {
    explained("cannot write it", cause).in_file(path)
}

pub(crate) fn undeletable(path: &Utf8Path, cause: &io::Error) -> Box<Diagnostic> {
    explained("cannot delete it", cause).in_file(path)
}

fn explained(failure: &str, cause: &io::Error) -> Box<Diagnostic> {
    let (reason, help) = match cause.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => (
            "the disk is full",
            "free some space, as `src2mcc clean` does, or choose another disk with `--out`",
        ),
        ErrorKind::FileTooLarge => (
            "it is larger than a file may be here",
            "choose another disk with `--out`, or a lower `--quality`",
        ),
        _ if is_held(cause) => (
            "another program holds it, or it is protected",
            "close what has it open, such as Minecraft, WorldEdit or a virus scanner, and try again",
        ),
        _ => return Diagnostic::error(Code::WriteFailed, format!("{failure}: {cause}")),
    };
    Diagnostic::error(Code::WriteFailed, format!("{failure}: {reason} ({cause})")).with_help(help)
}
