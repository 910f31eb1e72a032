//! The static props. One version number stands for several layouts, so the stride is measured.

use super::game_lump::{GameLump, model_names};
use crate::{Cursor, Error, Result};

/// The part of a record that every version has.
const COMMON_BYTES: usize = 56;
/// The flag of a prop that fades with distance.
const FADES: u32 = 1;
/// The flag of a prop that takes its light at another point than its own.
const LIT_ELSEWHERE: u32 = 2;

/// One static prop, in Source's units and axes. Its numbers may not be finite.
#[derive(Clone, Debug, PartialEq)]
pub struct StaticProp {
    /// The content path of its model.
    pub model: String,
    /// Where it stands.
    pub origin: [f32; 3],
    /// Pitch, yaw and roll in degrees.
    pub angles: [f32; 3],
    /// Its scale along each of the model's axes.
    pub scale: [f32; 3],
    /// 0 is not solid, 2 the model's box, and 6 its hull.
    pub solid: u8,
    /// Its skin, which the model may lack.
    pub skin: i32,
    /// The distances at which it starts to fade and is gone, if it fades.
    pub fade: Option<[f32; 2]>,
    /// Its colour and opacity.
    pub tint: [u8; 4],
    /// Source's flags.
    pub flags: u32,
    /// The point at which it takes its light, if that is not its model's own.
    pub lighting_origin: Option<[f32; 3]>,
}

/// A map's static props.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StaticProps {
    /// The props, in the map's order.
    pub props: Vec<StaticProp>,
    /// The version and size of the records, if only their common part is understood.
    pub unknown_layout: Option<(u16, usize)>,
}

/// Where a record keeps the fields that only some versions have.
#[derive(Clone, Copy, Default)]
struct Tail {
    flags: Option<usize>,
    tint: Option<usize>,
    scale: Option<[usize; 3]>,
}

impl Tail {
    fn of(version: u16, stride: usize, records: &[u8], bsp_version: u32) -> Option<Self> {
        let tinted = Self { tint: Some(64), ..Self::default() };
        let flagged = Self { flags: Some(64), ..Self::default() };
        let has_scales = || {
            let scale = |at: &[u8]| f32::from_le_bytes([at[76], at[77], at[78], at[79]]);
            records.chunks_exact(stride).all(|record| (1e-3..1e3).contains(&scale(record)))
        };
        Some(match (version, stride) {
            (4, 56) | (5, 60) | (6, 64) => Self::default(),
            (7 | 10, 72) => flagged,
            (7 | 8, 68) | (9, 72) => tinted,
            (10, 76) if bsp_version > 20 => tinted,
            (11, 80) if has_scales() => Self { scale: Some([76; 3]), ..tinted },
            (10 | 11, 76) | (11, 80) => Self { tint: Some(72), ..flagged },
            (12, 80) => Self { scale: Some([76; 3]), ..tinted },
            (13, 88) => Self { scale: Some([76, 80, 84]), ..tinted },
            _ => return None,
        })
    }
}

/// Reads the static props of a map with this BSP version.
pub fn static_props(children: &[GameLump], bsp_version: u32) -> Result<StaticProps> {
    let Some(lump) = children.iter().find(|child| &child.id == b"sprp") else {
        return Ok(StaticProps::default());
    };
    let mut cursor = Cursor::new(&lump.bytes, "the static prop lump");
    let models: Vec<_> = model_names(&mut cursor)?.collect();
    let [usual, other] = if lump.version >= 12 { [4, 2] } else { [2, 4] };
    let (records, stride) = records(cursor.clone(), usual)
        .or_else(|error| records(cursor, other).map_err(|_| error))?;
    let tail = Tail::of(lump.version, stride, records, bsp_version);
    let props = records.chunks_exact(stride).map(|at| read(at, &models, tail.unwrap_or_default()));
    Ok(StaticProps {
        props: props.collect::<Result<_>>()?,
        unknown_layout: (tail.is_none() && !records.is_empty()).then_some((lump.version, stride)),
    })
}

