//! What must hold within `sounds.json`.

use std::collections::{BTreeMap, BTreeSet};

use super::json::{all_finite, json_table};
use super::wire::ensure;
use crate::bundle::{Playback, SoundPlace, Sounds, Soundscape};
use crate::{Error, Result};

json_table!(Sounds, check_sounds);

fn check_sounds(table: &Sounds) -> Result<()> {
    for wave in table.waves.values().flatten() {
        ensure(wave.rate > 0 && matches!(wave.channels, 1 | 2), "a wave is not mono or stereo")?;
        ensure(wave.loop_start.is_none_or(|at| at < wave.frames), "a loop starts past its end")?;
    }
    table.scripts.values().try_for_each(|script| check_playback(table, &script.playback))?;
    for soundscape in table.soundscapes.values() {
        all_finite(soundscape.children.iter().flat_map(|child| &child.volume))?;
        for layer in &soundscape.layers {
            check_playback(table, &layer.playback)?;
            all_finite(layer.every.iter().flatten())?;
            if let SoundPlace::Origin(point) = &layer.place {
                all_finite(point.iter())?;
            }
        }
    }
    let mut words = table.sentences.values().flat_map(|sentence| &sentence.words);
    ensure(words.all(|word| table.waves.contains_key(&word.wave)), "a word's wave is not listed")?;
    let is_listed = |name| table.scripts.contains_key(name);
    ensure(table.player.values().all(is_listed), "a sound of the player is not listed")?;
    check_nesting("soundscape", &table.soundscapes, Soundscape::MOST_LEVELS, |soundscape| {
        soundscape.children.iter().map(|child| &child.name).collect()
    })
}

fn check_playback(table: &Sounds, playback: &Playback) -> Result<()> {
    let is_listed = |name| table.waves.contains_key(name) || table.sentences.contains_key(name);
    if let Some(name) = playback.waves.iter().find(|&name| !is_listed(name)) {
        return Err(Error::corrupt(format!("the wave `{name}` is named, but not listed")));
    }
    all_finite([&playback.volume, &playback.pitch, &playback.level].into_iter().flatten())
}

/// Follows all chains a level at a time. A cycle is a chain that never ends.
pub(super) fn check_nesting<T>(
    kind: &str,
    all: &BTreeMap<String, T>,
    most_levels: usize,
    children: fn(&T) -> Vec<&String>,
) -> Result<()> {
    let mut level: BTreeSet<&String> = all.keys().collect();
    for _ in 0..most_levels {
        let mut next = BTreeSet::new();
        for name in level {
            let absent = || Error::corrupt(format!("the {kind} `{name}` is not listed"));
            next.extend(children(all.get(name).ok_or_else(absent)?));
        }
        level = next;
    }
    match level.is_empty() {
        true => Ok(()),
        false => Err(Error::corrupt(format!("{kind}s nest in a cycle, or too deeply"))),
    }
}
