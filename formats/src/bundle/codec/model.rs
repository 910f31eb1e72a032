//! A model's meshes and bones, and an animation's frames.

use super::WholeTable;
use super::wire::{Wire, Writer, check_index, check_version, ensure, read_name, write_name};
use crate::bundle::{
    Animation, BodyChoice, FORMAT_VERSION, Model, ModelAttachment, ModelBone, ModelMesh,
    ModelVertex, Pulls, Track,
};
use crate::{Cursor, Error, Result};

const MODEL: [u8; 4] = *b"S2MO";
const ANIMATION: [u8; 4] = *b"S2AN";

impl WholeTable for Model {
    fn encode(&self) -> Result<Vec<u8>> {
        check_model(self)?;
        let mut writer = start(MODEL);
        write_list(&mut writer, &self.vertices, |writer, vertex| {
            writer.floats(&vertex.position)?;
            writer.floats(&vertex.normal)?;
            writer.floats(&vertex.uv)
        })?;
        write_list(&mut writer, &self.levels, |writer, &switch| writer.floats(&[switch]))?;
        write_list(&mut writer, &self.meshes, write_mesh)?;
        write_list(&mut writer, &self.bones, write_bone)?;
        write_list(&mut writer, &self.pulls, |writer, pulls| {
            writer.0.extend(pulls.bones);
            writer.floats(&pulls.weights)
        })?;
        write_list(&mut writer, &self.attachments, |writer, attachment| {
            write_name(writer, &attachment.name)?;
            writer.u8(attachment.bone);
            writer.floats(&attachment.to_bone)
        })?;
        Ok(writer.0)
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        let cursor = &mut open(bytes, MODEL, "the model")?;
        let model = Self {
            vertices: read_list(cursor, 32, |at| {
                Ok(ModelVertex { position: at.floats()?, normal: at.floats()?, uv: at.floats()? })
            })?,
            levels: read_list(cursor, 4, |at| Ok(at.floats::<1>()?[0]))?,
            meshes: read_list(cursor, 17, read_mesh)?,
            bones: read_list(cursor, 82, read_bone)?,
            pulls: read_list(cursor, 15, |at| {
                Ok(Pulls { bones: at.read()?, weights: at.floats()? })
            })?,
            attachments: read_list(cursor, 53, |at| {
                Ok(ModelAttachment { name: read_name(at)?, bone: at.u8()?, to_bone: at.floats()? })
            })?,
        };
        cursor.end()?;
        check_model(&model).map(|()| model)
    }
}

impl WholeTable for Animation {
    fn encode(&self) -> Result<Vec<u8>> {
        check_animation(self)?;
        let mut writer = start(ANIMATION);
        writer.u32(self.frames);
        write_list(&mut writer, &self.tracks, |writer, track| {
            write_list(writer, &track.positions, |writer, place| writer.floats(place))?;
            write_list(writer, &track.rotations, |writer, turn| writer.floats(turn))
        })?;
        Ok(writer.0)
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        let cursor = &mut open(bytes, ANIMATION, "the animation")?;
        let frames = cursor.u32()?;
        let tracks = read_list(cursor, 36, |at| {
            let positions = read_list(at, 12, |at| at.floats())?;
            Ok(Track { positions, rotations: read_list(at, 16, |at| at.floats())? })
        })?;
        cursor.end()?;
        let animation = Self { frames, tracks };
        check_animation(&animation).map(|()| animation)
    }
}

fn check_model(
    Model { vertices, levels, meshes, bones, pulls, attachments }: &Model,
) -> Result<()> {
    for ModelMesh { level, body, triangles } in meshes {
        check_index((*level).into(), levels.len(), "level")?;
        ensure(body.base > 0 && body.index < body.count, "a mesh is in no body")?;
        let last = triangles.as_flattened().iter().max();
        last.map_or(Ok(()), |&last| check_index(last, vertices.len(), "vertex"))?;
    }
    for (index, bone) in bones.iter().enumerate() {
        let is_ordered = bone.parent.is_none_or(|parent| usize::from(parent) < index);
        ensure(is_ordered, "a bone comes before its parent")?;
    }
    let pulled = if bones.len() < 2 { 0 } else { vertices.len() };
    ensure(pulls.len() == pulled, "the weights do not fit the vertices")?;
    let named = pulls.iter().flat_map(|pulls| pulls.bones);
    let last = named.chain(attachments.iter().map(|attachment| attachment.bone)).max();
    last.map_or(Ok(()), |last| check_index(last.into(), bones.len(), "bone"))
}

fn check_animation(Animation { frames, tracks }: &Animation) -> Result<()> {
    let mut lengths =
        tracks.iter().flat_map(|track| [track.positions.len(), track.rotations.len()]);
    let fits = *frames > 0 && lengths.all(|length| length == 1 || length == *frames as usize);
    ensure(fits, "a track does not fit the frames")
}

fn start(magic: [u8; 4]) -> Writer {
    let mut writer = Writer(magic.to_vec());
    writer.u32(FORMAT_VERSION);
    writer
}

fn open<'a>(bytes: &'a [u8], magic: [u8; 4], what: &'a str) -> Result<Cursor<'a>> {
    let mut cursor = Cursor::new(bytes, what);
    if cursor.read::<[u8; 4]>()? != magic {
        return Err(Error::corrupt(format!(
            "{what} does not start with `{}`",
            magic.escape_ascii()
        )));
    }
    check_version(cursor.u32()?, FORMAT_VERSION).map(|()| cursor)
}

fn write_list<T>(
    writer: &mut Writer,
    items: &[T],
    write: impl Fn(&mut Writer, &T) -> Result<()>,
) -> Result<()> {
    writer.length(items.len())?;
    items.iter().try_for_each(|item| write(writer, item))
}

fn read_list<T>(
    cursor: &mut Cursor,
    least_bytes: usize,
    read: impl Fn(&mut Cursor) -> Result<T>,
) -> Result<Vec<T>> {
    (0..cursor.count(least_bytes)?).map(|_| read(cursor)).collect()
}

fn write_mesh(writer: &mut Writer, ModelMesh { level, body, triangles }: &ModelMesh) -> Result<()> {
    writer.u8(*level);
    [body.base, body.count, body.index].into_iter().for_each(|number| writer.u32(number));
    writer.length(triangles.len())?;
    writer.deltas(triangles.as_flattened().iter().copied());
    Ok(())
}

fn read_mesh(cursor: &mut Cursor) -> Result<ModelMesh> {
    let level = cursor.u8()?;
    let body = BodyChoice { base: cursor.u32()?, count: cursor.u32()?, index: cursor.u32()? };
    let count = cursor.count(3)?;
    let corners = cursor.deltas(3 * count, u32::MAX, "vertex")?;
    Ok(ModelMesh { level, body, triangles: corners.as_chunks().0.into() })
}

fn write_bone(writer: &mut Writer, bone: &ModelBone) -> Result<()> {
    write_name(writer, &bone.name)?;
    writer.u16(bone.parent.map_or(u16::MAX, u16::from));
    writer.floats(&bone.position)?;
    writer.floats(&bone.rotation)?;
    writer.floats(&bone.from_model)
}

fn read_bone(cursor: &mut Cursor) -> Result<ModelBone> {
    let (name, parent) = (read_name(cursor)?, cursor.i16()?);
    ensure((-1..256).contains(&parent), "a bone's parent is absent")?;
    Ok(ModelBone {
        name,
        parent: u8::try_from(parent).ok(),
        position: cursor.floats()?,
        rotation: cursor.floats()?,
        from_model: cursor.floats()?,
    })
}
