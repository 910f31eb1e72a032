//! `hull-build`: one model's physics hull. Maps whose files are equal share it.

use convert::props::build_hull;
use emit::tables;
use formats::bundle::{Class, Hull};
use formats::mdl::Bone;
use formats::phy;

use super::Map;
use super::material_resolve::unreadable;
use super::model_build::model_from;
use super::model_source::{ModelSource, stem};
use super::parts::Findings;
use crate::content::Content;
use crate::db::Db;
use crate::store::{Input, Key, Memo, Named, Product, Stored, encode, inputs, memoize};
use crate::{Fallible, Job, Stage, StoredEntry};

/// The folder of the bundle that holds hulls.
pub(super) const HULLS: &str = "hulls";

/// A model's hull as one map finds it. Nothing about it can fail the map.
#[derive(Default, PartialEq)]
pub(crate) struct FoundHull {
    /// The summary says why the file cannot be used.
    built: Option<Memo<Option<String>, Hull>>,
    pub findings: Findings,
}

impl FoundHull {
    /// The hull and its entry of the bundle, if the model has one that holds anything.
    pub(crate) fn usable(&self) -> Option<(Stored<Hull>, StoredEntry)> {
        let built = self.built.as_ref()?;
        Some((built.value.clone(), built.entries().next()?))
    }
}

struct Skeleton(Vec<Bone>);

impl Input for Skeleton {
    fn add_to(&self, key: &mut Key, name: &'static str) {
        key.add(name, formats::Digest::of(&encode(&self.0)));
    }
}

/// The hull of the model at `path`. It is not sought for a model that cannot be used.
pub(crate) fn hull(db: &dyn Db, map: Map, path: String) -> Fallible<&FoundHull> {
    Ok(hull_from(db, ModelSource::of(db, map, &path), path)?)
}

#[salsa::tracked(returns(as_ref))]
fn hull_from(db: &dyn Db, source: ModelSource, path: String) -> Fallible<FoundHull> {
    let Some((shape, _)) = model_from(db, source, path.clone())?.built() else {
        return Ok(FoundHull::default());
    };
    let name = format!("{}.phy", stem(&path));
    let mut findings = Findings::default();
    let Some(content) = findings.note(Some(&path), &name, "hull", source.find(db, &name))? else {
        return Ok(FoundHull { built: None, findings });
    };
    let file = Named(name.clone(), content);
    let bones = Named(path, Skeleton(shape.studio.bones.clone()));
    let built = memoize(db, Job::shared(Stage::HullBuild, &name), inputs!(file, bones), run)?;
    if let Some(cause) = &*built.summary {
        findings.warnings.push(*unreadable(&name, cause));
        findings.count("model", &name, Class::Missing, 1);
    }
    Ok(FoundHull { built: Some(built), findings })
}

type Built = Product<Option<String>, Hull>;

fn run((file, Named(_, Skeleton(bones))): &(Named<Content>, Named<Skeleton>)) -> Fallible<Built> {
    let broken = |error: formats::Error| Product::new(Some(error.message), Hull::default());
    Ok(build(&file.1.read()?, bones).unwrap_or_else(broken))
}

fn build(file: &[u8], bones: &[Bone]) -> formats::Result<Built> {
    let hull = build_hull(&phy::solids(file)?, bones)?;
    let entry =
        (!hull.pieces.is_empty()).then(|| tables::binary_asset(HULLS, &hull)).transpose()?;
    Ok(Product::new(None, hull).with_entries(entry))
}
