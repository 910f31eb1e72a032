//! Turns a cell's voxels into boxes, grouped by connected part.

use std::ops::Range;

use formats::bundle::CollisionBox;
use rustc_hash::FxHashMap;

use super::connected::Grouper;
use crate::geometry::solids::{Layer, Mask, Side};

const WHOLE_CELL: CollisionBox = CollisionBox { min: [0; 3], max: [16; 3] };

/// A connected part of a cell's volume.
pub(super) struct Part {
    /// Its place in [`Boxer::boxes`].
    pub boxes: Range<u32>,
    /// How many of its voxels lie against each of [`Side::ALL`].
    pub contact: [u16; 6],
}

/// The parts of the cells of one section. Equal cells are worked out once.
pub(super) struct Boxer {
    /// Boxes within their own cell.
    pub boxes: Vec<CollisionBox>,
    parts: Vec<Part>,
    known: FxHashMap<Mask, Range<usize>>,
    grouper: Grouper,
}

impl Default for Boxer {
    fn default() -> Self {
        let whole = Part { boxes: 0..1, contact: [256; 6] };
        let (known, grouper) = Default::default();
        Self { boxes: vec![WHOLE_CELL], parts: vec![whole], known, grouper }
    }
}

impl Boxer {
    /// Forgets the section, but keeps the memory, and returns its boxes.
    pub(super) fn finish(&mut self) -> Vec<CollisionBox> {
        let boxes = self.boxes.clone();
        self.boxes.truncate(1);
        self.parts.truncate(1);
        self.known.clear();
        boxes
    }

    /// The parts of a cell with these voxels, as boxes that do not overlap.
    pub(super) fn parts(&mut self, voxels: &Mask) -> &[Part] {
        if *voxels == Mask::FULL {
            return &self.parts[..1];
        }
        let Self { boxes, parts, known, grouper } = self;
        let range = known.entry(*voxels).or_insert_with(|| {
            let (mut start, first_part) = (boxes.len(), parts.len());
            cover(voxels, boxes);
            grouper.group(&mut boxes[start..], |group| {
                let end = start + group.len();
                parts.push(Part { boxes: start as u32..end as u32, contact: contact(group) });
                start = end;
            });
            first_part..parts.len()
        });
        &parts[range.clone()]
    }
}

/// Covers `voxels` exactly, growing each box along x, then z, then y.
pub(super) fn cover(voxels: &Mask, boxes: &mut Vec<CollisionBox>) {
    if *voxels == Mask::FULL {
        return boxes.push(WHOLE_CELL);
    }
    let mut layers = voxels.layers();
    for y in 0..16 {
        while let used @ 1.. = layers[y].used_rows() {
            boxes.push(take_box(&mut layers, y, used.trailing_zeros() as usize));
        }
    }
}

/// Removes and returns the box that starts at the first voxel of a row.
#[inline]
fn take_box(layers: &mut [Layer; 16], y: usize, z: usize) -> CollisionBox {
    let row = layers[y].row(z);
    let x = row.trailing_zeros() as usize;
    let end_x = x + (row >> x).trailing_ones() as usize;
    let holding = layers[y].rows_holding(Layer::rectangle(x..end_x, 0..16));
    let end_z = z + (holding >> z).trailing_ones() as usize;
    let area = Layer::rectangle(x..end_x, z..end_z);
    layers[y] ^= area;
    let mut end_y = y + 1;
    while let Some(layer) = layers.get_mut(end_y).filter(|layer| layer.rows_holding(area) == !0) {
        *layer ^= area;
        end_y += 1;
    }
    CollisionBox { min: [x as i8, y as i8, z as i8], max: [end_x as i8, end_y as i8, end_z as i8] }
}

fn contact(boxes: &[CollisionBox]) -> [u16; 6] {
    let mut contact = [0; 6];
    for CollisionBox { min, max } in boxes {
        let extent = |axis: usize| (max[axis] - min[axis]) as u16;
        let areas = [extent(1) * extent(2), extent(0) * extent(2), extent(0) * extent(1)];
        for (total, side) in contact.iter_mut().zip(Side::ALL) {
            let axis = side.axis();
            let against = if side.is_high() { max[axis] == 16 } else { min[axis] == 0 };
            *total += areas[axis] * u16::from(against);
        }
    }
    contact
}
