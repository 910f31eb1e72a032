//! One side of the box, as the image that a player sees.

use formats::bundle::SkySide;
use formats::vtf::{self, Format, Header, Image, srgb};
use formats::{Result, vmt};
use glam::{Affine2, Vec2};

use crate::material::transform;

/// What ends the name of each side's material, in the order of [`SkySide::AXES`].
pub const SIDE_NAMES: [&str; 6] = ["rt", "lf", "up", "dn", "ft", "bk"];

/// The parameters that may name a side's texture, from the most wanted.
pub const TEXTURE_PARAMETERS: [&str; 3] = ["$basetexture", COMPRESSED_HDR, "$hdrbasetexture"];

/// Names linear light whose alpha is a factor, where 255 stands for [`COMPRESSED_RANGE`].
const COMPRESSED_HDR: &str = "$hdrcompressedtexture";
const COMPRESSED_RANGE: f32 = 8.0;
const MOST_TINT: f32 = 64.0;

/// What a material does to its texture.
#[derive(Clone, Copy, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct SideLook {
    /// Multiplies linear light.
    tint: [f32; 3],
    /// The columns of the map from a place on the side to a place on the texture.
    transform: [f32; 6],
    is_compressed_hdr: bool,
}

/// A finished side.
pub struct SideImage {
    /// Its width and height.
    pub size: [u32; 2],
    /// The file, in 8-bit sRGB.
    pub png: Vec<u8>,
}

impl SideLook {
    /// The look of `material`, if `parameter` names the texture.
    pub fn new(material: &vmt::Material, parameter: Option<&str>) -> Self {
        // The sky's own shader alone takes its colour as linear.
        let gamma = if material.shader.starts_with("sky") { 1.0 } else { 2.2 };
        let linear = |channel: f32| libm::powf(channel.clamp(0.0, MOST_TINT), gamma);
        Self {
            tint: material.color("$color").map_or([1.0; 3], |color| color.map(linear)),
            transform: transform(material, "base").to_cols_array(),
            is_compressed_hdr: parameter == Some(COMPRESSED_HDR),
        }
    }

    /// The side of a material that has only a colour.
    pub fn plain(&self) -> SideImage {
        SideImage::new([1, 1], &[self.tint.map(to_srgb)])
    }

    /// The side that shows the texture in this VTF, with one texel for each of the texture's.
    pub fn bake(&self, file: &[u8]) -> Result<SideImage> {
        let header = Header::parse(file)?;
        let fits = |&mip: &u8| header.mip_size(mip).iter().all(|&n| n <= SkySide::MOST_TEXELS);
        let mip = (0..header.mip_count).find(fits).unwrap_or(header.mip_count - 1);
        let image = vtf::decode(file, mip, 0, 0)?;

        let texels = Vec2::new(image.width as f32, image.height as f32);
        let to_texel = Affine2::from_scale(texels) * Affine2::from_cols_array(&self.transform);
        let size = [to_texel.matrix2.x_axis, to_texel.matrix2.y_axis]
            .map(|edge| ((edge.length() + 0.5) as u32).clamp(1, SkySide::MOST_TEXELS));
        let step = Vec2::from(size.map(|side| side as f32)).recip();
        let (clamps, color) = ([header.clamps_s(), header.clamps_t()], self.colorer(&header));
        let places = (0..size[1]).flat_map(|y| (0..size[0]).map(move |x| [x as f32, y as f32]));
        let shown = places.map(|place| {
            let at = to_texel.transform_point2((Vec2::from(place) + 0.5) * step);
            color(texel(&image, at, clamps))
        });
        Ok(SideImage::new(size, &shown.collect::<Vec<_>>()))
    }

    /// The colour shown for a texel. An HDR slot may hold a plain image, so the format decides.
    fn colorer(&self, header: &Header) -> impl Fn([u8; 4]) -> [u8; 3] + use<> {
        let has_factor = matches!(header.format, Format::Bgra8888 | Format::Rgba8888);
        let (is_compressed, tint) = (self.is_compressed_hdr && has_factor, self.tint);
        let light = |code: usize| f32::from(srgb::tables().to_linear(code as u8)) / 65535.0;
        let tinted: [[u8; 256]; 3] =
            tint.map(|tint| std::array::from_fn(|code| to_srgb(light(code) * tint)));
        move |texel| {
            let factor = f32::from(texel[3]) * COMPRESSED_RANGE / (255.0 * 255.0);
            std::array::from_fn(|channel| match is_compressed {
                true => to_srgb(f32::from(texel[channel]) * factor * tint[channel]),
                false => tinted[channel][usize::from(texel[channel])],
            })
        }
    }
}

impl SideImage {
    fn new(size: [u32; 2], texels: &[[u8; 3]]) -> Self {
        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, size[0], size[1]);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_deflate_compression(png::DeflateCompression::FdeflateUltraFast);
        encoder.set_filter(png::Filter::Adaptive);
        let written = encoder.write_header().and_then(|mut writer| {
            writer.write_image_data(texels.as_flattened())?;
            writer.finish()
        });
        written.expect("the texels have the size declared, and memory takes any write");
        Self { size, png }
    }
}

/// The cast clips what is brighter than white.
fn to_srgb(light: f32) -> u8 {
    srgb::tables().to_srgb((light * 65535.0 + 0.5) as u16)
}

fn texel(image: &Image, at: Vec2, clamps: [bool; 2]) -> [u8; 4] {
    let size = [image.width, image.height].map(i64::from);
    let [x, y] = [0, 1].map(|axis| match (libm::floorf(at[axis]) as i64, size[axis]) {
        (index, side) if (0..side).contains(&index) => index,
        (index, side) if clamps[axis] => index.clamp(0, side - 1),
        (index, side) => index.rem_euclid(side),
    });
    image.rgba.as_chunks().0[(y * size[0] + x) as usize]
}
