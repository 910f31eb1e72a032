//! `particle-table`: a map's `particles.json`, with the systems that it can start.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use convert::effects::family::{Family, Member, Outline};
use convert::effects::impacts;
use convert::geometry::surfaces::MaterialUse;
use convert::profile::ImpactStyle;
use convert::references::material_path;
use emit::tables;
use formats::bundle::{Class, ParticleSystem, Particles, SpriteSheet};
use serde::Serialize;

use super::files::{self, ParticleFile, base_texture, file, usable};
use super::{SPRITE_BLOCKS, WHOLE_TEXTURE, effect_scan, wear};
use crate::db::Db;
use crate::stages::bsp::pakfile;
use crate::stages::game_profile::profile;
use crate::stages::parts::{Findings, Part, Tables};
use crate::stages::source_file::undefined;
use crate::stages::{Map, unencodable};
use crate::store::{Input, Key, Memo, Named, Product, inputs, inputs_by_json, memoize};
use crate::{Code, Diagnostic, Fallible, Job, Stage};

const GAME_MANIFEST: &str = "particles/particles_manifest.txt";
/// A map's manifest that counts only in its pakfile.
const PACKED_MANIFEST: &str = "particles.txt";
const KIND: &str = "particle";

pub(in crate::stages) const PART: Part = Part {
    materials: |db, map| Ok(reached(db, map)?.materials.clone()),
    findings: |db, map| Ok(reached(db, map)?.findings.clone()),
    tables: |db, map| Ok(Tables::of(&particle_table(db, map)?)),
    ..Part::NOTHING
};

/// The systems that a map can start. Nothing about them can fail the map.
#[derive(Default, PartialEq)]
pub(super) struct Reached {
    library: Library,
    choice: Choice,
    materials: Vec<MaterialUse>,
    findings: Findings,
}

impl Reached {
    pub(super) fn has(&self, system: &str) -> bool {
        self.choice.systems.contains_key(system)
    }
}

/// The usable particle files with their paths, in the order in which they are loaded.
#[derive(Clone, Default, PartialEq)]
struct Library(Vec<(String, ParticleFile)>);

impl Input for Library {
    fn add_to(&self, key: &mut Key, name: &'static str) {
        for (path, parsed) in &self.0 {
            Named(path.clone(), parsed.value.clone()).add_to(key, name);
        }
    }
}

/// What the table takes from the library.
#[derive(Clone, Default, PartialEq, Serialize)]
struct Choice {
    systems: BTreeMap<String, Pick>,
    sheets: BTreeMap<String, SpriteSheet>,
}

inputs_by_json!(Choice);

#[derive(Clone, PartialEq, Serialize)]
struct Pick {
    file: usize,
    material: Option<String>,
    disowned: BTreeSet<String>,
}

/// No file is looked up unless the map could start a system.
#[salsa::tracked(returns(as_ref))]
pub(super) fn reached(db: &dyn Db, map: Map) -> Fallible<Reached> {
    let scan = effect_scan(db, map)?;
    let mut named = BTreeMap::<&str, u32>::new();
    for name in scan.summary.emitters.iter().flat_map(|emitter| &emitter.systems) {
        *named.entry(name).or_default() += 1;
    }
    let has_impacts = matches!(profile(db, map)?.impacts, ImpactStyle::Particles);
    let mut chooser = Chooser { db, map, found: Reached::default(), worn: BTreeSet::new() };
    if named.is_empty() && !has_impacts {
        return Ok(chooser.found);
    }

    let library = chooser.library()?;
    let outlines: Vec<_> =
        library.0.iter().filter_map(|(_, parsed)| (*parsed.summary).as_ref().ok()).collect();
    let mut family = Family::new(outlines.clone());
    for (name, &count) in named.iter().filter(|(name, _)| !family.add(name)) {
        chooser.undefined(name, count);
    }
    let needed: BTreeSet<_> = family.members.keys().cloned().collect();
    for (_, name) in impacts::systems().filter(|_| has_impacts) {
        family.add(name);
    }
    for (name, member) in &family.members {
        let (path, outline) = (&library.0[member.file].0, &outlines[member.file][name]);
        let count = named.get(name.as_str()).copied().unwrap_or(1);
        chooser.found.findings.count(KIND, name, Class::Handled, count);
        chooser.report_losses(name, member, outline, path);
        let material = chooser.dress(outline, path, needed.contains(name))?;
        let pick = Pick { file: member.file, material, disowned: member.disowned.clone() };
        chooser.found.choice.systems.insert(name.clone(), pick);
    }
    Ok(Reached { library: library.clone(), ..chooser.found })
}

struct Chooser<'a> {
    db: &'a dyn Db,
    map: Map,
    found: Reached,
    worn: BTreeSet<String>,
}

