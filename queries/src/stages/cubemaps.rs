//! `cubemap-encode` and `cubemap-table`: each cube texture once, and a map's list of them.

use std::collections::BTreeMap;

use convert::geometry::space::to_local;
use convert::light::cubemap;
use convert::references::material_path;
use emit::tables;
use formats::bsp::{CubemapOrigin, LumpId, Record};
use formats::bundle::{Class, Cubemap, CubemapSample, Cubemaps};

use super::bsp::{find, open, raw_lump};
use super::lump_parse::{parse, unusable_lump};
use super::material_resolve::{materials, unreadable};
use super::parts::{Findings, Part, Step, Tables, step};
use super::wardrobe::wardrobe;
use super::{Map, unencodable};
use crate::content::Content;
use crate::db::Db;
use crate::store::{Memo, Named, Product, inputs, inputs_by_json, memoize};
use crate::{Fallible, Job, Stage, StoredEntry};

inputs_by_json!(Cubemaps);

pub(super) const PART: Part = Part {
    in_room: true,
    lumps: &[LumpId::CUBEMAPS],
    assets,
    findings: |db, map| Ok(usable(db, map)?.findings.clone()),
    tables: table,
    ..Part::NOTHING
};

/// The cubemaps that a map asks for. A key is the content path of the LDR file.
#[derive(Default, PartialEq)]
struct Wanted {
    /// The file that stands for each key, of those that have one.
    files: BTreeMap<String, (String, Content)>,
    samples: Vec<([f32; 3], String)>,
    default: String,
    findings: Findings,
}

#[salsa::tracked(returns(as_ref))]
fn wanted(db: &dyn Db, map: Map) -> Fallible<Wanted> {
    let folder = format!("materials/maps/{}", map.host(db).name(db));
    let mut wanted =
        Wanted { default: format!("{folder}/cubemapdefault.vtf"), ..Wanted::default() };
    for CubemapOrigin(at @ [x, y, z]) in origins(db, map, &mut wanted.findings)? {
        let position = to_local(at.map(f64::from).into()).as_vec3().into();
        wanted.samples.push((position, format!("{folder}/c{x}_{y}_{z}.vtf")));
    }
    let mut askers: BTreeMap<_, _> = wanted.samples.iter().map(|at| (at.1.clone(), None)).collect();
    for (used, resolved) in wardrobe(db, map)?.materials.iter().zip(materials(db, map)?) {
        if let Some(key) = resolved.material.as_ref().and_then(|found| found.texture("$envmap")) {
            askers.entry(key).or_insert_with(|| Some(material_path(&used.name)));
        }
    }
    if file_of(db, map, &wanted.default)?.is_some() {
        askers.entry(wanted.default.clone()).or_default();
    }
    let mut unbuilt = 0;
    for (key, asker) in askers {
        let file = file_of(db, map, &key)?;
        if file.is_none() && key.starts_with("materials/maps/") {
            unbuilt += 1;
            continue;
        }
        let path = file.unwrap_or_else(|| key.clone());
        match wanted.findings.ask(db, map, asker.as_deref(), &path, "cubemap")? {
            Some(content) => drop(wanted.files.insert(key, (path, content))),
            None => wanted.findings.count("cubemap", &path, Class::Missing, 1),
        }
    }
    wanted.findings.count("feature", "unbuilt cubemap", Class::Inert, unbuilt);
    Ok(wanted)
}

fn origins(db: &dyn Db, map: Map, findings: &mut Findings) -> Fallible<Vec<CubemapOrigin>> {
    if map.is_room(db) || raw_lump(db, map, LumpId::CUBEMAPS)?.content.len() == 0 {
        return Ok(Vec::new());
    }
    let parsed = parse(db, map, (LumpId::CUBEMAPS, "cubemaps"), (), |(bytes, version, ())| {
        let origins = CubemapOrigin::parse_lump(&bytes.1.read()?, *version);
        let warning = unusable_lump(LumpId::CUBEMAPS, "props reflect the default", &origins);
        Ok(Product::of_value(origins.unwrap_or_default()).with_warning(warning))
    })?;
    findings.warnings.extend_from_slice(parsed.warnings());
    Ok(parsed.value.load()?.to_vec())
}

