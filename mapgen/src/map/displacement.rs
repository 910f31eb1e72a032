//! Terrain: a grid of offsets over a four-cornered side.

use glam::DVec3;

use crate::geometry::Polygon;

/// A grid with `2^power + 1` vertices a side.
#[derive(Clone, Debug)]
pub struct Displacement {
    /// 2, 3 or 4.
    pub power: u8,
    /// Row by row. Rows step from the start corner to the next one clockwise.
    pub vertices: Vec<DisplacedVertex>,
}

/// One vertex of a [`Displacement`].
#[derive(Clone, Copy, Debug)]
pub struct DisplacedVertex {
    /// From its place on the flat side.
    pub offset: DVec3,
    /// From 0 for the first texture to 255 for the second.
    pub alpha: f64,
}

impl Displacement {
    pub(crate) fn new(base: &Polygon, power: u8, shape: impl Fn(DVec3) -> (f64, f64)) -> Self {
        assert!((2..=4).contains(&power), "a displacement's power must be 2, 3 or 4");
        let vertex = |point| {
            let (height, alpha) = shape(point);
            DisplacedVertex { offset: base.plane.normal * height, alpha }
        };
        Self { power, vertices: flat_grid(base, 1 << power).map(vertex).collect() }
    }

    /// The corners of the base, clockwise from the start: the one with the least sum.
    pub(crate) fn corners(base: &Polygon) -> [DVec3; 4] {
        assert_eq!(base.points.len(), 4, "a displaced side must have four corners");
        let sum = |corner: usize| (base.points[corner].element_sum() * 16.0).round() as i64;
        let start = (0..4).min_by_key(|&corner| sum(corner)).unwrap_or(0);
        std::array::from_fn(|step| base.points[(start + step) % 4])
    }

    /// How many cells there are along a side.
    pub(crate) fn cells(&self) -> usize {
        1 << self.power
    }

    /// Where each vertex ends up.
    pub(crate) fn positions(&self, base: &Polygon) -> Vec<DVec3> {
        let flat = flat_grid(base, self.cells());
        flat.zip(&self.vertices).map(|(point, vertex)| point + vertex.offset).collect()
    }

    /// Two clockwise triangles for each cell, row by row, with alternating diagonals.
    pub(crate) fn triangles(&self) -> Vec<[usize; 3]> {
        let cells = self.cells();
        let cell = |index: usize| {
            let a = index / cells * (cells + 1) + index % cells;
            let [b, c, d] = [a + cells + 1, a + cells + 2, a + 1];
            if a.is_multiple_of(2) { [[a, b, c], [a, c, d]] } else { [[a, b, d], [b, c, d]] }
        };
        (0..cells * cells).flat_map(cell).collect()
    }
}

fn flat_grid(base: &Polygon, cells: usize) -> impl Iterator<Item = DVec3> {
    let [a, b, c, d] = Displacement::corners(base);
    let steps = move || (0..=cells).map(move |step| step as f64 / cells as f64);
    steps().flat_map(move |row| steps().map(move |at| a.lerp(b, row).lerp(d.lerp(c, row), at)))
}
