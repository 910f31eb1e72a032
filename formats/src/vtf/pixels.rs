//! Converts each pixel format to 8-bit RGBA.

use half::f16;

use super::{Format, srgb};

const OPAQUE: u8 = u8::MAX;
/// Integer HDR is fixed point, with twelve bits of fraction.
pub(super) const INTEGER_HDR_WHITE: f32 = 4096.0;

type Texel = [u8; 4];

/// Decodes an image whose `data` is exactly as long as its format and size require.
pub(super) fn decode(format: Format, data: &[u8], width: usize, height: usize) -> Vec<u8> {
    use Format::*;
    match format {
        Dxt1 | Dxt1OneBitAlpha => blocks::<8>(data, width, height, bcdec_rs::bc1),
        Dxt3 => blocks::<16>(data, width, height, bcdec_rs::bc2),
        Dxt5 => blocks::<16>(data, width, height, bcdec_rs::bc3),

        Rgba8888 | Uvwq8888 | Uvlx8888 => data.to_vec(),
        Abgr8888 => texels(data, |[a, b, g, r]| [r, g, b, a]),
        Argb8888 => texels(data, |[g, b, a, r]| [r, g, b, a]),
        Bgra8888 => texels(data, |[b, g, r, a]| [r, g, b, a]),
        Bgrx8888 => texels(data, |[b, g, r, _]| [r, g, b, OPAQUE]),
        Rgb888 => texels(data, |[r, g, b]| [r, g, b, OPAQUE]),
        Bgr888 => texels(data, |[b, g, r]| [r, g, b, OPAQUE]),
        Rgb888Bluescreen => texels(data, bluescreen),
        Bgr888Bluescreen => texels(data, |[b, g, r]| bluescreen([r, g, b])),
        I8 => texels(data, |[i]| [i, i, i, OPAQUE]),
        Ia88 => texels(data, |[i, a]| [i, i, i, a]),
        A8 => texels(data, |[a]| [0, 0, 0, a]),
        Uv88 => texels(data, |[u, v]| [u, v, 0, OPAQUE]),

        Rgb565 => texels(data, |t| [bits(t, 0, 5), bits(t, 5, 6), bits(t, 11, 5), OPAQUE]),
        Bgr565 => texels(data, |t| [bits(t, 11, 5), bits(t, 5, 6), bits(t, 0, 5), OPAQUE]),
        Bgrx5551 => texels(data, |t| [bits(t, 10, 5), bits(t, 5, 5), bits(t, 0, 5), OPAQUE]),
        Bgra5551 => {
            texels(data, |t| [bits(t, 10, 5), bits(t, 5, 5), bits(t, 0, 5), bits(t, 15, 1)])
        }
        Bgra4444 => texels(data, |t| [bits(t, 8, 4), bits(t, 4, 4), bits(t, 0, 4), bits(t, 12, 4)]),

        Rgba16161616F => hdr(data, |t: [_; 4]| t.map(|c| f16::from_le_bytes(c).to_f32())),
        Rgba16161616 => hdr(data, fixed_point),
        R32F => hdr(data, |[i]| [i, i, i, 1_f32.to_le_bytes()].map(f32::from_le_bytes)),
        Rgb323232F => hdr(data, |[r, g, b]| [r, g, b, 1_f32.to_le_bytes()].map(f32::from_le_bytes)),
        Rgba32323232F => hdr(data, |t: [_; 4]| t.map(f32::from_le_bytes)),
    }
}

fn texels<const BYTES: usize>(data: &[u8], convert: impl Fn([u8; BYTES]) -> Texel) -> Vec<u8> {
    data.as_chunks().0.iter().copied().map(convert).collect::<Vec<_>>().into_flattened()
}

fn bluescreen(color: [u8; 3]) -> Texel {
    match color {
        [0, 0, 255] => [0; 4],
        [r, g, b] => [r, g, b, OPAQUE],
    }
}

/// The `count` bits of a 16-bit texel that start at bit `lowest`, scaled to a byte.
fn bits(texel: [u8; 2], lowest: u32, count: u32) -> u8 {
    let most = (1 << count) - 1;
    let value = (u16::from_le_bytes(texel) >> lowest) & most;
    ((value * 255 + most / 2) / most) as u8
}

fn fixed_point(texel: [[u8; 2]; 4]) -> [f32; 4] {
    let [r, g, b, a] = texel.map(|channel| f32::from(u16::from_le_bytes(channel)));
    let [r, g, b] = [r, g, b].map(|light| light / INTEGER_HDR_WHITE);
    [r, g, b, a / f32::from(u16::MAX)]
}

/// Converts texels that `light` reads as linear RGBA. The casts clip, and turn NaN into 0.
fn hdr<const BYTES: usize, const CHANNELS: usize>(
    data: &[u8],
    light: impl Fn([[u8; BYTES]; CHANNELS]) -> [f32; 4],
) -> Vec<u8> {
    let tables = srgb::tables();
    let convert = |&texel| {
        let [r, g, b, a] = light(texel);
        let [r, g, b] = [r, g, b].map(|light| tables.to_srgb((light * 65535.0 + 0.5) as u16));
        [r, g, b, (a * 255.0 + 0.5) as u8]
    };
    data.as_chunks().0.as_chunks().0.iter().map(convert).collect::<Vec<_>>().into_flattened()
}

/// Decodes 4x4 blocks, and crops those that overhang the image.
fn blocks<const BYTES: usize>(
    data: &[u8],
    width: usize,
    height: usize,
    decode_block: impl Fn(&[u8], &mut [u8], usize),
) -> Vec<u8> {
    let across = width.div_ceil(4);
    let (pitch, row_bytes) = (across * 16, width * 4);
    let mut rgba = vec![0; pitch * height.next_multiple_of(4)];
    for (blocks, rows) in data.chunks_exact(across * BYTES).zip(rgba.chunks_exact_mut(pitch * 4)) {
        for (x, block) in blocks.chunks_exact(BYTES).enumerate() {
            decode_block(block, &mut rows[x * 16..], pitch);
        }
    }
    if row_bytes < pitch {
        for y in 1..height {
            rgba.copy_within(y * pitch..y * pitch + row_bytes, y * row_bytes);
        }
    }
    rgba.truncate(row_bytes * height);
    rgba
}
