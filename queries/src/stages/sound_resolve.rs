//! From the names in a map's entities to the scripts, soundscapes and files that they reach.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use convert::sound::names::{self, Request};
use formats::bundle::{Sounds, Soundscape};

use super::Map;
use super::bsp::find;
use super::entity_scan::entity_scan;
use super::material_resolve::content_of;
use super::parts::gather;
use super::sound_parse::{Definitions, SourceFile, Syntax, sound_parse};
use crate::db::Db;
use crate::store::Memo;
use crate::{Answer, Code, Diagnostic, Edge, Fallible};

pub(super) const SOUNDSCRIPT: &str = "soundscript";
pub(super) const SOUNDSCAPE: &str = "soundscape";

/// All that a map's entities reach. Nothing about it can fail the map.
#[derive(Default, PartialEq)]
pub(crate) struct Reached {
    /// The table, as yet without its waves.
    pub table: Sounds,
    /// Each wave by its name, with its file if that could be had.
    pub waves: BTreeMap<String, Option<Arc<SourceFile>>>,
    /// The kind and name of each soundscript and soundscape that no file defines.
    pub undefined: BTreeSet<(&'static str, String)>,
    pub edges: Vec<Edge>,
    pub warnings: Vec<Diagnostic>,
    /// The files of scripts with their paths. Of each syntax, an earlier one overrides a later.
    pub library: Vec<(String, Memo<Definitions>)>,
}

/// All that the map's entities and its other parts ask to hear.
pub(super) fn requests(db: &dyn Db, map: Map) -> Fallible<BTreeSet<Request>> {
    let by_parts = gather(db, map, |part| part.sounds)?;
    Ok(entity_scan(db, map)?.summary.sounds.iter().cloned().chain(by_parts).collect())
}

/// Scripts are looked up only if an entity names one of their kind.
#[salsa::tracked(returns(as_ref))]
pub(crate) fn reached_sounds(db: &dyn Db, map: Map) -> Fallible<Reached> {
    let mut resolver = Resolver { db, map, found: Reached::default(), heights: BTreeMap::new() };
    if !*map.settings(db).audio(db) {
        return Ok(resolver.found);
    }
    let requests = &requests(db, map)?;
    if requests.iter().any(|request| matches!(request, Request::Script(_))) {
        resolver.load_soundscripts()?;
    }
    if requests.iter().any(|request| matches!(request, Request::Soundscape(_))) {
        resolver.load_soundscapes()?;
    }
    for request in requests {
        match request {
            Request::Wave(name) => resolver.wave(None, name)?,
            Request::Script(name) => resolver.script(name)?,
            Request::Soundscape(name) => drop(resolver.soundscape(name, 1)?),
        }
    }
    Ok(resolver.found)
}

struct Resolver<'db> {
    db: &'db dyn Db,
    map: Map,
    found: Reached,
    /// How many levels each soundscape has. None while it is being followed.
    heights: BTreeMap<String, Option<usize>>,
}

