//! The union of some hulls within one section, voxel by voxel.

use formats::bundle::SectionPos;

use super::hull::Hull;
use super::mask::Mask;
use super::scan::{Grid, Scanner};

/// The occupied voxels of chosen cells of a section. One value serves section after section.
pub(crate) struct Volume {
    section: SectionPos,
    /// The cells that were asked for and are not known to be full.
    wanted: Mask,
    /// The cells that one hull fills. They have no voxels of their own.
    pub full: Mask,
    /// The other cells that a hull may touch.
    pub partial: Mask,
    /// For each partial cell, its place in `voxels`.
    slots: Box<[u16; 4096]>,
    voxels: Vec<Mask>,
    scanner: Scanner,
}

impl Default for Volume {
    fn default() -> Self {
        Self {
            section: SectionPos([0; 3]),
            wanted: Mask::EMPTY,
            full: Mask::EMPTY,
            partial: Mask::EMPTY,
            slots: Box::new([0; 4096]),
            voxels: Vec::new(),
            scanner: Scanner::default(),
        }
    }
}

impl Volume {
    /// Starts again with the union of `hulls` in the `wanted` cells of `section`.
    pub(crate) fn fill<'a>(
        &mut self,
        section: SectionPos,
        wanted: Mask,
        hulls: impl Iterator<Item = &'a Hull> + Clone,
    ) {
        let mut full = Mask::EMPTY;
        for hull in hulls.clone() {
            self.scanner.draw(hull, Grid::filled_cells(section), &mut full);
        }
        (self.section, self.partial) = (section, Mask::EMPTY);
        (self.full, self.wanted) = (full & wanted, wanted - full);
        self.voxels.clear();
        if !self.wanted.is_empty() {
            for hull in hulls {
                self.add(hull, |_| {});
            }
        }
    }

    /// Adds one hull, and reports the index of each partial cell that it may touch.
    pub(crate) fn add(&mut self, hull: &Hull, mut touched: impl FnMut(u16)) {
        // Most of a mesh's triangles lie within one cell, and need no search for it.
        if let Some((section, index)) = hull.span.only_cell().map(SectionPos::locate) {
            if section == self.section && self.wanted.contains(index) {
                self.draw(hull, index);
                touched(index);
            }
            return;
        }
        let cells = self.scanner.mask(hull, Grid::touched_cells(self.section)) & self.wanted;
        for index in cells.indices() {
            self.draw(hull, index);
            touched(index);
        }
    }

    fn draw(&mut self, hull: &Hull, index: u16) {
        let slot = &mut self.slots[usize::from(index)];
        if !self.partial.contains(index) {
            self.partial.insert(index);
            *slot = self.voxels.len() as u16;
            self.voxels.push(Mask::EMPTY);
        }
        let grid = Grid::voxels(self.section.cell(index));
        self.scanner.draw(hull, grid, &mut self.voxels[usize::from(*slot)]);
    }

    /// The occupied voxels of a cell.
    pub(crate) fn voxels(&self, index: u16) -> &Mask {
        if self.partial.contains(index) {
            &self.voxels[usize::from(self.slots[usize::from(index)])]
        } else if self.full.contains(index) {
            &Mask::FULL
        } else {
            &Mask::EMPTY
        }
    }
}
