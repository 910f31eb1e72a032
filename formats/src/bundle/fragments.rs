//! `fragments.bin`: the drawn geometry, cut into one convex polygon per cell.

/// `[a, b, c, d]`: the value `a x + b y + c z + d` at a position from the section's origin.
pub type Projection = [f32; 4];

/// The part of one flat face, or of one terrain triangle, that lies in a section.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    /// The unit normal of the drawn side.
    pub normal: [f32; 3],
    /// Texture u and v. 1 is a whole repeat, and v runs down the image.
    pub texture: [Projection; 2],
    /// The coordinates that [`FaceLight`](super::FaceLight) turns into luxels.
    pub chart: [Projection; 2],
    /// How much of the material's second texture shows, from 0 to 1.
    pub blend: Projection,
}

/// The cell whose `surface` block a fragment is drawn for, seen from the fragment's own cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owner {
    /// No block: the fragment is always drawn.
    None,
    /// The fragment's own cell.
    Own,
    /// The neighbour at -x.
    West,
    /// The neighbour at +x.
    East,
    /// The neighbour at -y.
    Down,
    /// The neighbour at +y.
    Up,
    /// The neighbour at -z.
    North,
    /// The neighbour at +z.
    South,
}

impl Owner {
    /// From the fragment's cell to the owner's.
    pub fn offset(self) -> Option<[i32; 3]> {
        Some(match self {
            Self::None => return None,
            Self::Own => [0, 0, 0],
            Self::West => [-1, 0, 0],
            Self::East => [1, 0, 0],
            Self::Down => [0, -1, 0],
            Self::Up => [0, 1, 0],
            Self::North => [0, 0, -1],
            Self::South => [0, 0, 1],
        })
    }
}

/// One convex polygon in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fragment {
    /// The cell's index in the section.
    pub cell: u16,
    /// The block that it is drawn for.
    pub owner: Owner,
    /// An index into the section's patches.
    pub patch: u32,
    /// An index into the section's polygons.
    pub polygon: u32,
}

/// The fragments whose cells lie in one section. Nothing here depends on how faces are numbered.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FragmentsSection {
    /// The section's own list of faces, which [`Faces`](super::Faces) maps to the map's.
    pub patches: Vec<Patch>,
    /// The corners of all polygons, from the least corner of the cell, each from 0 to 1.
    pub corners: Vec<[f32; 3]>,
    /// Where each distinct polygon ends in `corners`. It starts where the one before ends.
    pub polygon_ends: Vec<u32>,
    /// The fragments, grouped by rising patch.
    pub fragments: Vec<Fragment>,
}

impl FragmentsSection {
    /// A polygon's corners, counter-clockwise seen from the drawn side.
    pub fn polygon(&self, index: u32) -> &[[f32; 3]] {
        let index = index as usize;
        let start = index.checked_sub(1).map_or(0, |before| self.polygon_ends[before]);
        &self.corners[start as usize..self.polygon_ends[index] as usize]
    }
}
