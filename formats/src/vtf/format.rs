//! The pixel formats, and how much room each takes.

use crate::{Error, Result};

/// How texels are stored. Names list channels from the first byte, or from the lowest bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub enum Format {
    /// A byte a channel.
    Rgba8888,
    /// A byte a channel.
    Abgr8888,
    /// A byte a channel.
    Rgb888,
    /// A byte a channel.
    Bgr888,
    /// Sixteen bits a texel.
    Rgb565,
    /// Grey.
    I8,
    /// Grey and alpha.
    Ia88,
    /// The alpha of black.
    A8,
    /// Pure blue is transparent.
    Rgb888Bluescreen,
    /// Pure blue is transparent.
    Bgr888Bluescreen,
    /// Despite the name, files hold green, blue, alpha and red.
    Argb8888,
    /// A byte a channel.
    Bgra8888,
    /// BC1.
    Dxt1,
    /// BC2.
    Dxt3,
    /// BC3.
    Dxt5,
    /// The fourth byte is unused.
    Bgrx8888,
    /// Sixteen bits a texel.
    Bgr565,
    /// The top bit is unused.
    Bgrx5551,
    /// Sixteen bits a texel.
    Bgra4444,
    /// BC1 that is declared to use its transparent colour.
    Dxt1OneBitAlpha,
    /// Sixteen bits a texel.
    Bgra5551,
    /// Two offsets, decoded as red and green.
    Uv88,
    /// Four offsets, decoded as RGBA.
    Uvwq8888,
    /// Linear light in half floats.
    Rgba16161616F,
    /// Linear light in integers, where 4,096 is white.
    Rgba16161616,
    /// Two offsets, a luminance and a spare byte, decoded as RGBA.
    Uvlx8888,
    /// Linear grey in a float.
    R32F,
    /// Linear light in floats.
    Rgb323232F,
    /// Linear light in floats.
    Rgba32323232F,
}

impl Format {
    pub(super) fn from_number(number: i32) -> Result<Self> {
        Ok(match number {
            0 => Self::Rgba8888,
            1 => Self::Abgr8888,
            2 => Self::Rgb888,
            3 => Self::Bgr888,
            4 => Self::Rgb565,
            5 => Self::I8,
            6 => Self::Ia88,
            7 => return Err(Error::unsupported("the VTF is in P8, and has no palette for it")),
            8 => Self::A8,
            9 => Self::Rgb888Bluescreen,
            10 => Self::Bgr888Bluescreen,
            11 => Self::Argb8888,
            12 => Self::Bgra8888,
            13 => Self::Dxt1,
            14 => Self::Dxt3,
            15 => Self::Dxt5,
            16 => Self::Bgrx8888,
            17 => Self::Bgr565,
            18 => Self::Bgrx5551,
            19 => Self::Bgra4444,
            20 => Self::Dxt1OneBitAlpha,
            21 => Self::Bgra5551,
            22 => Self::Uv88,
            23 => Self::Uvwq8888,
            24 => Self::Rgba16161616F,
            25 => Self::Rgba16161616,
            26 => Self::Uvlx8888,
            27 => Self::R32F,
            28 => Self::Rgb323232F,
            29 => Self::Rgba32323232F,
            ..0 => return Err(Error::corrupt(format!("the VTF has pixel format {number}"))),
            _ => {
                return Err(Error::unsupported(format!(
                    "the VTF has pixel format {number}, whose meaning depends on the engine branch"
                )));
            }
        })
    }

    /// The side in texels and the length in bytes of the least square that is stored alone.
    pub(super) fn unit(self) -> (usize, usize) {
        use Format::*;
        match self {
            Dxt1 | Dxt1OneBitAlpha => (4, 8),
            Dxt3 | Dxt5 => (4, 16),
            I8 | A8 => (1, 1),
            Rgb565 | Bgr565 | Bgrx5551 | Bgra5551 | Bgra4444 | Ia88 | Uv88 => (1, 2),
            Rgb888 | Bgr888 | Rgb888Bluescreen | Bgr888Bluescreen => (1, 3),
            Rgba8888 | Abgr8888 | Argb8888 | Bgra8888 | Bgrx8888 => (1, 4),
            Uvwq8888 | Uvlx8888 | R32F => (1, 4),
            Rgba16161616F | Rgba16161616 => (1, 8),
            Rgb323232F => (1, 12),
            Rgba32323232F => (1, 16),
        }
    }

    /// The length of one image.
    pub(super) fn image_bytes(self, size: [u32; 2]) -> u64 {
        let (side, bytes) = self.unit();
        let [across, down] = size.map(|texels| u64::from(texels).div_ceil(side as u64));
        across * down * bytes as u64
    }
}
