//! A map's props: most of them static, and more than half of those with vertex light.

use std::collections::BTreeMap;

use glam::DVec3;

use super::random::{Random, smooth};
use super::{Model, town};
use crate::{Entity, Map, StaticProp};

/// One in so many props of a still model is an entity.
const ENTITY_ONE_IN: usize = 41;

/// Scatters `count` props, which take the models in turn.
pub(super) fn scatter(
    map: &mut Map,
    seed: usize,
    lots_a_side: usize,
    models: &[Model],
    count: usize,
) {
    let (mut random, reach) = (Random::new("props", seed), town::reach(lots_a_side));
    for (index, model) in models.iter().cycle().take(count).enumerate() {
        let [x, y] = [(); 2].map(|()| random.between(128 - reach, reach - 128));
        let (origin, path) = ([x, y, random.pick(&[0, 0, 0, 36, 120])], model.path("mdl"));
        let yaw = random.between(0, 360);
        let angles = random.pick(&[[0, yaw / 90 * 90, 0], [0, yaw, 0], [0, yaw, 0], [9, yaw, 4]]);
        let entity = |class| Entity::point(class, origin).angles(angles).with("model", &path);
        if model.is_animated() {
            let name = format!("lid_{index:04}");
            let lid = entity("prop_dynamic").named(&name).with("solid", 6);
            let opening = format!("{name},SetAnimation,open,0,-1");
            map.spawn(lid.with("defaultanim", "shut").repeat("OnUser1", opening));
        } else if index % ENTITY_ONE_IN == 2 {
            map.spawn(entity(random.pick(&["prop_physics", "prop_dynamic"])).with("solid", 6));
        } else {
            map.static_props.push(StaticProp {
                angles: angles.map(f64::from).into(),
                solid: random.pick(&[6, 6, 6, 6, 6, 2, 0, 0]),
                fade: random.pick(&[None, None, Some([1200.0, 1600.0])]),
                ..StaticProp::new(&path, origin)
            });
        }
    }
}

/// Packs the vertex light that goes with `seed`, for three static props in five.
pub(super) fn light(map: &mut Map, models: &[Model], seed: usize) {
    let studio = |model: &Model| (model.path("mdl"), model.studio(0));
    let studios: BTreeMap<_, _> = models.iter().map(studio).collect();
    let mut random = Random::new("vertex light", 0);
    for (index, prop) in map.static_props.iter().enumerate() {
        if random.between(0, 5) < 3 {
            let file = studios[&prop.model].vertex_light(1, |at| colour(prop.origin + at, seed));
            map.packed.push((format!("sp_{index}.vhv"), file));
        }
    }
}

fn colour(at: DVec3, seed: usize) -> [u8; 3] {
    let glow = 30.0 + 130.0 * smooth((at.x + at.z) / 40.0, (at.y - at.z) / 40.0, seed);
    [glow, glow * 0.94, glow * 0.8 + 12.0].map(|channel| channel as u8)
}
