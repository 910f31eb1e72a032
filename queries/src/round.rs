//! One pass over a campaign: the queries, warmed in waves on plain threads.
//!
//! The waves only decide what runs beside what. Any query would compute its own dependencies.

use std::num::NonZeroUsize;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use formats::bundle::{Exclusions, MaterialStatus, Reference};
use salsa::Database as _;

use crate::content::Location;
use crate::db::{Database, Db};
use crate::patterns::idle_warning;
use crate::stages::block_cells::block_cells;
use crate::stages::collision_cells::collision_cells;
use crate::stages::entity_scan::entity_scan;
use crate::stages::fragment_cut::fragment_cut;
use crate::stages::light_pack::light_pack;
use crate::stages::logic_export::logic_export;
use crate::stages::lump_parse::{GEOMETRY_LUMPS, geometry_lump, written_entities};
use crate::stages::map_cells::map_cells;
use crate::stages::map_descriptor::{coverage, map_descriptor};
use crate::stages::map_tables::{look, map_tables};
use crate::stages::material_resolve::material;
use crate::stages::model_animate::animated;
use crate::stages::parts::{Step, Tables, part_findings, part_tables, parts, step};
use crate::stages::prop_place::prop_scan;
use crate::stages::reference_scan::reference_scan;
use crate::stages::room::room;
use crate::stages::schematic::schematic;
use crate::stages::sound_resolve::reached_sounds;
use crate::stages::story::dead_ends;
use crate::stages::texture_encode::texture_uses;
use crate::stages::texture_page_pack::texture_page_pack;
use crate::stages::wardrobe::wardrobe;
use crate::stages::world_place::{solids, surfaces};
use crate::stages::{Map, blame, bsp, bundle};
use crate::{Diagnostic, Edge, Event, Fallible, MapFigures, Plan, StoredEntry};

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
    /// Its name, and how much it holds.
    pub figures: MapFigures,
    /// Its entries of the bundle, shared assets included.
    pub entries: Vec<StoredEntry>,
    /// Its schematic, whose path is relative to the output folder.
    pub schematic: Option<StoredEntry>,
    /// What went wrong without stopping it.
    pub warnings: Vec<Diagnostic>,
}

/// A map whose content has been looked up, without its geometry being converted.
#[derive(Clone, Debug)]
pub struct ResolvedMap {
    /// Everything that it refers to, and what became of each.
    pub coverage: Arc<Vec<Reference>>,
    /// Every content lookup made for it.
    pub edges: Vec<Edge>,
    /// What went wrong without stopping it.
    pub warnings: Vec<Diagnostic>,
}

/// What one provider says when it is asked for a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Offer {
    /// It does not have it.
    Nothing,
    /// It has this many bytes.
    File(u64),
    /// It lists the path, but cannot supply it.
    Broken(String),
}

/// The session's inputs changed, so the round gave up.
#[derive(Clone, Copy, Debug)]
pub struct Cancelled;

impl Round {
    /// Runs `work`, unless the session cancels the round first.
    pub fn run<T>(self, work: impl FnOnce(&Self) -> T) -> Result<T, Cancelled> {
        salsa::Cancelled::catch(AssertUnwindSafe(|| work(&self))).map_err(|_| Cancelled)
    }

    /// Leaves [`Round::run`] at once if the round has been cancelled.
    pub fn stop_if_cancelled(&self) {
        self.db.unwind_if_revision_cancelled();
    }

    /// Builds every map of the plan, in its order.
    pub fn build_maps(&self) -> Vec<Fallible<BuiltMap>> {
        self.in_groups(Self::warm_for_building, |map| {
            let mut built = self.collect(map)?;
            built.warnings.iter_mut().for_each(|warning| self.attribute(map, warning));
            Ok(built)
        })
    }

    /// Resolves and decodes the content of every map of the plan, in its order.
    pub fn resolve_maps(&self) -> Vec<Fallible<ResolvedMap>> {
        self.in_groups(Self::warm_for_resolving, |map| {
            let mut resolved = self.resolve(map)?;
            resolved.warnings.iter_mut().for_each(|warning| self.attribute(map, warning));
            Ok(resolved)
        })
    }

    /// A warning for each pattern of the plan's exclusions that matches nothing in any map.
    pub fn idle_exclusions(&self) -> Vec<Diagnostic> {
        let Exclusions { props, entities, .. } = &self.plan.exclude;
        let mut warnings = Vec::new();
        for (key, kind, patterns) in [("props", "model", props), ("entities", "entity", entities)] {
            let maps = self.maps.iter().filter(|_| !patterns.is_empty());
            // A map that cannot be read may hold anything.
            let all: Fallible<Vec<_>> = maps.map(|&map| coverage(&self.db, map)).collect();
            let Ok(all) = all else { break };
            let references = all.iter().flat_map(|of_map| of_map.iter());
            let names: Vec<_> =
                references.filter(|one| one.kind == kind).map(|one| &*one.name).collect();
            warnings.extend(patterns.iter().filter_map(|one| idle_warning(key, one, &names)));
        }
        warnings
    }