/// The records that follow a list of leaves of this width, and their stride.
fn records<'a>(mut cursor: Cursor<'a>, leaf_bytes: usize) -> Result<(&'a [u8], usize)> {
    let leaves = cursor.u32()?;
    cursor.records(leaves as usize, leaf_bytes)?;
    let (count, left) = (cursor.u32()? as usize, cursor.rest().len());
    if count == 0 && left >= COMMON_BYTES {
        return Err(Error::corrupt(format!(
            "it counts no static props, but has {left} bytes more"
        )));
    }
    let stride = (left / count.max(1)).max(COMMON_BYTES);
    Ok((cursor.records(count, stride)?, stride))
}

fn read(record: &[u8], models: &[String], tail: Tail) -> Result<StaticProp> {
    let record = Cursor::new(record, "a static prop");
    let index = record.at(24)?.u16()?;
    let absent = || Error::corrupt(format!("a static prop names model {index}, which is absent"));
    let flags = match tail.flags {
        Some(offset) => record.at(offset)?.u32()?,
        None => record.at(31)?.u8()?.into(),
    };
    let mut scale = [1.0; 3];
    for (axis, offset) in tail.scale.into_iter().flatten().enumerate() {
        scale[axis] = record.at(offset)?.f32()?;
    }
    Ok(StaticProp {
        model: models.get(usize::from(index)).ok_or_else(absent)?.clone(),
        origin: record.at(0)?.f32s()?,
        angles: record.at(12)?.f32s()?,
        scale,
        solid: record.at(30)?.u8()?,
        skin: record.at(32)?.i32()?,
        fade: (flags & FADES != 0).then_some(record.at(36)?.f32s()?),
        flags,
        lighting_origin: (flags & LIT_ELSEWHERE != 0).then_some(record.at(44)?.f32s()?),
        tint: tail.tint.map_or(Ok([255; 4]), |offset| record.at(offset)?.read())?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const RED: [u8; 4] = [200, 10, 20, 255];

    /// Reads three equal records, which fade from 0 to 0 if their flags say so.
    fn three(versions: (u32, u16), widths: [usize; 2], fields: &[(usize, [u8; 4])]) -> StaticProps {
        let [leaf_bytes, stride] = widths;
        let mut record = vec![0; stride];
        record[32] = 5;
        fields.iter().for_each(|(at, bytes)| record[*at..][..4].copy_from_slice(bytes));
        let count = |count: u32| count.to_le_bytes().to_vec();
        let (name, leaves) = (vec![b'A'; 128], vec![7; 2 * leaf_bytes]);
        let bytes = [count(1), name, count(2), leaves, count(3), record.repeat(3)].concat();
        let lump = GameLump { id: *b"sprp", version: versions.1, bytes };
        let read = static_props(&[lump], versions.0).unwrap();
        assert_eq!(Vec::from_iter(read.props.iter().map(|prop| prop.skin)), [5; 3]);
        read
    }

    #[test]
    fn the_tint_is_found_by_version_and_stride() {
        for (versions, stride, offset) in [
            ((20, 7), 68, 64),
            ((21, 8), 68, 64),
            ((21, 9), 72, 64),
            ((21, 10), 76, 64),
            ((20, 10), 76, 72),
            ((20, 11), 76, 72),
            ((20, 11), 80, 72),
        ] {
            let prop = &three(versions, [2, stride], &[(offset, RED)]).props[2];
            assert_eq!((prop.tint, prop.scale), (RED, [1.0; 3]), "{versions:?}");
        }
    }

    #[test]
    fn records_of_72_bytes_have_flags_where_others_have_a_tint() {
        for version in [7, 10] {
            let prop = &three((20, version), [2, 72], &[(64, [1, 0, 0, 0])]).props[0];
            assert_eq!((prop.tint, prop.fade), ([255; 4], Some([0.0; 2])));
        }
    }

    #[test]
    fn a_plausible_scale_decides_between_the_layouts_of_version_11() {
        let prop = &three((20, 11), [2, 80], &[(64, RED), (76, 2.5f32.to_le_bytes())]).props[0];
        assert_eq!((prop.tint, prop.scale), (RED, [2.5; 3]));
    }

    #[test]
    fn either_width_of_leaf_is_read_and_an_unknown_stride_is_named() {
        assert_eq!(three((21, 12), [4, 80], &[]).unknown_layout, None);
        assert_eq!(three((21, 12), [2, 80], &[]).unknown_layout, None);
        assert_eq!(three((21, 12), [4, 84], &[]).unknown_layout, Some((12, 84)));
    }
}
