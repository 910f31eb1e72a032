//! `text-parse` and `text-pick`: the captions, localized strings and titles that a map shows.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use convert::sound::names::Request;
use convert::story::{Mentions, token};
use formats::bundle::{Class, Title};
use formats::dictionary::Dictionary;
use formats::titles;

use super::Told;
use crate::content::SearchPath;
use crate::db::Db;
use crate::stages::Map;
use crate::stages::bsp::find;
use crate::stages::sound_resolve::{reached_sounds, requests};
use crate::stages::source_file::{SourceFile, refusal, syntax_warning};
use crate::store::{Input, Key, Memo, Named, Product, Stored, inputs, memoize};
use crate::{Fallible, Job, Mount, MountKind, Stage, files};

pub(super) const TITLES: &str = "scripts/titles.txt";
const LANGUAGE_ENDING: &str = "_english.txt";
const CAPTION_FILES: [&str; 4] = [
    "resource/closecaption_english.txt",
    "resource/subtitles_english.txt",
    "resource/closecaption_english.dat",
    "resource/subtitles_english.dat",
];

/// A map's strings, and its captions.
pub(super) type Picked = Memo<[BTreeMap<String, String>; 2]>;

#[salsa::tracked(returns(as_ref))]
fn parse_dictionary(db: &dyn Db, file: Arc<SourceFile>, _: ()) -> Fallible<Memo<(), Dictionary>> {
    let (job, text) = (Job::shared(Stage::TextParse, &file.path), file.input());
    let is_compiled = file.path.ends_with(".dat");
    memoize(db, job, inputs!(text, is_compiled), |(Named(_, text), is_compiled)| {
        let bytes = text.read()?;
        let (dictionary, warning) = match is_compiled.then(|| Dictionary::compiled(&bytes)) {
            Some(Ok(dictionary)) => (dictionary, None),
            Some(Err(error)) => (Dictionary::default(), Some(refusal(&error))),
            None => {
                let (dictionary, fault) = Dictionary::text(&bytes);
                (dictionary, syntax_warning(&bytes, fault.as_ref()))
            }
        };
        Ok(Product::of_value(dictionary).with_warning(warning))
    })
}

#[salsa::tracked(returns(as_ref))]
fn parse_titles(
    db: &dyn Db,
    file: Arc<SourceFile>,
    _: (),
) -> Fallible<Memo<BTreeMap<String, Title>>> {
    let (job, text) = (Job::shared(Stage::TextParse, &file.path), file.input());
    memoize(db, job, inputs!(text), |(Named(_, text),)| {
        Ok(Product::of_summary(titles::parse(&text.read()?)))
    })
}

/// The games' language files. They are listed, because their names follow no game's own files.
#[salsa::tracked]
fn language_files(db: &dyn Db, search: SearchPath) -> BTreeSet<String> {
    let mut paths: BTreeSet<_> =
        search.mounts(db).iter().flat_map(|mount| resource_files(db, mount)).collect();
    paths.retain(|path| path.ends_with(LANGUAGE_ENDING) && !CAPTION_FILES.contains(&path.as_str()));
    paths
}

/// The content paths of what lies directly in a mount's `resource` folder.
fn resource_files(db: &dyn Db, mount: &Mount) -> Vec<String> {
    if mount.kind == MountKind::Directory {
        let folder = files::find_below(db, &mount.path, "resource");
        let names = folder.iter().flat_map(|folder| files::listing(db, folder).keys());
        return names.map(|name| format!("resource/{name}")).collect();
    }
    let archive = mount.archive(db).ok().flatten();
    let paths = archive.into_iter().flat_map(|archive| archive.files()).map(|(path, _)| path);
    let is_resource = |path: &&str| matches!(path.rsplit_once('/'), Some(("resource", _)));
    paths.filter(is_resource).map(str::to_owned).collect()
}

/// Some tokens, and the dictionaries to seek them in, first one first.
struct Search {
    tokens: Vec<String>,
    dictionaries: Vec<Stored<Dictionary>>,
}

impl Input for Search {
    fn add_to(&self, key: &mut Key, name: &'static str) {
        self.tokens.add_to(key, name);
        self.dictionaries.iter().for_each(|dictionary| dictionary.add_to(key, name));
    }
}

