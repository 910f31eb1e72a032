//! Soundscripts, soundscapes, and the manifests that list their files.

use std::collections::BTreeMap;

use crate::bundle::{
    Interval, NestedSoundscape, Playback, SoundLayer, SoundPlace, Soundscape, Soundscript,
};
use crate::keyvalues::{Document, Entry, Lookup};
use crate::text::{bounded_float, content_path, floats, leading_int};

const NORMAL_LEVEL: f32 = 75.0;

/// The words that stand for numbers.
const CONSTANTS: &[(&str, f32)] = &[
    ("vol_norm", 1.0),
    ("pitch_low", 95.0),
    ("pitch_norm", 100.0),
    ("pitch_high", 120.0),
    ("sndlvl_none", 0.0),
    ("sndlvl_idle", 60.0),
    ("sndlvl_static", 66.0),
    ("sndlvl_norm", NORMAL_LEVEL),
    ("sndlvl_talking", 80.0),
    ("sndlvl_gunfire", 140.0),
    ("attn_none", 0.0),
    ("attn_gunfire", 0.27),
    ("attn_norm", 0.8),
    ("attn_static", 1.25),
    ("attn_ricochet", 1.5),
    ("attn_idle", 2.0),
];

/// The content paths that a manifest lists, in order.
pub fn manifest(document: &Document) -> Vec<String> {
    let rows = document.entries.iter().flat_map(Lookup::entries);
    let files =
        rows.filter(|row| ["file", "precache_file", "preload_file"].iter().any(|key| row.is(key)));
    files.filter_map(|row| row.value.as_text()).map(content_path).collect()
}

/// A file's soundscripts. The first of a name wins.
pub fn soundscripts(document: &Document) -> BTreeMap<String, Soundscript> {
    let script = |entry: &Entry| {
        let channel = last(entry, "channel").unwrap_or("auto").to_lowercase();
        let channel = channel.trim_start_matches("chan_").to_owned();
        (content_path(&entry.key), Soundscript { channel, playback: playback(entry, 1.0) })
    };
    definitions(document).rev().map(script).collect()
}

/// A file's soundscapes. The last of a name wins.
pub fn soundscapes(document: &Document) -> BTreeMap<String, Soundscape> {
    let soundscape = |entry: &Entry| {
        let rules = entry.entries().iter();
        let layers = rules.clone().filter_map(layer).collect();
        let children = rules.filter_map(child).collect();
        (content_path(&entry.key), Soundscape { layers, children })
    };
    definitions(document).map(soundscape).collect()
}

fn definitions(document: &Document) -> impl DoubleEndedIterator<Item = &Entry> {
    document.entries.iter().filter(|entry| entry.value.as_block().is_some())
}

fn layer(rule: &Entry) -> Option<SoundLayer> {
    let every = rule.is("playrandom").then(|| interval(rule, "time").unwrap_or_default());
    let place = match (rule.text("position"), position(rule, "position"), rule.text("origin")) {
        (Some(word), ..) if word.eq_ignore_ascii_case("random") => SoundPlace::Random,
        (_, Some(number), _) => SoundPlace::Position(number),
        (.., Some(point)) => SoundPlace::Origin(floats(&point.replace(',', " ")).map(bounded)),
        _ => SoundPlace::Ambient,
    };
    let plays = every.is_some() || rule.is("playlooping");
    // Unlike a soundscript, a rule is silent until it is given a volume.
    plays.then(|| SoundLayer { playback: playback(rule, 0.0), every, place })
}

fn child(rule: &Entry) -> Option<NestedSoundscape> {
    Some(NestedSoundscape {
        name: content_path(rule.text("name").filter(|_| rule.is("playsoundscape"))?),
        volume: interval(rule, "volume").unwrap_or([1.0; 2]),
        position_offset: position(rule, "position").unwrap_or(0),
        position_override: position(rule, "positionoverride"),
        ambient_position_override: position(rule, "ambientpositionoverride"),
    })
}

fn position(rule: &Entry, key: &str) -> Option<u8> {
    leading_int(rule.text(key)?).try_into().ok()
}

fn playback(entry: &Entry, default_volume: f32) -> Playback {
    let attenuated = interval(entry, "attenuation").map(|ends| ends.map(level_of_attenuation));
    Playback {
        waves: waves(entry),
        volume: interval(entry, "volume").unwrap_or([default_volume; 2]),
        pitch: interval(entry, "pitch").unwrap_or([100.0; 2]),
        level: interval(entry, "soundlevel").or(attenuated).unwrap_or([NORMAL_LEVEL; 2]),
    }
}

fn level_of_attenuation(attenuation: f32) -> f32 {
    if attenuation > 0.0 { (50.0 + 20.0 / attenuation).min(255.0).floor() } else { 0.0 }
}

fn waves(entry: &Entry) -> Vec<String> {
    let choices = entry.entries().iter().filter(|row| row.is("rndwave")).flat_map(Lookup::entries);
    let rows = entry.entries().iter().filter(|row| row.is("wave")).chain(choices);
    let names = rows.filter_map(|row| row.value.as_text()).map(content_path);
    let voiced = |name: String| match name.contains("$gender") {
        true => ["male", "female"].map(|gender| name.replace("$gender", gender)).into(),
        false => vec![name],
    };
    names.filter(|name| !name.is_empty()).flat_map(voiced).collect()
}

/// Source applies a definition's keys in turn, so the last of a name wins.
fn last<'a>(entry: &'a Entry, key: &str) -> Option<&'a str> {
    entry.entries().iter().rev().filter(|row| row.is(key)).find_map(|row| row.value.as_text())
}

/// One value, or two with a comma between.
fn interval(entry: &Entry, key: &str) -> Option<Interval> {
    let text = last(entry, key)?.to_ascii_lowercase();
    let (low, high) = text.split_once(',').unwrap_or((&text, &text));
    // A misspelt level must not become 0, which is heard everywhere.
    let unknown = if key == "soundlevel" { NORMAL_LEVEL } else { 0.0 };
    Some([low, high].map(|word| number(word.trim()).unwrap_or(unknown)))
}

fn number(word: &str) -> Option<f32> {
    let constant = CONSTANTS.iter().find(|(name, _)| *name == word).map(|&(_, value)| value);
    let digits = word.trim_start_matches("sndlvl_");
    let is_number = digits.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c));
    constant.or_else(|| is_number.then(|| bounded_float(digits)))
}

fn bounded(value: f64) -> f32 {
    value.clamp(-1e9, 1e9) as f32
}
