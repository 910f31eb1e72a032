//! The props' collision, their roots and their hulls.

use super::wire::{Wire, Writer, check_index, check_version, ensure, read_name, write_name};
use super::{OptionalTable, WholeTable};
use crate::bundle::{
    Cell, CollisionBox, ConvexPiece, Hull, PropCollision, PropRoots, SolidPose, SolidProp,
};
use crate::{Cursor, Result};

const VERSION: u32 = 1;
const COLLISION_MAGIC: [u8; 4] = *b"S2PC";
const ROOTS_MAGIC: [u8; 4] = *b"S2PR";
const HULL_MAGIC: [u8; 4] = *b"S2HU";
/// Cells lie less far than this from the origin, and a pose's cells from its least one.
const REACH: u32 = 1 << 24;

impl OptionalTable for PropCollision {
    const FILE: &'static str = "prop_collision.bin";
}

impl WholeTable for PropCollision {
    fn encode(&self) -> Result<Vec<u8>> {
        check_collision(self)?;
        let mut writer = writer(COLLISION_MAGIC);
        write_list(&mut writer, &self.shapes, |writer, shape| write_shape(writer, shape))?;
        write_list(&mut writer, &self.hulls, |writer, path| write_name(writer, path))?;
        write_list(&mut writer, &self.props, write_prop)?;
        Ok(writer.0)
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        let mut cursor = reader(bytes, COLLISION_MAGIC)?;
        let table = Self {
            shapes: read_list(&mut cursor, read_shape)?,
            hulls: read_list(&mut cursor, read_name)?,
            props: read_list(&mut cursor, read_prop)?,
        };
        cursor.end()?;
        check_collision(&table).map(|()| table)
    }
}

fn check_collision(table: &PropCollision) -> Result<()> {
    for CollisionBox { min, max } in table.shapes.iter().flatten() {
        let sound = min.iter().zip(max).all(|(&low, &high)| 0 <= low && low < high && high <= 16);
        ensure(sound, "a box is empty, or leaves its cell")?;
    }
    for prop in &table.props {
        prop.hull.map_or(Ok(()), |hull| check_index(hull, table.hulls.len(), "hull"))?;
        ensure(!prop.poses.is_empty(), "a prop has no pose")?;
        for SolidPose { cells, .. } in &prop.poses {
            ensure(cells.is_sorted_by(|a, b| a.0 < b.0), "a pose's cells are not sorted")?;
            for &(cell, shape) in cells {
                within_reach(cell)?;
                check_index(shape, table.shapes.len(), "shape")?;
            }
        }
    }
    ensure(table.props.is_sorted_by(|a, b| a.id < b.id), "the props are not sorted")
}

fn write_shape(writer: &mut Writer, shape: &[CollisionBox]) -> Result<()> {
    write_list(writer, shape, |writer, CollisionBox { min, max }| {
        writer.0.extend([0, 1, 2].map(|axis| min[axis] as u8 | (max[axis] as u8 - 1) << 4));
        Ok(())
    })
}

fn read_shape(cursor: &mut Cursor) -> Result<Vec<CollisionBox>> {
    read_list(cursor, |cursor| {
        let ends: [u8; 3] = cursor.read()?;
        let (min, max) = (ends.map(|end| (end & 15) as i8), ends.map(|end| (end >> 4) as i8 + 1));
        Ok(CollisionBox { min, max })
    })
}

fn write_prop(writer: &mut Writer, prop: &SolidProp) -> Result<()> {
    write_name(writer, &prop.id)?;
    writer.u8(prop.rides.into());
    write_optional(writer, prop.hull);
    write_list(writer, &prop.poses, write_pose)
}

fn read_prop(cursor: &mut Cursor) -> Result<SolidProp> {
    Ok(SolidProp {
        id: read_name(cursor)?,
        rides: cursor.flag()?,
        hull: cursor.varint()?.checked_sub(1),
        poses: read_list(cursor, read_pose)?,
    })
}

fn write_pose(writer: &mut Writer, SolidPose { sequences, cells }: &SolidPose) -> Result<()> {
    writer.varint(sequences.len() as u32);
    sequences.iter().for_each(|&sequence| writer.varint(sequence));
    let along = |axis: usize| cells.iter().map(move |(cell, _)| cell[axis]);
    let least = [0, 1, 2].map(|axis| along(axis).min().unwrap_or(0));
    write_cell(writer, least)?;
    writer.varint(cells.len() as u32);
    for (axis, least) in least.into_iter().enumerate() {
        writer.deltas(along(axis).map(|at| at.abs_diff(least)));
    }
    writer.deltas(cells.iter().map(|&(_, shape)| shape));
    Ok(())
}

