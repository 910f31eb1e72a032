//! Gives equal shapes one number.

use std::hash::{Hash, Hasher};

use formats::bundle::CollisionBox;
use rustc_hash::FxHashMap;

/// Distinct shapes, numbered by first use.
#[derive(Default)]
pub(crate) struct Shapes {
    numbers: FxHashMap<Shape, u32>,
    sought: Shape,
}

impl Shapes {
    /// The number of the shape with these boxes.
    pub(crate) fn number(&mut self, boxes: impl IntoIterator<Item = CollisionBox>) -> u32 {
        self.sought.0.clear();
        self.sought.0.extend(boxes);
        if let Some(&known) = self.numbers.get(&self.sought) {
            return known;
        }
        let next = self.numbers.len() as u32;
        self.numbers.insert(self.sought.clone(), next);
        next
    }

    /// The shapes, each at its number.
    pub(crate) fn into_list(self) -> Vec<Vec<CollisionBox>> {
        let mut shapes = vec![Vec::new(); self.numbers.len()];
        for (shape, number) in self.numbers {
            shapes[number as usize] = shape.0;
        }
        shapes
    }
}

/// A list of boxes that hashes a whole box at a time.
#[derive(Clone, Default, PartialEq, Eq)]
struct Shape(Vec<CollisionBox>);

impl Hash for Shape {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        for CollisionBox { min: [a, b, c], max: [d, e, f] } in &self.0 {
            hasher.write_u64(u64::from_le_bytes([*a, *b, *c, *d, *e, *f, 0, 0].map(|v| v as u8)));
        }
    }
}
