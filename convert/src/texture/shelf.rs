//! Packs rectangles onto pages, tallest first, in shelves.
//!
//! The room left under a short rectangle on a tall shelf is filled with shelves of its own.

use std::cmp::Reverse;

use formats::bundle::Placement;

/// The last page is tried at each multiple of this fraction of the full width.
const WIDTHS_TRIED: u32 = 8;
/// How many of a page's gaps are remembered, which bounds the search for each rectangle.
const MAX_GAPS: usize = 64;

/// Where rectangles go.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Packing {
    /// Each page's width and height, cropped to what it holds.
    pub pages: Vec<[u32; 2]>,
    /// The top-left corner of each rectangle, in the order given.
    pub placements: Vec<Placement>,
}

/// Packs rectangles of these widths and heights onto pages of at most `side` by `side`.
///
/// A rectangle that is larger than that gets a page of its own size.
pub fn pack(sizes: &[[u32; 2]], side: u32) -> Packing {
    let mut waiting: Vec<usize> = (0..sizes.len()).collect();
    waiting.sort_by_key(|&index| Reverse((sizes[index][1], sizes[index][0])));
    let mut pages = Vec::new();
    let mut placements = vec![Placement::default(); sizes.len()];
    while let Some(&tallest) = waiting.first() {
        let oversized = sizes[tallest].iter().any(|&length| length > side);
        let mut page = fill(sizes, &waiting, if oversized { sizes[tallest] } else { [side; 2] });
        if page.left_over.is_empty() {
            page = narrowest(page, sizes, &waiting, side);
        }
        for (index, [x, y]) in page.corners {
            placements[index] = Placement { page: pages.len() as u32, x, y };
        }
        pages.push(page.size);
        waiting = page.left_over;
    }
    Packing { pages, placements }
}

#[derive(Default)]
struct Page {
    size: [u32; 2],
    corners: Vec<(usize, [u32; 2])>,
    left_over: Vec<usize>,
}

/// Unused room on a page.
#[derive(Clone, Copy)]
struct Gap {
    corner: [u32; 2],
    size: [u32; 2],
}

impl Gap {
    fn holds(self, [width, height]: [u32; 2]) -> bool {
        width <= self.size[0] && height <= self.size[1]
    }

    /// What remains once the corner is taken: the rest of that shelf, and all beneath it.
    fn around(self, [width, height]: [u32; 2]) -> [Self; 2] {
        let Self { corner: [x, y], size } = self;
        [
            Self { corner: [x + width, y], size: [size[0] - width, height] },
            Self { corner: [x, y + height], size: [size[0], size[1] - height] },
        ]
    }
}

/// Puts each of `waiting`, in order, in the first gap of one page that holds it.
fn fill(sizes: &[[u32; 2]], waiting: &[usize], limit: [u32; 2]) -> Page {
    let least = [0, 1].map(|axis| waiting.iter().map(|&i| sizes[i][axis]).min().unwrap_or(0));
    let mut gaps = vec![Gap { corner: [0, 0], size: limit }];
    let mut page = Page::default();
    for &index in waiting {
        let size = sizes[index];
        let Some(at) = gaps.iter().position(|gap| gap.holds(size)) else {
            page.left_over.push(index);
            continue;
        };
        let gap = gaps[at];
        gaps.splice(at..=at, gap.around(size).into_iter().filter(|rest| rest.holds(least)));
        if gaps.len() > MAX_GAPS {
            let smallest = (0..gaps.len()).min_by_key(|&at| area(gaps[at].size));
            gaps.remove(smallest.unwrap_or(0));
        }
        page.corners.push((index, gap.corner));
        page.size = [0, 1].map(|axis| page.size[axis].max(gap.corner[axis] + size[axis]));
    }
    page
}

/// The smallest of `page` and the narrower pages that hold all the same rectangles.
///
/// One long shelf wastes the room beneath its short end; a narrower page folds that end into it.
fn narrowest(page: Page, sizes: &[[u32; 2]], waiting: &[usize], side: u32) -> Page {
    let widths = (1..WIDTHS_TRIED).map(|step| side / WIDTHS_TRIED * step);
    widths
        .map(|width| fill(sizes, waiting, [width, side]))
        .filter(|other| other.left_over.is_empty())
        .fold(page, |best, other| if area(other.size) < area(best.size) { other } else { best })
}

fn area([width, height]: [u32; 2]) -> u64 {
    u64::from(width) * u64::from(height)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_squares_fill_pages_exactly() {
        assert_eq!(pack(&[[25, 25]; 17], 100).pages, [[100, 100], [25, 25]]);
    }

    #[test]
    fn short_rectangles_stack_beside_a_tall_one() {
        assert_eq!(pack(&[[50, 25], [50, 100], [50, 25], [50, 50]], 100).pages, [[100, 100]]);
    }

    #[test]
    fn the_last_page_is_not_one_long_shelf() {
        let mut sizes = vec![[10, 10]; 40];
        sizes.push([100, 100]);
        assert_eq!(pack(&sizes, 800).pages, [[100, 140]]);
    }

    #[test]
    fn odd_sizes_are_placed_too() {
        let packing = pack(&[[0, 0], [300, 1], [10, 10]], 100);
        assert_eq!(packing.pages, [[10, 10], [300, 1]]);
        assert_eq!(packing.placements[1], Placement { page: 1, x: 0, y: 0 });
        assert_eq!(pack(&[], 100), Packing::default());
    }
}
