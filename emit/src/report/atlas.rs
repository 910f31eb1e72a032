//! Pictures of a map's pages, of textures and of light, small enough to go in the page.
//!
//! The tables that come here have been checked against each other.

use std::io::{Read, Seek};

use formats::bundle::{Light, PageLayout, Rect, Region, Texture};
use rayon::prelude::*;

use super::raster::Raster;
use crate::image::{self, sheet_size};
use crate::tables::light_page_path;
use crate::{Bundle, BundleError};

const LAST_LEVEL: u32 = 4;
/// The pixels that one map may spend on pictures of texture pages, and of light pages.
const TEXTURE_PIXELS: u64 = 1 << 19;
const LIGHT_PIXELS: u64 = 1 << 18;
const THUMBNAIL_SIDE: u32 = 64;
/// How many tiles are in memory at once.
const BATCH: usize = 32;

/// The first pages of a kind, each halved `level` times.
pub(super) struct Pages {
    pub level: u32,
    pub pictures: Vec<Raster>,
}

/// The finest level at which all pages fit in `pixels`, else the last, and how many do fit.
fn fit(pages: &[[u32; 2]], pixels: u64) -> (u32, usize) {
    let fitting = |level: u32| {
        let mut spent = 0;
        let fits = |page: &&[u32; 2]| {
            spent += halved(**page, level).map(u64::from).iter().product::<u64>();
            spent <= pixels
        };
        pages.iter().take_while(fits).count()
    };
    let level = (0..LAST_LEVEL).find(|&level| fitting(level) == pages.len()).unwrap_or(LAST_LEVEL);
    (level, fitting(level))
}

fn halved(size: [u32; 2], level: u32) -> [u32; 2] {
    size.map(|side| side.div_ceil(1 << level))
}

/// Composes the texture pages from one mip of each tile.
pub(super) fn texture_pages(
    bundle: &mut Bundle<impl Read + Seek>,
    textures: &[Texture],
    layout: &PageLayout,
) -> Result<Pages, BundleError> {
    let (level, shown) = fit(&layout.pages, TEXTURE_PIXELS);
    let blank = |&size| Raster::blank(halved(size, level));
    let mut pictures: Vec<_> = layout.pages[..shown].iter().map(blank).collect();
    let regions = textures.iter().flat_map(|texture| &texture.regions);
    let placed = regions.zip(layout.placements.iter().flatten());
    let placed: Vec<_> = placed.filter(|(_, place)| (place.page as usize) < shown).collect();
    for batch in placed.chunks(BATCH) {
        let files = batch.iter().map(|(region, _)| bundle.entry(&region.image));
        let files = files.collect::<Result<Vec<_>, _>>()?;
        let tiles = batch.par_iter().zip(files).map(|((region, _), png)| mip(region, &png, level));
        for (tile, (_, place)) in tiles.collect::<Vec<_>>().into_iter().zip(batch) {
            pictures[place.page as usize].paste(&tile?, [place.x >> level, place.y >> level]);
        }
    }
    Ok(Pages { level, pictures })
}

/// A region without its gutter, as an icon.
pub(super) fn thumbnail(
    bundle: &mut Bundle<impl Read + Seek>,
    region: &Region,
) -> Result<Raster, BundleError> {
    let size = [region.rect.width, region.rect.height];
    let longest = |level| halved(size, level).into_iter().fold(1, u32::max);
    let level =
        (0..LAST_LEVEL).find(|&level| longest(level) <= THUMBNAIL_SIDE).unwrap_or(LAST_LEVEL);
    let tile = mip(region, &bundle.entry(&region.image)?, level)?;
    let inner = tile.crop([Rect::GUTTER >> level; 2], halved(size, level));
    Ok(inner.thinned(longest(level).div_ceil(THUMBNAIL_SIDE)))
}

/// One level of a region's tile.
fn mip(region: &Region, png: &[u8], level: u32) -> Result<Raster, BundleError> {
    let (size, [width, height]) = (sheet_size(region.rect), region.rect.tile_size());
    let pixels =
        image::decode(png, size).map_err(|cause| BundleError::new(&region.image, cause))?;
    let corner = if level == 0 { [0, 0] } else { [width - (width >> (level - 1)), height] };
    Ok(Raster { size, pixels }.crop(corner, halved([width, height], level)))
}

/// The light pages, toned for a screen.
pub(super) fn light_pages(
    bundle: &mut Bundle<impl Read + Seek>,
    map: &str,
    light: &Light,
) -> Result<Pages, BundleError> {
    let sizes: Vec<_> = light.pages.iter().map(|size| size.map(u32::from)).collect();
    let (level, shown) = fit(&sizes, LIGHT_PIXELS);
    let picture = |(index, &size)| {
        let pixels = bundle.image(&light_page_path(map, index), size)?;
        let mut picture = Raster { size, pixels }.thinned(1 << level);
        picture.pixels.iter_mut().for_each(|luxel| *luxel = toned(*luxel));
        Ok(picture)
    };
    let pictures = sizes[..shown].iter().enumerate().map(picture);
    Ok(Pages { level, pictures: pictures.collect::<Result<_, BundleError>>()? })
}

/// Squeezes light of any strength below white, on one curve for all maps so that they compare.
fn toned([red, green, blue, exponent]: [u8; 4]) -> [u8; 4] {
    const HALF_WHITE: f64 = 0.5;
    let scale = libm::ldexp(1.0 / 255.0, i32::from(exponent) - 128);
    let tone = |byte: u8| {
        let light = f64::from(byte) * scale;
        (libm::sqrt(light / (light + HALF_WHITE)) * 255.0) as u8
    };
    [tone(red), tone(green), tone(blue), 255]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pages_shrink_to_the_budget_and_then_are_left_out() {
        assert_eq!(fit(&[[512, 512]], TEXTURE_PIXELS), (0, 1));
        assert_eq!(fit(&[[4096, 1600]], TEXTURE_PIXELS), (2, 1));
        assert_eq!(fit(&[[4096, 4096]; 64], TEXTURE_PIXELS), (4, 8));
    }
}
