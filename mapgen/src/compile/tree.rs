//! The BSP tree of a model's structural brushes.

use glam::DVec3;

use super::Solids;
use crate::geometry::{Bounds, Hull, Plane, Polygon, Relation};
use crate::{Contents, surface};

/// Open space left around the brushes, through which a leak reaches the edge.
const MARGIN: f64 = 8.0;
/// How many planes are tried at each node.
const CANDIDATES: usize = 24;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Child {
    Node(usize),
    Leaf(usize),
}

pub(crate) struct Node {
    pub(crate) plane: Plane,
    /// Front, then back.
    pub(crate) children: [Child; 2],
    pub(crate) bounds: Bounds,
    /// The part of the plane that is inside the node.
    pub(super) section: Option<Polygon>,
}

pub(crate) struct Leaf {
    pub(crate) contents: u32,
    pub(crate) bounds: Bounds,
    /// Connected open leaves of the world share a number from 1. Every other leaf has 0.
    pub(crate) area: usize,
    /// Every brush that reaches into the leaf, detail included.
    pub(crate) brushes: Vec<usize>,
}

impl Leaf {
    pub(crate) fn is_solid(&self) -> bool {
        self.contents & Contents::Solid.bits() != 0
    }
}

/// Nodes in depth-first order, and their leaves.
#[derive(Default)]
pub(crate) struct Tree {
    pub(crate) nodes: Vec<Node>,
    pub(crate) leaves: Vec<Leaf>,
}

impl Tree {
    pub(crate) const ROOT: Child = Child::Node(0);

    pub(super) fn new(solids: &Solids) -> Self {
        let structural = || solids.all.iter().filter(|solid| !solid.detail);
        let bounds = Bounds::union(structural().map(|solid| solid.bounds)).grown(MARGIN);
        let space = Hull::of_box(&bounds);
        let mut walls: Vec<_> = structural()
            .flat_map(|solid| solid.sides.iter().zip(&solid.hull.polygons))
            .filter(|(side, _)| side.flags & surface::SKIP == 0)
            .map(|(_, polygon)| polygon.clone())
            .collect();
        if walls.is_empty() {
            // A model needs a head node even when nothing divides it.
            walls.extend(space.section(Plane::through(bounds.centre(), DVec3::Z)));
        }
        let mut tree = Self::default();
        tree.grow(&space, walls, solids);
        for (index, solid) in solids.all.iter().enumerate() {
            tree.file_brush(Self::ROOT, &solid.hull, index);
        }
        tree
    }

    fn grow(&mut self, space: &Hull, walls: Vec<Polygon>, solids: &Solids) -> Child {
        let bounds = space.bounds();
        let Some(plane) = best_divider(&walls) else {
            let structural = solids.at(space.centre()).filter(|solid| !solid.detail);
            let contents = structural.fold(0, |bits, solid| bits | solid.contents.bits());
            let mut leaf = Leaf { contents, bounds, area: 0, brushes: Vec::new() };
            if leaf.is_solid() {
                leaf.contents = Contents::Solid.bits();
            }
            self.leaves.push(leaf);
            return Child::Leaf(self.leaves.len() - 1);
        };
        let (mut front, mut back) = (Vec::new(), Vec::new());
        for wall in walls.into_iter().filter(|wall| wall.relation(&plane) != Relation::On) {
            let [in_front, behind] = wall.split(&plane);
            front.extend(in_front);
            back.extend(behind);
        }
        if space.relation(&plane) != Relation::Across {
            // Rounding can leave a sliver of wall on the very edge of the space.
            front.append(&mut back);
            return self.grow(space, front, solids);
        }
        let node = self.nodes.len();
        let section = space.section(plane);
        self.nodes.push(Node { plane, children: [Self::ROOT; 2], bounds, section });
        let [front_space, back_space] = space.split(&plane);
        self.nodes[node].children =
            [self.grow(&front_space, front, solids), self.grow(&back_space, back, solids)];
        Child::Node(node)
    }

    fn file_brush(&mut self, at: Child, hull: &Hull, brush: usize) {
        let (plane, [front, back]) = match at {
            Child::Leaf(leaf) => return self.leaves[leaf].brushes.push(brush),
            Child::Node(node) => (self.nodes[node].plane, self.nodes[node].children),
        };
        match hull.relation(&plane) {
            Relation::Front | Relation::On => self.file_brush(front, hull, brush),
            Relation::Back => self.file_brush(back, hull, brush),
            Relation::Across => {
                let [in_front, behind] = hull.split(&plane);
                self.file_brush(front, &in_front, brush);
                self.file_brush(back, &behind, brush);
            }
        }
    }

    pub(crate) fn leaf_at(&self, point: DVec3) -> usize {
        let mut at = Self::ROOT;
        loop {
            match at {
                Child::Leaf(leaf) => return leaf,
                Child::Node(node) => {
                    let node = &self.nodes[node];
                    at = node.children[usize::from(node.plane.height(point) < 0.0)];
                }
            }
        }
    }

    /// Cuts a polygon into its piece for each leaf below `at`.
    pub(crate) fn scatter(&self, at: Child, polygon: Polygon) -> Vec<(usize, Polygon)> {
        let mut pieces = Vec::new();
        let mut pending = vec![(at, polygon)];
        while let Some((at, polygon)) = pending.pop() {
            match at {
                Child::Leaf(leaf) => pieces.push((leaf, polygon)),
                Child::Node(node) => {
                    let node = &self.nodes[node];
                    let halves = node.children.into_iter().zip(polygon.split(&node.plane));
                    pending.extend(halves.filter_map(|(child, half)| Some((child, half?))));
                }
            }
        }
        pieces
    }
}

fn best_divider(walls: &[Polygon]) -> Option<Plane> {
    let candidates = walls.iter().step_by(walls.len().div_ceil(CANDIDATES).max(1));
    let best = candidates.map(|wall| wall.plane).min_by_key(|plane| division_cost(plane, walls))?;
    Some(if best.faces_positive() { best } else { best.flipped() })
}

/// Favours axial planes that cut few walls, use up many, and leave as many on either side.
fn division_cost(plane: &Plane, walls: &[Polygon]) -> i64 {
    let (mut balance, mut cost) = (0i64, if plane.is_axial() { 0 } else { 16 });
    for wall in walls {
        match wall.relation(plane) {
            Relation::Front => balance += 1,
            Relation::Back => balance -= 1,
            Relation::Across => cost += 5,
            Relation::On => cost -= 5,
        }
    }
    cost + balance.abs()
}
