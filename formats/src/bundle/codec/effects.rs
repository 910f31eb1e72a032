//! What must hold within `particles.json`, `effects.json` and `look.json`.

use std::collections::BTreeSet;

use super::json::{all_finite, json_table};
use super::wire::ensure;
use crate::bundle::{
    CorrectionReach, Effects, Look, OptionalTable, Parameter, ParticleSystem, Particles,
    SpriteSheet,
};
use crate::{Error, Result};

json_table!(Particles, check_particles);
json_table!(Effects, check_effects);
json_table!(Look, check_look);

impl OptionalTable for Particles {
    const FILE: &'static str = "particles.json";
}

impl OptionalTable for Effects {
    const FILE: &'static str = "effects.json";
}

impl OptionalTable for Look {
    const FILE: &'static str = "look.json";
}

fn check_particles(table: &Particles) -> Result<()> {
    for system in table.systems.values() {
        let of_functions = system.functions().map(|function| &function.parameters);
        let of_children = system.children.iter().map(|child| &child.parameters);
        let all = of_functions.chain(of_children).chain([&system.parameters]);
        all_finite(all.flat_map(|parameters| parameters.values()).flat_map(Parameter::floats))?;
    }
    table.sheets.values().try_for_each(check_sheet)?;
    check_children(table)
}

/// Follows all chains a level at a time. A cycle is a chain that never ends.
fn check_children(Particles { systems, .. }: &Particles) -> Result<()> {
    let mut level: BTreeSet<&String> = systems.keys().collect();
    for _ in 0..ParticleSystem::MOST_LEVELS {
        let mut next = BTreeSet::new();
        for name in level {
            let absent = || Error::corrupt(format!("the particle system `{name}` is not listed"));
            next.extend(systems.get(name).ok_or_else(absent)?.children.iter().map(|one| &one.name));
        }
        level = next;
    }
    ensure(level.is_empty(), "particle systems nest in a cycle, or too deeply")
}

fn check_sheet(SpriteSheet { sequences }: &SpriteSheet) -> Result<()> {
    ensure(!sequences.is_empty(), "a sheet has no sequence")?;
    ensure(sequences.is_sorted_by(|a, b| a.number < b.number), "sequences are out of order")?;
    for sequence in sequences {
        ensure(!sequence.frames.is_empty(), "a sequence has no frame")?;
        for frame in &sequence.frames {
            ensure((1..=4).contains(&frame.rectangles.len()), "a frame has not 1 to 4 images")?;
            ensure(frame.duration >= 0.0, "a frame's duration is negative")?;
            all_finite(frame.rectangles.iter().flatten().chain([&frame.duration]))?;
        }
    }
    Ok(())
}

fn check_effects(table: &Effects) -> Result<()> {
    let mut groups = table.impacts.values().filter_map(|impact| impact.decals.as_ref());
    ensure(groups.all(|name| table.decals.contains_key(name)), "a group of decals is not listed")?;
    for group in table.decals.values() {
        ensure(!group.is_empty(), "a group of decals is empty")?;
        for decal in group {
            let mut positive = decal.size.iter().chain([&decal.weight]);
            all_finite(positive.clone().chain(&decal.rectangle))?;
            ensure(positive.all(|&number| number > 0.0), "a decal has no size or no weight")?;
        }
    }
    Ok(())
}

fn check_look(Look { tone_map, fogs, master_fog, corrections, .. }: &Look) -> Result<()> {
    let has_master = master_fog.map_or(fogs.is_empty(), |master| (master as usize) < fogs.len());
    ensure(has_master, "the master fog is not one of the fogs")?;
    all_finite(tone_map.exposure.iter().chain([&tone_map.rate, &tone_map.bloom_scale]))?;
    for fog in fogs {
        all_finite(fog.direction.iter().chain(&fog.range).chain(&fog.far).chain([&fog.duration]))?;
        ensure((0.0..=1.0).contains(&fog.max_density), "a fog's density is not from 0 to 1")?;
    }
    for correction in corrections {
        ensure((0.0..=1.0).contains(&correction.weight), "a lookup's weight is not from 0 to 1")?;
        all_finite(correction.fade.iter())?;
        if let CorrectionReach::Falloff(range) = &correction.reach {
            all_finite(range.iter())?;
            ensure(range[0] != range[1], "a lookup falls off over no distance")?;
        }
    }
    Ok(())
}
