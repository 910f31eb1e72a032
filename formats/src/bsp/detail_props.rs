//! Detail props: the grass and pebbles that the map compiler scatters over faces.

use std::ops::Range;

use super::game_lump::{GameLump, model_names};
use crate::{Cursor, Error, Result};

const VERSION: u16 = 4;
const SPRITE_BYTES: usize = 32;
const PROP_BYTES: usize = 52;
const STYLE_BYTES: usize = 5;

/// A map's detail props, in Source's units and axes. Every index is in range.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DetailProps {
    /// The content paths of the models.
    pub models: Vec<String>,
    /// The pictures in the map's detail material.
    pub sprites: Vec<DetailSprite>,
    /// The props, in the map's order.
    pub props: Vec<DetailProp>,
    /// Light that comes and goes: its colour and exponent, and its style.
    pub styled_light: Vec<([u8; 4], u8)>,
}

/// A picture, by its upper left and lower right corners.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DetailSprite {
    /// Their distances rightwards and upwards from the prop's origin.
    pub corners: [[f32; 2]; 2],
    /// Their texture coordinates, as if the texture were square.
    pub texture: [[f32; 2]; 2],
}

/// What a detail prop shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DetailShape {
    /// A model.
    Model,
    /// One flat sprite.
    Sprite,
    /// Two sprites at a right angle.
    Cross,
    /// Three sprites around the origin.
    Tri {
        /// How many degrees each leans outwards.
        lean: u8,
        /// How far each is from the origin, where 255 is its width.
        spread: u8,
    },
}

/// One detail prop. Its numbers may not be finite.
#[derive(Clone, Debug, PartialEq)]
pub struct DetailProp {
    /// Where it stands.
    pub origin: [f32; 3],
    /// Pitch, yaw and roll in degrees.
    pub angles: [f32; 3],
    /// What it shows.
    pub shape: DetailShape,
    /// An index into the models if it is one, else into the sprites.
    pub index: u16,
    /// Its steady light: red, green, blue and a signed exponent.
    pub light: [u8; 4],
    /// Its part of the styled light.
    pub styles: Range<usize>,
    /// How much the wind moves it, up to 255.
    pub sway: u8,
    /// 0 keeps its angles, 1 faces the viewer, and 2 does so but stays upright.
    pub orientation: u8,
    /// A sprite's scale.
    pub scale: f32,
}

/// Whether the detail prop lump holds anything but three empty lists.
pub fn has_detail_props(children: &[GameLump]) -> bool {
    children.iter().any(|child| &child.id == b"dprp" && child.bytes.iter().any(|&byte| byte != 0))
}

/// Reads the detail props, with the styled light of the HDR bake or else of the LDR one.
pub fn detail_props(children: &[GameLump], hdr: bool) -> Result<DetailProps> {
    let child = |id: &[u8; 4]| children.iter().find(|child| &child.id == id);
    let Some(lump) = child(b"dprp") else { return Ok(DetailProps::default()) };
    let mut cursor = Cursor::new(&lump.bytes, "the detail prop lump");
    let models = model_names(&mut cursor)?.collect();
    let sprites = list(&mut cursor, SPRITE_BYTES, sprite)?;
    if lump.version != VERSION && cursor.clone().u32()? > 0 {
        let version = lump.version;
        return Err(Error::unsupported(format!("detail props of version {version} are unknown")));
    }
    let styled_light = match child(if hdr { b"dplh" } else { b"dplt" }) {
        Some(light) => list(&mut Cursor::new(&light.bytes, "their light"), STYLE_BYTES, style)?,
        None => Vec::new(),
    };
    let props = list(&mut cursor, PROP_BYTES, prop)?;
    DetailProps { models, sprites, props, styled_light }.checked()
}

impl DetailProps {
    fn checked(mut self) -> Result<Self> {
        for (number, prop) in self.props.iter_mut().enumerate() {
            let (kind, count) = match prop.shape {
                DetailShape::Model => ("model", self.models.len()),
                _ => ("sprite", self.sprites.len()),
            };
            if usize::from(prop.index) >= count {
                let index = prop.index;
                let message = format!("detail prop {number} names {kind} {index}, of only {count}");
                return Err(Error::corrupt(message));
            }
            // The two bakes share one set of records, which fits only the later.
            if self.styled_light.get(prop.styles.clone()).is_none() {
                prop.styles = 0..0;
            }
        }
        Ok(self)
    }
}

fn list<T>(
    cursor: &mut Cursor<'_>,
    size: usize,
    read: fn(&mut Cursor<'_>) -> Result<T>,
) -> Result<Vec<T>> {
    let count = cursor.u32()? as usize;
    let records = cursor.records(count, size)?.chunks_exact(size);
    records.map(|record| read(&mut Cursor::new(record, "a detail prop"))).collect()
}

fn sprite(cursor: &mut Cursor<'_>) -> Result<DetailSprite> {
    let corners = [cursor.f32s()?, cursor.f32s()?];
    Ok(DetailSprite { corners, texture: [cursor.f32s()?, cursor.f32s()?] })
}

fn style(cursor: &mut Cursor<'_>) -> Result<([u8; 4], u8)> {
    Ok((cursor.read()?, cursor.u8()?))
}

fn prop(cursor: &mut Cursor<'_>) -> Result<DetailProp> {
    let (origin, angles) = (cursor.f32s()?, cursor.f32s()?);
    let (index, _leaf, light) = (cursor.u16()?, cursor.u16()?, cursor.read()?);
    let first_style = cursor.u32()? as usize;
    let [style_count, sway, lean, spread, orientation, _, _, _, kind, ..] =
        cursor.read::<[u8; 12]>()?;
    let shape = match kind {
        0 => DetailShape::Model,
        1 => DetailShape::Sprite,
        2 => DetailShape::Cross,
        3 => DetailShape::Tri { lean, spread },
        _ => return Err(Error::corrupt(format!("a detail prop has the unknown type {kind}"))),
    };
    let styles = first_style..first_style.saturating_add(style_count.into());
    let scale = cursor.f32()?;
    Ok(DetailProp { origin, angles, shape, index, light, styles, sway, orientation, scale })
}
