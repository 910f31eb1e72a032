//! What a Source material's parameters mean for drawing it.

mod motion;
mod shading;
mod slots;

use std::collections::BTreeMap;

use formats::bundle::{Blend, Material, MaterialStatus, Shading};
use formats::vmt;

pub(crate) use self::motion::transform;
pub use self::slots::{Slot, slots};
use crate::geometry::surfaces::MaterialUse;

/// Doubling a gamma-encoded colour multiplies its light by this.
const DOUBLED: f32 = 4.594_793;

/// The kinds of shader that the engine has. A mod's own is drawn as [`Family::Lit`].
#[derive(Clone, Copy, PartialEq)]
enum Family {
    Lit,
    Unlit,
    /// Sprites and particles, whose owners give them colour and a blend.
    Effect,
    Modulate,
    Water,
    Refract,
}

fn family(source: &vmt::Material) -> Option<Family> {
    let name = source.shader.strip_prefix("sdk_").unwrap_or(&source.shader);
    let level = name.match_indices('_').find(|&(at, _)| name[at..].starts_with("_dx"));
    let name = level.map_or(name, |(at, _)| &name[..at]);
    let name = name.strip_suffix("_hdr").unwrap_or(name);
    Some(match name {
        "lightmappedgeneric" | "worldvertextransition" | "worldtwotextureblend" => Family::Lit,
        "lightmappedreflective" | "lightmappedtwotexture" | "shatteredglass" => Family::Lit,
        "vertexlitgeneric" | "eyes" | "eyerefract" | "teeth" | "cable" | "splinerope" => {
            Family::Lit
        }
        "unlitgeneric" | "unlittwotexture" | "monitorscreen" | "sky" | "black" => Family::Unlit,
        "sprite" | "spritecard" | "subrect" => Family::Effect,
        "decalmodulate" | "modulate" => Family::Modulate,
        "water" => Family::Water,
        "refract" => Family::Refract,
        _ => return None,
    })
}

/// Whether the material's shader is one that the bundle can describe.
pub fn has_known_shader(source: &vmt::Material) -> bool {
    family(source).is_some()
}

/// The textures that could be had for one slot.
pub struct Filled {
    /// The slot's name.
    pub slot: &'static str,
    /// Each frame's index among the map's textures. Empty if the file is missing or damaged.
    pub frames: Vec<u32>,
    /// Whether the file declares an alpha channel.
    pub has_alpha: bool,
}

/// For a shader that shows what is behind it, the parameter that tints it and how much of that
/// tint stands in for the effect.
fn see_through(source: &vmt::Material) -> Option<(&'static str, f32)> {
    match family(source)? {
        Family::Water => Some(("$fogcolor", 0.7)),
        Family::Refract => Some(("$refracttint", 0.2)),
        _ => None,
    }
}

fn opacity(source: &vmt::Material) -> f32 {
    let by_shader = see_through(source).map(|(_, opacity)| opacity);
    by_shader.or(source.number("$alpha")).unwrap_or(1.0).clamp(0.0, 1.0)
}

/// Whether the base texture's alpha is opacity, short of an alpha test.
fn is_translucent(source: &vmt::Material) -> bool {
    source.flag("$translucent") || matches!(family(source), Some(Family::Effect | Family::Modulate))
}

fn blend(source: &vmt::Material) -> Blend {
    const ADDITIVE_SPRITE_MODES: [f32; 4] = [3.0, 5.0, 7.0, 9.0];
    let sprite_mode = source.number("$spriterendermode");
    if family(source) == Some(Family::Modulate) {
        Blend::Modulate
    } else if source.flag("$additive")
        || sprite_mode.is_some_and(|mode| ADDITIVE_SPRITE_MODES.contains(&mode))
    {
        Blend::Additive
    } else if source.flag("$alphatest") {
        Blend::Cutout
    } else if is_translucent(source) || opacity(source) < 1.0 {
        Blend::Translucent
    } else {
        Blend::Opaque
    }
}

/// The colour under `key`, in linear light.
fn linear(source: &vmt::Material, key: &str) -> Option<[f32; 3]> {
    Some(source.color(key)?.map(|channel| libm::powf(channel.clamp(0.0, 8.0), 2.2)))
}

fn color(source: &vmt::Material, untinted: [f32; 3]) -> [f32; 3] {
    let key = see_through(source).map_or("$color", |(tint, _)| tint);
    let first = linear(source, key).unwrap_or(untinted);
    let second = linear(source, "$color2").unwrap_or([1.0; 3]);
    let doubles = source.shader.starts_with("decalmodulate") || source.flag("$mod2x");
    let gain = if doubles && blend(source) == Blend::Modulate { DOUBLED } else { 1.0 };
    [0, 1, 2].map(|channel| first[channel] * second[channel] * gain)
}

/// The bundle's record of a material. An effect whose texture could not be had is left out.
pub fn describe(used: &MaterialUse, source: Option<&vmt::Material>, filled: &[Filled]) -> Material {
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
        shading: Shading::default(),
    };
    let Some(source) = source else { return missing };
    let bases = || filled.iter().filter(|one| matches!(one.slot, "base" | "base2"));
    let untinted = if bases().next().is_none() { used.average_color } else { [1.0; 3] };
    let plain = Material {
        shader: source.shader.clone(),
        color: color(source, untinted),
        blend: blend(source),
        opacity: opacity(source),
        // Water has a face for each side already.
        two_sided: source.flag("$nocull") && family(source) != Some(Family::Water),
        lit: !matches!(family(source), Some(Family::Unlit | Family::Effect | Family::Modulate)),
        surface_property: source.text("$surfaceprop").map(str::to_lowercase),
        ..missing
    };
    if bases().any(|base| base.frames.is_empty()) {
        return plain;
    }
    let shown = |one: &Filled| Some((one.slot.to_owned(), motion::still_frame(source, one)?));
    Material {
        status: MaterialStatus::Handled,
        textures: filled.iter().filter_map(shown).collect(),
        shading: shading::describe(source, filled),
        ..plain
    }
}
