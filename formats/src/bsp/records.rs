//! The records of the binary lumps, in Source's units and axes.
//!
//! Indices and numbers are as the file gives them: whoever follows one must check it.

/// A point.
pub type Vertex = [f32; 3];
/// Two indices into the vertexes.
pub type Edge = [u16; 2];

/// The points where `normal . p = distance`.
#[derive(Clone, Copy, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Plane {
    /// A unit vector.
    pub normal: [f32; 3],
    /// The distance from the origin.
    pub distance: f32,
}

/// A material as the map compiler saw it.
#[derive(Clone, Copy, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct TexData {
    /// Its average linear colour.
    pub reflectivity: [f32; 3],
    /// An index into the texture names.
    pub name: u32,
    /// The width and height that texture coordinates count in.
    pub size: [u32; 2],
}

/// How a material is laid on a face.
#[derive(Clone, Copy, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct TexInfo {
    /// Projections from a position to texels.
    pub texture: [[f32; 4]; 2],
    /// Projections from a position to luxels.
    pub lightmap: [[f32; 4]; 2],
    /// Bits of [`surface`](super::flags::surface).
    pub flags: u32,
    /// An index into the texdata.
    pub texdata: Option<u32>,
}

/// A split of space.
#[derive(Clone, Copy, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Node {
    /// An index into the planes.
    pub plane: u32,
    /// Front, then back. A child `n` below zero is leaf `-1 - n`.
    pub children: [i32; 2],
}

/// A polygon, split so that a new bake of the light leaves `shape` as it was.
#[derive(Clone, Copy, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Face {
    /// What geometry reads.
    pub shape: FaceShape,
    /// What light reads.
    pub lighting: FaceLighting,
}

/// A face's outline, clockwise seen from the front, and its material.
#[derive(Clone, Copy, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct FaceShape {
    /// An index into the planes. That plane points out of the front.
    pub plane: u32,
    /// The first of its surfedges. A negative surfedge walks its edge backwards.
    pub first_edge: u32,
    /// How many surfedges it has.
    pub edge_count: u32,
    /// An index into the texinfo.
    pub texinfo: Option<u32>,
    /// An index into the dispinfo, for terrain.
    pub dispinfo: Option<u32>,
}

/// A face's place in the lighting lump.
#[derive(Clone, Copy, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct FaceLighting {
    /// The light style of each of its lightmaps; 255 ends the list.
    pub styles: [u8; 4],
    /// The byte offset of its first luxel, unless it is unlit.
    pub offset: Option<u32>,
    /// The lightmap projection's value at the first luxel.
    pub min: [i32; 2],
    /// One less than the luxels on each axis.
    pub extent: [u32; 2],
}

/// A convex region of space, without its light.
#[derive(Clone, Copy, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Leaf {
    /// Bits of [`contents`](super::flags::contents).
    pub contents: u32,
    /// Its visibility cluster. Solid leaves and the void have none.
    pub cluster: Option<u16>,
    /// The part of the map, between area portals, that it lies in.
    pub area: u16,
    /// The least corner of its bounds.
    pub min: [i16; 3],
    /// The greatest corner of its bounds.
    pub max: [i16; 3],
    /// The first of its leaf faces.
    pub first_face: u16,
    /// How many leaf faces it has.
    pub face_count: u16,
    /// The first of its leaf brushes.
    pub first_brush: u16,
    /// How many leaf brushes it has.
    pub brush_count: u16,
}

/// The world (model 0), or one brush entity's geometry.
#[derive(Clone, Copy, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Model {
    /// The root of its tree, numbered as a node's child is.
    pub head_node: i32,
    /// The first of its faces.
    pub first_face: u32,
    /// How many faces it has.
    pub face_count: u32,
}

/// A convex volume: what lies behind all its sides.
#[derive(Clone, Copy, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Brush {
    /// The first of its brush sides.
    pub first_side: u32,
    /// How many sides it has.
    pub side_count: u32,
    /// Bits of [`contents`](super::flags::contents).
    pub contents: u32,
}

/// One bounding plane of a brush.
#[derive(Clone, Copy, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct BrushSide {
    /// An index into the planes.
    pub plane: u32,
    /// An index into the texinfo.
    pub texinfo: Option<u32>,
    /// Whether the map compiler added it for box sweeps; it cuts nothing off.
    pub bevel: bool,
}

/// A patch of terrain on a four-sided face.
#[derive(Clone, Copy, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct DispInfo {
    /// A point at the face's corner where the grid starts.
    pub start: [f32; 3],
    /// The first of its disp verts.
    pub first_vertex: u32,
    /// The grid has `2^power + 1` vertices a side.
    pub power: u32,
    /// Bits of [`contents`](super::flags::contents).
    pub contents: u32,
    /// False when the mapper turned its hull collision off.
    pub stops_player: bool,
}

/// One vertex of terrain.
#[derive(Clone, Copy, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct DispVert {
    /// Which way it moves from the flat face.
    pub direction: [f32; 3],
    /// How far.
    pub distance: f32,
    /// The share of the second texture, from 0 to 255.
    pub alpha: f32,
}
