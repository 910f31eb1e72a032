//! Encoded sounds are decoded again, and compared with what went in.

use std::fs;
use std::io::Cursor;

use formats::{keyvalues, sound_script, wav};
use mapgen::Wav;
use proptest::prelude::*;
use vorbis_rs::VorbisDecoder;

use super::{Encoded, decode, encode};

/// The samples, after checking that the stream is as `encoded` describes it.
fn play(encoded: &Encoded) -> Vec<f32> {
    let mut decoder = VorbisDecoder::<Cursor<_>>::new(Cursor::new(encoded.ogg.clone())).unwrap();
    assert_eq!(decoder.sampling_frequency().get(), encoded.rate);
    assert_eq!(decoder.channels().get(), encoded.channels);
    let mut samples = Vec::new();
    while let Some(block) = decoder.decode_audio_block().unwrap() {
        let planes = block.samples();
        samples.extend((0..planes[0].len()).flat_map(|at| planes.iter().map(move |one| one[at])));
    }
    assert_eq!(samples.len(), encoded.frames as usize * usize::from(encoded.channels));
    assert_eq!(formats::ogg::shape(&encoded.ogg).unwrap().frames, u64::from(encoded.frames));
    samples
}

/// The power of the difference, as a share of the signal's.
fn noise(found: &[f32], signal: &[f32]) -> f32 {
    let error = found.iter().zip(signal).map(|(a, b)| (a - b) * (a - b)).sum::<f32>();
    error / signal.iter().map(|sample| sample * sample).sum::<f32>()
}

fn integers(file: &[u8]) -> Vec<i32> {
    wav::decode(file).unwrap().samples.iter().map(|sample| (sample * 32768.0) as i32).collect()
}

#[test]
fn a_tone_keeps_its_rate_channels_length_and_signal() {
    for (rate, pitches) in [(8000, &[440][..]), (11025, &[440, 660]), (44100, &[440, 660])] {
        let file = Wav::tones(rate, 5001, pitches).to_bytes();
        let encoded = encode(&file, false).unwrap();
        let shape = (encoded.rate, encoded.channels.into(), encoded.frames, encoded.loop_start);
        assert_eq!(shape, (rate, pitches.len(), 5001, None));
        assert!(noise(&play(&encoded), &decode(&file).unwrap().samples) < 0.01, "{rate}");
        assert_eq!(encode(&file, false).unwrap(), encoded);
    }
}

#[test]
fn the_shortest_sounds_keep_their_length() {
    for frames in [0, 1, 33] {
        let encoded = encode(&Wav::tones(22050, frames, &[440]).to_bytes(), false).unwrap();
        assert_eq!(play(&encoded).len(), frames as usize);
    }
}

#[test]
fn mono_is_the_mean_of_the_channels() {
    let file = Wav::tones(22050, 4000, &[440, 660]).to_bytes();
    let (encoded, stereo) = (encode(&file, true).unwrap(), decode(&file).unwrap().samples);
    let mean: Vec<_> = stereo.chunks(2).map(|frame| (frame[0] + frame[1]) / 2.0).collect();
    assert_eq!(encoded.channels, 1);
    assert!(noise(&play(&encoded), &mean) < 0.01);
}

#[test]
fn either_chunk_gives_the_loop() {
    let tone = || Wav::tones(22050, 500, &[440]).chunk(b"note", b"odd");
    let start = |wav: Wav| encode(&wav.to_bytes(), false).unwrap().loop_start;
    assert_eq!(start(tone().cue(100)), Some(100));
    assert_eq!(start(tone().sampler_loop(100)), Some(100));
    assert_eq!(start(tone().cue(500)), None);
}

#[test]
fn every_width_of_sample_has_the_same_scale() {
    let cases = [
        (1, 8, vec![192, 0]),
        (1, 16, vec![0, 64, 0, 128]),
        (1, 24, vec![0, 0, 64, 0, 0, 128]),
        (1, 32, vec![0, 0, 0, 64, 0, 0, 0, 128]),
        (3, 32, [0.5, f32::NEG_INFINITY].map(f32::to_le_bytes).concat()),
        (3, 64, [0.5, -1.0].map(f64::to_le_bytes).concat()),
    ];
    for (tag, bits, data) in cases {
        for (tag, extension) in [(tag, &[][..]), (0xfffe, &[0, 0, 0, 0, 0, 0, tag as u8, 0])] {
            let file = Wav::new(tag, 1, 8000, bits / 8, bits, extension).chunk(b"data", &data);
            assert_eq!(integers(&file.to_bytes()), [16384, -32768], "{tag} of {bits} bits");
        }
    }
}

const CODES: [u8; 8] = [0x17, 0x9f, 0x42, 0xc8, 0x70, 0x3b, 0xe5, 0x6d];

fn ima_adpcm() -> Vec<u8> {
    let block = [[100, 0, 20, 0, 0, 255, 40, 0], CODES].concat();
    Wav::new(0x11, 2, 22050, 16, 4, &[9, 0]).chunk(b"data", &block).to_bytes()
}

