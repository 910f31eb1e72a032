//! The game lump: a directory of further lumps, such as the static props.

use crate::compression::{self, Codec};
use crate::{Cursor, Error, Result, text};

/// One child of the game lump, decompressed.
#[derive(Clone, Debug, PartialEq, Eq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct GameLump {
    /// Its name, such as `sprp`.
    pub id: [u8; 4],
    /// The version of its layout.
    pub version: u16,
    /// Its content.
    pub bytes: Vec<u8>,
}

const COMPRESSED: u16 = 1;
const MOST_CHILDREN: u32 = 64;
/// Of all children together, which may overlap. The most detail props that Source allows take 4 MiB.
const MOST_BYTES: usize = 64 << 20;

/// Reads the game lump, which starts `lump_offset` bytes into its map.
pub fn game_lumps(lump: &[u8], lump_offset: u64) -> Result<Vec<GameLump>> {
    if lump.is_empty() {
        return Ok(Vec::new());
    }
    let mut directory = Cursor::new(lump, "the game lump");
    let count = directory.u32()?;
    if count > MOST_CHILDREN {
        return Err(Error::corrupt(format!("it claims to hold {count} lumps")).at(0..4));
    }
    let (mut children, mut total) = (Vec::new(), 0_usize);
    for _ in 0..count {
        let id = directory.u32()?.to_be_bytes();
        let (flags, version) = (directory.u16()?, directory.u16()?);
        let (offset, length) = (u64::from(directory.u32()?), directory.u32()? as usize);
        if id == [0; 4] || length == 0 {
            continue;
        }
        // Offsets count from the start of the file, except in maps that some tools repack.
        let start = offset.checked_sub(lump_offset).unwrap_or(offset);
        let mut data = directory.at(start as usize)?;
        // A compressed child says how long it is, so the next child's offset is never needed.
        let unpacked =
            compression::valve_lzma_size(data.rest()).filter(|_| flags & COMPRESSED != 0);
        if unpacked.is_none() {
            data.clone().take(length)?;
        }
        total = total.saturating_add(unpacked.unwrap_or(length));
        if total > MOST_BYTES {
            return Err(Error::over_limit(MOST_BYTES >> 20, "MiB"));
        }
        let bytes = match unpacked {
            Some(size) => compression::unpack(Codec::ValveLzma, data.rest(), size)?,
            None => data.take(length)?.to_vec(),
        };
        children.push(GameLump { id, version, bytes });
    }
    Ok(children)
}

pub(super) fn model_names<'a>(
    cursor: &mut Cursor<'a>,
) -> Result<impl Iterator<Item = String> + use<'a>> {
    const NAME_BYTES: usize = 128;
    let count = cursor.u32()?;
    Ok(cursor.records(count as usize, NAME_BYTES)?.chunks_exact(NAME_BYTES).map(|padded| {
        let name = padded.split(|&byte| byte == 0).next().unwrap_or_default();
        text::content_path(&text::decode(name))
    }))
}
