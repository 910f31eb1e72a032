//! A face's grid of luxels.

use glam::{DVec2, DVec3};

/// Linear colours, row by row.
pub(crate) struct Lightmap {
    size: [usize; 2],
    luxels: Vec<DVec3>,
}

impl Lightmap {
    /// Samples each luxel. A buried one borrows from its neighbours, so that no black bleeds out.
    pub(super) fn sampled(
        size: [usize; 2],
        sample: impl Fn(usize, usize) -> Option<DVec3>,
    ) -> Self {
        let mut known: Vec<_> = cells(size).map(|[x, y]| sample(x, y)).collect();
        for _ in 0..2 {
            let borrow = |cell| mean(around(cell, size).filter_map(|(index, _)| known[index]));
            known =
                cells(size).zip(&known).map(|(cell, own)| own.or_else(|| borrow(cell))).collect();
        }
        Self { size, luxels: known.into_iter().map(Option::unwrap_or_default).collect() }
    }

    pub(super) fn blurred(&self) -> Self {
        let blur = |cell| around(cell, self.size).map(|(i, weight)| self.luxels[i] * weight).sum();
        Self { size: self.size, luxels: cells(self.size).map(blur).collect() }
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.luxels.iter_mut().zip(&other.luxels).for_each(|(sum, luxel)| *sum += luxel);
    }

    pub(super) fn nearest(&self, at: DVec2) -> DVec3 {
        let [x, y] = [0, 1].map(|axis| ((at[axis] + 0.5) as usize).min(self.size[axis] - 1));
        self.luxels[y * self.size[0] + x]
    }

    pub(crate) fn mean(&self) -> DVec3 {
        mean(self.luxels.iter().copied()).unwrap_or_default()
    }

    pub(crate) fn encode(&self) -> impl Iterator<Item = u8> {
        self.luxels.iter().copied().flat_map(luxel)
    }
}

pub(super) fn mean(colours: impl Iterator<Item = DVec3>) -> Option<DVec3> {
    let (sum, count) = colours.fold((DVec3::ZERO, 0.0), |(sum, n), colour| (sum + colour, n + 1.0));
    (count > 0.0).then(|| sum / count)
}

fn cells([width, height]: [usize; 2]) -> impl Iterator<Item = [usize; 2]> {
    (0..height).flat_map(move |y| (0..width).map(move |x| [x, y]))
}

/// The indices of a cell and its eight neighbours, mirrored at the edges, with tent weights.
fn around([x, y]: [usize; 2], [width, height]: [usize; 2]) -> impl Iterator<Item = (usize, f64)> {
    let taps = |at: usize, length: usize| {
        let next = if at + 1 < length { at + 1 } else { at - 1 };
        [(at.abs_diff(1), 0.25), (at, 0.5), (next, 0.25)]
    };
    taps(y, height).into_iter().flat_map(move |(row, down)| {
        taps(x, width).map(|(column, across)| (row * width + column, across * down))
    })
}

/// Three mantissas and a signed exponent, worth `mantissa * 2^exponent / 255`.
pub(crate) fn luxel(colour: DVec3) -> [u8; 4] {
    let exponent = libm::frexp(colour.max_element()).1.clamp(-128, 127);
    let [r, g, b] = colour.to_array().map(|c| (libm::ldexp(c, -exponent) * 255.0).round() as u8);
    [r, g, b, exponent as u8]
}
