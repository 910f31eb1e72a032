//! `look-table`: a map's `look.json`, with its lookups and vignette.

use std::collections::BTreeMap;

use convert::profile::Branch;
use convert::references::material_path;
use formats::bundle::{BloomShape, Class, ColorCorrection, Look, PostBranch};
use formats::text;

use super::files::{self, File, PostMaterial, file, usable};
use super::{effect_scan, encoded};
use crate::db::Db;
use crate::stages::Map;
use crate::stages::bsp::open;
use crate::stages::game_profile::profile;
use crate::stages::parts::{Findings, Part, Tables};
use crate::store::{Memo, inputs_by_json};
use crate::{Fallible, Stage, StoredEntry};

const POST_MATERIAL: &str = "dev/engine_post";

inputs_by_json!(Look);

pub(in crate::stages) const PART: Part = Part {
    findings: |db, map| Ok(seen(db, map)?.findings.clone()),
    tables: |db, map| Ok(Tables::of(&look_table(db, map)?).with(seen(db, map)?.pictures.clone())),
    ..Part::NOTHING
};

#[derive(Default, PartialEq)]
struct Seen {
    /// None if the view is as plain as it is without a table.
    table: Option<Look>,
    pictures: Vec<StoredEntry>,
    findings: Findings,
}

#[salsa::tracked(returns(as_ref))]
fn seen(db: &dyn Db, map: Map) -> Fallible<Seen> {
    let (scan, hdr) = (effect_scan(db, map)?, open(db, map)?.has_hdr_light());
    let (view, mut viewer) = (&scan.summary.view, Viewer { db, map, found: Seen::default() });
    let (branch, vignette, bloom) = match profile(db, map)?.branch {
        Branch::Sdk2013 => (PostBranch::Sdk2013, None, BloomShape::default()),
        Branch::AlienSwarm => (PostBranch::AlienSwarm, viewer.vignette()?, viewer.bloom()?),
    };
    let corrections = viewer.corrections(&view.corrections)?;
    let has_controls = view.tone_map.is_some() || !view.fogs.is_empty() || !corrections.is_empty();
    let table = (hdr || has_controls || vignette.is_some()).then(|| Look {
        hdr,
        branch,
        tone_map: view.tone_map.unwrap_or_default(),
        bloom,
        vignette,
        fogs: view.fogs.clone(),
        master_fog: view.master_fog,
        corrections,
    });
    Ok(Seen { table, ..viewer.found })
}

struct Viewer<'a> {
    db: &'a dyn Db,
    map: Map,
    found: Seen,
}

/// A query that turns a file into a picture of the bundle.
type Encode = fn(&dyn Db, File) -> Fallible<Memo<Result<String, String>>>;

impl<'a> Viewer<'a> {
    /// The entry made from the file at `path`, if that can be had.
    fn picture(
        &mut self,
        from: Option<&str>,
        path: &str,
        encode: Encode,
    ) -> Fallible<Option<String>> {
        let (findings, mut entry) = (&mut self.found.findings, None);
        if let Some(source) = file(path, findings.ask(self.db, self.map, from, path, "lookup")?) {
            let encoded = encode(self.db, source.clone())?;
            entry = usable(&encoded, &source, findings).cloned();
            self.found.pictures.extend(encoded.entries());
        }
        let class = if entry.is_some() { Class::Handled } else { Class::Missing };
        findings.count("lookup", path, class, 1);
        Ok(entry)
    }

    /// Those whose lookup can be had, each naming its entry.
    fn corrections(&mut self, written: &[ColorCorrection]) -> Fallible<Vec<ColorCorrection>> {
        let (mut entries, mut corrections) = (BTreeMap::new(), Vec::new());
        for correction in written {
            let path = &correction.lookup;
            if !entries.contains_key(path) {
                let encode: Encode = |db, raw| Ok(files::lookup(db, raw, ())?.clone());
                entries.insert(path, self.picture(None, path, encode)?);
            }
            let entry = entries[path].clone();
            corrections
                .extend(entry.map(|lookup| ColorCorrection { lookup, ..correction.clone() }));
        }
        Ok(corrections)
    }

    fn post_material(&mut self, name: &str) -> Fallible<Option<&'a PostMaterial>> {
        let (path, findings) = (material_path(name), &mut self.found.findings);
        let content = findings.probe(self.db, self.map, None, &path, "post-processing")?;
        let Some(text) = file(&path, content) else { return Ok(None) };
        Ok(usable(files::post_material(self.db, text.clone(), ())?, &text, findings))
    }

    fn vignette(&mut self) -> Fallible<Option<String>> {
        let post = self.post_material(POST_MATERIAL)?;
        let Some(path) = post.and_then(|post| post.vignette.as_ref()) else { return Ok(None) };
        let encode: Encode = |db, texture| Ok(files::vignette(db, texture, ())?.clone());
        self.picture(Some(&material_path(POST_MATERIAL)), path, encode)
    }

    fn bloom(&mut self) -> Fallible<BloomShape> {
        let mut setting = |name, key| -> Fallible<i32> {
            let written = self.post_material(name)?.and_then(|post| post.material.text(key));
            Ok(written.map_or(0, text::leading_int))
        };
        Ok(BloomShape {
            kernel: setting("dev/blurfilterx_nohdr", "$kernel")?,
            kind: setting("dev/downsample_non_hdr", "$bloomtype")?,
        })
    }
}

#[salsa::tracked(returns(clone))]
fn look_table(db: &dyn Db, map: Map) -> Fallible<Option<Memo<()>>> {
    let table = seen(db, map)?.table.clone();
    table.map(|table| encoded(db, map, Stage::LookTable, table)).transpose()
}
