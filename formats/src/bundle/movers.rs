//! `movers.json` and `mover_shapes.bin`: the entities that are kept apart from the static world.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Bounds, Cells, CollisionSection, FragmentsSection, OptionalTable, SectionPos, Volumes,
};

/// `movers.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Movers {
    /// By rising entity.
    pub movers: Vec<Mover>,
}

impl OptionalTable for Movers {
    const FILE: &'static str = "movers.json";
}

/// An entity that can move, vanish or be copied, as it spawns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mover {
    /// Unique among the map's movers, and unchanged by edits of anything else.
    pub id: String,
    /// Its index among the map's entities.
    pub entity: u32,
    /// The N of its brush model `*N`, or none if it is a prop.
    pub model: Option<u32>,
    /// An index into the shapes, or none if it is a prop.
    pub shape: Option<u32>,
    /// The cells that its shape touches.
    pub bounds: Option<Bounds>,
    /// The index of the mover that carries it.
    pub parent: Option<u32>,
    /// The map-local point that it turns about.
    pub pivot: [f32; 3],
    /// Source's pitch, yaw and roll, by which its shape is turned already.
    pub angles: [f32; 3],
    /// Whether it is there when the map starts, rather than only as a template's copies.
    pub spawned: bool,
    /// Whether it is drawn when it spawns.
    pub visible: bool,
    /// Whether it collides when it spawns.
    pub solid: bool,
    /// A linear colour that multiplies its materials', and an opacity.
    pub tint: [f32; 4],
    /// How it fades, if it closes an area portal's window.
    pub window: Option<Window>,
    /// The entities that are props and ride it, rising.
    pub props: Vec<u32>,
}

/// An opacity that grows to 1 with the eye's distance.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Window {
    /// The distances in blocks at which it starts to grow and is 1.
    pub fade: [f32; 2],
    /// The opacity up close.
    pub opacity: f32,
}

/// `mover_shapes.bin`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MoverShapes {
    /// In no order that a reader may rely on.
    pub shapes: Vec<MoverShape>,
}

impl OptionalTable for MoverShapes {
    const FILE: &'static str = "mover_shapes.bin";
}

/// A mover as a small map of its own, in the cells where it spawns.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MoverShape {
    /// What is drawn, by rising section. No fragment has an owner.
    pub fragments: Vec<(SectionPos, FragmentsSection)>,
    /// For each of those sections, each patch's index among the map's faces.
    pub patch_faces: BTreeMap<SectionPos, Vec<u32>>,
    /// A carrier in each cell that collides.
    pub cells: Cells,
    /// The carriers' shapes, by rising section.
    pub collision: Vec<(SectionPos, CollisionSection)>,
    /// The water and ladders that move with it.
    pub volumes: Volumes,
}

impl MoverShape {
    /// The least box around its fragments, blocks and volumes.
    pub fn bounds(&self) -> Option<Bounds> {
        let drawn = self.fragments.iter().flat_map(|(position, section)| {
            section.fragments.iter().map(|fragment| Bounds::of(position.cell(fragment.cell)))
        });
        drawn.chain(self.cells.bounds()).chain(self.volumes.bounds()).reduce(Bounds::union)
    }
}
