//! Rounds solids that belong to no block, such as a prop's, outward to boxes in their own cells.

use std::ops::Range;

use formats::bundle::{Bounds, Cell, CollisionBox, SectionPos};
use glam::{DVec3, DVec4};

use super::boxes::cover;
use crate::geometry::solids::{Hull, Mask, Span, VOXELS_PER_BLOCK, Volume};

const SCALE: f64 = VOXELS_PER_BLOCK as f64;
/// How far a sheet reaches behind its triangle, in voxels: enough to put one that lies in a plane
/// of the grid in the voxels behind it.
const SHEET_DEPTH: f64 = 0.02;

/// Some solids as boxes, cell by cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cast {
    /// By rising cell, with a place in `boxes`.
    cells: Vec<(Cell, Range<usize>)>,
    boxes: Vec<CollisionBox>,
}

impl Cast {
    /// Each cell that has volume, rising, and its boxes.
    pub(crate) fn cells(&self) -> impl Iterator<Item = (Cell, &[CollisionBox])> {
        self.cells.iter().map(|(cell, range)| (*cell, &self.boxes[range.clone()]))
    }
}

/// Gathers solids, given in blocks, and casts their union. One value serves many casts.
pub(crate) struct Caster {
    limit: Span,
    hulls: Vec<Hull>,
    corners: Vec<DVec3>,
    volume: Volume,
    /// How many more cells the boxes around the solids may have.
    allowance: u64,
    work_done: u64,
}

impl Caster {
    /// A caster that cuts off whatever lies outside `limit`.
    pub(crate) fn new(limit: Bounds) -> Self {
        let (limit, volume) = (Span::of_cells(limit), Volume::default());
        Self { limit, hulls: Vec::new(), corners: Vec::new(), volume, allowance: 0, work_done: 0 }
    }

    /// Starts afresh. Adding fails once the boxes around the solids have more than `cells` cells.
    pub(crate) fn allow(&mut self, cells: u64) {
        self.hulls.clear();
        (self.allowance, self.work_done) = (cells, 0);
    }

    /// The solids that were added since the start, and the cells around those that were cast.
    pub(crate) fn work_done(&self) -> u64 {
        self.work_done
    }

    /// Adds a convex solid. Each face is a unit normal and a distance from the origin.
    pub(crate) fn add_convex(
        &mut self,
        corners: impl Iterator<Item = DVec3>,
        faces: impl Iterator<Item = DVec4>,
    ) -> Option<()> {
        self.corners.clear();
        self.corners.extend(corners.map(|corner| corner * SCALE));
        let faces = faces.map(|face| (face.truncate(), face.w * SCALE));
        self.add(Hull::of_distinct_faces(faces, &self.corners))
    }

    /// Adds a triangle, anticlockwise from its front, as a sheet one voxel thick.
    pub(crate) fn add_sheet(&mut self, triangle: [DVec3; 3]) -> Option<()> {
        let [a, b, c] = triangle.map(|corner| corner * SCALE);
        match (b - a).cross(c - a).try_normalize() {
            Some(front) => {
                self.add(Hull::of_swept_triangle([a, b, c], front, -front * SHEET_DEPTH))
            }
            None => self.spend(1),
        }
    }

    fn add(&mut self, hull: Hull) -> Option<()> {
        let span = hull.span.intersection(self.limit);
        self.spend(span.map_or(1, Span::cell_count))?;
        self.hulls.extend(span.map(|span| Hull { span, ..hull }));
        Some(())
    }

    fn spend(&mut self, cells: u64) -> Option<()> {
        self.work_done += 1;
        self.allowance = self.allowance.checked_sub(cells)?;
        Some(())
    }

    /// Casts the solids that were added, and forgets them.
    pub(crate) fn cast(&mut self) -> Cast {
        let numbered = self.hulls.iter().enumerate();
        let mut visits: Vec<(SectionPos, usize)> = numbered
            .flat_map(|(index, hull)| hull.span.sections().map(move |section| (section, index)))
            .collect();
        visits.sort_unstable();
        let mut cast = Cast::default();
        for here in visits.chunk_by(|a, b| a.0 == b.0) {
            let (section, hulls) = (here[0].0, here.iter().map(|&(_, index)| &self.hulls[index]));
            self.volume.fill(section, Mask::FULL, hulls);
            for index in (self.volume.full | self.volume.partial).indices() {
                let start = cast.boxes.len();
                cover(self.volume.voxels(index), &mut cast.boxes);
                if cast.boxes.len() > start {
                    cast.cells.push((section.cell(index), start..cast.boxes.len()));
                }
            }
        }
        self.work_done += self.hulls.drain(..).map(|hull| hull.span.cell_count()).sum::<u64>();
        cast.cells.sort_unstable_by_key(|&(cell, _)| cell);
        cast
    }
}
