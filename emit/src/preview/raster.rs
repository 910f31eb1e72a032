//! Clips convex polygons and finds the samples in them, with no gap or overlap between neighbours.

use std::ops::Range;

use glam::{DVec2, DVec3};

use super::lens::Lens;

/// Corners are snapped to this fraction of a sample. Two coordinates multiply within an `i64`.
const ONE: i64 = 1 << 16;

/// A corner on the grid, in fixed point.
pub(super) type Corner = [i32; 2];

/// Columns and rows of samples that fill the screen.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub size: [usize; 2],
}

impl Grid {
    /// A sample's side, on the screen.
    pub(super) fn step(self) -> f64 {
        2.0 / self.size[0] as f64
    }

    /// The place on the screen of a sample's centre.
    pub(super) fn screen(self, column: usize, row: usize) -> DVec2 {
        (DVec2::new(column as f64, row as f64) + 0.5 - self.middle()) * self.step()
    }

    pub(super) fn snap(self, screen: DVec2) -> Corner {
        let at = (screen / self.step() + self.middle()).min(2.0 * self.middle()).max(DVec2::ZERO);
        at.to_array().map(|at| (at * ONE as f64 + 0.5) as i32)
    }

    fn middle(self) -> DVec2 {
        DVec2::from(self.size.map(|side| side as f64)) / 2.0
    }
}

/// Cuts a polygon of view space down to what the lens sees.
pub(super) fn clip(lens: &Lens, polygon: &mut Vec<DVec3>) {
    if polygon.iter().all(|&corner| lens.margins(corner).iter().all(|&margin| margin >= 0.0)) {
        return;
    }
    for plane in 0..5 {
        let count = polygon.len();
        for index in 0..count {
            let edge = [index, (index + 1) % count]
                .map(|at| (polygon[at], lens.margins(polygon[at])[plane]));
            let [from_inside, to_inside] = edge.map(|(_, margin)| margin >= 0.0);
            if from_inside {
                polygon.push(edge[0].0);
            }
            if from_inside != to_inside {
                // Always from the inside out, so that both polygons at an edge get the same point.
                let [(inner, kept), (outer, lost)] =
                    if from_inside { edge } else { [edge[1], edge[0]] };
                polygon.push(inner + (outer - inner) * (kept / (kept - lost)));
            }
        }
        polygon.drain(..count);
    }
}

/// The samples along an axis whose centres are from a polygon's least corner up to its greatest.
pub(super) fn extent(corners: &[Corner], axis: usize) -> Range<usize> {
    let firsts = corners.iter().map(|corner| first_sample(corner[axis].into(), 1));
    firsts.clone().min().unwrap_or(0)..firsts.max().unwrap_or(0)
}

/// The samples of a row that are in a polygon. Those on a top or left edge are in; others are out.
pub(super) fn span(corners: &[Corner], row: usize) -> Range<usize> {
    let y = row as i64 * ONE + ONE / 2;
    let (mut start, mut end) = (usize::MAX, 0);
    let mut before = corners[corners.len() - 1];
    for &corner in corners {
        let (top, bottom) = if before[1] < corner[1] { (before, corner) } else { (corner, before) };
        let ([x0, y0], [x1, y1]) = (top.map(i64::from), bottom.map(i64::from));
        if (y0..y1).contains(&y) {
            let crossing = first_sample(x0 * (y1 - y0) + (x1 - x0) * (y - y0), y1 - y0);
            (start, end) = (start.min(crossing), end.max(crossing));
        }
        before = corner;
    }
    start..end
}

/// The first sample whose centre is at or past `numerator / denominator`, exactly.
fn first_sample(numerator: i64, denominator: i64) -> usize {
    ((numerator + denominator * ONE / 2 - 1) / (denominator * ONE)) as usize
}
