//! One pass over a campaign: the queries, warmed in waves on plain threads.
//!
//! The waves only decide what runs beside what. Any query would compute its own dependencies.

use std::num::NonZeroUsize;
use std::panic::AssertUnwindSafe;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use formats::bundle::{Bounds, MaterialStatus};

use crate::db::{Database, Db};
use crate::stages::block_cells::block_cells;
use crate::stages::collision_cells::collision_cells;
use crate::stages::fragment_cut::fragment_cut;
use crate::stages::light_pack::light_pack;
use crate::stages::logic_export::logic_export;
use crate::stages::lump_parse::{GEOMETRY_LUMPS, entities, geometry_lump};
use crate::stages::map_tables::{look, map_tables};
use crate::stages::material_resolve::material;
use crate::stages::schematic::schematic;
use crate::stages::texture_encode::{texture_encode, texture_uses};
use crate::stages::texture_page_pack::texture_page_pack;
use crate::stages::world_place::{solids, surfaces};
use crate::stages::{Map, bsp, bundle};
use crate::{Diagnostic, Edge, Event, Fallible, Plan, StoredEntry};

/// One build of a plan. It may run on another thread while the session waits for changes.
pub struct Round {
    pub(crate) db: Database,
    pub(crate) threads: NonZeroUsize,
    pub(crate) plan: Plan,
    pub(crate) maps: Vec<Map>,
}

/// A map that has been built, as handles to its results.
#[derive(Clone, Debug)]
pub struct BuiltMap {
    /// Its name.
    pub name: String,
    /// The cells that it takes up.
    pub bounds: Option<Bounds>,
    /// How many blocks it has.
    pub blocks: u64,
    /// How many fragments it has.
    pub fragments: u64,
    /// How many materials it draws.
    pub materials: usize,
    /// How many of those are missing or unreadable.
    pub missing_materials: usize,
    /// Its entries of the bundle, shared assets included.
    pub entries: Vec<StoredEntry>,
    /// Its schematic, whose path is relative to the output folder.
    pub schematic: Option<StoredEntry>,
    /// Every content lookup made for it.
    pub edges: Vec<Edge>,
    /// What went wrong without stopping it.
    pub warnings: Vec<Diagnostic>,
}

type Step = Box<dyn Fn(&dyn Db) + Send + Sync>;

/// A step that runs a query for its effect on the database. Its result is collected later.
fn step<T>(query: impl Fn(&dyn Db) -> T + Send + Sync + 'static) -> Step {
    Box::new(move |db| drop(query(db)))
}

impl Round {
    /// Builds every map of the plan, in its order.
    pub fn build_maps(&self) -> Vec<Fallible<BuiltMap>> {
        // A group's intermediate values fit in memory, so a campaign of any length does.
        let groups = self.maps.chunks(self.threads.get());
        groups.flat_map(|group| self.build_group(group)).collect()
    }

    /// The entries of the bundle that holds `maps`, in the order that they are written.
    pub fn bundle(&self, maps: &[BuiltMap]) -> Fallible<Vec<StoredEntry>> {
        bundle::bundle(&self.db, &self.plan.campaign, maps)
    }

