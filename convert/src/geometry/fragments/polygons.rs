//! A section's list of distinct polygons.

use std::hash::Hasher;

use formats::bundle::{Cell, FragmentsSection};
use glam::DVec3;
use rustc_hash::{FxHashMap, FxHasher};

use super::slice::Point;
use crate::geometry::space::widen;

type Corner = [f32; 3];

/// Finds polygons in a section, and adds those that are new.
#[derive(Default)]
pub(super) struct Interner {
    /// A polygon's index by its hash, or by the next free number if another has that hash.
    by_hash: FxHashMap<u64, u32>,
    corners: Vec<Corner>,
}

impl Interner {
    /// The index in `section` of a piece of `cell`. None if it has no area once it is rounded.
    #[inline]
    pub(super) fn intern(
        &mut self,
        section: &mut FragmentsSection,
        cell: Cell,
        piece: &[Point],
    ) -> Option<u32> {
        let [x, y, z] = cell.map(f64::from);
        // Adding zero turns a negative zero positive.
        let inside = |offset: f64| (offset as f32).clamp(0.0, 1.0) + 0.0;
        self.corners.clear();
        self.corners.extend(
            piece.iter().map(|at| [inside(at[0] - x), inside(at[1] - y), inside(at[2] - z)]),
        );
        tidy(&mut self.corners);
        has_area(&self.corners).then(|| self.find_or_add(section))
    }

    fn find_or_add(&mut self, section: &mut FragmentsSection) -> u32 {
        let mut hasher = FxHasher::default();
        for coordinate in self.corners.as_flattened() {
            hasher.write_u32(coordinate.to_bits());
        }
        let (mut key, next) = (hasher.finish(), section.polygon_ends.len() as u32);
        loop {
            let index = *self.by_hash.entry(key).or_insert(next);
            if index == next {
                section.corners.extend_from_slice(&self.corners);
                section.polygon_ends.push(section.corners.len() as u32);
                return index;
            }
            if section.polygon(index) == self.corners {
                return index;
            }
            key = key.wrapping_add(1);
        }
    }
}

/// Drops repeated corners and starts at the least, so that equal outlines are equal lists.
fn tidy(corners: &mut Vec<Corner>) {
    corners.dedup();
    if corners.len() > 1 && corners.first() == corners.last() {
        corners.pop();
    }
    start_at_least(corners);
}

/// Rotates an outline so that its least corner is first.
pub(super) fn start_at_least<T: PartialOrd>(corners: &mut [T]) {
    let lesser = |least: usize, at: usize| if corners[at] < corners[least] { at } else { least };
    let least = (1..corners.len()).fold(0, lesser);
    corners.rotate_left(least);
}

fn has_area(corners: &[Corner]) -> bool {
    let Some((&first, rest)) = corners.split_first() else { return false };
    let from_first = |corner| widen(corner) - widen(first);
    rest.windows(2).any(|edge| from_first(edge[0]).cross(from_first(edge[1])) != DVec3::ZERO)
}
