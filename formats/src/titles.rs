//! `scripts/titles.txt`: the messages of `env_message`, and the older games' chapter titles.

use std::collections::BTreeMap;

use crate::bundle::Title;
use crate::keyvalues::source_text;
use crate::text::{bounded_float, floats, leading_int};

/// The messages by lower-case name. A `$` line styles all that follow it.
pub fn parse(bytes: &[u8]) -> BTreeMap<String, Title> {
    let source = source_text(bytes);
    let mut lines = source.lines().map(str::trim);
    let (mut titles, mut style, mut name) = (BTreeMap::new(), Title::default(), "");
    while let Some(line) = lines.next() {
        if let Some(directive) = line.strip_prefix('$') {
            restyle(&mut style, directive);
        } else if line == "{" {
            let text = Vec::from_iter(lines.by_ref().take_while(|&line| line != "}")).join("\n");
            let name = std::mem::take(&mut name).to_lowercase();
            titles.entry(name).or_insert_with(|| Title { text, ..style.clone() });
        } else if !line.is_empty() && !line.starts_with("//") {
            name = line;
        }
    }
    titles
}

fn restyle(style: &mut Title, directive: &str) {
    let (key, value) = directive.split_once(char::is_whitespace).unwrap_or((directive, ""));
    let color = || floats(value).map(|channel| channel as u8);
    match key.to_ascii_lowercase().as_str() {
        "position" => style.position = floats(value).map(|at| at.clamp(-1.0, 1.0) as f32),
        "effect" => style.effect = leading_int(value).clamp(0, 2) as u8,
        "color" => style.color = color(),
        "color2" => style.highlight = color(),
        "fadein" => style.fade_in = bounded_float(value),
        "fxtime" => style.highlight_time = bounded_float(value),
        "holdtime" => style.hold = bounded_float(value),
        "fadeout" => style.fade_out = bounded_float(value),
        _ => {}
    }
}
