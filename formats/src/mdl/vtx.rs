//! The VTX file: a model's triangles.

use super::table::{File, Record};
use super::{Mesh, Studio, check_checksum};
use crate::{Error, Result};

/// The sizes of a strip group and of a strip. Nothing in the file says which pair it uses.
const LAYOUTS: [[usize; 2]; 2] = [[25, 27], [33, 35]];
const LIST: u8 = 1;
const STRIP: u8 = 2;

type Triangles = Vec<[u32; 3]>;

/// Reads a VTX: for each mesh of `studio`, its triangles at the finest level of detail.
///
/// Corners are indices into the model's vertices, and run clockwise seen from the front.
pub fn triangles(bytes: &[u8], studio: &Studio) -> Result<Vec<Triangles>> {
    let read = |layout| read(File::new(bytes, "the triangle file").header(), studio, layout);
    read(LAYOUTS[0]).or_else(|error| read(LAYOUTS[1]).map_err(|_| error))
}

fn read(header: Record, studio: &Studio, layout: [usize; 2]) -> Result<Vec<Triangles>> {
    let version = header.u32(0)?;
    if version != 7 {
        return Err(Error::unsupported(format!("it has version {version}, not 7")));
    }
    check_checksum(header.u32(16)?, studio)?;
    let mut meshes = Vec::new();
    for group in header.table(28, 8)? {
        for choice in group.table(0, 8)? {
            let Some(finest) = choice.table(0, 12)?.next() else { continue };
            meshes.extend(finest.table(0, 9)?);
        }
    }
    if meshes.len() != studio.meshes.len() {
        let (found, wanted) = (meshes.len(), studio.meshes.len());
        return Err(Error::corrupt(format!("it has {found} meshes, and the model {wanted}")));
    }
    let read_mesh = |(record, mesh): (Record, &Mesh)| {
        let mut triangles = Vec::new();
        for group in record.table(0, layout[0])? {
            add_group(group, layout[1], mesh, &mut triangles)?;
        }
        Ok(triangles)
    };
    meshes.into_iter().zip(&studio.meshes).map(read_mesh).collect()
}

fn add_group(group: Record, strip_bytes: usize, mesh: &Mesh, out: &mut Triangles) -> Result<()> {
    let stray = || Error::corrupt("a triangle names a vertex that is absent");
    let vertex = |record: Record| {
        let index = usize::from(record.at(4)?.u16()?);
        mesh.vertices.clone().nth(index).ok_or_else(stray)
    };
    let vertices: Vec<_> = group.table(0, 9)?.map(vertex).collect::<Result<_>>()?;
    let corner =
        |record: Record| vertices.get(usize::from(record.at(0)?.u16()?)).copied().ok_or_else(stray);
    let corners: Vec<_> = group.table(8, 2)?.map(corner).collect::<Result<_>>()?;
    // Strips that cover the corners exactly are what shows that the layout is the right one.
    let misfit = || Error::corrupt("the strips do not match their corners");
    let mut rest = corners.as_slice();
    for strip in group.table(16, strip_bytes)? {
        let own = rest.split_off(..strip.u32(0)? as usize).ok_or_else(misfit)?;
        match strip.at(18)?.u8()? & (LIST | STRIP) {
            LIST => out.extend_from_slice(own.as_chunks().0),
            STRIP => out.extend(own.windows(3).enumerate().map(|(index, at)| match index % 2 {
                0 => [at[0], at[1], at[2]],
                _ => [at[1], at[0], at[2]],
            })),
            _ => return Err(Error::unsupported("a strip is not of triangles")),
        }
    }
    if rest.is_empty() { Ok(()) } else { Err(misfit()) }
}
