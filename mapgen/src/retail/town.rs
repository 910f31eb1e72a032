//! A map's brushes: a square of lots under the sky, each a house or a hill, and all cluttered.

use glam::{DVec3, IVec3};

use super::Texture;
use super::random::{Random, smooth};
use crate::{Brush, Light, Map};

/// The side of a lot.
const LOT: i32 = 512;
const SKY_HEIGHT: i32 = 768;
/// How thick the ground is. Its top is at 0.
const GROUND: i32 = 32;
const CLUTTER_A_LOT: usize = 12;

struct Builder<'a> {
    map: Map,
    random: Random,
    seed: usize,
    textures: &'a [Texture],
}

pub(super) fn build(seed: usize, lots_a_side: usize, textures: &[Texture]) -> Map {
    let mut town =
        Builder { map: Map::default(), random: Random::new("town", seed), seed, textures };
    let reach = reach(lots_a_side);
    town.map.room([-reach, -reach, -GROUND], [reach, reach, SKY_HEIGHT], "tools/toolsskybox");
    town.map.lighting.sight = Some(f64::from(2 * LOT));
    for lot in 0..lots_a_side * lots_a_side {
        let [x, y] = [lot % lots_a_side, lot / lots_a_side].map(|at| at as i32 * LOT - reach);
        let corner = IVec3::new(x, y, 0);
        let lamp = corner + IVec3::new(LOT / 2, LOT / 2, SKY_HEIGHT / 2);
        town.map.lighting.lights.push(Light::new(lamp.as_dvec3(), [0.9, 0.8, 0.6], 256.0));
        if (lot + seed).is_multiple_of(3) {
            town.hill(corner);
        } else {
            town.house(corner);
        }
        (0..CLUTTER_A_LOT).for_each(|_| town.clutter(corner));
    }
    town.map
}

/// How far the town reaches from the origin along each axis.
pub(super) fn reach(lots_a_side: usize) -> i32 {
    lots_a_side as i32 * LOT / 2
}

/// Hangs a crate above the roofs, in a place of its own for each revision.
pub(super) fn add_brush(map: &mut Map, revision: usize) {
    let place = [(revision % 64 * 5) as i32, (revision / 64 * 5) as i32, SKY_HEIGHT - 200];
    map.add(Brush::cuboid([0; 3], [70; 3], &Texture::FIRST.name()).moved(place).detail());
}

impl Builder<'_> {
    /// Brushes take the materials in turn, so that every one is drawn.
    fn material(&self) -> String {
        self.textures[self.map.brushes.len() % self.textures.len()].name()
    }

    fn cuboid(&self, corner: IVec3, from: [i32; 3], to: [i32; 3]) -> Brush {
        let [from, to] = [from, to].map(|point| (corner + IVec3::from(point)).as_dvec3());
        Brush::cuboid(from, to, &self.material())
    }

    fn ground(&self, corner: IVec3) -> Brush {
        self.cuboid(corner, [0, 0, -GROUND], [LOT, LOT, 0])
    }

    fn hill(&mut self, corner: IVec3) {
        let seed = self.seed;
        let shape = |at: DVec3| {
            let within = (at - corner.as_dvec3()).truncate() / f64::from(LOT);
            let swell = (within * (1.0 - within)).element_product() * 16.0;
            let rough = smooth(at.x / 100.0, at.y / 100.0, seed);
            (swell * (30.0 + 90.0 * rough), rough * 255.0)
        };
        self.map.add(self.ground(corner).displaced([0, 0, 1], 3, shape));
    }

    /// Four walls off the grid, with a doorway, under a pitched roof.
    fn house(&mut self, corner: IVec3) {
        self.map.add(self.ground(corner));
        let [west, south] = [(); 2].map(|()| self.random.between(12, 28) * 4);
        let [east, north] = [(); 2].map(|()| LOT - self.random.between(12, 28) * 4);
        let (eaves, thick) = (self.random.between(28, 52) * 4, self.random.pick(&[8, 12, 16, 32]));
        let (door, middle) = (west + 96, LOT / 2);
        for (from, to) in [
            ([west, south, 0], [west + thick, north, eaves]),
            ([east - thick, south, 0], [east, north, eaves]),
            ([west + thick, north - thick, 0], [east - thick, north, eaves]),
            ([west + thick, south, 0], [door, south + thick, eaves]),
            ([door + 56, south, 0], [east - thick, south + thick, eaves]),
        ] {
            self.map.add(self.cuboid(corner, from, to));
        }
        let ridge = eaves + self.random.between(48, 112);
        for (edge, uphill) in [(west - 10, 1), (east + 10, -1)] {
            let ends = [[edge, south - 10, eaves], [middle, north + 10, ridge]];
            let [from, to] = ends.map(|point| (corner + IVec3::from(point)).as_dvec3());
            self.map.add(Brush::wedge(from, to, [uphill, 0, 0], &self.material()).detail());
        }
    }

    /// A box, a ramp or a turned box, anywhere in the lot.
    fn clutter(&mut self, corner: IVec3) {
        let [x, y] = [(); 2].map(|()| self.random.between(48, LOT - 48));
        let [long, wide] = [(); 2].map(|()| self.random.between(6, 34));
        let (from, to) = ([-long, -wide, 0], [long, wide, self.random.between(16, 120)]);
        let material = self.material();
        let brush = match self.random.between(0, 5) {
            0 => Brush::wedge(from, to, [1, 0, 0], &material),
            1 => Brush::cuboid(from, to, &material).rotated([0, self.random.between(1, 6) * 15, 0]),
            _ => Brush::cuboid(from, to, &material),
        };
        // Textures stay aligned to the world, as most are, so that sides share their mappings.
        let placed = brush.moved([corner.x + x, corner.y + y, 0]);
        self.map.add(placed.each_side(|side| side.offset = [0.0; 2]).detail());
    }
}
