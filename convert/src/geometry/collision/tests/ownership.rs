//! Which block collides as which volume, and which volume is left out.

use super::*;
use crate::geometry::solids::sketch::{Sketch, bounds};

fn near_origin(sketch: Sketch) -> Collision {
    collide(&sketch.solids(), bounds([-2; 3], [2; 3]))
}

fn boxes(collision: &Collision, cell: Cell) -> Vec<[[i8; 3]; 2]> {
    shape(collision, cell).iter().map(|found| [found.min, found.max]).collect()
}

fn carriers(collision: &Collision) -> Vec<Cell> {
    let blocks = collision.cells.blocks();
    blocks.filter(|&(_, kind)| kind == BlockKind::Carrier).map(|(cell, _)| cell).collect()
}

fn floor() -> Sketch {
    Sketch::new().solid([0.0, -1.0, 0.0], [1.0, 0.0, 1.0])
}

const WHOLE: [[i8; 3]; 2] = [[0; 3], [16; 3]];
const BELOW: Cell = [0, -1, 0];

#[test]
fn a_block_collides_as_its_own_volume_rounded_outward() {
    for (top, sixteenths) in [(0.75, 12), (0.7501, 12), (0.752, 13)] {
        let collision = near_origin(Sketch::new().solid([0.0; 3], [1.0, top, 1.0]));
        assert_eq!(boxes(&collision, [0; 3]), [[[0; 3], [16, sixteenths, 16]]], "{top}");
    }
}

#[test]
fn a_floor_above_its_block_hangs_off_it_across_a_section() {
    let sketch = Sketch::new().solid([0.0, -3.0, 0.0], [1.0, 0.25, 1.0]);
    let collision = near_origin(sketch.room([0.0, 0.25, 0.0], [1.0, 3.0, 1.0]));
    assert_eq!(boxes(&collision, BELOW), [WHOLE, [[0, 16, 0], [16, 20, 16]]]);
    assert!(carriers(&collision).is_empty());
}

#[test]
fn volume_hangs_off_the_block_that_it_touches_most() {
    let corner = || floor().solid([1.0, 0.0, 0.0], [2.0, 1.0, 1.0]);
    let upright = near_origin(corner().solid([0.75, 0.0, 0.0], [1.0; 3]));
    assert_eq!(boxes(&upright, [1, 0, 0]), [WHOLE, [[-4, 0, 0], [0, 16, 16]]]);
    assert_eq!(boxes(&upright, BELOW), [WHOLE]);
    let lying = near_origin(corner().solid([0.0; 3], [1.0, 0.25, 1.0]));
    assert_eq!(boxes(&lying, [1, 0, 0]), [WHOLE]);
}

#[test]
fn a_part_that_touches_no_block_gets_a_carrier() {
    let step = floor().solid([0.0; 3], [1.0, 0.25, 1.0]);
    let collision = near_origin(step.solid([0.0, 0.5, 0.0], [0.25, 0.75, 1.0]));
    assert_eq!(carriers(&collision), [[0; 3]]);
    assert_eq!(boxes(&collision, [0; 3]), [[[0, 8, 0], [4, 12, 16]]]);
    assert_eq!(boxes(&collision, BELOW).len(), 2);
}

#[test]
fn thin_bars_get_a_carrier_and_keep_their_gaps() {
    let bar = |sketch: Sketch, x: f64| sketch.solid([x, 0.0, 0.0], [x + 0.125, 1.0, 0.125]);
    let collision = near_origin([0.0, 0.1875, 0.5].into_iter().fold(floor(), bar));
    assert_eq!(carriers(&collision), [[0; 3]]);
    assert_eq!(boxes(&collision, [0; 3]), [0, 3, 8].map(|x| [[x, 0, 0], [x + 2, 16, 2]]));
}

#[test]
fn terrain_is_a_sheet_on_the_block_that_backs_it() {
    let collision = near_origin(Sketch::new().ground(0.25, true));
    assert_eq!(boxes(&collision, BELOW), [[[0, 19, 0], [16, 20, 16]]]);
    assert!(carriers(&collision).is_empty());
    assert_eq!(near_origin(Sketch::new().ground(0.25, false)).sections, []);
}

#[test]
fn a_thick_clip_is_a_shell_of_one_shape() {
    let collision =
        collide(&Sketch::new().clip([-40.0; 3], [40.0; 3]).solids(), bounds([-50; 3], [50; 3]));
    assert_eq!(collision.cells.count(BlockKind::Carrier), 80u64.pow(3) - 78u64.pow(3));
    assert!(collision.sections.iter().all(|(_, section)| section.shapes.len() == 1));
}

#[test]
fn a_block_deep_in_a_clip_keeps_its_shape() {
    let sketch = floor().clip([-40.0; 3], [40.0; 3]);
    assert_eq!(boxes(&collide(&sketch.solids(), bounds([-50; 3], [50; 3])), BELOW), [WHOLE]);
}

#[test]
fn the_void_has_no_collision() {
    let sketch = Sketch::new().solid([-3.0, -2.5, -3.0], [3.0, 0.0, 3.0]).clip([3.0; 3], [4.0; 3]);
    let collision = near_origin(sketch.room([0.0; 3], [1.0; 3]));
    assert_eq!(collision.cells.bounds(), bounds(BELOW, BELOW));
}

#[test]
fn clips_are_cut_near_what_is_drawn_and_the_cut_is_closed() {
    let sketch = Sketch::new().clip([0.0; 3], [3.0, 300.0, 3.0]).clip([200.0; 3], [201.0; 3]);
    let collision = near_origin(sketch);
    assert_eq!(collision.cells.bounds(), bounds([0; 3], [2, 2 + MARGIN, 2]));
    assert_eq!(boxes(&collision, [1, 2 + MARGIN, 1]), [WHOLE]);
    assert!(boxes(&collision, [1, 1 + MARGIN, 1]).is_empty());
}

#[test]
fn a_new_brush_leaves_other_sections_equal() {
    let ground = || Sketch::new().solid([0.0, -1.0, 0.0], [60.3, 0.3, 5.3]);
    let sections =
        |sketch: Sketch| collide(&sketch.solids(), bounds([0, -1, 0], [60, 2, 5])).sections;
    let (before, after) = (sections(ground()), sections(ground().solid([1.2; 3], [2.1; 3])));
    let changed: Vec<_> = after.iter().filter(|section| !before.contains(section)).collect();
    assert!(!changed.is_empty() && changed.iter().all(|(position, _)| position.0[0] == 0));
}
