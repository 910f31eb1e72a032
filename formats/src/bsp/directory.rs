//! The header of a map, which says where its lumps are, and of a `.lmp` side file.

use std::fmt;
use std::ops::Range;

use super::identify;
use crate::{Cursor, Error, ErrorKind, Result};

/// The length of a map's header.
pub const HEADER_BYTES: usize = 1036;
const LUMP_COUNT: usize = 64;

/// A lump's place in the header.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LumpId(u8);

macro_rules! lumps {
    ($($constant:ident = $index:literal $name:literal,)*) => {
        impl LumpId {
            $(
                #[doc = concat!("The `", $name, "` lump.")]
                pub const $constant: Self = Self($index);
            )*

            /// The lump's name, if it is one that we know.
            pub fn name(self) -> Option<&'static str> {
                match self.0 {
                    $($index => Some($name),)*
                    _ => None,
                }
            }
        }
    };
}

lumps! {
    ENTITIES = 0 "entities",
    PLANES = 1 "planes",
    TEXDATA = 2 "texdata",
    VERTEXES = 3 "vertexes",
    VISIBILITY = 4 "visibility",
    NODES = 5 "nodes",
    TEXINFO = 6 "texinfo",
    FACES = 7 "faces",
    LIGHTING = 8 "lighting",
    LEAVES = 10 "leaves",
    EDGES = 12 "edges",
    SURFEDGES = 13 "surfedges",
    MODELS = 14 "models",
    WORLD_LIGHTS = 15 "world-lights",
    LEAF_FACES = 16 "leaf-faces",
    LEAF_BRUSHES = 17 "leaf-brushes",
    BRUSHES = 18 "brushes",
    BRUSH_SIDES = 19 "brush-sides",
    DISPINFO = 26 "dispinfo",
    DISP_VERTS = 33 "disp-verts",
    GAME = 35 "game",
    PAKFILE = 40 "pakfile",
    CUBEMAPS = 42 "cubemaps",
    TEXTURE_NAMES = 43 "texture-names",
    TEXTURE_NAME_OFFSETS = 44 "texture-name-offsets",
    OVERLAYS = 45 "overlays",
    WATER_OVERLAYS = 50 "water-overlays",
    AMBIENT_INDEX_HDR = 51 "ambient-index-hdr",
    AMBIENT_INDEX = 52 "ambient-index",
    LIGHTING_HDR = 53 "lighting-hdr",
    WORLD_LIGHTS_HDR = 54 "world-lights-hdr",
    AMBIENT_HDR = 55 "ambient-hdr",
    AMBIENT = 56 "ambient",
    FACES_HDR = 58 "faces-hdr",
    OVERLAY_FADES = 60 "overlay-fades",
}

impl LumpId {
    /// Every lump, in the header's order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LUMP_COUNT as u8).map(Self)
    }

    /// The lump's number.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for LumpId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name() {
            Some(name) => write!(formatter, "lump {} ({name})", self.0),
            None => write!(formatter, "lump {}", self.0),
        }
    }
}

/// Where a lump's bytes are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LumpEntry {
    /// Its bytes in the file.
    pub range: Range<u64>,
    /// The version of its records.
    pub version: u32,
    /// Its length after LZMA, if the header says that it is compressed.
    pub unpacked_size: Option<u32>,
}

impl LumpEntry {
    fn new(offset: u32, length: u32, version: u32, unpacked_size: u32) -> Self {
        if length == 0 {
            return Self { version, ..Self::default() };
        }
        let range = offset.into()..u64::from(offset) + u64::from(length);
        Self { range, version, unpacked_size: (unpacked_size != 0).then_some(unpacked_size) }
    }

    fn fits(&self, file_length: u64) -> bool {
        self.range.is_empty()
            || (self.range.start >= HEADER_BYTES as u64 && self.range.end <= file_length)
    }
}

/// A map's header.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Directory {
    /// The BSP version, 19 to 22.
    pub version: u32,
    /// How often the map has been saved in Hammer.
    pub revision: u32,
    lumps: Vec<LumpEntry>,
}

impl Directory {
    /// Reads the first [`HEADER_BYTES`] of a map, and checks that every lump lies in the file.
    pub fn parse(head: &[u8], file_length: u64) -> Result<Self> {
        let version = identify::source_version(head)?;
        let mut cursor = Cursor::new(head, "the map's header").at(8)?;
        let mut rows = [[0; 4]; LUMP_COUNT];
        for field in rows.as_flattened_mut() {
            *field = cursor.u32()?;
        }
        let revision = cursor.u32()?;

        let usual = rows.map(|[offset, length, version, unpacked]| {
            LumpEntry::new(offset, length, version, unpacked)
        });
        let left4dead2 = rows.map(|[version, offset, length, unpacked]| {
            LumpEntry::new(offset, length, version, unpacked)
        });
        // Read in the wrong order, a lump's small version number is its offset or its length is
        // its version. That tells the orders apart even when the file is cut short.
        let sense = |lumps: &[LumpEntry]| {
            let plausible = |lump: &&LumpEntry| lump.version < 256 && lump.fits(u64::MAX);
            lumps.iter().filter(plausible).count()
        };
        let lumps = if sense(&left4dead2) > sense(&usual) { left4dead2 } else { usual };
        // The map compiler writes a blank header first, and fills it in last.
        if lumps.iter().all(|lump| lump.range.is_empty()) {
            return Err(Error::new(ErrorKind::Truncated, "its header lists no lumps yet"));
        }
        let directory = Self { version, revision, lumps: lumps.to_vec() };
        directory.check_ranges(file_length)?;
        Ok(directory)
    }

    /// Where one lump is.
    pub fn lump(&self, id: LumpId) -> &LumpEntry {
        &self.lumps[id.index()]
    }

    fn check_ranges(&self, file_length: u64) -> Result<()> {
        let misfits = LumpId::all().filter(|&id| !self.lump(id).fits(file_length));
        let Some(id) = misfits.min_by_key(|&id| self.lump(id).range.start) else { return Ok(()) };
        let Range { start, end } = self.lump(id).range;
        Err(if start < HEADER_BYTES as u64 {
            Error::corrupt(format!("{id} starts at offset {start}, inside the header"))
        } else {
            let message = format!(
                "{id} runs from offset {start} to {end}, but the file ends at {file_length}"
            );
            Error::new(ErrorKind::Truncated, message)
        })
    }
}

/// A `<map>_l_<n>.lmp` file, which replaces one lump of the map beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SideFile {
    /// The lump that it replaces.
    pub id: LumpId,
    /// Where the new lump is in the side file.
    pub entry: LumpEntry,
}

impl SideFile {
    /// The length of a side file's header.
    pub const HEADER_BYTES: usize = 20;

    /// Reads the start of a side file.
    pub fn parse(head: &[u8], file_length: u64) -> Result<Self> {
        let mut cursor = Cursor::new(head, "the side file's header");
        let (offset, index, version, length) =
            (cursor.u32()?, cursor.u32()?, cursor.u32()?, cursor.u32()?);
        let id = LumpId::all().nth(index as usize).ok_or_else(|| {
            Error::corrupt(format!("it replaces lump {index}, but a map has {LUMP_COUNT} lumps"))
        })?;
        let entry = LumpEntry::new(offset, length, version, 0);
        if entry.range.end > file_length {
            let end = entry.range.end;
            let message = format!("{id} runs to offset {end}, but the file ends at {file_length}");
            return Err(Error::new(ErrorKind::Truncated, message));
        }
        Ok(Self { id, entry })
    }
}
