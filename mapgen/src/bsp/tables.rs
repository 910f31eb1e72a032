//! The lumps that others refer to by index, each holding a record only once.

use std::collections::HashMap;

use glam::DVec3;

use super::lump;
use crate::bytes::{fit, put, record};
use crate::{Map, Plane, Side};

/// Distinct records in order of first use.
#[derive(Default)]
struct Table {
    bytes: Vec<u8>,
    indices: HashMap<Vec<u8>, usize>,
}

impl Table {
    fn intern(&mut self, record: Vec<u8>) -> usize {
        let next = self.indices.len();
        *self.indices.entry(record).or_insert_with_key(|record| {
            self.bytes.extend(record);
            next
        })
    }
}

/// Planes, vertexes, edges and texture mappings.
#[derive(Default)]
pub(super) struct Tables {
    plane_pairs: Table,
    vertexes: Table,
    texinfo: Table,
    texdata: Table,
    names: Table,
    name_offsets: Vec<u32>,
    edges: Vec<[u16; 2]>,
    /// Edges that only one face has used so far.
    unshared: HashMap<[u16; 2], i32>,
}

impl Tables {
    /// Planes come in opposite pairs, with the one that faces along its main axis first.
    pub(super) fn plane(&mut self, plane: &Plane) -> u16 {
        let flipped = !plane.faces_positive();
        let first = if flipped { plane.flipped() } else { *plane };
        let axis = first.normal.abs().max_position();
        let kind = fit::<u32>(if first.is_axial() { axis } else { axis + 3 });
        let pair =
            record!(first.normal, first.distance, kind, -first.normal, -first.distance, kind);
        fit(self.plane_pairs.intern(pair) * 2 + usize::from(flipped))
    }

    /// An edge's number, negated if another face already runs along it the other way.
    pub(super) fn surfedge(&mut self, from: DVec3, to: DVec3) -> i32 {
        let [from, to] = [from, to].map(|point| fit(self.vertexes.intern(record!(point))));
        if let Some(edge) = self.unshared.remove(&[to, from]) {
            return -edge;
        }
        self.edges.push([from, to]);
        let edge = fit(self.edges.len());
        self.unshared.insert([from, to], edge);
        edge
    }

    pub(super) fn texinfo(&mut self, side: &Side, map: &Map) -> i16 {
        let ([s, t], [u, v]) = (side.texture_axes(), side.luxel_axes());
        let mut info = record!(s, side.offset[0], t, side.offset[1], u, 0.0, v, 0.0);
        put!(info, side.flags, self.texdata(&side.material, map));
        fit(self.texinfo.intern(info))
    }

    fn texdata(&mut self, material: &str, map: &Map) -> u32 {
        let offset = fit(self.names.bytes.len());
        let name = self.names.intern(record!(material.as_bytes(), 0u8));
        if name == self.name_offsets.len() {
            self.name_offsets.push(offset);
        }
        let texture = map.material(material);
        let data = record!(texture.reflectivity, fit::<u32>(name), texture.size, texture.size);
        fit(self.texdata.intern(data))
    }

    pub(super) fn store(self, lumps: &mut [Vec<u8>]) {
        lumps[lump::PLANES] = self.plane_pairs.bytes;
        lumps[lump::VERTEXES] = self.vertexes.bytes;
        lumps[lump::TEXINFO] = self.texinfo.bytes;
        lumps[lump::TEXDATA] = self.texdata.bytes;
        lumps[lump::TEXDATA_STRING_DATA] = self.names.bytes;
        lumps[lump::TEXDATA_STRING_TABLE] = record!(self.name_offsets);
        // Edge 0 is never used, since it has no negative.
        lumps[lump::EDGES] = record!([0u16; 2], self.edges);
    }
}
