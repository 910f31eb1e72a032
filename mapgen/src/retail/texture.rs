//! Textures that compress as badly as photographs: masonry and planks under grain at every scale.

use super::random::Random;
use crate::{Image, Material, PixelFormat, Vmt, vtf};

/// Sizes, each with its share of twenty textures.
const SIZES: [([u32; 2], usize); 6] = [
    ([1024, 1024], 3),
    ([1024, 512], 2),
    ([512, 512], 9),
    ([256, 512], 2),
    ([256, 256], 3),
    ([128, 128], 1),
];
/// How wide the joints between bricks are, in texels.
const JOINT: usize = 3;

/// A material and its base texture, by number.
#[derive(Clone, Copy)]
pub(super) struct Texture(pub usize);

/// What a texture's alpha is for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Alpha {
    None,
    Shine,
    CutOut,
}

impl Texture {
    /// Loose, of the largest size, and in every map.
    pub(super) const FIRST: Self = Self(0);

    pub(super) fn name(self) -> String {
        format!("retail/set{:02}/surface{:04}", self.0 % 24, self.0)
    }

    pub(super) fn path(self, extension: &str) -> String {
        format!("materials/{}.{extension}", self.name())
    }

    pub(super) fn material(self) -> Material {
        Material { size: self.size(), ..Material::default() }
    }

    /// The VMT and the VTF, with their paths.
    pub(super) fn files(self) -> [(String, Vec<u8>); 2] {
        let vmt = Vmt::lightmapped(&self.name()).with("$surfaceprop", "concrete");
        let vmt = match self.alpha() {
            Alpha::None => vmt,
            Alpha::Shine => vmt.with("$basealphaenvmapmask", 1),
            Alpha::CutOut => vmt.with("$alphatest", 1),
        };
        [(self.path("vmt"), vmt.into()), (self.path("vtf"), self.vtf(0))]
    }

    pub(super) fn vtf(self, revision: usize) -> Vec<u8> {
        let opaque = self.alpha() == Alpha::None;
        let image = self.paint(&mut Random::new(&self.name(), revision));
        vtf(&image, if opaque { PixelFormat::Dxt1 } else { PixelFormat::Dxt5 })
    }

    fn size(self) -> [u32; 2] {
        let mut sizes = SIZES.iter().flat_map(|&(size, share)| std::iter::repeat_n(size, share));
        sizes.nth(self.0 * 7 % 20).expect("the shares add up to twenty")
    }

    fn alpha(self) -> Alpha {
        match self.0 % 13 {
            3 => Alpha::CutOut,
            6 | 9 => Alpha::Shine,
            _ => Alpha::None,
        }
    }

    fn paint(self, random: &mut Random) -> Image {
        let (size, alpha) = (self.size(), self.alpha());
        let [width, height] = size.map(|side| side as usize);
        let (grain, stain) =
            (fractal(width, height, random), fractal(width / 4, height / 4, random));
        let grey = random.between(80, 160);
        let [red, green, blue] = [(); 3].map(|()| grey + random.between(-24, 24));
        // As powers of two: small bricks, blocks, planks and panels.
        let [across, down] = random.pick(&[[6, 5], [7, 6], [9, 5], [5, 9], [8, 8]]);
        let bricks = [(); 61].map(|()| random.between(-20, 20));
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            let course = y >> down;
            for x in 0..width {
                let along = x + ((course % 2) << (across - 1));
                let joint = along % (1 << across) < JOINT || y % (1 << down) < JOINT;
                let brick =
                    if joint { -45 } else { bricks[(course * 17 + (along >> across)) % 61] };
                let (grain, stain) = (grain[y * width + x], stain[y / 4 * (width / 4) + x / 4]);
                let opacity = match alpha {
                    Alpha::Shine => 128 + grain * 2,
                    Alpha::CutOut if !joint && grain < 0 => 0,
                    _ => 255,
                };
                let (shade, warmth) = (brick + grain, stain / 3);
                let [r, g, b] = [red + shade + warmth, green + shade, blue + shade - warmth];
                pixels.push([byte(r), byte(g), byte(b), byte(opacity)]);
            }
        }
        Image { width: size[0], height: size[1], pixels }
    }
}

fn byte(value: i32) -> u8 {
    value.clamp(0, 255) as u8
}

/// Tiling noise about 0 with every octave equally strong: the half-size noise, enlarged, plus grain.
fn fractal(width: usize, height: usize, random: &mut Random) -> Vec<i32> {
    if width.min(height) <= 2 {
        return vec![0; width * height];
    }
    let (half_width, half_height) = (width / 2, height / 2);
    let coarse = fractal(half_width, half_height, random);
    let row = |y: usize| &coarse[y / 2 % half_height * half_width..][..half_width];
    let mut fine = Vec::with_capacity(width * height);
    for y in 0..height {
        let (above, below) = (row(y), row(y + 1));
        for x in 0..width {
            let (left, right) = (x / 2, if x + 1 < width { x.div_ceil(2) } else { 0 });
            let enlarged = (above[left] + above[right] + below[left] + below[right]) / 4;
            fine.push(enlarged + random.between(-16, 17));
        }
    }
    fine
}
