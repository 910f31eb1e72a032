//! `faces.bin` and `light.bin`: plain rows, one for each face.

use super::wire::{Wire, Writer, check_index, check_page, ensure};
use super::{TableKind, WholeTable};
use crate::bundle::{FaceLight, FaceRecord, Faces, Light};
use crate::{Cursor, Result};

const FACES_MAGIC: [u8; 4] = *b"S2FA";
const LIGHT_MAGIC: [u8; 4] = *b"S2LI";
const FACE_BYTES: usize = 13;
const PATCH_LIST_HEADER_BYTES: usize = 16;

impl WholeTable for Faces {
    fn encode(&self) -> Result<Vec<u8>> {
        let mut writer = Writer::with_header(FACES_MAGIC, TableKind::Faces);
        writer.length(self.faces.len())?;
        for face in &self.faces {
            writer.u32(face.source_face);
            writer.u32(face.material);
            writer.u32(face.model);
            writer.u8(face.displacement.into());
        }
        writer.length(self.patch_faces.len())?;
        for (&position, faces) in &self.patch_faces {
            faces.iter().try_for_each(|&face| check_index(face, self.faces.len(), "face"))?;
            writer.position(position)?;
            writer.length(faces.len())?;
            writer.deltas(faces.iter().copied());
        }
        Ok(writer.0)
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        let mut cursor = Cursor::new(bytes, "the face table");
        cursor.header(FACES_MAGIC, TableKind::Faces)?;
        let count = cursor.count(FACE_BYTES)?;
        let faces = (0..count).map(|_| read_face(&mut cursor)).collect::<Result<_>>()?;
        let mut table = Self { faces, ..Self::default() };
        for _ in 0..cursor.count(PATCH_LIST_HEADER_BYTES)? {
            let (position, patches) = (cursor.section_position()?, cursor.count(1)?);
            let rising =
                table.patch_faces.last_key_value().is_none_or(|(&last, _)| last < position);
            ensure(rising, "the sections are not sorted")?;
            table.patch_faces.insert(position, cursor.deltas(patches, count as u32, "face")?);
        }
        cursor.end().map(|()| table)
    }
}

fn read_face(cursor: &mut Cursor) -> Result<FaceRecord> {
    Ok(FaceRecord {
        source_face: cursor.u32()?,
        material: cursor.u32()?,
        model: cursor.u32()?,
        displacement: cursor.flag()?,
    })
}

impl WholeTable for Light {
    fn encode(&self) -> Result<Vec<u8>> {
        check_light(self)?;
        let mut writer = Writer::with_header(LIGHT_MAGIC, TableKind::Light);
        writer.u8(self.hdr.into());
        writer.length(self.pages.len())?;
        self.pages.as_flattened().iter().for_each(|&side| writer.u16(side));
        writer.length(self.faces.len())?;
        for face in &self.faces {
            writer.u8(face.is_some().into());
            let Some(face) = face else { continue };
            let FaceLight { page, position, size, scale, offset, bumped, styles } = face;
            [page].into_iter().chain(position).chain(size).for_each(|&value| writer.u16(value));
            writer.floats(scale)?;
            writer.floats(offset)?;
            writer.u8((*bumped).into());
            writer.0.extend(styles);
        }
        Ok(writer.0)
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        let mut cursor = Cursor::new(bytes, "the light table");
        cursor.header(LIGHT_MAGIC, TableKind::Light)?;
        let light = Self {
            hdr: cursor.flag()?,
            pages: (0..cursor.count(4)?).map(|_| read_pair(&mut cursor)).collect::<Result<_>>()?,
            faces: (0..cursor.count(1)?).map(|_| read_light(&mut cursor)).collect::<Result<_>>()?,
        };
        cursor.end()?;
        check_light(&light).map(|()| light)
    }
}

fn read_pair(cursor: &mut Cursor) -> Result<[u16; 2]> {
    Ok([cursor.u16()?, cursor.u16()?])
}

fn read_light(cursor: &mut Cursor) -> Result<Option<FaceLight>> {
    if !cursor.flag()? {
        return Ok(None);
    }
    Ok(Some(FaceLight {
        page: cursor.u16()?,
        position: read_pair(cursor)?,
        size: read_pair(cursor)?,
        scale: cursor.floats()?,
        offset: cursor.floats()?,
        bumped: cursor.flag()?,
        styles: cursor.read()?,
    }))
}

fn check_light(light: &Light) -> Result<()> {
    light.pages.iter().try_for_each(|page| check_page(page.map(u32::from)))?;
    for face in light.faces.iter().flatten() {
        check_index(face.page.into(), light.pages.len(), "light page")?;
        let page = light.pages[usize::from(face.page)];
        let room = |axis: usize| u32::from(page[axis].saturating_sub(face.position[axis]));
        let fits = (0..2).all(|axis| (1..=room(axis)).contains(&face.block()[axis]));
        ensure(fits, "a lightmap is empty, or reaches past its page")?;
    }
    Ok(())
}
