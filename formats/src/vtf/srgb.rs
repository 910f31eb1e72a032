//! Tables between 8-bit sRGB and 16-bit linear light, the same on every platform.

use std::sync::LazyLock;

/// The two conversions. Converting a code to light and back gives the same code.
pub struct Tables {
    light: [u16; 256],
    codes: Box<[u8; 1 << 16]>,
}

/// The tables, built on first use.
pub fn tables() -> &'static Tables {
    static TABLES: LazyLock<Tables> = LazyLock::new(|| {
        let mut codes = Box::new([u8::MAX; 1 << 16]);
        let mut start = 0;
        for code in 0..u8::MAX {
            let end = light(f64::from(code) + 0.5).ceil() as usize;
            codes[start..end].fill(code);
            start = end;
        }
        Tables { light: std::array::from_fn(|code| light(code as f64).round() as u16), codes }
    });
    &TABLES
}

impl Tables {
    /// The light of an sRGB code, where 65,535 is white.
    #[inline]
    pub fn to_linear(&self, code: u8) -> u16 {
        self.light[usize::from(code)]
    }

    /// The sRGB code nearest to `light`.
    #[inline]
    pub fn to_srgb(&self, light: u16) -> u8 {
        self.codes[usize::from(light)]
    }
}

fn light(code: f64) -> f64 {
    let x = code / 255.0;
    65535.0 * if x <= 0.04045 { x / 12.92 } else { libm::pow((x + 0.055) / 1.055, 2.4) }
}
