//! `collision.bin`: the shape of each block.

/// A box in sixteenths of a block, from the least corner of the block that owns it.
///
/// Coordinates run from -16 to 32, since a shape may reach into a face-adjacent cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CollisionBox {
    /// The least corner.
    pub min: [i8; 3],
    /// The greatest corner, above `min` on every axis.
    pub max: [i8; 3],
}

/// The collision of one section's blocks. A block that is not listed collides as nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CollisionSection {
    /// The distinct shapes, each a list of boxes that do not overlap.
    pub shapes: Vec<Vec<CollisionBox>>,
    /// A cell's index in the section and its index in `shapes`, by rising cell.
    pub blocks: Vec<(u16, u16)>,
}
