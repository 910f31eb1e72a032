//! Ambient cubes: the indirect light that reaches a few points in each open leaf.

use glam::DVec3;

use super::chart::Spot;
use super::scene::Scene;
use crate::compile::Tree;

/// A leaf this long is sampled in each eighth, and a smaller one at its centre.
const LARGE: f64 = 256.0;
const SIDES: [DVec3; 6] = [DVec3::X, DVec3::NEG_X, DVec3::Y, DVec3::NEG_Y, DVec3::Z, DVec3::NEG_Z];
const CENTRE: DVec3 = DVec3::splat(0.5);

/// The light around one point.
pub(crate) struct Cube {
    /// Its place in its leaf's bounds, from 0 to 1.
    pub(crate) place: DVec3,
    /// What sides that face +X, -X, +Y, -Y, +Z and -Z receive.
    pub(crate) sides: [DVec3; 6],
}

/// For each leaf that is open, one cube of this colour.
pub(super) fn even(tree: &Tree, colour: DVec3) -> Vec<Vec<Cube>> {
    let cube = || Cube { place: CENTRE, sides: [colour; 6] };
    tree.leaves.iter().map(|leaf| Vec::from_iter((leaf.area != 0).then(cube))).collect()
}

/// For each leaf, the cubes at those of its points that are in the open.
pub(super) fn traced(tree: &Tree, scene: &Scene, light: impl Fn(&Spot) -> DVec3) -> Vec<Vec<Cube>> {
    let eighth = |corner: usize| [0, 1, 2].map(|axis| [0.25, 0.75][corner >> axis & 1]).into();
    let cubes = |index: usize| {
        let bounds = &tree.leaves[index].bounds;
        let size = bounds.max - bounds.min;
        let places =
            if size.max_element() < LARGE { vec![CENTRE] } else { (0..8).map(eighth).collect() };
        let cube = |place: DVec3| {
            let position = bounds.min + size * place;
            let is_open = tree.leaf_at(position) == index && !scene.is_buried(position);
            let side = |normal| light(&Spot { position, normal });
            is_open.then(|| Cube { place, sides: SIDES.map(side) })
        };
        places.into_iter().filter_map(cube).collect()
    };
    (0..tree.leaves.len()).map(cubes).collect()
}
