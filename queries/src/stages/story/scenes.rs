//! `scene-parse`, and the scenes that a map reaches.

use std::collections::BTreeMap;
use std::sync::Arc;

use convert::sound::names::Request;
use formats::bundle::{Class, Scene, SceneEvent};
use formats::keyvalues::source_text;
use formats::scene::{self, Image};

use super::story_scan;
use crate::db::Db;
use crate::stages::Map;
use crate::stages::bsp::find;
use crate::stages::nesting::{Nesting, Visit};
use crate::stages::parts::Findings;
use crate::stages::source_file::{SourceFile, refusal};
use crate::store::{Memo, Named, Product, inputs, memoize};
use crate::{Code, Diagnostic, Fallible, Job, Stage};

const KIND: &str = "scene";

/// A scene. Without one, a warning says why, unless it is merely not in the image.
type Parsed = Memo<Option<Scene>>;

#[salsa::tracked(returns(as_ref))]
fn parse_text(db: &dyn Db, file: Arc<SourceFile>, _: ()) -> Fallible<Parsed> {
    let (job, text) = (Job::shared(Stage::SceneParse, &file.path), file.input());
    memoize(db, job, inputs!(text), |(Named(_, text),)| {
        let bytes = text.read()?;
        let parsed = scene::parse(&bytes);
        let warning = (parsed.as_ref().err()).map(|error| {
            refusal(error).showing(source_text(&bytes).as_bytes(), error.span.clone())
        });
        Ok(Product::of_summary(parsed.ok()).with_warning(warning))
    })
}

/// An image that cannot be read is empty, and has a warning.
#[salsa::tracked(returns(as_ref))]
fn open_image(db: &dyn Db, file: Arc<SourceFile>, _: ()) -> Fallible<Memo<(), Image>> {
    let (job, image) = (Job::shared(Stage::SceneParse, &file.path), file.input());
    memoize(db, job, inputs!(image), |(Named(_, image),)| {
        let opened = Image::parse(&image.read()?);
        let warning = opened.as_ref().err().map(refusal);
        Ok(Product::of_value(opened.unwrap_or_default()).with_warning(warning))
    })
}

#[salsa::tracked(returns(as_ref))]
fn parse_compiled(db: &dyn Db, file: Arc<SourceFile>, path: String) -> Fallible<Parsed> {
    let (job, image) =
        (Job::shared(Stage::SceneParse, &path), open_image(db, file, ())?.value.clone());
    memoize(db, job, inputs!(image, path), |(image, path)| {
        let parsed = image.load()?.scene(path);
        let warning = parsed.as_ref().err().map(refusal);
        Ok(Product::of_summary(parsed.ok().flatten()).with_warning(warning))
    })
}

/// The scenes that the entities name, and their subscenes.
#[derive(Default, PartialEq)]
pub(super) struct Scenes {
    pub scenes: BTreeMap<String, Scene>,
    pub findings: Findings,
}

impl Scenes {
    /// The sounds of all their lines.
    pub(super) fn spoken(&self) -> Vec<Request> {
        let events = self.scenes.values().flat_map(|scene| &scene.events);
        let lines = events.filter(|event| event.kind == SceneEvent::SPEAK);
        lines.filter_map(|line| Request::named(line.plays.as_ref()?)).collect()
    }
}

#[salsa::tracked(returns(as_ref))]
pub(super) fn reached_scenes(db: &dyn Db, map: Map) -> Fallible<Scenes> {
    let nesting = Nesting::new(KIND, Scene::MOST_LEVELS);
    let mut resolver = Resolver { db, map, found: Scenes::default(), nesting };
    for path in &story_scan(db, map)?.summary.scenes {
        resolver.follow(None, path, 1)?;
    }
    Ok(resolver.found)
}

struct Resolver<'db> {
    db: &'db dyn Db,
    map: Map,
    found: Scenes,
    nesting: Nesting,
}

impl Resolver<'_> {
    /// Follows a scene that is met at `level`. Returns its height, or 0 if it cannot play there.
    fn follow(&mut self, from: Option<&str>, path: &str, level: usize) -> Fallible<usize> {
        match self.nesting.enter(path, level, &mut self.found.findings) {
            Visit::Known(height) => return Ok(height),
            Visit::Cut => return Ok(0),
            Visit::Follow => {}
        }
        let loaded = self.load(from, path)?;
        let class = if loaded.is_some() { Class::Handled } else { Class::Missing };
        self.found.findings.count(KIND, path, class, 1);
        let Some(mut scene) = loaded else { return Ok(self.nesting.leave(path, 0)) };
        let mut height = 1;
        for event in scene.events.iter_mut().filter(|event| event.kind == SceneEvent::SUBSCENE) {
            let Some(child) = event.plays.take() else { continue };
            if let below @ 1.. = self.follow(Some(path), &child, level + 1)? {
                (height, event.plays) = (height.max(below + 1), Some(child));
            }
        }
        self.found.scenes.insert(path.to_owned(), scene);
        Ok(self.nesting.leave(path, height))
    }

    /// Reads the scene's own file if it has one, and else its entry in the image.
    fn load(&mut self, from: Option<&str>, path: &str) -> Fallible<Option<Scene>> {
        let file = self.found.findings.probe_file(self.db, self.map, from, path, KIND)?;
        let parsed = match file {
            Some(file) => Some(parse_text(self.db, file, ())?.clone()),
            None if find(self.db, self.map, path.to_owned()).is_some() => return Ok(None),
            None => self.load_compiled(path)?,
        };
        let findings = &mut self.found.findings;
        match parsed.filter(|parsed| parsed.summary.is_some() || !parsed.warnings().is_empty()) {
            Some(parsed) => {
                findings.adopt(path, parsed.warnings());
                Ok(Option::clone(&parsed.summary))
            }
            None => {
                let warning = Diagnostic::warning(Code::MissingAsset, format!("{path} is missing"));
                findings.warnings.push(*warning.in_file(path));
                Ok(None)
            }
        }
    }

    fn load_compiled(&mut self, path: &str) -> Fallible<Option<Parsed>> {
        let (db, findings) = (self.db, &mut self.found.findings);
        let image = findings.probe_file(db, self.map, Some(path), Image::PATH, "scene image")?;
        let Some(image) = image else { return Ok(None) };
        findings.adopt(Image::PATH, open_image(db, image.clone(), ())?.warnings());
        Ok(Some(parse_compiled(db, image, path.to_owned())?.clone()))
    }
}