impl Resolver<'_> {
    fn load_soundscripts(&mut self) -> Fallible<()> {
        const MANIFEST: &str = "scripts/game_sounds_manifest.txt";
        let own = format!("maps/{}_level_sounds.txt", self.map.name(self.db));
        self.load(None, &own, Syntax::Soundscripts)?;
        for path in self.load(None, MANIFEST, Syntax::Manifest)? {
            self.load(Some(MANIFEST), &path, Syntax::Soundscripts)?;
        }
        Ok(())
    }

    fn load_soundscapes(&mut self) -> Fallible<()> {
        const MANIFEST: &str = "scripts/soundscapes_manifest.txt";
        let own = format!("scripts/soundscapes_{}.txt", self.map.name(self.db));
        self.load(None, &own, Syntax::Soundscapes)?;
        for path in self.load(None, MANIFEST, Syntax::Manifest)?.iter().rev() {
            self.load(Some(MANIFEST), path, Syntax::Soundscapes)?;
        }
        Ok(())
    }

    /// Adds a file to the library, and returns those that it lists.
    ///
    /// Manifests often list files that never shipped, so only an undefined name is a warning.
    fn load(&mut self, from: Option<&str>, path: &str, syntax: Syntax) -> Fallible<Vec<String>> {
        let role = if syntax == Syntax::Manifest { "manifest" } else { "script" };
        let Some(file) = self.ask(from, path, role)? else { return Ok(Vec::new()) };
        let parsed = sound_parse(self.db, file, syntax)?;
        for warning in parsed.warnings() {
            self.found.warnings.push(*Box::new(warning.clone()).in_file(path));
        }
        self.found.library.push((path.to_owned(), parsed.clone()));
        Ok(parsed.summary.files.clone())
    }

    fn script(&mut self, name: &str) -> Fallible<()> {
        let Some(script) = self.define(SOUNDSCRIPT, name, |file| &file.scripts) else {
            return Ok(());
        };
        script.playback.waves.iter().try_for_each(|wave| self.wave(Some(name), wave))?;
        self.found.table.scripts.insert(name.to_owned(), script);
        Ok(())
    }

    /// Follows a soundscape that is met at `level`. Returns its height, if it can play there.
    fn soundscape(&mut self, name: &str, level: usize) -> Fallible<Option<usize>> {
        let height = match self.heights.get(name) {
            Some(&known) => known,
            None if level > Soundscape::MOST_LEVELS => None,
            None => return self.follow(name, level),
        };
        let fitting = height.filter(|height| level + height - 1 <= Soundscape::MOST_LEVELS);
        if fitting.is_none() {
            let message = "the soundscape is within itself or nested too deeply, and is cut there";
            self.found
                .warnings
                .push(*Diagnostic::warning(Code::ScriptSyntax, message).in_file(name));
        }
        Ok(fitting)
    }

    fn follow(&mut self, name: &str, level: usize) -> Fallible<Option<usize>> {
        let Some(mut soundscape) = self.define(SOUNDSCAPE, name, |file| &file.soundscapes) else {
            return Ok(None);
        };
        for wave in soundscape.layers.iter().flat_map(|layer| &layer.playback.waves) {
            self.wave(Some(name), wave)?;
        }
        self.heights.insert(name.to_owned(), None);
        let mut height = 1;
        for child in std::mem::take(&mut soundscape.children) {
            if let Some(below) = self.soundscape(&child.name, level + 1)? {
                height = height.max(below + 1);
                soundscape.children.push(child);
            }
        }
        self.heights.insert(name.to_owned(), Some(height));
        self.found.table.soundscapes.insert(name.to_owned(), soundscape);
        Ok(Some(height))
    }

    /// Finds a name in the library, and records the edge and any warning.
    fn define<T: Clone>(
        &mut self,
        role: &'static str,
        name: &str,
        part: fn(&Definitions) -> &BTreeMap<String, T>,
    ) -> Option<T> {
        let mut files = self.found.library.iter();
        let (from, definition) = files
            .find_map(|(path, file)| Some((path.clone(), part(&file.summary).get(name)?.clone())))
            .unzip();
        self.found.edges.push(Edge { from, path: name.to_owned(), role, answer: None });
        if definition.is_none() && self.found.undefined.insert((role, name.to_owned())) {
            let message = format!("the {role} {name} is missing");
            self.found
                .warnings
                .push(*Diagnostic::warning(Code::MissingAsset, message).in_file(name));
        }
        definition
    }

    fn wave(&mut self, from: Option<&str>, name: &str) -> Fallible<()> {
        let (path, mut file) = (names::wave_path(name), None);
        if !names::is_sentence(name) {
            file = self.ask(from, &path, "sound")?;
            if find(self.db, self.map, path.clone()).is_none() {
                let message = format!("{path} is missing");
                self.found
                    .warnings
                    .push(*Diagnostic::warning(Code::MissingAsset, message).in_file(path));
            }
        }
        self.found.waves.insert(name.to_owned(), file);
        Ok(())
    }

    /// Looks `path` up, records the edge, and warns if it is there but cannot be read.
    fn ask(
        &mut self,
        from: Option<&str>,
        path: &str,
        role: &'static str,
    ) -> Fallible<Option<Arc<SourceFile>>> {
        let (from, path) = (from.map(str::to_owned), path.to_owned());
        let found = find(self.db, self.map, path.clone()).as_ref();
        let answer = found.map(Answer::from);
        self.found.edges.push(Edge { from, path: path.clone(), role, answer });
        // Whether an absent file deserves a warning is the caller's to say.
        let Some(found) = found else { return Ok(None) };
        let content = content_of(&path, Some(found), &mut self.found.warnings)?;
        Ok(content.map(|content| Arc::new(SourceFile { path, content })))
    }
}
