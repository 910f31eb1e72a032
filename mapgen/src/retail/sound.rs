//! Short, noisy sounds, and the scripts and entities through which a map plays them.

use std::collections::BTreeSet;
use std::f64::consts::TAU;

use super::assets::File;
use super::random::Random;
use super::{map_name, town};
use crate::{Entity, Map, Wav};

/// How many sounds a layer of a soundscape picks from.
const SOUNDS_A_LAYER: usize = 8;

/// A sound, by number.
#[derive(Clone, Copy)]
pub(super) struct Sound(pub usize);

/// How a map reaches a sound.
#[derive(PartialEq, Eq)]
enum Way {
    File,
    Script,
    Soundscape,
}

impl Sound {
    /// Loose, and in every map.
    pub(super) const FIRST: Self = Self(0);

    pub(super) fn path(self) -> String {
        format!("sound/{}", self.wave())
    }

    pub(super) fn file(self) -> File {
        (self.path(), self.wav(0))
    }

    /// A tone and a rumble that die away, in 0.2 to 1.2 seconds.
    pub(super) fn wav(self, revision: usize) -> Vec<u8> {
        let mut random = Random::new(&self.wave(), revision);
        let rate = random.pick(&[22_050, 22_050, 44_100]);
        let (frames, pitch) = (random.between(rate / 5, rate * 6 / 5), random.between(80, 2000));
        let mut rumble = 0.0;
        let sample = |frame| {
            rumble = rumble * 0.8 + f64::from(random.between(-3000, 3000));
            let tone = libm::sin(f64::from(frame) * f64::from(pitch) / f64::from(rate) * TAU);
            let left = 1.0 - f64::from(frame) / f64::from(frames);
            (((rumble + tone * 8000.0) * left) as i16).to_le_bytes()
        };
        let samples: Vec<_> = (0..frames).flat_map(sample).collect();
        Wav::new(1, 1, rate as u32, 2, 16, &[]).chunk(b"data", &samples).to_bytes()
    }

    fn way(self) -> Way {
        match self.0 % 4 {
            0 => Way::File,
            1 => Way::Soundscape,
            _ => Way::Script,
        }
    }

    fn wave(self) -> String {
        format!("retail/set{:02}/noise{:04}.wav", self.0 % 12, self.0)
    }

    fn script_name(self) -> String {
        format!("Retail.Noise{:04}", self.0)
    }

    fn script(self) -> String {
        let keys = "channel CHAN_STATIC volume \"0.6, 0.8\" soundlevel SNDLVL_75dB";
        format!("\"{}\" {{ {keys} wave \"{}\" }}\n", self.script_name(), self.wave())
    }
}

/// Adds the map's soundscape, and an `ambient_generic` for each sound that is not in it.
pub(super) fn scatter(map: &mut Map, index: usize, lots_a_side: usize, sounds: &[Sound]) {
    let (mut random, reach) = (Random::new("sounds", index), town::reach(lots_a_side));
    map.spawn(Entity::point("env_soundscape", [0, 0, 400]).with("soundscape", map_name(index)));
    for sound in sounds {
        let name = match sound.way() {
            Way::File => sound.wave(),
            Way::Script => sound.script_name(),
            Way::Soundscape => continue,
        };
        let [x, y] = [(); 2].map(|()| random.between(128 - reach, reach - 128));
        map.spawn(Entity::point("ambient_generic", [x, y, 64]).with("message", name));
    }
}

/// The soundscripts, the soundscapes and their manifests, given each map's sounds.
pub(super) fn scripts(maps: &[Vec<Sound>]) -> [File; 4] {
    const SCRIPTS: &str = "scripts/game_sounds_retail.txt";
    const SOUNDSCAPES: &str = "scripts/soundscapes_retail.txt";
    let scripted = maps.iter().flatten().filter(|sound| sound.way() == Way::Script);
    let scripts: BTreeSet<_> = scripted.map(|sound| sound.script()).collect();
    let soundscapes = maps.iter().enumerate().map(|(index, sounds)| soundscape(index, sounds));
    [
        ("scripts/game_sounds_manifest.txt", format!("manifest {{ precache_file {SCRIPTS} }}\n")),
        ("scripts/soundscapes_manifest.txt", format!("manifest {{ file {SOUNDSCAPES} }}\n")),
        (SCRIPTS, scripts.into_iter().collect()),
        (SOUNDSCAPES, soundscapes.collect()),
    ]
    .map(|(path, text)| (path.to_owned(), text.into_bytes()))
}

fn soundscape(map: usize, sounds: &[Sound]) -> String {
    let own = sounds.iter().filter(|sound| sound.way() == Way::Soundscape);
    let waves: Vec<_> = own.map(|sound| format!("wave \"{}\"", sound.wave())).collect();
    let layer = |waves: &[String]| {
        format!("\tplayrandom {{ time \"5, 20\" volume 0.5 rndwave {{ {} }} }}\n", waves.join(" "))
    };
    let layers: String = waves.chunks(SOUNDS_A_LAYER).map(layer).collect();
    format!("{}\n{{\n{layers}}}\n", map_name(map))
}
