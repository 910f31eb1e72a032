//! From the names that a map asks to hear to the scripts, soundscapes and files that they reach.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use convert::sound::names::{self, Request};
use formats::bundle::{Class, Sounds, Soundscape};

use super::Map;
use super::bsp::find;
use super::entity_scan::entity_scan;
use super::game_profile::profile;
use super::nesting::{Nesting, Visit};
use super::parts::{Findings, gather};
use super::sound_parse::{Definitions, Syntax, sound_parse};
use super::source_file::SourceFile;
use crate::Fallible;
use crate::db::Db;
use crate::store::Memo;

pub(super) const SOUNDSCRIPT: &str = "soundscript";
pub(super) const SOUNDSCAPE: &str = "soundscape";
pub(super) const SENTENCE: &str = "sentence";

/// All that a map's requests reach. Nothing about it can fail the map.
#[derive(Default, PartialEq)]
pub(crate) struct Reached {
    /// The table, as yet without its waves.
    pub table: Sounds,
    /// Each wave by its name, with its file if that could be had.
    pub waves: BTreeMap<String, Option<Arc<SourceFile>>>,
    /// The lookups, and what became of each name but the waves'.
    pub findings: Findings,
    /// The files of scripts with their paths. Of each syntax, an earlier one overrides a later.
    pub library: Vec<(String, Memo<Definitions>)>,
}

/// All that the map's entities and its other parts ask to hear.
pub(super) fn requests(db: &dyn Db, map: Map) -> Fallible<BTreeSet<Request>> {
    let by_parts = gather(db, map, |part| part.sounds)?;
    Ok(entity_scan(db, map)?.summary.sounds.iter().cloned().chain(by_parts).collect())
}

#[salsa::tracked(returns(as_ref))]
pub(crate) fn reached_sounds(db: &dyn Db, map: Map) -> Fallible<Reached> {
    if !*map.settings(db).audio(db) {
        return Ok(Reached::default());
    }
    let nesting = Nesting::new(SOUNDSCAPE, Soundscape::MOST_LEVELS);
    let mut resolver =
        Resolver { db, map, found: Reached::default(), nesting, sought: BTreeSet::new() };
    let requests = requests(db, map)?;
    resolver.load_soundscripts()?;
    if requests.iter().any(|request| matches!(request, Request::Soundscape(_))) {
        resolver.load_soundscapes()?;
    }
    requests.iter().try_for_each(|request| resolver.answer(request))?;
    for &(action, name) in profile(db, map)?.player_sounds {
        if !resolver.found.table.player.contains_key(action) && resolver.default_script(name)? {
            resolver.found.table.player.insert(action.to_owned(), name.to_owned());
        }
    }
    Ok(resolver.found)
}

