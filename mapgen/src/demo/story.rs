//! What the demo says and shows: titles, a porch light, and the keeper's line on the balcony.

use std::f64::consts::{PI, TAU};

use super::ambience::{RATE, wave};
use crate::{Brush, Entity, Light, Map, Vcd, language_file};

const SCENE: &str = "scenes/demo/keeper.vcd";
const LINE: &str = "Demo.Keeper";
const CAPTION: &str =
    "<clr:255,200,120><B>Keeper:<B><clr> A fine evening. The vault is <I>behind<I> the door below.";
const LINE_SECONDS: f64 = 1.5;

pub(super) fn files() -> Vec<(String, Vec<u8>)> {
    let murmur = wave(LINE_SECONDS, |frame| {
        let time = f64::from(frame) / f64::from(RATE);
        let phase = TAU * (150.0 * time + 2.0 * libm::sin(7.0 * time));
        let syllable = libm::sin(PI * 4.0 * time).abs();
        0.3 * syllable * libm::sin(phase + 2.0 * syllable * libm::sin(3.0 * phase))
    });
    let scene = Vcd::new("keeper").event("speak", [0.0, LINE_SECONDS], LINE);
    vec![
        ("sound/demo/keeper.wav".to_owned(), murmur.to_bytes()),
        (SCENE.to_owned(), scene.to_string().into()),
        ("resource/closecaption_english.txt".to_owned(), language_file(&[(LINE, CAPTION)])),
    ]
}

/// The map fades in as it starts, and its name is written out whenever it is entered.
pub(super) fn opening(map: &mut Map, place: [i32; 3], title: &str) {
    const FROM_THE_COLOUR: i32 = 1;
    const FOR_ALL_PLAYERS: i32 = 1;
    let fade = Entity::point("env_fade", place).named("dawn").with("spawnflags", FROM_THE_COLOUR);
    map.spawn(fade.with("rendercolor", "0 0 0").with("renderamt", 255).with("duration", 0.75));
    let text = Entity::point("game_text", place).named("title").with("message", title);
    let text = text.with("spawnflags", FOR_ALL_PLAYERS).with("x", -1).with("y", 0.62);
    let text = text.with("effect", 2).with("color", "255 244 220").with("color2", "255 140 0");
    map.spawn(text.with("fadein", 0.06).with("fxtime", 0.3).with("holdtime", 2).with("fadeout", 1));
    // A logic_auto fires a fifth of a second late, by when the map would have been seen.
    map.spawn(Entity::point("logic_relay", place).output("OnSpawn", "dawn", "Fade"));
    map.spawn(Entity::point("logic_auto", place).repeat("OnMapSpawn", "title,Display,,0.5,-1"));
}

/// A hint at the start, and a light and a shake for the door's opening to set off.
pub(super) fn porch(map: &mut Map, place: [i32; 3]) {
    const STYLE: u8 = 32;
    const STARTS_DARK: i32 = 1;
    let lamp = Entity::point("light", place).named("porch_light").with("style", STYLE);
    map.spawn(lamp.with("spawnflags", STARTS_DARK));
    map.lighting.lights.push(Light { style: STYLE, ..Light::new(place, [0.5, 0.8, 1.2], 72.0) });
    let thud = Entity::point("env_shake", place).named("thud").with("radius", 600);
    map.spawn(thud.with("amplitude", 6).with("frequency", 40).with("duration", 1));
    let hint = Entity::point("env_hudhint", place).named("hint");
    map.spawn(hint.with("message", "%+use% presses the buttons of the door and the lift"));
    map.spawn(Entity::point("logic_auto", place).repeat("OnNewGame", "hint,ShowHudHint,,3,-1"));
}

/// A voice that speaks once, to the first player who comes into a box.
pub(super) fn keeper(map: &mut Map, from: [i32; 3], to: [i32; 3]) {
    const FOR_PLAYERS: i32 = 1;
    map.spawn(Entity::point("info_target", to).named("keeper"));
    let scene = Entity::point("logic_choreographed_scene", to).named("greeting");
    map.spawn(scene.with("SceneFile", SCENE));
    let trigger = Entity::solid("trigger_once", [Brush::cuboid(from, to, "tools/toolstrigger")]);
    map.spawn(trigger.with("spawnflags", FOR_PLAYERS).output("OnTrigger", "greeting", "Start"));
}
