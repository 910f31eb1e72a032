//! `lump-parse`: one lump's records. A lump whose records are as before stops a rebuild here.

use std::sync::Arc;

use convert::geometry::{Corrupt, Lumps};
use formats::bsp::entities::Entity;
use formats::bsp::{self, Face, FaceLighting, LumpId, Record};

use super::Map;
use super::bsp::{RawLump, open, raw_lump};
use super::exclusion::entity_filter;
use crate::content::Content;
use crate::db::Db;
use crate::store::{Input, Key, Memo, Named, Product, Storable, Stored, inputs, memoize};
use crate::{Code, Diagnostic, Fallible, Job, Stage};

/// A lump's bytes and version, and what else its parser needs.
type LumpInputs<I> = (Named<Content>, u32, I);

/// Parses the lump `id`, as the part of the map that users know by `name`.
pub(super) fn parse<I: Input, V: Storable>(
    db: &dyn Db,
    map: Map,
    (id, name): (LumpId, &str),
    part: I,
    run: fn(&LumpInputs<I>) -> Fallible<Product<(), V>>,
) -> Fallible<Memo<(), V>> {
    let RawLump { content, version: lump_version } = raw_lump(db, map, id)?;
    let bytes = Named(format!("lump {name}"), content);
    let subject = format!("{}/{name}", map.name(db));
    let job = Job { subject, ..Job::for_map(Stage::LumpParse, map.name(db)) };
    let open = open(db, map)?;
    memoize(db, job, inputs!(bytes, lump_version, part), run).map_err(|fault| open.blame(id, fault))
}

pub(super) fn records<T: Record>(bytes: &[u8], version: u32) -> Fallible<Vec<T>> {
    T::parse_lump(bytes, version).map_err(|error| Diagnostic::error(Code::CorruptMap, error))
}

/// A lump's bytes, as the input of a stage that parses them itself.
pub(super) fn named_lump(db: &dyn Db, map: Map, id: LumpId) -> Fallible<Named<Content>> {
    Ok(Named(format!("lump {}", id.name().unwrap_or_default()), raw_lump(db, map, id)?.content))
}

/// The warning, if `read` failed, for a lump that the map can do without at the cost of `loss`.
pub(super) fn unusable_lump<T>(
    id: LumpId,
    loss: &str,
    read: &formats::Result<T>,
) -> Option<Box<Diagnostic>> {
    let cause = read.as_ref().err()?;
    Some(Diagnostic::warning(Code::CorruptMap, format!("{id} is damaged, so {loss}: {cause}")))
}

/// The entities. One that the project leaves out keeps its index, and has no keys.
#[salsa::tracked(returns(clone))]
pub(crate) fn entities(db: &dyn Db, map: Map) -> Fallible<Memo<(), Vec<Entity>>> {
    if let Some(host) = map.room_of(db) {
        return entities(db, host);
    }
    match entity_filter(db, map)? {
        Some(filtered) => Ok(Memo { summary: Arc::new(()), value: filtered.value }),
        None => written_entities(db, map),
    }
}

/// Every entity of a map's file.
#[salsa::tracked(returns(clone))]
pub(crate) fn written_entities(db: &dyn Db, map: Map) -> Fallible<Memo<(), Vec<Entity>>> {
    parse(db, map, (LumpId::ENTITIES, "entities"), (), |(Named(_, bytes), ..)| {
        let bytes = bytes.read()?;
        let entities = bsp::entities::parse(&bytes).map_err(|error| {
            if error.kind == formats::ErrorKind::TooLarge {
                return Diagnostic::error(Code::LimitExceeded, error);
            }
            Diagnostic::error(Code::EntitySyntax, format!("the entity lump is malformed: {error}"))
                .showing(&bsp::entities::source(&bytes), error.span)
        })?;
        let message = "the map has no entities, so it has no start, doors or logic";
        let warning = entities.is_empty().then(|| Diagnostic::warning(Code::NoEntities, message));
        Ok(Product::of_value(entities).with_warning(warning))
    })
}

/// The light fields of the faces, which geometry never sees.
#[salsa::tracked(returns(clone))]
pub(crate) fn face_lighting(db: &dyn Db, map: Map) -> Fallible<Stored<Vec<FaceLighting>>> {
    if let Some(host) = map.room_of(db) {
        return face_lighting(db, host);
    }
    let lump = (open(db, map)?.face_lump(), "face-lighting");
    let parsed = parse(db, map, lump, (), |(Named(_, bytes), version, ())| {
        let faces = records::<Face>(&bytes.read()?, *version)?;
        Ok(Product::of_value(faces.iter().map(|face| face.lighting).collect()))
    })?;
    Ok(parsed.value)
}

/// A geometry lump's records, and how long each was on disk.
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Parsed {
    records: Records,
    stride: usize,
}

