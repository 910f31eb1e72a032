//! A region with its gutter, at every level, and the PNG that holds them.

use std::iter::successors;
use std::ops::Range;

use formats::bundle::{Rect, Role};
use formats::vtf::Image;

use super::LEVELS;
use super::filter::halve;

pub(super) struct Tile {
    region: Rect,
    /// For each column and each row of level 0, the one of the image that it shows.
    pub(super) sources: [Vec<u32>; 2],
    pub(super) levels: Vec<Image>,
}

impl Tile {
    /// Copies `region` and its surroundings from `image`, and filters the smaller levels.
    pub(super) fn cut(image: &Image, region: Rect, clamps: [bool; 2], role: Role) -> Self {
        let [width, height] = region.tile_size();
        let columns = sources(region.x, width, image.width, clamps[0]);
        let rows = sources(region.y, height, image.height, clamps[1]);
        let texels = image.rgba.as_chunks::<4>().0;
        let mut copy = Vec::with_capacity(columns.len() * rows.len());
        for &y in &rows {
            let row = &texels[y as usize * image.width as usize..];
            copy.extend(columns.iter().map(|&x| row[x as usize]));
        }
        let first = Image { width, height, rgba: copy.into_flattened() };
        let smaller =
            |level: &Image| (level.width > width >> (LEVELS - 1)).then(|| halve(level, role));
        Self {
            region,
            sources: [columns, rows],
            levels: successors(Some(first), smaller).collect(),
        }
    }

    /// The columns and rows of `level` that show the region itself.
    pub(super) fn interior(&self, level: u32) -> [Range<usize>; 2] {
        [self.region.width, self.region.height].map(|side| {
            (Rect::GUTTER >> level) as usize..(Rect::GUTTER + side).div_ceil(1 << level) as usize
        })
    }

    /// Level 0 on top, and the others left to right beneath it.
    pub(super) fn png(&self, role: Role) -> Vec<u8> {
        let [width, height] = self.region.tile_size();
        let (color, sheet) = match role {
            Role::Opaque | Role::Raw { alpha: false } => (png::ColorType::Rgb, self.sheet::<3>()),
            _ => (png::ColorType::Rgba, self.sheet::<4>()),
        };
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, width, height + height / 2);
        encoder.set_color(color);
        encoder.set_deflate_compression(png::DeflateCompression::FdeflateUltraFast);
        encoder.set_filter(png::Filter::Adaptive);
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&sheet).and_then(|()| writer.finish()))
            .expect("the sheet has the size declared, and memory takes any write");
        bytes
    }

    fn sheet<const CHANNELS: usize>(&self) -> Vec<u8> {
        let [width, height] = self.region.tile_size().map(|side| side as usize);
        let mut sheet = vec![[0; CHANNELS]; width * (height + height / 2)];
        for (level, image) in self.levels.iter().enumerate() {
            let corner =
                if level == 0 { 0 } else { height * width + width - (width >> (level - 1)) };
            let rows = image.rgba.as_chunks::<4>().0.chunks_exact(image.width as usize);
            for (row, target) in rows.zip(sheet[corner..].chunks_mut(width)) {
                for (texel, target) in row.iter().zip(target) {
                    target.copy_from_slice(&texel[..CHANNELS]);
                }
            }
        }
        sheet.into_flattened()
    }
}

/// The image's coordinates along one axis of a tile whose region begins at `start`.
fn sources(start: u32, tile_side: u32, image_side: u32, clamps: bool) -> Vec<u32> {
    let (first, side) = (i64::from(start) - i64::from(Rect::GUTTER), i64::from(image_side));
    let fold = |at: i64| if clamps { at.clamp(0, side - 1) } else { at.rem_euclid(side) };
    (first..first + i64::from(tile_side)).map(|at| fold(at) as u32).collect()
}
