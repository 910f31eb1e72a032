//! What must hold within `sounds.json`.

use std::collections::{BTreeMap, BTreeSet};

use super::json::all_finite;
use super::wire::ensure;
use crate::bundle::{Playback, SoundPlace, Sounds, Soundscape};
use crate::{Error, Result};

pub(super) fn check_sounds(table: &Sounds) -> Result<()> {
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
    check_nesting(&table.soundscapes)
}

fn check_playback(table: &Sounds, playback: &Playback) -> Result<()> {
    if let Some(name) = playback.waves.iter().find(|&name| !table.waves.contains_key(name)) {
        return Err(Error::corrupt(format!("the wave `{name}` is named, but not listed")));
    }
    all_finite([&playback.volume, &playback.pitch, &playback.level].into_iter().flatten())
}

/// Follows all chains a level at a time. A cycle is a chain that never ends.
fn check_nesting(soundscapes: &BTreeMap<String, Soundscape>) -> Result<()> {
    let mut level: BTreeSet<&String> = soundscapes.keys().collect();
    for _ in 0..Soundscape::MOST_LEVELS {
        let mut next = BTreeSet::new();
        for name in level {
            let absent = || Error::corrupt(format!("the soundscape `{name}` is not listed"));
            let children = &soundscapes.get(name).ok_or_else(absent)?.children;
            next.extend(children.iter().map(|child| &child.name));
        }
        level = next;
    }
    ensure(level.is_empty(), "soundscapes nest in a cycle, or too deeply")
}