    /// What the pakfile of the plan's map with this index, and then each mount, says to `path`.
    pub fn offers(&self, map: usize, path: &str) -> Vec<Offer> {
        let db = &self.db;
        let packed = bsp::pakfile(db, self.maps[map]).map_or(Ok(None), |pak| pak.locate(db, path));
        let mounted = self.plan.mounts.iter().map(|mount| mount.locate(db, path));
        let offer = |located: Fallible<Option<Location>>| match located {
            Ok(None) => Offer::Nothing,
            Ok(Some(location)) => Offer::File(location.len()),
            Err(fault) => Offer::Broken(fault.message),
        };
        [packed].into_iter().chain(mounted).map(offer).collect()
    }

    /// The entries of the bundle that holds `maps`, in the order that they are written.
    pub fn bundle(&self, maps: &[BuiltMap]) -> Fallible<Vec<StoredEntry>> {
        bundle::bundle(&self.db, &self.plan.campaign, maps)
    }

    /// A group's intermediate values fit in memory, so a campaign of any length does.
    fn in_groups<T>(
        &self,
        warm: fn(&Self, &[Map]),
        finish: impl Fn(Map) -> Fallible<T>,
    ) -> Vec<Fallible<T>> {
        let mut results = Vec::new();
        for group in self.maps.chunks(self.threads.get()) {
            warm(self, group);
            results.extend(group.iter().map(|&map| {
                finish(map).map_err(|mut error| {
                    self.attribute(map, &mut error);
                    error
                })
            }));
        }
        results
    }

    fn warm_for_resolving(&self, hosts: &[Map]) {
        self.wave("Reading", hosts, |map| vec![step(move |db| reference_scan(db, map))]);
        let maps = &self.with_rooms(hosts);
        self.wave("Modelling", maps, |map| self.model_steps(map).collect());
        self.wave("Resolving", maps, |map| self.material_steps(map).collect());
        self.wave("Decoding", maps, |map| {
            self.asset_steps(map).chain(self.texture_steps(map)).collect()
        });
    }

    fn warm_for_building(&self, hosts: &[Map]) {
        self.wave("Reading", hosts, |map| {
            let lumps = GEOMETRY_LUMPS.iter().map(|&id| step(move |db| geometry_lump(db, map, id)));
            [step(move |db| room(db, map))].into_iter().chain(lumps).collect()
        });
        let maps = &self.with_rooms(hosts);
        self.wave("Placing", maps, |map| {
            vec![
                step(move |db| surfaces(db, map)),
                step(move |db| solids(db, map)),
                step(move |db| prop_scan(db, map)),
            ]
        });
        self.wave("Modelling", maps, |map| self.model_steps(map).collect());
        self.wave("Resolving", maps, |map| {
            let long_steps = [
                step(move |db| block_cells(db, map)),
                step(move |db| light_pack(db, map)),
                step(move |db| unless_room(db, map, logic_export)),
                step(move |db| unless_room(db, map, reference_scan)),
                step(move |db| unless_room(db, map, |db, map| reached_sounds(db, map).is_ok())),
            ];
            long_steps.into_iter().chain(self.material_steps(map)).collect()
        });
        let schematics = self.plan.schematics;
        self.wave("Converting", maps, |map| {
            let long_steps =
                [step(move |db| collision_cells(db, map)), step(move |db| fragment_cut(db, map))];
            // The blocks wait for the props' hulls, which are among the assets.
            let blocks = step(move |db| {
                (map_cells(db, map), schematics.then(|| unless_room(db, map, schematic)))
            });
            long_steps
                .into_iter()
                .chain(self.asset_steps(map))
                .chain([blocks])
                .chain(self.texture_steps(map))
                .collect()
        });
        self.wave("Furnishing", maps, |map| {
            parts(&self.db, map).map(|part| step(move |db| (part.tables)(db, map))).collect()
        });
        self.wave("Linking", maps, |map| {
            vec![
                step(move |db| (map_tables(db, map), texture_page_pack(db, map))),
                step(move |db| unless_room(db, map, map_descriptor)),
            ]
        });
    }

    /// The maps, and then their 3D sky rooms.
    fn with_rooms(&self, hosts: &[Map]) -> Vec<Map> {
        let rooms = hosts.iter().filter_map(|&host| Some(room(&self.db, host).ok()??.map));
        hosts.iter().copied().chain(rooms).collect()
    }

    fn model_steps(&self, map: Map) -> impl Iterator<Item = Step> {
        let count = prop_scan(&self.db, map).map_or(0, |scan| scan.summary.wanted.len() as u32);
        let models = (0..count).map(move |index| step(move |db| animated(db, map, index).is_ok()));
        models.chain([step(move |db| wardrobe(db, map).is_ok())])
    }

