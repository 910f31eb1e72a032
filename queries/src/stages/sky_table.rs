//! `sky-faces` and `sky-table`: where a map shows the sky, and what it shows there.

use convert::geometry::surfaces;
use convert::sky::SIDE_NAMES;
use emit::tables;
use formats::bsp::LumpId;
use formats::bundle::{Class, Sky, SkyFace};

use super::entity_scan::{entity_scan, sky_room};
use super::lump_parse::LumpSet;
use super::parts::{Findings, Part, Step, Tables, step};
use super::room::room;
use super::sky_side::sky_side;
use super::{Map, skipped_warning, unencodable};
use crate::db::Db;
use crate::store::{Joined, Memo, Product, inputs, inputs_by_json, job_id, memoize};
use crate::{Fallible, Job, Stage};

inputs_by_json!(Sky);

pub(super) const PART: Part =
    Part { assets: bakings, findings, tables: sky_tables, ..Part::NOTHING };

/// The summary is the number of faces.
#[salsa::tracked(returns(clone))]
fn sky_faces(db: &dyn Db, map: Map) -> Fallible<Memo<u32, Vec<SkyFace>>> {
    use LumpId as L;
    let read = [L::PLANES, L::VERTEXES, L::EDGES, L::SURFEDGES, L::FACES, L::TEXINFO, L::MODELS];
    let (lumps, sky_room) = (LumpSet::of(db, map, &read)?, sky_room(db, map)?);
    let job = Job::for_map(Stage::SkyFaces, map.name(db));
    memoize(db, job, inputs!(lumps, sky_room), |(lumps, sky_room)| {
        let sky_room = sky_room.load()?;
        let found = lumps.with(|lumps| surfaces::sky_faces(lumps, &sky_room))?;
        let warning = skipped_warning(&found.skipped);
        Ok(Product::new(found.faces.len() as u32, found.faces).with_warning(warning))
    })
}

/// The materials of the box's sides. There are none unless the map names a sky and shows it.
#[salsa::tracked(returns(as_ref))]
fn side_names(db: &dyn Db, map: Map) -> Fallible<Vec<String>> {
    let (scan, shows) = (entity_scan(db, map)?, *sky_faces(db, map)?.summary > 0);
    let name = scan.summary.sky.name.iter().filter(|_| shows);
    Ok(name.flat_map(|name| SIDE_NAMES.map(|side| format!("skybox/{name}{side}"))).collect())
}

fn bakings(db: &dyn Db, map: Map) -> Fallible<Vec<Step>> {
    let bake = |name: String| step(move |db| sky_side(db, map, name.clone()).is_ok());
    Ok(side_names(db, map)?.iter().cloned().map(bake).collect())
}

fn findings(db: &dyn Db, map: Map) -> Fallible<Findings> {
    let (faces, names) = (sky_faces(db, map)?, side_names(db, map)?);
    let mut findings = Findings { warnings: faces.warnings().to_vec(), ..Findings::default() };
    findings.count("feature", "sky faces", Class::Handled, *faces.summary);
    findings.count("feature", "3D sky", Class::Handled, room(db, map)?.is_some().into());
    let mut class = if names.is_empty() { Class::Inert } else { Class::Handled };
    for name in names {
        let side = sky_side(db, map, name.clone())?;
        findings.extend(side.findings.clone());
        class = if side.image().is_some() { class } else { Class::Missing };
    }
    if let Some(name) = &entity_scan(db, map)?.summary.sky.name {
        findings.count("feature", &format!("sky {name}"), class, 1);
    }
    Ok(findings)
}

#[salsa::tracked(returns(clone))]
fn sky_tables(db: &dyn Db, map: Map) -> Fallible<Tables> {
    let (faces, camera) = (sky_faces(db, map)?, room(db, map)?.map(|room| room.camera));
    if *faces.summary == 0 && camera.is_none() {
        return Ok(Tables::default());
    }
    let (mut sky, mut images) = (Sky { camera, ..Sky::default() }, Vec::new());
    for (slot, name) in sky.sides.iter_mut().zip(side_names(db, map)?) {
        let side = sky_side(db, map, name.clone())?;
        *slot = side.record();
        images.extend(side.image());
    }
    let sky = Joined(images.iter().map(|image| job_id(image.job())).collect(), sky);
    let (name, faces) = (map.name(db).clone(), faces.value);
    let job = Job::for_map(Stage::SkyTable, &name);
    let table = memoize(db, job, inputs!(name, faces, sky), |(name, faces, Joined(_, sky))| {
        let sky = Sky { faces: faces.load()?.to_vec(), ..sky.clone() };
        let entry = tables::optional(name, &sky).map_err(unencodable)?;
        Ok(Product::of_summary(()).with_entries([entry]))
    })?;
    Ok(Tables::of([&table]).with(images))
}
