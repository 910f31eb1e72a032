//! The lumps that geometry reads, and checked ways to follow their indices.

use std::ops::Range;

use formats::bsp::flags::surface;
use formats::bsp::{
    Brush, BrushSide, DispInfo, DispVert, Edge, FaceShape, Leaf, LumpId, Model, Node, Plane,
    TexData, TexInfo, Vertex, texture_name,
};
use glam::DVec3;

use super::space::widen;

/// A record that no map compiler would write.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("record {record} of {lump} {message}")]
pub struct Corrupt {
    /// The lump that holds it.
    pub lump: LumpId,
    /// Its index there.
    pub record: usize,
    /// What is wrong, as the rest of a sentence that starts with the record.
    pub message: String,
}

/// A record whose indices are being followed, and which is blamed if they lead nowhere.
#[derive(Clone, Copy, Debug)]
pub struct Referrer(pub LumpId, pub usize);

impl Referrer {
    /// An error in this record.
    pub fn corrupt(self, message: impl Into<String>) -> Corrupt {
        Corrupt { lump: self.0, record: self.1, message: message.into() }
    }

    /// The record of `lump` that this one names.
    pub fn get<T>(self, records: &[T], lump: LumpId, index: u32) -> Result<&T, Corrupt> {
        records.get(index as usize).ok_or_else(|| {
            self.corrupt(format!("names record {index} of {lump}, which has {}", records.len()))
        })
    }

    /// The run of records of `lump` that this one names.
    pub fn run<T>(
        self,
        records: &[T],
        lump: LumpId,
        first: u32,
        count: u32,
    ) -> Result<&[T], Corrupt> {
        if count == 0 {
            return Ok(&[]);
        }
        records.get(first as usize..).and_then(|rest| rest.get(..count as usize)).ok_or_else(|| {
            let length = records.len();
            self.corrupt(format!(
                "names {count} records from {first} of {lump}, which has {length}"
            ))
        })
    }
}

/// A map's geometry lumps. A caller leaves empty those that a function does not read.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lumps<'a> {
    /// Lump 1.
    pub planes: &'a [Plane],
    /// Lump 3.
    pub vertexes: &'a [Vertex],
    /// Lump 12.
    pub edges: &'a [Edge],
    /// Lump 13.
    pub surfedges: &'a [i32],
    /// Lump 7 or 58, without the light fields.
    pub faces: &'a [FaceShape],
    /// Lump 6.
    pub texinfo: &'a [TexInfo],
    /// Lump 2.
    pub texdata: &'a [TexData],
    /// Lump 43.
    pub texture_names: &'a [u8],
    /// Lump 44.
    pub texture_name_offsets: &'a [u32],
    /// Lump 26.
    pub dispinfo: &'a [DispInfo],
    /// Lump 33.
    pub disp_verts: &'a [DispVert],
    /// Lump 14.
    pub models: &'a [Model],
    /// Lump 5.
    pub nodes: &'a [Node],
    /// Lump 10.
    pub leaves: &'a [Leaf],
    /// Lump 16.
    pub leaf_faces: &'a [u16],
    /// Lump 17.
    pub leaf_brushes: &'a [u16],
    /// Lump 18.
    pub brushes: &'a [Brush],
    /// Lump 19.
    pub brush_sides: &'a [BrushSide],
}

fn own<T>(records: &[T], lump: LumpId, index: u32) -> Result<(&T, Referrer), Corrupt> {
    let referrer = Referrer(lump, index as usize);
    let record = records.get(index as usize).ok_or_else(|| referrer.corrupt("is missing"))?;
    Ok((record, referrer))
}

impl<'a> Lumps<'a> {
    /// The indices of a model's faces. Reads `models` and `faces`.
    pub fn model_faces(&self, model: u32) -> Result<Range<u32>, Corrupt> {
        let (model, from) = own(self.models, LumpId::MODELS, model)?;
        from.run(self.faces, LumpId::FACES, model.first_face, model.face_count)?;
        Ok(model.first_face..model.first_face.saturating_add(model.face_count))
    }

    /// A face's corners in its model's coordinates, clockwise from the front.
    ///
    /// Reads `faces`, `surfedges`, `edges` and `vertexes`.
    pub fn face_corners(&self, face: u32) -> Result<Vec<DVec3>, Corrupt> {
        let (face, from) = own(self.faces, LumpId::FACES, face)?;
        let run = from.run(self.surfedges, LumpId::SURFEDGES, face.first_edge, face.edge_count)?;
        let corner = |(at, &surfedge): (usize, &i32)| {
            let (from, index) = (Referrer(LumpId::SURFEDGES, at), surfedge.unsigned_abs());
            let vertex = from.get(self.edges, LumpId::EDGES, index)?[usize::from(surfedge < 0)];
            let from = Referrer(LumpId::EDGES, index as usize);
            Ok(widen(*from.get(self.vertexes, LumpId::VERTEXES, vertex.into())?))
        };
        (face.first_edge as usize..).zip(run).map(corner).collect()
    }

