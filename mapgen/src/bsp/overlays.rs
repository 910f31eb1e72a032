//! The lumps of overlays and their fades.

use glam::DVec3;

use super::lump;
use super::lumps::Writer;
use crate::bytes::put;
use crate::compile::Face;
use crate::{Plane, Side};

impl Writer<'_> {
    /// Writes the map's overlays, given the world's faces.
    pub(super) fn overlays(&mut self, faces: &[Face]) {
        let map = self.map;
        for (id, overlay) in map.overlays.iter().enumerate() {
            let covers = |Face { polygon, .. }: &Face| {
                overlay.may_cover(polygon.plane.normal, &polygon.points)
            };
            let covered = (0u32..).zip(faces).filter(|(_, face)| covers(face));
            let covered: Vec<_> = covered.map(|(index, _)| index).collect();
            let side = Side::new(Plane::through(DVec3::ZERO, DVec3::Z), &overlay.material);
            let record = overlay.record(id, self.tables.texinfo(&side, map), &covered);
            if overlay.on_water {
                put!(self.lumps[lump::WATER_OVERLAYS], record);
            } else {
                put!(self.lumps[lump::OVERLAYS], record);
                put!(self.lumps[lump::OVERLAY_FADES], overlay.fade.map(|units| units * units));
            }
        }
    }
}
