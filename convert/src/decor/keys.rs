//! The values of entities' keys, in the forms that decor needs.

use formats::bsp::entities::Entity;
use formats::bundle::UNITS_PER_BLOCK;
use formats::text::{content_path, leading_float};
use glam::DVec3;

use crate::geometry::space::{FURTHEST_UNITS, Transform, is_sane, to_local};

/// The number under `key`, held to the size of a map, or else `default`.
pub(super) fn number(entity: &Entity, key: &str, default: f64) -> f64 {
    entity.get(key).map_or(default, leading_float).clamp(-FURTHEST_UNITS, FURTHEST_UNITS)
}

/// The entity's map-local place, unless that is absurd.
pub(super) fn position(entity: &Entity) -> Option<DVec3> {
    Some(to_local(entity.vector("origin").into())).filter(|&point| is_sane(point))
}

/// Whether the logic can name the entity.
pub(super) fn is_named(entity: &Entity) -> bool {
    entity.get("targetname").is_some_and(|name| !name.is_empty())
}

/// The map-local forward, right and up directions of a pitch, yaw and roll.
pub(super) fn axes(angles: [f64; 3]) -> [DVec3; 3] {
    let turn = Transform::new([0.0; 3], angles);
    [DVec3::X, DVec3::NEG_Y, DVec3::Z].map(|axis| turn.point(axis * UNITS_PER_BLOCK))
}

/// The name of the material that a key gives as a name, a `.vmt` or a `.spr`.
pub(super) fn material_name(value: &str) -> Option<String> {
    let path = content_path(value);
    let name = path.strip_prefix("materials/").unwrap_or(&path);
    let name = name.strip_suffix(".vmt").or(name.strip_suffix(".spr")).unwrap_or(name);
    (!name.is_empty()).then(|| name.to_owned())
}
