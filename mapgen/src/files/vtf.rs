//! Textures.

use super::{Image, dxt};
use crate::bytes::{fit, put, record};

const THUMBNAIL_SIDE: u32 = 16;
const EIGHT_BIT_ALPHA: u32 = 0x2000;

/// How a VTF stores its pixels, with the format's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PixelFormat {
    /// Exact and opaque.
    Bgr888 = 3,
    /// Exact, with alpha.
    Bgra8888 = 12,
    /// Compressed and opaque.
    Dxt1 = 13,
    /// Compressed, with alpha.
    Dxt5 = 15,
}

/// How to write a VTF. The default is version 7.2 in DXT1.
#[derive(Clone, Copy, Debug)]
pub struct VtfOptions {
    /// The number after `7.`, from 2 to 5. From 3 on there is a resource table.
    pub minor_version: u32,
    /// The format of every mip.
    pub format: PixelFormat,
    /// Texture flags. The alpha flag is added for a format with alpha.
    pub flags: u32,
}

impl Default for VtfOptions {
    fn default() -> Self {
        Self { minor_version: 2, format: PixelFormat::Dxt1, flags: 0 }
    }
}

impl From<PixelFormat> for VtfOptions {
    fn from(format: PixelFormat) -> Self {
        Self { format, ..Self::default() }
    }
}

/// A VTF of one frame, with every mip and a thumbnail. The options may be a bare [`PixelFormat`].
pub fn vtf(image: &Image, options: impl Into<VtfOptions>) -> Vec<u8> {
    animated_vtf(std::slice::from_ref(image), options)
}

/// A VTF of these frames, which have one size.
pub fn animated_vtf(frames: &[Image], options: impl Into<VtfOptions>) -> Vec<u8> {
    const BUMP_SCALE: f64 = 1.0;
    const DEPTH: u16 = 1;
    let VtfOptions { minor_version, format, mut flags } = options.into();
    if matches!(format, PixelFormat::Bgra8888 | PixelFormat::Dxt5) {
        flags |= EIGHT_BIT_ALPHA;
    }
    let chain = |image: &Image| std::iter::successors(Some(image.clone()), Image::halved).collect();
    let chains: Vec<Vec<Image>> = frames.iter().map(chain).collect();
    let (image, mips) = (&frames[0], &chains[0]);
    let small = &mips[mips.partition_point(|mip| mip.width.max(mip.height) > THUMBNAIL_SIDE)];
    let thumbnail = encode(small, PixelFormat::Dxt1);
    let has_resources = minor_version >= 3;
    let header_size: u32 = if has_resources { 96 } else { 80 };

    let mut out = record!(b"VTF\0", 7u32, minor_version, header_size);
    put!(out, [image.width, image.height].map(|side| fit::<u16>(side as usize)), flags);
    put!(
        out,
        fit::<u16>(frames.len()),
        0u16,
        0u32,
        image.material().reflectivity,
        0u32,
        BUMP_SCALE
    );
    put!(out, format as u32, fit::<u8>(mips.len()), PixelFormat::Dxt1 as u32);
    put!(out, small.width as u8, small.height as u8, DEPTH);
    if has_resources {
        let resources = [[0x01, header_size], [0x30, header_size + fit::<u32>(thumbnail.len())]];
        put!(out, [0u8; 3], fit::<u32>(resources.len()), [0u8; 8], resources);
    }
    out.resize(header_size as usize, 0);
    out.extend(thumbnail);
    for mip in (0..mips.len()).rev() {
        out.extend(chains.iter().flat_map(|chain| encode(&chain[mip], format)));
    }
    out
}

fn encode(image: &Image, format: PixelFormat) -> Vec<u8> {
    let pixels = image.pixels.iter();
    match format {
        PixelFormat::Bgr888 => pixels.flat_map(|&[r, g, b, _]| [b, g, r]).collect(),
        PixelFormat::Bgra8888 => pixels.flat_map(|&[r, g, b, a]| [b, g, r, a]).collect(),
        PixelFormat::Dxt1 => dxt::encode(image, false),
        PixelFormat::Dxt5 => dxt::encode(image, true),
    }
}
