//! `sound-parse`: one manifest, or one file of soundscripts or soundscapes. Maps share it.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use formats::bundle::{Soundscape, Soundscript};
use formats::{keyvalues, sound_script};

use crate::content::Content;
use crate::db::Db;
use crate::store::{Memo, Named, Product, inputs, inputs_by_archive, memoize};
use crate::{Code, Diagnostic, Fallible, Job, Stage};

/// A file that has been found.
#[derive(PartialEq)]
pub(crate) struct SourceFile {
    pub path: String,
    pub content: Content,
}

impl Eq for SourceFile {}

impl Hash for SourceFile {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.content.digest().hash(state);
    }
}

/// What a file is read as.
#[derive(Clone, Copy, PartialEq, Eq, Hash, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) enum Syntax {
    Manifest,
    Soundscripts,
    Soundscapes,
}

inputs_by_archive!(Syntax);

/// What a file defines. Only the part for its syntax is filled.
#[derive(Default, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Definitions {
    pub files: Vec<String>,
    pub scripts: BTreeMap<String, Soundscript>,
    pub soundscapes: BTreeMap<String, Soundscape>,
}

/// Its warning names no file, since files with equal content share the result.
#[salsa::tracked(returns(as_ref))]
pub(crate) fn sound_parse(
    db: &dyn Db,
    file: Arc<SourceFile>,
    syntax: Syntax,
) -> Fallible<Memo<Definitions>> {
    let text = Named(file.path.clone(), file.content.clone());
    let job = Job::shared(Stage::SoundParse, &file.path);
    memoize(db, job, inputs!(text, syntax), |(Named(_, text), syntax)| {
        let (text, mut found) = (text.read()?, Definitions::default());
        let document = keyvalues::parse(&text);
        match syntax {
            Syntax::Manifest => found.files = sound_script::manifest(&document),
            Syntax::Soundscripts => found.scripts = sound_script::soundscripts(&document),
            Syntax::Soundscapes => found.soundscapes = sound_script::soundscapes(&document),
        }
        let warning = document.faults.first().map(|fault| {
            Diagnostic::warning(Code::ScriptSyntax, fault)
                .showing(keyvalues::source_text(&text).as_bytes(), fault.span.clone())
        });
        Ok(Product::of_summary(found).with_warning(warning))
    })
}
