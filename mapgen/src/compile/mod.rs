//! Turning brushes into trees and faces, as vbsp does.

mod csg;
mod faces;
mod flood;
mod junctions;
mod solid;
mod tree;

pub(crate) use faces::Face;
use glam::{DAffine3, DVec3};
pub(crate) use solid::{Solid, Solids};
pub(crate) use tree::{Child, Leaf, Tree};

use crate::bake::{Baked, bake};
use crate::geometry::rotation;
use crate::{Brush, Entity, Map, surface};

/// A compiled and lit map, ready to be written in any number of ways.
pub struct Compiled {
    pub(crate) map: Map,
    /// The world, then each brush entity.
    pub(crate) models: Vec<Model>,
    pub(crate) baked: Baked,
    sealed: bool,
}

/// The world or a brush entity.
pub(crate) struct Model {
    /// From the model's own space, which all else here is in, to the world.
    pub(crate) placement: DAffine3,
    pub(crate) solids: Solids,
    pub(crate) tree: Tree,
    /// Detail faces from the last brush to the first, faces by node, then displacements.
    pub(crate) faces: Vec<Face>,
    /// Faces that are not written, but still cast shadows.
    pub(crate) undrawn: Vec<Face>,
}

impl Compiled {
    pub(crate) fn new(map: &Map) -> Self {
        let (world, sealed) = Model::world(map);
        let solid_entities = map.entities.iter().filter(|entity| !entity.brushes.is_empty());
        let models: Vec<_> = [world].into_iter().chain(solid_entities.map(Model::entity)).collect();
        Self { baked: bake(map, &models), map: map.clone(), models, sealed }
    }

    /// Whether the outside is filled. It is not if the map leaks or has no point entity in the open.
    pub fn is_sealed(&self) -> bool {
        self.sealed
    }
}

impl Model {
    fn world(map: &Map) -> (Self, bool) {
        let (terrain, brushes): (Vec<_>, Vec<_>) = (map.brushes.iter().cloned())
            .partition(|brush| brush.sides.iter().any(|side| side.displacement.is_some()));
        let solids = Solids::new(brushes);
        let mut tree = Tree::new(&solids);
        let points = map.entities.iter().filter(|entity| entity.brushes.is_empty());
        // An entity that stands on the floor is in the room, not in the floor.
        let seeds = points.filter_map(|entity| Some(entity.vector("origin")? + DVec3::Z));
        let sealed = flood::fill_outside(&mut tree, seeds);
        let mut world = Self::new(DAffine3::IDENTITY, solids, tree);
        world.faces.extend(terrain.iter().flat_map(faces::displaced));
        (world, sealed)
    }

    fn entity(entity: &Entity) -> Self {
        let [origin, angles] =
            ["origin", "angles"].map(|key| entity.vector(key).unwrap_or_default());
        let local = |brush: &Brush| Brush { detail: false, ..brush.clone().moved(-origin) };
        let solids = Solids::new(entity.brushes.iter().map(local));
        let tree = Tree::new(&solids);
        Self::new(DAffine3::from_mat3_translation(rotation(angles), origin), solids, tree)
    }

    fn new(placement: DAffine3, solids: Solids, tree: Tree) -> Self {
        let (undrawn, mut faces): (Vec<_>, Vec<_>) = (faces::visible(&solids, &tree).into_iter())
            .partition(|face| face.side.flags & surface::NODRAW != 0);
        junctions::mend(&mut faces);
        Self { placement, solids, tree, faces, undrawn }
    }
}
