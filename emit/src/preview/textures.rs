//! Texture pages, filled and sampled as a GPU would.

use std::io::{Read, Seek};

use formats::bundle::{PageLayout, Placement, Rect, Texture};
use glam::{Vec2, Vec4};

use super::color;
use crate::image::sheet_size;
use crate::{Bundle, BundleError};

const LEVELS: usize = 5;

/// Rows of texels.
pub(super) struct Image {
    pub size: [u32; 2],
    pub texels: Vec<[u8; 4]>,
}

impl Image {
    /// The blend of the four texels around `at`, where the first texel's centre is at 0.
    pub(super) fn bilinear(&self, at: Vec2, decode: impl Fn([u8; 4]) -> Vec4) -> Vec4 {
        let [width, height] = self.size.map(|side| side as usize);
        let (left, top) = ((at.x as usize).min(width - 1), (at.y as usize).min(height - 1));
        let (right, bottom) = ((left + 1).min(width - 1), (top + 1).min(height - 1));
        let row = |y: usize| {
            let row = &self.texels[y * width..];
            decode(row[left]).lerp(decode(row[right]), at.x - left as f32)
        };
        row(top).lerp(row(bottom), at.y - top as f32)
    }
}

/// A map's texture pages, each with its levels.
pub(super) struct Pages(Vec<[Image; LEVELS]>);

impl Pages {
    /// Uploads every tile to its place in a layout that has been checked.
    pub(super) fn load(
        bundle: &mut Bundle<impl Read + Seek>,
        textures: &[Texture],
        layout: &PageLayout,
    ) -> Result<Self, BundleError> {
        let blank = |page: [u32; 2], level: usize| {
            let size = page.map(|side| side >> level);
            Image { size, texels: vec![[0; 4]; (size[0] * size[1]) as usize] }
        };
        let page = |&size| std::array::from_fn(|level| blank(size, level));
        let mut pages = Self(layout.pages.iter().map(page).collect());
        let regions = textures.iter().flat_map(|texture| &texture.regions);
        for (region, &placement) in regions.zip(layout.placements.iter().flatten()) {
            let sheet = bundle.image(&region.image, sheet_size(region.rect))?;
            pages.upload(&sheet, region.rect.tile_size(), placement);
        }
        Ok(pages)
    }

    fn upload(&mut self, sheet: &[[u8; 4]], tile: [u32; 2], placement: Placement) {
        let [width, height] = tile.map(|side| side as usize);
        for (level, page) in self.0[placement.page as usize].iter_mut().enumerate() {
            let start =
                if level == 0 { 0 } else { height * width + width - (width >> (level - 1)) };
            let [x, y] = [placement.x, placement.y].map(|at| at as usize >> level);
            for row in 0..height >> level {
                let source = &sheet[start + row * width..][..width >> level];
                let target = (y + row) * page.size[0] as usize + x;
                page.texels[target..][..source.len()].copy_from_slice(source);
            }
        }
    }

    /// Samples a texture trilinearly. `steps` are what `uv` gains over a sample, across and down.
    pub(super) fn sample(
        &self,
        texture: &Texture,
        placements: &[Placement],
        uv: Vec2,
        steps: [Vec2; 2],
    ) -> Vec4 {
        let size = Vec2::from(texture.size.map(|side| side as f32));
        let texel = Vec2::from([0, 1].map(|axis| match texture.clamp[axis] {
            true => (uv[axis] * size[axis]).clamp(0.5, size[axis] - 0.5),
            false => (uv[axis] - libm::floorf(uv[axis])) * size[axis],
        }));
        let [x, y] = [0, 1].map(|axis| (texel[axis] as u32).min(texture.size[axis] - 1));
        let holds = |rect: Rect| {
            (rect.x..rect.x + rect.width).contains(&x)
                && (rect.y..rect.y + rect.height).contains(&y)
        };
        let index = texture.regions.iter().position(|region| holds(region.rect)).unwrap_or(0);
        let (rect, placement) = (texture.regions[index].rect, placements[index]);
        let corner = [placement.x, placement.y].map(|at| (at + Rect::GUTTER) as f32);
        let on_page = texel - Vec2::new(rect.x as f32, rect.y as f32) + Vec2::from(corner);

        let [across, down] = steps.map(|step| (step * size).length_squared());
        let detail = (libm::log2f(across.max(down).max(1.0)) / 2.0).min((LEVELS - 1) as f32);
        let level = |level: usize| {
            let image = &self.0[placement.page as usize][level];
            image.bilinear(on_page / (1 << level) as f32 - 0.5, color::decode)
        };
        let (finer, share) = (detail as usize, detail - (detail as usize) as f32);
        if share > 0.0 { level(finer).lerp(level(finer + 1), share) } else { level(finer) }
    }
}
