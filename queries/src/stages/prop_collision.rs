//! `collider-scan` and `prop-collision`: what each prop collides as, and the room that it takes.

use convert::props::{
    self, BuiltModel, Claims, Collided, Collider, Figure, Frame, HullSource, Needs, Poses,
};
use emit::tables;
use formats::Digest;
use formats::bundle::{Bounds, Class, Hull};

use super::hull_build::{FoundHull, HULLS, hull};
use super::model_animate::poses;
use super::model_build::model;
use super::parts::{Findings, Part, Step, Tables, step};
use super::prop_place::prop_scan;
use super::world_place::surfaces;
use super::{Map, unencodable};
use crate::db::Db;
use crate::store::{Input, Key, Memo, Named, Product, Stored, encode, inputs, job_id, memoize};
use crate::{Code, Diagnostic, Fallible, Job, Stage};

pub(super) const PART: Part = Part { assets, findings, tables: entries, ..Part::NOTHING };

/// Keeps a change of a prop's looks from the costly stage. None if no prop can collide or have a root.
#[salsa::tracked(returns(clone))]
fn collider_scan(db: &dyn Db, map: Map) -> Fallible<Option<Memo<Vec<Needs>, Vec<Collider>>>> {
    let scan = prop_scan(db, map)?;
    let (spots, models) = (scan.value, scan.summary.wanted.len() as u32);
    if models == 0 || map.is_room(db) {
        return Ok(None);
    }
    let job = Job::for_map(Stage::ColliderScan, map.name(db));
    let scan = memoize(db, job, inputs!(spots, models), |(spots, models)| {
        let (colliders, needs) = props::colliders(&spots.load()?, *models as usize);
        Ok(Product::new(needs, colliders))
    })?;
    Ok(Some(scan))
}

/// The path of each of the map's models, and what its props need of it.
fn needs(db: &dyn Db, map: Map) -> Fallible<Vec<(String, Needs)>> {
    let (scan, colliders) = (prop_scan(db, map)?, collider_scan(db, map)?);
    let paths = scan.summary.wanted.iter().map(|wanted| wanted.model.clone());
    Ok(paths.zip(colliders.iter().flat_map(|scan| scan.summary.iter().copied())).collect())
}

/// The models whose hulls some prop needs.
fn hulled_models(db: &dyn Db, map: Map) -> Fallible<impl Iterator<Item = String> + use<>> {
    Ok(needs(db, map)?.into_iter().filter(|(_, needs)| needs.by_hull > 0).map(|(path, _)| path))
}

fn assets(db: &dyn Db, map: Map) -> Fallible<Vec<Step>> {
    let build = |path: String| step(move |db| hull(db, map, path.clone()).is_ok());
    Ok(hulled_models(db, map)?.map(build).collect())
}

fn findings(db: &dyn Db, map: Map) -> Fallible<Findings> {
    let (mut all, mut solid) = (Findings::default(), 0);
    for (path, needs) in needs(db, map)? {
        solid += model(db, map, path)?.built().map_or(0, |_| needs.solid);
    }
    all.count("feature", "prop collision", Class::Handled, solid);
    for path in hulled_models(db, map)? {
        all.extend(hull(db, map, path)?.findings.clone());
    }
    Ok(all)
}

fn entries(db: &dyn Db, map: Map) -> Fallible<Tables> {
    let mut hulls = Vec::new();
    for path in hulled_models(db, map)? {
        hulls.extend(hull(db, map, path)?.usable().map(|(_, entry)| entry));
    }
    Ok(Tables::of(&prop_collision(db, map)?).with(hulls))
}

/// The summary is the cells that the props are drawn or collide in.
#[salsa::tracked(returns(clone))]
pub(crate) fn prop_collision(
    db: &dyn Db,
    map: Map,
) -> Fallible<Option<Memo<Option<Bounds>, Claims>>> {
    let Some(scan) = collider_scan(db, map)? else { return Ok(None) };
    let sources = (0..).zip(needs(db, map)?);
    let sources = sources.map(|(index, (path, needs))| Source::find(db, map, index, path, needs));
    let (colliders, models) = (scan.value, Sources(sources.collect::<Fallible<_>>()?));
    let (name, bounds) = (map.name(db).clone(), surfaces(db, map)?.summary.bounds);
    let job = Job::for_map(Stage::PropCollision, &name);
    memoize(db, job, inputs!(name, colliders, models, bounds), run).map(Some)
}

