//! Follows a round: a bar on a terminal, a JSON line for each stage, and the tally for the end.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use queries::{Cause, Event, JobRun, Stage};
use serde_json::{Value, json};

use super::figures::{elapsed, grouped, milliseconds};
use super::table::{self, row};
use super::{Tone, Ui, printable};

/// A build that is over sooner than this shows no bar, which would only flicker.
const BAR_DELAY: Duration = Duration::from_millis(150);

pub(crate) struct Progress<'ui> {
    ui: &'ui Ui,
    explain: bool,
    names_stages: bool,
    bar: ProgressBar,
    show_at: Option<Instant>,
    /// What the round will open with, while it may yet turn out to have nothing to say.
    held: Option<Vec<Opening>>,
    pub started: Instant,
    pub runs: Vec<JobRun>,
    /// The results that a receipt vouches for, and that were not looked at.
    pub vouched_for: usize,
}

enum Opening {
    Status(Tone, &'static str, String),
    Message(&'static str, Value),
}

#[derive(Default)]
struct StageTotal<'a> {
    computed: usize,
    reused: usize,
    time: Duration,
    slowest: Option<&'a JobRun>,
}

impl<'ui> Progress<'ui> {
    pub(crate) fn new(ui: &'ui Ui, explain: bool, started: Instant) -> Self {
        let template = "{prefix:>12.cyan.bold} [{bar:27}] {pos}/{len} {wide_msg}";
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar = ProgressBar::hidden().with_style(style.progress_chars("=> "));
        let show_at = (!ui.is_json()).then(|| Instant::now() + BAR_DELAY);
        Self {
            ui,
            explain,
            names_stages: true,
            bar,
            show_at,
            held: None,
            started,
            runs: Vec::new(),
            vouched_for: 0,
        }
    }

    /// Prints nothing until a stage is computed or [`Progress::speak`] is called.
    pub(crate) fn silent(self) -> Self {
        Self { held: Some(Vec::new()), ..self }
    }

    /// Prints no line for a stage, for commands that do not build.
    pub(crate) fn without_stages(self) -> Self {
        Self { names_stages: false, ..self }
    }

    pub(crate) fn heading(&mut self, tone: Tone, verb: &'static str, message: String) {
        self.open_with(Opening::Status(tone, verb, message));
    }

    pub(crate) fn opening_message(&mut self, reason: &'static str, fields: Value) {
        self.open_with(Opening::Message(reason, fields));
    }

    fn open_with(&mut self, opening: Opening) {
        match (&mut self.held, opening) {
            (Some(held), opening) => held.push(opening),
            (None, Opening::Status(tone, verb, message)) => self.ui.status(tone, verb, &message),
            (None, Opening::Message(reason, fields)) => self.ui.message(reason, || fields),
        }
    }

    pub(crate) fn speak(&mut self) {
        self.held.take().into_iter().flatten().for_each(|opening| self.open_with(opening));
    }

    pub(crate) fn has_spoken(&self) -> bool {
        self.held.is_none()
    }

    pub(crate) fn follow(&mut self, event: Event) {
        if self.has_spoken() && self.show_at.take_if(|time| *time < Instant::now()).is_some() {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        match event {
            Event::Phase { verb, steps } => {
                self.bar.set_prefix(verb);
                self.bar.update(|state| {
                    state.set_pos(0);
                    state.set_len(steps as u64);
                });
            }
            Event::Step => self.bar.inc(1),
            Event::Job(run) if self.names_stages => {
                if let Some(cause) = &run.cause {
                    self.speak();
                    self.announce(&run, cause);
                }
                self.runs.push(run);
            }
            Event::Job(run) => self.bar.set_message(printable(&run.job.subject)),
        }
    }

    fn announce(&self, JobRun { job, duration, .. }: &JobRun, cause: &Cause) {
        self.bar.set_message(printable(&job.subject));
        let (stage, ms) = (job.stage.name(), milliseconds(*duration));
        self.ui.message("stage", || {
            let mut fields =
                json!({ "stage": stage, "map": job.map, "subject": job.subject, "ms": ms });
            if self.explain {
                fields["why"] = cause.to_string().into();
                fields["changed"] = match cause {
                    Cause::Changed(roots) => json!(**roots),
                    Cause::New | Cause::Lost => json!([]),
                };
            }
            fields
        });
        if self.explain {
            let line = format!("{stage} {}: {cause}", job.subject);
            self.bar.suspend(|| self.ui.status(Tone::Plain, "Computed", &line));
        }
    }

    pub(crate) fn clear_bar(&self) {
        self.bar.finish_and_clear();
    }

    /// How many jobs were computed, and how many were found in the store.
    pub(crate) fn tally(&self) -> (usize, usize) {
        let computed = self.runs.iter().filter(|run| run.cause.is_some()).count();
        (computed, self.runs.len() - computed + self.vouched_for)
    }

    /// The stages that were computed, in the pipeline's order, such as `lump-parse (3), bundle`.
    pub(crate) fn computed_stages(&self) -> String {
        let computed =
            self.totals().into_iter().filter_map(|(stage, total)| match total.computed {
                0 => None,
                1 => Some(stage.to_string()),
                many => Some(format!("{stage} ({})", grouped(many))),
            });
        computed.collect::<Vec<_>>().join(", ")
    }

    fn totals(&self) -> BTreeMap<Stage, StageTotal<'_>> {
        let mut totals = BTreeMap::<Stage, StageTotal<'_>>::new();
        for run in &self.runs {
            let (total, is_computed) =
                (totals.entry(run.job.stage).or_default(), run.cause.is_some());
            *(if is_computed { &mut total.computed } else { &mut total.reused }) += 1;
            total.time += run.duration;
            if is_computed && total.slowest.is_none_or(|slowest| slowest.duration < run.duration) {
                total.slowest = Some(run);
            }
        }
        totals
    }

    /// Shows where the time went. Threads overlap, so the times add up to more than the build's.
    pub(crate) fn show_timings(&self) {
        let mut rows = vec![row!["stage", "computed", "reused", "time", "slowest"]];
        for (stage, StageTotal { computed, reused, time, slowest }) in self.totals() {
            let slowest =
                slowest.map(|run| format!("{} ({})", run.job.subject, elapsed(run.duration)));
            let slowest = slowest.unwrap_or_default();
            rows.push(row![stage, grouped(computed), grouped(reused), elapsed(time), slowest]);
            let (stage, ms) = (stage.name(), milliseconds(time));
            let fields =
                || json!({ "stage": stage, "computed": computed, "reused": reused, "ms": ms });
            self.ui.message("timing", fields);
        }
        self.ui.aside(&format!("\n{}\n", table::render(4, &rows)));
    }
}
