//! A model's meshes.

use super::WholeTable;
use super::wire::{Wire, Writer, check_index, check_version, ensure};
use crate::bundle::{FORMAT_VERSION, Model, ModelVertex};
use crate::{Cursor, Result};

const MAGIC: [u8; 4] = *b"S2MO";
const VERTEX_BYTES: usize = 32;

impl WholeTable for Model {
    fn encode(&self) -> Result<Vec<u8>> {
        let mut writer = Writer(MAGIC.to_vec());
        writer.u32(FORMAT_VERSION);
        writer.length(self.vertices.len())?;
        for vertex in &self.vertices {
            writer.floats(&vertex.position)?;
            writer.floats(&vertex.normal)?;
            writer.floats(&vertex.uv)?;
        }
        writer.length(self.meshes.len())?;
        for triangles in &self.meshes {
            let corners = triangles.as_flattened();
            corners.iter().try_for_each(|&at| check_index(at, self.vertices.len(), "vertex"))?;
            writer.length(triangles.len())?;
            writer.deltas(corners.iter().copied());
        }
        Ok(writer.0)
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        let mut cursor = Cursor::new(bytes, "the model");
        ensure(cursor.read::<[u8; 4]>()? == MAGIC, "the model does not start with `S2MO`")?;
        check_version(cursor.u32()?, FORMAT_VERSION)?;
        let count = cursor.count(VERTEX_BYTES)?;
        let vertices = (0..count).map(|_| read_vertex(&mut cursor)).collect::<Result<_>>()?;
        let mut meshes = Vec::new();
        for _ in 0..cursor.count(4)? {
            let triangles = cursor.count(3)?;
            meshes.push(cursor.deltas(3 * triangles, count as u32, "vertex")?.as_chunks().0.into());
        }
        cursor.end().map(|()| Self { vertices, meshes })
    }
}

fn read_vertex(cursor: &mut Cursor) -> Result<ModelVertex> {
    Ok(ModelVertex { position: cursor.floats()?, normal: cursor.floats()?, uv: cursor.floats()? })
}