impl Chooser<'_> {
    fn library(&mut self) -> Fallible<Library> {
        let (db, map, findings) = (self.db, self.map, &mut self.found.findings);
        let name = map.name(db);
        let own = [format!("particles/{name}_manifest.txt"), format!("maps/{name}_particles.txt")];
        let packed = pakfile(db, map)?.contains(PACKED_MANIFEST).then_some(PACKED_MANIFEST);
        let manifests = [GAME_MANIFEST].into_iter().chain(own.iter().map(String::as_str));
        let mut library = Library::default();
        for from in manifests.chain(packed) {
            let content = findings.probe(db, map, None, from, "manifest")?;
            let Some(manifest) = file(from, content) else { continue };
            let listed = usable(files::manifest(db, manifest.clone(), ())?, &manifest, findings);
            // Games list files that they do not ship.
            let seek = if from == GAME_MANIFEST { Findings::probe } else { Findings::ask };
            for path in listed.into_iter().flatten() {
                let content = seek(findings, db, map, Some(from), path, "particles")?;
                let Some(particles) = file(path, content) else { continue };
                let parsed = files::particle_file(db, particles.clone(), ())?;
                if usable(parsed, &particles, findings).is_some() {
                    library.0.push((path.clone(), parsed.clone()));
                }
            }
        }
        Ok(library)
    }

    fn undefined(&mut self, name: &str, count: u32) {
        let help = format!("add the game that has it, or list its file in {GAME_MANIFEST}");
        self.found.findings.warnings.push(*undefined("particle system", name).with_help(help));
        self.found.findings.count(KIND, name, Class::Missing, count);
    }

    /// Reports the children that a system loses, and the models that it would be drawn as.
    fn report_losses(&mut self, name: &str, member: &Member, outline: &Outline, path: &str) {
        for child in &member.disowned {
            let message = format!(
                "the particle system `{name}` loses its child `{child}`: \
                 they nest in a cycle, or more than {} deep",
                ParticleSystem::MOST_LEVELS
            );
            let warning = Diagnostic::warning(Code::UnreadableAsset, message).in_file(path);
            self.found
                .findings
                .warnings
                .push(*warning.with_help("remove that child in the particle editor"));
        }
        for model in &outline.models {
            self.found.findings.count("model", model, Class::Unsupported, 1);
        }
    }

    /// A system's material. One that is absent is given up in silence, unless an entity needs it.
    fn dress(
        &mut self,
        outline: &Outline,
        from: &str,
        is_needed: bool,
    ) -> Fallible<Option<String>> {
        let (db, map, findings) = (self.db, self.map, &mut self.found.findings);
        let Some(name) = &outline.material else { return Ok(None) };
        let content = findings.probe(db, map, Some(from), &material_path(name), "material")?;
        if content.is_none() && !is_needed {
            return Ok(None);
        }
        if self.worn.insert(name.clone()) {
            let mut sheet = None;
            if let Some(texture) = base_texture(db, map, name)? {
                let parsed = files::sheet(db, texture.clone(), ())?;
                sheet = usable(parsed, &texture, findings).cloned().flatten();
            }
            let first = sheet.as_ref().map(|sheet| sheet.sequences[0].frames[0].rectangles[0]);
            self.found.materials.push(wear(name, SPRITE_BLOCKS, first.unwrap_or(WHOLE_TEXTURE)));
            self.found.choice.sheets.extend(sheet.map(|sheet| (name.clone(), sheet)));
        }
        Ok(Some(name.clone()))
    }
}

#[salsa::tracked(returns(clone))]
fn particle_table(db: &dyn Db, map: Map) -> Fallible<Option<Memo<()>>> {
    let Reached { library, choice, .. } = reached(db, map)?;
    if choice.systems.is_empty() {
        return Ok(None);
    }
    let (name, library, particles) = (map.name(db).clone(), library.clone(), choice.clone());
    let job = Job::for_map(Stage::ParticleTable, &name);
    let table = memoize(db, job, inputs!(name, library, particles), |(name, library, choice)| {
        let table = Particles { systems: picked(library, choice)?, sheets: choice.sheets.clone() };
        let entry = tables::optional(name, &table).map_err(unencodable)?;
        Ok(Product::of_summary(()).with_entries([entry]))
    });
    table.map(Some)
}

fn picked(library: &Library, choice: &Choice) -> Fallible<files::Systems> {
    let (mut loaded, mut systems) = (BTreeMap::new(), files::Systems::new());
    for (name, Pick { file, material, disowned }) in &choice.systems {
        let defined = match loaded.entry(*file) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(library.0[*file].1.value.load()?),
        };
        let mut system = ParticleSystem { material: material.clone(), ..defined[name].clone() };
        system.children.retain(|child| !disowned.contains(&child.name));
        systems.insert(name.clone(), system);
    }
    Ok(systems)
}
