//! `sound-table`: a map's `sounds.json`. A map that reaches no sound has none.

use std::collections::BTreeSet;
use std::sync::Arc;

use convert::sound::names::{self, Request};
use emit::tables;
use formats::bundle::{Class, Reference, Sounds};

use super::material_resolve::unreadable;
use super::parts::{Findings, Part, Step, Tables, step};
use super::sound_encode::sound_encode;
use super::sound_resolve::{Reached, SOUNDSCAPE, SOUNDSCRIPT, reached_sounds, requests};
use super::{Map, unencodable};
use crate::db::Db;
use crate::store::{Joined, Memo, Product, inputs, inputs_by_json, job_id, memoize};
use crate::{Diagnostic, Fallible, Job, Stage, StoredEntry};

inputs_by_json!(Sounds);

pub(super) const PART: Part = Part {
    assets: encodings,
    findings,
    tables: |db, map| Ok(Tables::of(&sound_table(db, map)?).with(heard(db, map)?.audio.clone())),
    ..Part::NOTHING
};

fn encodings(db: &dyn Db, map: Map) -> Fallible<Vec<Step>> {
    let waves = reached_sounds(db, map)?.waves.iter();
    let files = waves.filter_map(|(name, file)| Some((file.clone()?, names::is_point(name))));
    let encode = |(file, mono)| step(move |db| sound_encode(db, Arc::clone(&file), mono).is_ok());
    Ok(files.map(encode).collect())
}

fn findings(db: &dyn Db, map: Map) -> Fallible<Findings> {
    let heard = heard(db, map)?;
    Ok(Findings {
        coverage: heard.coverage.iter().cloned().collect(),
        edges: reached_sounds(db, map)?.edges.clone(),
        warnings: heard.warnings.clone(),
    })
}

/// A map's scripts and encoded files, joined.
#[derive(Default, PartialEq)]
pub(crate) struct Heard {
    table: Sounds,
    pub audio: Vec<StoredEntry>,
    pub coverage: BTreeSet<Reference>,
    pub warnings: Vec<Diagnostic>,
}

impl Heard {
    pub(crate) fn has_table(&self) -> bool {
        self.table != Sounds::default()
    }
}

#[salsa::tracked(returns(as_ref))]
pub(crate) fn heard(db: &dyn Db, map: Map) -> Fallible<Heard> {
    if !*map.settings(db).audio(db) {
        let coverage = requests(db, map)?.iter().map(left_out).collect();
        return Ok(Heard { coverage, ..Heard::default() });
    }
    let reached = reached_sounds(db, map)?;
    let (table, warnings) = (reached.table.clone(), reached.warnings.clone());
    let mut heard = Heard { table, warnings, audio: Vec::new(), coverage: named(reached) };
    for (name, file) in &reached.waves {
        let mut wave = None;
        if let Some(file) = file {
            let encoded = sound_encode(db, file.clone(), names::is_point(name))?;
            heard.audio.extend(encoded.entries());
            match &*encoded.summary {
                Ok(described) => wave = Some(described.clone()),
                Err(cause) => heard.warnings.push(*unreadable(&file.path, cause)),
            }
        }
        heard.coverage.insert(match wave {
            Some(_) => reference("sound", &names::wave_path(name), Class::Handled),
            None if names::is_sentence(name) => {
                reference("feature", "sentences", Class::Unsupported)
            }
            None => reference("sound", &names::wave_path(name), Class::Missing),
        });
        heard.table.waves.insert(name.clone(), wave);
    }
    Ok(heard)
}

fn reference(kind: &str, name: &str, class: Class) -> Reference {
    Reference { kind: kind.to_owned(), name: name.to_owned(), class, count: 1 }
}

fn named(Reached { table, undefined, .. }: &Reached) -> BTreeSet<Reference> {
    let scripts = table.scripts.keys().map(|name| (SOUNDSCRIPT, name));
    let defined = scripts.chain(table.soundscapes.keys().map(|name| (SOUNDSCAPE, name)));
    let missing = undefined.iter().map(|(kind, name)| reference(kind, name, Class::Missing));
    defined.map(|(kind, name)| reference(kind, name, Class::Handled)).chain(missing).collect()
}

fn left_out(request: &Request) -> Reference {
    match request {
        Request::Wave(name) => reference("sound", &names::wave_path(name), Class::Inert),
        Request::Script(name) => reference(SOUNDSCRIPT, name, Class::Inert),
        Request::Soundscape(name) => reference(SOUNDSCAPE, name, Class::Inert),
    }
}

#[salsa::tracked(returns(clone))]
pub(crate) fn sound_table(db: &dyn Db, map: Map) -> Fallible<Option<Memo<()>>> {
    let heard = heard(db, map)?;
    if !heard.has_table() {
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
