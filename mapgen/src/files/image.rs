//! Pixels, before they are encoded.

use glam::DVec3;

use crate::Material;

/// An sRGB image with straight alpha.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    /// Pixels in a row.
    pub width: u32,
    /// Rows.
    pub height: u32,
    /// RGBA, from the top left.
    pub pixels: Vec<[u8; 4]>,
}

impl Image {
    /// An image with a colour for each x and y.
    pub fn from_fn(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Self {
        let pixels = (0..width * height).map(|index| pixel(index % width, index / width)).collect();
        Self { width, height, pixels }
    }

    /// What a BSP records of a material with this base texture.
    pub fn material(&self) -> Material {
        let table: [f64; 256] = std::array::from_fn(|v| libm::pow(v as f64 / 255.0, 2.2));
        let linear =
            |&[r, g, b, _]: &[u8; 4]| DVec3::from([r, g, b].map(|v| table[usize::from(v)]));
        let total: DVec3 = self.pixels.iter().map(linear).sum();
        Material { size: [self.width, self.height], reflectivity: total / self.pixels.len() as f64 }
    }

    /// The pixel at a place, or the nearest one inside the image.
    pub(super) fn pixel(&self, x: u32, y: u32) -> [u8; 4] {
        self.pixels[(y.min(self.height - 1) * self.width + x.min(self.width - 1)) as usize]
    }

    /// The next mip, unless this is a single pixel.
    pub(super) fn halved(&self) -> Option<Self> {
        let average = |x: u32, y: u32| {
            let four = [0, 1, 2, 3].map(|at| self.pixel(x * 2 + at % 2, y * 2 + at / 2));
            [0, 1, 2, 3]
                .map(|c| ((four.iter().map(|p| u16::from(p[c])).sum::<u16>() + 2) / 4) as u8)
        };
        let [width, height] = [self.width, self.height].map(|length| (length / 2).max(1));
        (self.pixels.len() > 1).then(|| Self::from_fn(width, height, average))
    }
}
