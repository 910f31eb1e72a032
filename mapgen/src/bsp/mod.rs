//! The BSP container, and the ways in which games vary it.

mod faces;
mod light;
mod lumps;
mod models;
mod overlays;
mod tables;
mod visibility;

use std::collections::BTreeMap;

use crate::bytes::{align, fit, put, record};
use crate::map::detail_lump;
use crate::{Compiled, Lzma, Map, StaticProp, ZipMethod};

const LUMPS: usize = 64;
const HEADER_SIZE: usize = 1036;
const REVISION: u32 = 1;

/// The numbers of the lumps that are written.
pub mod lump {
    macro_rules! lumps {
        ($($name:ident = $number:literal),+ $(,)?) => {$(
            #[doc = concat!("Lump ", $number, ".")]
            pub const $name: usize = $number;
        )+};
    }
    lumps! {
        OVERLAYS = 45, WATER_OVERLAYS = 50, OVERLAY_FADES = 60,
        ENTITIES = 0, PLANES = 1, TEXDATA = 2, VERTEXES = 3, VISIBILITY = 4, NODES = 5,
        TEXINFO = 6, FACES = 7, LIGHTING = 8, OCCLUSION = 9, LEAVES = 10, FACE_IDS = 11,
        EDGES = 12, SURFEDGES = 13, MODELS = 14, LEAF_FACES = 16, LEAF_BRUSHES = 17, BRUSHES = 18,
        BRUSH_SIDES = 19, AREAS = 20, AREA_PORTALS = 21, DISP_INFO = 26, ORIGINAL_FACES = 27,
        PHYS_COLLIDE = 29, DISP_VERTS = 33, GAME = 35, PAKFILE = 40, TEXDATA_STRING_DATA = 43,
        TEXDATA_STRING_TABLE = 44, LEAF_WATER_DISTANCES = 46, DISP_TRIS = 48, LIGHTING_HDR = 53,
        FACES_HDR = 58, WORLD_LIGHTS = 15, CUBEMAPS = 42, AMBIENT_INDEX_HDR = 51,
        AMBIENT_INDEX = 52, WORLD_LIGHTS_HDR = 54, AMBIENT_HDR = 55, AMBIENT = 56,
    }
}

/// Which pairs of face and light lumps hold the baked light.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LightLumps {
    /// Neither, as before vrad runs.
    None,
    /// Lumps 7 and 8.
    #[default]
    Ldr,
    /// Lumps 58 and 53. The faces of lump 7 are unlit.
    Hdr,
    /// Both pairs, with the same light.
    Both,
}

/// How to write a BSP. The default is version 20 with LDR light and nothing compressed.
#[derive(Clone, Debug)]
pub struct BspOptions {
    /// Any number. Up to 19, leaves are 56 bytes long.
    pub version: u32,
    /// Puts each lump's version before its offset and length, as Left 4 Dead 2 does.
    pub l4d2_header: bool,
    /// Where the light goes.
    pub light: LightLumps,
    /// Writes ambient light without an index, as early compilers of version 20 do.
    pub one_cube_a_leaf: bool,
    /// Compresses every lump but the game lump and the pakfile.
    pub lzma: Option<Lzma>,
    /// Compresses the game lump's children, and ends its directory with an empty entry.
    pub game_lump_lzma: Option<Lzma>,
    /// The version of the static props, if it is not the one that goes with `version`.
    pub static_prop_version: Option<u16>,
    /// How the pakfile's entries are stored.
    pub pakfile: ZipMethod,
    /// Bytes to write in place of a lump, before any compression.
    pub overrides: BTreeMap<usize, Vec<u8>>,
}

impl Default for BspOptions {
    fn default() -> Self {
        Self {
            version: 20,
            l4d2_header: false,
            light: LightLumps::default(),
            one_cube_a_leaf: false,
            lzma: None,
            game_lump_lzma: None,
            static_prop_version: None,
            pakfile: ZipMethod::Stored,
            overrides: BTreeMap::new(),
        }
    }
}

