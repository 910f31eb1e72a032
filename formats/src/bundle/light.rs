//! `light.bin`: where each face's lightmap lies.

/// A face's lightmaps on a page: a row for each style, of the flat one and any bump lightmaps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FaceLight {
    /// An index into [`Light::pages`].
    pub page: u16,
    /// The first lightmap's top-left luxel on the page.
    pub position: [u16; 2],
    /// Each lightmap's width and height in luxels.
    pub size: [u16; 2],
    /// With `offset`: `chart * scale + offset` is a place in the lightmap, in luxels.
    pub scale: [f32; 2],
    /// The first luxel's centre is at 0. Clamp to `0..=size - 1` before filtering.
    pub offset: [f32; 2],
    /// Whether three bump lightmaps lie to the right of each flat one.
    pub bumped: bool,
    /// The light style of each row. There is at least one, and [`Self::NO_STYLE`] ends the list.
    pub styles: [u8; 4],
}

impl FaceLight {
    /// Stands for no light style.
    pub const NO_STYLE: u8 = 255;

    /// The light style of each row.
    pub fn rows(&self) -> &[u8] {
        self.styles.split(|&style| style == Self::NO_STYLE).next().unwrap_or_default()
    }

    /// The width and height that all the lightmaps take together.
    pub fn block(&self) -> [u32; 2] {
        let [width, height] = self.size.map(u32::from);
        [if self.bumped { 4 * width } else { width }, height * self.rows().len() as u32]
    }
}

/// The baked light of a map.
///
/// Page N is the RGBA image `light/N.png`. Linear light is `rgb / 255 * 2^(alpha - 128)`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Light {
    /// Whether the light is the map's HDR bake.
    pub hdr: bool,
    /// Each page's width and height.
    pub pages: Vec<[u16; 2]>,
    /// One for each face of the face table. A face with none is drawn at full brightness.
    pub faces: Vec<Option<FaceLight>>,
}
