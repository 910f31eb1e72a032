//! Ropes: the spans between `move_rope` and `keyframe_rope` entities, and how they hang.

use std::collections::BTreeMap;

use formats::bsp::entities::Entity;
use formats::bundle::{Rope, UNITS_PER_BLOCK};
use glam::DVec3;

use super::keys::{material_name, number, position};
use super::material_use;
use crate::geometry::sky_room::SkyRoom;
use crate::geometry::surfaces::MaterialUse;

/// Source takes this many units off every rope's slack.
const SLACK_BIAS: f64 = 100.0;
/// The materials that the old key `RopeShader` chooses among.
const STOCK_MATERIALS: [&str; 3] = ["cable/cable", "cable/rope", "cable/chain"];
const MOST_SUBDIVISIONS: f64 = 8.0;

/// Whether entities of this class are points of a rope.
pub(super) fn is_rope(class: &str) -> bool {
    matches!(class, "move_rope" | "keyframe_rope")
}

/// The ropes that start in the world. Their `repeats` are for a texture one texel high.
pub(super) fn ropes(entities: &[Entity], sky_room: &SkyRoom) -> Vec<Rope> {
    let starts: Vec<_> = (0..).zip(entities).filter(|(_, one)| is_rope(&one.class())).collect();
    if starts.is_empty() {
        return Vec::new();
    }
    let name = |one: &Entity, key| Some(one.get(key)?.to_lowercase()).filter(|it| !it.is_empty());
    // Backwards, so that the first entity of a name wins.
    let named = entities.iter().enumerate().rev();
    let named: BTreeMap<_, _> =
        named.filter_map(|(index, one)| Some((name(one, "targetname")?, index))).collect();
    let span = |(index, start): (u32, &Entity)| {
        let next = *named.get(&name(start, "NextKey")?)?;
        let ends = [position(start)?, position(&entities[next])?];
        let is_here = next != index as usize && !sky_room.holds_entity([ends[0]]);
        is_here.then(|| rope(start, [index, next as u32], ends))
    };
    starts.into_iter().filter_map(span).collect()
}

fn rope(entity: &Entity, entities: [u32; 2], ends: [DVec3; 2]) -> Rope {
    let slack = f64::from(entity.int("Slack").clamp(-2048, 2047)) - SLACK_BIAS;
    let units = ((ends[0].distance(ends[1]) * UNITS_PER_BLOCK).floor() + slack).max(0.0);
    let count: u8 = match entity.get("Type").map(|_| entity.int("Type")) {
        None => 5,
        Some(0) => 10,
        Some(1) => 4,
        Some(_) => 2,
    };
    let link = (units / f64::from(count - 1)).floor() / UNITS_PER_BLOCK;
    let stock = STOCK_MATERIALS[entity.int("RopeShader").clamp(0, 2) as usize];
    let dangling = entity.int("Dangling") == 1;
    let texels_per_unit = 4.0 / number(entity, "TextureScale", 4.0).clamp(0.1, 10.0);
    Rope {
        entities,
        material: entity.get("RopeMaterial").and_then(material_name).unwrap_or(stock.into()),
        width: (number(entity, "Width", 2.0).max(0.0) / UNITS_PER_BLOCK) as f32,
        length: (units / UNITS_PER_BLOCK) as f32,
        repeats: (units * texels_per_unit) as f32,
        subdivisions: number(entity, "Subdiv", 2.0).clamp(0.0, MOST_SUBDIVISIONS) as u8,
        dangling,
        wind: entity.int("NoWind") != 1,
        points: hang(ends, count, link, dangling).iter().map(|at| at.as_vec3().into()).collect(),
    }
}

/// Fits a rope to the size of its texture, and asks for its material.
pub fn fit_rope(rope: &mut Rope, texels: Option<[u32; 2]>) -> MaterialUse {
    const USUAL_HEIGHT: u32 = 128;
    rope.repeats /= texels.map_or(USUAL_HEIGHT, |[_, height]| height.max(1)) as f32;
    let span = if rope.repeats > 0.0 { rope.length / rope.repeats } else { 0.0 };
    material_use(&rope.material, [rope.width, span].map(|blocks| blocks.max(1.0)))
}

/// Lets a chain of points fall until it rests.
///
/// Source's links are pulled together only a few times a step, so they stretch. That is why even
/// a taut rope sags, and why no catenary gives its shape.
fn hang([start, end]: [DVec3; 2], count: u8, link: f64, dangling: bool) -> Vec<DVec3> {
    const STEPS: usize = 500;
    const PULLS: usize = 3;
    const KEPT_SPEED: f64 = 0.98;
    /// What a gravity of 1500 units adds in a fiftieth of a second.
    const FALL: DVec3 = DVec3::new(0.0, -0.3 / UNITS_PER_BLOCK, 0.0);

    let along = |index: u8| start.lerp(end, f64::from(index) / f64::from(count - 1));
    let mut points: Vec<_> = (0..count).map(along).collect();
    let (mut before, last) = (points.clone(), points.len() - 1);
    for _ in 0..STEPS {
        for (point, before) in points.iter_mut().zip(&mut before) {
            (*before, *point) = (*point, *point + (*point - *before) * KEPT_SPEED + FALL);
        }
        for _ in 0..PULLS {
            for index in 0..last {
                let gap = points[index + 1] - points[index];
                let excess = gap - gap.clamp_length_max(link);
                points[index] += excess / 2.0;
                points[index + 1] -= excess / 2.0;
            }
            points[0] = start;
            if !dangling {
                points[last] = end;
            }
        }
    }
    points
}
