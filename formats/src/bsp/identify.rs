//! Telling a Source PC map from the other things that people call a `.bsp`.

use crate::{Cursor, Error, ErrorKind, Result};

/// The version of a map that we can read, or what the file is instead.
pub(super) fn source_version(head: &[u8]) -> Result<u32> {
    if head.is_empty() {
        return Err(Error::new(ErrorKind::Truncated, "the file is empty"));
    }
    let mut cursor = Cursor::new(head, "the map's header");
    let (magic, version): ([u8; 4], u32) = (cursor.read()?, cursor.u32()?);
    let unsupported = match (&magic, version) {
        (b"VBSP", 19..=22) if is_scrambled(head) => "a scrambled Tactical Intervention map".into(),
        (b"VBSP", 19..=22) => return Ok(version),
        (b"VBSP", 17) => "a Vampire: The Masquerade - Bloodlines map (BSP version 17)".into(),
        (b"VBSP", 25) => "a Strata Source map (BSP version 25)".into(),
        (b"VBSP", 27) => "a Contagion map (BSP version 27)".into(),
        (b"VBSP", 0x4_0014) => "a Dark Messiah map (BSP version 20.4)".into(),
        (b"VBSP", _) => format!("a Source map of BSP version {version}"),
        (b"PSBV", _) => "a console map (Xbox 360 or PlayStation 3, big-endian)".into(),
        _ => {
            let message = match foreign(head, &magic, version) {
                Some(name) => format!("it is {name}"),
                None => "it does not start with `VBSP`, as every Source map does".into(),
            };
            return Err(Error::new(ErrorKind::Foreign, message));
        }
    };
    Err(Error::unsupported(format!("it is {unsupported}")))
}

/// Tactical Intervention XORs the file with 32 bytes, which then show where zeros should be.
fn is_scrambled(head: &[u8]) -> bool {
    head.get(384..448).is_some_and(|unused_rows| {
        let (key, again) = unused_rows.split_at(32);
        key == again && key.iter().filter(|&&byte| byte != 0).count() > 24
    })
}

fn foreign(head: &[u8], magic: &[u8; 4], version: u32) -> Option<&'static str> {
    Some(match (magic, version) {
        ([29, 0, 0, 0], _) => "a Quake map",
        ([30, 0, 0, 0], _) => "a GoldSrc (Half-Life 1) map",
        (b"BSP2" | b"2PSB", _) => "a Quake map in the BSP2 format",
        (b"IBSP", 38) | (b"QBSP", _) => "a Quake II map",
        (b"IBSP", 46 | 47) => "a Quake III map",
        (b"IBSP", _) => "an id Tech or Call of Duty map",
        (b"RBSP" | b"FBSP", _) => "a Quake III engine (Raven or Qfusion) map",
        (b"rBSP" | b"PSBr", _) => "a Respawn (Titanfall or Apex Legends) map",
        (b"PK\x03\x04" | b"PK\x05\x06", _) => "a ZIP archive",
        ([b'B', b'Z', b'h', _], _) => "a bzip2 archive",
        (b"GMAD", _) => "a Garry's Mod addon",
        (b"Rar!", _) => "a RAR archive",
        (b"7z\xbc\xaf", _) => "a 7-Zip archive",
        (b"\x34\x12\xaa\x55", _) => "a VPK archive",
        _ if head.starts_with(b"versioninfo") => "Hammer's source file, not yet compiled",
        _ if head.starts_with(b"version https://git-lfs") => "a Git LFS pointer",
        _ if is_scrambled(head) => "a scrambled Tactical Intervention map",
        _ => return None,
    })
}
