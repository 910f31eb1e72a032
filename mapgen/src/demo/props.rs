//! The demo's models: furniture with hulls, and a weather vane that turns.

use glam::DVec3;

use super::materials::{MODEL_METAL, MODEL_WOOD};
use crate::{Entity, Map, ModelSequence, Phy, StaticProp, StudioModel};

const CHAIR: &str = "models/demo/chair";
const TABLE: &str = "models/demo/table";
const VANE: &str = "models/demo/vane";

fn cuboid(from: [i32; 3], to: [i32; 3]) -> [DVec3; 2] {
    [from, to].map(|corner| corner.map(f64::from).into())
}

/// Four legs at the corners of a square, under a board.
fn on_legs(reach: i32, height: i32) -> Vec<[DVec3; 2]> {
    let leg = |[x, y]: [i32; 2]| cuboid([x - 1, y - 1, 0], [x + 1, y + 1, height - 2]);
    let legs =
        [[-1, -1], [-1, 1], [1, -1], [1, 1]].map(|signs| leg(signs.map(|sign| sign * (reach - 2))));
    legs.into_iter().chain([cuboid([-reach, -reach, height - 2], [reach, reach, height])]).collect()
}

fn model(material: &str, surface: &str, boxes: &[[DVec3; 2]]) -> StudioModel {
    let (directory, name) = material.rsplit_once('/').expect("the material is in a folder");
    StudioModel {
        bodies: vec![DVec3::ZERO],
        boxes: boxes.to_vec(),
        directories: vec![format!("{directory}/")],
        skins: vec![name.to_owned()],
        surface_property: surface.to_owned(),
        ..StudioModel::default()
    }
}

pub(super) fn files() -> Vec<(String, Vec<u8>)> {
    let back =
        [[[-9, -9, 18], [-7, -7, 38]], [[-9, 7, 18], [-7, 9, 38]], [[-9, -7, 28], [-8, 7, 36]]];
    let chair = [on_legs(9, 18), back.map(|[from, to]| cuboid(from, to)).to_vec()].concat();
    let mut files = Vec::new();
    for (stem, boxes) in [(CHAIR, chair), (TABLE, on_legs(16, 30))] {
        files.extend(model(MODEL_WOOD, "wood", &boxes).files(stem));
        files.push(Phy::rigid(boxes).file(stem));
    }
    let spin = ModelSequence { loops: true, ..ModelSequence::turning("spin", [0.0, 360.0], 121) };
    let vane = StudioModel {
        flap: Some(cuboid([0, 0, 24], [20, 1, 34])),
        sequences: vec![spin],
        ..model(MODEL_METAL, "metal", &[cuboid([-1, -1, 0], [1, 1, 36])])
    };
    files.extend(vane.files(VANE));
    files
}

/// A table between two chairs that face it.
pub(super) fn seats(map: &mut Map, [x, y, z]: [i32; 3]) {
    map.static_props.push(StaticProp::new(&format!("{TABLE}.mdl"), [x, y, z]));
    for (shift, yaw) in [([-30, 3], -8.0), ([4, 31], 255.0)] {
        let chair = StaticProp::new(&format!("{CHAIR}.mdl"), [x + shift[0], y + shift[1], z]);
        map.static_props.push(StaticProp { angles: DVec3::Y * yaw, ..chair });
    }
}

pub(super) fn vane(map: &mut Map, foot: [i32; 3]) {
    let vane =
        Entity::point("prop_dynamic", foot).named("vane").with("model", format!("{VANE}.mdl"));
    map.spawn(vane.with("DefaultAnim", "spin").with("solid", 0));
}
