//! The files that `scripts/surfaceproperties_manifest.txt` lists.

use std::collections::BTreeMap;

use crate::bundle::SurfaceProperty;
use crate::keyvalues::{Document, Entry, Lookup};
use crate::text::{bounded_float, content_path, leading_int};

/// The sounds that are kept. The others are those of simulated physics.
const SOUNDS: [&str; 6] =
    ["stepleft", "stepright", "impactsoft", "impacthard", "bulletimpact", "break"];

/// Longer names and values are left out, since every heir would copy them.
const MOST_TEXT_BYTES: usize = 260;

/// One block of a file.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Definition {
    name: String,
    /// In order, since `base` overwrites all that comes before it.
    keys: Vec<(String, String)>,
}

/// A file's definitions, in order.
pub fn definitions(document: &Document) -> Vec<Definition> {
    let pair = |row: &Entry| Some((row.key.to_lowercase(), row.value.as_text()?.trim().to_owned()));
    let blocks = document.entries.iter().filter(|entry| entry.value.as_block().is_some());
    let is_short = |text: &str| text.len() <= MOST_TEXT_BYTES;
    let definition = |entry: &Entry| Definition {
        name: entry.key.to_lowercase(),
        keys: entry
            .entries()
            .iter()
            .filter_map(pair)
            .filter(|(_, value)| is_short(value))
            .collect(),
    };
    blocks.filter(|entry| is_short(&entry.key)).map(definition).collect()
}

/// A surface property with all that it inherits.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Inherited {
    /// Its values.
    pub property: SurfaceProperty,
    /// The first in its line whose base was not yet defined, and that base. A cycle has such a link.
    pub broken_link: Option<(String, String)>,
}

/// Applies definitions in order. Each starts from an earlier one of its name, else from `default`.
pub fn inherit<'a>(all: impl IntoIterator<Item = &'a Definition>) -> BTreeMap<String, Inherited> {
    let mut known = BTreeMap::<String, Inherited>::new();
    for Definition { name, keys } in all {
        let start = known.get(name).or_else(|| known.get(SurfaceProperty::DEFAULT));
        let mut surface = start.cloned().unwrap_or_default();
        for (key, value) in keys {
            if key != "base" {
                set(&mut surface.property, key, value);
            } else if let Some(base) = known.get(&value.to_lowercase()) {
                surface = base.clone();
            } else {
                surface.broken_link = Some((name.clone(), value.to_lowercase()));
            }
        }
        known.insert(name.clone(), surface);
    }
    known
}

fn set(property: &mut SurfaceProperty, key: &str, value: &str) {
    match key {
        "gamematerial" => property.game_material = game_material(value),
        "friction" => property.friction = bounded_float(value),
        "elasticity" => property.elasticity = bounded_float(value),
        "density" => property.density = bounded_float(value),
        "jumpfactor" => property.jump_factor = bounded_float(value),
        "maxspeedfactor" => property.speed_factor = bounded_float(value),
        "climbable" => property.climbable = leading_int(value) != 0,
        _ if !SOUNDS.contains(&key) => {}
        _ if content_path(value).is_empty() => drop(property.sounds.remove(key)),
        _ => drop(property.sounds.insert(key.to_owned(), content_path(value))),
    }
}

/// A number is a letter's code, or else one of a game's own materials.
fn game_material(value: &str) -> String {
    match value.parse::<u8>() {
        Ok(code) if code.is_ascii_uppercase() => char::from(code).to_string(),
        _ => value.to_uppercase(),
    }
}
