//! Follows a round: a bar on a terminal, a JSON line for each stage, and the tally for the end.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use queries::{Event, JobRun, Stage};
use serde_json::json;

use super::figures::{elapsed, grouped, milliseconds};
use super::table::{self, row};
use super::{Ui, printable};

/// A build that is over sooner than this shows no bar, which would only flicker.
const BAR_DELAY: Duration = Duration::from_millis(150);

pub(crate) struct Progress<'ui> {
    ui: &'ui Ui,
    bar: ProgressBar,
    show_at: Option<Instant>,
    pub runs: Vec<JobRun>,
}

#[derive(Default)]
struct StageTotal<'a> {
    computed: usize,
    reused: usize,
    time: Duration,
    slowest: Option<&'a JobRun>,
}

impl<'ui> Progress<'ui> {
    pub(crate) fn new(ui: &'ui Ui) -> Self {
        let template = "{prefix:>12.cyan.bold} [{bar:27}] {pos}/{len} {wide_msg}";
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar = ProgressBar::hidden().with_style(style.progress_chars("=> "));
        let show_at = (!ui.is_json()).then(|| Instant::now() + BAR_DELAY);
        Self { ui, bar, show_at, runs: Vec::new() }
    }

    pub(crate) fn follow(&mut self, event: Event) {
        if self.show_at.take_if(|time| *time < Instant::now()).is_some() {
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
            Event::Job(run) => {
                if run.computed {
                    self.announce(&run);
                }
                self.runs.push(run);
            }
        }
    }

    fn announce(&self, JobRun { job, duration, .. }: &JobRun) {
        self.bar.set_message(printable(&job.subject));
        let (stage, ms) = (job.stage.name(), milliseconds(*duration));
        let fields = || json!({ "stage": stage, "map": job.map, "subject": job.subject, "ms": ms });
        self.ui.message("stage", fields);
    }

    pub(crate) fn clear_bar(&self) {
        self.bar.finish_and_clear();
    }

    /// How many jobs were computed, and how many were found in the store.
    pub(crate) fn tally(&self) -> (usize, usize) {
        let computed = self.runs.iter().filter(|run| run.computed).count();
        (computed, self.runs.len() - computed)
    }

    /// Shows where the time went. Threads overlap, so the times add up to more than the build's.
    pub(crate) fn show_timings(&self) {
        let mut totals = BTreeMap::<Stage, StageTotal<'_>>::new();
        for run in &self.runs {
            let total = totals.entry(run.job.stage).or_default();
            *(if run.computed { &mut total.computed } else { &mut total.reused }) += 1;
            total.time += run.duration;
            if run.computed && total.slowest.is_none_or(|slowest| slowest.duration < run.duration) {
                total.slowest = Some(run);
            }
        }
        let mut rows = vec![row!["stage", "computed", "reused", "time", "slowest"]];
        for (stage, StageTotal { computed, reused, time, slowest }) in totals {
            let slowest =
                slowest.map(|run| format!("{} ({})", run.job.subject, elapsed(run.duration)));
            rows.push(row![
                stage,
                grouped(computed),
                grouped(reused),
                elapsed(time),
                slowest.unwrap_or_default()
            ]);
            self.ui.message("timing", || {
                json!({ "stage": stage.name(), "computed": computed, "reused": reused, "ms": milliseconds(time) })
            });
        }
        self.ui.aside(&format!("\n{}\n", table::render(4, &rows)));
    }
}
