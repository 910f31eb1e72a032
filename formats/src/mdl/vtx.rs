//! The VTX file: a model's triangles, at each level of detail.

use super::table::{File, Record, at_most};
use super::{Mesh, Studio, check_checksum};
use crate::{Error, Result};

/// The sizes of a strip group and of a strip. Nothing in the file says which pair it uses.
const LAYOUTS: [[usize; 2]; 2] = [[25, 27], [33, 35]];
const LIST: u8 = 1;
const STRIP: u8 = 2;

const MOST_LEVELS: usize = 8;
const MOST_REPLACEMENTS: usize = 1024;

/// What a VTX holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Topology {
    /// The levels of detail, finest first.
    pub levels: Vec<Level>,
    /// The triangles, by body group, choice, level and mesh. Baked vertex light has this order.
    pub groups: Vec<StripGroup>,
}

/// One level of detail.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Level {
    /// It is used once 100 pixels cover this many units. Negative if it only casts shadows.
    pub switch: f32,
    /// Indices into the model's materials, each with the name that is worn in its place.
    pub replacements: Vec<(u16, String)>,
}

/// Part of one mesh at one level of detail.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StripGroup {
    /// An index into the model's meshes.
    pub mesh: usize,
    /// An index into the levels.
    pub level: usize,
    /// Its vertices, as indices into the model's.
    pub vertices: Vec<u32>,
    /// Its triangles, as indices into the model's vertices, clockwise seen from the front.
    pub triangles: Vec<[u32; 3]>,
}

impl Topology {
    /// Reads the VTX of `studio`.
    pub fn parse(bytes: &[u8], studio: &Studio) -> Result<Self> {
        let read = |layout| read(File::new(bytes, "the triangle file").header(), studio, layout);
        read(LAYOUTS[0]).or_else(|error| read(LAYOUTS[1]).map_err(|_| error))
    }
}

fn read(header: Record, studio: &Studio, layout: [usize; 2]) -> Result<Topology> {
    let version = header.u32(0)?;
    if version != 7 {
        return Err(Error::unsupported(format!("it has version {version}, not 7")));
    }
    check_checksum(header.u32(16)?, studio)?;
    let misfit = || Error::corrupt("its meshes are not the model's");
    let (mut all, mut first) = (Topology::default(), 0);
    for choice in choices(header)? {
        let mut count = 0;
        for (level, record) in
            at_most(MOST_LEVELS, "levels of detail", choice.table(0, 12)?)?.enumerate()
        {
            if level == all.levels.len() {
                let (switch, replacements) = (record.at(8)?.f32()?, replacements(header, level)?);
                all.levels.push(Level { switch, replacements });
            }
            count = count.max(record.u32(0)? as usize);
            for (mesh, record) in (first..).zip(record.table(0, 9)?) {
                let own = studio.meshes.get(mesh).ok_or_else(misfit)?;
                for group in record.table(0, layout[0])? {
                    let (vertices, triangles) = read_group(group, layout[1], own)?;
                    all.groups.push(StripGroup { mesh, level, vertices, triangles });
                }
            }
        }
        first += count;
    }
    if first == studio.meshes.len() { Ok(all) } else { Err(misfit()) }
}

/// Every choice of every body group.
fn choices(header: Record) -> Result<Vec<Record>> {
    let mut choices = Vec::new();
    for group in header.table(28, 8)? {
        choices.extend(group.table(0, 8)?);
    }
    Ok(choices)
}

fn replacements(header: Record, level: usize) -> Result<Vec<(u16, String)>> {
    if header.u32(24)? == 0 {
        return Ok(Vec::new());
    }
    let list = header.follow(24)?.step(8 * level as isize).table(0, 6)?;
    let replacement = |record: Record| Ok((record.at(0)?.u16()?, record.follow(2)?.path()?));
    at_most(MOST_REPLACEMENTS, "replaced materials", list)?.map(replacement).collect()
}

fn read_group(group: Record, strip_bytes: usize, mesh: &Mesh) -> Result<(Vec<u32>, Vec<[u32; 3]>)> {
    group.spend(size_of::<StripGroup>())?;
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
    let (mut rest, mut out) = (corners.as_slice(), Vec::new());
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
    if rest.is_empty() { Ok((vertices, out)) } else { Err(misfit()) }
}