    fn build_group(&self, maps: &[Map]) -> Vec<Fallible<BuiltMap>> {
        let db = &self.db;
        self.wave("Reading", maps, |map| {
            let lumps = GEOMETRY_LUMPS.iter().map(|&id| step(move |db| geometry_lump(db, map, id)));
            [step(move |db| entities(db, map))].into_iter().chain(lumps).collect()
        });
        self.wave("Placing", maps, |map| {
            vec![step(move |db| surfaces(db, map)), step(move |db| solids(db, map))]
        });
        self.wave("Resolving", maps, |map| {
            let count = surfaces(db, map).map_or(0, |drawn| drawn.summary.materials.len());
            let materials = (0..count).map(|at| step(move |db| material(db, map, at).is_ok()));
            let long_steps = [
                step(move |db| block_cells(db, map)),
                step(move |db| light_pack(db, map)),
                step(move |db| logic_export(db, map)),
            ];
            long_steps.into_iter().chain(materials).collect()
        });
        let schematics = self.plan.schematics;
        self.wave("Converting", maps, |map| {
            let count = texture_uses(db, map).map_or(0, Vec::len);
            let textures = (0..count).map(|at| step(move |db| texture_encode(db, map, at)));
            let long_steps = [
                step(move |db| (collision_cells(db, map), schematics.then(|| schematic(db, map)))),
                step(move |db| fragment_cut(db, map)),
            ];
            long_steps.into_iter().chain(textures).collect()
        });
        self.wave("Linking", maps, |map| {
            vec![step(move |db| (map_tables(db, map), texture_page_pack(db, map)))]
        });
        let finish = |&map: &Map| match self.collect(map) {
            Ok(mut built) => {
                built.warnings.iter_mut().for_each(|warning| self.attribute(map, warning));
                Ok(built)
            }
            Err(mut error) => {
                self.attribute(map, &mut error);
                Err(error)
            }
        };
        maps.iter().map(finish).collect()
    }

    /// Runs every map's steps. They are interleaved, so that each map's long first steps start early.
    fn wave(&self, verb: &'static str, maps: &[Map], steps_of: impl Fn(Map) -> Vec<Step>) {
        let numbered = maps.iter().flat_map(|&map| steps_of(map).into_iter().enumerate());
        let mut steps: Vec<(usize, Step)> = numbered.collect();
        steps.sort_by_key(|&(rank, _)| rank);
        let store = &self.db.shared().store;
        store.report(Event::Phase { verb, steps: steps.len() });

        let next = AtomicUsize::new(0);
        let work = |db: &Database| {
            while let Some((_, step)) = steps.get(next.fetch_add(1, Ordering::Relaxed)) {
                step(db);
                store.report(Event::Step);
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.threads.get().min(steps.len()) {
                let db = self.db.clone();
                // The calling thread meets the same cancellation, and passes it on.
                scope.spawn(move || salsa::Cancelled::catch(AssertUnwindSafe(|| work(&db))));
            }
            work(&self.db);
        });
    }

    fn collect(&self, map: Map) -> Fallible<BuiltMap> {
        let db = &self.db;
        bsp::pakfile(db, map)?;
        let (entities, surfaces, solids) =
            (entities(db, map)?, surfaces(db, map)?, solids(db, map)?);
        let (fragments, collision) = (fragment_cut(db, map)?, collision_cells(db, map)?);
        let (light, logic, look) = (light_pack(db, map)?, logic_export(db, map)?, look(db, map)?);
        let (pages, tables) = (texture_page_pack(db, map)?, map_tables(db, map)?);
        let schematic = self.plan.schematics.then(|| schematic(db, map)).transpose()?;

        let entries = (fragments.entries().chain(collision.entries()).chain(light.entries()))
            .chain(logic.entries().chain(pages.entries()).chain(tables.entries()))
            .chain(look.tiles.iter().cloned());
        let warnings = [
            entities.warnings(),
            surfaces.warnings(),
            solids.warnings(),
            light.warnings(),
            tables.warnings(),
            &look.warnings,
        ];
        let materials = &look.table.materials;
        let missing = materials.iter().filter(|used| used.status == MaterialStatus::Missing);
        Ok(BuiltMap {
            name: map.name(db).clone(),
            bounds: *tables.summary,
            blocks: collision.summary.count,
            fragments: *fragments.summary,
            materials: materials.len(),
            missing_materials: missing.count(),
            entries: entries.collect(),
            schematic: schematic.and_then(|schematic| schematic.entries().next()),
            edges: look.edges.clone(),
            warnings: warnings.concat(),
        })
    }

    fn attribute(&self, map: Map, diagnostic: &mut Diagnostic) {
        diagnostic.path.get_or_insert_with(|| map.origin(&self.db).to_string());
        diagnostic.maps = vec![map.name(&self.db).clone()];
    }
}