fn read_pose(cursor: &mut Cursor) -> Result<SolidPose> {
    let sequences = read_list(cursor, |cursor| cursor.varint())?;
    let (least, count) = (read_cell(cursor)?, cursor.varint()? as usize);
    let mut along = || cursor.deltas(count, 2 * REACH, "cell");
    let steps = [along()?, along()?, along()?];
    let cell = |index: usize| [0, 1, 2].map(|axis| least[axis] + steps[axis][index] as i32);
    let shapes = cursor.deltas(count, u32::MAX, "shape")?;
    Ok(SolidPose { sequences, cells: (0..count).map(cell).zip(shapes).collect() })
}

impl OptionalTable for PropRoots {
    const FILE: &'static str = "prop_roots.bin";
}

impl WholeTable for PropRoots {
    fn encode(&self) -> Result<Vec<u8>> {
        check_roots(self)?;
        let mut writer = writer(ROOTS_MAGIC);
        write_list(&mut writer, &self.roots, |writer, (id, cell)| {
            write_name(writer, id)?;
            write_cell(writer, *cell)
        })?;
        Ok(writer.0)
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        let mut cursor = reader(bytes, ROOTS_MAGIC)?;
        let roots = read_list(&mut cursor, |cursor| Ok((read_name(cursor)?, read_cell(cursor)?)))?;
        cursor.end()?;
        let table = Self { roots };
        check_roots(&table).map(|()| table)
    }
}

fn check_roots(table: &PropRoots) -> Result<()> {
    ensure(table.roots.is_sorted_by(|a, b| a.0 < b.0), "the roots are not sorted")
}

impl WholeTable for Hull {
    fn encode(&self) -> Result<Vec<u8>> {
        check_hull(self)?;
        let mut writer = writer(HULL_MAGIC);
        write_list(&mut writer, &self.pieces, |writer, piece| {
            write_optional(writer, piece.bone);
            write_list(writer, &piece.points, |writer, point| writer.floats(point))?;
            write_list(writer, &piece.planes, |writer, plane| writer.floats(plane))
        })?;
        Ok(writer.0)
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        let mut cursor = reader(bytes, HULL_MAGIC)?;
        let pieces = read_list(&mut cursor, |cursor| {
            Ok(ConvexPiece {
                bone: cursor.varint()?.checked_sub(1),
                points: read_list(cursor, |cursor| cursor.floats())?,
                planes: read_list(cursor, |cursor| cursor.floats())?,
            })
        })?;
        cursor.end()?;
        let hull = Self { pieces };
        check_hull(&hull).map(|()| hull)
    }
}

fn check_hull(hull: &Hull) -> Result<()> {
    ensure(hull.pieces.iter().all(|piece| !piece.points.is_empty()), "a piece has no points")
}

fn writer(magic: [u8; 4]) -> Writer {
    Writer([magic, VERSION.to_le_bytes()].concat())
}

fn reader(bytes: &[u8], magic: [u8; 4]) -> Result<Cursor<'_>> {
    let mut cursor = Cursor::new(bytes, "the table");
    let fault = format!("the table does not start with `{}`", magic.escape_ascii());
    ensure(cursor.read::<[u8; 4]>()? == magic, &fault)?;
    check_version(cursor.u32()?, VERSION).map(|()| cursor)
}

fn write_list<T>(
    writer: &mut Writer,
    items: &[T],
    write: impl Fn(&mut Writer, &T) -> Result<()>,
) -> Result<()> {
    writer.varint(items.len() as u32);
    items.iter().try_for_each(|item| write(writer, item))
}

/// Each item takes some bytes, so a false count fails before much is allocated.
fn read_list<T>(cursor: &mut Cursor, read: impl Fn(&mut Cursor) -> Result<T>) -> Result<Vec<T>> {
    (0..cursor.varint()?).map(|_| read(cursor)).collect()
}

fn write_optional(writer: &mut Writer, index: Option<u32>) {
    writer.varint(index.map_or(0, |index| index.saturating_add(1)));
}

fn write_cell(writer: &mut Writer, cell: Cell) -> Result<()> {
    within_reach(cell)?.into_iter().for_each(|at| writer.u32(at as u32));
    Ok(())
}

fn read_cell(cursor: &mut Cursor) -> Result<Cell> {
    within_reach([cursor.i32()?, cursor.i32()?, cursor.i32()?])
}

fn within_reach(cell: Cell) -> Result<Cell> {
    let near = cell.iter().all(|at| at.unsigned_abs() < REACH);
    ensure(near, "a cell is too far from the origin").map(|()| cell)
}
