//! The VVD file: a model's vertices.

use super::table::{File, Record};
use super::{Studio, check_checksum};
use crate::{Error, ErrorKind, Result};

pub(super) const VERTEX_BYTES: usize = 48;

/// One vertex before any pose, in Source's units and axes. Its numbers may not be finite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    /// Where it is.
    pub position: [f32; 3],
    /// Which way its surface faces.
    pub normal: [f32; 3],
    /// Its place on the texture.
    pub uv: [f32; 2],
    /// The bones that move it, not yet checked, and their weights. Unused weights are 0.
    pub bones: [(u8, f32); 3],
}

/// Reads a VVD, in the order in which the meshes of `studio` count its vertices.
pub fn vertices(bytes: &[u8], studio: &Studio) -> Result<Vec<Vertex>> {
    let file = File::new(bytes, "the vertex file");
    let header = file.header();
    if !bytes.starts_with(b"IDSV\x04\0\0\0") {
        return Err(Error::new(ErrorKind::Foreign, "it is not a vertex file of version 4"));
    }
    check_checksum(header.u32(8)?, studio)?;
    // The file is sorted by level of detail, and the fixups put it back in the meshes' order.
    let fixups = header.table(48, 12)?.map(|fixup| Ok([fixup.u32(4)?, fixup.u32(8)?]));
    let mut runs: Vec<_> = fixups.collect::<Result<_>>()?;
    if runs.is_empty() {
        runs.push([0, header.u32(16)?]);
    }
    let total: u64 = runs.iter().map(|&[_, count]| u64::from(count)).sum();
    if total > (bytes.len() / VERTEX_BYTES) as u64 {
        return Err(Error::new(
            ErrorKind::Truncated,
            format!("it is too short for {total} vertices"),
        ));
    }
    let mut vertices = Vec::with_capacity(total as usize);
    for [first, count] in runs {
        let start = header.follow(56)?.step((first as isize).saturating_mul(VERTEX_BYTES as isize));
        for record in start.run(count as usize, VERTEX_BYTES)? {
            vertices.push(vertex(record)?);
        }
    }
    if studio.meshes.iter().any(|mesh| mesh.vertices.end as usize > vertices.len()) {
        return Err(Error::corrupt(format!("the model needs more than its {total} vertices")));
    }
    Ok(vertices)
}

fn vertex(record: Record) -> Result<Vertex> {
    let mut cursor = record.at(0)?;
    let (weights, bones, used) = (cursor.f32s::<3>()?, cursor.read::<[u8; 3]>()?, cursor.u8()?);
    let bone =
        |index: usize| (bones[index], if index < used.into() { weights[index] } else { 0.0 });
    Ok(Vertex {
        position: cursor.f32s()?,
        normal: cursor.f32s()?,
        uv: cursor.f32s()?,
        bones: std::array::from_fn(bone),
    })
}
