//! Small pictures, and their place in the page.

use base64::Engine as _;
use base64::prelude::BASE64_STANDARD;

use super::html::{Html, html};
use crate::preview::Picture;

/// Rows of sRGB pixels, with straight alpha.
pub(super) struct Raster {
    pub size: [u32; 2],
    pub pixels: Vec<[u8; 4]>,
}

impl Raster {
    pub(super) fn blank(size: [u32; 2]) -> Self {
        Self { size, pixels: vec![[0; 4]; size[0] as usize * size[1] as usize] }
    }

    /// The part of this size at `corner`, which must lie inside.
    pub(super) fn crop(&self, corner: [u32; 2], size: [u32; 2]) -> Self {
        let row = |y| &self.pixels[self.index([corner[0], corner[1] + y])..][..size[0] as usize];
        Self { size, pixels: (0..size[1]).flat_map(row).copied().collect() }
    }

    /// Copies in `part`, which must fit at `corner`.
    pub(super) fn paste(&mut self, part: &Self, corner: [u32; 2]) {
        for (y, row) in (corner[1]..).zip(part.pixels.chunks(part.size[0] as usize)) {
            let start = self.index([corner[0], y]);
            self.pixels[start..][..row.len()].copy_from_slice(row);
        }
    }

    /// The middle pixel of each square of `step` by `step`.
    pub(super) fn thinned(&self, step: u32) -> Self {
        let size = self.size.map(|side| side.div_ceil(step));
        let middle = |at: u32, axis: usize| (at * step + step / 2).min(self.size[axis] - 1);
        let places =
            (0..size[1]).flat_map(|y| (0..size[0]).map(move |x| [middle(x, 0), middle(y, 1)]));
        Self { size, pixels: places.map(|place| self.pixels[self.index(place)]).collect() }
    }

    pub(super) fn into_image(self, description: &str) -> Html {
        image(&Picture { size: self.size, rgba: self.pixels.into_flattened() }, description)
    }

    fn index(&self, [x, y]: [u32; 2]) -> usize {
        y as usize * self.size[0] as usize + x as usize
    }
}

/// An `<img>` that holds its picture.
pub(super) fn image(picture: &Picture, description: &str) -> Html {
    html!(
        "<img width='{}' height='{}' alt='{}' src='data:image/png;base64,{}'>",
        picture.size[0],
        picture.size[1],
        description,
        Html::trusted(BASE64_STANDARD.encode(picture.to_png())),
    )
}
