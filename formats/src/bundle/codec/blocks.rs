//! The sections of `cells.bin` and `collision.bin`.

use super::wire::{SECTION_CELLS, Wire, Writer, check_index, ensure};
use super::{Section, TableKind};
use crate::bundle::{CellsSection, CollisionBox, CollisionSection};
use crate::{Cursor, Result};

const BOX_BYTES: usize = 6;

impl Section for CellsSection {
    const TABLE: TableKind = TableKind::Cells;
    const MAGIC: [u8; 4] = *b"S2CE";

    fn encode(&self) -> Result<Vec<u8>> {
        check_cells(self)?;
        let rows = self.masks.each_ref().map(|mask| mask.0.map(u16::to_le_bytes));
        Ok(rows.as_flattened().as_flattened().to_vec())
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        let mut cursor = Cursor::new(bytes, "the cell masks");
        let mut section = Self::default();
        for mask in &mut section.masks {
            mask.0 = cursor.read::<[[u8; 2]; 256]>()?.map(u16::from_le_bytes);
        }
        cursor.end()?;
        check_cells(&section).map(|()| section)
    }
}

fn check_cells(section: &CellsSection) -> Result<()> {
    let [a, b, c] = section.masks.each_ref().map(|mask| &mask.0);
    let shared = (0..256).fold(0, |all, row| all | a[row] & b[row] | (a[row] | b[row]) & c[row]);
    ensure(shared == 0, "a cell holds two blocks")
}

impl Section for CollisionSection {
    const TABLE: TableKind = TableKind::Collision;
    const MAGIC: [u8; 4] = *b"S2CO";

    fn encode(&self) -> Result<Vec<u8>> {
        check_collision(self)?;
        let mut writer = Writer::default();
        writer.length(self.shapes.len())?;
        writer.length(self.blocks.len())?;
        self.shapes.iter().for_each(|shape| writer.varint(shape.len() as u32));
        for CollisionBox { min, max } in self.shapes.iter().flatten() {
            writer.0.extend(min.iter().chain(max).map(|&sixteenths| sixteenths as u8));
        }
        writer.deltas(self.blocks.iter().map(|&(cell, _)| cell.into()));
        writer.deltas(self.blocks.iter().map(|&(_, shape)| shape.into()));
        Ok(writer.0)
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        let mut cursor = Cursor::new(bytes, "the collision");
        let (shape_count, block_count) = (cursor.count(1)?, cursor.count(2)?);
        check_counts(shape_count, block_count)?;
        let sizes: Vec<u32> = (0..shape_count).map(|_| cursor.varint()).collect::<Result<_>>()?;
        let shapes = sizes.into_iter().map(|size| read_shape(&mut cursor, size));
        let shapes = shapes.collect::<Result<_>>()?;
        let cells = cursor.deltas(block_count, SECTION_CELLS, "cell")?;
        let chosen = cursor.deltas(block_count, shape_count as u32, "shape")?;
        cursor.end()?;
        let blocks = cells.iter().zip(chosen).map(|(&cell, shape)| (cell as u16, shape as u16));
        let section = Self { shapes, blocks: blocks.collect() };
        check_collision(&section).map(|()| section)
    }
}

fn read_shape(cursor: &mut Cursor, boxes: u32) -> Result<Vec<CollisionBox>> {
    let (records, _) = cursor.records(boxes as usize, BOX_BYTES)?.as_chunks::<BOX_BYTES>();
    let corner = |record: &[u8], start: usize| std::array::from_fn(|i| record[start + i] as i8);
    Ok(records.iter().map(|r| CollisionBox { min: corner(r, 0), max: corner(r, 3) }).collect())
}

fn check_counts(shapes: usize, blocks: usize) -> Result<()> {
    ensure(
        shapes.max(blocks) <= SECTION_CELLS as usize,
        "there are more shapes or blocks than cells",
    )
}

fn check_collision(section: &CollisionSection) -> Result<()> {
    check_counts(section.shapes.len(), section.blocks.len())?;
    for CollisionBox { min, max } in section.shapes.iter().flatten() {
        let sound = min.iter().zip(max).all(|(&low, &high)| -16 <= low && low < high && high <= 32);
        ensure(sound, "a box is empty, or reaches past the neighbouring cells")?;
    }
    for &(cell, shape) in &section.blocks {
        check_index(cell.into(), SECTION_CELLS as usize, "cell")?;
        check_index(shape.into(), section.shapes.len(), "shape")?;
    }
    ensure(section.blocks.is_sorted_by(|a, b| a.0 < b.0), "the blocks are not sorted")
}
