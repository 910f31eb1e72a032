//! `scenes/scenes.image`: all of a game's scenes, known only by the checksums of their paths.

use std::collections::BTreeMap;

use super::binary;
use crate::bundle::Scene;
use crate::compression::{self, Codec};
use crate::{Cursor, Error, ErrorKind, Result, text};

const MOST_SCENE_BYTES: usize = 16 << 20;

/// An opened image. Its scenes are unpacked one at a time.
#[derive(Clone, Debug, Default, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Image {
    strings: Vec<String>,
    /// Each scene's offset and length, by its checksum.
    places: BTreeMap<u32, (u32, u32)>,
    bytes: Vec<u8>,
}

impl Image {
    /// Where a game keeps it.
    pub const PATH: &str = "scenes/scenes.image";

    /// Reads the directory and the strings. Versions 2 and 3 differ only in what is not needed.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let mut header = Cursor::new(bytes, "the scene image");
        if header.take(4)? != b"VSIF" {
            return Err(Error::new(ErrorKind::Foreign, "it does not start with `VSIF`"));
        }
        let version = header.u32()?;
        if !matches!(version, 2 | 3) {
            return Err(Error::unsupported(format!("the scene image is of version {version}")));
        }
        let (scene_count, string_count) = (header.u32()?, header.u32()?);
        let directory_offset = header.u32()?;
        let mut directory = header.at(directory_offset as usize)?;
        let mut places = BTreeMap::new();
        for _ in 0..scene_count {
            let (checksum, place) = (directory.u32()?, (directory.u32()?, directory.u32()?));
            let _summary_offset = directory.u32()?;
            places.insert(checksum, place);
        }
        Ok(Self {
            strings: strings(header, string_count, bytes.len())?,
            places,
            bytes: bytes.into(),
        })
    }

    /// The checksum of each scene's path.
    pub fn checksums(&self) -> impl Iterator<Item = u32> {
        self.places.keys().copied()
    }

    /// The scene at a content path, if the image has it.
    pub fn scene(&self, path: &str) -> Result<Option<Scene>> {
        self.scene_with(crc32fast::hash(path.replace('/', "\\").as_bytes()))
    }

    /// The scene whose path has this checksum, if the image has it.
    pub fn scene_with(&self, checksum: u32) -> Result<Option<Scene>> {
        let Some(&(offset, length)) = self.places.get(&checksum) else { return Ok(None) };
        let mut cursor = Cursor::new(&self.bytes, "the scene image").at(offset as usize)?;
        let stored = cursor.take(length as usize)?;
        let scene = match compression::valve_lzma_size(stored) {
            None => binary::parse(stored, &self.strings),
            Some(size @ ..=MOST_SCENE_BYTES) => {
                binary::parse(&compression::unpack(Codec::ValveLzma, stored, size)?, &self.strings)
            }
            Some(_) => Err(Error::over_limit(MOST_SCENE_BYTES >> 20, "MiB for a scene")),
        };
        scene.map(Some)
    }
}

/// Strings that do not overlap fit in the file, which is the `room` that they are given.
fn strings(mut offsets: Cursor, count: u32, mut room: usize) -> Result<Vec<String>> {
    let string = |_| {
        let offset = offsets.u32()?;
        let bytes = offsets.at(offset as usize)?.c_string()?;
        let overlap = || Error::corrupt("the scene image's strings overlap");
        room = room.checked_sub(bytes.len()).ok_or_else(overlap)?;
        Ok(text::decode(bytes))
    };
    (0..count).map(string).collect()
}
