//! Textures of versions 7.0 to 7.5.

mod format;
mod header;
mod layout;
mod light;
mod pixels;
mod sheet;
pub mod srgb;

pub use format::Format;
pub use header::{HEADER_BYTES, Header};
pub use light::decode_light;
pub use sheet::sheet;

use crate::Result;

/// How many texels or blocks [`coverage`] looks at, at most.
const COVERAGE_SAMPLES: usize = 1 << 15;
/// A prime stride that scatters samples, so that they cannot fall in step with a pattern.
const COVERAGE_STRIDE: u64 = 2_654_435_761;

/// Decoded texels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    /// Texels in a row.
    pub width: u32,
    /// Rows.
    pub height: u32,
    /// Four bytes a texel, top row first, with alpha not premultiplied.
    pub rgba: Vec<u8>,
}

/// Decodes one image of a file, and no other. HDR formats are clipped and converted to sRGB.
///
/// Mip 0 is the largest. A volume gives its first slice.
pub fn decode(bytes: &[u8], mip: u8, frame: u16, face: u8) -> Result<Image> {
    let header = Header::parse(bytes)?;
    let data = layout::locate(bytes, &header, mip, frame, face)?;
    let [width, height] = header.mip_size(mip);
    let rgba = pixels::decode(header.format, data, width as usize, height as usize);
    Ok(Image { width, height, rgba })
}

/// The share of the first full-size image whose alpha is at least `threshold`.
///
/// A large image is sampled, so the cost is small and the answer is good to about 1%.
pub fn coverage(bytes: &[u8], threshold: u8) -> Result<f64> {
    let header = Header::parse(bytes)?;
    let data = layout::locate(bytes, &header, 0, 0, 0)?;
    let (side, unit_bytes) = header.format.unit();
    let units = data.len() / unit_bytes;
    let count = units.min(COVERAGE_SAMPLES);
    let mut samples = Vec::with_capacity(count * unit_bytes);
    for index in 0..count as u64 {
        let unit = (index * COVERAGE_STRIDE % units as u64) as usize;
        samples.extend_from_slice(&data[unit * unit_bytes..][..unit_bytes]);
    }
    let rgba = pixels::decode(header.format, &samples, side, side * count);
    let texels = rgba.as_chunks::<4>().0;
    let covered = texels.iter().filter(|texel| texel[3] >= threshold).count();
    Ok(covered as f64 / texels.len() as f64)
}
