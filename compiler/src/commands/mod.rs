//! One module for each command.

pub(crate) mod build;
pub(crate) mod init;
pub(crate) mod inspect;
pub(crate) mod preview;
mod summary;

use std::num::NonZeroUsize;

use camino::Utf8Path;
use crossbeam_channel::Receiver;
use queries::{Event, Fallible, Session, SessionOptions};

use crate::ui::Ui;

/// What every command is given.
pub(crate) struct Context {
    pub ui: Ui,
    pub threads: NonZeroUsize,
}

impl Context {
    /// A session and its events. The cache is not touched until something is built.
    fn session(&self, cache: &Utf8Path) -> (Session, Receiver<Event>) {
        let (sender, events) = crossbeam_channel::unbounded();
        let options = SessionOptions { cache: cache.to_owned(), threads: self.threads };
        (Session::new(&options, sender), events)
    }

    /// Reports how a command ended, and returns whether that was well.
    pub(crate) fn finish(&self, result: Fallible<()>) -> bool {
        if let Err(error) = &result {
            self.ui.diagnostic(error);
        }
        self.ui.finished(result.is_ok(), self.ui.started);
        result.is_ok()
    }
}
