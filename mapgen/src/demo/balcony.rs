//! A balcony on the north house, reached by a lift or a ladder.

use super::ambience::RUMBLE;
use super::architecture::{Site, block};
use super::garden::railing;
use super::materials::{METAL, STONE, WOOD};
use super::props;
use crate::{Brush, Entity, Map};

const HEIGHT: i32 = 128;
const DEPTH: i32 = 64;

/// The site is on the ground by the wall, between the lift on its left and the balcony.
pub(super) fn build(map: &mut Map, site: Site) {
    site.build(map, [block([0, -DEPTH, HEIGHT - 8], [128, 0, HEIGHT], STONE)]);
    railing(map, site.at([44, 4 - DEPTH, HEIGHT]), 80);
    props::vane(map, site.at([124, 4 - DEPTH, HEIGHT + 38]).origin().as_ivec3().into());
    ladder(map, site.at([20, -DEPTH, 0]));
    lift(map, site);
}

fn ladder(map: &mut Map, site: Site) {
    let rail = |x: i32| block([x - 1, -3, 0], [x + 1, 0, HEIGHT], METAL);
    let rung = |z: i32| block([-10, -2, z], [10, -1, z + 2], METAL);
    site.build(map, [rail(-11), rail(11), Brush::ladder([-12, -4, 0], [12, 0, HEIGHT])]);
    site.build(map, (12..HEIGHT).step_by(14).map(rung));
}

/// A button rides it, sends it up, and brings it down again after a while.
fn lift(map: &mut Map, site: Site) {
    const USE_ACTIVATES_AND_STAYS_PUT: i32 = 1024 | 1;
    let deck = site.place(block([-66, -DEPTH, 0], [-2, -2, 4], WOOD).texture_scale(0.5));
    let mut lift =
        Entity::lift(deck, HEIGHT - 4).named("lift").origin(site.at([-34, -32, 2]).origin());
    lift.brushes.push(site.place(block([-64, -8, 4], [-60, -4, 44], METAL)));
    map.spawn(lift.with("startsound", RUMBLE).repeat("OnFullyOpen", "!self,Close,,5,-1"));
    let knob = site.place(block([-66, -10, 44], [-58, -2, 50], METAL).texture_scale(0.2));
    let button =
        Entity::solid("func_button", [knob]).named("lift_button").with("parentname", "lift");
    let button = button.origin(site.at([-62, -6, 47]).origin()).with("wait", 1);
    map.spawn(button.with("spawnflags", USE_ACTIVATES_AND_STAYS_PUT).output(
        "OnPressed",
        "lift",
        "Open",
    ));
}
