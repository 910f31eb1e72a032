//! The MDL file: materials, skins, body groups and meshes.

use std::ops::Range;

use super::table::{File, Record};
use super::vvd::VERTEX_BYTES;
use crate::{Error, ErrorKind, Result};

const STATIC_PROP: u32 = 0x10;
/// The most materials, directories, skins or meshes. Source allows far fewer.
const MOST_LISTED: usize = 1024;

/// What an MDL says of how its model looks.
#[derive(Clone, Debug, PartialEq, Eq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Studio {
    /// The number that the VVD and VTX must repeat.
    pub checksum: u32,
    /// Whether it is compiled with `$staticprop`, and so stands right without a pose.
    pub is_static: bool,
    /// The materials' names, each relative to one of `directories`.
    pub materials: Vec<String>,
    /// The folders below `materials/` to try, in order.
    pub directories: Vec<String>,
    /// For each skin, each slot's index into `materials`. There is at least one skin.
    pub skins: Vec<Vec<u16>>,
    /// The meshes of every choice of every body group, in the file's order.
    pub meshes: Vec<Mesh>,
}

/// Triangles that share a material.
#[derive(Clone, Debug, PartialEq, Eq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Mesh {
    /// Its slot in each skin.
    pub slot: u32,
    /// The bodies that show it.
    pub body: BodyChoice,
    /// Its vertices among the model's.
    pub vertices: Range<u32>,
}

/// One of the alternatives in a body group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct BodyChoice {
    base: u32,
    count: u32,
    index: u32,
}

impl BodyChoice {
    /// Whether a prop with this `body` shows it. Each group is one digit of that number.
    pub fn is_in(self, body: u32) -> bool {
        body / self.base.max(1) % self.count == self.index
    }
}

impl Studio {
    /// Reads an MDL.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let file = File::new(bytes, "the model");
        let header = file.header();
        if !bytes.starts_with(b"IDST") {
            return Err(Error::new(ErrorKind::Foreign, "it is not a studio model"));
        }
        let version = header.u32(4)?;
        if !(44..=49).contains(&version) {
            return Err(Error::unsupported(format!("it has version {version}, not 44 to 49")));
        }
        let materials = few(header.table(204, 64)?)?.map(|texture| texture.follow(0)?.path());
        let materials: Vec<_> = materials.collect::<Result<_>>()?;
        let directory = |entry: Record| header.step(entry.at(0)?.i32()? as isize).path();
        let skins = skins(header, materials.len())?;
        Ok(Self {
            checksum: header.u32(8)?,
            is_static: header.u32(152)? & STATIC_PROP != 0,
            directories: few(header.table(212, 4)?)?.map(directory).collect::<Result<_>>()?,
            meshes: meshes(header, skins[0].len())?,
            materials,
            skins,
        })
    }

    /// The name of the material that a mesh wears. A skin that the model lacks means the first.
    pub fn material(&self, mesh: &Mesh, skin: u32) -> &str {
        let skin = self.skins.get(skin as usize).unwrap_or(&self.skins[0]);
        &self.materials[usize::from(skin[mesh.slot as usize])]
    }
}

fn few<T: ExactSizeIterator>(items: T) -> Result<T> {
    match items.len() {
        0..=MOST_LISTED => Ok(items),
        count => Err(Error::new(ErrorKind::TooLarge, format!("it has a list of {count} parts"))),
    }
}

fn skins(header: Record, materials: usize) -> Result<Vec<Vec<u16>>> {
    let (slots, count) = (header.u32(220)? as usize, header.u32(224)? as usize);
    let material = |slot: Record| match slot.at(0)?.u16()? {
        index if usize::from(index) < materials => Ok(index),
        index => Err(Error::corrupt(format!("a skin names material {index}, which is absent"))),
    };
    let rows = few(header.follow(228)?.run(count.max(1), slots.saturating_mul(2))?)?;
    rows.map(|row| few(row.run(slots, 2)?)?.map(material).collect()).collect()
}

fn meshes(header: Record, slots: usize) -> Result<Vec<Mesh>> {
    let mut meshes = Vec::new();
    for group in header.table(232, 16)? {
        let (count, base) = (group.u32(4)?, group.u32(8)?);
        for (index, choice) in (0..).zip(group.follow(12)?.run(count as usize, 148)?) {
            let first = choice.u32(84)? / VERTEX_BYTES as u32;
            for mesh in choice.table(72, 116)? {
                let (slot, start) = (mesh.u32(0)?, first.saturating_add(mesh.u32(12)?));
                if slot as usize >= slots {
                    return Err(Error::corrupt(format!("a mesh names slot {slot} of {slots}")));
                }
                let vertices = start..start.saturating_add(mesh.u32(8)?);
                meshes.push(Mesh { slot, body: BodyChoice { base, count, index }, vertices });
            }
            few(meshes.iter()).map(drop)?;
        }
    }
    Ok(meshes)
}
