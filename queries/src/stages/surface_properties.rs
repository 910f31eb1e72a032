//! `surface-property-parse` and `surface-property-table`: what a map's surfaces are made of.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use convert::sound::names::Request;
use emit::tables;
use formats::bundle::{Class, SurfaceProperties, SurfaceProperty};
use formats::surface_properties::{Definition, Inherited, definitions, inherit};
use formats::{keyvalues, sound_script};

use super::material_resolve::material;
use super::model_build::model;
use super::parts::{Findings, Part, Tables};
use super::prop_place::prop_scan;
use super::source_file::{SourceFile, syntax_warning};
use super::world_place::surfaces;
use super::{Map, unencodable};
use crate::db::Db;
use crate::store::{JobId, Joined, Memo, Named, Product, inputs, inputs_by_json, job_id, memoize};
use crate::{Code, Diagnostic, Fallible, Job, Stage};

const MANIFEST: &str = "scripts/surfaceproperties_manifest.txt";
const KIND: &str = "surface";
/// The player's steps use these whatever the map's materials say.
const UNDERFOOT: [&str; 3] = ["ladder", "wade", "water"];

inputs_by_json!(SurfaceProperties);

pub(super) const PART: Part = Part {
    sounds,
    findings: |db, map| Ok(used_surfaces(db, map)?.findings.clone()),
    tables: |db, map| Ok(Tables::of(&surface_table(db, map)?)),
    ..Part::NOTHING
};

/// The surface properties that a map needs. There are none in a game without their manifest.
#[derive(Default, PartialEq)]
pub(crate) struct UsedSurfaces {
    pub table: SurfaceProperties,
    findings: Findings,
    /// The files that were parsed, held so that the store knows them to be in use.
    files: Vec<(JobId, Memo<Parsed>)>,
}

/// A manifest or a file that it lists.
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
struct Parsed {
    listed: Vec<String>,
    definitions: Vec<Definition>,
}

#[salsa::tracked(returns(as_ref))]
fn parse(db: &dyn Db, file: Arc<SourceFile>, _: ()) -> Fallible<Memo<Parsed>> {
    let (job, text) = (Job::shared(Stage::SurfacePropertyParse, &file.path), file.input());
    memoize(db, job, inputs!(text), |(Named(_, text),)| {
        let bytes = text.read()?;
        let document = keyvalues::parse(&bytes);
        let parsed = Parsed {
            listed: sound_script::manifest(&document),
            definitions: definitions(&document),
        };
        Ok(Product::of_summary(parsed)
            .with_warning(syntax_warning(&bytes, document.faults.first())))
    })
}

/// It reads no part's materials, so a part may choose those by what this finds.
#[salsa::tracked(returns(as_ref))]
pub(crate) fn used_surfaces(db: &dyn Db, map: Map) -> Fallible<UsedSurfaces> {
    let mut used = UsedSurfaces::default();
    let Some(manifest) = used.load(db, map, None, MANIFEST)? else { return Ok(used) };
    let mut files = Vec::new();
    for path in &manifest.listed {
        files.extend(used.load(db, map, Some(MANIFEST), path)?);
    }
    let mut known = inherit(files.iter().flat_map(|file| &file.definitions));
    known.entry(SurfaceProperty::DEFAULT.to_owned()).or_default();

    let named = named_surfaces(db, map)?;
    let always = UNDERFOOT.into_iter().chain([SurfaceProperty::DEFAULT]);
    let wanted = always.chain(named.iter().map(String::as_str));
    let found: BTreeMap<_, _> = wanted.filter_map(|name| known.get_key_value(name)).collect();
    let is_complete = files.len() == manifest.listed.len();
    // Source takes an unknown name for `default`, and so does a reader.
    let unknown = if is_complete { Class::Inert } else { Class::Missing };
    for name in &named {
        used.findings.define(Some(MANIFEST), name, KIND);
        used.findings.count(KIND, name, found.get(name).map_or(unknown, |_| Class::Handled), 1);
    }
    if is_complete {
        used.findings.warnings.extend(found.values().copied().filter_map(broken_link_warning));
    }
    let row = |(name, surface): (&String, &Inherited)| (name.clone(), surface.property.clone());
    used.table.surfaces = found.into_iter().map(row).collect();
    Ok(used)
}

impl UsedSurfaces {
    fn load(
        &mut self,
        db: &dyn Db,
        map: Map,
        from: Option<&str>,
        path: &str,
    ) -> Fallible<Option<Arc<Parsed>>> {
        let role = if from.is_some() { "script" } else { "manifest" };
        let Some(file) = self.findings.probe_file(db, map, from, path, role)? else {
            return Ok(None);
        };
        let parsed = parse(db, file, ())?;
        self.findings.adopt(path, parsed.warnings());
        self.files.push((job_id(&Job::shared(Stage::SurfacePropertyParse, path)), parsed.clone()));
        Ok(Some(parsed.summary.clone()))
    }
}

fn broken_link_warning(surface: &Inherited) -> Option<Diagnostic> {
    let (name, base) = surface.broken_link.as_ref()?;
    let message = format!(
        "this surface property's base `{base}` is based on it, comes after it or does not exist, \
         and is ignored"
    );
    Some(*Diagnostic::warning(Code::ScriptSyntax, message).in_file(name))
}

/// What the faces' materials and the props' models say that they are made of.
fn named_surfaces(db: &dyn Db, map: Map) -> Fallible<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    for used in &surfaces(db, map)?.summary.materials {
        if let Some(found) = &material(db, map, &used.name)?.material {
            let named = ["$surfaceprop", "$surfaceprop2"].map(|key| found.text(key));
            names.extend(named.into_iter().flatten().map(str::to_lowercase));
        }
    }
    for wanted in &prop_scan(db, map)?.summary.wanted {
        let built = model(db, map, wanted.model.clone())?.built();
        names.extend(built.map(|(shape, _)| shape.studio.surface_property.to_lowercase()));
    }
    names.remove("");
    Ok(names)
}

fn sounds(db: &dyn Db, map: Map) -> Fallible<Vec<Request>> {
    let surfaces = used_surfaces(db, map)?.table.surfaces.values();
    let names = surfaces.flat_map(|surface| surface.sounds.values());
    Ok(names.filter_map(|name| Request::named(name)).map(Request::quiet).collect())
}

#[salsa::tracked(returns(clone))]
fn surface_table(db: &dyn Db, map: Map) -> Fallible<Option<Memo<()>>> {
    let used = used_surfaces(db, map)?;
    if used.table.surfaces.is_empty() {
        return Ok(None);
    }
    let properties = Joined(used.files.iter().map(|&(job, _)| job).collect(), used.table.clone());
    let (job, name) =
        (Job::for_map(Stage::SurfacePropertyTable, map.name(db)), map.name(db).clone());
    let table = memoize(db, job, inputs!(name, properties), |(name, Joined(_, properties))| {
        let entry = tables::optional(name, properties).map_err(unencodable)?;
        Ok(Product::of_summary(()).with_entries([entry]))
    });
    table.map(Some)
}
