//! Cutting brush sides into faces.

use glam::DVec3;

use super::{Child, Solids, Tree, csg};
use crate::geometry::{Plane, Polygon, Relation};
use crate::{Brush, Contents, Displacement, Side, surface};

/// The most steps between luxels along a lightmap, which has one more luxel than steps.
const MAX_STEPS: f64 = 31.0;
/// Keeps a vertex that lies on a luxel from adding a row by rounding.
const SLACK: f64 = 1e-3;
const MIN_AREA: f64 = 0.01;

/// A convex piece of a brush's side.
pub(crate) struct Face {
    pub(crate) polygon: Polygon,
    pub(crate) side: Side,
    /// The node on whose plane it lies. Detail faces and displacements have none.
    pub(crate) node: Option<usize>,
    pub(crate) casts_shadow: bool,
}

impl Face {
    pub(crate) fn is_lit(&self) -> bool {
        self.side.flags & surface::NO_LIGHT == 0
    }

    /// The lightmap's first luxel, and its steps across and down.
    pub(crate) fn luxel_extent(&self) -> [[i32; 2]; 2] {
        let [across, down] = self.side.luxel_axes().map(|axis| luxel_span(&self.polygon, axis));
        let steps = if self.side.displacement.is_some() {
            let [start, next, _, last] = Displacement::corners(&self.polygon);
            [last, next].map(|end| (start.distance(end) / self.side.luxel_size - SLACK).ceil())
        } else {
            [across.1 - across.0, down.1 - down.0]
        };
        let limit = if self.is_lit() { MAX_STEPS } else { f64::MAX };
        [[across.0 as i32, down.0 as i32], steps.map(|steps| steps.clamp(1.0, limit) as i32)]
    }
}

/// Every face that can be seen from open space: detail faces first, then the rest by node.
pub(super) fn visible(solids: &Solids, tree: &Tree) -> Vec<Face> {
    let mut faces = Vec::new();
    // Going backwards puts a new detail brush first, so that it renumbers every other face.
    for (index, solid) in solids.all.iter().enumerate().rev() {
        if solid.contents == Contents::Empty || solid.contents.is_clip() {
            continue;
        }
        let casts_shadow = solid.contents == Contents::Solid;
        for (side, polygon) in solid.sides.iter().zip(&solid.hull.polygons) {
            let mut pieces = Vec::new();
            for piece in csg::exposed(polygon, index, solids) {
                if solid.detail {
                    let open = open_parts(tree, Tree::ROOT, piece).0;
                    pieces.extend(open.into_iter().map(|part| (None, part)));
                } else {
                    settle(tree, Tree::ROOT, piece, &mut pieces);
                }
            }
            for (node, piece) in pieces.into_iter().filter(|piece| piece.1.area() >= MIN_AREA) {
                let face = |polygon| Face { polygon, side: side.clone(), node, casts_shadow };
                if solid.contents.is_liquid() {
                    faces.extend(subdivide(piece.flipped(), side).into_iter().map(face));
                }
                faces.extend(subdivide(piece, side).into_iter().map(face));
            }
        }
    }
    faces.sort_by_key(|face| face.node);
    faces
}

/// The base faces of a brush's displacements.
pub(super) fn displaced(brush: &Brush) -> impl Iterator<Item = Face> {
    brush.polygons().filter_map(|(index, polygon)| {
        let side = brush.sides[index].clone();
        side.displacement.is_some().then_some(Face {
            polygon,
            side,
            node: None,
            casts_shadow: true,
        })
    })
}

/// Carries a structural polygon down to the nodes that it lies on, and keeps its open parts.
fn settle(tree: &Tree, at: Child, polygon: Polygon, out: &mut Vec<(Option<usize>, Polygon)>) {
    let Child::Node(index) = at else { return };
    let node = &tree.nodes[index];
    if polygon.relation(&node.plane) == Relation::On {
        out.extend(open_parts(tree, at, polygon).0.into_iter().map(|part| (Some(index), part)));
        return;
    }
    for (child, half) in node.children.into_iter().zip(polygon.split(&node.plane)) {
        if let Some(half) = half {
            settle(tree, child, half, out);
        }
    }
}

/// The parts that face open leaves, and whether that is all of it. What is all open stays whole.
fn open_parts(tree: &Tree, at: Child, polygon: Polygon) -> (Vec<Polygon>, bool) {
    let node = match at {
        Child::Leaf(leaf) if tree.leaves[leaf].is_solid() => return (Vec::new(), false),
        Child::Leaf(_) => return (vec![polygon], true),
        Child::Node(node) => &tree.nodes[node],
    };
    let (mut parts, mut whole) = (Vec::new(), true);
    for (child, half) in node.children.into_iter().zip(polygon.clone().split(&node.plane)) {
        if let Some(half) = half {
            let (open, all_open) = open_parts(tree, child, half);
            parts.extend(open);
            whole &= all_open;
        }
    }
    (if whole { vec![polygon] } else { parts }, whole)
}

/// Splits along rows of luxels until every lightmap fits.
fn subdivide(polygon: Polygon, side: &Side) -> Vec<Polygon> {
    for axis in side.luxel_axes() {
        let (first, last) = luxel_span(&polygon, axis);
        if last - first > MAX_STEPS && side.flags & surface::NO_LIGHT == 0 {
            let middle = ((first + last) / 2.0).floor();
            let cut = Plane { normal: axis.normalize(), distance: middle * side.luxel_size };
            let halves = polygon.split(&cut).into_iter().flatten();
            return halves.flat_map(|half| subdivide(half, side)).collect();
        }
    }
    vec![polygon]
}

fn luxel_span(polygon: &Polygon, axis: DVec3) -> (f64, f64) {
    let (min, max) = polygon.span(axis);
    ((min + SLACK).floor(), (max - SLACK).ceil())
}
