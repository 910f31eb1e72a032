//! Ambient cubes on map-local axes, with some for every leaf.

use std::ops::Range;

use formats::bsp::{AmbientLight, AmbientSample, Leaf, LeafAmbient};
use formats::bundle::{Ambient, AmbientCube, Tree, TreeNode};
use formats::{Error, Result};
use glam::{DVec3, Vec3};

use super::tree::place;
use crate::geometry::sky_room::SkyRoom;
use crate::geometry::space::widen;

/// For each map-local side, Source's.
const SIDES: [usize; 6] = [0, 1, 4, 5, 3, 2];
/// How many nodes all searches for a lit leaf may pass together, which only a damaged tree nears.
const MOST_STEPS: usize = 1 << 26;

type Cubes = Option<Range<u32>>;

/// Keeps the samples of the world's open leaves, and lends them to all other leaves.
///
/// None if there are no such samples. `leaves` are those that `tree` is made from.
pub fn convert(
    stored: &AmbientLight,
    leaves: &[Leaf],
    tree: &Tree,
    sky_room: &SkyRoom,
) -> Result<Option<Ambient>> {
    if !stored.leaves.is_empty() && stored.leaves.len() != leaves.len() {
        let (lit, all) = (stored.leaves.len(), leaves.len());
        return Err(Error::corrupt(format!("it lights {lit} leaves, and the map has {all}")));
    }
    let (mut cubes, mut own) = (Vec::new(), vec![None; leaves.len()]);
    let children = tree.nodes.iter().flat_map(|node| node.children);
    for index in children.filter_map(|child| usize::try_from(!child).ok()) {
        let (leaf, first) = (&leaves[index], cubes.len() as u32);
        if let Some(LeafAmbient::Own(samples)) = stored.leaves.get(index)
            && own[index].is_none()
            && !tree.leaves[index].solid
            && !sky_room.holds_leaf(leaf)
        {
            cubes.extend(stored.samples[samples.clone()].iter().map(|sample| cube(sample, leaf)));
            own[index] = Some(first..cubes.len() as u32);
        }
    }
    if cubes.is_empty() {
        return Ok(None);
    }
    Ok(Some(Ambient { leaves: lend(&own, &stored.leaves, tree)?, cubes }))
}

fn cube(sample: &AmbientSample, leaf: &Leaf) -> AmbientCube {
    let [min, max] = [leaf.min, leaf.max].map(|corner| DVec3::from(corner.map(f64::from)));
    let side = |side: usize| {
        // A luxel's mantissas are divided by 255, which eight more doublings make up for.
        let [red, green, blue, exponent] = sample.cube[side];
        [red, green, blue, exponent.wrapping_add(128).saturating_add(8)]
    };
    let position = place(min + (max - min) * widen(sample.place)).into();
    AmbientCube { position, sides: SIDES.map(side) }
}

/// Gives a leaf without cubes those of the leaf that the map names, else of one nearby.
fn lend(own: &[Cubes], stored: &[LeafAmbient], tree: &Tree) -> Result<Vec<Range<u32>>> {
    let is_lit = |lit_nodes: &[bool], child: i32| match usize::try_from(child) {
        Ok(node) => lit_nodes[node],
        Err(_) => own[!child as usize].is_some(),
    };
    let mut lit_nodes = vec![false; tree.nodes.len()];
    for (index, node) in tree.nodes.iter().enumerate().rev() {
        lit_nodes[index] = node.children.iter().any(|&child| is_lit(&lit_nodes, child));
    }
    let steps = std::cell::Cell::new(0);
    let nearby = |leaf: usize| {
        let [min, max] = tree.leaves[leaf].bounds.map(Vec3::from);
        let towards_light = |node: &TreeNode| {
            steps.set(steps.get() + 1);
            let side = node.side_of(min.midpoint(max).into());
            node.children[side ^ usize::from(!is_lit(&lit_nodes, node.children[side]))]
        };
        (steps.get() < MOST_STEPS).then(|| own[tree.descend(towards_light)].clone())?
    };
    let named = |leaf: usize| match stored[leaf] {
        LeafAmbient::Like(other) => own.get(other)?.clone(),
        LeafAmbient::Own(_) => own[leaf].clone(),
    };
    let lent = (0..own.len()).map(|leaf| named(leaf).or_else(|| nearby(leaf)));
    lent.collect::<Option<_>>().ok_or_else(|| Error::corrupt("the map's tree is absurdly deep"))
}
