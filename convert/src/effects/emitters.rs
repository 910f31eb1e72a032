//! The entities that draw an effect, and the particle systems and materials that each needs.

use std::collections::{BTreeMap, BTreeSet};

use formats::bsp::entities::Entity;
use formats::bundle::EffectEmitter;
use formats::{pcf, vmt};

use super::{Cast, SPARKS, by_part};
use crate::wiring::Wiring;

/// The keys under which entities name a particle system.
const SYSTEM_KEYS: [&str; 6] = [
    "effect_name",
    "particle",
    "particle_effect",
    "particle_name",
    "particleeffect",
    "particlename",
];
/// How the parts start whose material covers the whole view.
pub const OVERLAY_PART: &str = "overlay";
const OVERLAY_SLOTS: u32 = 10;
const SPARK_GLOWS: i32 = 128;
const FIRE_IS_SMOKELESS: i32 = 2;
/// Each size of fire is this many units taller than the last.
const FIRE_STEP: i32 = 36;

const ASH: Cast = &[
    ("fleck1", "effects/fleck_ash1"),
    ("fleck2", "effects/fleck_ash2"),
    ("fleck3", "effects/fleck_ash3"),
    ("ember", "effects/ember_swirling001"),
];
const EXPLOSION: Cast = &[
    ("fire", "effects/fire_cloud2"),
    ("ember1", "effects/fire_embers1"),
    ("ember2", "effects/fire_embers2"),
    ("fleck1", "effects/fleck_cement1"),
    ("fleck2", "effects/fleck_cement2"),
    ("smoke", "particle/particle_noisesphere"),
];

/// Every entity that needs a system or a material, in the map's order.
pub fn emitters(entities: &[Entity], wiring: &Wiring) -> Vec<EffectEmitter> {
    let emitter = |(index, entity): (usize, &Entity)| {
        let class = entity.class();
        let (systems, materials) = (systems(entity, &class, index, wiring), cast(entity, &class));
        let needs_some = !systems.is_empty() || !materials.is_empty();
        needs_some.then_some(EffectEmitter { entity: index as u32, systems, materials })
    };
    entities.iter().enumerate().filter_map(emitter).collect()
}

/// Those that its keys name, and then those that `AddOutput` can put in their place.
fn systems(entity: &Entity, class: &str, index: usize, wiring: &Wiring) -> Vec<String> {
    if class == "env_fire" {
        return vec![fire(entity)];
    }
    let written = SYSTEM_KEYS.iter().filter_map(|key| entity.get(key));
    let added =
        wiring.inputs(index).filter(|output| output.input.eq_ignore_ascii_case("addoutput"));
    let added = added.filter_map(|output| output.parameter.trim().split_once(' '));
    let added =
        added.filter(|(key, _)| SYSTEM_KEYS.iter().any(|one| one.eq_ignore_ascii_case(key)));
    let names = written.chain(added.map(|(_, name)| name)).map(pcf::system_name);
    // Some classes keep a switch or a number under these keys.
    let mut seen = BTreeSet::new();
    names.filter(|name| name.contains(char::is_alphabetic) && seen.insert(name.clone())).collect()
}

fn fire(entity: &Entity) -> String {
    let step = (entity.int("firesize") / FIRE_STEP).clamp(0, 3);
    let size = ["tiny", "small", "medium", "large"][step as usize];
    let smoke = if entity.int("spawnflags") & FIRE_IS_SMOKELESS == 0 { "_smoke" } else { "" };
    format!("env_fire_{size}{smoke}")
}

fn cast(entity: &Entity, class: &str) -> BTreeMap<String, String> {
    let lone = |material: &str| BTreeMap::from([("particle".to_owned(), material.to_owned())]);
    let named = |key| entity.get(key).and_then(vmt::material_name);
    match class {
        "env_spark" => {
            let glows = entity.int("spawnflags") & SPARK_GLOWS != 0;
            let mut cast = by_part(SPARKS);
            cast.extend(glows.then(|| ("halo".to_owned(), "sprites/glow01".to_owned())));
            cast
        }
        "env_explosion" => by_part(EXPLOSION),
        "env_screenoverlay" => (1..=OVERLAY_SLOTS)
            .filter_map(|slot| {
                let name = vmt::material_name(entity.get(&format!("overlayname{slot}"))?)?;
                Some((format!("{OVERLAY_PART}{slot}"), name))
            })
            .collect(),
        "env_embers" => lone("particle/fire"),
        "env_steam" | "env_steamjet" if entity.int("type") == 1 => lone("sprites/heatwave"),
        "env_steam" | "env_steamjet" => lone("particle/particle_smokegrenade"),
        "env_smokestack" => {
            lone(named("smokematerial").as_deref().unwrap_or("particle/smokestack"))
        }
        "func_dustmotes" | "func_dustcloud" => lone("particle/sparkles"),
        "func_smokevolume" => named("material").as_deref().map(lone).unwrap_or_default(),
        "func_precipitation" => match entity.int("preciptype") {
            1 | 3 => lone("particle/snow"),
            2 => by_part(ASH),
            _ => lone("particle/rain"),
        },
        _ => BTreeMap::new(),
    }
}