    fn material_steps(&self, map: Map) -> impl Iterator<Item = Step> {
        let worn = wardrobe(&self.db, map).into_iter().flat_map(|all| &all.materials);
        let names = worn.map(|used| used.name.clone());
        let materials = names.map(move |name| step(move |db| material(db, map, &name)));
        materials.chain([step(move |db| texture_uses(db, map).is_ok())])
    }

    fn texture_steps(&self, map: Map) -> impl Iterator<Item = Step> {
        let uses = texture_uses(&self.db, map).into_iter().flatten().cloned();
        uses.map(|used| step(move |db| used.encode(db).is_ok()))
    }

    fn asset_steps(&self, map: Map) -> impl Iterator<Item = Step> {
        parts(&self.db, map).flat_map(move |part| (part.assets)(&self.db, map)).flatten()
    }

    /// Runs every map's steps. They are interleaved, so that each map's long first steps start early.
    fn wave(&self, verb: &'static str, maps: &[Map], steps_of: impl Fn(Map) -> Vec<Step>) {
        let numbered = maps.iter().flat_map(|&map| steps_of(map).into_iter().enumerate());
        let mut steps: Vec<(usize, Step)> = numbered.collect();
        steps.sort_by_key(|&(rank, _)| rank);
        if steps.is_empty() {
            return;
        }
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

    fn resolve(&self, host: Map) -> Fallible<ResolvedMap> {
        let db = &self.db;
        bsp::pakfile(db, host)?;
        let (mut edges, mut warnings) =
            (Vec::new(), written_entities(db, host)?.warnings().to_vec());
        warnings.extend_from_slice(entity_scan(db, host)?.warnings());
        warnings.extend_from_slice(reference_scan(db, host)?.warnings());
        warnings.extend(dead_ends(db, host, &self.maps)?);
        for map in self.with_rooms(&[host]) {
            let (surfaces, look) = (surfaces(db, map)?, look(db, map)?);
            let parts = part_findings(db, map)?;
            edges.extend(look.edges.iter().chain(&parts.edges).cloned());
            warnings.extend([surfaces.warnings(), &look.warnings, &parts.warnings].concat());
        }
        blame::name_the_needy(db, host, &edges, &mut warnings)?;
        Ok(ResolvedMap { coverage: coverage(db, host)?, edges, warnings })
    }

    fn collect(&self, host: Map) -> Fallible<BuiltMap> {
        let db = &self.db;
        let mut all = Tables { entries: Vec::new(), warnings: self.resolve(host)?.warnings };
        for map in self.with_rooms(&[host]) {
            self.add_tables(map, &mut all)?;
        }
        all.entries.extend(logic_export(db, host)?.entries());
        all.entries.extend(map_descriptor(db, host)?.entries());
        let schematic = self.plan.schematics.then(|| schematic(db, host)).transpose()?;
        let materials = &look(db, host)?.table.materials;
        let missing = materials.iter().filter(|used| used.status == MaterialStatus::Missing);
        let figures = MapFigures {
            name: host.name(db).clone(),
            bounds: *map_tables(db, host)?.summary,
            blocks: map_cells(db, host)?.summary.count,
            fragments: *fragment_cut(db, host)?.summary,
            materials: materials.len(),
            missing_materials: missing.count(),
        };
        Ok(BuiltMap {
            figures,
            entries: all.entries,
            schematic: schematic.and_then(|schematic| schematic.entries().next()),
            warnings: all.warnings,
        })
    }

    /// Adds the tables that a map and its room each have.
    fn add_tables(&self, map: Map, all: &mut Tables) -> Fallible<()> {
        let (db, Tables { entries, warnings }) = (&self.db, all);
        warnings.extend_from_slice(solids(db, map)?.warnings());
        entries.extend(fragment_cut(db, map)?.entries());
        entries.extend(collision_cells(db, map)?.entries());
        entries.extend(map_cells(db, map)?.entries());
        entries.extend(texture_page_pack(db, map)?.entries());
        entries.extend_from_slice(&look(db, map)?.tiles);
        let (light, tables) = (light_pack(db, map)?, map_tables(db, map)?);
        let parts = part_tables(db, map)?;
        entries.extend(light.entries().chain(tables.entries()).chain(parts.entries.clone()));
        warnings.extend([light.warnings(), &parts.warnings, tables.warnings()].concat());
        Ok(())
    }

    fn attribute(&self, map: Map, diagnostic: &mut Diagnostic) {
        diagnostic.path.get_or_insert_with(|| map.origin(&self.db).to_string());
        diagnostic.maps = vec![map.name(&self.db).clone()];
    }
}

/// Runs a query for something that a room does not have.
fn unless_room<T>(db: &dyn Db, map: Map, query: fn(&dyn Db, Map) -> T) -> Option<T> {
    (!map.is_room(db)).then(|| query(db, map))
}
