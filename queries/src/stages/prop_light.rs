//! The job of `light-pack` that lights static props: their origins, and their vertex light.

use std::collections::BTreeMap;
use std::sync::Arc;

use convert::light::vertices::{self, LitProp};
use convert::props::BuiltModel;
use emit::tables;
use formats::Digest;
use formats::bundle::{Class, PropLight, PropLights};

use super::bsp::{open, pakfile};
use super::light_pack::{is_lit, light_job};
use super::model_build::model;
use super::parts::{Findings, Part, Tables};
use super::prop_place::prop_scan;
use super::{Map, unencodable};
use crate::content::Content;
use crate::db::Db;
use crate::store::{Input, Key, Memo, Product, Stored, encode, inputs, memoize};
use crate::{Code, Diagnostic, Fallible, Job, Stage};

pub(super) const PART: Part = Part {
    in_room: true,
    findings,
    tables: |db, map| Ok(Tables::of(&prop_light(db, map)?)),
    ..Part::NOTHING
};

/// The pakfile's `.vhv` files, with their paths, by the index of their prop.
#[derive(Default, PartialEq)]
struct Baked(BTreeMap<u32, (String, Content)>);

impl Input for Baked {
    fn add_to(&self, key: &mut Key, _name: &'static str) {
        self.0.values().for_each(|(path, content)| key.add(path.clone(), content.digest()));
    }
}

/// Each prop takes the file that goes with the map's light, else the other.
#[salsa::tracked(returns(as_ref))]
fn baked(db: &dyn Db, map: Map) -> Fallible<(Arc<Baked>, Findings)> {
    let (mut paths, wants_hdr) = (BTreeMap::new(), open(db, map)?.has_hdr_light());
    for (path, _) in pakfile(db, map)?.files() {
        let Some((index, is_hdr)) = prop_of(path) else { continue };
        let known = paths.entry(index).or_insert(path);
        *known = if is_hdr == wants_hdr { path } else { known };
    }
    let (mut baked, mut findings) = (Baked::default(), Findings::default());
    for (index, path) in paths {
        let content = findings.ask(db, map, None, path, "vertex light")?;
        baked.0.extend(content.map(|content| (index, (path.to_owned(), content))));
    }
    findings.count("feature", "vertex light", Class::Handled, baked.0.len() as u32);
    Ok((Arc::new(baked), findings))
}

/// The index of the prop that a file lights, and whether the light is HDR.
fn prop_of(path: &str) -> Option<(u32, bool)> {
    let name = path.strip_prefix("sp_")?.strip_suffix(".vhv")?;
    let digits = name.strip_prefix("hdr_").unwrap_or(name);
    let index = digits.parse().ok().filter(|index: &u32| index.to_string() == digits)?;
    Some((index, digits != name))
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
    let files = baked(db, map.host(db))?.0.clone();
    memoize(db, light_job(&name, "props"), inputs!(name, props, models, files), run).map(Some)
}

type Inputs = (String, Stored<Vec<LitProp>>, Models, Arc<Baked>);

fn run((name, props, Models(models), files): &Inputs) -> Fallible<Product<(), ()>> {
    let (mut table, mut all, mut faults) = (PropLights::default(), Vec::new(), Vec::new());
    // Held, so that each model is loaded once.
    let mut loaded = BTreeMap::new();
    for prop in props.load()?.iter() {
        let Some(model) = &models[prop.model as usize] else { continue };
        let mut light = PropLight { origin: prop.origin(model.illumination), colors: None };
        if let Some((path, file)) = files.0.get(&prop.index) {
            let built = loaded.entry(prop.model).or_insert(model.built.load()?);
            match vertices::colors(&file.read()?, model.checksum, built) {
                Ok(colors) if all.len() + colors.len() <= PropLights::MOST_COLORS as usize => {
                    light.colors = Some([all.len() as u32, colors.len() as u32]);
                    all.extend(colors);
                }
                Ok(_) => faults.push((path, &model.path, "the map has too many vertices".into())),
                Err(error) => faults.push((path, &model.path, error.message)),
            }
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
