//! `light.bin`: where each face's lightmap lies.

/// A face's lightmap on a page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FaceLight {
    /// An index into [`Light::pages`].
    pub page: u16,
    /// The lightmap's top-left luxel on the page.
    pub position: [u16; 2],
    /// The lightmap's width and height in luxels.
    pub size: [u16; 2],
    /// With `offset`: `chart * scale + offset` is a place in the lightmap, in luxels.
    pub scale: [f32; 2],
    /// The first luxel's centre is at 0. Clamp to `0..=size - 1` before filtering.
    pub offset: [f32; 2],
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
