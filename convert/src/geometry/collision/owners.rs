//! Gives each part of a section's volume to the block that will collide as it.

use std::ops::Range;

use formats::bundle::{BlockKind, Cell, Cells, CollisionBox, SectionPos};

use super::boxes::{Boxer, Part};
use crate::geometry::solids::{Grid, Hull, Mask, Scanner, Side, Site, Span, Volume};

/// Some boxes of one cell, and the block that they belong to.
pub(super) struct Piece {
    /// The cell's index in its section.
    pub index: u16,
    /// The side of the cell that the block is on, unless it is in the cell itself.
    pub towards: Option<Side>,
    /// Its place in [`Pieces::boxes`].
    pub boxes: Range<u32>,
}

/// The volume of one section, shared out.
pub(super) struct Pieces {
    pub pieces: Vec<Piece>,
    /// Boxes within their own cell.
    pub boxes: Vec<CollisionBox>,
    pub carriers: Mask,
}

/// Working space that serves section after section.
#[derive(Default)]
pub(super) struct Sharer {
    /// Terrain, and the brushes that are not thin.
    thick: Volume,
    thin: Volume,
    boxer: Boxer,
}

impl Sharer {
    /// Shares out the volume of the site's blocks, and of its exposed cells within `limit`.
    pub(super) fn share(&mut self, site: &Site, blocks: &Cells, limit: Span) -> Pieces {
        let around = Neighbourhood::new(blocks, site.section);
        let within = Scanner::default().mask(&Hull::from(limit), Grid::filled_cells(site.section));
        let backs = self.fill(site, (site.exposed | around.own) & within);
        let Self { thick, thin, boxer } = self;
        let any_thin = thin.full | thin.partial;
        let (mut pieces, mut carriers) = (Vec::new(), Mask::EMPTY);
        for index in (thick.full | thick.partial | any_thin).indices() {
            let (cell, is_block) = (site.section.cell(index), around.own.contains(index));
            let mut give = |part: &Part, towards: Option<Side>| {
                if towards.is_none() && !is_block {
                    carriers.insert(index);
                }
                pieces.push(Piece { index, towards, boxes: part.boxes.clone() });
            };
            let voxels = thick.voxels(index);
            let thin_voxels = any_thin.contains(index).then(|| thin.voxels(index));
            if is_block {
                let all = thin_voxels.map_or(*voxels, |thin| *thin | *voxels);
                boxer.parts(&all).iter().for_each(|part| give(part, None));
                continue;
            }
            for part in boxer.parts(voxels) {
                give(part, around.most_touched(cell, part, backs[usize::from(index)]));
            }
            if let Some(&thin) = thin_voxels {
                boxer.parts(&(thin - *voxels)).iter().for_each(|part| give(part, None));
            }
        }
        Pieces { pieces, boxes: boxer.finish(), carriers }
    }

    /// Draws the site's solids. Returns, for each cell, a bit for each side that backs terrain.
    fn fill(&mut self, site: &Site, wanted: Mask) -> [u8; 4096] {
        let hulls = |thin: bool| {
            site.brushes.iter().filter(move |brush| brush.thin == thin).map(|brush| &brush.hull)
        };
        self.thick.fill(site.section, wanted, hulls(false));
        self.thin.fill(site.section, wanted - self.thick.full, hulls(true));
        let mut backs = [0; 4096];
        for triangle in site.terrain.iter().filter(|triangle| triangle.stops_player) {
            let back = 1 << triangle.back() as u8;
            self.thick.add(&triangle.sheet(), |index| backs[usize::from(index)] |= back);
        }
        backs
    }
}

/// The surface blocks of a section and of the six next to it.
struct Neighbourhood {
    section: SectionPos,
    own: Mask,
    next: [Mask; 6],
}

impl Neighbourhood {
    fn new(blocks: &Cells, section: SectionPos) -> Self {
        let mask = |section: SectionPos| match blocks.sections.get(&section) {
            Some(cells) => Mask::from(&cells.masks[BlockKind::Surface as usize]),
            None => Mask::EMPTY,
        };
        let next = Side::ALL.map(|side| mask(SectionPos(side.step(section.0))));
        Self { section, own: mask(section), next }
    }

    fn has_block(&self, cell: Cell, side: Side) -> bool {
        let (section, index) = SectionPos::locate(side.step(cell));
        if section == self.section { &self.own } else { &self.next[side as usize] }.contains(index)
    }

    /// The side of `cell` with the block that `part` touches most; the first of equals.
    ///
    /// Terrain floats above the block that backs it, and counts as covering that side.
    fn most_touched(&self, cell: Cell, part: &Part, backs: u8) -> Option<Side> {
        let (mut most, mut best) = (0, None);
        for (at, side) in Side::ALL.into_iter().enumerate() {
            let contact = part.contact[at] + 256 * u16::from(backs >> at & 1);
            if contact > most && self.has_block(cell, side) {
                (most, best) = (contact, Some(side));
            }
        }
        best
    }
}
