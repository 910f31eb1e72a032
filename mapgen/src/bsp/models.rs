//! The lumps of models, their trees and their brushes.

use glam::DVec3;

use super::faces::FACE_SIZE;
use super::lump;
use super::lumps::Writer;
use crate::bytes::{fit, put};
use crate::compile::{Child, Leaf, Model, Solid, Tree};
use crate::geometry::Bounds;
use crate::{Contents, Plane, surface};

const NODE_SIZE: usize = 32;
const BRUSH_SIZE: usize = 12;
const BRUSH_SIDE_SIZE: usize = 8;

/// Where a model's records start in each lump.
struct Firsts {
    node: usize,
    leaf: usize,
    face: usize,
    brush: usize,
}

impl Writer<'_> {
    /// Writes leaf 0, which is solid and in no tree.
    pub(super) fn unused_leaf(&mut self) {
        let (contents, bounds) = (Contents::Solid.bits(), Bounds::around([]));
        self.leaf(&Leaf { contents, bounds, area: 0, brushes: Vec::new() }, -1, false, &[], 0);
    }

    /// Writes all of a model but its faces, which must come next.
    pub(super) fn model(&mut self, model: &Model) {
        let first = Firsts {
            node: self.count(lump::NODES, NODE_SIZE),
            leaf: self.count(lump::LEAF_WATER_DISTANCES, 2),
            face: self.count(lump::FACES, FACE_SIZE),
            brush: self.count(lump::BRUSHES, BRUSH_SIZE),
        };
        let Bounds { min, max } = Bounds::union(model.solids.all.iter().map(|solid| solid.bounds));
        let numbers = [first.node, first.face, model.faces.len()].map(fit::<u32>);
        put!(self.lumps[lump::MODELS], min, max, DVec3::ZERO, numbers);
        self.nodes(model, &first);
        self.leaves(model, &first);
        model.solids.all.iter().for_each(|solid| self.brush(solid));
    }

    fn nodes(&mut self, model: &Model, first: &Firsts) {
        let flat = model.faces.partition_point(|face| face.side.displacement.is_none());
        let faces_before = |node| model.faces[..flat].partition_point(|f| f.node < Some(node));
        for (index, node) in model.tree.nodes.iter().enumerate() {
            let plane = u32::from(self.tables.plane(&node.plane));
            let children = node.children.map(|child| match child {
                Child::Node(node) => fit::<i32>(first.node + node),
                Child::Leaf(leaf) => !fit::<i32>(first.leaf + leaf),
            });
            let (start, end) = (faces_before(index), faces_before(index + 1));
            let faces = [first.face + start, end - start].map(fit::<u16>);
            put!(self.lumps[lump::NODES], plane, children, rounded(&node.bounds), faces, [0i16; 2]);
        }
    }

    fn leaves(&mut self, model: &Model, first: &Firsts) {
        let Model { tree, faces, .. } = model;
        let mut leaf_faces = vec![Vec::new(); tree.leaves.len()];
        let mut area_has_sky = vec![false; tree.leaves.len() + 1];
        for (index, face) in faces.iter().enumerate().filter(|f| f.1.side.displacement.is_none()) {
            for (leaf, _) in tree.scatter(Tree::ROOT, face.polygon.clone()) {
                if !tree.leaves[leaf].is_solid() {
                    leaf_faces[leaf].push(fit(first.face + index));
                    area_has_sky[tree.leaves[leaf].area] |= face.side.flags & surface::SKY != 0;
                }
            }
        }
        let mut clusters = 0;
        for (leaf, faces) in tree.leaves.iter().zip(&leaf_faces) {
            let cluster = if leaf.area == 0 { -1 } else { fit(clusters) };
            clusters += usize::from(leaf.area != 0);
            self.leaf(leaf, cluster, area_has_sky[leaf.area], faces, first.brush);
        }
    }

    fn leaf(&mut self, leaf: &Leaf, cluster: i16, sky: bool, faces: &[u16], first_brush: usize) {
        const AREA_BITS: u32 = 9;
        const NO_WATER: i16 = -1;
        assert!(leaf.area < 1 << AREA_BITS, "a map can have at most 511 areas");
        let area_and_flags = fit::<u16>(leaf.area) | u16::from(sky) << AREA_BITS;
        let face_range = [self.count(lump::LEAF_FACES, 2), faces.len()].map(fit::<u16>);
        let brush_range = [self.count(lump::LEAF_BRUSHES, 2), leaf.brushes.len()].map(fit::<u16>);
        let ambient_cube = vec![0u8; if self.options.has_long_leaves() { 24 } else { 0 }];
        put!(self.lumps[lump::LEAVES], leaf.contents, cluster, area_and_flags);
        put!(self.lumps[lump::LEAVES], rounded(&leaf.bounds), face_range, brush_range);
        put!(self.lumps[lump::LEAVES], NO_WATER, ambient_cube, 0u16);
        put!(self.lumps[lump::LEAF_WATER_DISTANCES], u16::MAX);
        put!(self.lumps[lump::LEAF_FACES], faces);
        for brush in &leaf.brushes {
            put!(self.lumps[lump::LEAF_BRUSHES], fit::<u16>(first_brush + brush));
        }
    }

    /// A brush starts with the six sides of its box. Those that it lacks are added as bevels.
    fn brush(&mut self, solid: &Solid) {
        const DETAIL: u32 = 0x800_0000;
        let own = |axial: &Plane| {
            let mut sides = solid.sides.iter();
            sides.find(|side| side.plane.is_axial() && side.plane.normal.dot(axial.normal) > 0.5)
        };
        let boxed = solid.bounds.planes().map(|axial| match own(&axial) {
            Some(side) => (side.plane, side, false),
            None => (axial, &solid.sides[0], true),
        });
        let slanted = solid.sides.iter().filter(|side| !side.plane.is_axial());
        let first = self.count(lump::BRUSH_SIDES, BRUSH_SIDE_SIZE);
        for (plane, side, bevel) in boxed.into_iter().chain(slanted.map(|s| (s.plane, s, false))) {
            let (plane, texinfo) = (self.tables.plane(&plane), self.tables.texinfo(side, self.map));
            put!(self.lumps[lump::BRUSH_SIDES], plane, texinfo, 0i16, u16::from(bevel));
        }
        let count = self.count(lump::BRUSH_SIDES, BRUSH_SIDE_SIZE) - first;
        let contents = solid.contents.bits() | if solid.detail { DETAIL } else { 0 };
        put!(self.lumps[lump::BRUSHES], [first, count].map(fit::<u32>), contents);
    }
}

fn rounded(bounds: &Bounds) -> [[i16; 3]; 2] {
    let Bounds { min, max } = bounds.grown(-0.01);
    [min.floor(), max.ceil()].map(|corner| corner.to_array().map(|units| units as i16))
}
