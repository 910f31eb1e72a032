//! Turns a cell's voxels into boxes, grouped by connected part.

use std::ops::Range;

use formats::bundle::CollisionBox;
use rustc_hash::FxHashMap;

use crate::geometry::solids::{Mask, Side};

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
}

impl Default for Boxer {
    fn default() -> Self {
        let whole = Part { boxes: 0..1, contact: [256; 6] };
        Self { boxes: vec![WHOLE_CELL], parts: vec![whole], known: FxHashMap::default() }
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
        let Self { boxes, parts, known } = self;
        let range = known.entry(*voxels).or_insert_with(|| {
            let (mut start, first_part) = (boxes.len(), parts.len());
            cover(voxels, boxes);
            while start < boxes.len() {
                let end = start + gather_connected(&mut boxes[start..]);
                let contact = contact(&boxes[start..end]);
                parts.push(Part { boxes: start as u32..end as u32, contact });
                start = end;
            }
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
    let mut rows = voxels.rows();
    let layers = rows.as_chunks_mut::<16>().0;
    for y in 0..16 {
        if layers[y] == [0; 16] {
            continue;
        }
        for z in 0..16 {
            while layers[y][z] != 0 {
                boxes.push(take_box(layers, y, z));
            }
        }
    }
}

/// Removes and returns the box that starts at the first voxel of a row.
fn take_box(layers: &mut [[u16; 16]], y: usize, z: usize) -> CollisionBox {
    let x = layers[y][z].trailing_zeros() as usize;
    let end_x = x + (layers[y][z] >> x).trailing_ones() as usize;
    let run = Mask::run(x, end_x);
    let holds = |row: &u16| row & run == run;
    let end_z = z + layers[y][z..].iter().take_while(|row| holds(row)).count();
    let mut end_y = y;
    while let Some(rows) = layers.get_mut(end_y).map(|layer| &mut layer[z..end_z])
        && rows.iter().all(holds)
    {
        rows.iter_mut().for_each(|row| *row &= !run);
        end_y += 1;
    }
    CollisionBox { min: [x as i8, y as i8, z as i8], max: [end_x as i8, end_y as i8, end_z as i8] }
}

/// Moves the boxes that are connected to the first one to the front, and counts them.
fn gather_connected(boxes: &mut [CollisionBox]) -> usize {
    let (mut visited, mut connected) = (0, 1);
    while visited < connected {
        let (current, unsorted) = (boxes[visited], connected);
        for other in unsorted..boxes.len() {
            if meet(current, boxes[other]) {
                boxes.swap(connected, other);
                connected += 1;
            }
        }
        visited += 1;
    }
    connected
}

/// Whether two boxes have a point in common.
fn meet(a: CollisionBox, b: CollisionBox) -> bool {
    let on = |axis: usize| (a.min[axis] <= b.max[axis]) & (b.min[axis] <= a.max[axis]);
    on(0) & on(1) & on(2)
}

fn contact(boxes: &[CollisionBox]) -> [u16; 6] {
    let mut contact = [0; 6];
    for CollisionBox { min, max } in boxes {
        let [x, y, z] = [0, 1, 2].map(|axis| (max[axis] - min[axis]) as u16);
        let areas = [y * z, x * z, x * y];
        for (total, side) in contact.iter_mut().zip(Side::ALL) {
            let axis = side.axis();
            let against = if side.is_high() { max[axis] == 16 } else { min[axis] == 0 };
            *total += areas[axis] * u16::from(against);
        }
    }
    contact
}
