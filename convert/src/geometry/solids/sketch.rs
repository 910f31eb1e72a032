//! Small maps for tests, drawn in map-local blocks.

use formats::bsp::flags::{contents, surface};
use formats::bsp::{Brush, BrushSide, Leaf, Model, Node, Plane, TexInfo};
use formats::bundle::{Bounds, Cell, UNITS_PER_BLOCK};
use glam::DVec3;

use super::{Solids, Triangle, place};
use crate::geometry::placement::ModelPlacement;
use crate::geometry::sky_room::SkyRoom;
use crate::geometry::space::to_source;
use crate::geometry::testing::Map;

/// The points where `normal . p <= distance`.
pub(crate) type Bound = (DVec3, f64);

/// The sides of a box: +x, -x, +y, -y, +z, -z.
pub(crate) fn cuboid(min: [f64; 3], max: [f64; 3]) -> Vec<Bound> {
    let pair = |axis: usize| [(DVec3::AXES[axis], max[axis]), (-DVec3::AXES[axis], -min[axis])];
    (0..3).flat_map(pair).collect()
}

/// A box of drawn cells.
pub(crate) fn bounds(min: Cell, max: Cell) -> Option<Bounds> {
    Some(Bounds { min, max })
}

/// A map that is open everywhere until it is given a room.
pub(crate) struct Sketch {
    pub map: Map,
    pub placements: Vec<ModelPlacement>,
    terrain: Vec<Triangle>,
}

impl Sketch {
    /// A world with no brushes.
    pub(crate) fn new() -> Self {
        let mut sketch = Self { map: Map::default(), placements: Vec::new(), terrain: Vec::new() };
        sketch.model();
        sketch
    }

    fn leaf(&mut self, contents: u32) -> i32 {
        let first_brush = self.map.leaf_brushes.len() as u16;
        let (area, min, max, first_face, face_count, brush_count) = (0, [0; 3], [0; 3], 0, 0, 0);
        let cluster = None;
        let leaf = Leaf {
            contents,
            cluster,
            area,
            min,
            max,
            first_face,
            face_count,
            first_brush,
            brush_count,
        };
        self.map.leaves.push(leaf);
        -(self.map.leaves.len() as i32)
    }

    fn model(&mut self) -> u32 {
        let head_node = self.leaf(0);
        self.map.models.push(Model { head_node, first_face: 0, face_count: 0 });
        self.map.models.len() as u32 - 1
    }

    fn plane(&mut self, (normal, distance): Bound) -> u32 {
        let normal = to_source(normal / UNITS_PER_BLOCK).as_vec3().to_array();
        self.map.planes.push(Plane { normal, distance: (distance * UNITS_PER_BLOCK) as f32 });
        self.map.planes.len() as u32 - 1
    }

    /// Makes everything outside a box void. Comes after the world's brushes.
    pub(crate) fn room(mut self, min: [f64; 3], max: [f64; 3]) -> Self {
        let void = self.leaf(contents::SOLID);
        for bound in cuboid(min, max) {
            let node =
                Node { plane: self.plane(bound), children: [void, self.map.models[0].head_node] };
            self.map.models[0].head_node = self.map.nodes.len() as i32;
            self.map.nodes.push(node);
        }
        self
    }

    /// Makes the brushes that follow those of an entity, placed in Source's coordinates.
    pub(crate) fn entity(mut self, origin: [f64; 3], angles: [f64; 3], solid: bool) -> Self {
        let model = self.model();
        self.placements.push(ModelPlacement {
            model,
            origin,
            angles,
            solid,
            ..ModelPlacement::WORLD
        });
        self
    }

    /// Adds a brush whose sides take these surface flags in turn.
    pub(crate) fn brush(mut self, bounds: &[Bound], contents: u32, flags: &[u32]) -> Self {
        let (first_side, side_count) = (self.map.brush_sides.len() as u32, bounds.len() as u32);
        for (&bound, &flags) in bounds.iter().zip(flags.iter().cycle()) {
            let (plane, texinfo) = (self.plane(bound), Some(self.map.texinfo.len() as u32));
            let zero = [[0.0; 4]; 2];
            self.map.texinfo.push(TexInfo { texture: zero, lightmap: zero, flags, texdata: None });
            self.map.brush_sides.push(BrushSide { plane, texinfo, bevel: false });
        }
        self.map.leaf_brushes.push(self.map.brushes.len() as u16);
        self.map.brushes.push(Brush { first_side, side_count, contents });
        self.map.leaves.last_mut().unwrap().brush_count += 1;
        self
    }

    /// Adds a drawn, solid box.
    pub(crate) fn solid(self, min: [f64; 3], max: [f64; 3]) -> Self {
        self.brush(&cuboid(min, max), contents::SOLID, &[0])
    }

    /// Adds a box of player clip.
    pub(crate) fn clip(self, min: [f64; 3], max: [f64; 3]) -> Self {
        self.brush(&cuboid(min, max), contents::PLAYER_CLIP, &[surface::NO_DRAW])
    }

    /// Adds terrain, anticlockwise from the front.
    pub(crate) fn triangle(mut self, corners: [DVec3; 3], stops_player: bool) -> Self {
        self.terrain.extend(Triangle::new(corners, stops_player));
        self
    }

    /// Adds level terrain over the cell at x = 0, z = 0.
    pub(crate) fn ground(self, y: f64, stops_player: bool) -> Self {
        let [a, b, c, d] =
            [[0.0, y, 0.0], [0.0, y, 1.0], [1.0, y, 1.0], [1.0, y, 0.0]].map(DVec3::from);
        self.triangle([a, b, c], stops_player).triangle([a, c, d], stops_player)
    }

    /// All of it, placed.
    pub(crate) fn solids(&self) -> Solids {
        let solids = place(self.map.lumps(), &self.placements, &SkyRoom::default()).unwrap();
        Solids { terrain: self.terrain.clone(), ..solids }
    }
}
