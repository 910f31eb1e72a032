//! A bounding volume hierarchy, for finding what is near a box or along a ray.

use std::ops::Range;

use glam::DVec3;

use super::{Bounds, EPSILON};

const ITEMS_PER_LEAF: usize = 3;

/// Nodes are in depth-first order, so a walk needs no stack.
struct Node {
    bounds: Bounds,
    /// The first node that is not below this one.
    after: usize,
    /// Empty but in a leaf.
    items: Range<usize>,
}

/// An index of boxes, which it names by their position in the input.
pub(crate) struct Bvh {
    nodes: Vec<Node>,
    items: Vec<(usize, Bounds)>,
}

impl Bvh {
    pub(crate) fn new(boxes: impl IntoIterator<Item = Bounds>) -> Self {
        let mut bvh = Self { nodes: Vec::new(), items: boxes.into_iter().enumerate().collect() };
        bvh.grow(0..bvh.items.len());
        bvh
    }

    fn grow(&mut self, range: Range<usize>) {
        let items = &mut self.items[range.clone()];
        let bounds = Bounds::union(items.iter().map(|item| item.1)).grown(EPSILON);
        let node = self.nodes.len();
        self.nodes.push(Node { bounds, after: 0, items: 0..0 });
        if items.len() <= ITEMS_PER_LEAF {
            self.nodes[node].items = range;
        } else {
            let middle = range.start + partition(items);
            self.grow(range.start..middle);
            self.grow(middle..range.end);
        }
        self.nodes[node].after = self.nodes.len();
    }

    /// The boxes that touch `bounds`, in ascending order.
    pub(crate) fn touching(&self, bounds: &Bounds) -> Vec<usize> {
        let mut found = Vec::new();
        let mut at = 0;
        while let Some(node) = self.nodes.get(at) {
            if node.bounds.touches(bounds) {
                let items = self.items[node.items.clone()].iter();
                found.extend(items.filter(|item| item.1.touches(bounds)).map(|item| item.0));
                at += 1;
            } else {
                at = node.after;
            }
        }
        found.sort_unstable();
        found
    }

    /// The nearest item that a ray meets within `reach`, and how far along it is.
    pub(crate) fn cast(
        &self,
        from: DVec3,
        direction: DVec3,
        mut reach: f64,
        distance_to: impl Fn(usize, f64) -> Option<f64>,
    ) -> Option<(usize, f64)> {
        // A finite inverse keeps NaN out of the slab test.
        let inverse = direction.recip().clamp(DVec3::splat(-1e12), DVec3::splat(1e12));
        let mut nearest = None;
        let mut at = 0;
        while at < self.nodes.len() {
            let node = &self.nodes[at];
            if !pierces(&node.bounds, from, inverse, reach) {
                at = node.after;
                continue;
            }
            for &(item, _) in &self.items[node.items.start..node.items.end] {
                if let Some(distance) = distance_to(item, reach) {
                    (nearest, reach) = (Some((item, distance)), distance);
                }
            }
            at += 1;
        }
        nearest
    }
}

#[inline(always)]
fn pierces(bounds: &Bounds, from: DVec3, inverse: DVec3, reach: f64) -> bool {
    let (a, b) = ((bounds.min - from) * inverse, (bounds.max - from) * inverse);
    let (enter, leave) = (a.min(b).max_element(), a.max(b).min_element());
    (enter <= leave) & (leave >= 0.0) & (enter <= reach)
}

/// Sorts along the longest axis and returns the split that a ray is least likely to pay for.
fn partition(items: &mut [(usize, Bounds)]) -> usize {
    let centres = Bounds::around(items.iter().map(|item| item.1.centre()));
    let axis = (centres.max - centres.min).max_position();
    let key = |item: &(usize, Bounds)| item.1.centre()[axis] + 0.0;
    items.sort_by(|a, b| key(a).total_cmp(&key(b)));
    let before = running_costs(items.iter());
    let after = running_costs(items.iter().rev());
    let count = items.len();
    let cost = |split: usize| before[split - 1] + after[count - split - 1];
    // Leaving an eighth on each side bounds the depth.
    let margin = count.div_ceil(8);
    (margin..=count - margin).min_by(|&a, &b| cost(a).total_cmp(&cost(b))).unwrap_or(count / 2)
}

/// For each prefix, its length times the area of the box around it.
fn running_costs<'a>(items: impl Iterator<Item = &'a (usize, Bounds)>) -> Vec<f64> {
    let (mut min, mut max) = (DVec3::MAX, DVec3::MIN);
    let cost = |(&(_, bounds), count): (&(usize, Bounds), u32)| {
        (min, max) = (min.min(bounds.min), max.max(bounds.max));
        let size = max - min + 1.0;
        (size.x * size.y + size.y * size.z + size.z * size.x) * f64::from(count)
    };
    items.zip(1..).map(cost).collect()
}
