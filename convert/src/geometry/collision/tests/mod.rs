mod corpus;
mod ownership;
mod rounding;

use std::collections::BTreeSet;

use formats::bundle::Cell;

use super::*;
use crate::geometry::blocks;

type Voxel = [i32; 3];

fn collide(solids: &Solids, drawn: Option<Bounds>) -> Collision {
    build(solids, &blocks::find(solids, drawn), drawn)
}

/// The boxes of the block in `cell`.
fn shape(collision: &Collision, cell: Cell) -> &[CollisionBox] {
    let (position, index) = SectionPos::locate(cell);
    let found = collision.sections.binary_search_by_key(&position, |(at, _)| *at).ok();
    let shape = found.map(|found| &collision.sections[found].1).and_then(|section| {
        let listed = section.blocks.binary_search_by_key(&index, |&(index, _)| index).ok()?;
        Some(&section.shapes[usize::from(section.blocks[listed].1)])
    });
    shape.map_or(&[], Vec::as_slice)
}

/// The least and the greatest corner of every box of the block in `cell`, in map-local sixteenths.
fn placed(collision: &Collision, cell: Cell) -> impl Iterator<Item = [Voxel; 2]> {
    let place = move |at: [i8; 3]| [0, 1, 2].map(|axis| cell[axis] * 16 + i32::from(at[axis]));
    shape(collision, cell).iter().map(move |found| [place(found.min), place(found.max)])
}

fn voxels_of([min, max]: [Voxel; 2]) -> impl Iterator<Item = Voxel> {
    let range = move |axis: usize| min[axis]..max[axis];
    range(0).flat_map(move |x| range(1).flat_map(move |y| range(2).map(move |z| [x, y, z])))
}

/// Every occupied sixteenth. Fails if two boxes overlap.
fn occupied(collision: &Collision) -> BTreeSet<Voxel> {
    let mut voxels = BTreeSet::new();
    let boxes = collision.cells.blocks().flat_map(|(cell, _)| placed(collision, cell));
    for voxel in boxes.flat_map(voxels_of) {
        assert!(voxels.insert(voxel), "two boxes hold {voxel:?}");
    }
    voxels
}

fn is_occupied(collision: &Collision, voxel: Voxel) -> bool {
    let cell = voxel.map(|at| at >> 4);
    let owners = Side::ALL.map(|side| side.step(cell)).into_iter().chain([cell]);
    owners
        .flat_map(|owner| placed(collision, owner))
        .any(|[min, max]| (0..3).all(|axis| (min[axis]..max[axis]).contains(&voxel[axis])))
}
