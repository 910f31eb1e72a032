//! Parts of buildings, and the passage that both maps share.

use glam::DVec3;

use super::materials::{BRICK, PAVING, ROOF, STONE, WINDOW, WOOD};
use super::textures::SIZE;
use crate::geometry::heading;
use crate::{Brush, Entity, Map, Point};

/// From one pillar to the next.
pub(super) const BAY: i32 = 128;
/// The height at which arches start.
const SPRING: i32 = 96;
/// The height of an arcade.
pub(super) const STOREY: i32 = SPRING + BAY / 2;
const ARCH_STONES: u32 = 7;

/// A structural box, at the demo's scales.
pub(super) fn mass(from: impl Point, to: impl Point, material: &str) -> Brush {
    let scale = if matches!(material, BRICK | PAVING | ROOF | STONE) { 0.75 } else { 1.0 };
    luxels(Brush::cuboid(from, to, material).texture_scale(scale), 8.0)
}

/// A detail box, at the demo's scales.
pub(super) fn block(from: impl Point, to: impl Point, material: &str) -> Brush {
    mass(from, to, material).detail()
}

/// Sets the units a luxel on every side.
pub(super) fn luxels(brush: Brush, size: f64) -> Brush {
    brush.each_side(|side| side.luxel_size = size)
}

/// An eight-sided drum on the Z axis, from one height and radius to another.
pub(super) fn drum(bottom: [i32; 2], top: [i32; 2], material: &str) -> Brush {
    let reach = bottom[1].max(top[1]) + 1;
    let blank = block([-reach, -reach, bottom[0]], [reach, reach, top[0]], material);
    let [[low, wide], [high, narrow]] = [bottom, top].map(|ring| ring.map(f64::from));
    (0..8).map(|side| heading(f64::from(side) * 45.0)).fold(blank, |brush, out| {
        brush.cut(out * wide + DVec3::Z * low, out * (high - low) + DVec3::Z * (wide - narrow))
    })
}

/// A place to build from. Facing a wall, X is to the right and Y is into it.
#[derive(Clone, Copy)]
pub(super) struct Site {
    origin: DVec3,
    yaw: f64,
}

impl Site {
    pub(super) fn new(origin: impl Point, yaw: impl Into<f64>) -> Self {
        Self { origin: origin.vector(), yaw: yaw.into() }
    }

    /// The site at a place in this one.
    pub(super) fn at(self, offset: impl Point) -> Self {
        let DVec3 { x, y, z } = offset.vector();
        let shift = heading(self.yaw) * x + heading(self.yaw + 90.0) * y + DVec3::Z * z;
        Self { origin: self.origin + shift, ..self }
    }

    pub(super) fn origin(self) -> DVec3 {
        self.origin
    }

    /// Puts a brush in place, with its textures aligned to the world so that they run on.
    pub(super) fn place(self, brush: Brush) -> Brush {
        let placed = brush.rotated([0.0, self.yaw, 0.0]).moved(self.origin);
        placed.each_side(|side| side.offset = [0.0; 2])
    }

    pub(super) fn build(self, map: &mut Map, brushes: impl IntoIterator<Item = Brush>) {
        map.brushes.extend(brushes.into_iter().map(|brush| self.place(brush)));
    }

    /// Puts a brush in place, with one copy of a picture on its front.
    pub(super) fn hang(self, map: &mut Map, brush: Brush, picture: &str) {
        let (front, size) = (heading(self.yaw - 90.0), map.material(picture).size);
        map.add(self.place(brush).painted(front, picture).fitted(front, size));
    }
}

/// Round arches on square pillars, 24 units deep.
pub(super) fn arcade(map: &mut Map, site: Site, bays: i32, wall: &str) {
    for bay in 0..=bays {
        let pillar = [
            block([-14, -4, 0], [14, 28, 12], STONE),
            block([-10, 0, 12], [10, 24, SPRING - 8], STONE),
            block([-14, -4, SPRING - 8], [14, 28, SPRING], STONE),
        ];
        site.at([bay * BAY, 0, 0]).build(map, pillar);
    }
    for bay in 0..bays {
        arch(map, site.at([bay * BAY + BAY / 2, 0, SPRING]), wall);
    }
}

/// A ring of stones about the site, and the wall that squares it off.
fn arch(map: &mut Map, site: Site, wall: &str) {
    let spoke = |step: u32| {
        let flat = heading(180.0 * f64::from(step) / f64::from(ARCH_STONES));
        DVec3::new(flat.x, 0.0, flat.y)
    };
    let (outer, inner) = (f64::from(BAY / 2), f64::from(BAY / 2 - 11));
    for step in 0..ARCH_STONES {
        let (right, left) = (spoke(step), spoke(step + 1));
        let stone = block([-BAY, -2, -BAY], [BAY, 26, BAY], STONE)
            .cut(right * inner, -right - left)
            .cut(right * outer, right + left)
            .cut(DVec3::ZERO, DVec3::Y.cross(right))
            .cut(DVec3::ZERO, left.cross(DVec3::Y));
        let spandrel = block([left.x * outer, 0.0, 0.0], [right.x * outer, 24.0, outer], wall)
            .cut(right * outer, -right - left);
        site.build(map, [stone, spandrel]);
    }
}

/// A shuttered window that stands on the site, with its sill and lintel.
pub(super) fn window(map: &mut Map, site: Site) {
    site.hang(map, block([-32, -2, 0], [32, 0, 60], WOOD), WINDOW);
    let sill = block([-22, -7, -5], [22, 0, 0], STONE);
    site.build(map, [sill, block([-20, -4, 60], [20, 0, 67], STONE)]);
}

/// A slab that slopes down and out from the site, to the right of it.
pub(super) fn lean_to(map: &mut Map, site: Site, [width, out, drop]: [i32; 3], material: &str) {
    let up = [0, -drop, out];
    let slab = block([0, -out, -drop - 3], [width, 0, 0], material)
        .cut([0, 0, 0], up)
        .cut([0, 0, -3], up.map(|part| -part));
    site.build(map, [slab.texture_scale(64.0 / f64::from(SIZE))]);
}

/// A landmark at a point of the passage, and a trigger this far along Y that leads to a map.
pub(super) fn level_change(map: &mut Map, landmark: [i32; 3], ahead: i32, destination: &str) {
    const LANDMARK: &str = "passage";
    let volume = Brush::cuboid([-48, ahead - 16, 0], [48, ahead + 16, 112], "tools/toolstrigger");
    let trigger = Entity::solid("trigger_changelevel", [volume.moved(landmark)]);
    map.spawn(Entity::point("info_landmark", landmark).named(LANDMARK));
    map.spawn(trigger.with("map", destination).with("landmark", LANDMARK));
}
