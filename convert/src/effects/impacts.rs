//! What a shot does to each game material, and the holes that it leaves.

use formats::bundle::{CodeEffect, ShotDecal};
use formats::{text, vmt};

use super::{Cast, SPARKS, by_part};

const CHIPS: Cast = &[
    ("fleck1", "effects/fleck_cement1"),
    ("fleck2", "effects/fleck_cement2"),
    ("dust", "particle/particle_smokegrenade"),
    ("grit", "effects/blood"),
];
const SPLINTERS: Cast = &[
    ("fleck1", "effects/fleck_wood1"),
    ("fleck2", "effects/fleck_wood2"),
    ("dust", "particle/particle_smokegrenade"),
    ("grit", "effects/blood"),
];
const DUST: Cast = &[("dust", "particle/particle_smokegrenade"), ("grit", "effects/blood")];
const RICOCHET: Cast = &[("spark", "effects/spark"), ("glow", "effects/yellowflare")];
const SHELL: Cast = &[
    ("fleck1", "effects/fleck_antlion1"),
    ("fleck2", "effects/fleck_antlion2"),
    ("dust", "particle/particle_smokegrenade"),
];

/// Game materials' letters, with the effect that older games draw in code.
const CODE: &[(&str, &str, Cast)] = &[
    ("A", "antlion", SHELL),
    ("CT", "debris", CHIPS),
    ("DN", "dust", DUST),
    ("MV", "metal_spark", RICOCHET),
    ("P", "electric_spark", SPARKS),
    ("W", "debris", SPLINTERS),
];

/// Game materials' letters, with the particle system that later games start.
const SYSTEMS: &[(&str, &str)] = &[
    ("A", "impact_antlion"),
    ("CT", "impact_concrete"),
    ("DN", "impact_dirt"),
    ("MV", "impact_metal"),
    ("P", "impact_computer"),
    ("W", "impact_wood"),
    ("Y", "impact_glass"),
];

/// Each game material that has an effect in code.
pub fn code_effects() -> impl Iterator<Item = (char, CodeEffect)> {
    CODE.iter().flat_map(|&(letters, name, cast)| {
        let effect = move || CodeEffect { name: name.to_owned(), materials: by_part(cast) };
        letters.chars().map(move |letter| (letter, effect()))
    })
}

/// Each game material that has a particle system.
pub fn systems() -> impl Iterator<Item = (char, &'static str)> {
    SYSTEMS.iter().flat_map(|&(letters, name)| letters.chars().map(move |letter| (letter, name)))
}

/// The material that a `Subrect` is a part of. Any other decal is drawn with its own.
pub fn parent(decal: &vmt::Material) -> Option<String> {
    decal.text("$material").filter(|_| decal.shader == "subrect").and_then(vmt::material_name)
}

/// A decal that is drawn with `material`, whose texture has this size. None if it has no area.
pub fn decal(
    source: &vmt::Material,
    weight: f32,
    material: String,
    texture_size: [u32; 2],
) -> Option<ShotDecal> {
    let [width, height] = texture_size.map(f64::from);
    let pair = |key| {
        let written = source.text(key).filter(|_| parent(source).is_some())?;
        Some(text::floats::<2>(written.trim().trim_start_matches('[')))
    };
    let ([x, y], [wide, high]) =
        (pair("$pos").unwrap_or_default(), pair("$size").unwrap_or([width, height]));
    let scale = f64::from(source.number("$decalscale").unwrap_or(1.0));
    let rectangle = [x / width, y / height, (x + wide) / width, (y + high) / height];
    let rectangle = rectangle.map(|edge| edge.clamp(0.0, 1.0) as f32);
    let size = [wide, high].map(|side| (side * scale) as f32);
    let has_area = rectangle[0] < rectangle[2] && rectangle[1] < rectangle[3];
    let has_size = size.iter().all(|side| *side > 0.0 && side.is_finite());
    (has_area && has_size).then_some(ShotDecal { weight, material, rectangle, size })
}
