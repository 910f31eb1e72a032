//! Where the brush entities stand when the map starts, and which are seen or felt.

use std::cmp::Ordering;

use formats::bsp::entities::Entity;

use super::space::{Transform, is_sane, to_local};
use super::{Corrupt, Lumps};
use crate::wiring::Wiring;

/// All that geometry knows of a brush entity, so that an edit of its logic changes nothing.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct ModelPlacement {
    /// An index into the models, not yet checked.
    pub model: u32,
    /// Its origin in Source's world.
    pub origin: [f64; 3],
    /// Its pitch, yaw and roll in degrees.
    pub angles: [f64; 3],
    /// Whether those of its faces that their flags allow are drawn.
    pub drawn: bool,
    /// Whether it may stop a player; [`Self::collides`] has the last word.
    pub solid: bool,
    /// Whether we know its class. Another is taken to be a mere volume unless it shows a face.
    pub known_class: bool,
    /// Whether it is kept apart from the static world. Then `drawn` and `solid` say what it can be.
    pub mover: bool,
    /// What a player may swim or climb in.
    pub inside: Inside,
}

/// What a brush entity holds for a player, beside what is solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub enum Inside {
    /// Nothing, whatever its brushes are made of.
    Nothing,
    /// The liquids and ladders among its brushes.
    Contents,
    /// A ladder, whatever its brushes are made of.
    Ladder,
}

impl ModelPlacement {
    /// The world, as a placement of model 0.
    pub const WORLD: Self = Self {
        model: 0,
        origin: [0.0; 3],
        angles: [0.0; 3],
        drawn: true,
        solid: true,
        known_class: true,
        mover: false,
        inside: Inside::Contents,
    };

    /// An order by model first, in which only equal placements tie.
    pub(super) fn order(&self, other: &Self) -> Ordering {
        let key = |it: &Self| {
            let pose =
                [it.origin, it.angles].map(|vector| vector.map(|part| (part + 0.0).to_bits()));
            (it.model, pose, [it.drawn, it.solid, it.known_class, it.mover], it.inside)
        };
        key(self).cmp(&key(other))
    }

    /// What carries the model's points and planes to map-local space.
    pub fn transform(&self) -> Transform {
        Transform::new(self.origin, self.angles)
    }

