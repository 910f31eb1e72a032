//! Where each of a material's textures lies, and how it scrolls or turns its frames.

use formats::bundle::{Frames, Proxy, Shading};
use formats::{text, vmt};
use glam::{Affine2, Vec2};

use super::Filled;
use super::slots::{KEYS, Keys};

/// Beyond any useful scale, shift or rate.
const MOST: f32 = 1e6;
const DEFAULT_DETAIL_SCALE: f32 = 4.0;
const DEFAULT_FRAME_RATE: f32 = 15.0;

fn rows(slot: &str) -> impl Iterator<Item = &'static Keys> {
    KEYS.iter().filter(move |keys| keys.slot == slot)
}

/// The texture that a slot shows while nothing animates it.
pub(super) fn still_frame(source: &vmt::Material, filled: &Filled) -> Option<u32> {
    let frame = rows(filled.slot).find_map(|keys| source.number(keys.frame)).unwrap_or(0.0);
    filled.frames.get(frame as usize).or(filled.frames.first()).copied()
}

/// The transforms, scrolls and animations alone.
pub(super) fn describe(source: &vmt::Material, filled: &[Filled]) -> Shading {
    let mut shading = Shading::default();
    for Filled { slot, frames, .. } in filled.iter().filter(|one| !one.frames.is_empty()) {
        let scroll =
            proxy_of(source, slot, ["texturescroll", "texturescrollvar"], |keys| keys.transform);
        let placed = scroll.map_or_else(|| transform(source, slot), scroll_scale);
        let placed = Affine2::from_scale(repeats(source, slot)) * placed;
        if placed != Affine2::IDENTITY {
            let [x, y, shift] = placed.to_cols_array_2d();
            shading
                .transforms
                .insert((*slot).into(), [0, 1].map(|row| [x[row], y[row], shift[row]]));
        }
        if let Some(scroll) = scroll {
            let angle = number(scroll, "texturescrollangle", 0.0).to_radians();
            let speed = Vec2::from_angle(angle) * number(scroll, "texturescrollrate", 1.0);
            shading.scrolls.insert((*slot).into(), (speed * repeats(source, slot)).into());
        }
        if frames.len() > 1 {
            let animator =
                proxy_of(source, slot, ["animatedtexture", "animatedtexturevar"], |keys| {
                    keys.texture
                });
            let rate = animator
                .map_or(0.0, |proxy| number(proxy, "animatedtextureframerate", DEFAULT_FRAME_RATE));
            shading.animations.insert((*slot).into(), Frames { textures: frames.clone(), rate });
        }
    }
    shading
}

/// The proxy called `name` whose `key` names that parameter of the slot.
fn proxy_of<'a>(
    source: &'a vmt::Material,
    slot: &str,
    [name, key]: [&str; 2],
    parameter: fn(&Keys) -> &'static str,
) -> Option<&'a Proxy> {
    let is_ours =
        |named: &String| rows(slot).any(|keys| parameter(keys).eq_ignore_ascii_case(named));
    source
        .proxies
        .iter()
        .find(|proxy| proxy.name == name && proxy.keys.get(key).is_some_and(is_ours))
}

fn bounded(word: &str) -> f32 {
    (text::leading_float(word) as f32).clamp(-MOST, MOST)
}

fn number(proxy: &Proxy, key: &str, default: f32) -> f32 {
    proxy.keys.get(key).map_or(default, |value| bounded(value))
}

/// A scroll replaces the transform that the material states.
fn scroll_scale(scroll: &Proxy) -> Affine2 {
    Affine2::from_scale(Vec2::splat(number(scroll, "texturescale", 1.0)))
}

/// How often a slot repeats within one repeat of the base.
fn repeats(source: &vmt::Material, slot: &str) -> Vec2 {
    if slot != "detail" {
        return Vec2::ONE;
    }
    let [u, v, _] = source.color("$detailscale").unwrap_or([DEFAULT_DETAIL_SCALE; 3]);
    Vec2::new(u, v).clamp(Vec2::splat(-MOST), Vec2::splat(MOST))
}

/// Reads `center .5 .5 scale 1 1 rotate 0 translate 0 0`, or a matrix in brackets.
pub(crate) fn transform(source: &vmt::Material, slot: &str) -> Affine2 {
    // The second base and the detail follow the first base unless they say otherwise.
    let own = rows(slot).find_map(|keys| source.text(keys.transform));
    let follows = matches!(slot, "base2" | "detail");
    let value =
        own.or(source.text("$basetexturetransform").filter(|_| follows)).unwrap_or_default();
    let words: Vec<_> =
        value.split([' ', '\t', '[', ']']).filter(|word| !word.is_empty()).collect();
    if value.starts_with('[') && words.len() == 16 {
        return Affine2::from_cols_array(&[0, 4, 1, 5, 3, 7].map(|at| bounded(words[at])));
    }
    let pair = |name: &str, default: f32| {
        let at = words.iter().position(|word| word.eq_ignore_ascii_case(name));
        Vec2::from([1, 2].map(|step| {
            at.and_then(|at| words.get(at + step)).map_or(default, |word| bounded(word))
        }))
    };
    let (centre, angle) = (pair("center", 0.5), pair("rotate", 0.0).x.to_radians());
    Affine2::from_scale_angle_translation(
        pair("scale", 1.0),
        angle,
        centre + pair("translate", 0.0),
    ) * Affine2::from_translation(-centre)
}
