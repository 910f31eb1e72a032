//! The job of `light-pack` that lights static props: their origins, and their vertex light.

use std::collections::BTreeMap;
use std::sync::Arc;

use convert::light::vertices::{self, LitProp};
use convert::props::BuiltModel;
use emit::tables;
use formats::bundle::{Class, PropLight, PropLights};
use formats::{Digest, zip};
use rayon::prelude::*;

use super::bsp::{open, pakfile};
use super::light_pack::{is_lit, light_job};
use super::model_build::model;
use super::parts::{Findings, Part, Tables};
use super::prop_place::prop_scan;
use super::{Map, unencodable};
use crate::content::{Batch, Found};
use crate::db::Db;
use crate::store::{Input, Key, Memo, Named, Product, Stored, encode, inputs, memoize};
use crate::{Code, Diagnostic, Fallible, Job, Stage};

pub(super) const PART: Part = Part {
    in_room: true,
    findings,
    tables: |db, map| Ok(Tables::of(&prop_light(db, map)?)),
    ..Part::NOTHING
};

/// What stands for all of a map's files of vertex light, among its sources.
const FILES: &str = "sp_*.vhv";

/// The pakfile's `.vhv` files, if it has any.
struct Baked(Option<Arc<Batch>>);

impl Input for Baked {
    fn add_to(&self, key: &mut Key, name: &'static str) {
        self.0.iter().for_each(|files| Named(FILES.to_owned(), files.clone()).add_to(key, name));
    }
}

/// Each prop takes the file that goes with the map's light, else the other.
#[salsa::tracked(returns(as_ref))]
fn baked(db: &dyn Db, map: Map) -> Fallible<(Option<Arc<Batch>>, Findings)> {
    let (pakfile, wants_hdr) = (pakfile(db, map)?, open(db, map)?.has_hdr_light());
    let mut files: Vec<_> = (pakfile.files())
        .filter_map(|(path, _)| prop_of(path).map(|(index, hdr)| (index, hdr != wants_hdr, path)))
        .collect();
    files.sort_unstable();
    files.dedup_by_key(|&mut (index, ..)| index);
    let mut findings = Findings::default();
    if files.is_empty() {
        return Ok((None, findings));
    }
    let batch = Batch::of(db, pakfile, files.iter().map(|&(.., path)| path));
    let content = batch.as_ref().map(|batch| batch.content.clone()).map_err(Box::clone);
    let found = Some(&Found { mount: None, content });
    if findings.record(None, FILES, "vertex light", found)?.is_some() {
        findings.count("feature", "vertex light", Class::Handled, files.len() as u32);
    }
    Ok((batch.ok().map(Arc::new), findings))
}

/// The index of the prop that a file lights, and whether the light is HDR.
fn prop_of(path: &str) -> Option<(u32, bool)> {
    let name = path.strip_prefix("sp_")?.strip_suffix(".vhv")?;
    let digits = name.strip_prefix("hdr_").unwrap_or(name);
    let is_plain = digits == "0" || !digits.starts_with(['0', '+']);
    Some((digits.parse().ok().filter(|_| is_plain)?, digits != name))
}

fn findings(db: &dyn Db, map: Map) -> Fallible<Findings> {
    Ok(if map.is_room(db) { Findings::default() } else { baked(db, map)?.1.clone() })
}

/// What light needs of a model.
struct LitModel {
    path: String,
    checksum: u32,
    illumination: [f32; 3],
    built: Stored<BuiltModel>,
}

/// The static props' models. One that cannot be drawn is none.
struct Models(Vec<Option<LitModel>>);

impl Input for Models {
    fn add_to(&self, key: &mut Key, name: &'static str) {
        for model in &self.0 {
            let header = model.as_ref().map(|at| (at.path.clone(), at.checksum, at.illumination));
            key.add(name, Digest::of(&encode(&header)));
            model.iter().for_each(|model| model.built.add_to(key, name));
        }
    }
}

/// The static props alone, so that no edit of an entity reaches their light.
fn static_props(db: &dyn Db, map: Map) -> Fallible<Memo<Vec<u32>, Vec<LitProp>>> {
    let (name, props) = (map.name(db), prop_scan(db, map)?.value);
    let job = Job { subject: format!("{name}/static"), ..Job::for_map(Stage::PropScan, name) };
    memoize(db, job, inputs!(props), |(props,)| {
        let (props, models) = vertices::static_props(&props.load()?);
        Ok(Product::new(models, props))
    })
}

