//! A model's physics hull: solids that are each a tree of convex pieces, and then a text about them.

use std::collections::BTreeMap;

use crate::keyvalues::{self, Lookup};
use crate::{Cursor, Error, ErrorKind, Result};

const HEADER_BYTES: u32 = 16;
const VPHY_HEADER_BYTES: usize = 28;
/// Where a solid keeps the offset of its tree.
const TREE_FIELD: usize = 32;
const NODE_BYTES: usize = 28;
/// The size of a piece's header, of a triangle, and of a point.
const RECORD_BYTES: usize = 16;
const METRES_PER_UNIT: f32 = 0.0254;
/// A piece numbers its triangles with twelve bits.
const MOST_TRIANGLES_IN_PIECE: usize = 1 << 12;
/// The most nodes and triangles of a file. Offsets may repeat, so its size is no limit.
const MOST_RECORDS: usize = 1 << 17;

/// One rigid part of a hull.
#[derive(Clone, Debug, PartialEq)]
pub struct Solid {
    /// The bone in whose space its points are, if the hull is jointed. Else they are the model's.
    pub bone: Option<String>,
    /// The pieces that it is the union of.
    pub pieces: Vec<Piece>,
}

/// A convex polyhedron.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    /// Its corners, on Source's axes and in its units. They are finite.
    pub points: Vec<[f32; 3]>,
    /// Its surface, as indices into `points`.
    pub triangles: Vec<[u16; 3]>,
}

/// Reads a PHY. Like Source, it does not compare the checksum with the model's.
pub fn solids(bytes: &[u8]) -> Result<Vec<Solid>> {
    let mut file = Cursor::new(bytes, "the hull");
    if file.u32()? != HEADER_BYTES {
        return Err(Error::new(ErrorKind::Foreign, "it is not a physics hull"));
    }
    let [_, count, _] = [file.u32()?, file.u32()?, file.u32()?];
    let mut reader = Reader { allowance: MOST_RECORDS, is_jointed: count > 1 };
    let mut bodies = Vec::new();
    for _ in 0..count {
        let size = file.u32()? as usize;
        bodies.push(reader.tree(&surface(file.take(size)?)?)?);
    }
    let mut names = if reader.is_jointed { bone_names(file.rest()) } else { BTreeMap::new() };
    let named = |(index, pieces)| Solid { bone: names.remove(&index), pieces };
    Ok(bodies.into_iter().enumerate().map(named).collect())
}

/// Steps over the header that newer files put before a solid.
fn surface(solid: &[u8]) -> Result<Cursor<'_>> {
    let mut cursor = Cursor::new(solid, "a solid");
    if solid.starts_with(b"VPHY") {
        let kind = cursor.at(6)?.u16()?;
        if kind != 0 {
            return Err(Error::unsupported(format!("a solid is of kind {kind}, and not convex")));
        }
        cursor.take(VPHY_HEADER_BYTES)?;
    }
    Ok(Cursor::new(cursor.rest(), "a solid"))
}

/// Each solid's name, by its index.
fn bone_names(text: &[u8]) -> BTreeMap<usize, String> {
    let document = keyvalues::parse(text.split(|&byte| byte == 0).next().unwrap_or(text));
    let solids = document.entries.iter().filter(|entry| entry.is("solid"));
    solids
        .filter_map(|solid| Some((solid.text("index")?.parse().ok()?, solid.text("name")?.into())))
        .collect()
}

struct Reader {
    allowance: usize,
    is_jointed: bool,
}

impl Reader {
    /// The pieces at the leaves. Those of the other nodes only wrap what is below them.
    fn tree(&mut self, surface: &Cursor) -> Result<Vec<Piece>> {
        let (mut pieces, mut nodes) = (Vec::new(), vec![follow(surface, 0, TREE_FIELD)?]);
        while let Some(node) = nodes.pop() {
            self.spend(1)?;
            match follow(surface, node, 0)? {
                right if right == node => {
                    pieces.push(self.piece(surface, follow(surface, node, 4)?)?);
                }
                right if right > node => nodes.extend([right, node + NODE_BYTES]),
                _ => return Err(Error::corrupt("a solid's tree leads back into itself")),
            }
        }
        pieces.retain(|piece| !piece.triangles.is_empty());
        Ok(pieces)
    }

    fn piece(&mut self, surface: &Cursor, start: usize) -> Result<Piece> {
        let (first_point, mut cursor) = (follow(surface, start, 0)?, surface.at(start + 4)?);
        let (bone_number, _, count, _) =
            (cursor.u32()?, cursor.u32()?, usize::from(cursor.u16()?), cursor.u16()?);
        if count > MOST_TRIANGLES_IN_PIECE {
            return Err(Error::corrupt(format!("a convex piece has {count} triangles")));
        }
        self.spend(count)?;
        self.is_jointed |= bone_number != 0;
        let (records, _) = cursor.records(count, RECORD_BYTES)?.as_chunks::<RECORD_BYTES>();
        let corners = |record: &[u8; RECORD_BYTES]| {
            [4, 8, 12].map(|edge| u16::from_le_bytes([record[edge], record[edge + 1]]))
        };
        // The pieces of a solid share one list of points.
        let mut used: Vec<u16> = records.iter().flat_map(corners).collect();
        used.sort_unstable();
        used.dedup();
        let read = |&index: &u16| point(surface.at(first_point + RECORD_BYTES * index as usize)?);
        let renumber = |index| used.partition_point(|&other| other < index) as u16;
        Ok(Piece {
            points: used.iter().map(read).collect::<Result<_>>()?,
            triangles: records.iter().map(|record| corners(record).map(renumber)).collect(),
        })
    }

    fn spend(&mut self, records: usize) -> Result<()> {
        let too_many = || Error::over_limit(MOST_RECORDS, "nodes and triangles");
        self.allowance = self.allowance.checked_sub(records).ok_or_else(too_many)?;
        Ok(())
    }
}

/// Where the offset in a field of the record at `start` leads.
fn follow(surface: &Cursor, start: usize, field: usize) -> Result<usize> {
    let offset = surface.at(start + field)?.i32()?;
    let outside = || Error::corrupt("an offset leads out of its solid");
    let target = start.checked_add_signed(offset as isize);
    target.filter(|&target| target < surface.rest().len()).ok_or_else(outside)
}

/// The physics engine measures in metres, with y down.
fn point(mut cursor: Cursor) -> Result<[f32; 3]> {
    let [x, y, z] = cursor.f32s()?.map(|metres| metres / METRES_PER_UNIT);
    let finite = Some([x, z, -y]).filter(|point| point.iter().all(|part| part.is_finite()));
    finite.ok_or_else(|| Error::corrupt("a point is not finite"))
}
