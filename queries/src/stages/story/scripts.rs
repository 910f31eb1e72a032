//! `script-parse`: the text of the scripts that a map names, and its game's table of chapters.

use std::collections::BTreeMap;
use std::sync::Arc;

use convert::story::{self, Mentions};
use formats::bundle::Class;
use formats::keyvalues::source_text;
use formats::vscript::{self, ChapterRow};
use formats::{Error, ErrorKind};

use super::Told;
use crate::db::Db;
use crate::stages::Map;
use crate::stages::game_profile::profile;
use crate::stages::nesting::{Nesting, Visit};
use crate::stages::source_file::{SourceFile, refusal};
use crate::store::{Memo, Named, Product, inputs, memoize};
use crate::{Fallible, Job, Stage};

const KIND: &str = "script";
const MOST_BYTES: u64 = 8 << 20;
/// The most scripts in a chain, each included by the one before.
const MOST_LEVELS: usize = 16;

#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
struct Script {
    text: String,
    includes: Vec<String>,
    chapters: BTreeMap<String, ChapterRow>,
}

#[salsa::tracked(returns(as_ref))]
fn parse(db: &dyn Db, file: Arc<SourceFile>, _: ()) -> Fallible<Memo<Option<Script>>> {
    let (job, text) = (Job::shared(Stage::ScriptParse, &file.path), file.input());
    memoize(db, job, inputs!(text), |(Named(_, text),)| {
        if text.len() > MOST_BYTES {
            let error = Error::new(ErrorKind::TooLarge, "a script may have 8 MiB at most");
            return Ok(Product::of_summary(None).with_warning(Some(refusal(&error))));
        }
        let text = source_text(&text.read()?);
        let (includes, chapters) = (vscript::includes(&text), vscript::chapters(&text));
        Ok(Product::of_summary(Some(Script { text, includes, chapters })))
    })
}

impl Told {
    pub(super) fn add_scripts(
        &mut self,
        db: &dyn Db,
        map: Map,
        mentions: &Mentions,
    ) -> Fallible<()> {
        self.findings.count(
            "feature",
            "script execution",
            Class::Unsupported,
            mentions.script_runs,
        );
        let nesting = Nesting::new(KIND, MOST_LEVELS);
        let mut resolver = Resolver { db, map, told: self, nesting };
        mentions.scripts.iter().try_for_each(|path| resolver.follow(None, path, 1))
    }

    pub(super) fn add_chapter(&mut self, db: &dyn Db, map: Map) -> Fallible<()> {
        let Some(path) = profile(db, map)?.chapter_script else { return Ok(()) };
        if let Some(file) = self.findings.probe_file(db, map, None, path, KIND)?
            && let Some(script) = &*parse(db, file, ())?.summary
        {
            self.story.chapter = script.chapters.get(map.name(db)).map(story::chapter);
        }
        Ok(())
    }
}

struct Resolver<'a> {
    db: &'a dyn Db,
    map: Map,
    told: &'a mut Told,
    nesting: Nesting,
}

impl Resolver<'_> {
    fn follow(&mut self, from: Option<&str>, path: &str, level: usize) -> Fallible<()> {
        let findings = &mut self.told.findings;
        let Visit::Follow = self.nesting.enter(path, level, findings) else { return Ok(()) };
        let mut class = Class::Missing;
        if let Some(content) = findings.ask(self.db, self.map, from, path, KIND)? {
            let parsed = parse(self.db, SourceFile::new(path, content), ())?;
            findings.adopt(path, parsed.warnings());
            if let Some(Script { text, includes, .. }) = &*parsed.summary {
                class = Class::Handled;
                self.told.story.scripts.insert(path.to_owned(), text.clone());
                includes.iter().try_for_each(|next| self.follow(Some(path), next, level + 1))?;
            }
        }
        self.told.findings.count(KIND, path, class, 1);
        // The table is flat, so a script that has been read fits at any level.
        self.nesting.leave(path, 0);
        Ok(())
    }
}
