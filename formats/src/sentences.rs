//! `scripts/sentences.txt`: speech that Source puts together from recorded words.

use std::collections::BTreeMap;

use crate::bundle::{Sentence, Word};
use crate::keyvalues::source_text;
use crate::text::{content_path, leading_int};

/// Source reads no more of a line.
const MOST_LINE_BYTES: usize = 2048;
/// Each word repeats the folder, so a line of commas would otherwise grow five hundred times.
const MOST_WORDS: usize = 128;

/// The sentences by lower-case name. The first of a name wins.
pub fn parse(bytes: &[u8]) -> BTreeMap<String, Sentence> {
    source_text(bytes).lines().rev().filter_map(sentence).collect()
}

fn sentence(line: &str) -> Option<(String, Sentence)> {
    let line = line[..line.floor_char_boundary(MOST_LINE_BYTES)].split("//").next()?;
    let (name, rest) = line.trim().split_once(char::is_whitespace)?;
    let (speech, notes) = rest.split_once('{').unwrap_or((rest, ""));
    let (folder, speech) = speech.rsplit_once(['/', '\\']).unwrap_or(("vox", speech));
    let notes = notes.to_lowercase().replace(['{', '}'], " ");
    let caption = notes.split_whitespace().skip_while(|&note| note != "closecaption").nth(1);
    let sentence = Sentence { words: words(folder, speech), caption: caption.map(str::to_owned) };
    Some((name.to_lowercase(), sentence))
}

/// Settings in brackets belong to the word that they touch, or else to all that follow.
fn words(folder: &str, mut rest: &str) -> Vec<Word> {
    let mut style = Word { wave: String::new(), volume: 100, pitch: 100, start: 0, end: 100 };
    let mut words = Vec::new();
    while !rest.trim_start().is_empty() && words.len() < MOST_WORDS {
        let (name, after) = first_word(rest.trim_start());
        let (settings, after) = match after.strip_prefix('(') {
            Some(inside) => inside.split_once(')').unwrap_or((inside, "")),
            None => ("", after),
        };
        let word = styled(style.clone(), &settings.to_ascii_lowercase());
        match name {
            "" => style = word,
            // The game picks such a word as it plays, from lists in its code.
            _ if name.starts_with("V_") => {}
            _ => words.push(Word { wave: content_path(&format!("{folder}/{name}.wav")), ..word }),
        }
        rest = after;
    }
    words
}

/// Punctuation is a recorded pause, unless it ends the sentence.
fn first_word(text: &str) -> (&str, &str) {
    match text.split_at_checked(1) {
        Some(("," | ".", after)) if after.trim().is_empty() => ("", ""),
        Some((",", after)) => ("_comma", after),
        Some((".", after)) => ("_period", after),
        _ => {
            let ends = |c: char| c.is_whitespace() || matches!(c, ',' | '.' | '(');
            text.split_at(text.find(ends).unwrap_or(text.len()))
        }
    }
}

fn styled(mut word: Word, settings: &str) -> Word {
    for (at, letter) in settings.match_indices(['v', 'p', 's', 'e']) {
        let value = leading_int(&settings[at + 1..]).clamp(0, 255) as u8;
        match letter {
            "v" => word.volume = value,
            "p" => word.pitch = value,
            "s" => word.start = value.min(100),
            _ => word.end = value.min(100),
        }
    }
    word
}