/// The HDR or LDR file, whichever goes with the map's light, else the other.
fn file_of(db: &dyn Db, map: Map, key: &str) -> Fallible<Option<String>> {
    let mut files = [key.to_owned(), format!("{}.hdr.vtf", key.trim_end_matches(".vtf"))];
    if open(db, map)?.has_hdr_light() {
        files.reverse();
    }
    Ok(files.into_iter().find(|path| find(db, map, path.clone()).is_some()))
}

/// The summary is the side of a face, or why there is no image.
#[salsa::tracked(returns(clone))]
fn encode(db: &dyn Db, map: Map, key: String) -> Fallible<Option<Memo<Result<u32, String>>>> {
    let Some((path, content)) = wanted(db, map)?.files.get(&key) else { return Ok(None) };
    let texels = Named(path.clone(), content.clone());
    let job = Job::shared(Stage::CubemapEncode, path);
    let encoded = memoize(db, job, inputs!(texels), |(Named(_, texels),)| {
        Ok(match cubemap::encode(&texels.read()?) {
            Ok((side, png)) => Product::of_summary(Ok(side))
                .with_entries([tables::stored_asset("cubemaps", "png", png)]),
            Err(error) => Product::of_summary(Err(error.message)),
        })
    })?;
    Ok(Some(encoded))
}

fn assets(db: &dyn Db, map: Map) -> Fallible<Vec<Step>> {
    let keys = wanted(db, map)?.files.keys().cloned();
    Ok(keys.map(|key| step(move |db| encode(db, map, key.clone()))).collect())
}

/// The cubemaps that could be converted.
#[derive(PartialEq)]
struct Usable {
    table: Cubemaps,
    images: Vec<StoredEntry>,
    findings: Findings,
}

#[salsa::tracked(returns(as_ref))]
fn usable(db: &dyn Db, map: Map) -> Fallible<Usable> {
    let wanted = wanted(db, map)?;
    let (mut cubemaps, mut images) = (BTreeMap::new(), Vec::new());
    let mut findings = wanted.findings.clone();
    for (key, (path, _)) in &wanted.files {
        let Some(encoded) = encode(db, map, key.clone())? else { continue };
        let class = if encoded.summary.is_ok() { Class::Handled } else { Class::Missing };
        findings.count("cubemap", path, class, 1);
        findings
            .warnings
            .extend(Result::as_ref(&encoded.summary).err().map(|cause| *unreadable(path, cause)));
        if let (&Ok(side), Some(image)) = (&*encoded.summary, encoded.entries().next()) {
            cubemaps.insert(key.clone(), Cubemap { image: image.info().path.clone(), side });
            images.push(image);
        }
    }
    let listed = |key: &String| cubemaps.contains_key(key).then(|| key.clone());
    let samples = wanted.samples.iter();
    let samples = samples.map(|(at, key)| CubemapSample { position: *at, cubemap: listed(key) });
    let table = Cubemaps { samples: samples.collect(), default: listed(&wanted.default), cubemaps };
    Ok(Usable { table, images, findings })
}

fn table(db: &dyn Db, map: Map) -> Fallible<Tables> {
    let Usable { table, images, .. } = usable(db, map)?;
    if *table == Cubemaps::default() {
        return Ok(Tables::default());
    }
    let (name, cubemaps) = (map.name(db).clone(), table.clone());
    let job = Job::for_map(Stage::CubemapTable, &name);
    let listed = memoize(db, job, inputs!(name, cubemaps), |(name, cubemaps)| {
        let entry = tables::optional(name, cubemaps).map_err(unencodable)?;
        Ok(Product::of_summary(()).with_entries([entry]))
    })?;
    Ok(Tables::of([&listed]).with(images.iter().cloned()))
}
