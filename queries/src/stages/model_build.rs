//! `model-build`: one model's meshes. Maps whose files are equal share it.

use convert::props::{BuiltModel, build_model};
use emit::tables;
use formats::bundle::Class;
use formats::mdl::{self, Studio};

use super::Map;
use super::bsp::find;
use super::material_resolve::{content_of, unreadable};
use crate::content::Content;
use crate::db::Db;
use crate::store::{Memo, Named, Product, inputs, memoize};
use crate::{Answer, Diagnostic, Edge, Fallible, Job, Stage, StoredEntry};

/// A model as one map finds it. Nothing about it can fail the map.
#[derive(Default, PartialEq)]
pub(crate) struct FoundModel {
    built: Option<Memo<Outcome>>,
    pub edges: Vec<Edge>,
    pub warnings: Vec<Diagnostic>,
}

/// What a map needs to know of a model to dress it.
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Shape {
    pub studio: Studio,
    /// For each mesh.
    pub blocks_per_repeat: Vec<[f32; 2]>,
}

#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
enum Outcome {
    Built(Shape),
    /// It would stand wrongly without a pose that we cannot read.
    Unposed,
    /// Which of the MDL, VVD and VTX is at fault, and why.
    Broken(u8, String),
}

impl FoundModel {
    /// Its shape and its entry of the bundle, if it can be drawn.
    pub(crate) fn usable(&self) -> Option<(&Shape, StoredEntry)> {
        let built = self.built.as_ref()?;
        let Outcome::Built(shape) = &*built.summary else { return None };
        Some((shape, built.entries().next()?))
    }

    pub(crate) fn class(&self) -> Class {
        match self.built.as_ref().map(|built| &*built.summary) {
            Some(Outcome::Built(_)) => Class::Handled,
            Some(Outcome::Unposed) => Class::Unsupported,
            Some(Outcome::Broken(..)) | None => Class::Missing,
        }
    }
}

#[salsa::tracked(returns(as_ref))]
pub(crate) fn model(db: &dyn Db, map: Map, path: String) -> Fallible<FoundModel> {
    let (mut model, stem) = (FoundModel::default(), path.strip_suffix(".mdl").unwrap_or(&path));
    let mut files = Vec::new();
    let wanted = [
        ("model", vec![path.clone()]),
        ("vertices", vec![format!("{stem}.vvd")]),
        ("triangles", mdl::VTX_ENDINGS.map(|ending| format!("{stem}{ending}")).to_vec()),
    ];
    for (role, names) in wanted {
        let look_up = |name: &String| find(db, map, name.clone()).as_ref();
        let name = names.iter().find(|name| look_up(name).is_some()).unwrap_or(&names[0]);
        let (from, found) = ((!files.is_empty()).then(|| path.clone()), look_up(name));
        model.edges.push(Edge { from, path: name.clone(), role, answer: found.map(Answer::from) });
        let Some(content) = content_of(name, found, &mut model.warnings)? else { return Ok(model) };
        files.push((name.clone(), content));
    }
    let [mdl, vvd, vtx] = [0, 1, 2].map(|at| Named(files[at].0.clone(), files[at].1.clone()));
    let built = memoize(db, Job::shared(Stage::ModelBuild, &path), inputs!(mdl, vvd, vtx), run)?;
    if let Outcome::Broken(file, cause) = &*built.summary {
        model.warnings.push(*unreadable(&files[usize::from(*file)].0, cause));
    }
    Ok(FoundModel { built: Some(built), ..model })
}

type File = Named<Content>;

fn run((mdl, vvd, vtx): &(File, File, File)) -> Fallible<Product<Outcome, ()>> {
    Ok(build(&mdl.1.read()?, &vvd.1.read()?, &vtx.1.read()?)
        .unwrap_or_else(|(file, error)| Product::of_summary(Outcome::Broken(file, error.message))))
}

fn build(mdl: &[u8], vvd: &[u8], vtx: &[u8]) -> Result<Product<Outcome, ()>, (u8, formats::Error)> {
    let blame = |file| move |error| (file, error);
    let studio = Studio::parse(mdl).map_err(blame(0))?;
    let vertices = mdl::vertices(vvd, &studio).map_err(blame(1))?;
    let meshes = mdl::triangles(vtx, &studio).map_err(blame(2))?;
    let bones = match studio.is_static {
        true => Some(Vec::new()),
        false => mdl::first_frame(mdl).map_err(blame(0))?,
    };
    let Some(bones) = bones else { return Ok(Product::of_summary(Outcome::Unposed)) };
    let BuiltModel { model, blocks_per_repeat } = build_model(&vertices, &meshes, &bones);
    let entry = tables::model(&model).map_err(blame(0))?;
    let shape = Shape { studio, blocks_per_repeat };
    Ok(Product::of_summary(Outcome::Built(shape)).with_entries([entry]))
}
