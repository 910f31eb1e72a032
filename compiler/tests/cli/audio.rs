//! The audio in a bundle is decoded again, and compared with the file that it came from.

use std::io::Cursor;

use formats::wav;
use mapgen::{Entity, Wav};
use vorbis_rs::VorbisDecoder;

use crate::campaign::{BUNDLE, HALL, room};
use crate::harness::Scratch;

const RATE: u32 = 22050;
const FRAMES: usize = 2000;
const LOOP_START: u32 = 100;

/// Two channels that hold different tones, interleaved.
fn signal() -> Vec<f32> {
    let frame = |at: usize| [0.1, 0.17].map(|step| (at as f32 * step).sin() / 2.0);
    (0..FRAMES).flat_map(frame).collect()
}

fn linear(tag: u16, bits: u16, sample: fn(f32) -> Vec<u8>) -> Wav {
    let data = Vec::from_iter(signal().into_iter().flat_map(sample));
    Wav::new(tag, 2, RATE, bits / 4, bits, &[]).chunk(b"data", &data)
}

fn top_bytes<const N: usize>(sample: f32) -> Vec<u8> {
    ((sample * i32::MAX as f32) as i32).to_le_bytes()[4 - N..].to_vec()
}

/// Blocks of a header and then codes that rise and fall by turns, which make a triangle wave.
fn adpcm(format: Wav, header: &[u8], falling: [u8; 3]) -> Wav {
    let period = [[0x34, 0x43, 0x33].repeat(4), falling.repeat(4)].concat();
    format.chunk(b"data", &[header, &period.repeat(2)].concat().repeat(20))
}

/// Each file, and the samples that it holds.
fn files() -> Vec<(&'static str, Vec<u8>, Vec<f32>)> {
    let exact = [
        ("pcm8", linear(1, 8, |sample| vec![top_bytes::<1>(sample)[0] ^ 0x80])),
        ("pcm16", linear(1, 16, top_bytes::<2>)),
        ("pcm24", linear(1, 24, top_bytes::<3>)),
        ("pcm32", linear(1, 32, top_bytes::<4>)),
        ("float", linear(3, 32, |sample| sample.to_le_bytes().into())),
    ];
    let table = [98, 7, 256, 0, 512, -256, 0, 0, 192, 64, 240, 0, 460, -208, 392, -232];
    let microsoft = Wav::new(2, 1, RATE, 55, 4, &table.map(i16::to_le_bytes).concat());
    let packed = [
        (
            "ima",
            adpcm(Wav::new(0x11, 1, RATE, 52, 4, &[97, 0]), &[0, 0, 45, 0], [0xbc, 0xcb, 0xbb]),
        ),
        ("microsoft", adpcm(microsoft, &[0, 200, 0, 0, 0, 0, 0], [0xdc, 0xcd, 0xdd])),
    ];
    let exact = exact.map(|(name, wav)| (name, wav.cue(LOOP_START).to_bytes(), signal()));
    let packed = packed.map(|(name, wav)| {
        let file = wav.sampler_loop(LOOP_START).to_bytes();
        let samples = wav::decode(&file).unwrap().samples;
        (name, file, samples)
    });
    exact.into_iter().chain(packed).collect()
}

/// The rate, the number of channels and the interleaved samples.
fn play(ogg: Vec<u8>) -> (u32, u8, Vec<f32>) {
    let mut decoder = VorbisDecoder::<Cursor<_>>::new(Cursor::new(ogg)).unwrap();
    let mut samples = Vec::new();
    while let Some(block) = decoder.decode_audio_block().unwrap() {
        let planes = block.samples();
        samples.extend((0..planes[0].len()).flat_map(|at| planes.iter().map(move |one| one[at])));
    }
    (decoder.sampling_frequency().get(), decoder.channels().get(), samples)
}

#[test]
fn every_kind_of_wav_keeps_its_shape_loop_and_signal() {
    let (project, mut map, mut cases) = (Scratch::campaign(), room(96), Vec::new());
    for (name, file, samples) in files() {
        let channels = usize::from(file[22]);
        let mean = |frame: &[f32]| frame.iter().sum::<f32>() / frame.len() as f32;
        cases.push((format!("){name}.wav"), 1, samples.chunks(channels).map(mean).collect()));
        cases.push((format!("{name}.wav"), channels, samples));
        project.write(&format!("sound/{name}.wav"), file);
    }
    for (name, ..) in &cases {
        map.spawn(Entity::point("ambient_generic", [0, 0, 32]).with("message", name));
    }
    project.write(HALL, map.to_bsp());
    project.json(&["build", "--strict"]).succeeded();

    let mut bundle = project.bundle(BUNDLE);
    let waves = bundle.sounds("hall").unwrap().unwrap().waves;
    for (name, channels, expected) in cases {
        let wave = waves[&name].as_ref().unwrap();
        let (rate, played_channels, played) = play(bundle.entry(&wave.audio).unwrap());
        let shape = (rate, played_channels.into(), played.len(), wave.loop_start);
        assert_eq!(shape, (RATE, channels, expected.len(), Some(LOOP_START)), "{name}");
        assert_eq!(wave.frames as usize * channels, expected.len(), "{name}");
        let error: f32 = played.iter().zip(&expected).map(|(a, b)| (a - b) * (a - b)).sum();
        let power: f32 = expected.iter().map(|sample| sample * sample).sum();
        assert!(error < power / 50.0, "{name}: {error} of {power}");
    }
}
