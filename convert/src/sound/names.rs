//! The sounds that entities name, and what a name means.

use std::collections::BTreeSet;

use formats::bsp::entities::Entity;
use formats::text::{content_path, leading_int};

use super::defaults;
use crate::orders::{Order, orders, plain_keys};

/// What may come before a file's name, to tell Source how to play it.
pub(crate) const MARKS: [char; 13] =
    ['*', '#', '@', '>', '<', '^', ')', '(', '}', '$', '?', '&', '~'];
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
    /// A file or a sentence, with its marks.
    Wave(String),
    /// A soundscript.
    Script(String),
    /// A soundscript that the game need not define.
    Default(String),
    /// A soundscape.
    Soundscape(String),
    /// The sounds that a door's model lists.
    Door {
        /// The model's content path.
        model: String,
        /// Which of its lists, such as `hardware1`.
        group: String,
    },
}

impl Request {
    /// The file, sentence or soundscript that a name stands for. A number stands for none.
    pub fn named(name: &str) -> Option<Self> {
        let name = content_path(name);
        match is_file(&name) || sentence_name(&name).is_some() {
            true => Some(Self::Wave(name)),
            false => (!is_number(&name)).then_some(Self::Script(name)),
        }
    }

    /// The same, but with no warning if it is a soundscript that is not defined.
    #[must_use]
    pub fn quiet(self) -> Self {
        match self {
            Self::Script(name) => Self::Default(name),
            other => other,
        }
    }
}

/// All that the entities play, in order and each once.
pub fn requests(entities: &[Entity]) -> Vec<Request> {
    let mut all = BTreeSet::new();
    for entity in entities {
        let class = entity.class();
        all.extend(plain_keys(entity).filter_map(|(key, value)| of_key(&class, &key, value)));
        all.extend(orders(entity).filter_map(of_order));
        all.extend(defaults::of(entity, &class));
    }
    all.into_iter().collect()
}

fn of_key(class: &str, key: &str, value: &str) -> Option<Request> {
    let is_button = matches!(class, "func_button" | "func_rot_button" | "momentary_rot_button");
    match (class, key) {
        (_, "sounds" | "locked_sound" | "unlocked_sound") if is_button && is_number(value) => {
            let number = leading_int(value);
            (number > 0).then(|| Request::Script(format!("buttons.snd{number}")))
        }
        _ if is_number(value) => None,
        (_, "soundscape") => Some(Request::Soundscape(content_path(value))),
        ("ambient_generic" | "func_rotating", "message") => Request::named(value),
        // Without its `!`, it may be a group of sentences.
        (_, "sentence") => Request::named(value).map(Request::quiet),
        _ if is_file(value) || KEYS.contains(&key) => Request::named(value),
        _ => None,
    }
}

/// The target's class is not known, so a name that is no file's may not be a sound at all.
fn of_order(order: Order<'_>) -> Option<Request> {
    match order {
        Order::Key(key, value) if key == "message" => of_input(value),
        Order::Key(key, value) => of_key("", &key, value),
        Order::Input(input, parameter) => {
            let is_heard = ["sound", "speak", "playvo"].iter().any(|word| input.contains(word));
            of_input(parameter).filter(|_| is_heard || is_file(parameter))
        }
        Order::Command(command, name) => match command.as_str() {
            "play" | "playvol" if !name.contains(['.', '!']) => {
                Request::named(&format!("{name}.wav"))
            }
            "play" | "playvol" | "playgamesound" => Request::named(name),
            "playsoundscape" => Some(Request::Soundscape(content_path(name))),
            _ => None,
        },
    }
}

fn of_input(parameter: &str) -> Option<Request> {
    const ENTITIES: [&str; 4] = ["!activator", "!caller", "!player", "!self"];
    let is_entity = ENTITIES.iter().any(|name| name.eq_ignore_ascii_case(parameter));
    Request::named(parameter).filter(|_| !is_entity).map(Request::quiet)
}

fn is_number(value: &str) -> bool {
    value.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-')
}

fn is_file(name: &str) -> bool {
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    ["wav", "mp3"].iter().any(|known| known.eq_ignore_ascii_case(extension))
}

fn split_marks(name: &str) -> (&str, &str) {
    name.split_at(name.len() - name.trim_start_matches(MARKS).len())
}

/// What `sentences.txt` calls the sound, if it is a sentence.
pub fn sentence_name(name: &str) -> Option<&str> {
    split_marks(name).1.strip_prefix('!')
}

/// The content path of a wave.
pub fn wave_path(name: &str) -> String {
    format!("sound/{}", content_path(split_marks(name).1))
}

/// Whether Source plays the wave from one point even if it is stereo.
pub fn is_point(name: &str) -> bool {
    split_marks(name).0.contains(POINT_MARKS)
}