fn microsoft_adpcm() -> Vec<u8> {
    let table = [18, 7, 256, 0, 512, -256, 0, 0, 192, 64, 240, 0, 460, -208, 392, -232];
    let block =
        [&[1, 5, 40, 0, 90, 0, 100, 0, 0, 255, 50, 0, 128, 255][..], &CODES, &CODES].concat();
    let format = Wav::new(2, 2, 22050, 30, 4, &table.map(i16::to_le_bytes).concat());
    format.chunk(b"data", &block).to_bytes()
}

#[test]
fn adpcm_decodes_as_libsndfile_does() {
    assert_eq!(
        integers(&ima_adpcm()),
        [
            100, -256, 193, -214, 232, 360, 51, -215, -27, 307, 91, 1055, 285, -238, 259, -2177,
            46, 1180
        ]
    );
    assert_eq!(
        integers(&microsoft_adpcm()),
        [
            50, -128, 100, -256, 190, 274, 35, 485, 212, 1034, -7, 79, 600, -699, 2056, -3651,
            3004, -2273, 5320, -4682, 8092, 902, 8001, 2865, 11830, 9013, 10959, -2653, 19951,
            -12091, 32767, -32768, 32767, -4607, 32767, -24264
        ]
    );
}

proptest! {
    #[test]
    fn a_damaged_wav_is_refused_or_has_whole_frames(at in 0..60_usize, byte: u8, cut in 0..3_usize) {
        for mut file in [ima_adpcm(), microsoft_adpcm(), Wav::tones(8000, 9, &[1, 2]).cue(1).to_bytes()] {
            file[at] = byte;
            if let Ok(audio) = decode(&file[..file.len() - cut]) {
                prop_assert_eq!(audio.samples.len() % audio.channels, 0);
            }
        }
    }
}

/// Each file's channels, frames and loop. All are at 44.1 kHz.
const REAL_FILES: &[(&str, u8, u32, Option<u32>)] = &[
    ("formats/mp3/jazztronauts/buy.mp3", 1, 41_651, None),
    ("formats/wav/dishonourable-discharge/bg1_staythere.wav", 1, 32_256, None),
    ("formats/wav/jazztronauts/blackshard_begin.wav", 2, 414_487, None),
    ("formats/wav/jazztronauts/cat_talk02.wav", 2, 2087, None),
    ("formats/wav/jazztronauts/tv_noise.wav", 1, 47_303, Some(12_612)),
    ("formats/wav/neotokyo/ht_nadewarn_lp.wav", 1, 22_567, Some(0)),
    ("formats/wav/srctools/sound_loop.wav", 1, 44_100, Some(13_056)),
    ("formats/wav/srctools/sound_noloop.wav", 1, 110_250, None),
    ("games/neotokyo-tutorial/sound/tutorial/barriernoise.wav", 1, 139_703, Some(0)),
    ("games/neotokyo-tutorial/sound/tutorial/start_trial.wav", 1, 77_441, None),
];

#[test]
fn every_real_sound_is_encoded() {
    let Some(corpus) = mapgen::corpus() else { return };
    for &(path, channels, frames, loop_start) in REAL_FILES {
        let file = fs::read(corpus.join(path)).unwrap();
        let encoded = encode(&file, false).unwrap();
        let shape = (encoded.rate, encoded.channels, encoded.frames, encoded.loop_start);
        assert_eq!(shape, (44100, channels, frames, loop_start), "{path}");
        let noise = noise(&play(&encoded), &decode(&file).unwrap().samples);
        assert!(noise < 0.1, "{path}: {noise}");
    }
    let adpcm = fs::read(corpus.join("formats/wav/jazztronauts/blackshard_begin.wav")).unwrap();
    let total: i64 = integers(&adpcm).into_iter().map(|sample| i64::from(sample.abs())).sum();
    assert_eq!(total, 5_085_586_015, "libsndfile's sum");
}

#[test]
fn real_scripts_are_read() {
    let Some(corpus) = mapgen::corpus() else { return };
    let parse = |path| keyvalues::parse(&fs::read(corpus.join("formats").join(path)).unwrap());
    let manifest = parse("soundscapes/source-sdk-2013/soundscapes_manifest.txt");
    assert_eq!(sound_script::manifest(&manifest).len(), 12);
    let scapes = sound_script::soundscapes(&parse("soundscapes/eidolon/soundscapes_eidolon.txt"));
    assert_eq!(scapes["eidolon_lobby"].children[0].name, "eidolon_main");
    let random = &scapes["eidolon_main"].layers[2];
    assert_eq!((random.every, random.playback.level), (Some([45.0, 125.0]), [65.0; 2]));
    let music =
        sound_script::soundscripts(&parse("soundscripts/eidolon/game_sounds_music_eid.txt"));
    assert_eq!(music["music.beginning_0_x1"].playback.waves, ["*music/0_drum_lp1.wav"]);
}
