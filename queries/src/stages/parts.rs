//! The parts that a map may have beside its brushes, and the one way in which they all join it.

use convert::geometry::surfaces::MaterialUse;
use convert::props::Wanted;
use convert::sound::names::Request;
use formats::bsp::LumpId;
use formats::bundle::{Class, Reference};

use super::Map;
use super::bsp::find;
use super::material_resolve::content_of;
use crate::content::{Content, Found};
use crate::db::Db;
use crate::store::{Memo, Storable};
use crate::{Answer, Diagnostic, Edge, Fallible, StoredEntry};

/// Every part. Their warnings are shown in this order.
pub(crate) const PARTS: &[Part] = &[
    super::mover_build::PART,
    super::volume_cells::PART,
    super::prop_place::PART,
    super::prop_collision::PART,
    super::sky_table::PART,
    super::exclusion::PART,
    super::visibility::PART,
    super::model_light::PART,
    super::prop_light::PART,
    super::cubemaps::PART,
    super::overlay_cut::PART,
    super::detail_place::PART,
    super::decor_scan::PART,
    super::sound_table::PART,
    super::story::PART,
    super::surface_properties::PART,
    super::effects::PARTICLES,
    super::effects::EFFECTS,
    super::effects::LOOK,
];

type Query<T> = fn(&dyn Db, Map) -> Fallible<T>;

/// A query that is run only to have its result ready.
pub(crate) type Step = Box<dyn Fn(&dyn Db) + Send + Sync>;

pub(crate) fn step<T>(query: impl Fn(&dyn Db) -> T + Send + Sync + 'static) -> Step {
    Box::new(move |db| drop(query(db)))
}

/// What one part asks of the rest of a map, and what it adds.
pub(crate) struct Part {
    /// Whether the 3D skybox room has it too.
    pub in_room: bool,
    /// The lumps that it reads beside the geometry's, for the descriptor.
    pub lumps: &'static [LumpId],
    /// The materials that its tables name.
    pub materials: Query<Vec<MaterialUse>>,
    /// The models that its tables name, beside those of the props.
    pub models: Query<Vec<Wanted>>,
    /// The sounds that its tables name.
    pub sounds: Query<Vec<Request>>,
    /// The conversions of its shared assets, which can run side by side.
    pub assets: Query<Vec<Step>>,
    /// What became of all that it refers to. `check` asks for this, so it converts no geometry.
    pub findings: Query<Findings>,
    /// Its entries of the bundle.
    pub tables: Query<Tables>,
}

impl Part {
    pub(crate) const NOTHING: Self = Self {
        in_room: false,
        lumps: &[],
        materials: nothing,
        models: nothing,
        sounds: nothing,
        assets: nothing,
        findings: nothing,
        tables: nothing,
    };
}

fn nothing<T: Default>(_: &dyn Db, _: Map) -> Fallible<T> {
    Ok(T::default())
}

/// The parts that `map` can have.
pub(crate) fn parts(db: &dyn Db, map: Map) -> impl Iterator<Item = &'static Part> + use<> {
    let is_room = map.is_room(db);
    PARTS.iter().filter(move |part| part.in_room || !is_room)
}

/// All that the map's parts answer to one question.
pub(crate) fn gather<T>(
    db: &dyn Db,
    map: Map,
    question: fn(&Part) -> Query<Vec<T>>,
) -> Fallible<Vec<T>> {
    let mut all = Vec::new();
    for part in parts(db, map) {
        all.extend(question(part)(db, map)?);
    }
    Ok(all)
}

/// What became of the things that a part refers to.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Findings {
    pub coverage: Vec<Reference>,
    pub edges: Vec<Edge>,
    pub warnings: Vec<Diagnostic>,
}

impl Findings {
    /// Records that the map has `count` of something, unless that is none.
    pub(crate) fn count(&mut self, kind: &str, name: &str, class: Class, count: u32) {
        if count > 0 {
            self.coverage.push(Reference { kind: kind.into(), name: name.into(), class, count });
        }
    }

    /// Looks up a file that is needed, and warns if it is absent or cannot be read.
    pub(crate) fn ask(
        &mut self,
        db: &dyn Db,
        map: Map,
        from: Option<&str>,
        path: &str,
        role: &'static str,
    ) -> Fallible<Option<Content>> {
        self.record(from, path, role, find(db, map, path.to_owned()).as_ref())
    }

    /// Records what a lookup of a needed file found, and warns if that is nothing that can be read.
    pub(crate) fn record(
        &mut self,
        from: Option<&str>,
        path: &str,
        role: &'static str,
        found: Option<&Found>,
    ) -> Fallible<Option<Content>> {
        self.add_edge(from, path, role, found);
        content_of(path, found, &mut self.warnings)
    }

    /// Looks up a file that need not be there, and warns only if it cannot be read.
    pub(crate) fn probe(
        &mut self,
        db: &dyn Db,
        map: Map,
        from: Option<&str>,
        path: &str,
        role: &'static str,
    ) -> Fallible<Option<Content>> {
        self.note(from, path, role, find(db, map, path.to_owned()).as_ref())
    }

    /// [`Self::record`], for a file that need not be there.
    pub(crate) fn note(
        &mut self,
        from: Option<&str>,
        path: &str,
        role: &'static str,
        found: Option<&Found>,
    ) -> Fallible<Option<Content>> {
        self.add_edge(from, path, role, found);
        found.map_or(Ok(None), |_| content_of(path, found, &mut self.warnings))
    }

    fn add_edge(
        &mut self,
        from: Option<&str>,
        path: &str,
        role: &'static str,
        found: Option<&Found>,
    ) {
        let (from, answer) = (from.map(str::to_owned), found.map(Answer::from));
        self.edges.push(Edge { from, path: path.to_owned(), role, answer });
    }

    pub(crate) fn extend(&mut self, other: Self) {
        self.coverage.extend(other.coverage);
        self.edges.extend(other.edges);
        self.warnings.extend(other.warnings);
    }
}

/// Entries of the bundle, and what went wrong in making them.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Tables {
    pub entries: Vec<StoredEntry>,
    pub warnings: Vec<Diagnostic>,
}

impl Tables {
    /// The entries and warnings of some results.
    pub(crate) fn of<'a, S: Storable, V: Storable>(
        results: impl IntoIterator<Item = &'a Memo<S, V>>,
    ) -> Self {
        results.into_iter().fold(Self::default(), |mut all, result| {
            all.entries.extend(result.entries());
            all.warnings.extend_from_slice(result.warnings());
            all
        })
    }

    /// These, and some shared assets.
    pub(crate) fn with(mut self, assets: impl IntoIterator<Item = StoredEntry>) -> Self {
        self.entries.extend(assets);
        self
    }
}

#[salsa::tracked(returns(as_ref))]
pub(crate) fn part_findings(db: &dyn Db, map: Map) -> Fallible<Findings> {
    let mut all = Findings::default();
    for part in parts(db, map) {
        all.extend((part.findings)(db, map)?);
    }
    Ok(all)
}

#[salsa::tracked(returns(as_ref))]
pub(crate) fn part_tables(db: &dyn Db, map: Map) -> Fallible<Tables> {
    let mut all = Tables::default();
    for part in parts(db, map) {
        let Tables { entries, warnings } = (part.tables)(db, map)?;
        all.entries.extend(entries);
        all.warnings.extend(warnings);
    }
    Ok(all)
}
