//! Telling inside from outside.

use glam::DVec3;

use super::{Leaf, Tree};
use crate::Contents;
use crate::geometry::EPSILON;

/// Numbers the areas and fills those without a seed, unless the map leaks. Says if it is sealed.
pub(super) fn fill_outside(tree: &mut Tree, seeds: impl Iterator<Item = DVec3>) -> bool {
    let neighbours = neighbours(tree);
    let seeded: Vec<_> = seeds.map(|point| tree.leaf_at(point)).collect();
    let mut areas = 0;
    let mut flood_from = |leaves: &mut [Leaf], start: usize| {
        if !leaves[start].is_solid() && leaves[start].area == 0 {
            areas += 1;
            flood(leaves, &neighbours, start, areas);
        }
    };
    seeded.into_iter().for_each(|leaf| flood_from(&mut tree.leaves, leaf));

    // The margin around the brushes is all one space, so any point in it stands for the outside.
    let outside = tree.leaf_at(tree.nodes[0].bounds.min + EPSILON);
    let sealed = tree.leaves[outside].area == 0 && tree.leaves.iter().any(|leaf| leaf.area != 0);
    for leaf in 0..tree.leaves.len() {
        if !sealed {
            flood_from(&mut tree.leaves, leaf);
        } else if tree.leaves[leaf].area == 0 {
            tree.leaves[leaf].contents = Contents::Solid.bits();
        }
    }
    sealed
}

fn flood(leaves: &mut [Leaf], neighbours: &[Vec<usize>], start: usize, area: usize) {
    let mut pending = vec![start];
    while let Some(leaf) = pending.pop() {
        if leaves[leaf].area == 0 {
            leaves[leaf].area = area;
            pending.extend(&neighbours[leaf]);
        }
    }
}

/// For each open leaf, the open leaves with which it shares more than an edge.
fn neighbours(tree: &Tree) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); tree.leaves.len()];
    let open_pieces = |below, polygon| {
        tree.scatter(below, polygon).into_iter().filter(|(leaf, _)| !tree.leaves[*leaf].is_solid())
    };
    for node in &tree.nodes {
        let Some(section) = node.section.clone() else { continue };
        for (front, piece) in open_pieces(node.children[0], section) {
            for (back, _) in open_pieces(node.children[1], piece) {
                neighbours[front].push(back);
                neighbours[back].push(front);
            }
        }
    }
    neighbours
}
