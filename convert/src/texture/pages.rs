//! Lays out a map's tiles on pages.

use formats::bundle::{PageLayout, Rect};

use super::{PAGE_SIDE, shelf, split};

/// Places the tile of every region of images with these sizes.
pub fn pack(sizes: &[[u32; 2]]) -> PageLayout {
    let regions: Vec<_> = sizes.iter().copied().map(split).collect();
    let tiles: Vec<_> = regions.iter().flatten().copied().map(Rect::tile_size).collect();
    // The sides of tiles are multiples of 16, so the corners that they add up to are too.
    let packing = shelf::pack(&tiles, PAGE_SIDE);
    let mut placed = packing.placements.into_iter();
    let placements = regions.iter().map(|image| placed.by_ref().take(image.len()).collect());
    PageLayout { placements: placements.collect(), pages: packing.pages }
}
