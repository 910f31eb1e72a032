//! Fog, exposure and colour correction, from a map's entities as they stand once it has started.

use formats::bsp::entities::Entity;
use formats::bundle::{ColorCorrection, CorrectionReach, Fog, ToneMap};
use formats::keyvalues::{self, Lookup};
use formats::{text, vmt};
use glam::DVec3;

use super::opening::{Sent, opening_inputs};
use crate::wiring::Wiring;

const IS_MASTER: i32 = 1;

/// Each input that does no more than set a key, with the value if it is not the parameter.
const SETTERS: &[(&str, &str, Option<&str>)] = &[
    ("disable", "startdisabled", Some("1")),
    ("enable", "startdisabled", Some("0")),
    ("setcolor", "fogcolor", None),
    ("setcolorsecondary", "fogcolor2", None),
    ("setenddist", "fogend", None),
    ("setfadeinduration", "fadeinduration", None),
    ("setfadeoutduration", "fadeoutduration", None),
    ("setfarz", "farz", None),
    ("setmaxdensity", "fogmaxdensity", None),
    ("setstartdist", "fogstart", None),
    ("turnoff", "fogenable", Some("0")),
    ("turnon", "fogenable", Some("1")),
];

/// What the entities say of the view.
#[derive(Clone, Default, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct View {
    /// None without a controller.
    pub tone_map: Option<ToneMap>,
    /// The fog controllers.
    pub fogs: Vec<Fog>,
    /// The index in `fogs` of the one that a player starts with.
    pub master_fog: Option<u32>,
    /// The corrections that name a file. Each `lookup` is as yet that file's content path.
    pub corrections: Vec<ColorCorrection>,
}

/// Reads the controllers, and applies what the map sends them as it starts.
pub fn view(entities: &[Entity], wiring: &Wiring) -> View {
    let (sent, mut view) = (opening_inputs(entities, wiring), View::default());
    let mut tone_maps = Vec::new();
    for (index, entity) in entities.iter().enumerate() {
        let started = || started(entity, sent.iter().filter(|sent| sent.entity == index));
        match entity.class().as_str() {
            "env_fog_controller" => {
                if view.fogs.is_empty() || is_master(entity) {
                    view.master_fog = Some(view.fogs.len() as u32);
                }
                view.fogs.push(fog(index as u32, &started()));
            }
            "color_correction" | "color_correction_volume" => {
                view.corrections.extend(correction(index as u32, &started()));
            }
            "env_tonemap_controller" => tone_maps.push(index),
            _ => {}
        }
    }
    if let Some(&master) = tone_maps.iter().rfind(|&&index| is_master(&entities[index])) {
        tone_maps = vec![master];
    }
    let received = sent.iter().filter(|sent| tone_maps.binary_search(&sent.entity).is_ok());
    view.tone_map = (!tone_maps.is_empty()).then(|| received.fold(ToneMap::default(), adjusted));
    view
}

/// The texture with which this `dev/engine_post` darkens the view's edges, if it always does.
pub fn vignette(post: &vmt::Material, file: &[u8]) -> Option<String> {
    const SWITCH: &str = "$vignetteenable";
    let document = keyvalues::parse(file);
    let proxies = document.entries.first().and_then(|root| root.block("proxies"));
    let mut driven = proxies.unwrap_or_default().iter().filter_map(|proxy| proxy.text("resultvar"));
    let is_allowed = post.text("$allowvignette").is_none() || post.flag("$allowvignette");
    let is_on = is_allowed && post.flag(SWITCH) && !driven.any(|v| v.eq_ignore_ascii_case(SWITCH));
    let texture = post.texture("$internal_vignettetexture");
    is_on.then(|| texture.unwrap_or_else(|| "materials/dev/vignette.vtf".to_owned()))
}

fn is_master(entity: &Entity) -> bool {
    entity.int("spawnflags") & IS_MASTER != 0
}

/// The entity, with the keys that its first inputs set.
fn started<'a>(entity: &Entity, inputs: impl Iterator<Item = &'a Sent<'a>>) -> Entity {
    let mut entity = entity.clone();
    for sent in inputs {
        if let Some(&(_, key, value)) = SETTERS.iter().find(|(input, ..)| *input == sent.input) {
            entity.keyvalues.push((key.to_owned(), value.unwrap_or(sent.parameter).to_owned()));
        }
    }
    entity
}

fn float(written: &str) -> f32 {
    (text::leading_float(written) as f32).clamp(f32::MIN, f32::MAX)
}

fn number(entity: &Entity, key: &str, default: f32) -> f32 {
    entity.get(key).map_or(default, float)
}

fn adjusted(mut tone_map: ToneMap, sent: &Sent) -> ToneMap {
    let (value, default) = (float(sent.parameter).max(0.0), ToneMap::default());
    match sent.input.as_str() {
        "setautoexposuremin" => tone_map.exposure[0] = value,
        "setautoexposuremax" => tone_map.exposure[1] = value,
        "usedefaultautoexposure" => tone_map.exposure = default.exposure,
        "settonemaprate" => tone_map.rate = value,
        "setbloomscale" => tone_map.bloom_scale = value,
        "usedefaultbloomscale" => tone_map.bloom_scale = default.bloom_scale,
        _ => {}
    }
    tone_map
}

fn fog(index: u32, entity: &Entity) -> Fog {
    let color = |key| entity.vector(key).map(|channel| channel as u8);
    let direction = match entity.int("use_angles") {
        0 => DVec3::from(entity.vector("fogdir")),
        _ => -forward(entity.angles()),
    };
    Fog {
        entity: index,
        enabled: entity.int("fogenable") != 0,
        color: color("fogcolor"),
        color2: color("fogcolor2"),
        blend: entity.int("fogblend") != 0,
        direction: direction.normalize_or_zero().to_array().map(|axis| axis as f32),
        range: ["fogstart", "fogend"].map(|key| number(entity, key, 0.0)),
        max_density: number(entity, "fogmaxdensity", 1.0).clamp(0.0, 1.0),
        radial: entity.int("fogradial") != 0,
        far: Some(number(entity, "farz", 0.0)).filter(|&far| far > 0.0),
        duration: number(entity, "foglerptime", 0.0).max(0.0),
    }
}

fn forward([pitch, yaw, _]: [f64; 3]) -> DVec3 {
    let [(rise, level), (y, x)] = [pitch, yaw].map(|angle| libm::sincos(angle.to_radians()));
    DVec3::new(level * x, level * y, -rise)
}

fn correction(index: u32, entity: &Entity) -> Option<ColorCorrection> {
    let lookup =
        Some(text::content_path(entity.get("filename")?)).filter(|path| !path.is_empty())?;
    let [near, far] = [("minfalloff", 0.0), ("maxfalloff", 1000.0)]
        .map(|(key, default)| number(entity, key, default));
    let (reach, fade_keys) = if entity.class() == "color_correction_volume" {
        (CorrectionReach::Volume, ["fadeduration"; 2])
    } else {
        let is_endless = near == -1.0 || far == -1.0 || near == far;
        let falloff = CorrectionReach::Falloff([near, far]);
        let reach = if is_endless { CorrectionReach::Everywhere } else { falloff };
        (reach, ["fadeinduration", "fadeoutduration"])
    };
    Some(ColorCorrection {
        entity: index,
        lookup,
        enabled: entity.int("startdisabled") == 0,
        weight: number(entity, "maxweight", 1.0).clamp(0.0, 1.0),
        fade: fade_keys.map(|key| number(entity, key, 0.0).max(0.0)),
        reach,
    })
}
