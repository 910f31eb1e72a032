//! Draws a [`Hull`] into a [`Mask`], one row of bits at a time.

use formats::bundle::{Cell, SectionPos};

use super::hull::{Hull, NOISE, VOXELS_PER_BLOCK};
use super::mask::Mask;

/// A 16x16x16 grid of cubes, and which of them count as inside a hull.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    /// The least voxel.
    origin: [i32; 3],
    /// A cube is `1 << scale` voxels a side.
    scale: u32,
    /// Whether all of a cube's voxels must be inside, or any.
    whole: bool,
}

impl Grid {
    /// The voxels of one cell.
    pub(crate) fn voxels(cell: Cell) -> Self {
        Self { origin: cell.map(|at| at * VOXELS_PER_BLOCK), scale: 0, whole: false }
    }

    /// The cells of a section that a hull may touch.
    pub(crate) fn touched_cells(section: SectionPos) -> Self {
        Self { scale: VOXELS_PER_BLOCK.ilog2(), ..Self::voxels(section.origin()) }
    }

    /// The cells of a section that a hull fills.
    pub(crate) fn filled_cells(section: SectionPos) -> Self {
        Self { whole: true, ..Self::touched_cells(section) }
    }

    /// The cubes that the hull's span admits: the least, and one past the greatest.
    fn range(self, hull: &Hull) -> Option<([usize; 3], [usize; 3])> {
        let slack = (1 << self.scale) - 1;
        let (up_min, up_max) = if self.whole { (slack, 0) } else { (0, slack) };
        let cube = |voxel: i32, axis: usize| {
            ((voxel - self.origin[axis]) >> self.scale).clamp(0, 16) as usize
        };
        let min: [usize; 3] = std::array::from_fn(|axis| cube(hull.span.min[axis] + up_min, axis));
        let max: [usize; 3] = std::array::from_fn(|axis| cube(hull.span.max[axis] + up_max, axis));
        (min[0] < max[0] && min[1] < max[1] && min[2] < max[2]).then_some((min, max))
    }
}

/// A bound on one coordinate: `base + per_y * y + per_z * z`.
#[derive(Clone, Copy)]
struct Limit {
    base: f64,
    per_y: f64,
    per_z: f64,
}

/// The limits on one coordinate.
#[derive(Default)]
struct Limits {
    lower: Vec<Limit>,
    upper: Vec<Limit>,
}

impl Limits {
    fn clear(&mut self) {
        self.lower.clear();
        self.upper.clear();
    }

    /// Adds `own * coordinate + of_y * y + of_z * z <= limit`.
    fn push(&mut self, own: f64, of_y: f64, of_z: f64, limit: f64) {
        let scale = own.recip();
        let limit = Limit { base: limit * scale, per_y: -of_y * scale, per_z: -of_z * scale };
        if own > 0.0 { &mut self.upper } else { &mut self.lower }.push(limit);
    }

    /// What is left of `start..end` at this y and z.
    #[inline]
    fn narrow(&self, start: usize, end: usize, y: usize, z: usize) -> (usize, usize) {
        let (y, z) = (f64::from(y as u8), f64::from(z as u8));
        let (mut low, mut high) = (f64::from(start as u8), f64::from(end as u8) - 1.0);
        for limit in &self.lower {
            let value = limit.base + limit.per_y * y + limit.per_z * z;
            low = if value > low { value } else { low };
        }
        for limit in &self.upper {
            let value = limit.base + limit.per_y * y + limit.per_z * z;
            high = if value < high { value } else { high };
        }
        if low > high {
            return (0, 0);
        }
        // Both lie from 0 to 15 here, where a cast rounds down.
        ((16 - (16.0 - low) as i32) as usize, (high as i32 + 1) as usize)
    }
}

/// Working space for drawing hulls.
#[derive(Default)]
pub(crate) struct Scanner {
    /// The limits on x, y and z. Those on y and z only skip rows that would be empty.
    limits: [Limits; 3],
}

impl Scanner {
    /// The cubes of `grid` that are inside `hull`.
    pub(crate) fn mask(&mut self, hull: &Hull, grid: Grid) -> Mask {
        let mut mask = Mask::EMPTY;
        self.draw(hull, grid, &mut mask);
        mask
    }

    /// Adds to `mask` the cubes of `grid` that are inside `hull`.
    pub(crate) fn draw(&mut self, hull: &Hull, grid: Grid, mask: &mut Mask) {
        let Some((min, max)) = grid.range(hull) else { return };
        match self.gather(hull, grid, min, max) {
            None => {}
            Some(0) => mask.insert_box(min, max),
            Some(_) => self.scan(min, max, mask),
        }
    }

    /// Turns the slants that cross the range into limits and counts them, unless one excludes it.
    fn gather(&mut self, hull: &Hull, grid: Grid, min: [usize; 3], max: [usize; 3]) -> Option<u32> {
        self.limits.iter_mut().for_each(Limits::clear);
        let side = f64::from(1 << grid.scale);
        let mut crossing = 0;
        for slant in &hull.slants {
            let (mut limit, mut least, mut greatest) = (slant.limit, [0.0; 3], 0.0);
            for (axis, n) in slant.normal.into_iter().enumerate() {
                // A cube is judged by its worst voxel when it must be whole, else by its best.
                let judge = if (n > 0.0) == grid.whole { side - 1.0 } else { 0.0 };
                limit -= n * (f64::from(grid.origin[axis]) + judge);
                let (first, last) = (f64::from(min[axis] as u8), f64::from(max[axis] as u8 - 1));
                least[axis] = n * if n > 0.0 { first } else { last };
                greatest += n * if n > 0.0 { last } else { first };
            }
            limit /= side;
            if least[0] + least[1] + least[2] > limit {
                return None;
            }
            if greatest > limit {
                self.add(slant.normal, limit, least);
                crossing += 1;
            }
        }
        Some(crossing)
    }

    /// Adds `normal . cube <= limit`, given the least that each axis can add to the left side.
    fn add(&mut self, [x, y, z]: [f64; 3], limit: f64, least: [f64; 3]) {
        if x.abs() > NOISE {
            self.limits[0].push(x, y, z, limit);
        }
        if y.abs() > NOISE {
            self.limits[1].push(y, 0.0, z, limit - least[0]);
        }
        if z.abs() > NOISE {
            self.limits[2].push(z, 0.0, 0.0, limit - least[0] - least[1]);
        }
    }

    fn scan(&self, min: [usize; 3], max: [usize; 3], mask: &mut Mask) {
        let [on_x, on_y, on_z] = &self.limits;
        let (first_z, end_z) = on_z.narrow(min[2], max[2], 0, 0);
        for z in first_z..end_z {
            let (first_y, end_y) = on_y.narrow(min[1], max[1], 0, z);
            for y in first_y..end_y {
                let (start, end) = on_x.narrow(min[0], max[0], y, z);
                mask.insert_row(y, z, Mask::run(start, end));
            }
        }
    }
}
