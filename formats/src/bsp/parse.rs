//! From a lump's bytes to its records.

use zerocopy::FromBytes;
use zerocopy::little_endian::{F32, I32, U16, U32};

use super::layout;
use super::records::{
    Brush, BrushSide, DispInfo, DispVert, Edge, Face, FaceLighting, FaceShape, Leaf, Model, Node,
    Plane, TexData, TexInfo, Vertex,
};
use crate::{Cursor, Error, Result, text};

/// A kind of record that fills a lump.
pub trait Record: Sized {
    /// Reads a whole lump of the given lump version, already decompressed.
    fn parse_lump(bytes: &[u8], version: u32) -> Result<Vec<Self>>;
}

fn records<Raw: FromBytes, T>(bytes: &[u8], size: usize, convert: fn(Raw) -> T) -> Result<Vec<T>> {
    let (length, spare) = (bytes.len(), bytes.len() % size);
    if spare != 0 {
        let message = format!("its {length} bytes are not a whole number of {size}-byte records");
        return Err(Error::corrupt(message).at(length - spare..length));
    }
    bytes.chunks_exact(size).map(|one| Cursor::new(one, "a record").read().map(convert)).collect()
}

fn floats<const N: usize>(raw: [F32; N]) -> [f32; N] {
    raw.map(F32::get)
}

fn index(signed: impl Into<i32>) -> Option<u32> {
    signed.into().try_into().ok()
}

macro_rules! record {
    ($type:ty, |$raw:ident: $layout:ty| $value:expr) => {
        impl Record for $type {
            fn parse_lump(bytes: &[u8], _version: u32) -> Result<Vec<Self>> {
                records(bytes, size_of::<$layout>(), |$raw: $layout| $value)
            }
        }
    };
}

record!(u8, |raw: u8| raw);
record!(u16, |raw: U16| raw.get());
record!(u32, |raw: U32| raw.get());
record!(i32, |raw: I32| raw.get());
record!(Vertex, |raw: [F32; 3]| floats(raw));
record!(Edge, |raw: [U16; 2]| raw.map(U16::get));
record!(Plane, |raw: layout::Plane| Plane {
    normal: floats(raw.normal),
    distance: raw.distance.get(),
});
record!(TexData, |raw: layout::TexData| TexData {
    reflectivity: floats(raw.reflectivity),
    name: raw.name.get(),
    size: raw.size.map(U32::get),
});
record!(TexInfo, |raw: layout::TexInfo| TexInfo {
    texture: raw.texture.map(floats),
    lightmap: raw.lightmap.map(floats),
    flags: raw.flags.get(),
    texdata: index(raw.texdata),
});
record!(Node, |raw: layout::Node| Node {
    plane: raw.plane.get(),
    children: raw.children.map(I32::get),
});
record!(Face, |raw: layout::Face| Face {
    shape: FaceShape {
        plane: raw.plane.into(),
        first_edge: raw.first_edge.get(),
        edge_count: raw.edge_count.into(),
        texinfo: index(raw.texinfo),
        dispinfo: index(raw.dispinfo),
    },
    lighting: FaceLighting {
        styles: raw.styles,
        offset: index(raw.light_offset),
        min: raw.lightmap_min.map(I32::get),
        extent: raw.lightmap_extent.map(U32::get),
    },
});
record!(Model, |raw: layout::Model| Model {
    head_node: raw.head_node.get(),
    first_face: raw.first_face.get(),
    face_count: raw.face_count.get(),
});
record!(Brush, |raw: layout::Brush| Brush {
    first_side: raw.first_side.get(),
    side_count: raw.side_count.get(),
    contents: raw.contents.get(),
});
record!(BrushSide, |raw: layout::BrushSide| BrushSide {
    plane: raw.plane.into(),
    texinfo: index(raw.texinfo),
    bevel: raw.bevel != 0,
});
record!(DispVert, |raw: layout::DispVert| DispVert {
    direction: floats(raw.direction),
    distance: raw.distance.get(),
    alpha: raw.alpha.get(),
});
record!(DispInfo, |raw: layout::DispInfo| DispInfo {
    start: floats(raw.start),
    first_vertex: raw.first_vertex.get(),
    power: raw.power.get(),
    contents: raw.contents.get(),
    stops_player: raw.flags.get() & NO_HULL_COLLISION != NO_HULL_COLLISION,
});

/// The field once held a tessellation; its top bit says that it holds flags.
const NO_HULL_COLLISION: u32 = 0x8000_0004;

/// Set by vvis, which must not make geometry look changed.
const SEES_FOG: u32 = 0x100;

impl Record for Leaf {
    fn parse_lump(bytes: &[u8], version: u32) -> Result<Vec<Self>> {
        // Version 0 carries an ambient cube in each leaf.
        let size = if version == 0 { 56 } else { 32 };
        records(bytes, size, |raw: layout::Leaf| Leaf {
            contents: raw.contents.get() & !SEES_FOG,
            cluster: raw.cluster.get().try_into().ok(),
            area: raw.area_and_flags.get() & 0x1ff,
            min: raw.min.map(i16::from),
            max: raw.max.map(i16::from),
            first_face: raw.first_face.get(),
            face_count: raw.face_count.get(),
            first_brush: raw.first_brush.get(),
            brush_count: raw.brush_count.get(),
        })
    }
}

/// Source itself cannot open a longer path.
const LONGEST_NAME: usize = 260;

/// The material name at `offset` in the texture names lump, in the form that paths are compared.
pub fn texture_name(names: &[u8], offset: u32) -> Option<String> {
    let rest = names.get(offset as usize..)?;
    let name = rest[..rest.len().min(LONGEST_NAME)].split(|&byte| byte == 0).next()?;
    Some(text::content_path(&text::decode(name)))
}
