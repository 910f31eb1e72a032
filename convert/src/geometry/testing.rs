//! Maps for the tests of geometry.

use std::path::Path;

use formats::bsp::entities::{self, Entity};
use formats::bsp::{
    Brush, BrushSide, Directory, DispInfo, DispVert, Edge, Face, FaceLighting, FaceShape, Leaf,
    LumpId, Model, Node, Plane, Record, TexData, TexInfo, Vertex,
};
use formats::compression::{self, Codec};

use super::placement::placements;
use super::sky_room::{self, SkyRoom};
use super::space::{area_vector, widen};
use super::surfaces::{self, Surfaces};
use super::{Corrupt, Lumps};

/// The entities of an entity lump's text.
pub(super) fn entities(text: &str) -> Vec<Entity> {
    entities::parse(text.as_bytes()).unwrap()
}

/// A map's lumps, owned.
#[derive(Clone, Default)]
pub(super) struct Map {
    pub entities: Vec<Entity>,
    pub planes: Vec<Plane>,
    pub vertexes: Vec<Vertex>,
    pub edges: Vec<Edge>,
    pub surfedges: Vec<i32>,
    pub faces: Vec<FaceShape>,
    pub texinfo: Vec<TexInfo>,
    pub texdata: Vec<TexData>,
    pub texture_names: Vec<u8>,
    pub texture_name_offsets: Vec<u32>,
    pub dispinfo: Vec<DispInfo>,
    pub disp_verts: Vec<DispVert>,
    pub models: Vec<Model>,
    pub nodes: Vec<Node>,
    pub leaves: Vec<Leaf>,
    pub leaf_faces: Vec<u16>,
    pub leaf_brushes: Vec<u16>,
    pub brushes: Vec<Brush>,
    pub brush_sides: Vec<BrushSide>,
    pub lighting: Vec<FaceLighting>,
    pub luxels: Vec<u8>,
    pub hdr: bool,
}

struct File {
    bytes: Vec<u8>,
    directory: Directory,
}

impl File {
    fn lump(&self, id: LumpId) -> Vec<u8> {
        let range = &self.directory.lump(id).range;
        let bytes = &self.bytes[range.start as usize..range.end as usize];
        match compression::valve_lzma_size(bytes) {
            Some(size) => compression::unpack(Codec::ValveLzma, bytes, size).unwrap(),
            None => bytes.to_vec(),
        }
    }

    fn records<T: Record>(&self, id: LumpId) -> Vec<T> {
        T::parse_lump(&self.lump(id), self.directory.lump(id).version).unwrap()
    }
}

impl Map {
    /// Reads a BSP file.
    pub(super) fn load(path: &Path) -> Self {
        let bytes = std::fs::read(path).unwrap();
        let file = File { directory: Directory::parse(&bytes, bytes.len() as u64).unwrap(), bytes };
        let has = |id| !file.directory.lump(id).range.is_empty();
        let hdr = has(LumpId::LIGHTING_HDR) && has(LumpId::FACES_HDR);
        let faces: Vec<Face> = file.records(if hdr { LumpId::FACES_HDR } else { LumpId::FACES });
        Self {
            entities: entities::parse(&file.lump(LumpId::ENTITIES)).unwrap(),
            planes: file.records(LumpId::PLANES),
            vertexes: file.records(LumpId::VERTEXES),
            edges: file.records(LumpId::EDGES),
            surfedges: file.records(LumpId::SURFEDGES),
            faces: faces.iter().map(|face| face.shape).collect(),
            texinfo: file.records(LumpId::TEXINFO),
            texdata: file.records(LumpId::TEXDATA),
            texture_names: file.lump(LumpId::TEXTURE_NAMES),
            texture_name_offsets: file.records(LumpId::TEXTURE_NAME_OFFSETS),
            dispinfo: file.records(LumpId::DISPINFO),
            disp_verts: file.records(LumpId::DISP_VERTS),
            models: file.records(LumpId::MODELS),
            nodes: file.records(LumpId::NODES),
            leaves: file.records(LumpId::LEAVES),
            leaf_faces: file.records(LumpId::LEAF_FACES),
            leaf_brushes: file.records(LumpId::LEAF_BRUSHES),
            brushes: file.records(LumpId::BRUSHES),
            brush_sides: file.records(LumpId::BRUSH_SIDES),
            lighting: faces.iter().map(|face| face.lighting).collect(),
            luxels: file.lump(if hdr { LumpId::LIGHTING_HDR } else { LumpId::LIGHTING }),
            hdr,
        }
    }

