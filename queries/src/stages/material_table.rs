//! What a Source material's parameters mean for drawing it.

use std::collections::BTreeMap;

use convert::geometry::surfaces::MaterialUse;
use formats::bundle::{Blend, Material, MaterialStatus, Role};
use formats::vmt;

/// Shaders that show what is behind them, each with the parameter that tints it and how much of
/// that tint stands in for the effect.
const SEE_THROUGH: [(&str, &str, f32); 2] =
    [("water", "$fogcolor", 0.7), ("refract", "$refracttint", 0.2)];

fn see_through(source: &vmt::Material) -> Option<(&'static str, f32)> {
    let entry = SEE_THROUGH.into_iter().find(|(shader, ..)| source.shader.starts_with(shader));
    entry.map(|(_, tint, opacity)| (tint, opacity))
}

fn opacity(source: &vmt::Material) -> f32 {
    let by_shader = see_through(source).map(|(_, opacity)| opacity);
    by_shader.or(source.number("$alpha")).unwrap_or(1.0).clamp(0.0, 1.0)
}

fn blend(source: &vmt::Material) -> Blend {
    if source.flag("$additive") {
        Blend::Additive
    } else if source.flag("$alphatest") {
        Blend::Cutout
    } else if source.flag("$translucent") || opacity(source) < 1.0 {
        Blend::Translucent
    } else {
        Blend::Opaque
    }
}

/// What the alpha of the material's textures means. Often it is a mask, and no opacity at all.
pub(super) fn role(source: &vmt::Material) -> Role {
    if source.flag("$alphatest") {
        let reference = source.number("$alphatestreference").filter(|&reference| reference > 0.0);
        Role::Cutout((reference.unwrap_or(0.5) * 255.0).round().clamp(1.0, 255.0) as u8)
    } else if source.flag("$translucent") {
        Role::Translucent
    } else {
        Role::Opaque
    }
}

fn linear(gamma: [f32; 3]) -> [f32; 3] {
    gamma.map(|channel| libm::powf(channel.clamp(0.0, 8.0), 2.2))
}

/// The bundle's record of a material. `textures` has each slot's index, or none if it is missing.
pub(super) fn describe(
    used: &MaterialUse,
    source: Option<&vmt::Material>,
    textures: &[(&str, Option<u32>)],
) -> Material {
    let missing = Material {
        name: used.name.clone(),
        status: MaterialStatus::Missing,
        shader: String::new(),
        average_color: used.average_color,
        color: [1.0; 3],
        blend: Blend::Opaque,
        opacity: 1.0,
        two_sided: false,
        lit: true,
        surface_property: None,
        textures: BTreeMap::new(),
    };
    let Some(source) = source else { return missing };
    let found = textures.iter().map(|&(slot, index)| Some((slot.to_owned(), index?)));
    let found: Option<BTreeMap<_, _>> = found.collect();
    let tint = source.color(see_through(source).map_or("$color", |(tint, _)| tint)).map(linear);
    let untinted = if textures.is_empty() { used.average_color } else { [1.0; 3] };
    Material {
        status: if found.is_some() { MaterialStatus::Handled } else { MaterialStatus::Missing },
        shader: source.shader.clone(),
        color: tint.unwrap_or(untinted),
        blend: blend(source),
        opacity: opacity(source),
        two_sided: source.flag("$nocull"),
        lit: !source.shader.starts_with("unlit"),
        surface_property: source.text("$surfaceprop").map(str::to_lowercase),
        textures: found.unwrap_or_default(),
        ..missing
    }
}
