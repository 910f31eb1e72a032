//! `prop_collision.bin`, `prop_roots.bin` and `hulls/<sha256>.bin`: how props stand among blocks.

use super::{Cell, CollisionBox};

/// `prop_collision.bin`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PropCollision {
    /// The distinct shapes, each of boxes that lie within one cell and do not overlap.
    pub shapes: Vec<Vec<CollisionBox>>,
    /// The bundle entries with the props' hulls.
    pub hulls: Vec<String>,
    /// The props that collide, by rising ID.
    pub props: Vec<SolidProp>,
}

/// The collision of one prop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SolidProp {
    /// Its ID in `props.json`.
    pub id: String,
    /// Whether it rides a mover, and so has no blocks in the static world.
    pub rides: bool,
    /// An index into the hulls, or none if it collides as its drawn mesh.
    pub hull: Option<u32>,
    /// As it stands still, and then as sequences leave it. There is at least one.
    pub poses: Vec<SolidPose>,
}

/// The collision of a prop in one pose.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SolidPose {
    /// The sequences that leave the prop so. The first pose lists none, and serves all others.
    pub sequences: Vec<u32>,
    /// Each cell that it takes up, rising, with an index into the shapes.
    pub cells: Vec<(Cell, u32)>,
}

/// `prop_roots.bin`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PropRoots {
    /// A prop's ID and the cell of its root, by rising ID.
    pub roots: Vec<(String, Cell)>,
}

/// `hulls/<sha256>.bin`: what a model collides as, before any rounding.
#[derive(Clone, Debug, Default, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Hull {
    /// The pieces that it is the union of.
    pub pieces: Vec<ConvexPiece>,
}

/// A convex polyhedron, in blocks on map-local axes, in the space of the unposed vertices.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct ConvexPiece {
    /// The bone that carries it, if the hull is jointed.
    pub bone: Option<u32>,
    /// Its corners. There is at least one.
    pub points: Vec<[f32; 3]>,
    /// Its faces: a unit normal n, and the greatest `n . p` of any of its points.
    pub planes: Vec<[f32; 4]>,
}
