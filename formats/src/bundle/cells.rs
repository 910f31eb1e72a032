//! `cells.bin`: which cells hold which block.

use std::collections::BTreeMap;

use super::{Bounds, Cell, SectionPos};

/// The blocks that a map is made of, apart from its anchor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BlockKind {
    /// A solid block that owns fragments and collision.
    Surface,
    /// A replaceable block that only collides.
    Carrier,
    /// The block that stands for a prop.
    PropRoot,
}

impl BlockKind {
    /// Every kind, in the order of [`CellsSection::masks`].
    pub const ALL: [Self; 3] = [Self::Surface, Self::Carrier, Self::PropRoot];

    /// The block's ID in Minecraft.
    pub fn id(self) -> &'static str {
        match self {
            Self::Surface => "src2mc:surface",
            Self::Carrier => "src2mc:carrier",
            Self::PropRoot => "src2mc:prop_root",
        }
    }
}

/// One bit for each cell of a section: bit x of row z + 16 y.
#[derive(Clone, Debug, PartialEq, Eq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct CellMask(pub [u16; 256]);

impl Default for CellMask {
    fn default() -> Self {
        Self([0; 256])
    }
}

impl CellMask {
    /// Whether the cell with this index is set.
    #[inline]
    pub fn contains(&self, index: u16) -> bool {
        self.0[usize::from(index >> 4 & 255)] >> (index & 15) & 1 == 1
    }

    /// Sets the cell with this index.
    pub fn insert(&mut self, index: u16) {
        self.0[usize::from(index >> 4 & 255)] |= 1 << (index & 15);
    }

    /// How many cells are set.
    pub fn count(&self) -> u64 {
        self.0.iter().map(|row| u64::from(row.count_ones())).sum()
    }

    /// The indices of the cells that are set, rising.
    pub fn indices(&self) -> impl Iterator<Item = u16> + '_ {
        (0u16..).zip(self.0).flat_map(|(row, mut bits)| {
            std::iter::from_fn(move || {
                let x = (bits != 0).then(|| bits.trailing_zeros() as u16)?;
                bits &= bits - 1;
                Some(row << 4 | x)
            })
        })
    }
}

/// The blocks of one section. No cell is in two masks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct CellsSection {
    /// One mask for each of [`BlockKind::ALL`].
    pub masks: [CellMask; 3],
}

impl CellsSection {
    /// The block in the cell with this index.
    pub fn get(&self, index: u16) -> Option<BlockKind> {
        BlockKind::ALL.into_iter().find(|&kind| self.masks[kind as usize].contains(index))
    }
}

/// The blocks of a map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Cells {
    /// The sections that hold a block.
    pub sections: BTreeMap<SectionPos, CellsSection>,
}

impl Cells {
    /// The block in `cell`.
    pub fn get(&self, cell: Cell) -> Option<BlockKind> {
        let (section, index) = SectionPos::locate(cell);
        self.sections.get(&section)?.get(index)
    }

    /// Puts a block in `cell`, which must be free.
    pub fn insert(&mut self, cell: Cell, kind: BlockKind) {
        let (section, index) = SectionPos::locate(cell);
        self.sections.entry(section).or_default().masks[kind as usize].insert(index);
    }

    /// How many blocks there are of one kind.
    pub fn count(&self, kind: BlockKind) -> u64 {
        self.sections.values().map(|section| section.masks[kind as usize].count()).sum()
    }

    /// Every block, section by section.
    pub fn blocks(&self) -> impl Iterator<Item = (Cell, BlockKind)> + '_ {
        self.sections.iter().flat_map(|(&position, section)| {
            BlockKind::ALL.into_iter().zip(&section.masks).flat_map(move |(kind, mask)| {
                mask.indices().map(move |index| (position.cell(index), kind))
            })
        })
    }

    /// The least box around the blocks.
    pub fn bounds(&self) -> Option<Bounds> {
        self.blocks().map(|(cell, _)| Bounds::of(cell)).reduce(Bounds::union)
    }
}
