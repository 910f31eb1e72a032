//! The drawn faces and terrain of a map, in map-local space.

mod terrain;

pub use terrain::displacement_triangles;
