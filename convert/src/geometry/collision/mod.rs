//! The shape that each block collides as, in sixteenths of a block.
//!
//! Only cells that air reaches, and surface blocks, get any volume. That shell is closed: every
//! solid sixteenth next to a sixteenth of air is in it.

mod boxes;
mod caster;
mod connected;
mod owners;
mod shapes;
#[cfg(test)]
mod tests;

use formats::bundle::{BlockKind, Bounds, Cells, CollisionBox, CollisionSection, SectionPos};
use rayon::prelude::*;

pub(crate) use self::caster::{Cast, Caster};
pub(crate) use self::shapes::Shapes;

use self::owners::{Pieces, Sharer};
use super::solids::{Mask, Scene, Side, Solids, Span};

/// How many cells collision reaches past what is drawn. A clip wall cut this far above the highest
/// floor is too tall to jump, and an undrawn floor this far out or down still holds.
const MARGIN: i32 = 4;

/// A map's collision, and the blocks that hold it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Collision {
    /// The sections in which some block has a shape, in order.
    pub sections: Vec<(SectionPos, CollisionSection)>,
    /// The surface blocks and the carriers.
    pub cells: Cells,
}

/// Rounds the solids outward to sixteenths and shares them out among `blocks` and new carriers.
///
/// A block's own volume is its shape. In any other cell, each connected part hangs off the
/// adjacent block that it touches most; thin brushes, and parts that touch no block, get a carrier.
/// `drawn` is the box of the cells that hold drawn fragments; solids are cut four cells outside it.
pub fn build(solids: &Solids, blocks: &Cells, drawn: Option<Bounds>) -> Collision {
    let mut cells = blocks.clone();
    let Some(drawn) = drawn else { return Collision { sections: Vec::new(), cells } };
    let limit = Span::of_cells(drawn).grown(MARGIN);
    let scene = Scene::new(solids, limit, |_| true);
    let shared: Vec<(SectionPos, Pieces)> = scene
        .survey(blocks.sections.keys().copied().collect(), Mask::closed_sides)
        .par_iter()
        .map_init(Sharer::default, |sharer, site| (site.section, sharer.share(site, blocks, limit)))
        .collect();
    for (section, pieces) in shared.iter().filter(|(_, pieces)| !pieces.carriers.is_empty()) {
        cells.sections.entry(*section).or_default().masks[BlockKind::Carrier as usize] =
            (&pieces.carriers).into();
    }
    let sections = (shared.par_iter())
        .map(|&(section, _)| (section, assemble(&owned_by(section, &shared))))
        .filter(|(_, section)| !section.blocks.is_empty())
        .collect();
    Collision { sections, cells }
}

/// A block's index in its section, the side of it that some boxes lie on, and those boxes.
type Owned<'a> = (u16, Option<Side>, &'a [CollisionBox]);

/// The pieces that belong to the blocks of `section`, by block and side.
fn owned_by(section: SectionPos, shared: &[(SectionPos, Pieces)]) -> Vec<Owned<'_>> {
    let mut owned = Vec::new();
    for source in Side::ALL.map(|side| side.step(section.0)).into_iter().chain([section.0]) {
        let Ok(found) = shared.binary_search_by_key(&source, |(at, _)| at.0) else { continue };
        let Pieces { pieces, boxes, .. } = &shared[found].1;
        owned.extend(pieces.iter().filter_map(|piece| {
            let cell = SectionPos(source).cell(piece.index);
            let (home, index) = SectionPos::locate(piece.towards.map_or(cell, |to| to.step(cell)));
            let range = piece.boxes.start as usize..piece.boxes.end as usize;
            (home == section).then(|| (index, piece.towards.map(Side::opposite), &boxes[range]))
        }));
    }
    owned.sort_by_key(|&(index, side, _)| (index, side));
    owned
}

/// Joins each block's pieces into a shape, and numbers the distinct shapes by first use.
fn assemble(owned: &[Owned]) -> CollisionSection {
    let mut shapes = Shapes::default();
    let blocks = owned.chunk_by(|a, b| a.0 == b.0).map(|pieces| {
        let mut boxes = Vec::with_capacity(pieces.iter().map(|piece| piece.2.len()).sum());
        for &(_, side, own) in pieces {
            let [x, y, z] = side.map_or([0; 3], |side| side.offset().map(|step| step as i8 * 16));
            let moved = |corner: [i8; 3]| [corner[0] + x, corner[1] + y, corner[2] + z];
            boxes.extend(own.iter().map(|b| CollisionBox { min: moved(b.min), max: moved(b.max) }));
        }
        (pieces[0].0, shapes.number(boxes) as u16)
    });
    CollisionSection { blocks: blocks.collect(), shapes: shapes.into_list() }
}
