use super::*;
use crate::geometry::solids::sketch::{Sketch, bounds};

fn blocks(sketch: Sketch, min: Cell, max: Cell) -> Vec<Cell> {
    let mut cells: Vec<_> =
        find(&sketch.solids(), bounds(min, max)).blocks().map(|b| b.0).collect();
    cells.sort_unstable();
    cells
}

fn near_origin(sketch: Sketch) -> Vec<Cell> {
    blocks(sketch, [-2; 3], [2; 3])
}

#[test]
fn half_a_cell_makes_a_block() {
    let slab = |top| Sketch::new().solid([0.0; 3], [1.0, top, 1.0]);
    assert_eq!(near_origin(slab(0.5)), [[0; 3]]);
    assert!(near_origin(slab(0.4375)).is_empty());
}

#[test]
fn brushes_fill_a_cell_together_but_overlaps_count_once() {
    let quarter = || Sketch::new().solid([0.0; 3], [1.0, 0.25, 1.0]);
    assert_eq!(near_origin(quarter().solid([0.0, 0.75, 0.0], [1.0; 3])), [[0; 3]]);
    assert!(near_origin(quarter().solid([0.0; 3], [1.0, 0.375, 1.0])).is_empty());
}

#[test]
fn clips_and_entities_neither_make_blocks_nor_hide_them() {
    let sketch = Sketch::new().solid([0.0; 3], [1.0; 3]).clip([-2.0; 3], [3.0; 3]);
    let sketch = sketch.entity([0.0; 3], [0.0; 3], true).solid([-2.0; 3], [3.0; 3]);
    assert_eq!(near_origin(sketch), [[0; 3]]);
}

#[test]
fn a_solid_is_hollow_even_where_its_brushes_meet() {
    let halves =
        Sketch::new().solid([-40.0; 3], [0.3, 40.0, 40.0]).solid([0.3, -40.0, -40.0], [40.0; 3]);
    assert_eq!(blocks(halves, [-40; 3], [39; 3]).len(), 80usize.pow(3) - 78usize.pow(3));
}

#[test]
fn only_the_side_that_faces_the_room_has_blocks() {
    let floor = |top| {
        let sketch = Sketch::new().solid([-9.0, -4.0, -9.0], [9.0, top, 9.0]);
        blocks(sketch.room([0.0, top, 0.0], [1.0, 5.0, 1.0]), [-9; 3], [9; 3])
    };
    assert_eq!(floor(0.0), [[0, -1, 0]]);
    assert_eq!(floor(0.25), [[0, -1, 0]]);
    assert!(floor(0.75).iter().all(|cell| cell[1] == 0));
}

#[test]
fn blocks_end_a_cell_outside_what_is_drawn() {
    let floor = || Sketch::new().solid([-500.0, -9.0, -500.0], [500.0, 0.0, 500.0]);
    let cells = find(&floor().solids(), bounds([0, -1, 0], [3, -1, 3]));
    assert_eq!(cells.bounds(), bounds([-1, -1, -1], [4, -1, 4]));
    assert_eq!(find(&floor().solids(), None), Cells::default());
}

#[test]
fn terrain_is_backed_by_the_first_cell_that_lies_half_behind_it() {
    for (height, y) in [(0.0, -1), (0.25, -1), (0.5, 0), (0.75, 0)] {
        assert_eq!(near_origin(Sketch::new().ground(height, false)), [[0, y, 0]], "{height}");
    }
}

#[test]
fn terrain_in_the_void_has_no_blocks() {
    assert!(near_origin(Sketch::new().ground(0.0, true).room([2.0; 3], [3.0; 3])).is_empty());
}
