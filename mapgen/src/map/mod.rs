//! A map as its author sees it, before it is compiled.

mod brush;
mod decor;
mod displacement;
mod entity;
mod fixtures;
mod lighting;
mod side;
mod static_prop;

use std::collections::BTreeMap;

pub use brush::{Brush, Contents};
pub(crate) use decor::detail_lump;
pub use decor::{DetailProp, DetailShape, Overlay};
pub use displacement::{DisplacedVertex, Displacement};
pub use entity::Entity;
use glam::DVec3;
pub use lighting::{Light, Lighting, Sun};
pub use side::{Side, surface};
pub use static_prop::StaticProp;

use crate::{BspOptions, Compiled, Point};

/// How thick [`Map::room`] makes its walls.
const WALL: f64 = 32.0;

/// Everything that goes into one BSP. Clone it and edit any field.
#[derive(Clone, Debug, Default)]
pub struct Map {
    /// The keys of `worldspawn`, after its class name.
    pub world_keys: Vec<(String, String)>,
    /// The world's brushes. Where two sides overlap on a plane, the later brush shows.
    pub brushes: Vec<Brush>,
    /// Every entity but `worldspawn`. Space that no point entity can reach is filled solid.
    pub entities: Vec<Entity>,
    /// Pictures on the world's faces. Their IDs count from 0.
    pub overlays: Vec<Overlay>,
    /// Grass and the like.
    pub details: Vec<DetailProp>,
    /// The static props.
    pub static_props: Vec<StaticProp>,
    /// Sizes and colours by material name. Any other material is [`Material::default`].
    pub materials: BTreeMap<String, Material>,
    /// The pakfile's paths and contents.
    pub packed: Vec<(String, Vec<u8>)>,
    /// What is baked into the lightmaps. Light entities have no effect on it.
    pub lighting: Lighting,
}

/// What a BSP records of a material's base texture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    /// Width and height in texels.
    pub size: [u32; 2],
    /// The average colour in linear light, from 0 to 1.
    pub reflectivity: DVec3,
}

impl Default for Material {
    /// Mid grey and 128 texels square.
    fn default() -> Self {
        Self { size: [128, 128], reflectivity: DVec3::splat(0.25) }
    }
}

impl Map {
    /// Adds a brush to the world.
    pub fn add(&mut self, brush: Brush) -> &mut Self {
        self.brushes.push(brush);
        self
    }

    /// Adds an entity.
    pub fn spawn(&mut self, entity: Entity) -> &mut Self {
        self.entities.push(entity);
        self
    }

    /// Adds a file to the pakfile.
    pub fn pack(&mut self, path: &str, contents: impl Into<Vec<u8>>) -> &mut Self {
        self.packed.push((path.to_owned(), contents.into()));
        self
    }

    /// Seals a space with slabs 32 units thick, and returns them: -X, +X, -Y, +Y, floor, ceiling.
    pub fn room(&mut self, min: impl Point, max: impl Point, material: &str) -> &mut [Brush] {
        let (mut min, mut max) = (min.vector(), max.vector());
        let first = self.brushes.len();
        for axis in 0..3 {
            let (inner_min, inner_max) = (min[axis], max[axis]);
            min[axis] -= WALL;
            max[axis] += WALL;
            let (mut low_end, mut high_start) = (max, min);
            (low_end[axis], high_start[axis]) = (inner_min, inner_max);
            self.add(Brush::cuboid(min, low_end, material));
            self.add(Brush::cuboid(high_start, max, material));
        }
        &mut self.brushes[first..]
    }

    /// The first entity with this `targetname`, else of this class. Panics if there is none.
    #[track_caller]
    pub fn entity_mut(&mut self, name: &str) -> &mut Entity {
        let with = |key| self.entities.iter().position(|entity| entity.get(key) == Some(name));
        let Some(index) = with("targetname").or_else(|| with("classname")) else {
            panic!("the map has no entity `{name}`")
        };
        &mut self.entities[index]
    }

    /// The same map under even light, which takes no time to bake.
    pub fn flat_lit(mut self) -> Self {
        self.lighting.flat = Lighting::default().flat;
        self
    }

    /// Builds the trees and faces and bakes the light.
    pub fn compile(&self) -> Compiled {
        Compiled::new(self)
    }

    /// Compiles the map and writes it with the default options.
    pub fn to_bsp(&self) -> Vec<u8> {
        self.compile().write(&BspOptions::default())
    }

    pub(crate) fn material(&self, name: &str) -> Material {
        self.materials.get(name).copied().unwrap_or_default()
    }
}
