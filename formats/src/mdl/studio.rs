//! The MDL file: materials, skins, body groups, meshes and bones.

use std::ops::Range;

use super::table::{Record, at_most};
use super::vvd::VERTEX_BYTES;
use super::{Attachment, Bone, open, skeleton};
use crate::bundle::BodyChoice;
use crate::{Error, Result};

pub(super) const STATIC_PROP: u32 = 0x10;
/// The most materials, directories, skins or meshes. Source allows far fewer.
const MOST_LISTED: usize = 1024;

/// What an MDL says of how its model looks, in Source's units and axes. Its numbers may not be finite.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Studio {
    /// The number that the VVD and VTX must repeat.
    pub checksum: u32,
    /// Whether it is compiled with `$staticprop`, and so stands right without a pose.
    pub is_static: bool,
    /// The least and greatest corner of the box that it collides as.
    pub hull: [[f32; 3]; 2],
    /// The point at which its light is taken.
    pub illumination: [f32; 3],
    /// Its `$surfaceprop` in lower case, or nothing.
    pub surface_property: String,
    /// Its bones, each after its parent.
    pub bones: Vec<Bone>,
    /// Its attachments.
    pub attachments: Vec<Attachment>,
    /// Each body group's first choice.
    pub groups: Vec<BodyChoice>,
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

impl Studio {
    /// Reads an MDL.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let file = open(bytes)?;
        let header = file.header();
        let materials = few(header.table(204, 64)?)?.map(|texture| texture.follow(0)?.path());
        let materials: Vec<_> = materials.collect::<Result<_>>()?;
        let directory = |entry: Record| header.step(entry.at(0)?.i32()? as isize).path();
        let skins = skins(header, materials.len())?;
        let bones = skeleton::bones(header)?;
        Ok(Self {
            checksum: header.u32(8)?,
            is_static: header.u32(152)? & STATIC_PROP != 0,
            hull: [header.at(104)?.f32s()?, header.at(116)?.f32s()?],
            illumination: header.at(92)?.f32s()?,
            surface_property: header.name(308)?,
            attachments: skeleton::attachments(header, bones.len())?,
            bones,
            groups: few(header.table(232, 16)?)?.map(first_choice).collect::<Result<_>>()?,
            directories: few(header.table(212, 4)?)?.map(directory).collect::<Result<_>>()?,
            meshes: meshes(header, skins[0].len())?,
            materials,
            skins,
        })
    }

    /// The index into `materials` of what a mesh wears. A skin that the model lacks means the first.
    pub fn material(&self, mesh: &Mesh, skin: u32) -> u16 {
        self.skins.get(skin as usize).unwrap_or(&self.skins[0])[mesh.slot as usize]
    }
}

fn few<T: ExactSizeIterator>(items: T) -> Result<T> {
    at_most(MOST_LISTED, "materials, folders, skins, body groups or meshes", items)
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

fn first_choice(group: Record) -> Result<BodyChoice> {
    Ok(BodyChoice { base: group.u32(8)?.max(1), count: group.u32(4)?.max(1), index: 0 })
}

fn meshes(header: Record, slots: usize) -> Result<Vec<Mesh>> {
    let mut meshes = Vec::new();
    for group in header.table(232, 16)? {
        let (count, first_choice) = (group.u32(4)?, first_choice(group)?);
        for (index, choice) in (0..).zip(group.follow(12)?.run(count as usize, 148)?) {
            let first = choice.u32(84)? / VERTEX_BYTES as u32;
            for mesh in choice.table(72, 116)? {
                let (slot, start) = (mesh.u32(0)?, first.saturating_add(mesh.u32(12)?));
                if slot as usize >= slots {
                    return Err(Error::corrupt(format!("a mesh names slot {slot} of {slots}")));
                }
                let vertices = start..start.saturating_add(mesh.u32(8)?);
                meshes.push(Mesh { slot, body: BodyChoice { index, ..first_choice }, vertices });
            }
            few(meshes.iter()).map(drop)?;
        }
    }
    Ok(meshes)
}
