//! Sprites, glows, beams and a few emitters, as they are when the map starts.

use formats::bsp::entities::Entity;
use formats::bundle::{Sprite, SpriteKind, UNITS_PER_BLOCK};
use formats::text;
use glam::DVec3;

use super::keys::{axes, number, position};
use super::material_use;
use super::sprite_classes::SpriteClass;
use crate::geometry::sky_room::SkyRoom;
use crate::geometry::surfaces::MaterialUse;

const MOST_SCALE: f64 = 64.0;
/// What a scale that is absent or 0 stands for.
const PLAIN_SCALE: f64 = 1.0;

/// The entities that draw with sprites. A plain sprite's `size` is that of one texel.
pub(super) fn sprites(entities: &[Entity], sky_room: &SkyRoom) -> Vec<Sprite> {
    let sprite = |(index, entity): (u32, &Entity)| {
        let (class, position) = (SpriteClass::of(&entity.class())?, position(entity)?);
        let materials = class.materials(entity);
        // The sun is infinitely far away, so it belongs to the world wherever its entity is.
        let judged = if class.kind == SpriteKind::Sun { world_point() } else { position };
        (!materials.is_empty() && !sky_room.holds_entity([judged])).then(|| Sprite {
            entity: index,
            kind: class.kind,
            materials,
            position: position.as_vec3().into(),
            axes: axes(angles(class.kind, entity, entities)).map(|axis| axis.as_vec3().into()),
            size: units(class, entity).map(|units| (units.max(0.0) / UNITS_PER_BLOCK) as f32),
            texels: [0; 2],
            tint: tint(entity),
            mode: entity.int("rendermode").clamp(0, 255) as u8,
            visible: class.starts_on(entity),
        })
    };
    (0..).zip(entities).filter_map(sprite).collect()
}

/// Fits a sprite to the size of its main texture, and asks for its materials.
pub fn fit_sprite(sprite: &mut Sprite, texels: Option<[u32; 2]>) -> Vec<MaterialUse> {
    /// Glows keep their size on the screen, so even the smallest needs some detail.
    const LEAST_BLOCKS: f32 = 4.0;
    const SUN_BLOCKS: f32 = 16.0;
    sprite.texels = texels.unwrap_or_default();
    if sprite.kind == SpriteKind::Sprite {
        sprite.size = [0, 1].map(|axis| sprite.size[axis] * sprite.texels[axis] as f32);
    }
    let spans = match sprite.kind {
        SpriteKind::Sun => [SUN_BLOCKS; 2],
        _ => sprite.size.map(|blocks| blocks.max(LEAST_BLOCKS)),
    };
    sprite.materials.iter().map(|name| material_use(name, spans)).collect()
}

/// A point that no sky room holds.
fn world_point() -> DVec3 {
    DVec3::splat(f64::from(f32::MAX))
}

fn units(class: &SpriteClass, entity: &Entity) -> [f64; 2] {
    match (class.kind, number(entity, "scale", PLAIN_SCALE)) {
        (SpriteKind::Sprite, scale) if scale > 0.0 => [scale.min(MOST_SCALE); 2],
        (SpriteKind::Sprite, _) => [PLAIN_SCALE; 2],
        _ => class.sizes.map(|key| if key.is_empty() { 0.0 } else { number(entity, key, 0.0) }),
    }
}

fn angles(kind: SpriteKind, entity: &Entity, entities: &[Entity]) -> [f64; 3] {
    let [pitch, yaw, roll] = entity.angles();
    match kind {
        // Source reads a lone yaw as a roll, except on a sprite that keeps its angles.
        SpriteKind::Sprite if roll == 0.0 && entity.class() != "env_sprite_oriented" => {
            [pitch, 0.0, yaw]
        }
        SpriteKind::Sun => sunlight_angles(entity, entities),
        _ => [pitch, yaw, roll],
    }
}

/// The angles along which the sun's light travels.
fn sunlight_angles(sun: &Entity, entities: &[Entity]) -> [f64; 3] {
    let aim = sun.get("target").filter(|name| !name.is_empty() && sun.int("use_angles") == 0);
    let has_name = |one: &&Entity, name: &str| {
        one.get("targetname").is_some_and(|own| own.eq_ignore_ascii_case(name))
    };
    let target = aim.and_then(|name| entities.iter().find(|one| has_name(one, name)));
    if let Some((from, to)) = position(sun).zip(target.and_then(position)) {
        let way = to - from;
        let (pitch, yaw) =
            (libm::atan2(-way.y, way.with_y(0.0).length()), libm::atan2(-way.z, way.x));
        return [pitch.to_degrees(), yaw.to_degrees(), 0.0];
    }
    // A light's pitch counts upwards, and its own key wins over its angles.
    let ([pitch, yaw, _], own) = (sun.angles(), number(sun, "pitch", 0.0));
    [if own == 0.0 { -pitch } else { -own }, yaw, 0.0]
}

fn tint(entity: &Entity) -> [f32; 4] {
    let unit = |byte: f64| (byte / 255.0).clamp(0.0, 1.0) as f32;
    let color = ["rendercolor", "m_Color", "startcolor"].iter().find_map(|key| entity.get(key));
    let [red, green, blue] =
        color.map_or([255.0; 3], text::floats).map(|byte| libm::powf(unit(byte), 2.2));
    [red, green, blue, entity.get("renderamt").map(text::leading_float).map_or(1.0, unit)]
}
