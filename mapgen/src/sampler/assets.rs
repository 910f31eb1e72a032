//! The binary files, each as small as it can be.

use super::named;
use crate::{
    DVec3, FrameStorage, Image, Lzma, ModelSequence, ParticleSystem, Phy, PixelFormat,
    SheetSequence, StudioModel, Vcd, VpkEntry, VtfOptions, Wav, animated_vtf, color_lookup,
    compiled_captions, language_file, pcf, scenes_image, sky_box, vpk, vtf, with_sheet,
};

pub(super) const CRATE: &str = "models/crate.mdl";
pub(super) const GATE: &str = "models/gate.mdl";
const BOX: [DVec3; 2] = [DVec3::ZERO, DVec3::splat(16.0)];

pub(super) fn files() -> Vec<(String, Vec<u8>)> {
    [textures(), models(), sounds(), story(), sky_box("day", 4, |_| [90, 140, 250])].concat()
}

fn textures() -> Vec<(String, Vec<u8>)> {
    let image = Image::from_fn(8, 8, |x, y| [x as u8 * 32, y as u8 * 32, 99, x as u8 * 36]);
    let with_resources = VtfOptions { minor_version: 4, ..PixelFormat::Dxt5.into() };
    let flame = with_sheet(&vtf(&image, with_resources), 1, &[SheetSequence::grid(2)]);
    let ripples = animated_vtf(&[image.clone(), image.clone()], PixelFormat::Bgra8888);
    let fire = ParticleSystem::fountain("fire", "flame").child("smoke", 0.25);
    let systems = [fire, ParticleSystem::new("smoke", "flame")];
    let loose = [
        ("materials/wall.vtf", vtf(&image, PixelFormat::Dxt1)),
        ("materials/flame.vtf", flame),
        ("materials/warm.raw", color_lookup(|color| color)),
        ("particles/fire.pcf", pcf(2, &systems)),
        ("particles/later.pcf", pcf(5, &systems)),
    ];
    let packed = VpkEntry::new("materials/ripples.vtf", ripples).preloaded(16);
    [named(&loose), vpk("pak01", 2, &[packed])].concat()
}

pub(super) fn crate_model() -> StudioModel {
    StudioModel {
        bodies: vec![DVec3::new(16.0, 16.0, 20.0)],
        directories: vec![String::new()],
        skins: vec!["wall".into()],
        surface_property: "metal".into(),
        levels: vec![(20.0, Some("blend".into()))],
        ..StudioModel::default()
    }
}

fn models() -> Vec<(String, Vec<u8>)> {
    let swinging = |name, storage| StudioModel {
        flap: Some(BOX),
        sequences: vec![ModelSequence::turning(name, [0.0, 90.0], 5)],
        storage,
        ..crate_model()
    };
    let curves = FrameStorage { by_frame: false, section_frames: 2, in_ani: true };
    let gate =
        StudioModel { includes: vec!["models/moves.mdl".into()], ..swinging("swing", curves) };
    let moves = swinging("shut", FrameStorage { by_frame: true, ..FrameStorage::default() });
    let hulls = vec![
        Phy::rigid([BOX, BOX]).headerless().file("models/crate"),
        Phy::jointed([("root", BOX), ("flap", BOX)]).file("models/gate"),
    ];
    let moves =
        StudioModel { long_strips: true, triangle_strips: true, ..moves }.files("models/moves");
    [crate_model().files("models/crate"), gate.files("models/gate"), moves, hulls].concat()
}

fn sounds() -> Vec<(String, Vec<u8>)> {
    const PREDICTORS: [u8; 8] = [52, 0, 1, 0, 0, 1, 0, 0];
    let codes = [[0; 8], [0x17; 8], [0x9a; 8], [0x3c; 8]].concat();
    let microsoft = Wav::new(2, 1, 8000, 32, 4, &PREDICTORS).chunk(b"data", &codes);
    let ima = Wav::new(0x11, 2, 8000, 32, 4, &[]).chunk(b"data", &codes);
    named(&[
        ("sound/hum.wav", Wav::tones(8000, 32, &[400]).cue(8).to_bytes()),
        ("sound/step.wav", microsoft.chunk(b"fact", &[40, 0, 0, 0]).to_bytes()),
        ("sound/vox/on.wav", ima.sampler_loop(4).to_bytes()),
    ])
}

fn story() -> Vec<(String, Vec<u8>)> {
    let reply =
        Vcd::new("bob").event("speak", [0.0, 1.0], "Step").event("gesture", [0.0, 1.0], "a");
    let talk = Vcd::new("ada")
        .event("speak", [0.0, 1.5], "Hum")
        .event("loop", [3.0, -1.0], "0.5")
        .event("subscene", [2.0, 3.0], "scenes/reply.vcd");
    let scenes = [("scenes/reply.vcd", &reply)];
    named(&[
        ("scenes/talk.vcd", talk.to_string().into()),
        ("scenes/scenes.image", scenes_image(2, &scenes, None)),
        ("scenes/packed.image", scenes_image(3, &scenes, Some(Lzma::NoEndMarker))),
        ("resource/closecaption_english.txt", language_file(&[("Hum", "<I>\"Hm\"\n")])),
        ("resource/subtitles_english.dat", compiled_captions(&[("step", "Tap")])),
    ])
}