    /// Whether its brushes stop a player. Reads `models`, `faces` and `texinfo`.
    pub fn collides(&self, lumps: Lumps<'_>) -> Result<bool, Corrupt> {
        if self.known_class || !self.solid {
            return Ok(self.solid);
        }
        for face in lumps.model_faces(self.model)? {
            if lumps.drawn_texinfo(face)?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// The movers, and the other brush entities that are drawn or felt, by rising model.
pub fn placements(entities: &[Entity]) -> Vec<ModelPlacement> {
    let wiring = Wiring::new(entities);
    let place = |(index, entity)| place(entity, wiring.is_mover(index));
    let mut placements: Vec<_> = entities.iter().enumerate().filter_map(place).collect();
    placements.sort_unstable_by(ModelPlacement::order);
    placements.dedup();
    placements
}

/// A sentence for each entity that lies absurdly far out, and so is placed nowhere.
pub fn strays(entities: &[Entity]) -> Vec<String> {
    let is_stray =
        |(_, entity): &(usize, &Entity)| !is_sane(to_local(entity.vector("origin").into()));
    let name = |(index, entity): (usize, &Entity)| {
        format!("entity {index} ({}) has an absurd origin", entity.class())
    };
    entities.iter().enumerate().filter(is_stray).map(name).collect()
}

/// The placement of an entity that is a mover, unless it is a prop.
pub(super) fn of_mover(entity: &Entity) -> Option<ModelPlacement> {
    place(entity, true)
}

/// Whether a brush entity is drawn as it spawns, and whether it is solid.
pub(super) fn state_at_spawn(entity: &Entity) -> (bool, bool) {
    let class = entity.class();
    let is_on = starts_on(&class, entity);
    let (shown, solid) = class_rule(&class, entity, is_on).unwrap_or((is_on, is_on));
    (shown && entity.int("rendermode") != RENDER_NONE, solid)
}

fn place(entity: &Entity, mover: bool) -> Option<ModelPlacement> {
    let model = entity.brush_model().filter(|&model| model != 0)?;
    let class = entity.class();
    let angles = if is_turned_by_angles(&class, entity) { entity.angles() } else { [0.0; 3] };
    let posed =
        ModelPlacement { model, origin: entity.vector("origin"), angles, ..ModelPlacement::WORLD };
    if is_volume(&class) {
        let ladder = ModelPlacement { drawn: false, solid: false, inside: Inside::Ladder, ..posed };
        return class.ends_with("ladder").then_some(ladder);
    }
    // The logic can switch a mover on, or fade it in.
    let is_on = mover || starts_on(&class, entity);
    let is_invisible =
        if mover { entity.int("rendermode") == RENDER_NONE } else { is_rendered_invisible(entity) };
    let rule = class_rule(&class, entity, is_on);
    let (shown, solid) = rule.unwrap_or((is_on, is_on));
    let (drawn, known_class) = (shown && !is_invisible, rule.is_some());
    let has_contents = solid && known_class || class.starts_with("func_water");
    let inside = if has_contents { Inside::Contents } else { Inside::Nothing };
    let placement = ModelPlacement { drawn, solid, known_class, mover, inside, ..posed };
    (drawn || solid || mover || has_contents).then_some(placement)
}

fn starts_on(class: &str, entity: &Entity) -> bool {
    match class {
        "func_wall_toggle" => entity.int("spawnflags") & WALL_STARTS_OFF == 0,
        _ => is_enabled(entity),
    }
}

/// Classes that mark out a space, and that players neither see nor feel whatever their material.
pub(crate) fn is_volume(class: &str) -> bool {
    const STARTS: [&str; 12] = [
        "trigger",
        "env_",
        "func_areaportal",
        "func_dust",
        "func_precipitation",
        "func_nav_",
        "func_nobuild",
        "func_nogrenades",
        "func_noportal",
        "func_portal_",
        "func_respawn",
        "func_ff_trigger",
    ];
    const ENDS: [&str; 6] = ["zone", "volume", "ladder", "_area", "_trigger", "_target"];
    const OTHERS: [&str; 8] = [
        "func_occluder",
        "func_viscluster",
        "func_clip_vphysics",
        "func_vehicleclip",
        "func_hostage_rescue",
        "func_regenerate",
        "func_changeclass",
        "func_no_defuse",
    ];
    STARTS.iter().any(|start| class.starts_with(start))
        || ENDS.iter().any(|end| class.ends_with(end))
        || OTHERS.contains(&class)
}

/// Whether an entity of a class that we know is shown, and whether it is solid.
fn class_rule(class: &str, entity: &Entity, is_on: bool) -> Option<(bool, bool)> {
    let lacks = |flags: i32| entity.int("spawnflags") & flags == 0;
    Some(match class {
        "func_brush" | "func_monitor" | "func_reflective_glass" => match entity.int("solidity") {
            NEVER_SOLID => (is_on, false),
            ALWAYS_SOLID => (is_on, true),
            _ => (is_on, is_on),
        },
        "func_wall_toggle" => (is_on, is_on),
        "func_illusionary" | "func_water" | "func_water_analog" => (true, false),
        "func_door" | "func_door_rotating" => (true, lacks(PASSABLE | DOOR_LETS_PLAYERS_PASS)),
        "func_movelinear" | "func_train" | "func_tracktrain" | "func_tanktrain" => {
            (true, lacks(PASSABLE))
        }
        "func_rotating" => (true, lacks(ROTATING_NOT_SOLID)),
        "func_rot_button" | "momentary_rot_button" => (true, lacks(BUTTON_NOT_SOLID)),
        "func_conveyor" => (true, lacks(CONVEYOR_NOT_SOLID)),
        "func_physbox" | "func_physbox_multiplayer" => (true, lacks(PHYSBOX_DEBRIS)),
        // Here the key named `solid` is 1 for "not solid".
        "func_lod" => (true, entity.int("solid") != 1),
        "func_wall"
        | "func_button"
        | "func_breakable"
        | "func_breakable_surf"
        | "func_plat"
        | "func_platrot"
        | "func_pushable" => (true, true),
        _ => return None,
    })
}

const RENDER_NORMAL: i32 = 0;
const RENDER_NONE: i32 = 10;

const NEVER_SOLID: i32 = 1;
const ALWAYS_SOLID: i32 = 2;

const WALL_STARTS_OFF: i32 = 1;
const BUTTON_NOT_SOLID: i32 = 1;
const CONVEYOR_NOT_SOLID: i32 = 2;
const DOOR_LETS_PLAYERS_PASS: i32 = 4;
const PASSABLE: i32 = 8;
const ROTATING_NOT_SOLID: i32 = 64;
const PHYSBOX_DEBRIS: i32 = 0x4000;

pub(crate) fn is_enabled(entity: &Entity) -> bool {
    entity.int("StartDisabled") == 0
}

pub(crate) fn is_rendered_invisible(entity: &Entity) -> bool {
    match entity.int("rendermode") {
        RENDER_NORMAL => false,
        RENDER_NONE => true,
        _ => entity.get("renderamt").is_some() && entity.int("renderamt") == 0,
    }
}

fn is_turned_by_angles(class: &str, entity: &Entity) -> bool {
    match class {
        // These clear their angles as they spawn.
        "func_wall" | "func_wall_toggle" | "func_illusionary" | "func_conveyor" | "func_plat" => {
            false
        }
        // Without `movedir`, the angles are the way that it slides.
        "func_door" | "func_button" | "func_movelinear" | "func_water" | "func_water_analog" => {
            entity.get("movedir").is_some()
        }
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::testing::entities;

    fn one(keys: &str) -> Option<ModelPlacement> {
        placements(&entities(&format!("{{ model *1 {keys} }}"))).pop()
    }

    #[test]
    fn classes_and_keys_decide_what_is_drawn_and_solid() {
        for (keys, expected) in [
            ("classname trigger_once", None),
            ("classname func_buyzone", None),
            ("classname func_dustmotes", None),
            ("classname func_illusionary", Some((true, false))),
            ("classname func_brush", Some((true, true))),
            ("classname func_brush solidity 1", Some((true, false))),
            ("classname func_monitor StartDisabled 1", None),
            ("classname func_monitor StartDisabled 1 solidity 2", Some((false, true))),
            ("classname func_button rendermode 10", Some((false, true))),
            ("classname func_wall rendermode 2 renderamt 0", Some((false, true))),
            ("classname func_wall rendermode 0 renderamt 0", Some((true, true))),
            ("classname func_door spawnflags 264", Some((true, false))),
            ("classname func_wall_toggle spawnflags 1", Some((true, true))),
        ] {
            assert_eq!(one(keys).map(|placed| (placed.drawn, placed.solid)), expected, "{keys}");
        }
    }

    #[test]
    fn angles_turn_a_door_only_beside_a_direction_of_its_own() {
        assert_eq!(one("classname func_door angle 90").unwrap().angles, [0.0; 3]);
        assert_eq!(one("classname func_door angle 90 movedir 0").unwrap().angles, [0.0, 90.0, 0.0]);
    }

    #[test]
    fn logic_leaves_a_placement_equal() {
        let wired =
            one("classname func_door targetname a speed 5 spawnflags 256 OnOpen a,Kill,,0,1");
        assert_eq!(wired, one("classname func_door"));
    }
}
