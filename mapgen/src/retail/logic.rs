//! A map's entities, each wired to a few others.

use super::random::Random;
use super::{Texture, town};
use crate::{Brush, Entity, Map};

/// Classes, each with an output of its own.
const POINT_CLASSES: [(&str, &str); 5] = [
    ("logic_relay", "OnTrigger"),
    ("math_counter", "OnHitMax"),
    ("logic_timer", "OnTimer"),
    ("logic_branch", "OnTrue"),
    ("path_track", "OnPass"),
];
/// Of every so many entities, one is a trigger and one a door.
const CYCLE: usize = 30;

/// Adds a start, and enough other entities to make `count`.
pub(super) fn populate(map: &mut Map, seed: usize, lots_a_side: usize, count: usize) {
    let (mut random, reach) = (Random::new("logic", seed), town::reach(lots_a_side));
    map.spawn(Entity::point("info_player_start", [20 - reach, 20 - reach, 32]).angles([0, 45, 0]));
    for index in 1..count {
        let [x, y] = [(); 2].map(|()| random.between(128 - reach, reach - 128));
        let (entity, event) = entity(index, [x, y, random.between(8, 128)]);
        let mut entity = entity.named(&name(index)).with("hammerid", index).with("spawnflags", 1);
        for _ in 0..random.between(1, 4) {
            let target = name(random.between(1, count as i32) as usize);
            let input = random.pick(&["FireUser1", "FireUser2", "Kill"]);
            let delay = f64::from(random.between(0, 20)) / 4.0;
            entity = entity.repeat(event, format!("{target},{input},,{delay},-1"));
        }
        map.spawn(entity);
    }
}

/// Gives one counter a limit of its own for each revision.
pub(super) fn edit(map: &mut Map, revision: usize) {
    map.entity_mut("math_counter").set("max", revision);
}

fn entity(index: usize, origin: [i32; 3]) -> (Entity, &'static str) {
    let solid = |class, size: [i32; 3], material: &str| {
        Entity::solid(class, [Brush::cuboid([0; 3], size, material).moved(origin)]).origin(origin)
    };
    match index % CYCLE {
        10 => (solid("trigger_multiple", [96; 3], "tools/toolstrigger"), "OnStartTouch"),
        20 => (solid("func_door", [56, 4, 112], &Texture::FIRST.name()), "OnOpen"),
        other => {
            let (class, event) = POINT_CLASSES[other % POINT_CLASSES.len()];
            (Entity::point(class, origin), event)
        }
    }
}

fn name(index: usize) -> String {
    format!("entity_{index:04}")
}
