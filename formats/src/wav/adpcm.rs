//! Microsoft's and the IMA's ADPCM: blocks that open with each channel's state, then 4-bit codes.

use super::Format;
use crate::{Cursor, Error, Result};

/// How each of Microsoft's codes scales the step, in 256ths.
const ADAPTATION: [i64; 16] =
    [230, 230, 230, 230, 307, 409, 512, 614, 768, 614, 512, 409, 307, 230, 230, 230];

const IMA_STEPS: [i64; 89] = [
    7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66,
    73, 80, 88, 97, 107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449,
    494, 544, 598, 658, 724, 796, 876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272,
    2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493,
    10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
];

fn to_float(sample: i64) -> f32 {
    sample as f32 / 32768.0
}

/// Each block's header and codes. The last block may be short.
fn blocks<'a>(
    format: &Format<'_>,
    data: &'a [u8],
    header_per_channel: usize,
) -> Result<impl Iterator<Item = (&'a [u8], &'a [u8])> + use<'a>> {
    let header = header_per_channel * format.channels;
    if format.block_size < header {
        return Err(Error::corrupt("its ADPCM blocks are smaller than their headers"));
    }
    Ok(data.chunks(format.block_size).filter_map(move |block| block.split_at_checked(header)))
}

struct Microsoft {
    weights: [i64; 2],
    step: i64,
    /// The last sample, and the one before.
    history: [i64; 2],
}

impl Microsoft {
    fn start(format: &Format<'_>, header: &[u8], channel: usize) -> Result<Self> {
        let row = 4 + 4 * usize::from(header[channel]);
        let mut weights = Cursor::new(format.extension, "the table of ADPCM predictors").at(row)?;
        let [step, last, before] = [0, 1, 2].map(|field| {
            let at = format.channels * (1 + 2 * field) + 2 * channel;
            i16::from_le_bytes([header[at], header[at + 1]]).into()
        });
        let weights = [weights.i16()?.into(), weights.i16()?.into()];
        Ok(Self { weights, step, history: [last, before] })
    }

    fn next(&mut self, code: u8) -> f32 {
        let [last, before] = self.history;
        let predicted = (last * self.weights[0] + before * self.weights[1]) >> 8;
        let error = i64::from((code << 4).cast_signed() >> 4) * self.step;
        self.history = [(predicted + error).clamp(-32768, 32767), last];
        self.step = ((self.step * ADAPTATION[usize::from(code)]) >> 8).clamp(16, 1 << 24);
        to_float(self.history[0])
    }
}

pub(super) fn microsoft(format: &Format<'_>, data: &[u8]) -> Result<Vec<f32>> {
    let mut samples = Vec::new();
    for (header, codes) in blocks(format, data, 7)? {
        let states = (0..format.channels).map(|channel| Microsoft::start(format, header, channel));
        let mut states = states.collect::<Result<Vec<_>>>()?;
        for age in [1, 0] {
            samples.extend(states.iter().map(|state| to_float(state.history[age])));
        }
        let codes = codes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
        let turns = (0..format.channels).cycle();
        samples.extend(codes.zip(turns).map(|(code, channel)| states[channel].next(code)));
        samples.truncate(samples.len() / format.channels * format.channels);
    }
    Ok(samples)
}

struct Ima {
    sample: i64,
    step_index: usize,
}

impl Ima {
    fn start(&[low, high, step_index, _]: &[u8; 4]) -> Self {
        Self { sample: i16::from_le_bytes([low, high]).into(), step_index: step_index.into() }
    }

    fn next(&mut self, code: u8) -> f32 {
        let index = self.step_index.min(IMA_STEPS.len() - 1);
        let step = IMA_STEPS[index];
        let parts = (0..3).filter(|bit| code & (4 >> bit) != 0).map(|bit| step >> bit);
        let size = (step >> 3) + parts.sum::<i64>();
        self.sample = (self.sample + if code < 8 { size } else { -size }).clamp(-32768, 32767);
        let change = [-1, -1, -1, -1, 2, 4, 6, 8][usize::from(code & 7)];
        self.step_index = index.saturating_add_signed(change);
        to_float(self.sample)
    }
}

pub(super) fn ima(format: &Format<'_>, data: &[u8]) -> Result<Vec<f32>> {
    let mut samples = Vec::new();
    for (header, codes) in blocks(format, data, 4)? {
        let mut states: Vec<_> = header.as_chunks().0.iter().map(Ima::start).collect();
        samples.extend(states.iter().map(|state| to_float(state.sample)));
        // The channels take turns, with a word of eight codes each.
        for words in codes.as_chunks().0.chunks_exact(format.channels) {
            for shift in (0..32).step_by(4) {
                let codes = words.iter().map(|&word| (u32::from_le_bytes(word) >> shift) as u8);
                samples.extend(states.iter_mut().zip(codes).map(|(at, code)| at.next(code & 15)));
            }
        }
    }
    Ok(samples)
}