macro_rules! geometry_lumps {
    ($($variant:ident($type:ty) = $id:ident as $field:ident by $parse:expr;)*) => {
        #[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
        enum Records {
            $($variant(Vec<$type>),)*
        }

        /// Every lump that geometry can read.
        pub(crate) const GEOMETRY_LUMPS: &[LumpId] = &[$(LumpId::$id),*];

        impl Parsed {
            fn new(id: LumpId, bytes: &[u8], version: u32) -> Fallible<Self> {
                let (count, records) = match id {
                    $(LumpId::$id => {
                        let records: Vec<$type> = $parse(bytes, version)?;
                        (records.len(), Records::$variant(records))
                    })*
                    _ => unreachable!("{id} is not geometry"),
                };
                Ok(Self { records, stride: bytes.len() / count.max(1) })
            }

            fn show_in<'a>(&'a self, lumps: &mut Lumps<'a>) {
                match &self.records {
                    $(Records::$variant(records) => lumps.$field = records,)*
                }
            }
        }
    };
}

geometry_lumps! {
    Planes(bsp::Plane) = PLANES as planes by records;
    Vertexes(bsp::Vertex) = VERTEXES as vertexes by records;
    Edges(bsp::Edge) = EDGES as edges by records;
    Surfedges(i32) = SURFEDGES as surfedges by records;
    Faces(bsp::FaceShape) = FACES as faces by face_shapes;
    TexInfo(bsp::TexInfo) = TEXINFO as texinfo by records;
    TexData(bsp::TexData) = TEXDATA as texdata by records;
    Names(u8) = TEXTURE_NAMES as texture_names by records;
    NameOffsets(u32) = TEXTURE_NAME_OFFSETS as texture_name_offsets by records;
    DispInfo(bsp::DispInfo) = DISPINFO as dispinfo by records;
    DispVerts(bsp::DispVert) = DISP_VERTS as disp_verts by records;
    Models(bsp::Model) = MODELS as models by records;
    Nodes(bsp::Node) = NODES as nodes by records;
    Leaves(bsp::Leaf) = LEAVES as leaves by records;
    LeafFaces(u16) = LEAF_FACES as leaf_faces by records;
    LeafBrushes(u16) = LEAF_BRUSHES as leaf_brushes by records;
    Brushes(bsp::Brush) = BRUSHES as brushes by records;
    BrushSides(bsp::BrushSide) = BRUSH_SIDES as brush_sides by records;
}

fn face_shapes(bytes: &[u8], version: u32) -> Fallible<Vec<bsp::FaceShape>> {
    Ok(records::<Face>(bytes, version)?.iter().map(|face| face.shape).collect())
}

impl Input for LumpId {
    fn add_to(&self, key: &mut Key, name: &'static str) {
        (self.index() as u32).add_to(key, name);
    }
}

/// One of [`GEOMETRY_LUMPS`]. The faces are those that go with the map's light.
#[salsa::tracked(returns(clone))]
pub(crate) fn geometry_lump(db: &dyn Db, map: Map, id: LumpId) -> Fallible<Stored<Parsed>> {
    if let Some(host) = map.room_of(db) {
        return geometry_lump(db, host, id);
    }
    let source = if id == LumpId::FACES { open(db, map)?.face_lump() } else { id };
    let lump = (source, id.name().unwrap_or_default());
    let parsed = parse(db, map, lump, id, |(Named(_, bytes), version, id)| {
        Parsed::new(*id, &bytes.read()?, *version).map(Product::of_value)
    })?;
    Ok(parsed.value)
}

/// The lumps that one stage reads.
pub(crate) struct LumpSet(Vec<(LumpId, Stored<Parsed>)>);

impl LumpSet {
    pub(crate) fn of(db: &dyn Db, map: Map, ids: &[LumpId]) -> Fallible<Self> {
        let lumps = ids.iter().map(|&id| Ok((id, geometry_lump(db, map, id)?)));
        lumps.collect::<Fallible<_>>().map(Self)
    }

    /// Every geometry lump but those in `unread`.
    pub(crate) fn without(db: &dyn Db, map: Map, unread: &[LumpId]) -> Fallible<Self> {
        let read = GEOMETRY_LUMPS.iter().copied().filter(|id| !unread.contains(id));
        Self::of(db, map, &read.collect::<Vec<_>>())
    }

    /// Loads the lumps and gives them to `read`.
    pub(crate) fn with<T>(
        &self,
        read: impl FnOnce(Lumps<'_>) -> Result<T, Corrupt>,
    ) -> Fallible<T> {
        let loaded = self.0.iter().map(|(id, lump)| Ok((*id, lump.load()?)));
        let loaded: Vec<(LumpId, Arc<Parsed>)> = loaded.collect::<Fallible<_>>()?;
        let mut lumps = Lumps::default();
        loaded.iter().for_each(|(_, lump)| lump.show_in(&mut lumps));
        read(lumps).map_err(|Corrupt { lump, record, message }| {
            let stride = loaded.iter().find(|(id, _)| *id == lump).map_or(0, |(_, at)| at.stride);
            let place = format!("record {record}, at offset {} of {lump},", record * stride);
            Diagnostic::error(Code::CorruptMap, format!("the map is damaged: {place} {message}"))
        })
    }
}

impl Input for LumpSet {
    fn add_to(&self, key: &mut Key, _name: &'static str) {
        for (id, lump) in &self.0 {
            key.add(format!("lump {}", id.name().unwrap_or_default()), lump.digest());
        }
    }
}
