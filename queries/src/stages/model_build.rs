//! `model-build`: one model's meshes and bones. Maps whose files are equal share it.

use convert::props::{BuiltModel, Shape, build_model};
use emit::tables;
use formats::mdl::{self, Links, Studio, Topology};

use super::Map;
use super::material_resolve::unreadable;
use super::model_source::{ModelSource, stem};
use super::parts::Findings;
use crate::content::Content;
use crate::db::Db;
use crate::store::{Memo, Named, Product, Stored, inputs, memoize};
use crate::{Fallible, Job, Stage, StoredEntry};

/// A model as one map finds it. Nothing about it can fail the map.
#[derive(Default, PartialEq)]
pub(crate) struct FoundModel {
    built: Option<Memo<Outcome, BuiltModel>>,
    /// Its MDL, if all its files are there.
    pub mdl: Option<Content>,
    pub findings: Findings,
}

#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
enum Outcome {
    Built(Box<Shape>),
    /// Which of the MDL, VVD and VTX is at fault, and why.
    Broken(u8, String),
}

impl FoundModel {
    /// Its shape and its meshes, if it can be drawn.
    pub(crate) fn built(&self) -> Option<(&Shape, Stored<BuiltModel>)> {
        let built = self.built.as_ref()?;
        let Outcome::Built(shape) = &*built.summary else { return None };
        Some((shape, built.value.clone()))
    }

    /// Its shape and its entry of the bundle, if it can be drawn.
    pub(crate) fn usable(&self) -> Option<(&Shape, StoredEntry)> {
        Some((self.built()?.0, self.built.as_ref()?.entries().next()?))
    }
}

pub(crate) fn model(db: &dyn Db, map: Map, path: String) -> Fallible<&FoundModel> {
    Ok(model_from(db, ModelSource::of(db, map, &path), path)?)
}

#[salsa::tracked(returns(as_ref))]
pub(super) fn model_from(db: &dyn Db, source: ModelSource, path: String) -> Fallible<FoundModel> {
    let (mut findings, stem) = (Findings::default(), stem(&path));
    let mut files = Vec::new();
    let wanted = [
        ("model", vec![path.clone()]),
        ("vertices", vec![format!("{stem}.vvd")]),
        ("triangles", mdl::VTX_ENDINGS.map(|ending| format!("{stem}{ending}")).to_vec()),
    ];
    for (role, names) in wanted {
        let is_there = |name: &&String| source.find(db, name).is_some();
        let name = names.iter().find(is_there).unwrap_or(&names[0]);
        let from = (!files.is_empty()).then_some(path.as_str());
        let Some(content) = findings.record(from, name, role, source.find(db, name))? else {
            return Ok(FoundModel { findings, ..FoundModel::default() });
        };
        files.push((name.clone(), content));
    }
    let [mdl, vvd, vtx] = [0, 1, 2].map(|at| Named(files[at].0.clone(), files[at].1.clone()));
    let built = memoize(db, Job::shared(Stage::ModelBuild, &path), inputs!(mdl, vvd, vtx), run)?;
    if let Outcome::Broken(file, cause) = &*built.summary {
        findings.warnings.push(*unreadable(&files[usize::from(*file)].0, cause));
    }
    if let Outcome::Built(shape) = &*built.summary
        && let Some(vertex) = shape.stray_vertex
    {
        let stray = format!("vertex {vertex} is not finite or lies absurdly far out");
        let warning = super::skipped_warning(&[stray]).map(|warning| *warning.in_file(&files[1].0));
        findings.warnings.extend(warning);
    }
    Ok(FoundModel { built: Some(built), mdl: Some(files.swap_remove(0).1), findings })
}

type File = Named<Content>;
type Built = Product<Outcome, BuiltModel>;

fn run((mdl, vvd, vtx): &(File, File, File)) -> Fallible<Built> {
    let broken = |(file, error): (u8, formats::Error)| {
        Product::new(Outcome::Broken(file, error.message), BuiltModel::default())
    };
    Ok(build(&mdl.1.read()?, &vvd.1.read()?, &vtx.1.read()?).unwrap_or_else(broken))
}

fn build(mdl: &[u8], vvd: &[u8], vtx: &[u8]) -> Result<Built, (u8, formats::Error)> {
    let blame = |file| move |error| (file, error);
    let studio = Studio::parse(mdl).map_err(blame(0))?;
    let links = Links::parse(mdl).map_err(blame(0))?;
    let vertices = mdl::vertices(vvd, &studio).map_err(blame(1))?;
    let topology = Topology::parse(vtx, &studio).map_err(blame(2))?;
    let (shape, built) = build_model(studio, links, &vertices, topology);
    let entry = tables::model(&built.model).map_err(blame(0))?;
    Ok(Product::new(Outcome::Built(Box::new(shape)), built).with_entries([entry]))
}
