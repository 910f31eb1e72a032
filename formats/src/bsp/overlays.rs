//! Overlays: pictures that the mapper laid on faces. Their numbers may not be finite.

use crate::{Cursor, Error, Result};

/// The bytes of a record besides its list of faces.
const FIXED_BYTES: usize = 96;
/// The top bits of the count of faces hold the render order.
const ORDER_SHIFT: u32 = 14;

/// One overlay, in Source's units and axes.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Overlay {
    /// The number by which an `info_overlay_accessor` names it.
    pub id: i32,
    /// An index into the texinfo, which gives only its material.
    pub texinfo: u32,
    /// From 0 to 3. A higher one is drawn over a lower.
    pub order: u8,
    /// The indices of the faces that it may cover.
    pub faces: Vec<u32>,
    /// The first and last u, and the first and last v.
    pub texture: [[f32; 2]; 2],
    /// Its corners along its own axes, at (u0, v0), (u0, v1), (u1, v1) and (u1, v0).
    pub corners: [[f32; 2]; 4],
    /// The point that its corners measure from.
    pub origin: [f32; 3],
    /// Its first axis.
    pub across: [f32; 3],
    /// The direction that it faces. Its second axis is `normal x across`.
    pub normal: [f32; 3],
    /// Whether its second axis points the other way.
    pub flipped: bool,
    /// The distances at which it starts to fade and is gone. It never fades unless the second is positive.
    pub fade: [f32; 2],
}

/// Reads the overlay lump, and the lump of their fades, which older maps lack.
pub fn overlays(lump: &[u8], fades: &[u8]) -> Result<Vec<Overlay>> {
    let (mut overlays, mut fades) = (records(lump, 64)?, Cursor::new(fades, "the fades"));
    for overlay in &mut overlays {
        let Ok(squares) = fades.f32s() else { break };
        overlay.fade = squares.map(|square| if square > 0.0 { square.sqrt() } else { 0.0 });
    }
    Ok(overlays)
}

/// Reads the lump of the overlays that lie along the shores of water.
pub fn water_overlays(lump: &[u8]) -> Result<Vec<Overlay>> {
    records(lump, 256)
}

fn records(lump: &[u8], most_faces: usize) -> Result<Vec<Overlay>> {
    let (length, size) = (lump.len(), FIXED_BYTES + 4 * most_faces);
    if length % size != 0 {
        let message = format!("its {length} bytes are not a whole number of {size}-byte records");
        return Err(Error::corrupt(message));
    }
    lump.chunks_exact(size).map(|one| record(Cursor::new(one, "an overlay"), most_faces)).collect()
}

fn record(mut cursor: Cursor<'_>, most_faces: usize) -> Result<Overlay> {
    let (id, texinfo, count_and_order) = (cursor.i32()?, cursor.u16()?, cursor.u16()?);
    let mut faces = (0..most_faces).map(|_| cursor.u32()).collect::<Result<Vec<_>>>()?;
    faces.truncate(usize::from(count_and_order) % (1 << ORDER_SHIFT));
    let texture = [cursor.f32s()?, cursor.f32s()?];
    // The corners are flat, so their third numbers carry the first axis and the flip.
    let points: [[f32; 3]; 4] = [cursor.f32s()?, cursor.f32s()?, cursor.f32s()?, cursor.f32s()?];
    Ok(Overlay {
        id,
        texinfo: texinfo.into(),
        order: (count_and_order >> ORDER_SHIFT) as u8,
        faces,
        texture,
        corners: points.map(|[x, y, _]| [x, y]),
        origin: cursor.f32s()?,
        across: [points[0][2], points[1][2], points[2][2]],
        normal: cursor.f32s()?,
        flipped: points[3][2] > 0.5,
        fade: [0.0; 2],
    })
}
