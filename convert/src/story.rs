//! The scenes, scripts, texts and other maps that a map's entities mention.

use std::collections::{BTreeMap, BTreeSet};

use formats::bsp::entities::Entity;
use formats::bundle::{Chapter, LevelChange, Title};
use formats::text::content_path;
use formats::vscript::ChapterRow;
use formats::{scene, vscript};
use glam::DVec3;

use crate::geometry::space::{is_sane, to_local};
use crate::orders::{Order, orders, plain_keys};

/// What the entities mention. Every name is in lower case.
#[derive(Clone, Debug, Default, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Mentions {
    /// The content paths of scenes.
    pub scenes: BTreeSet<String>,
    /// The content paths of scripts.
    pub scripts: BTreeSet<String>,
    /// How many keys and outputs would run a script.
    pub script_runs: u32,
    /// Tokens of localized texts, with their `#`.
    pub tokens: BTreeSet<String>,
    /// Tokens of captions that a console command shows.
    pub captions: BTreeSet<String>,
    /// Names that may be of messages in `titles.txt`.
    pub titles: BTreeSet<String>,
    /// Where the map leads.
    pub level_changes: BTreeSet<LevelChange>,
    /// The place of each landmark. The first of a name wins.
    pub landmarks: BTreeMap<String, [f32; 3]>,
}

impl Mentions {
    /// All that these entities mention.
    pub fn of(entities: &[Entity]) -> Self {
        let mut all = Self::default();
        for entity in entities {
            let class = entity.class();
            plain_keys(entity).for_each(|(key, value)| all.add_key(&class, &key, value));
            orders(entity).for_each(|order| all.add_order(order));
            match class.as_str() {
                "info_landmark" => all.add_landmark(entity),
                "trigger_changelevel" => {
                    all.add_level_change(entity.get("map").unwrap_or(""), entity.get("landmark"));
                }
                _ => {}
            }
        }
        all
    }

    fn add_key(&mut self, class: &str, key: &str, value: &str) {
        match (class, key) {
            _ if value.is_empty() => {}
            (_, "vscripts") => value.split_whitespace().for_each(|name| self.add_script(name)),
            (_, "scenefile" | "resumescenefile") => drop(self.scenes.insert(scene::path(value))),
            ("env_message", "message") | ("worldspawn", "chaptertitle") => {
                self.titles.insert(value.to_lowercase());
                self.add_value(value);
            }
            // There a leading `#` says how a sound is played.
            ("ambient_generic", "message") | (_, "targetname") => {}
            _ => self.add_value(value),
        }
    }

    fn add_order(&mut self, order: Order<'_>) {
        match order {
            Order::Key(key, value) => self.add_key("", &key, value),
            Order::Input(input, parameter) => match input.as_str() {
                "runscriptfile" if !parameter.is_empty() => self.add_script(parameter),
                "runscriptcode" | "callscriptfunction" => {
                    self.script_runs += 1;
                    // Hammer cannot save a double quote, so games take a backtick for one.
                    self.scripts.extend(vscript::includes(&parameter.replace('`', "\"")));
                }
                "changelevel" => self.add_level_change(parameter, None),
                _ => self.add_value(parameter),
            },
            Order::Command(command, argument) => match command.as_str() {
                "changelevel" | "map" => self.add_level_change(argument, None),
                "cc_emit" => drop(self.captions.insert(argument.to_lowercase())),
                _ => {}
            },
        }
    }

    /// Adds a value whose form alone says what it is.
    fn add_value(&mut self, value: &str) {
        if content_path(value).ends_with(".vcd") {
            self.scenes.insert(scene::path(value));
        } else {
            self.tokens.extend(token(value));
        }
    }

    fn add_script(&mut self, name: &str) {
        self.script_runs += 1;
        self.scripts.insert(vscript::path(name));
    }

    fn add_level_change(&mut self, map: &str, landmark: Option<&str>) {
        let path = content_path(map);
        let file = path.rsplit('/').next().unwrap_or_default();
        let map = file.strip_suffix(".bsp").unwrap_or(file).to_owned();
        let landmark = landmark.filter(|name| !name.is_empty()).map(str::to_lowercase);
        if !map.is_empty() {
            self.level_changes.insert(LevelChange { map, landmark });
        }
    }

    fn add_landmark(&mut self, entity: &Entity) {
        let place = to_local(DVec3::from(entity.vector("origin")));
        if let Some(name) = entity.get("targetname").filter(|_| is_sane(place)) {
            self.landmarks.entry(name.to_lowercase()).or_insert(place.as_vec3().to_array());
        }
    }
}

/// The text in lower case if it is a token, rather than words, a colour or a sound.
pub fn token(text: &str) -> Option<String> {
    let name = text.strip_prefix('#')?;
    let is_name = name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '-'));
    (is_name && !name.chars().all(|c| c.is_ascii_hexdigit())).then(|| text.to_lowercase())
}

/// A chapter's heading, in the style that the games with such a table give it.
pub fn chapter(row: &ChapterRow) -> Chapter {
    const HEIGHTS: [f32; 2] = [0.32, 0.35];
    let line = |(text, height): (&String, f32)| Title {
        text: text.clone(),
        position: [-1.0, height],
        effect: 2,
        color: [210, 210, 210],
        highlight: [50, 90, 116],
        fade_in: 0.06,
        highlight_time: 0.5,
        hold: 5.0,
        fade_out: 0.5,
    };
    let lines = row.texts.iter().zip(HEIGHTS).filter(|(text, _)| !text.is_empty());
    Chapter { lines: lines.map(line).collect(), on_spawn: row.on_spawn, delay: row.delay }
}
