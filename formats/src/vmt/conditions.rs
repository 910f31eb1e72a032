//! Picks the keys of a material that are in force on the system that we stand for.

use std::collections::BTreeMap;

use crate::bundle::Proxy;
use crate::keyvalues::{Entry, Lookup};

const DX_LEVEL: u32 = 95;
const GPU_LEVEL: u32 = 3;
/// The names of a shader's own blocks for DirectX 9, best first. Only one applies.
const FALLBACK_SUFFIXES: [&str; 4] = ["_hdr_dx9", "_dx9_hdr", "_dx9", "_dx90"];

type Params = BTreeMap<String, String>;

/// Top-level keys, then the conditions that hold, then the shader's fallback block.
pub(super) fn params(shader: &str, body: &[Entry]) -> Params {
    let mut params = Params::new();
    apply(body, &mut params);
    apply(fallback(shader, body), &mut params);
    params
}

/// The proxies of the shader's fallback block, else those of the top level.
pub(super) fn proxies(shader: &str, body: &[Entry]) -> Vec<Proxy> {
    let block = fallback(shader, body).block("proxies").or(body.block("proxies"));
    let proxy = |entry: &Entry| {
        let mut keys = Params::new();
        apply(entry.value.as_block()?, &mut keys);
        Some(Proxy { name: entry.key.trim().to_ascii_lowercase(), keys })
    };
    block.unwrap_or_default().iter().filter_map(proxy).collect()
}

fn fallback<'a>(shader: &str, body: &'a [Entry]) -> &'a [Entry] {
    let block = |suffix: &&str| body.block(&format!("{shader}{suffix}"));
    FALLBACK_SUFFIXES.iter().find_map(block).unwrap_or_default()
}

fn apply(block: &[Entry], params: &mut Params) {
    // In reverse, so that the first of repeated keys wins, as in any KeyValues lookup.
    let texts = || {
        let entries = block.iter().rev();
        entries.filter_map(|entry| Some((entry.key.as_str(), entry.value.as_text()?)))
    };
    let plain = texts().filter(|(key, _)| !key.contains('?'));
    let conditional = texts().filter_map(|(key, value)| {
        let (condition, key) = key.split_once('?')?;
        holds(condition).then_some((key, value))
    });
    for (key, value) in plain.chain(conditional) {
        params.insert(key.trim().to_ascii_lowercase(), value.trim().to_owned());
    }
    for entry in block.iter().filter(|entry| holds(&entry.key)) {
        apply(entry.entries(), params);
    }
}

/// Whether a block's name, or what precedes `?` in a key, is a condition that holds.
fn holds(condition: &str) -> bool {
    let condition = condition.trim().to_ascii_lowercase();
    match condition.strip_prefix('!') {
        Some(negated) => !test(negated),
        None => test(&condition),
    }
}

fn test(condition: &str) -> bool {
    match condition.strip_prefix("gpu") {
        Some(comparison) => compare(GPU_LEVEL, comparison, |level| level.parse().ok()),
        None => {
            matches!(condition, "hdr" | "srgb" | "srgb_pc" | "dx9" | "hdr_dx9")
                || compare(DX_LEVEL, condition, dx_level)
        }
    }
}

/// Compares `ours` as text such as `>=dx90` says, reading the operand with `level`.
fn compare(ours: u32, comparison: &str, level: fn(&str) -> Option<u32>) -> bool {
    let operand = comparison.trim_start_matches(['<', '>', '=']);
    level(operand).is_some_and(|theirs| match &comparison[..comparison.len() - operand.len()] {
        "<" => ours < theirs,
        "<=" => ours <= theirs,
        ">" => ours > theirs,
        ">=" => ours >= theirs,
        "=" | "==" => ours == theirs,
        _ => false,
    })
}

fn dx_level(name: &str) -> Option<u32> {
    match name.strip_prefix("dx")? {
        // Pixel shader 2.0b lies between levels 90 and 95.
        "90_20b" => Some(92),
        digits => digits.parse().ok().map(|level| if level <= 11 { level * 10 } else { level }),
    }
}