    /// A face's texinfo, if its flags let it be drawn. Reads `faces` and `texinfo`.
    pub fn drawn_texinfo(&self, face: u32) -> Result<Option<&'a TexInfo>, Corrupt> {
        let (face, from) = own(self.faces, LumpId::FACES, face)?;
        let Some(index) = face.texinfo else { return Ok(None) };
        let texinfo = from.get(self.texinfo, LumpId::TEXINFO, index)?;
        Ok((texinfo.flags & surface::UNDRAWN == 0).then_some(texinfo))
    }

    /// A texdata's material name. Reads `texdata`, `texture_name_offsets` and `texture_names`.
    pub fn material_name(&self, texdata: u32) -> Result<String, Corrupt> {
        let (texdata, from) = own(self.texdata, LumpId::TEXDATA, texdata)?;
        let lump = LumpId::TEXTURE_NAME_OFFSETS;
        let &offset = from.get(self.texture_name_offsets, lump, texdata.name)?;
        texture_name(self.texture_names, offset).ok_or_else(|| {
            let message = format!("points past the end of {}", LumpId::TEXTURE_NAMES);
            Referrer(lump, texdata.name as usize).corrupt(message)
        })
    }

    /// The indices of a leaf's faces, not yet checked. Reads `leaves` and `leaf_faces`.
    pub fn faces_of_leaf(&self, leaf: u32) -> Result<&'a [u16], Corrupt> {
        let (leaf, from) = own(self.leaves, LumpId::LEAVES, leaf)?;
        from.run(
            self.leaf_faces,
            LumpId::LEAF_FACES,
            leaf.first_face.into(),
            leaf.face_count.into(),
        )
    }

    /// The indices of a leaf's brushes, not yet checked. Reads `leaves` and `leaf_brushes`.
    pub fn brushes_of_leaf(&self, leaf: u32) -> Result<&'a [u16], Corrupt> {
        let (leaf, from) = own(self.leaves, LumpId::LEAVES, leaf)?;
        let (first, count) = (leaf.first_brush.into(), leaf.brush_count.into());
        from.run(self.leaf_brushes, LumpId::LEAF_BRUSHES, first, count)
    }

    /// A brush's sides, each with its plane. Reads `brushes`, `brush_sides` and `planes`.
    pub fn sides_of_brush(&self, brush: u32) -> Result<Vec<(&'a BrushSide, &'a Plane)>, Corrupt> {
        let (brush, from) = own(self.brushes, LumpId::BRUSHES, brush)?;
        let lump = LumpId::BRUSH_SIDES;
        let sides = from.run(self.brush_sides, lump, brush.first_side, brush.side_count)?;
        let with_plane = |(at, side): (usize, &'a BrushSide)| {
            Ok((side, Referrer(lump, at).get(self.planes, LumpId::PLANES, side.plane)?))
        };
        (brush.first_side as usize..).zip(sides).map(with_plane).collect()
    }

    /// The leaves of a model's tree reached by taking the `[front, back]` that `sides` allows.
    ///
    /// Reads `models`, `nodes`, `planes` and `leaves`. Every index returned is in range.
    pub fn walk(
        &self,
        model: u32,
        sides: impl Fn(&Plane) -> [bool; 2],
    ) -> Result<Vec<u32>, Corrupt> {
        let (model, from) = own(self.models, LumpId::MODELS, model)?;
        let (mut pending, mut leaves, mut visits) = (vec![(from, model.head_node)], Vec::new(), 0);
        while let Some((parent, child)) = pending.pop() {
            let Ok(index) = u32::try_from(child) else {
                let leaf = (!child).cast_unsigned();
                parent.get(self.leaves, LumpId::LEAVES, leaf)?;
                leaves.push(leaf);
                continue;
            };
            let node = parent.get(self.nodes, LumpId::NODES, index)?;
            visits += 1;
            if visits > self.nodes.len() {
                return Err(parent.corrupt("leads back to a node that was already passed"));
            }
            let from = Referrer(LumpId::NODES, index as usize);
            let taken = sides(from.get(self.planes, LumpId::PLANES, node.plane)?);
            let children = node.children.into_iter().zip(taken).filter(|&(_, taken)| taken);
            pending.extend(children.map(|(child, _)| (from, child)));
        }
        Ok(leaves)
    }

    /// The world's leaf at a point in Source's coordinates. Reads what [`Self::walk`] does.
    pub fn leaf_at(&self, point: DVec3) -> Result<&'a Leaf, Corrupt> {
        let leaves = self.walk(0, |plane| {
            let behind = widen(plane.normal).dot(point) < plane.distance.into();
            [!behind, behind]
        })?;
        Ok(&self.leaves[leaves[0] as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cycle_or_a_stray_child_blames_its_node() {
        let planes = [Plane { normal: [1.0, 0.0, 0.0], distance: 0.0 }];
        let models = [Model { head_node: 0, first_face: 0, face_count: 0 }];
        let nodes = [Node { plane: 0, children: [0, i32::MIN] }];
        let lumps = Lumps { planes: &planes, models: &models, nodes: &nodes, ..Lumps::default() };
        assert_eq!(
            lumps.leaf_at(DVec3::X).unwrap_err().to_string(),
            "record 0 of lump 5 (nodes) leads back to a node that was already passed"
        );
        assert_eq!(
            lumps.leaf_at(DVec3::NEG_X).unwrap_err().to_string(),
            "record 0 of lump 5 (nodes) names record 2147483647 of lump 10 (leaves), which has 0"
        );
    }
}
