//! `sound-parse`: one file that defines sounds or lists such files. Maps share it.

use std::collections::BTreeMap;
use std::sync::Arc;

use formats::bundle::{DoorSounds, Sentence, Soundscape, Soundscript};
use formats::{door_options, keyvalues, sentences, sound_script};

use super::source_file::{SourceFile, syntax_warning};
use crate::db::Db;
use crate::store::{Memo, Named, Product, inputs, inputs_by_archive, memoize};
use crate::{Fallible, Job, Stage};

/// What a file is read as.
#[derive(Clone, Copy, PartialEq, Eq, Hash, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) enum Syntax {
    Manifest,
    Soundscripts,
    Soundscapes,
    Sentences,
    DoorModel,
}

inputs_by_archive!(Syntax);

/// What a file defines. Only the part for its syntax is filled.
#[derive(Default, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Definitions {
    pub files: Vec<String>,
    pub scripts: BTreeMap<String, Soundscript>,
    pub soundscapes: BTreeMap<String, Soundscape>,
    pub sentences: BTreeMap<String, Sentence>,
    pub door: DoorSounds,
}

#[salsa::tracked(returns(as_ref))]
pub(crate) fn sound_parse(
    db: &dyn Db,
    file: Arc<SourceFile>,
    syntax: Syntax,
) -> Fallible<Memo<Definitions>> {
    let (job, text) = (Job::shared(Stage::SoundParse, &file.path), file.input());
    memoize(db, job, inputs!(text, syntax), |(Named(_, text), syntax)| {
        let (bytes, mut found, mut warning) = (text.read()?, Definitions::default(), None);
        let mut document = || {
            let document = keyvalues::parse(&bytes);
            warning = syntax_warning(&bytes, document.faults.first());
            document
        };
        match syntax {
            Syntax::Manifest => found.files = sound_script::manifest(&document()),
            Syntax::Soundscripts => found.scripts = sound_script::soundscripts(&document()),
            Syntax::Soundscapes => found.soundscapes = sound_script::soundscapes(&document()),
            Syntax::Sentences => found.sentences = sentences::parse(&bytes),
            // `model-build` reports a broken model.
            Syntax::DoorModel => found.door = door_options::parse(&bytes).unwrap_or_default(),
        }
        Ok(Product::of_summary(found).with_warning(warning))
    })
}
