//! Which block a fragment is drawn for.

use formats::bundle::{BlockKind, Cell, CellMask, Cells, Owner, SectionPos};

/// Finds the owners of the fragments that face one way in one section.
pub(super) struct Owners<'a> {
    behind: Owner,
    step: [i32; 3],
    section: SectionPos,
    /// The surface blocks of this section, and of the one behind it.
    masks: [Option<&'a CellMask>; 2],
}

impl<'a> Owners<'a> {
    pub(super) fn new(blocks: &'a Cells, section: SectionPos, normal: [f32; 3]) -> Self {
        let behind = behind(normal);
        let step = behind.offset().unwrap_or_default();
        let masks = [section, SectionPos(stepped(section.0, step))].map(|section| {
            Some(&blocks.sections.get(&section)?.masks[BlockKind::Surface as usize])
        });
        Self { behind, step, section, masks }
    }

    /// The owner of a fragment in `cell`.
    #[inline]
    pub(super) fn of(&self, cell: Cell) -> Owner {
        if self.is_block(cell) {
            Owner::Own
        } else if self.is_block(stepped(cell, self.step)) {
            self.behind
        } else {
            Owner::None
        }
    }

    #[inline]
    fn is_block(&self, cell: Cell) -> bool {
        let (section, index) = SectionPos::locate(cell);
        self.masks[usize::from(section != self.section)].is_some_and(|mask| mask.contains(index))
    }
}

#[inline]
fn stepped([x, y, z]: [i32; 3], [dx, dy, dz]: [i32; 3]) -> [i32; 3] {
    [x + dx, y + dy, z + dz]
}

/// The neighbour against the normal's longest axis. A ramp of 45 degrees rests on the one below.
fn behind([x, y, z]: [f32; 3]) -> Owner {
    if y.abs() >= x.abs().max(z.abs()) {
        if y > 0.0 { Owner::Down } else { Owner::Up }
    } else if x.abs() >= z.abs() {
        if x > 0.0 { Owner::West } else { Owner::East }
    } else if z > 0.0 {
        Owner::North
    } else {
        Owner::South
    }
}