impl BspOptions {
    fn has_long_leaves(&self) -> bool {
        self.version <= 19
    }

    fn lump_version(&self, index: usize) -> u32 {
        match index {
            lump::FACES | lump::FACES_HDR | lump::LIGHTING | lump::LIGHTING_HDR => 1,
            lump::LEAVES => u32::from(!self.has_long_leaves()),
            lump::AMBIENT | lump::AMBIENT_HDR => u32::from(!self.one_cube_a_leaf),
            lump::WORLD_LIGHTS | lump::WORLD_LIGHTS_HDR => u32::from(self.version >= 21),
            lump::OCCLUSION => 2,
            _ => 0,
        }
    }
}

impl Compiled {
    /// All 64 lumps, uncompressed. The game lump is empty, as it depends on its place in the file.
    pub fn lumps(&self, options: &BspOptions) -> Vec<Vec<u8>> {
        let mut lumps = lumps::build(self, options);
        for (&index, bytes) in &options.overrides {
            lumps[index].clone_from(bytes);
        }
        lumps
    }

    /// The BSP file.
    pub fn write(&self, options: &BspOptions) -> Vec<u8> {
        let mut lumps = self.lumps(options);
        let mut directory = [[0u32; 4]; LUMPS];
        let mut file = vec![0; HEADER_SIZE];
        // Tools that repack a map expect the pakfile to come last.
        for index in (0..LUMPS).filter(|&index| index != lump::PAKFILE).chain([lump::PAKFILE]) {
            align(&mut file);
            let mut bytes = std::mem::take(&mut lumps[index]);
            let mut unpacked = 0;
            if index == lump::GAME && !options.overrides.contains_key(&index) {
                bytes = game_lump(&self.map, file.len(), options);
            } else if let Some(lzma) = options.lzma
                && !bytes.is_empty()
                && !matches!(index, lump::GAME | lump::PAKFILE)
            {
                (unpacked, bytes) = (fit(bytes.len()), lzma.lump(&bytes));
            }
            directory[index] =
                [fit(file.len()), fit(bytes.len()), options.lump_version(index), unpacked];
            if options.l4d2_header {
                directory[index][..3].rotate_right(1);
            }
            file.extend(bytes);
        }
        file[..HEADER_SIZE].copy_from_slice(&record!(
            b"VBSP",
            options.version,
            directory,
            REVISION
        ));
        file
    }
}

/// A `<map>_l_0.lmp` side file that replaces one lump.
pub fn lump_file(index: usize, lump_version: u32, bytes: &[u8]) -> Vec<u8> {
    const HEADER_SIZE: u32 = 20;
    record!(HEADER_SIZE, fit::<u32>(index), lump_version, fit::<u32>(bytes.len()), REVISION, bytes)
}

/// Static and detail props, for a lump that starts at `start` in the file.
fn game_lump(map: &Map, start: usize, options: &BspOptions) -> Vec<u8> {
    const ENTRY_SIZE: usize = 16;
    let static_prop_version = options.static_prop_version.unwrap_or(match options.version {
        ..=19 => 5,
        20 => 6,
        _ => 9,
    });
    let children = [
        (b"prps", static_prop_version, StaticProp::lump(&map.static_props, static_prop_version)),
        (b"prpd", 4, detail_lump(&map.details)),
    ];
    let compressed = options.game_lump_lzma.is_some();
    let entries = children.len() + usize::from(compressed);
    let offset = |before: &[u8]| fit::<u32>(start + 4 + entries * ENTRY_SIZE + before.len());
    let (mut out, mut data) = (record!(fit::<u32>(entries)), Vec::new());
    for (id, version, child) in children {
        put!(out, id, u16::from(compressed), version, offset(&data), fit::<u32>(child.len()));
        match options.game_lump_lzma {
            // srctools takes the byte before the next child to be padding.
            Some(lzma) => put!(data, lzma.lump(&child), 0u8),
            None => put!(data, child),
        }
    }
    if compressed {
        put!(out, [0u32; 2], offset(&data), 0u32);
    }
    record!(out, data)
}
