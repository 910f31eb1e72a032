//! One level of a [`Mask`](super::Mask), held in a vector register.

use std::ops::{BitAnd, BitXorAssign, Range};

use wide::bytemuck::cast;
use wide::{i16x8, i16x16};

const _: () = assert!(cfg!(target_endian = "little"), "a mask's words are read as rows");

/// From index `16 - n`, sixteen rows of which the first `n` are full.
const FULL_THEN_EMPTY: [[i16; 16]; 2] = [[-1; 16], [0; 16]];

/// Sixteen rows along x, by rising z.
#[derive(Clone, Copy)]
pub(crate) struct Layer(i16x16);

impl Layer {
    /// Everything in both ranges.
    #[inline]
    pub(crate) fn rectangle(x: Range<usize>, z: Range<usize>) -> Self {
        let rows_before = |end: usize| {
            let rows = FULL_THEN_EMPTY.as_flattened()[16 - end..].first_chunk();
            i16x16::from_array(*rows.expect("a layer has sixteen rows"))
        };
        let run = i16x16::splat(((1 << x.end) - (1 << x.start)) as i16);
        Self(run & (rows_before(z.end) ^ rows_before(z.start)))
    }

    /// The bits of one row.
    #[inline]
    pub(crate) fn row(&self, z: usize) -> u16 {
        self.0.as_array()[z & 15] as u16
    }

    /// A bit for each row that has any set.
    #[inline]
    pub(crate) fn used_rows(self) -> u16 {
        !self.0.simd_eq(i16x16::ZERO).to_bitmask() as u16
    }

    /// A bit for each row that has all that the same row of `other` has.
    #[inline]
    pub(crate) fn rows_holding(self, other: Self) -> u16 {
        (self.0 & other.0).simd_eq(other.0).to_bitmask() as u16
    }

    /// Its rows, four to a word.
    #[inline]
    pub(super) fn words(self) -> [u64; 4] {
        cast(self.0)
    }
}

impl From<[u64; 4]> for Layer {
    #[inline]
    fn from(words: [u64; 4]) -> Self {
        Self(cast(words))
    }
}

impl From<[i16x8; 2]> for Layer {
    #[inline]
    fn from(halves: [i16x8; 2]) -> Self {
        Self(cast(halves))
    }
}

impl BitAnd for Layer {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitXorAssign for Layer {
    #[inline]
    fn bitxor_assign(&mut self, other: Self) {
        self.0 ^= other.0;
    }
}
