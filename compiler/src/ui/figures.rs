//! Numbers and lists as people read them.

use std::time::Duration;

pub(crate) use emit::figures::{bytes, count, elapsed, grouped};

/// `a, b, c and 4 more`.
pub(crate) fn first_few(items: &[String]) -> String {
    const NAMED: usize = 5;
    match items.split_at_checked(NAMED) {
        Some((named, rest @ [_, _, ..])) => {
            format!("{} and {} more", named.join(", "), grouped(rest.len()))
        }
        _ => items.join(", "),
    }
}

pub(crate) fn dimensions([x, y, z]: [u32; 3]) -> String {
    format!("{x} x {y} x {z}")
}

pub(crate) fn milliseconds(duration: Duration) -> f64 {
    duration.as_micros() as f64 / 1e3
}
