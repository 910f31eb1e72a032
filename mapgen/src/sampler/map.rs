//! The map: one small room with one of everything.

use super::assets::{CRATE, GATE, crate_model};
use crate::{
    Brush, DVec3, DetailProp, DetailShape, Entity, Light, Map, Overlay, StaticProp, cubemap,
};

const WALL: &str = "wall";

/// The project's map. It has one each of terrain, overlay and static prop.
pub fn map() -> Map {
    let mut map = Map::default();
    let ceiling = &mut map.room([-96, -96, 0], [96, 96, 128], WALL)[5];
    ceiling.sides.iter_mut().for_each(|side| side.paint("tools/toolsskybox"));
    map.sky("day").sky_room([512, 0, 0], 32, 16);
    map.add(Brush::cuboid([520, 8, -32], [528, 16, 0], WALL));
    map.add(Brush::wedge([-96, 64, 0], [-32, 96, 48], [-1, 0, 0], "patched"));
    let mound = Brush::cuboid([-88, -88, 0], [-56, -56, 8], "blend");
    map.add(mound.displaced([0, 0, 1], 2, |point| ((point.x + 88.0) / 4.0, 99.0)));
    map.add(Brush::pool([32, 32, 0], [96, 96, 24], "water"));
    map.overlays.push(Overlay::new(WALL, [8, -40, 0], [0, 0, 1], [32, 32]));
    let shapes = [DetailShape::Sprite, DetailShape::Tri, DetailShape::Model(CRATE.into())];
    map.details = shapes.map(|shape| DetailProp::new(shape, [0, 40, 0])).into();
    map.static_props.push(StaticProp::new(CRATE, [-40, 0, 0]));
    map.pack("sp_0.vhv", crate_model().vertex_light(1, |_| [128; 3]));
    map.lighting.lights.push(Light::new([0, 0, 96], [1, 1, 1], 128.0));
    map.lighting.cubemaps.push([0, 0, 64]);
    map.lighting.sight = Some(128.0);
    map.pack("materials/maps/sampler/c0_0_64.vtf", cubemap(2, DVec3::abs));
    map.entities.extend(things().into_iter().chain(effects()).chain(logic()));
    map
}

fn at(class: &str) -> Entity {
    Entity::point(class, [8, 16, 48])
}

fn things() -> Vec<Entity> {
    let rope = |class| at(class).with("RopeMaterial", WALL).with("Slack", 25).with("Width", 2);
    let gate = at("prop_dynamic").named("gate").with("model", GATE).with("solid", 6);
    vec![
        Entity::point("info_player_start", [0, 0, 0]).angles([0, 90, 0]),
        Entity::door(Brush::cuboid([64, -64, 0], [68, -16, 96], WALL), 90).named("door"),
        Entity::solid("func_brush", [Brush::cuboid([0, 80, 64], [16, 96, 80], WALL)]),
        Entity::ladder([-80, 0, 0], [-80, 0, 96]),
        gate.with("DefaultAnim", "swing").with("modelscale", 1.5).angles([0, 45, 0]),
        at("prop_physics").with("model", CRATE).with("parentname", "door").with("skin", 0),
        Entity::point("infodecal", [40, -40, 0]).with("texture", WALL),
        at("env_sprite").with("model", "flame.vmt").with("scale", 0.5).with("rendermode", 5),
        rope("move_rope").with("NextKey", "end").with("Subdiv", 2),
        rope("keyframe_rope").named("end").origin([64, 0, 96]),
    ]
}

fn effects() -> Vec<Entity> {
    vec![
        at("info_particle_system").with("effect_name", "fire"),
        at("env_fog_controller").with("fogenable", 1).with("fogcolor", "1 2 3").with("fogend", 900),
        at("env_tonemap_controller").named("tone"),
        at("color_correction").with("filename", "materials/warm.raw").with("maxfalloff", 200),
        at("ambient_generic").with("message", "!ALERT"),
        at("env_soundscape").with("soundscape", "cave").with("radius", 128),
    ]
}

fn logic() -> Vec<Entity> {
    vec![
        Entity::new("logic_auto")
            .repeat("OnMapSpawn", "tone,SetBloomScale,0.25,0.5,-1")
            .repeat("OnMapSpawn", "gate,SetAnimation,swing,2,1")
            .output("OnMapSpawn", "door", "Open"),
        Entity::new("logic_choreographed_scene").with("SceneFile", "scenes/talk.vcd"),
        Entity::new("logic_script").with("vscripts", "main.nut"),
        Entity::new("env_message").with("message", "ONE"),
        at("info_landmark").named("exit"),
    ]
}