#[salsa::tracked(returns(clone))]
fn prop_light(db: &dyn Db, map: Map) -> Fallible<Option<Memo<()>>> {
    let scan = prop_scan(db, map)?.summary;
    if scan.wanted.is_empty() || !is_lit(db, map)? {
        return Ok(None);
    }
    let (statics, mut models) = (static_props(db, map)?, Models(Vec::new()));
    for path in statics.summary.iter().map(|&index| &scan.wanted[index as usize].model) {
        models.0.push(model(db, map, path.clone())?.built().map(|(shape, built)| LitModel {
            path: path.clone(),
            checksum: shape.studio.checksum,
            illumination: shape.studio.illumination,
            built,
        }));
    }
    if models.0.iter().all(Option::is_none) {
        return Ok(None);
    }
    let (name, props) = (map.name(db).clone(), statics.value);
    let files = Baked(baked(db, map.host(db))?.0.clone());
    memoize(db, light_job(&name, "props"), inputs!(name, props, models, files), run).map(Some)
}

type Inputs = (String, Stored<Vec<LitProp>>, Models, Baked);

/// How many props' files are read side by side, and so how much is held past the map's limit.
const PROPS_AT_ONCE: usize = 256;

/// The files of vertex light, with the meshes that they are read for.
struct Bake<'a> {
    bytes: Arc<Vec<u8>>,
    /// By the index of their prop.
    files: BTreeMap<u32, &'a zip::Entry>,
    /// By the index of their model, for those whose props have a file.
    meshes: BTreeMap<u32, (u32, Arc<BuiltModel>)>,
}

impl<'a> Bake<'a> {
    fn load(Baked(batch): &'a Baked, props: &[LitProp], Models(models): &Models) -> Fallible<Self> {
        let bytes = batch.as_ref().map(|batch| batch.content.read()).transpose()?;
        let entries = batch.iter().flat_map(|batch| &batch.entries);
        let files: BTreeMap<_, _> =
            entries.filter_map(|entry| Some((prop_of(&entry.path)?.0, entry))).collect();
        let mut meshes = BTreeMap::new();
        for prop in props.iter().filter(|prop| files.contains_key(&prop.index)) {
            if let Some(model) = &models[prop.model as usize] {
                meshes.insert(prop.model, (model.checksum, model.built.load()?));
            }
        }
        Ok(Self { bytes: bytes.unwrap_or_default(), files, meshes })
    }

    /// A prop's colours or why it has none, if it has a file.
    fn colors(&self, prop: &LitProp) -> Option<Result<Vec<[u8; 3]>, String>> {
        let (entry, (checksum, built)) =
            (self.files.get(&prop.index)?, self.meshes.get(&prop.model)?);
        let file = Batch::unpack(&self.bytes, entry).map_err(|fault| fault.message);
        Some(file.and_then(|file| {
            vertices::colors(&file, *checksum, built).map_err(|error| error.message)
        }))
    }
}

fn run((name, props, models, files): &Inputs) -> Fallible<Product<(), ()>> {
    let (mut table, mut all, mut faults) = (PropLights::default(), Vec::new(), Vec::new());
    let props = props.load()?;
    let bake = Bake::load(files, &props, models)?;
    let read =
        |props: &[LitProp]| -> Vec<_> { props.par_iter().map(|prop| bake.colors(prop)).collect() };
    for (prop, colors) in props.iter().zip(props.chunks(PROPS_AT_ONCE).flat_map(read)) {
        let Some(model) = &models.0[prop.model as usize] else { continue };
        let mut light = PropLight { origin: prop.origin(model.illumination), colors: None };
        let mut blame = |cause| faults.push((&bake.files[&prop.index].path, &model.path, cause));
        match colors {
            Some(Ok(colors)) if all.len() + colors.len() <= PropLights::MOST_COLORS as usize => {
                light.colors = Some([all.len() as u32, colors.len() as u32]);
                all.extend(colors);
            }
            Some(Ok(_)) => blame("the map has too many vertices".to_owned()),
            Some(Err(cause)) => blame(cause),
            None => {}
        }
        table.props.insert(prop.id.clone(), light);
    }
    table.colors = all.len() as u32;
    let entry = tables::optional(name, &table).map_err(unencodable)?;
    let pages = vertices::pages(all).into_iter().enumerate();
    let pages = pages.map(|(index, png)| tables::prop_light_page(name, index, png));
    Ok(Product::of_summary(()).with_entries(pages.chain([entry])).with_warning(warning(&faults)))
}

/// One warning for all the files that cannot be used, since a changed model outdates many at once.
fn warning(faults: &[(&String, &String, String)]) -> Option<Box<Diagnostic>> {
    let ((file, model, cause), others) = faults.split_first()?;
    let more = match others.len() {
        0 => String::new(),
        count => format!("; {count} more such files cannot be used"),
    };
    let message = format!("a prop of {model} takes ambient light instead: {cause}{more}");
    Some(Diagnostic::warning(Code::UnreadableAsset, message).in_file(file))
}
