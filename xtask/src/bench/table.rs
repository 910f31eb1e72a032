//! Markdown tables, and the figures in them.

use std::time::Duration;

const NOT_MEASURED: &str = "not measured";

/// Starts a table. Its rows are printed as they are measured, so an error loses none.
pub(super) fn header(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len()));
}

pub(super) fn row(cells: &[&str]) {
    println!("| {} |", cells.join(" | "));
}

pub(super) fn time(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds @ 1.0.. => format!("{seconds:.2} s"),
        seconds => format!("{:.1} ms", seconds * 1e3),
    }
}

pub(super) fn bytes(bytes: u64) -> String {
    match bytes as f64 / 1024.0 {
        kibibytes @ 1024.0.. => format!("{:.1} MiB", kibibytes / 1024.0),
        kibibytes => format!("{kibibytes:.0} KiB"),
    }
}

pub(super) fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

pub(super) fn verdict(met: bool) -> String {
    if met { "met" } else { "MISSED" }.to_owned()
}

/// A figure that some platforms lack.
pub(super) fn optional<T>(figure: Option<T>, show: impl FnOnce(T) -> String) -> String {
    figure.map_or_else(|| NOT_MEASURED.to_owned(), show)
}

pub(super) fn memory(figure: Option<u64>) -> String {
    optional(figure, bytes)
}
