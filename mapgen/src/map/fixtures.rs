//! Doors, lifts, ladders and pools, each from a box.

use super::{Brush, Contents, Entity};
use crate::Point;

impl Entity {
    /// A door that slides along a yaw when it is used, and closes again after three seconds.
    pub fn door(leaf: Brush, yaw: i32) -> Self {
        const USE_OPENS: i32 = 256;
        let door = Self::solid("func_door", [leaf]).with("movedir", format!("0 {yaw} 0"));
        door.with("spawnflags", USE_OPENS).with("speed", 100).with("wait", 3).with("lip", 4)
    }

    /// A lift that rises by `height` units on the input `Open`, and comes down on `Close`.
    pub fn lift(platform: Brush, height: i32) -> Self {
        let lift = Self::solid("func_movelinear", [platform]).with("movedir", "-90 0 0");
        lift.with("movedistance", height).with("speed", 64)
    }

    /// A ladder along which a climber's feet move between two points.
    pub fn ladder(bottom: impl Point, top: impl Point) -> Self {
        let (bottom, top) = (bottom.vector(), top.vector());
        let ladder = Self::point("func_useableladder", bottom.midpoint(top));
        ladder.with_vector("point0", bottom).with_vector("point1", top)
    }
}

impl Brush {
    /// An unseen box that stops a player, and can be climbed.
    pub fn ladder(from: impl Point, to: impl Point) -> Self {
        Self::cuboid(from, to, "tools/toolsinvisibleladder")
    }

    /// A box of water, whose surface is drawn from above and from below.
    pub fn pool(from: impl Point, to: impl Point, material: &str) -> Self {
        let unseen = Self::cuboid(from, to, "tools/toolsnodraw");
        unseen.painted([0, 0, 1], material).filled(Contents::Water)
    }
}
