//! `sound-encode`: one sound file as Ogg Vorbis. Maps that ask for the same share it.

use std::sync::Arc;

use convert::sound::{self, Encoded};
use emit::tables;
use formats::bundle::Wave;

use super::source_file::SourceFile;
use crate::db::Db;
use crate::store::{Memo, Named, Product, inputs, memoize};
use crate::{Fallible, Job, Stage};

/// The one entry is the audio. The summary describes it, or says why there is none.
#[salsa::tracked(returns(as_ref))]
pub(crate) fn sound_encode(
    db: &dyn Db,
    file: Arc<SourceFile>,
    mono: bool,
) -> Fallible<Memo<Result<Wave, String>>> {
    let samples = file.input();
    let job = Job::shared(Stage::SoundEncode, &file.path);
    memoize(db, job, inputs!(samples, mono), |(Named(_, samples), mono)| {
        Ok(match sound::encode(&samples.read()?, *mono) {
            Ok(Encoded { ogg, rate, channels, frames, loop_start }) => {
                let entry = tables::audio(ogg);
                let audio = entry.info.path.clone();
                let wave = Wave { audio, rate, channels, frames, loop_start };
                Product::of_summary(Ok(wave)).with_entries([entry])
            }
            Err(error) => Product::of_summary(Err(error.message)),
        })
    })
}