struct Resolver<'db> {
    db: &'db dyn Db,
    map: Map,
    found: Reached,
    nesting: Nesting,
    /// The kind and name of each definition that has been looked for.
    sought: BTreeSet<(&'static str, String)>,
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
        let file = self.found.findings.probe_file(self.db, self.map, from, path, role)?;
        let Some(file) = file else { return Ok(Vec::new()) };
        let parsed = sound_parse(self.db, file, syntax)?;
        self.found.findings.adopt(path, parsed.warnings());
        self.found.library.push((path.to_owned(), parsed.clone()));
        Ok(parsed.summary.files.clone())
    }

    fn answer(&mut self, request: &Request) -> Fallible<()> {
        match request {
            Request::Wave(name) => self.wave_or_sentence(None, name),
            Request::Script(name) => self.script(name),
            Request::Default(name) => self.default_script(name).map(drop),
            Request::Soundscape(name) => self.soundscape(name, 1).map(drop),
            Request::Door { model, group } => self.door(model, group),
        }
    }

    fn script(&mut self, name: &str) -> Fallible<()> {
        let Some(script) = self.define(SOUNDSCRIPT, name, |file| file.scripts.get(name)) else {
            return Ok(());
        };
        for wave in &script.playback.waves {
            self.wave_or_sentence(Some(name), wave)?;
        }
        self.found.table.scripts.insert(name.to_owned(), script);
        Ok(())
    }

    /// Follows a soundscript if it is defined, and says whether it is.
    fn default_script(&mut self, name: &str) -> Fallible<bool> {
        let mut files = self.found.library.iter();
        let is_defined = files.any(|(_, file)| file.summary.scripts.contains_key(name));
        if is_defined {
            self.script(name)?;
        }
        Ok(is_defined)
    }

    fn door(&mut self, model: &str, group: &str) -> Fallible<()> {
        let found = find(self.db, self.map, model.to_owned()).as_ref();
        // The model's own part reports one that cannot be had.
        let Some(Ok(content)) = found.map(|found| found.content.clone()) else { return Ok(()) };
        let parsed = sound_parse(self.db, SourceFile::new(model, content), Syntax::DoorModel)?;
        let Some(sounds) = parsed.summary.door.get(group) else { return Ok(()) };
        for request in sounds.values().filter_map(|name| Request::named(name)) {
            self.answer(&request.quiet())?;
        }
        let groups = self.found.table.doors.entry(model.to_owned()).or_default();
        groups.insert(group.to_owned(), sounds.clone());
        Ok(())
    }

    /// Follows a soundscape that is met at `level`. Returns its height, or 0 if it cannot play there.
    fn soundscape(&mut self, name: &str, level: usize) -> Fallible<usize> {
        match self.nesting.enter(name, level, &mut self.found.findings) {
            Visit::Known(height) => return Ok(height),
            Visit::Cut => return Ok(0),
            Visit::Follow => {}
        }
        let defined = self.define(SOUNDSCAPE, name, |file| file.soundscapes.get(name));
        let Some(mut soundscape) = defined else { return Ok(self.nesting.leave(name, 0)) };
        for wave in soundscape.layers.iter().flat_map(|layer| &layer.playback.waves) {
            self.wave_or_sentence(Some(name), wave)?;
        }
        let mut height = 1;
        for child in std::mem::take(&mut soundscape.children) {
            if let below @ 1.. = self.soundscape(&child.name, level + 1)? {
                height = height.max(below + 1);
                soundscape.children.push(child);
            }
        }
        self.found.table.soundscapes.insert(name.to_owned(), soundscape);
        Ok(self.nesting.leave(name, height))
    }

    /// Finds a definition in the library and records what became of it, the first time only.
    fn define<T: Clone>(
        &mut self,
        kind: &'static str,
        name: &str,
        get: impl Fn(&Definitions) -> Option<&T>,
    ) -> Option<T> {
        if !self.sought.insert((kind, name.to_owned())) {
            return None;
        }
        let Reached { library, findings, .. } = &mut self.found;
        let mut files = library.iter();
        let (from, definition) =
            files.find_map(|(path, file)| Some((path.as_str(), get(&file.summary)?))).unzip();
        findings.define(from, name, kind);
        findings.count(kind, name, definition.map_or(Class::Missing, |_| Class::Handled), 1);
        if definition.is_none() {
            findings.warn_undefined(kind, name);
        }
        definition.cloned()
    }

    fn wave_or_sentence(&mut self, from: Option<&str>, name: &str) -> Fallible<()> {
        const SENTENCES: &str = "scripts/sentences.txt";
        let Some(bare) = names::sentence_name(name) else { return self.wave(from, name) };
        if !self.sought.iter().any(|&(kind, _)| kind == SENTENCE) {
            self.load(None, SENTENCES, Syntax::Sentences)?;
        }
        if let Some(sentence) = self.define(SENTENCE, name, |file| file.sentences.get(bare)) {
            sentence.words.iter().try_for_each(|word| self.wave(Some(name), &word.wave))?;
            self.found.table.sentences.insert(name.to_owned(), sentence);
        } else if !self.found.table.sentences.contains_key(name) {
            self.found.table.waves.insert(name.to_owned(), None);
        }
        Ok(())
    }

    fn wave(&mut self, from: Option<&str>, name: &str) -> Fallible<()> {
        let path = names::wave_path(name);
        let content = self.found.findings.ask(self.db, self.map, from, &path, "sound")?;
        let file = content.map(|content| SourceFile::new(&path, content));
        self.found.waves.insert(name.to_owned(), file);
        Ok(())
    }
}
