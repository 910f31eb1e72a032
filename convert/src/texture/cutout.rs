//! All-or-nothing alpha that keeps a fence's share of holes at every distance.

use formats::vtf::Image;

use super::tile::Tile;

/// Ranks below this belong to texels with no opacity, and those from `SOLID` on to opaque ones.
const FAINT: usize = 1 << 8;
const SOLID: usize = 255 << 8;

/// Makes opaque the texels whose alpha is at least `threshold`, and returns their share.
pub(super) fn binarize(image: &mut Image, threshold: u8) -> f64 {
    let texels = image.rgba.as_chunks_mut::<4>().0;
    let mut opaque = 0_usize;
    for [.., alpha] in texels.iter_mut() {
        opaque += usize::from(*alpha >= threshold);
        *alpha = if *alpha >= threshold { u8::MAX } else { 0 };
    }
    opaque as f64 / texels.len() as f64
}

/// Makes the most opaque `coverage` of the image opaque at `level`, and the rest clear.
///
/// One cutoff serves all the tiles, so that a gutter agrees with the texels that it copies.
pub(super) fn keep_coverage(tiles: &mut [Tile], level: u32, coverage: f64) {
    let mut counts = vec![0_u32; 1 << 16];
    for tile in tiles.iter() {
        let (image, [columns, rows]) = (&tile.levels[level as usize], tile.interior(level));
        let dither = Dither::new(tile, level);
        for y in rows {
            let row = &image.rgba.as_chunks::<4>().0[y * image.width as usize..];
            columns.clone().for_each(|x| counts[dither.rank(row[x][3], x, y)] += 1);
        }
    }
    let cutoff = cutoff(&counts, coverage);
    for tile in tiles {
        let dither = Dither::new(tile, level);
        let image = &mut tile.levels[level as usize];
        let rows = image.rgba.as_chunks_mut::<4>().0.chunks_exact_mut(image.width as usize);
        for (y, row) in rows.enumerate() {
            for (x, [.., alpha]) in row.iter_mut().enumerate() {
                *alpha = if dither.rank(*alpha, x, y) >= cutoff { u8::MAX } else { 0 };
            }
        }
    }
}

/// The least rank that stays opaque. What is wholly clear or wholly opaque never changes.
fn cutoff(counts: &[u32], coverage: f64) -> usize {
    let mut wanted = coverage * f64::from(counts.iter().sum::<u32>());
    let overshoots = |&count: &u32| {
        wanted -= f64::from(count);
        wanted + f64::from(count) / 2.0 <= 0.0
    };
    counts.iter().rposition(overshoots).map_or(0, |rank| rank + 1).clamp(FAINT, SOLID)
}

/// Orders texels of equal alpha by a Bayer pattern on the image.
///
/// A fine mesh averages to one alpha everywhere, which a plain threshold makes solid or absent.
struct Dither {
    /// Each column's and each row's low four bits, reversed and spread over the even bits.
    spread: [Vec<u8>; 2],
}

impl Dither {
    fn new(tile: &Tile, level: u32) -> Self {
        let spread = |at: u32| (0..4).map(|bit| ((at >> bit) as u8 & 1) << (6 - 2 * bit)).sum();
        let axis = |sources: &Vec<u32>| {
            sources.iter().step_by(1 << level).map(|at| spread(at >> level)).collect()
        };
        Self { spread: tile.sources.each_ref().map(axis) }
    }

    #[inline]
    fn rank(&self, alpha: u8, x: usize, y: usize) -> usize {
        let (x, y) = (self.spread[0][x], self.spread[1][y]);
        usize::from(u16::from_be_bytes([alpha, ((x ^ y) << 1) | y]))
    }
}
