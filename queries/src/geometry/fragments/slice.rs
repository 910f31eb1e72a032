//! Cutting a convex polygon along the planes of a grid.
//!
//! Every polygon is cut by the same planes in the same order, and a cut through an edge depends on
//! its two ends alone. So polygons that share an edge get the very same points on it.

use formats::bundle::Bounds;

use crate::geometry::space::cell_span;

/// A map-local position.
pub(super) type Point = [f64; 3];

/// The grid to cut along, and the facing that settles where a polygon in a grid plane goes.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    /// A step is 2 to this power cells long.
    pub shift: u32,
    /// The cells that the polygon is known to lie in.
    pub within: Bounds,
    pub normal: [f64; 3],
}

/// Buffers, kept from one polygon to the next.
#[derive(Default)]
pub(super) struct Slicer([Buffers; 3]);

impl Slicer {
    /// Visits each piece with its place in the grid, cutting by x, then y, then z.
    #[inline]
    pub(super) fn dice(
        &mut self,
        polygon: &[Point],
        grid: &Grid,
        mut visit: impl FnMut([i32; 3], &[Point]),
    ) {
        let [along_x, along_y, along_z] = &mut self.0;
        along_x.slice::<0>(polygon, grid, |x, slab| {
            along_y.slice::<1>(slab, grid, |y, row| {
                along_z.slice::<2>(row, grid, |z, piece| visit([x, y, z], piece));
            });
        });
    }
}

#[derive(Default)]
struct Buffers {
    piece: Vec<Point>,
    rest: Vec<Point>,
    next_rest: Vec<Point>,
}

impl Buffers {
    #[inline]
    fn slice<const AXIS: usize>(
        &mut self,
        polygon: &[Point],
        grid: &Grid,
        mut visit: impl FnMut(i32, &[Point]),
    ) {
        if polygon.len() < 3 {
            return;
        }
        let (mut min, mut max) = (polygon[0][AXIS], polygon[0][AXIS]);
        for corner in polygon {
            min = if corner[AXIS] < min { corner[AXIS] } else { min };
            max = if corner[AXIS] > max { corner[AXIS] } else { max };
        }
        let [first, last] = cell_span(min, max, grid.normal[AXIS])
            .map(|cell| cell.max(grid.within.min[AXIS]).min(grid.within.max[AXIS]) >> grid.shift);

        let mut rest = polygon;
        for step in first..last {
            let plane = f64::from((step + 1) << grid.shift);
            split::<AXIS>(rest, plane, &mut self.piece, &mut self.next_rest);
            visit(step, &self.piece);
            std::mem::swap(&mut self.rest, &mut self.next_rest);
            rest = &self.rest;
        }
        visit(last, rest);
    }
}

/// Corners in the plane stay with the side that they follow, so that no part of a slightly warped
/// face ends up on both.
#[inline]
fn split<const AXIS: usize>(
    polygon: &[Point],
    plane: f64,
    below: &mut Vec<Point>,
    above: &mut Vec<Point>,
) {
    below.clear();
    above.clear();
    let Some(mut previous) = polygon.last() else { return };
    let off_plane = polygon.iter().rfind(|corner| corner[AXIS] != plane);
    let mut is_above = off_plane.is_some_and(|corner| corner[AXIS] > plane);
    let (mut this_side, mut other_side) = if is_above { (above, below) } else { (below, above) };
    for corner in polygon {
        if corner[AXIS] != plane && (corner[AXIS] > plane) != is_above {
            if previous[AXIS] == plane {
                other_side.push(*previous);
            } else {
                let (low, high) = if is_above { (corner, previous) } else { (previous, corner) };
                let point = crossing::<AXIS>(low, high, plane);
                this_side.push(point);
                other_side.push(point);
            }
            std::mem::swap(&mut this_side, &mut other_side);
            is_above = !is_above;
        }
        this_side.push(*corner);
        previous = corner;
    }
}

#[inline]
fn crossing<const AXIS: usize>(low: &Point, high: &Point, plane: f64) -> Point {
    let mut point = *low;
    point[AXIS] = plane;
    for axis in [(AXIS + 1) % 3, (AXIS + 2) % 3] {
        if low[axis] != high[axis] {
            let share = (plane - low[AXIS]) / (high[AXIS] - low[AXIS]);
            point[axis] = without_rounding_error(low[axis] + (high[axis] - low[axis]) * share);
        }
    }
    point
}

/// An edge through a corner of the grid must not miss it by a last digit, and leave a speck.
#[inline]
fn without_rounding_error(coordinate: f64) -> f64 {
    const ROUNDING_ERROR: f64 = 1e-10;
    let nearest = f64::from((coordinate + 0.5f64.copysign(coordinate)) as i32);
    if (coordinate - nearest).abs() < ROUNDING_ERROR { nearest } else { coordinate }
}
