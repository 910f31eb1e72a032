//! Which mip to use, and how to cut it into regions. None of this needs a texel.

use formats::bundle::Rect;
use formats::vtf::Header;

use super::PAGE_SIDE;

const MAX_REGION_SIDE: u32 = PAGE_SIDE - 2 * Rect::GUTTER;
/// Full quality stops at this side.
const MAX_FULL_SIDE: u32 = 4096;

/// The smallest mip that is at least `wanted` on both axes, or mip 0 if none is.
///
/// `None` is full quality: the largest mip of at most 4096 a side. The file need not store the mip.
pub fn choose_mip(header: &Header, wanted: Option<[u32; 2]>) -> u8 {
    let last = header.width.max(header.height).max(1).ilog2() as u8;
    let mut mips = (0..=last).map(|mip| (mip, header.mip_size(mip)));
    let found = match wanted {
        Some([width, height]) => mips.rfind(|&(_, [w, h])| w >= width && h >= height),
        None => mips.find(|&(_, [w, h])| w.max(h) <= MAX_FULL_SIDE),
    };
    found.map_or(0, |(mip, _)| mip)
}

/// The largest mip that [`split`] leaves in one region.
pub fn largest_whole_mip(header: &Header) -> u8 {
    header.width.max(header.height).div_ceil(MAX_REGION_SIDE).next_power_of_two().ilog2() as u8
}

/// The width and height of `mip`.
pub fn mip_size(header: &Header, mip: u8) -> [u32; 2] {
    header.mip_size(mip)
}

/// Partitions an image, row by row, into regions whose tiles fit a page.
///
/// Every region but the last of a row or column is 4064 texels long.
pub fn split(size: [u32; 2]) -> Vec<Rect> {
    let spans = |side: u32| {
        let starts = (0..side).step_by(MAX_REGION_SIDE as usize);
        starts.map(move |start| (start, MAX_REGION_SIDE.min(side - start)))
    };
    let row = |(y, height)| spans(size[0]).map(move |(x, width)| Rect { x, y, width, height });
    spans(size[1]).flat_map(row).collect()
}
