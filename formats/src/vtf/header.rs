//! The fixed part of a VTF's header.

use super::Format;
use crate::{Cursor, Error, ErrorKind, Result};

/// How much of a file [`Header::parse`] needs, at most.
pub const HEADER_BYTES: usize = 80;

const CLAMP_S: u32 = 0x4;
const CLAMP_T: u32 = 0x8;
const ONE_BIT_ALPHA: u32 = 0x1000;
const EIGHT_BIT_ALPHA: u32 = 0x2000;
const CUBEMAP: u32 = 0x4000;

/// What a texture is, apart from its texels.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Header {
    /// Major and minor: `[7, 0]` to `[7, 5]`.
    pub version: [u32; 2],
    /// The width of mip 0, from 1 to 65,535.
    pub width: u32,
    /// The height of mip 0, from 1 to 65,535.
    pub height: u32,
    /// The slices of a volume, else 1.
    pub depth: u16,
    /// The `TEXTUREFLAGS` bits.
    pub flags: u32,
    /// The frames of an animation, else 1.
    pub frames: u16,
    /// The mips stored, mip 0 included.
    pub mip_count: u8,
    /// How the texels are stored.
    pub format: Format,
    /// The average colour in linear light. Always finite.
    pub reflectivity: [f32; 3],
}

impl Header {
    /// Reads the first [`HEADER_BYTES`] of a file (or all of it).
    pub fn parse(head: &[u8]) -> Result<Self> {
        let mut cursor = Cursor::new(head, "the VTF header");
        check_magic(&cursor.read()?).map_err(|error| error.at(0..4))?;
        let version = [cursor.u32()?, cursor.u32()?];
        check_version(version).map_err(|error| error.at(4..12))?;
        let _header_size = cursor.u32()?;
        let (width, height) = (cursor.u16()?.into(), cursor.u16()?.into());
        if width == 0 || height == 0 {
            return Err(Error::corrupt(format!("the VTF is {width} by {height}")).at(16..20));
        }
        let (flags, frames) = (cursor.u32()?, cursor.u16()?.max(1));
        let _first_frame_and_padding = cursor.take(6)?;
        let reflectivity = [cursor.f32()?, cursor.f32()?, cursor.f32()?]
            .map(|channel| if channel.is_finite() { channel } else { 0.0 });
        let _padding_and_bump_scale = cursor.take(8)?;
        let format = Format::from_number(cursor.i32()?).map_err(|error| error.at(52..56))?;
        let mip_count = cursor.u8()?.max(1);
        let _thumbnail = cursor.take(6)?;
        let depth = if version >= [7, 2] { cursor.u16()?.max(1) } else { 1 };
        Ok(Self { version, width, height, depth, flags, frames, mip_count, format, reflectivity })
    }

    /// The width and height of `mip`, whether or not it is stored.
    pub fn mip_size(&self, mip: u8) -> [u32; 2] {
        [self.width, self.height].map(|side| halved(side, mip))
    }

    /// Whether the left and right edges extend instead of wrapping.
    pub fn clamps_s(&self) -> bool {
        self.flags & CLAMP_S != 0
    }

    /// Whether the top and bottom edges extend instead of wrapping.
    pub fn clamps_t(&self) -> bool {
        self.flags & CLAMP_T != 0
    }

    /// Whether the file declares an alpha channel.
    pub fn has_alpha(&self) -> bool {
        self.flags & (ONE_BIT_ALPHA | EIGHT_BIT_ALPHA) != 0
    }

    /// Whether each frame has the six faces of a cube.
    pub fn is_cubemap(&self) -> bool {
        self.flags & CUBEMAP != 0
    }
}

/// The length of a side at `mip`.
pub(super) fn halved(side: u32, mip: u8) -> u32 {
    side.unbounded_shr(mip.into()).max(1)
}

fn check_magic(magic: &[u8; 4]) -> Result<()> {
    let console = match magic {
        b"VTF\0" => return Ok(()),
        b"VTFX" => "Xbox 360 or PlayStation 3",
        b"VTF3" => "PlayStation 3",
        b"XTF\0" => "original Xbox",
        _ => return Err(Error::new(ErrorKind::Foreign, "the file does not start with `VTF`")),
    };
    Err(Error::unsupported(format!("the VTF is for a console ({console})")))
}

fn check_version(version: [u32; 2]) -> Result<()> {
    let name = match version {
        [7, 0..=5] => return Ok(()),
        [7, 6] => "7.6 (Strata Source)".to_owned(),
        [major, minor] => format!("{major}.{minor}"),
    };
    Err(Error::unsupported(format!("the VTF has version {name}, not 7.0 to 7.5")))
}
