//! MP3 files, through Symphonia.

use formats::wav::Audio;
use formats::{Error, Result};
use symphonia::core::codecs::audio::AudioDecoder as _;
use symphonia::core::errors::Error as Fault;
use symphonia::core::formats::FormatReader as _;
use symphonia::core::io::{MediaSourceStream, ReadOnlySource};
use symphonia::default::codecs::MpaDecoder;
use symphonia::default::formats::MpaReader;

pub(super) fn decode(file: &[u8]) -> Result<Audio> {
    // If it can seek, Symphonia guesses the length from the first frames and drops all beyond it.
    let source = Box::new(ReadOnlySource::new(without_tag(file)));
    let stream = MediaSourceStream::new(source, Default::default());
    let mut reader = MpaReader::try_new(stream, Default::default()).map_err(damaged)?;
    let track = reader.tracks().first().and_then(|track| track.codec_params.as_ref()?.audio());
    let track = track.ok_or_else(silent)?;
    let mut decoder = MpaDecoder::try_new(track, &Default::default()).map_err(damaged)?;

    let (mut audio, mut block) = (Audio::default(), Vec::<f32>::new());
    while let Some(packet) = reader.next_packet().map_err(damaged)? {
        // Players skip a bad frame. The decoder counts a change of rate or channels as one.
        let Ok(decoded) = decoder.decode(&packet) else { continue };
        (audio.rate, audio.channels) = (decoded.spec().rate(), decoded.spec().channels().count());
        decoded.copy_to_vec_interleaved(&mut block);
        Audio::check_length(audio.samples.len() + block.len())?;
        audio.samples.extend(block.iter().map(|sample| sample.clamp(-1.0, 1.0)));
    }
    if audio.samples.is_empty() { Err(silent()) } else { Ok(audio) }
}

/// A picture in an ID3v2 tag can look like frames.
fn without_tag(file: &[u8]) -> &[u8] {
    let [b'I', b'D', b'3', _, _, _, a, b, c, d, rest @ ..] = file else { return file };
    let length = [a, b, c, d].iter().fold(0, |sum, &&byte| sum << 7 | usize::from(byte & 0x7f));
    rest.get(length..).unwrap_or_default()
}

fn damaged(fault: Fault) -> Error {
    Error::corrupt(format!("the MP3 is damaged: {fault}"))
}

fn silent() -> Error {
    Error::corrupt("the MP3 has no frame that can be decoded")
}