    /// All its lumps.
    pub(super) fn lumps(&self) -> Lumps<'_> {
        Lumps {
            planes: &self.planes,
            vertexes: &self.vertexes,
            edges: &self.edges,
            surfedges: &self.surfedges,
            faces: &self.faces,
            texinfo: &self.texinfo,
            texdata: &self.texdata,
            texture_names: &self.texture_names,
            texture_name_offsets: &self.texture_name_offsets,
            dispinfo: &self.dispinfo,
            disp_verts: &self.disp_verts,
            models: &self.models,
            nodes: &self.nodes,
            leaves: &self.leaves,
            leaf_faces: &self.leaf_faces,
            leaf_brushes: &self.leaf_brushes,
            brushes: &self.brushes,
            brush_sides: &self.brush_sides,
        }
    }

    /// Its 3D skybox room.
    pub(super) fn sky_room(&self) -> SkyRoom {
        sky_room::find(self.lumps(), &sky_room::probes(&self.entities)).unwrap()
    }
}

/// A map of the corpus, with its row of `GEOMETRY.tsv`.
pub(super) struct CorpusMap {
    pub path: String,
    pub map: Map,
    pub flat_world_faces: u64,
    pub flat_world_area: f64,
}

/// Every map of `GEOMETRY.tsv`, read as it is asked for. None without the corpus.
pub(super) fn corpus_maps() -> Option<impl Iterator<Item = CorpusMap>> {
    let corpus = mapgen::corpus()?;
    let table = std::fs::read_to_string(corpus.join("GEOMETRY.tsv")).unwrap();
    let rows: Vec<String> = table.lines().skip(1).map(str::to_owned).collect();
    Some(rows.into_iter().map(move |row| {
        let fields: Vec<_> = row.split('\t').collect();
        CorpusMap {
            path: fields[0].to_owned(),
            map: Map::load(&corpus.join(fields[0])),
            flat_world_faces: fields[1].parse().unwrap(),
            flat_world_area: fields[2].parse().unwrap(),
        }
    }))
}

/// Building small maps.
impl Map {
    /// A world without faces, whose one material is a 64 by 32 `brick` laid at a slant.
    pub(super) fn empty() -> Self {
        Self {
            texinfo: vec![TexInfo {
                texture: [[1.0, 0.5, 0.25, 7.0], [-0.5, 0.25, 2.0, -3.0]],
                lightmap: [[0.0625, 0.0, 0.0, 0.5], [0.0, 0.0625, 0.0, 0.0]],
                flags: 0,
                texdata: Some(0),
            }],
            texdata: vec![TexData { reflectivity: [0.5; 3], name: 0, size: [64, 32] }],
            texture_names: b"BRICK\0".to_vec(),
            texture_name_offsets: vec![0],
            models: vec![Model { head_node: -1, first_face: 0, face_count: 0 }],
            ..Self::default()
        }
    }

    /// Two open leaves in areas of their own: a large one at +x, and a small one at -x.
    pub(super) fn two_rooms(entity_lump: &str) -> Self {
        let room = |area, min, max| Leaf {
            contents: 0,
            cluster: Some(area),
            area,
            min,
            max,
            first_face: 0,
            face_count: 0,
            first_brush: 0,
            brush_count: 0,
        };
        Self {
            entities: entities(entity_lump),
            planes: vec![Plane { normal: [1.0, 0.0, 0.0], distance: 0.0 }],
            nodes: vec![Node { plane: 0, children: [-1, -2] }],
            leaves: vec![
                room(1, [0, -64, -32], [512, 64, 96]),
                room(2, [-128, -64, -32], [0, 64, 96]),
            ],
            models: vec![Model { head_node: 0, first_face: 0, face_count: 0 }],
            ..Self::empty()
        }
    }

    /// Adds a face to the last model. Its corners run counter-clockwise from the front.
    pub(super) fn add_face(&mut self, corners: &[Vertex]) {
        let points: Vec<_> = corners.iter().copied().map(widen).collect();
        let normal = area_vector(&points).normalize_or_zero();
        self.faces.push(FaceShape {
            plane: self.planes.len() as u32,
            first_edge: self.surfedges.len() as u32,
            edge_count: corners.len() as u32,
            texinfo: Some(0),
            dispinfo: None,
        });
        let distance = normal.dot(points[0]) as f32;
        self.planes.push(Plane { normal: normal.as_vec3().into(), distance });
        for &corner in corners.iter().rev() {
            self.surfedges.push(self.edges.len() as i32);
            self.edges.push([self.vertexes.len() as u16; 2]);
            self.vertexes.push(corner);
        }
        self.models.last_mut().unwrap().face_count += 1;
    }

    /// Its surfaces, with those of its brush entities.
    pub(super) fn surfaces(&self) -> Result<Surfaces, Corrupt> {
        let room = sky_room::find(self.lumps(), &sky_room::probes(&self.entities))?;
        surfaces::place(self.lumps(), &placements(&self.entities), &room)
    }
}
