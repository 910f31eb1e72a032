//! `details.bin` as bytes, and what must hold within the other tables of decor.

use super::json::{all_finite, json_table};
use super::wire::{Wire, Writer, check_index, check_version, ensure, read_name, write_name};
use super::{OptionalTable, WholeTable};
use crate::bundle::{
    DetailLight, DetailPicture, Details, FORMAT_VERSION, Overlays, PlacedDetail, Ropes, Sprites,
};
use crate::{Cursor, Result};

const MAGIC: [u8; 4] = *b"S2DE";
const PICTURE_BYTES: usize = 32;
const DETAIL_BYTES: usize = 30;
const LIGHT_BYTES: usize = 9;
const FACING_BITS: u8 = 3;
const MIRRORED: u8 = 4;
const MODEL: u8 = 8;

json_table!(Overlays, check_overlays);
json_table!(Sprites, check_sprites);
json_table!(Ropes, check_ropes);

impl OptionalTable for Overlays {
    const FILE: &'static str = "overlays.json";
}

impl OptionalTable for Details {
    const FILE: &'static str = "details.bin";
}

impl OptionalTable for Sprites {
    const FILE: &'static str = "sprites.json";
}

impl OptionalTable for Ropes {
    const FILE: &'static str = "ropes.json";
}

fn check_overlays(Overlays { overlays, sections }: &Overlays) -> Result<()> {
    ensure(overlays.is_sorted_by_key(|one| one.order), "the overlays are not in their order")?;
    for overlay in overlays {
        all_finite(overlay.position.iter().chain(overlay.fade.iter().flatten()))?;
    }
    let mut patches = sections.iter().flat_map(|section| &section.patches);
    patches.try_for_each(|&[overlay, _]| check_index(overlay, overlays.len(), "overlay"))
}

fn check_sprites(table: &Sprites) -> Result<()> {
    table.sprites.iter().try_for_each(|one| {
        ensure(!one.materials.is_empty(), "a sprite has no material")?;
        let numbers = [&one.position[..], one.axes.as_flattened(), &one.size, &one.tint];
        all_finite(numbers.into_iter().flatten())
    })
}

fn check_ropes(table: &Ropes) -> Result<()> {
    table.ropes.iter().try_for_each(|rope| {
        ensure((2..=10).contains(&rope.points.len()), "a rope does not have 2 to 10 points")?;
        all_finite(rope.points.iter().flatten().chain([&rope.width, &rope.length, &rope.repeats]))
    })
}

fn check_details(table: &Details) -> Result<()> {
    for detail in &table.details {
        ensure(detail.facing <= 2, "a detail faces in an unknown way")?;
        match detail.is_model {
            true => check_index(detail.shows.into(), table.models.len(), "model")?,
            false => check_index(detail.shows.into(), table.pictures.len(), "picture")?,
        }
    }
    let mut lights = table.styled_light.iter();
    lights.try_for_each(|light| check_index(light.detail, table.details.len(), "detail"))
}

impl WholeTable for Details {
    fn encode(&self) -> Result<Vec<u8>> {
        check_details(self)?;
        let mut writer = Writer(MAGIC.to_vec());
        writer.u32(FORMAT_VERSION);
        write_name(&mut writer, &self.material)?;
        writer.floats(&self.fade)?;
        writer.length(self.pictures.len())?;
        for picture in &self.pictures {
            writer.floats([picture.edges, picture.texture].as_flattened())?;
        }
        writer.length(self.models.len())?;
        self.models.iter().try_for_each(|model| write_name(&mut writer, model))?;
        writer.length(self.details.len())?;
        self.details.iter().try_for_each(|detail| write_detail(&mut writer, detail))?;
        writer.length(self.styled_light.len())?;
        for &DetailLight { detail, style, light } in &self.styled_light {
            writer.u32(detail);
            writer.u8(style);
            writer.0.extend(light);
        }
        Ok(writer.0)
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        let mut cursor = Cursor::new(bytes, "the table of details");
        ensure(cursor.read::<[u8; 4]>()? == MAGIC, "the table does not start with `S2DE`")?;
        check_version(cursor.u32()?, FORMAT_VERSION)?;
        let table = Self {
            material: read_name(&mut cursor)?,
            fade: cursor.floats()?,
            pictures: read_list(&mut cursor, PICTURE_BYTES, |cursor| {
                Ok(DetailPicture { edges: cursor.floats()?, texture: cursor.floats()? })
            })?,
            models: read_list(&mut cursor, 4, read_name)?,
            details: read_list(&mut cursor, DETAIL_BYTES, read_detail)?,
            styled_light: read_list(&mut cursor, LIGHT_BYTES, |cursor| {
                Ok(DetailLight {
                    detail: cursor.u32()?,
                    style: cursor.u8()?,
                    light: cursor.read()?,
                })
            })?,
        };
        cursor.end()?;
        check_details(&table).map(|()| table)
    }
}

fn read_list<T>(
    cursor: &mut Cursor<'_>,
    least_bytes: usize,
    read: fn(&mut Cursor<'_>) -> Result<T>,
) -> Result<Vec<T>> {
    (0..cursor.count(least_bytes)?).map(|_| read(cursor)).collect()
}

fn write_detail(writer: &mut Writer, detail: &PlacedDetail) -> Result<()> {
    writer.floats(&detail.position)?;
    writer.floats(&[detail.scale])?;
    writer.0.extend(detail.axes.as_flattened().iter().map(|part| part.cast_unsigned()));
    writer.u16(detail.shows);
    let flag = |is_set: bool, bit: u8| if is_set { bit } else { 0 };
    writer.u8(detail.facing | flag(detail.mirrored, MIRRORED) | flag(detail.is_model, MODEL));
    writer.u8(detail.sway);
    writer.0.extend(detail.light);
    Ok(())
}

fn read_detail(cursor: &mut Cursor<'_>) -> Result<PlacedDetail> {
    let [x, y, z, scale] = cursor.floats()?;
    let (axes, shows, flags) = (cursor.read()?, cursor.u16()?, cursor.u8()?);
    Ok(PlacedDetail {
        position: [x, y, z],
        scale,
        axes,
        shows,
        is_model: flags & MODEL != 0,
        facing: flags & FACING_BITS,
        mirrored: flags & MIRRORED != 0,
        sway: cursor.u8()?,
        light: cursor.read()?,
    })
}
