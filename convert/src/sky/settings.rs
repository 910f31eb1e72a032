//! The keys of `worldspawn` and `sky_camera`.

use formats::bsp::entities::Entity;
use formats::bundle::{SkyCamera, SkyFog, UNITS_PER_BLOCK};
use formats::text::{content_path, leading_float};

use crate::geometry::space::{is_sane, to_local};

const MOST_SCALE: i32 = 4096;
/// Fog is held to this many blocks, within which a float still tells `THINNEST_FOG` from nothing.
const FURTHEST_FOG: f64 = 262_144.0;
/// The blocks from start to end of a fog that is a wall.
const THINNEST_FOG: f32 = 1.0 / 16.0;

/// What the entities say of the sky.
#[derive(Clone, Debug, Default, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct SkySettings {
    /// What the names of the box's materials start with, after `skybox/`.
    pub name: Option<String>,
    /// The camera that Source looks through, which is the last.
    pub camera: Option<SkyCamera>,
}

/// Reads the sky's name and camera.
pub fn settings(entities: &[Entity]) -> SkySettings {
    let world = entities.iter().find(|entity| entity.class() == "worldspawn");
    let name = world.and_then(|world| world.get("skyname")).map(content_path);
    let mut cameras = entities.iter().rev().filter(|entity| entity.class() == "sky_camera");
    SkySettings { name: name.filter(|name| !name.is_empty()), camera: cameras.find_map(camera) }
}

fn camera(entity: &Entity) -> Option<SkyCamera> {
    let origin = to_local(entity.vector("origin").into());
    is_sane(origin).then(|| SkyCamera {
        origin: origin.as_vec3().into(),
        scale: entity.int("scale").clamp(1, MOST_SCALE) as f32,
        fog: (entity.int("fogenable") != 0).then(|| fog(entity)),
    })
}

fn fog(entity: &Entity) -> SkyFog {
    let number = |key| entity.get(key).map(leading_float).filter(|number| number.is_finite());
    let blocks = |key| {
        let blocks = number(key).unwrap_or_default() / UNITS_PER_BLOCK;
        blocks.clamp(-FURTHEST_FOG, FURTHEST_FOG) as f32
    };
    let linear = |byte: f64| libm::powf(f32::from(byte as u8) / 255.0, 2.2);
    let start = blocks("fogstart");
    SkyFog {
        color: entity.vector("fogcolor").map(linear),
        start,
        end: blocks("fogend").max(start + THINNEST_FOG),
        max_density: number("fogmaxdensity").unwrap_or(1.0).clamp(0.0, 1.0) as f32,
    }
}
