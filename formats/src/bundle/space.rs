//! Cells, sections and bounds.

use serde::{Deserialize, Serialize};

/// Source units to a block.
pub const UNITS_PER_BLOCK: f64 = 32.0;
/// Cells along each side of a section.
pub const SECTION_SIDE: i32 = 16;

/// A map-local cell: the unit cube whose least corner is at these coordinates.
pub type Cell = [i32; 3];

/// A 16x16x16 group of cells. Tables list sections in this type's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[rkyv(derive(PartialEq, Eq, PartialOrd, Ord))]
pub struct SectionPos(pub [i32; 3]);

impl SectionPos {
    /// The section that holds `cell`, and the cell's index in it: x + 16 z + 256 y.
    #[inline]
    pub fn locate(cell: Cell) -> (Self, u16) {
        let [x, y, z] = cell.map(|coordinate| (coordinate & 15) as u16);
        (Self(cell.map(|coordinate| coordinate >> 4)), x | z << 4 | y << 8)
    }

    /// The section's least cell.
    pub fn origin(self) -> Cell {
        self.0.map(|coordinate| coordinate * SECTION_SIDE)
    }

    /// The cell with this index in the section.
    pub fn cell(self, index: u16) -> Cell {
        let ([x, y, z], index) = (self.origin(), i32::from(index));
        [x + (index & 15), y + (index >> 8 & 15), z + (index >> 4 & 15)]
    }
}

/// A box of cells. Both corners are inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Bounds {
    /// The least cell.
    pub min: Cell,
    /// The greatest cell.
    pub max: Cell,
}

impl Bounds {
    /// The box of one cell.
    pub fn of(cell: Cell) -> Self {
        Self { min: cell, max: cell }
    }

    /// The least box that holds both.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self {
            min: std::array::from_fn(|axis| self.min[axis].min(other.min[axis])),
            max: std::array::from_fn(|axis| self.max[axis].max(other.max[axis])),
        }
    }

    /// The box with `margin` more cells on every side.
    #[must_use]
    pub fn grown(self, margin: i32) -> Self {
        Self { min: self.min.map(|low| low - margin), max: self.max.map(|high| high + margin) }
    }

    /// Whether `cell` is inside.
    pub fn contains(self, cell: Cell) -> bool {
        (0..3).all(|axis| (self.min[axis]..=self.max[axis]).contains(&cell[axis]))
    }

    /// Cells along x, y and z.
    pub fn size(self) -> [u32; 3] {
        std::array::from_fn(|axis| self.max[axis].abs_diff(self.min[axis]).saturating_add(1))
    }

    /// Cells in all.
    pub fn volume(self) -> u64 {
        self.size().into_iter().map(u64::from).fold(1, u64::saturating_mul)
    }
}
