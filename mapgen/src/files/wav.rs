//! WAV files.

/// A WAV file, chunk by chunk.
#[derive(Clone, Debug)]
pub struct Wav(Vec<u8>);

impl Wav {
    /// A file with only its `fmt ` chunk, which ends in `extension`.
    pub fn new(
        tag: u16,
        channels: u16,
        rate: u32,
        block: u16,
        bits: u16,
        extension: &[u8],
    ) -> Self {
        let pair = |low: u16, high: u16| u32::from(low) | u32::from(high) << 16;
        let format =
            words(&[pair(tag, channels), rate, rate * u32::from(block), pair(block, bits)]);
        let length = (extension.len() as u16).to_le_bytes();
        Self(b"WAVE".into()).chunk(b"fmt ", &[&format, &length[..], extension].concat())
    }

    /// 16-bit PCM with one channel, from samples between -1 and 1.
    pub fn mono(rate: u32, samples: impl Iterator<Item = f64>) -> Self {
        let data: Vec<_> =
            samples.flat_map(|sample| ((sample * 32767.0) as i16).to_le_bytes()).collect();
        Self::new(1, 1, rate, 2, 16, &[]).chunk(b"data", &data)
    }

    /// 16-bit PCM with one channel for each of `pitches`: a sine of so many hertz, at half volume.
    pub fn tones(rate: u32, frames: u32, pitches: &[u32]) -> Self {
        let sample = |frame: u32, pitch: u32| {
            let turns = f64::from(frame) * f64::from(pitch) / f64::from(rate);
            ((libm::sin(turns * std::f64::consts::TAU) * 16384.0) as i16).to_le_bytes()
        };
        let frame = |frame| pitches.iter().flat_map(move |&pitch| sample(frame, pitch));
        let (data, channels) = (Vec::from_iter((0..frames).flat_map(frame)), pitches.len() as u16);
        Self::new(1, channels, rate, channels * 2, 16, &[]).chunk(b"data", &data)
    }

    /// Appends a chunk.
    #[must_use]
    pub fn chunk(mut self, id: &[u8; 4], body: &[u8]) -> Self {
        self.0.extend([id, &words(&[body.len() as u32])[..], body].concat());
        self.0.resize(self.0.len().next_multiple_of(2), 0);
        self
    }

    /// Loops from `frame`, by a cue point.
    #[must_use]
    pub fn cue(self, frame: u32) -> Self {
        self.chunk(b"cue ", &words(&[1, 1, 0, u32::from_le_bytes(*b"data"), 0, 0, frame]))
    }

    /// Loops from `frame`, by a sampler's loop.
    #[must_use]
    pub fn sampler_loop(self, frame: u32) -> Self {
        self.chunk(b"smpl", &words(&[0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, frame, u32::MAX, 0, 0]))
    }

    /// The file.
    pub fn to_bytes(&self) -> Vec<u8> {
        [b"RIFF", &words(&[self.0.len() as u32])[..], &self.0].concat()
    }
}

fn words(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}
