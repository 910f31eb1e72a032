//! `sound-table`: a map's `sounds.json`. A map that reaches no sound has none.

use std::collections::BTreeSet;
use std::sync::Arc;

use convert::sound::names::{self, Request};
use emit::tables;
use formats::bundle::{Class, Sounds};

use super::material_resolve::unreadable;
use super::parts::{Findings, Part, Step, Tables, step};
use super::sound_encode::sound_encode;
use super::sound_resolve::{SENTENCE, SOUNDSCAPE, SOUNDSCRIPT, reached_sounds, requests};
use super::{Map, unencodable};
use crate::db::Db;
use crate::store::{Joined, Memo, Product, inputs, inputs_by_json, job_id, memoize};
use crate::{Fallible, Job, Stage, StoredEntry};

inputs_by_json!(Sounds);

pub(super) const PART: Part = Part {
    assets: encodings,
    findings: |db, map| match *map.settings(db).audio(db) {
        true => Ok(heard(db, map)?.findings.clone()),
        false => left_out(db, map),
    },
    tables: |db, map| Ok(Tables::of(&sound_table(db, map)?).with(heard(db, map)?.audio.clone())),
    ..Part::NOTHING
};

fn encodings(db: &dyn Db, map: Map) -> Fallible<Vec<Step>> {
    let waves = reached_sounds(db, map)?.waves.iter();
    let files = waves.filter_map(|(name, file)| Some((file.clone()?, names::is_point(name))));
    let encode = |(file, mono)| step(move |db| sound_encode(db, Arc::clone(&file), mono).is_ok());
    Ok(files.map(encode).collect())
}

/// A map's scripts and encoded files, joined.
#[derive(PartialEq)]
struct Heard {
    table: Sounds,
    audio: Vec<StoredEntry>,
    findings: Findings,
}

#[salsa::tracked(returns(as_ref))]
fn heard(db: &dyn Db, map: Map) -> Fallible<Heard> {
    let reached = reached_sounds(db, map)?;
    let (mut table, mut findings) = (reached.table.clone(), reached.findings.clone());
    let (mut audio, mut files) = (Vec::new(), BTreeSet::new());
    for (name, file) in &reached.waves {
        let mut wave = None;
        if let Some(file) = file {
            let encoded = sound_encode(db, file.clone(), names::is_point(name))?;
            audio.extend(encoded.entries());
            match &*encoded.summary {
                Ok(described) => wave = Some(described.clone()),
                Err(cause) => findings.warnings.push(*unreadable(&file.path, cause)),
            }
        }
        let class = if wave.is_some() { Class::Handled } else { Class::Missing };
        files.insert((names::wave_path(name), class));
        table.waves.insert(name.clone(), wave);
    }
    files.into_iter().for_each(|(path, class)| findings.count("sound", &path, class, 1));
    Ok(Heard { table, audio, findings })
}

/// What the map names, in a build without audio.
fn left_out(db: &dyn Db, map: Map) -> Fallible<Findings> {
    Ok(as_inert(requests(db, map)?))
}

/// Counts sounds that are not wanted, and so are not looked up.
pub(super) fn as_inert(requests: impl IntoIterator<Item = Request>) -> Findings {
    let named = |request| match request {
        Request::Wave(name) if names::sentence_name(&name).is_some() => Some((SENTENCE, name)),
        Request::Wave(name) => Some(("sound", names::wave_path(&name))),
        Request::Script(name) => Some((SOUNDSCRIPT, name)),
        Request::Soundscape(name) => Some((SOUNDSCAPE, name)),
        Request::Default(_) | Request::Door { .. } => None,
    };
    let mut findings = Findings::default();
    for (kind, name) in BTreeSet::from_iter(requests.into_iter().filter_map(named)) {
        findings.count(kind, &name, Class::Inert, 1);
    }
    findings
}

#[salsa::tracked(returns(clone))]
fn sound_table(db: &dyn Db, map: Map) -> Fallible<Option<Memo<()>>> {
    let heard = heard(db, map)?;
    if heard.table == Sounds::default() {
        return Ok(None);
    }
    let parsed = reached_sounds(db, map)?.library.iter();
    let parsed = parsed.map(|(path, _)| job_id(&Job::shared(Stage::SoundParse, path)));
    let jobs = parsed.chain(heard.audio.iter().map(|entry| job_id(entry.job()))).collect();
    let sounds = Joined(jobs, heard.table.clone());
    let (job, name) = (Job::for_map(Stage::SoundTable, map.name(db)), map.name(db).clone());
    let table = memoize(db, job, inputs!(name, sounds), |(name, Joined(_, sounds))| {
        let entry = tables::optional(name, sounds).map_err(unencodable)?;
        Ok(Product::of_summary(()).with_entries([entry]))
    });
    table.map(Some)
}
