//! The 2x2 box filter that makes each level from the one before.

use formats::bundle::Role;
use formats::vtf::{Image, srgb};

/// Halves both sides, rounding down as VTF mips do, and averages in linear light.
pub(super) fn halve(image: &Image, role: Role) -> Image {
    let (width, height) = ((image.width / 2).max(1), (image.height / 2).max(1));
    let tables = srgb::tables();
    let texels = image.rgba.as_chunks::<4>().0;
    let row = |y: u32| {
        let start = y.min(image.height - 1) as usize * image.width as usize;
        texels[start..][..image.width as usize].chunks(2).take(width as usize)
    };
    let mut halved = Vec::with_capacity(width as usize * height as usize);
    for y in 0..height {
        halved.extend(row(2 * y).zip(row(2 * y + 1)).map(|(upper, lower)| {
            let quad = [upper[0], upper[upper.len() - 1], lower[0], lower[lower.len() - 1]];
            average(&quad, role, tables)
        }));
    }
    Image { width, height, rgba: halved.into_flattened() }
}

/// Where alpha is opacity, colour that cannot be seen must not tint its neighbours.
#[inline]
fn average(quad: &[[u8; 4]; 4], role: Role, tables: &srgb::Tables) -> [u8; 4] {
    if let Role::Raw { .. } = role {
        let sum = |channel: usize| quad.iter().map(|texel| u32::from(texel[channel])).sum::<u32>();
        return [0usize, 1, 2, 3].map(|channel| ((sum(channel) + 2) / 4) as u8);
    }
    let alphas = [quad[0][3], quad[1][3], quad[2][3], quad[3][3]];
    let total: u32 = alphas.iter().copied().map(u32::from).sum();
    let weighted = matches!(role, Role::Translucent | Role::Cutout(_)) && alphas != [alphas[0]; 4];
    let channel = |channel: usize| {
        let light = |texel: &[u8; 4]| u32::from(tables.to_linear(texel[channel]));
        let mean = if weighted {
            let sum: u32 = quad.iter().map(|texel| light(texel) * u32::from(texel[3])).sum();
            (sum + total / 2) / total
        } else {
            (quad.iter().map(light).sum::<u32>() + 2) / 4
        };
        tables.to_srgb(mean as u16)
    };
    [channel(0), channel(1), channel(2), ((total + 2) / 4) as u8]
}
