//! Physics hulls that are made of boxes.

use std::fmt::Write;

use glam::DVec3;

use crate::bytes::{fit, put, record};

const CHECKSUM: u32 = 0x1234_5678;
const METRES_PER_UNIT: f64 = 0.0254;
const SURFACE_BYTES: usize = 48;
const NODE_BYTES: usize = 28;
const PIECE_BYTES: usize = 16 + 12 * 16;
const CORNERS_BYTES: usize = 8 * 16;
/// Each side of a box, anticlockwise from outside. Bits 0, 1 and 2 of a corner choose its x, y and z.
const SIDES: [[usize; 4]; 6] =
    [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];

/// A box's least and greatest corner, in Source's units.
type Cuboid = [DVec3; 2];

/// The PHY file of a model.
#[derive(Clone, Debug)]
pub struct Phy {
    /// Each solid's name, and its boxes.
    solids: Vec<(String, Vec<Cuboid>)>,
    is_jointed: bool,
    has_vphy_headers: bool,
}

impl Phy {
    /// One solid of boxes, each given by its least and greatest corner in the model's space.
    pub fn rigid(boxes: impl IntoIterator<Item = [DVec3; 2]>) -> Self {
        let solids = vec![("hull".to_owned(), boxes.into_iter().collect())];
        Self { solids, is_jointed: false, has_vphy_headers: true }
    }

    /// A solid for each named bone, of one box in that bone's space.
    pub fn jointed<'a>(bones: impl IntoIterator<Item = (&'a str, [DVec3; 2])>) -> Self {
        let solids = bones.into_iter().map(|(bone, cuboid)| (bone.to_owned(), vec![cuboid]));
        Self { solids: solids.collect(), is_jointed: true, has_vphy_headers: true }
    }

    /// The same hull as the oldest games store it, with no header before each solid.
    #[must_use]
    pub fn headerless(self) -> Self {
        Self { has_vphy_headers: false, ..self }
    }

    /// The file, named `stem` with its extension.
    pub fn file(&self, stem: &str) -> (String, Vec<u8>) {
        let mut file = record!(16u32, 0u32, fit::<u32>(self.solids.len()), CHECKSUM);
        let mut text = String::new();
        for (index, (name, boxes)) in self.solids.iter().enumerate() {
            let mut solid = surface(boxes, if self.is_jointed { index + 1 } else { 0 });
            if self.has_vphy_headers {
                let size = fit::<u32>(solid.len());
                solid = record!(b"VPHY", 0x100u16, 0u16, size, DVec3::ONE, 0u32, solid);
            }
            put!(file, fit::<u32>(solid.len()), solid);
            writeln!(text, "solid {{\n\"index\" \"{index}\"\n\"name\" \"{name}\"\n}}")
                .expect("a string takes any text");
        }
        put!(file, text.as_bytes(), 0u8);
        (format!("{stem}.phy"), file)
    }
}

/// The pieces, their shared points, and a tree in which each left child is a leaf.
fn surface(boxes: &[Cuboid], bone_number: usize) -> Vec<u8> {
    let points = SURFACE_BYTES + PIECE_BYTES * boxes.len();
    let tree = points + CORNERS_BYTES * boxes.len();
    let mut out = record!([0u32; 8], fit::<u32>(tree), [0u32; 2], b"IVPS");
    for first in (0..boxes.len()).map(|index| 8 * index) {
        let to_points = fit::<u32>(points - out.len());
        put!(out, to_points, fit::<u32>(bone_number), 0u32, 12u16, 0u16);
        for triangle in SIDES.into_iter().flat_map(|[a, b, c, d]| [[a, b, c], [a, c, d]]) {
            put!(out, 0u32, triangle.map(|corner| fit::<u32>(first + corner)));
        }
    }
    for (cuboid, corner) in boxes.iter().flat_map(|cuboid| (0..8).map(move |at| (cuboid, at))) {
        let [x, y, z] = [0, 1, 2].map(|axis| cuboid[(corner >> axis) & 1][axis]);
        put!(out, DVec3::new(x, -z, y) * METRES_PER_UNIT, 0u32);
    }
    for index in 0..boxes.len() {
        if index + 1 < boxes.len() {
            put!(out, fit::<u32>(2 * NODE_BYTES), [0u32; 6]);
        }
        let back = fit::<i32>(out.len() - SURFACE_BYTES - PIECE_BYTES * index);
        put!(out, 0u32, -back, [0u32; 5]);
    }
    out
}
