//! The sounds that entities name, and what a name means.

use std::collections::BTreeSet;

use formats::bsp::entities::Entity;
use formats::text::{content_path, leading_int};

/// What may come before a file's name, to tell Source how to play it.
const MARKS: [char; 13] = ['*', '#', '@', '>', '<', '^', ')', '(', '}', '$', '?', '&', '~'];
/// The marks with which Source plays a stereo file from one point.
const POINT_MARKS: [char; 5] = [')', '(', '<', '>', '^'];

/// Keys that name a sound in any class that has them.
const KEYS: &[&str] = &[
    "closesound",
    "locked_sound",
    "movepingsound",
    "movesound",
    "noise1",
    "noise2",
    "sound",
    "soundcloseoverride",
    "soundlockedoverride",
    "soundmoveoverride",
    "soundopenoverride",
    "soundunlockedoverride",
    "startclosesound",
    "startsound",
    "stopsound",
    "unlocked_sound",
];

/// Something to be heard, by its name in the form of a content path.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub enum Request {
    /// A file, with its marks.
    Wave(String),
    /// A soundscript.
    Script(String),
    /// A soundscape.
    Soundscape(String),
}

/// All that the entities name, in order and each once.
pub fn requests(entities: &[Entity]) -> Vec<Request> {
    let mut all = BTreeSet::new();
    for entity in entities {
        let class = entity.class();
        let named = entity.keyvalues.iter().filter(|(_, value)| !value.contains([',', '\x1b']));
        all.extend(named.filter_map(|(key, value)| request(&class, key, value)));
    }
    all.into_iter().collect()
}

fn request(class: &str, key: &str, value: &str) -> Option<Request> {
    let (key, value) = (key.to_ascii_lowercase(), value.trim());
    let is_button = matches!(class, "func_button" | "func_rot_button" | "momentary_rot_button");
    let is_number = value.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
    match (class, key.as_str()) {
        (_, "sounds" | "locked_sound" | "unlocked_sound") if is_button && is_number => {
            let number = leading_int(value);
            (number > 0).then(|| Request::Script(format!("buttons.snd{number}")))
        }
        _ if is_number || is_sentence(value) => None,
        (_, "soundscape") => Some(Request::Soundscape(content_path(value))),
        _ if is_file(value) => Some(Request::Wave(content_path(value))),
        ("ambient_generic" | "func_rotating", "message") => {
            Some(Request::Script(content_path(value)))
        }
        _ => KEYS.contains(&key.as_str()).then(|| Request::Script(content_path(value))),
    }
}

fn is_file(name: &str) -> bool {
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    ["wav", "mp3"].iter().any(|known| known.eq_ignore_ascii_case(extension))
}

fn split_marks(name: &str) -> (&str, &str) {
    name.split_at(name.len() - name.trim_start_matches(MARKS).len())
}

/// Whether the name is of a sentence, which Source puts together from words.
pub fn is_sentence(name: &str) -> bool {
    split_marks(name).1.starts_with('!')
}

/// The content path of a wave.
pub fn wave_path(name: &str) -> String {
    format!("sound/{}", content_path(split_marks(name).1))
}

/// Whether Source plays the wave from one point even if it is stereo.
pub fn is_point(name: &str) -> bool {
    split_marks(name).0.contains(POINT_MARKS)
}
