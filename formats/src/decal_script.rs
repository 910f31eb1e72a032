//! `scripts/decals_subrect.txt`: weighted groups of decals, and the group for each game material.

use std::collections::BTreeMap;

use crate::keyvalues::{Document, Entry, Lookup};
use crate::{text, vmt};

const TRANSLATION: &str = "TranslationData";
/// The group for a game material that the script does not translate.
const DEFAULT_GROUP: &str = "impact.concrete";
/// The game material of surfaces that take no decal.
const BARE: char = '-';

/// What the script says of bullet holes. Names are in lower case.
#[derive(Clone, Debug, Default, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct DecalScript {
    translations: BTreeMap<char, String>,
    /// The materials and weights of each group that a shot can leave. Weights are positive.
    pub groups: BTreeMap<String, Vec<(String, f32)>>,
}

impl DecalScript {
    /// Reads the script. Of two groups with one name, the first is kept.
    pub fn new(document: &Document) -> Self {
        let rows = document.block(TRANSLATION).unwrap_or_default();
        let translations: BTreeMap<_, _> = rows.iter().filter_map(translation).collect();
        let mut groups = BTreeMap::new();
        for name in translations.values().map(String::as_str).chain([DEFAULT_GROUP]) {
            if let Some(rows) = document.block(name) {
                groups.insert(name.to_owned(), rows.iter().filter_map(weighted).collect());
            }
        }
        Self { translations, groups }
    }

    /// The game materials that have a group of their own.
    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.translations.keys().copied()
    }

    /// The group for a game material. None stands for any that is not in [`Self::letters`].
    pub fn group(&self, letter: Option<char>) -> Option<&str> {
        let own = letter.and_then(|letter| self.translations.get(&letter));
        let own = own.filter(|&name| self.groups.contains_key(name));
        (letter != Some(BARE)).then(|| own.map_or(DEFAULT_GROUP, String::as_str))
    }
}

fn translation(row: &Entry) -> Option<(char, String)> {
    let letter = row.key.chars().next().filter(char::is_ascii_graphic)?.to_ascii_uppercase();
    Some((letter, row.value.as_text()?.trim().to_lowercase()))
}

fn weighted(row: &Entry) -> Option<(String, f32)> {
    let weight = text::leading_float(row.value.as_text()?) as f32;
    (weight > 0.0 && weight.is_finite()).then_some((vmt::material_name(&row.key)?, weight))
}
