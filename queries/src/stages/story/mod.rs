//! `story-scan` and `story-table`: a map's scenes, texts, scripts and level changes.

mod level_changes;
mod scenes;
mod scripts;
mod texts;

use convert::story::Mentions;
use emit::tables;
use formats::bundle::Story;

pub(crate) use self::level_changes::dead_ends;
use self::scenes::reached_scenes;
use super::lump_parse::entities;
use super::parts::{Findings, Part, Tables};
use super::{Map, unencodable};
use crate::db::Db;
use crate::store::{JobId, Joined, Memo, Product, inputs, inputs_by_json, job_id, memoize};
use crate::{Fallible, Job, Stage};

inputs_by_json!(Story);

pub(super) const PART: Part = Part {
    sounds: |db, map| Ok(reached_scenes(db, map)?.spoken()),
    findings: |db, map| Ok(told(db, map)?.findings.clone()),
    tables: |db, map| Ok(Tables::of(&story_table(db, map)?)),
    ..Part::NOTHING
};

#[salsa::tracked(returns(as_ref))]
fn story_scan(db: &dyn Db, map: Map) -> Fallible<Memo<Mentions>> {
    let entities = entities(db, map)?.value;
    memoize(db, Job::for_map(Stage::StoryScan, map.name(db)), inputs!(entities), |(entities,)| {
        Ok(Product::of_summary(Mentions::of(&entities.load()?)))
    })
}

/// A map's story while it is put together, and the lookups that it takes.
#[derive(PartialEq)]
struct Told {
    story: Story,
    findings: Findings,
    /// Held so that the store knows it to be in use.
    picked: Option<texts::Picked>,
}

#[salsa::tracked(returns(as_ref))]
fn told(db: &dyn Db, map: Map) -> Fallible<Told> {
    let (mentions, scenes) = (&story_scan(db, map)?.summary, reached_scenes(db, map)?);
    let story = Story {
        scenes: scenes.scenes.clone(),
        level_changes: mentions.level_changes.iter().cloned().collect(),
        landmarks: mentions.landmarks.clone(),
        ..Story::default()
    };
    let mut told = Told { story, findings: scenes.findings.clone(), picked: None };
    told.add_scripts(db, map, mentions)?;
    told.add_chapter(db, map)?;
    told.add_titles(db, map, mentions)?;
    told.add_texts(db, map, mentions)?;
    Ok(told)
}

#[salsa::tracked(returns(clone))]
fn story_table(db: &dyn Db, map: Map) -> Fallible<Option<Memo<()>>> {
    let story = told(db, map)?.story.clone();
    if story == Story::default() {
        return Ok(None);
    }
    let story = Joined(origins(map.name(db), &story), story);
    let (job, name) = (Job::for_map(Stage::StoryTable, map.name(db)), map.name(db).clone());
    let table = memoize(db, job, inputs!(name, story), |(name, Joined(_, story))| {
        let entry = tables::optional(name, story).map_err(unencodable)?;
        Ok(Product::of_summary(()).with_entries([entry]))
    });
    table.map(Some)
}

/// The jobs that a story is joined from.
fn origins(map: &str, story: &Story) -> Vec<JobId> {
    let own = [Stage::StoryScan, Stage::TextPick].map(|stage| Job::for_map(stage, map));
    let scenes = story.scenes.keys().map(|path| Job::shared(Stage::SceneParse, path));
    let scripts = story.scripts.keys().map(|path| Job::shared(Stage::ScriptParse, path));
    let titles = Job::shared(Stage::TextParse, texts::TITLES);
    own.into_iter().chain(scenes).chain(scripts).chain([titles]).map(|job| job_id(&job)).collect()
}
