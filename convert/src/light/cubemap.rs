//! From a cube texture on Source's axes to six faces on map-local axes.

use formats::Result;
use formats::bundle::Cubemap;
use formats::vtf::{self, Header};
use glam::IVec3;

use super::rgbe;

/// For each face of a cube texture: where it looks, then its right and its down.
const FACES: [[IVec3; 3]; 6] = [
    [IVec3::X, IVec3::NEG_Z, IVec3::NEG_Y],
    [IVec3::NEG_X, IVec3::Z, IVec3::NEG_Y],
    [IVec3::Y, IVec3::X, IVec3::Z],
    [IVec3::NEG_Y, IVec3::X, IVec3::NEG_Z],
    [IVec3::Z, IVec3::X, IVec3::NEG_Y],
    [IVec3::NEG_Z, IVec3::NEG_X, IVec3::NEG_Y],
];
/// For each map-local face, Source's that looks the same way.
const SOURCE_FACES: [u8; 6] = [0, 1, 4, 5, 3, 2];

/// The side of a face, and the PNG file of all six. It takes the largest mip that is small enough.
///
/// Some mods name a flat texture as a cubemap, which then is on every face.
pub fn encode(bytes: &[u8]) -> Result<(u32, Vec<u8>)> {
    let header = Header::parse(bytes)?;
    let fits = |&mip: &u8| header.mip_size(mip).iter().all(|&side| side <= Cubemap::MOST_SIDE);
    let mip = (0..header.mip_count).find(fits).unwrap_or(header.mip_count - 1);
    let [width, height] = header.mip_size(mip).map(|side| side as usize);
    let side = width.max(height).min(Cubemap::MOST_SIDE as usize);
    let mut luxels = Vec::new();
    for (face, source_face) in FACES.into_iter().zip(SOURCE_FACES) {
        let stored =
            vtf::decode_light(bytes, mip, if header.is_cubemap() { source_face } else { 0 })?;
        let [_, right, down] = face.map(|local| IVec3::new(local.x, -local.z, local.y));
        let [_, stored_right, stored_down] = FACES[usize::from(source_face)];
        // Places count half texels from the face's centre, so that turning them is exact.
        let centred = |at: usize| 2 * at as i32 + 1 - side as i32;
        let index = |at: i32, length: usize| (at + side as i32) as usize * length / (2 * side);
        luxels.extend((0..side * side).map(|texel| {
            let place = right * centred(texel % side) + down * centred(texel / side);
            let [x, y] =
                [index(place.dot(stored_right), width), index(place.dot(stored_down), height)];
            rgbe::from_light(stored[y * width + x])
        }));
    }
    let side = side as u32;
    Ok((side, rgbe::png([side, 6 * side], &luxels)))
}
