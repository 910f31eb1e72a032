//! The light that a map's compiler bakes into the vertices of one static prop.

use crate::{Cursor, Error, Result};

const MESHES_AT: usize = 40;
const MESH_BYTES: usize = 28;

/// A `.vhv` file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VertexLight<'a> {
    /// The checksum of the model that it is baked for.
    pub checksum: u32,
    /// 1, or 3 if each vertex is lit once for each bump direction.
    pub colors_per_vertex: usize,
    /// One for each strip group of the model's VTX, in that file's order.
    pub meshes: Vec<LitMesh<'a>>,
}

/// The light of one strip group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LitMesh<'a> {
    /// Its level of detail.
    pub level: u32,
    /// Blue, green, red and a spare byte. A channel `c` is worth `(2 c / 255)^2.2`.
    pub colors: &'a [[u8; 4]],
}

impl<'a> VertexLight<'a> {
    /// Reads a file.
    pub fn parse(bytes: &'a [u8]) -> Result<Self> {
        let mut file = Cursor::new(bytes, "the vertex light");
        let [version, checksum, _flags] = [file.u32()?, file.u32()?, file.u32()?];
        let [stride, _, count] = [file.u32()?, file.u32()?, file.u32()?].map(|n| n as usize);
        if version != 2 {
            return Err(Error::unsupported(format!("it has version {version}, not 2")));
        }
        if stride != 4 && stride != 12 {
            return Err(Error::unsupported(format!("it has {stride} bytes a vertex, not 4 or 12")));
        }
        let mesh = |record: &[u8]| {
            let mut record = Cursor::new(record, "a mesh");
            let [level, vertices, offset] = [record.u32()?, record.u32()?, record.u32()?];
            let colors = file.at(offset as usize)?.records(vertices as usize, stride)?;
            Ok(LitMesh { level, colors: colors.as_chunks().0 })
        };
        let records = file.at(MESHES_AT)?.records(count, MESH_BYTES)?.chunks_exact(MESH_BYTES);
        let meshes = records.map(mesh).collect::<Result<_>>()?;
        Ok(Self { checksum, colors_per_vertex: stride / 4, meshes })
    }
}