impl Search {
    fn run(&self) -> Fallible<BTreeMap<String, String>> {
        let mut found = BTreeMap::new();
        for dictionary in self.dictionaries.iter().rev() {
            let dictionary = dictionary.load()?;
            found.extend(self.tokens.iter().filter_map(|token| {
                let text = dictionary.get(token.strip_prefix('#').unwrap_or(token))?;
                Some((token.clone(), text.to_owned()))
            }));
        }
        Ok(found)
    }
}

impl Told {
    pub(super) fn add_titles(
        &mut self,
        db: &dyn Db,
        map: Map,
        mentions: &Mentions,
    ) -> Fallible<()> {
        if !mentions.titles.is_empty()
            && let Some(file) = self.findings.probe_file(db, map, None, TITLES, "titles")?
        {
            let all = &parse_titles(db, file, ())?.summary;
            let title = |name: &String| Some((name.clone(), all.get(name)?.clone()));
            self.story.titles = mentions.titles.iter().filter_map(title).collect();
        }
        Ok(())
    }

    pub(super) fn add_texts(&mut self, db: &dyn Db, map: Map, mentions: &Mentions) -> Fallible<()> {
        let (tokens, captioned) = (self.tokens(mentions), self.captioned(db, map, mentions)?);
        let strings = self.search(db, map, tokens.clone(), || {
            let own = format!("maps/{}{LANGUAGE_ENDING}", map.name(db));
            let listed = language_files(db, map.settings(db).search(db));
            [own].into_iter().chain(listed.iter().cloned()).collect()
        })?;
        let captions =
            self.search(db, map, captioned, || CAPTION_FILES.map(String::from).into())?;
        if !(strings.dictionaries.is_empty() && captions.dictionaries.is_empty()) {
            let job = Job::for_map(Stage::TextPick, map.name(db));
            let picked = memoize(db, job, inputs!(strings, captions), |(strings, captions)| {
                Ok(Product::of_summary([strings.run()?, captions.run()?]))
            })?;
            [self.story.strings, self.story.captions] = (*picked.summary).clone();
            self.picked = Some(picked);
        }
        for token in &tokens {
            let is_defined = self.story.strings.contains_key(token);
            let class = if is_defined { Class::Handled } else { Class::Missing };
            self.findings.define(None, token, "string");
            self.findings.count("string", token, class, 1);
            if !is_defined {
                self.findings.warn_undefined("string", token);
            }
        }
        Ok(())
    }

    fn tokens(&self, mentions: &Mentions) -> BTreeSet<String> {
        let headings = self.story.chapter.iter().flat_map(|chapter| &chapter.lines);
        let titles = self.story.titles.values().chain(headings);
        titles.filter_map(|title| token(&title.text)).chain(mentions.tokens.clone()).collect()
    }

    /// The tokens under which the map's sounds would have captions.
    fn captioned(&self, db: &dyn Db, map: Map, mentions: &Mentions) -> Fallible<BTreeSet<String>> {
        let (sounds, mut tokens) = (&reached_sounds(db, map)?.table, mentions.captions.clone());
        let events = self.story.scenes.values().flat_map(|scene| &scene.events);
        tokens.extend(events.filter_map(|event| event.caption.clone()));
        tokens.extend(sounds.sentences.values().filter_map(|sentence| sentence.caption.clone()));
        tokens.extend(sounds.scripts.keys().cloned());
        // A sound that is left out or undefined still shows its caption.
        tokens.extend(requests(db, map)?.into_iter().filter_map(|request| match request {
            Request::Script(name) => Some(name),
            _ => None,
        }));
        Ok(tokens)
    }

    /// Opens the files at `paths` if there are tokens to seek. A mod's come before its game's.
    fn search(
        &mut self,
        db: &dyn Db,
        map: Map,
        tokens: BTreeSet<String>,
        paths: impl FnOnce() -> Vec<String>,
    ) -> Fallible<Search> {
        let mut paths = if tokens.is_empty() { Vec::new() } else { paths() };
        paths.sort_by_key(|path| find(db, map, path.clone()).as_ref().map(|found| found.mount));
        let mut dictionaries = Vec::new();
        for path in &paths {
            if let Some(file) = self.findings.probe_file(db, map, None, path, "texts")? {
                let parsed = parse_dictionary(db, file, ())?;
                self.findings.adopt(path, parsed.warnings());
                dictionaries.push(parsed.value.clone());
            }
        }
        Ok(Search { tokens: tokens.into_iter().collect(), dictionaries })
    }
}
