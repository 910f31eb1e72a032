//! WAV files: PCM, floats and both ADPCMs, with the point that they loop from.

mod adpcm;

use crate::{Cursor, Error, ErrorKind, Result};

const PCM: u16 = 1;
const MS_ADPCM: u16 = 2;
const FLOAT: u16 = 3;
const IMA_ADPCM: u16 = 0x11;
const EXTENSIBLE: u16 = 0xfffe;

/// A decoded sound.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Audio {
    /// Frames a second.
    pub rate: u32,
    /// Samples in a frame.
    pub channels: usize,
    /// The frames, one after another. Each sample is from -1 to 1.
    pub samples: Vec<f32>,
    /// The frame that follows the last, if the sound loops.
    pub loop_start: Option<u32>,
}

impl Audio {
    /// Refuses more samples than 25 minutes of CD audio has.
    pub fn check_length(samples: usize) -> Result<()> {
        const MOST: usize = 1 << 27;
        match samples {
            0..=MOST => Ok(()),
            _ => Err(Error::new(ErrorKind::TooLarge, format!("it has over {MOST} samples"))),
        }
    }
}

/// The `fmt ` chunk.
struct Format<'a> {
    tag: u16,
    channels: usize,
    rate: u32,
    block_size: usize,
    bits: usize,
    /// What only some encodings have, after its length.
    extension: &'a [u8],
}

/// Decodes a whole file.
pub fn decode(bytes: &[u8]) -> Result<Audio> {
    let chunks = chunks(bytes)?;
    let chunk = |id: &str| chunks.iter().find(|one| one.0 == id.as_bytes()).map(|one| one.1);
    let required =
        |id| chunk(id).ok_or_else(|| Error::corrupt(format!("the WAV has no `{id}` chunk")));
    let field = |id, at| Cursor::new(chunk(id)?, id).at(at).and_then(|mut at| at.u32()).ok();

    let (format, data) = (Format::parse(required("fmt ")?)?, required("data")?);
    let mut samples = format.decode(data)?;
    // The last block of ADPCM is padded, and only `fact` knows by how much.
    if let (MS_ADPCM | IMA_ADPCM, Some(frames @ 1..)) = (format.tag, field("fact", 0)) {
        samples.truncate((frames as usize).saturating_mul(format.channels));
    }
    let first_record = |id, count, start| field(id, count).filter(|&n| n > 0).and(field(id, start));
    let loop_start = [first_record("smpl", 28, 44), first_record("cue ", 0, 24)];
    let frames = samples.len() / format.channels;
    let loop_start = loop_start.into_iter().flatten().find(|&start| (start as usize) < frames);
    Ok(Audio { rate: format.rate, channels: format.channels, samples, loop_start })
}

/// Each chunk's name and bytes. Editors leave junk at the end, so only `data` must be whole.
fn chunks(bytes: &[u8]) -> Result<Vec<(&[u8], &[u8])>> {
    const MOST_CHUNKS: usize = 1024;
    if !bytes.starts_with(b"RIFF") || bytes.get(8..12) != Some(b"WAVE") {
        return Err(Error::new(ErrorKind::Foreign, "it is not a WAV"));
    }
    let (mut file, mut chunks) = (Cursor::new(bytes, "the WAV's data").at(12)?, Vec::new());
    while let (Ok(id), Ok(length), ..MOST_CHUNKS) = (file.take(4), file.u32(), chunks.len()) {
        // A writer that cannot seek never fills the length in.
        let length = if length == u32::MAX { file.rest().len() } else { length as usize };
        match file.take(length) {
            Ok(body) => chunks.push((id, body)),
            Err(error) if id == b"data" => return Err(error),
            Err(_) => break,
        }
        // Some writers leave out the byte that pads a chunk to an even length.
        if length % 2 == 1 && file.rest().first() == Some(&0) {
            file.take(1)?;
        }
    }
    Ok(chunks)
}

impl<'a> Format<'a> {
    fn parse(bytes: &'a [u8]) -> Result<Self> {
        let mut chunk = Cursor::new(bytes, "the WAV's format");
        let (tag, channels, rate) = (chunk.u16()?, chunk.u16()?.into(), chunk.u32()?);
        let (_bytes_a_second, block_size, bits) = (chunk.u32()?, chunk.u16()?, chunk.u16()?);
        let tag = if tag == EXTENSIBLE { chunk.at(24)?.u16()? } else { tag };
        if !(1..=8).contains(&channels) || !(1000..=192_000).contains(&rate) {
            return Err(Error::unsupported(format!("it has {channels} channels at {rate} Hz")));
        }
        let extension = bytes.get(18..).unwrap_or_default();
        let (block_size, bits) = (block_size.into(), bits.into());
        Ok(Self { tag, channels, rate, block_size, bits, extension })
    }

    fn decode(&self, data: &[u8]) -> Result<Vec<f32>> {
        Audio::check_length(data.len().saturating_mul(8) / self.bits.max(4))?;
        let mut samples = match (self.tag, self.bits.div_ceil(8)) {
            (PCM, 1) => each(data, |[byte]| (f32::from(byte) - 128.0) / 128.0),
            (PCM, 2) => each(data, |[a, b]| from_integer([0, 0, a, b])),
            (PCM, 3) => each(data, |[a, b, c]| from_integer([0, a, b, c])),
            (PCM, 4) => each(data, from_integer),
            (FLOAT, 4) => each(data, |bytes| bounded(f32::from_le_bytes(bytes))),
            (FLOAT, 8) => each(data, |bytes| bounded(f64::from_le_bytes(bytes) as f32)),
            (MS_ADPCM, _) if self.bits == 4 => adpcm::microsoft(self, data)?,
            (IMA_ADPCM, _) if self.bits == 4 => adpcm::ima(self, data)?,
            (tag, _) => {
                let message = format!("its encoding, {tag:#x} of {} bits, is unknown", self.bits);
                return Err(Error::unsupported(message));
            }
        };
        samples.truncate(samples.len() / self.channels * self.channels);
        Ok(samples)
    }
}

fn each<const N: usize>(data: &[u8], sample: impl Fn([u8; N]) -> f32) -> Vec<f32> {
    data.as_chunks().0.iter().copied().map(sample).collect()
}

fn from_integer(bytes: [u8; 4]) -> f32 {
    i32::from_le_bytes(bytes) as f32 / 2_147_483_648.0
}

fn bounded(sample: f32) -> f32 {
    if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) }
}
