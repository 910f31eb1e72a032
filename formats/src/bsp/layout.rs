//! Lump records as they lie on disk. Fields that we do not read are runs of bytes.

use zerocopy::FromBytes;
use zerocopy::little_endian::{F32, I16, I32, U16, U32};

#[derive(FromBytes)]
#[repr(C)]
pub(super) struct Plane {
    pub normal: [F32; 3],
    pub distance: F32,
    _axis: [u8; 4],
}

#[derive(FromBytes)]
#[repr(C)]
pub(super) struct TexData {
    pub reflectivity: [F32; 3],
    pub name: U32,
    pub size: [U32; 2],
    _view_size: [u8; 8],
}

#[derive(FromBytes)]
#[repr(C)]
pub(super) struct TexInfo {
    pub texture: [[F32; 4]; 2],
    pub lightmap: [[F32; 4]; 2],
    pub flags: U32,
    pub texdata: I32,
}

#[derive(FromBytes)]
#[repr(C)]
pub(super) struct Node {
    pub plane: U32,
    pub children: [I32; 2],
    _bounds_faces_and_area: [u8; 20],
}

#[derive(FromBytes)]
#[repr(C)]
pub(super) struct Face {
    pub plane: U16,
    _side_and_on_node: [u8; 2],
    pub first_edge: U32,
    pub edge_count: U16,
    pub texinfo: I16,
    pub dispinfo: I16,
    _fog_volume: [u8; 2],
    pub styles: [u8; 4],
    pub light_offset: I32,
    _area: [u8; 4],
    pub lightmap_min: [I32; 2],
    pub lightmap_extent: [U32; 2],
    _original_primitives_and_smoothing: [u8; 12],
}

/// The start that both versions of a leaf share.
#[derive(FromBytes)]
#[repr(C)]
pub(super) struct Leaf {
    pub contents: U32,
    pub cluster: I16,
    pub area_and_flags: U16,
    pub min: [I16; 3],
    pub max: [I16; 3],
    pub first_face: U16,
    pub face_count: U16,
    pub first_brush: U16,
    pub brush_count: U16,
}

#[derive(FromBytes)]
#[repr(C)]
pub(super) struct Model {
    _bounds_and_origin: [u8; 36],
    pub head_node: I32,
    pub first_face: U32,
    pub face_count: U32,
}

#[derive(FromBytes)]
#[repr(C)]
pub(super) struct Brush {
    pub first_side: U32,
    pub side_count: U32,
    pub contents: U32,
}

#[derive(FromBytes)]
#[repr(C)]
pub(super) struct BrushSide {
    pub plane: U16,
    pub texinfo: I16,
    _dispinfo: [u8; 2],
    pub bevel: u8,
    _thin: u8,
}

#[derive(FromBytes)]
#[repr(C)]
pub(super) struct DispInfo {
    pub start: [F32; 3],
    pub first_vertex: U32,
    _first_triangle: [u8; 4],
    pub power: U32,
    pub flags: U32,
    _smoothing_angle: [u8; 4],
    pub contents: U32,
    _face_light_and_neighbours: [u8; 140],
}

#[derive(FromBytes)]
#[repr(C)]
pub(super) struct DispVert {
    pub direction: [F32; 3],
    pub distance: F32,
    pub alpha: F32,
}
