//! `volumes.bin`: the cells where a player swims or climbs.

use std::collections::BTreeMap;

use super::{Bounds, Cell, OptionalTable, SectionPos};

/// Something to swim in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Liquid {
    /// Water.
    Water,
    /// Slime.
    Slime,
}

/// What a cell holds beside its block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filling {
    /// A liquid, and the height of its surface in the cell, from 1 to 16 sixteenths.
    pub liquid: Option<(Liquid, u8)>,
    /// Whether a player whose feet are here can climb.
    pub ladder: bool,
}

/// Cells with consecutive indices that hold the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// How many there are.
    pub length: u16,
    /// What each holds.
    pub filling: Filling,
}

/// The liquids and ladders of a map, or of one mover.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Volumes {
    /// For each section that has any, runs that cover all its cells.
    pub sections: BTreeMap<SectionPos, Vec<Run>>,
}

impl OptionalTable for Volumes {
    const FILE: &'static str = "volumes.bin";
}

impl Volumes {
    /// What `cell` holds.
    pub fn get(&self, cell: Cell) -> Filling {
        let (section, index) = SectionPos::locate(cell);
        let mut runs = self.sections.get(&section).into_iter().flat_map(|runs| with_starts(runs));
        let found = runs.find(|(start, run)| index < start + run.length);
        found.map(|(_, run)| run.filling).unwrap_or_default()
    }

    /// How many cells hold a filling that is `wanted`, which the empty one must not be.
    pub fn count(&self, wanted: impl Fn(Filling) -> bool) -> usize {
        let runs = self.sections.values().flatten().filter(|run| wanted(run.filling));
        runs.map(|run| usize::from(run.length)).sum()
    }

    /// The least box around the cells that hold anything.
    pub fn bounds(&self) -> Option<Bounds> {
        let boxes = self.sections.iter().flat_map(|(&section, runs)| {
            let filled = with_starts(runs).filter(|(_, run)| run.filling != Filling::default());
            filled.map(move |(start, run)| around(section, start, start + run.length - 1))
        });
        boxes.reduce(Bounds::union)
    }
}

fn with_starts(runs: &[Run]) -> impl Iterator<Item = (u16, Run)> {
    runs.iter().scan(0, |next, &run| Some((std::mem::replace(next, *next + run.length), run)))
}

/// A run that passes the end of a row or layer touches both of its edges.
fn around(section: SectionPos, first: u16, last: u16) -> Bounds {
    let passed = [0xff, 0xf].into_iter().find(|within| (first ^ last) & !within != 0).unwrap_or(0);
    Bounds { min: section.cell(first & !passed), max: section.cell(last | passed) }
}
