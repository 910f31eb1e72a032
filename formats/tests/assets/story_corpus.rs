//! Real scenes, captions and scripts. The expected counts and digests are of what srctools reads,
//! with `$gender` expanded.

use std::fs;
use std::path::{Path, PathBuf};

use src2mcc_formats::bundle::{Scene, SceneEvent, Soundscape, Soundscript};
use src2mcc_formats::dictionary::Dictionary;
use src2mcc_formats::keyvalues::{self, Document};
use src2mcc_formats::scene::{self, Image};
use src2mcc_formats::{Digest, sound_script, surface_properties};

const GAME: &str = "games/dishonourable-discharge";

/// The files below `folder` whose names start and end so, in order.
fn files(folder: &Path, start: &str, end: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if entry.path().is_dir() {
            found.extend(files(&entry.path(), start, end));
        } else if name.starts_with(start) && name.ends_with(end) {
            found.push(entry.path());
        }
    }
    found.sort();
    found
}

fn document(path: &PathBuf) -> Document {
    let document = keyvalues::parse(&fs::read(path).unwrap());
    assert_eq!(document.faults, [], "{path:?}");
    document
}

/// How many lines there are, and the start of the SHA-256 of them all in order.
fn summed(lines: impl Iterator<Item = String>) -> String {
    let mut lines = Vec::from_iter(lines);
    lines.sort();
    format!("{} {:.16}", lines.len(), Digest::of(lines.join("\n").as_bytes()).to_string())
}

fn event_lines(scene: Scene) -> Vec<String> {
    let line = |event: &SceneEvent| {
        let actor = event.actor.map_or("", |actor| &scene.actors[actor as usize]);
        let SceneEvent { kind, name, start, .. } = event;
        let (end, loops) = (event.end.unwrap_or(-1.0), event.loops.unwrap_or(0));
        let [channel, caption] = [&event.channel, &event.caption].map(|one| one.as_deref());
        let (channel, caption) = (channel.unwrap_or(""), caption.unwrap_or(""));
        let (parameters, duration) = (event.parameters.join("|"), scene.duration);
        let what = format!("{actor}|{channel}|{kind}|{name}");
        format!("{what}|{start:.3}|{end:.3}|{parameters}|{caption}|{loops}|{duration:.3}")
    };
    scene.events.iter().map(line).collect()
}

#[test]
fn every_scene_is_read() {
    let Some(corpus) = mapgen::corpus() else { return };
    let texts = files(&corpus, "", ".vcd");
    let scenes = texts.iter().map(|path| scene::parse(&fs::read(path).unwrap()).unwrap());
    assert_eq!(summed(scenes.flat_map(event_lines)), "108 04e551721c9926fb");

    let image = Image::parse(&fs::read(corpus.join(GAME).join(Image::PATH)).unwrap()).unwrap();
    let scenes = image.checksums().map(|checksum| image.scene_with(checksum).unwrap().unwrap());
    assert_eq!(summed(scenes.flat_map(event_lines)), "475 d06f142fd88050af");
    assert!(image.scene("scenes/office_wake.vcd").unwrap().is_some());
}

#[test]
fn every_soundscript_is_read() {
    let Some(corpus) = mapgen::corpus() else { return };
    let line = |(name, Soundscript { channel, playback }): (String, Soundscript)| {
        let numbers = [playback.volume, playback.pitch, playback.level].concat();
        let numbers = numbers.iter().map(|number| format!("{number:.2}"));
        Vec::from_iter([name, channel].into_iter().chain(numbers).chain(playback.waves)).join("|")
    };
    let sum = |path| summed(sound_script::soundscripts(&document(path)).into_iter().map(line));
    let expected = [
        "17 e8f91a4ab44abbb3",
        "28 f0c21d60a6c42cd7",
        "145 be2c7ff1a27b042c",
        "31 55eae8077b81d604",
        "3 f163ce7f57d167ce",
        "1 24ac8ebd4f3d5614",
        "5 0bd23591e00d74e2",
        "13 a2603babe62c7398",
    ];
    assert_eq!(Vec::from_iter(files(&corpus, "game_sounds", ".txt").iter().map(sum)), expected);
}

#[test]
fn every_soundscape_is_read() {
    let Some(corpus) = mapgen::corpus() else { return };
    let counts = |path| {
        let document = document(path);
        let all = sound_script::soundscapes(&document);
        let total = |count: fn(&Soundscape) -> usize| all.values().map(count).sum();
        let listed = sound_script::manifest(&document).len();
        [all.len(), total(|one| one.layers.len()), total(|one| one.children.len()), listed]
    };
    let expected = [
        [2, 6, 1, 0],
        [2, 6, 1, 0],
        [5, 22, 0, 0],
        [1, 0, 0, 12],
        [39, 62, 57, 0],
        [2, 3, 2, 0],
        [16, 21, 17, 0],
        [1, 0, 0, 21],
    ];
    assert_eq!(Vec::from_iter(files(&corpus, "soundscapes", ".txt").iter().map(counts)), expected);
}

#[test]
fn the_surface_properties_and_the_empty_captions_are_read() {
    let Some(corpus) = mapgen::corpus() else { return };
    let stock = keyvalues::parse(b"glassbottle { gamematerial Y elasticity 0.3 }");
    let real = files(&corpus, "surfaceproperties", ".txt");
    let documents = [stock].into_iter().chain(real.iter().map(document));
    let definitions =
        Vec::from_iter(documents.flat_map(|one| surface_properties::definitions(&one)));
    let ore = &surface_properties::inherit(&definitions)["ore"].property;
    assert_eq!((ore.friction, ore.elasticity, ore.density), (0.8, 0.3, 2000.0));
    assert_eq!([&ore.game_material, &ore.sounds["stepleft"]], ["Y", "footstep.ore"]);

    let captions = fs::read(corpus.join(GAME).join("resource/closecaption-english.dat")).unwrap();
    assert_eq!(Dictionary::compiled(&captions), Ok(Dictionary::default()));
}
