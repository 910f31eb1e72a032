//! Decides which cells are surface blocks.

#[cfg(test)]
mod tests;

use formats::bundle::{BlockKind, Bounds, Cell, Cells, CellsSection, SectionPos};
use glam::DVec3;
use rayon::prelude::*;

use super::solids::{
    Grid, Hull, Mask, Role, Scanner, Scene, Site, Solids, Span, Triangle, VOXELS_PER_BLOCK, Volume,
};

/// How many cells a block may lie outside what is drawn: a face off the grid may be backed by
/// the cell behind its own.
const MARGIN: i32 = 1;
/// Half of a cell's voxels.
const HALF: u32 = 2048;

/// The cells that border open space and that the world's own brushes fill by at least half,
/// counted in the sixteenths that they touch; and the cells that back terrain.
///
/// `drawn` is the box of the cells that hold drawn fragments. No block lies more than one cell
/// outside it.
pub fn find(solids: &Solids, drawn: Option<Bounds>) -> Cells {
    let mut cells = Cells::default();
    let Some(drawn) = drawn else { return cells };
    let limit = Span::of_cells(drawn).grown(MARGIN);
    // Brushes are cut a cell further out, so that the cut exposes no block.
    let scene = Scene::new(solids, limit.grown(1), |brush| brush.role == Role::World);
    let found: Vec<Found> = (scene.survey(Vec::new(), closes).par_iter())
        .map_init(Volume::default, |volume, site| Found::at(site, limit, volume))
        .collect();
    for found in found.iter().filter(|found| !found.inside.is_empty()) {
        let mut section = CellsSection::default();
        section.masks[BlockKind::Surface as usize] = (&found.inside).into();
        cells.sections.insert(found.section, section);
    }
    for &cell in found.iter().flat_map(|found| &found.outside) {
        cells.insert(cell, BlockKind::Surface);
    }
    cells
}

/// A cell too empty to be a block closes no side: the block behind it backs what it holds.
fn closes(voxels: &Mask) -> Option<[bool; 6]> {
    let closed = voxels.closed_sides()?;
    Some(if closed.contains(&true) && voxels.count() >= HALF { closed } else { [false; 6] })
}

/// The blocks that the solids of one section call for.
struct Found {
    section: SectionPos,
    inside: Mask,
    /// Cells of neighbouring sections that back this one's terrain.
    outside: Vec<Cell>,
}

impl Found {
    fn at(site: &Site, limit: Span, volume: &mut Volume) -> Self {
        let (section, mut scanner) = (site.section, Scanner::default());
        let wanted = site.exposed & scanner.mask(&Hull::from(limit), Grid::filled_cells(section));
        volume.fill(section, wanted, site.brushes.iter().map(|brush| &brush.hull));
        let mut found = Self { section, inside: volume.full, outside: Vec::new() };
        for index in volume.partial.indices().filter(|&at| volume.voxels(at).count() >= HALF) {
            found.inside.insert(index);
        }
        for triangle in &site.terrain {
            let crossed = scanner.mask(&triangle.sheet(), Grid::touched_cells(section)) & wanted;
            let cells = crossed.indices().map(|index| section.cell(index));
            backing(triangle, cells).filter(|&cell| limit.holds(cell)).for_each(|at| found.add(at));
        }
        found
    }

    fn add(&mut self, cell: Cell) {
        match SectionPos::locate(cell) {
            (section, index) if section == self.section => self.inside.insert(index),
            _ => self.outside.push(cell),
        }
    }
}

/// For each cell that `triangle` crosses: itself if half of it lies behind, else the one behind it.
fn backing(triangle: &Triangle, cells: impl Iterator<Item = Cell>) -> impl Iterator<Item = Cell> {
    let (normal, corner, back) = (triangle.area_vector(), triangle.corners()[0], triangle.back());
    cells.map(move |cell| {
        let centre = (DVec3::from(cell.map(f64::from)) + 0.5) * f64::from(VOXELS_PER_BLOCK);
        if normal.dot(centre - corner) <= 0.0 { cell } else { back.step(cell) }
    })
}
