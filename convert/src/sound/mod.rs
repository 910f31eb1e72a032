//! Sound files to Ogg Vorbis, and the sounds that entities name.

mod defaults;
mod mp3;
pub mod names;
#[cfg(test)]
mod tests;

use std::num::{NonZeroU8, NonZeroU32};

use formats::wav::{self, Audio};
use formats::{Error, ErrorKind, Result};
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder, VorbisError};

const QUALITY: VorbisBitrateManagementStrategy =
    VorbisBitrateManagementStrategy::QualityVbr { target_quality: 0.7 };
/// The encoder's output depends on how its input is divided.
const BLOCK_FRAMES: usize = 1024;
/// Any will do, but the default is random.
const STREAM_SERIAL: i32 = 1;

/// A sound as the bundle holds it.
#[derive(Debug, PartialEq, Eq)]
pub struct Encoded {
    /// The Ogg Vorbis file.
    pub ogg: Vec<u8>,
    /// Frames a second.
    pub rate: u32,
    /// 1 or 2.
    pub channels: u8,
    /// Its length.
    pub frames: u32,
    /// The frame that follows the last, if it loops.
    pub loop_start: Option<u32>,
}

/// Encodes a WAV or an MP3. Stereo stays stereo unless `mono` is set; all else becomes mono.
pub fn encode(file: &[u8], mono: bool) -> Result<Encoded> {
    let mut audio = decode(file)?;
    if audio.channels > if mono { 1 } else { 2 } {
        let mean = |frame: &[f32]| frame.iter().sum::<f32>() / frame.len() as f32;
        audio.samples = audio.samples.chunks(audio.channels).map(mean).collect();
        audio.channels = 1;
    }
    let refused = |error| Error::unsupported(format!("Vorbis cannot hold it: {error}"));
    Ok(Encoded {
        ogg: vorbis(&audio).map_err(refused)?,
        rate: audio.rate,
        channels: audio.channels as u8,
        frames: (audio.samples.len() / audio.channels) as u32,
        loop_start: audio.loop_start,
    })
}

/// Goes by the content, since files are often misnamed.
fn decode(file: &[u8]) -> Result<Audio> {
    match file {
        [b'R', b'I', b'F', b'F', ..] => wav::decode(file),
        [b'I', b'D', b'3', ..] | [0xff, 0xe0..=0xff, ..] | [0, 0, ..] => mp3::decode(file),
        _ => Err(Error::new(ErrorKind::Foreign, "it is neither a WAV nor an MP3")),
    }
}

fn vorbis(audio: &Audio) -> std::result::Result<Vec<u8>, VorbisError> {
    let rate = NonZeroU32::new(audio.rate).expect("the decoders refuse a rate of 0");
    let channels = NonZeroU8::new(audio.channels as u8).expect("a sound has a channel");
    let mut builder =
        VorbisEncoderBuilder::new_with_serial(rate, channels, Vec::new(), STREAM_SERIAL);
    let mut encoder = builder.bitrate_management_strategy(QUALITY).build()?;
    for block in audio.samples.chunks(BLOCK_FRAMES * audio.channels) {
        let plane = |channel| block[channel..].iter().step_by(audio.channels).copied().collect();
        encoder.encode_audio_block((0..audio.channels).map(plane).collect::<Vec<Vec<f32>>>())?;
    }
    encoder.finish()
}