type Inputs = (String, Stored<Vec<Collider>>, Sources, Option<Bounds>);

fn run(
    (name, colliders, Sources(models), drawn): &Inputs,
) -> Fallible<Product<Option<Bounds>, Claims>> {
    let figures = models.iter().map(|source| source.as_ref().map(Source::load).transpose());
    let figures: Vec<_> = figures.collect::<Fallible<_>>()?;
    let Collided { mut table, hulls, claims, bounds, refused } =
        props::collide(&colliders.load()?, &figures, *drawn);
    let mut entries = Vec::new();
    for hull in hulls {
        match hull {
            HullSource::Model(index) => {
                let own = models[index].as_ref().and_then(|source| source.hull.as_ref());
                table.hulls.extend(own.map(|(_, path)| path.clone()));
            }
            HullSource::Box(hull) => {
                let entry = tables::binary_asset(HULLS, &hull).map_err(unencodable)?;
                table.hulls.push(entry.info.path.clone());
                entries.push(entry);
            }
        }
    }
    if !table.props.is_empty() {
        entries.push(tables::optional(name, &table).map_err(unencodable)?);
    }
    Ok(Product::new(bounds, claims).with_entries(entries).with_warning(refusal(&refused)))
}

fn refusal(ids: &[String]) -> Option<Box<Diagnostic>> {
    let which = match ids {
        [] => return None,
        [only] => format!("prop {only} is"),
        [first, rest @ ..] => format!("prop {first} and {} more are", rest.len()),
    };
    let message = format!("{which} too large or intricate to be given collision");
    Some(Diagnostic::warning(Code::PropTooLarge, message))
}

/// All that the collision of one model's props is made from.
struct Source {
    path: String,
    frame: Frame,
    /// With the path of its entry.
    hull: Option<(Stored<Hull>, String)>,
    meshes: Option<Stored<BuiltModel>>,
    poses: Option<Stored<Poses>>,
}

impl Source {
    /// None if the model cannot be used.
    fn find(
        db: &dyn Db,
        map: Map,
        index: u32,
        path: String,
        needs: Needs,
    ) -> Fallible<Option<Self>> {
        let Some((shape, meshes)) = model(db, map, path.clone())?.built() else { return Ok(None) };
        let found = (needs.by_hull > 0).then(|| hull(db, map, path.clone())).transpose()?;
        let hull = found.and_then(FoundHull::usable);
        let hull = hull.map(|(hull, entry)| (hull, entry.info().path.clone()));
        let poses = poses(db, map, index)?;
        let needs_meshes = poses.is_some() || (needs.by_hull > 0 && hull.is_none());
        let (solid_box, bones) = (shape.studio.hull, shape.studio.bones.clone());
        let frame = Frame { drawn: shape.bounds, solid_box, bones };
        Ok(Some(Self { path, frame, hull, meshes: needs_meshes.then_some(meshes), poses }))
    }

    fn load(&self) -> Fallible<Figure<'_>> {
        Ok(Figure {
            frame: &self.frame,
            hull: self.hull.as_ref().map(|(hull, _)| hull.load()).transpose()?,
            built: self.meshes.as_ref().map(Stored::load).transpose()?,
            poses: self.poses.as_ref().map(Stored::load).transpose()?,
        })
    }
}

/// For each of the map's models.
struct Sources(Vec<Option<Source>>);

impl Input for Sources {
    fn add_to(&self, key: &mut Key, name: &'static str) {
        let has = |one: &Source| [one.hull.is_some(), one.meshes.is_some(), one.poses.is_some()];
        let layout: Vec<_> = self.0.iter().map(|source| source.as_ref().map(has)).collect();
        key.add(name, Digest::of(&encode(&layout)));
        for Source { path, frame, hull, meshes, poses } in self.0.iter().flatten() {
            let origin = job_id(&Job::shared(Stage::ModelBuild, path));
            key.add_result(path.clone(), Digest::of(&encode(frame)), origin);
            add_named(key, hull.as_ref().map(|(hull, _)| hull), "hull", path);
            add_named(key, meshes.as_ref(), "meshes", path);
            add_named(key, poses.as_ref(), "poses", path);
        }
    }
}

fn add_named(key: &mut Key, input: Option<&(impl Input + Clone)>, what: &'static str, path: &str) {
    if let Some(input) = input {
        Named(format!("{what} of {path}"), input.clone()).add_to(key, what);
    }
}
