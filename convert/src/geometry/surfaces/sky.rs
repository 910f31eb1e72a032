//! The faces through which the sky shows.

use formats::bsp::LumpId;
use formats::bsp::flags::surface;
use formats::bundle::SkyFace;

use super::flat::Outline;
use crate::geometry::lumps::Referrer;
use crate::geometry::sky_room::SkyRoom;
use crate::geometry::space::Transform;
use crate::geometry::{Corrupt, Lumps};

/// Many times what a whole map has. Faces may share their edges, so the lumps' sizes bound nothing.
const MOST_CORNERS: usize = 1 << 21;

/// A map's sky faces.
#[derive(Debug, Default)]
pub struct SkyFaces {
    /// The faces, in the map's order.
    pub faces: Vec<SkyFace>,
    /// A sentence for each that was left out as malformed.
    pub skipped: Vec<String>,
}

/// The world's sky faces, without the walls of the sky room.
///
/// Reads `planes`, `vertexes`, `edges`, `surfedges`, `faces`, `texinfo` and `models`.
pub fn sky_faces(lumps: Lumps<'_>, sky_room: &SkyRoom) -> Result<SkyFaces, Corrupt> {
    let (mut found, mut corner_count) = (SkyFaces::default(), 0);
    for index in lumps.model_faces(0)?.filter(|&face| !sky_room.holds_face(face)) {
        let (shape, from) = (&lumps.faces[index as usize], Referrer(LumpId::FACES, index as usize));
        let Some(texinfo) = shape.texinfo else { continue };
        let flags = from.get(lumps.texinfo, LumpId::TEXINFO, texinfo)?.flags;
        if flags & (surface::SKY | surface::SKY_2D) == 0 {
            continue;
        }
        let corners = lumps.face_corners(index)?;
        corner_count += corners.len();
        if corner_count > MOST_CORNERS {
            return Err(from.corrupt(format!("takes the sky past {MOST_CORNERS} corners")));
        }
        let plane = from.get(lumps.planes, LumpId::PLANES, shape.plane)?;
        match Outline::new(corners, plane, &Transform::WORLD) {
            Ok(outline) => found.faces.extend(outline.map(|outline| SkyFace {
                corners: outline.corners.iter().map(|corner| corner.as_vec3().into()).collect(),
                shows_room: flags & surface::SKY_2D == 0,
            })),
            Err(fault) => found.skipped.push(format!("sky face {index} {fault}")),
        }
    }
    Ok(found)
}
