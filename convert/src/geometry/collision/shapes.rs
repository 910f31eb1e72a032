//! Gives equal shapes one number.

use std::hash::{BuildHasher as _, Hash, Hasher};

use formats::bundle::CollisionBox;
use rustc_hash::{FxBuildHasher, FxHashMap};

/// Distinct shapes, numbered by first use.
#[derive(Default)]
pub(crate) struct Shapes(FxHashMap<Shape, u32>);

impl Shapes {
    /// The number of the shape with these boxes.
    pub(crate) fn number(&mut self, boxes: Vec<CollisionBox>) -> u32 {
        let mix = |hash: u64, &CollisionBox { min: [a, b, c], max: [d, e, f] }| {
            let word =
                i64::from_le_bytes([a as u8, b as u8, c as u8, d as u8, e as u8, f as u8, 0, 0]);
            hash.rotate_left(7).wrapping_add(FxBuildHasher.hash_one(word))
        };
        let (hash, next) = (boxes.iter().fold(0, mix), self.0.len() as u32);
        *self.0.entry(Shape { hash, boxes }).or_insert(next)
    }

    /// The shapes, each at its number.
    pub(crate) fn into_list(self) -> Vec<Vec<CollisionBox>> {
        let mut shapes = vec![Vec::new(); self.0.len()];
        for (shape, number) in self.0 {
            shapes[number as usize] = shape.boxes;
        }
        shapes
    }
}

/// A list of boxes that is hashed once, however often the table grows.
#[derive(PartialEq, Eq)]
struct Shape {
    hash: u64,
    boxes: Vec<CollisionBox>,
}

impl Hash for Shape {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.hash);
    }
}
