//! Texels as linear light, with nothing clipped.

use half::f16;

use super::{Format, Header, layout, pixels, srgb};
use crate::Result;

/// Decodes one face of the first frame to linear colours, top row first.
///
/// 8-bit formats are read as sRGB. Every number is finite, and none is negative.
pub fn decode_light(bytes: &[u8], mip: u8, face: u8) -> Result<Vec<[f32; 3]>> {
    let header = Header::parse(bytes)?;
    let data = layout::locate(bytes, &header, mip, 0, face)?;
    let integer = |channel| f32::from(u16::from_le_bytes(channel)) / pixels::INTEGER_HDR_WHITE;
    Ok(match header.format {
        Format::Rgba16161616F => colors(data, 4, |half| f16::from_le_bytes(half).to_f32()),
        Format::Rgba16161616 => colors(data, 4, integer),
        Format::R32F => colors(data, 1, f32::from_le_bytes),
        Format::Rgb323232F => colors(data, 3, f32::from_le_bytes),
        Format::Rgba32323232F => colors(data, 4, f32::from_le_bytes),
        format => {
            let [width, height] = header.mip_size(mip).map(|side| side as usize);
            let light = |[code]: [u8; 1]| f32::from(srgb::tables().to_linear(code)) / 65535.0;
            colors(&pixels::decode(format, data, width, height), 4, light)
        }
    })
}

fn colors<const BYTES: usize>(
    data: &[u8],
    channels: usize,
    light: impl Fn([u8; BYTES]) -> f32,
) -> Vec<[f32; 3]> {
    let sound = |light: f32| if light > 0.0 { light.min(f16::MAX.to_f32()) } else { 0.0 };
    let texels = data.as_chunks().0.chunks_exact(channels);
    texels.map(|texel| [0, 1, 2].map(|at| sound(light(texel[at % channels])))).collect()
}
