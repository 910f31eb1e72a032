//! The lumps of faces, their light and their displacements.

use glam::DVec3;

use super::lumps::Writer;
use super::{LightLumps, lump};
use crate::bake::{Lightmap, Style, luxel};
use crate::bytes::{fit, put, record};
use crate::compile::Face;
use crate::{Contents, Displacement};

pub(super) const FACE_SIZE: usize = 56;
const DISP_INFO_SIZE: usize = 176;
const DISP_VERT_SIZE: usize = 20;

impl Writer<'_> {
    pub(super) fn face(&mut self, face: &Face, styles: &[Style]) {
        let index = self.count(lump::FACES, FACE_SIZE);
        let head = self.face_head(face, index);
        let whole = |light_offset: Option<i32>, original: i32| {
            let number = |slot: usize| light_offset.and(styles.get(slot)).map_or(255, |s| s.number);
            let styles = [0, 1, 2, 3].map(number);
            let (area, extent) = (face.polygon.area(), face.luxel_extent());
            record!(head, styles, light_offset.unwrap_or(-1), area, extent, original, [0u32; 2])
        };
        let ldr = matches!(self.options.light, LightLumps::Ldr | LightLumps::Both);
        let hdr = matches!(self.options.light, LightLumps::Hdr | LightLumps::Both);
        let offset = self.light(lump::LIGHTING, if ldr { styles } else { &[] });
        put!(self.lumps[lump::FACES], whole(offset, fit(index)));
        if hdr {
            let offset = self.light(lump::LIGHTING_HDR, styles);
            put!(self.lumps[lump::FACES_HDR], whole(offset, fit(index)));
        }
        put!(self.lumps[lump::ORIGINAL_FACES], whole(None, -1));
        put!(self.lumps[lump::FACE_IDS], fit::<u16>(index + 1));
    }

    /// Writes what a face refers to, and returns its record up to the light styles.
    fn face_head(&mut self, face: &Face, index: usize) -> Vec<u8> {
        const NO_FOG_VOLUME: i16 = -1;
        let first_edge = fit::<i32>(self.count(lump::SURFEDGES, 4));
        for (from, to) in face.polygon.edges() {
            put!(self.lumps[lump::SURFEDGES], self.tables.surfedge(from, to));
        }
        let plane = self.tables.plane(&face.polygon.plane);
        let mut head = record!(plane, u8::from(plane % 2 == 1), u8::from(face.node.is_some()));
        put!(head, first_edge, fit::<i16>(face.polygon.points.len()));
        put!(head, self.tables.texinfo(&face.side, self.map));
        let terrain = face.side.displacement.as_ref();
        put!(head, terrain.map_or(-1, |terrain| self.displacement(terrain, face, index)));
        put!(head, NO_FOG_VOLUME);
        head
    }

    /// Appends each style's average colour, then the lightmaps, and returns where those start.
    fn light(&mut self, lump: usize, styles: &[Style]) -> Option<i32> {
        let out = &mut self.lumps[lump];
        out.extend(styles.iter().rev().flat_map(|style| luxel(style.lightmaps[0].mean())));
        let offset = fit(out.len());
        out.extend(styles.iter().flat_map(|style| &style.lightmaps).flat_map(Lightmap::encode));
        (!styles.is_empty()).then_some(offset)
    }

    fn displacement(&mut self, terrain: &Displacement, face: &Face, face_index: usize) -> i16 {
        const HAS_FLAGS: u32 = 0x8000_0000;
        const NO_EDGE_NEIGHBOURS: [[u16; 3]; 8] = [[u16::MAX, 0, 0]; 8];
        const NO_CORNER_NEIGHBOURS: [[u16; 5]; 4] = [[0; 5]; 4];
        const ALL_VERTICES_ALLOWED: [u32; 10] = [u32::MAX; 10];
        const WALKABLE_AND_BUILDABLE: u16 = 0x6;
        let index = self.count(lump::DISP_INFO, DISP_INFO_SIZE);
        let first_vertex = fit::<u32>(self.count(lump::DISP_VERTS, DISP_VERT_SIZE));
        let first_triangle = fit::<u32>(self.count(lump::DISP_TRIS, 2));
        let start = Displacement::corners(&face.polygon)[0];
        let mut info = record!(start, first_vertex, first_triangle, u32::from(terrain.power));
        put!(info, HAS_FLAGS, 0.0, Contents::Solid.bits(), fit::<u16>(face_index), [0u16; 5]);
        put!(info, NO_EDGE_NEIGHBOURS, NO_CORNER_NEIGHBOURS, ALL_VERTICES_ALLOWED);
        put!(self.lumps[lump::DISP_INFO], info);
        for vertex in &terrain.vertices {
            let direction = vertex.offset.normalize_or(DVec3::Z);
            put!(self.lumps[lump::DISP_VERTS], direction, vertex.offset.length(), vertex.alpha);
        }
        put!(self.lumps[lump::DISP_TRIS], vec![WALKABLE_AND_BUILDABLE; terrain.triangles().len()]);
        fit(index)
    }
}
