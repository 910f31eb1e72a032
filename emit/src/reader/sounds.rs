//! A map's sounds, and the audio that they name.

use std::io::{Read, Seek};

use formats::bundle::Sounds;
use formats::ogg::{self, Shape};

use super::{Bundle, BundleError, Result};

impl<R: Read + Seek> Bundle<R> {
    /// A map's sounds, if it has a table of a version that this reader knows.
    pub fn sounds(&mut self, map: &str) -> Result<Option<Sounds>> {
        self.optional(map)
    }

    /// A map's sounds, after checking that each wave's audio is what the table says.
    pub(super) fn verify_sounds(&mut self, map: &str) -> Result<Sounds> {
        let sounds = self.sounds(map)?.unwrap_or_default();
        for wave in sounds.waves.values().flatten() {
            let found = ogg::shape(&self.entry(&wave.audio)?)
                .map_err(|cause| BundleError::new(&wave.audio, cause))?;
            let (rate, channels, frames) = (wave.rate, wave.channels, wave.frames.into());
            if found != (Shape { rate, channels, frames }) {
                let fault = "its rate, channels or length are not those in the table of sounds";
                return Err(BundleError::damaged(&wave.audio, fault));
            }
        }
        Ok(sounds)
    }
}
