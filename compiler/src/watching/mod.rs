//! File events. They only enqueue: [`Session::refresh`] alone turns them into changes.

mod folders;

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use camino::Utf8PathBuf;
use crossbeam_channel::Receiver;
use notify::EventKind;
use notify::event::ModifyKind;
use queries::Session;

use self::folders::Folders;
use crate::interrupt::on_interrupt;

/// A save is over when its files have been left alone for this long.
const QUIET: Duration = Duration::from_millis(30);
/// A file that has gone may be about to come back: some editors delete before they write.
const QUIET_AFTER_REMOVAL: Duration = Duration::from_millis(500);
/// A file that never stops changing must not keep the others from being built.
const LONGEST_BURST: Duration = Duration::from_secs(5);
/// How often to look, where the system cannot tell us of changes.
const POLL: Duration = Duration::from_secs(1);
/// How often to look anyway: network shares and WSL's Windows drives accept a watch and stay silent.
const SLOW_POLL: Duration = Duration::from_secs(3);

pub(crate) enum Signal {
    Disk(notify::Result<notify::Event>),
    Interrupt,
}

/// What the events since the last round have named.
#[derive(Default)]
pub(crate) struct News {
    /// Inputs that were written, made or removed.
    pub inputs: BTreeSet<Utf8PathBuf>,
    /// Other names that came or went in a folder that is searched.
    pub names: BTreeSet<Utf8PathBuf>,
    /// Events may have been lost, so anything may have changed.
    is_partial: bool,
}

impl News {
    fn is_empty(&self) -> bool {
        self.inputs.is_empty() && self.names.is_empty() && !self.is_partial
    }
}

pub(crate) struct Watcher {
    pub signals: Receiver<Signal>,
    folders: Folders,
    /// Our store. Our other outputs are no inputs, so they start no round either.
    own: Utf8PathBuf,
    news: News,
    pub interrupted: bool,
}

impl Watcher {
    pub(crate) fn new(own: Utf8PathBuf) -> Self {
        let (sender, signals) = crossbeam_channel::unbounded();
        let interrupts = sender.clone();
        on_interrupt(move || drop(interrupts.send(Signal::Interrupt)));
        let folders = Folders::new(move |event| drop(sender.send(Signal::Disk(event))));
        Self { signals, folders, own, news: News::default(), interrupted: false }
    }

    /// Watches every input of `session`.
    pub(crate) fn cover(&mut self, session: &Session) {
        // What changed before its folder was watched has sent no event.
        self.news.is_partial |= self.folders.cover(session.inputs());
    }

    /// Takes one signal in. Returns whether it makes the round in progress pointless.
    pub(crate) fn note(&mut self, signal: Signal, session: &Session) -> bool {
        let event = match signal {
            Signal::Interrupt => {
                self.interrupted = true;
                return true;
            }
            Signal::Disk(Ok(event)) if !event.need_rescan() => event,
            Signal::Disk(_) => {
                self.news.is_partial = true;
                return false;
            }
        };
        let moves_names = match event.kind {
            EventKind::Access(_) => return false,
            EventKind::Modify(kind) => matches!(kind, ModifyKind::Name(_)),
            _ => true,
        };
        let mut touches_input = false;
        for path in event.paths.into_iter().filter_map(|path| Utf8PathBuf::try_from(path).ok()) {
            if moves_names {
                self.folders.forget(&path);
            }
            let path = self.folders.input_for(path);
            if path.starts_with(&self.own) {
                continue;
            }
            if session.depends_on(&path) {
                touches_input = true;
                self.news.inputs.insert(path);
            } else if moves_names {
                self.news.names.insert(path);
            }
        }
        touches_input
    }

    /// Sleeps until something has happened and is over, or until `deadline` or the next poll.
    pub(crate) fn wait(&mut self, session: &Session, deadline: Option<Instant>) -> News {
        let poll = Instant::now() + if self.folders.is_complete() { SLOW_POLL } else { POLL };
        let deadline = deadline.map_or(poll, |deadline| deadline.min(poll));
        while self.news.is_empty() && !self.interrupted {
            let Ok(signal) = self.signals.recv_deadline(deadline) else { return News::default() };
            self.note(signal, session);
        }
        self.await_quiet(session);
        std::mem::take(&mut self.news)
    }

    fn await_quiet(&mut self, session: &Session) {
        let (began, mut last) = (Instant::now(), Instant::now());
        while !self.interrupted && began.elapsed() < LONGEST_BURST {
            let signal = self.signals.recv_deadline(last + QUIET).or_else(|timeout| {
                let has_gone = |path: &Utf8PathBuf| !path.exists();
                match self.news.inputs.iter().any(has_gone) {
                    true => self.signals.recv_deadline(last + QUIET_AFTER_REMOVAL),
                    false => Err(timeout),
                }
            });
            let Ok(signal) = signal else { return };
            if self.note(signal, session) {
                last = Instant::now();
            }
        }
    }
}
