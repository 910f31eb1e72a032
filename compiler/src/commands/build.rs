//! `src2mcc build`: one round, from the project as it is to its outputs.

use std::collections::BTreeMap;
use std::thread;

use crossbeam_channel::{Receiver, select};
use queries::{BuiltMap, Code, Diagnostic, Event, Fallible, Plan, Round, Session, Severity};

use super::{Context, summary};
use crate::args::BuildArgs;
use crate::output::{Artifact, Outputs};
use crate::project::{Planned, Project};
use crate::ui::figures::count;
use crate::ui::{Progress, Tone};

/// How a round went.
#[derive(Default)]
pub(super) struct Outcome {
    pub maps: Vec<BuiltMap>,
    pub failed_maps: Vec<String>,
    pub artifacts: Vec<Artifact>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Outcome {
    pub(super) fn succeeded(&self) -> bool {
        self.diagnostics.iter().all(|diagnostic| diagnostic.severity == Severity::Warning)
    }
}

pub(crate) fn run(context: &Context, args: &BuildArgs) -> bool {
    let project = match Project::find(&args.project) {
        Ok(project) => project,
        Err(error) => return context.finish(Err(error)),
    };
    let (mut session, events) = context.session(&project.cache);
    let succeeded = Builder { context, args, project: &project, events }.round(&mut session);
    // The process ends now, and freeing every query's result first would only take time.
    std::mem::forget(session);
    succeeded
}

struct Builder<'a> {
    context: &'a Context,
    args: &'a BuildArgs,
    project: &'a Project,
    events: Receiver<Event>,
}

impl Builder<'_> {
    fn round(&self, session: &mut Session) -> bool {
        let ui = &self.context.ui;
        let Planned { plan, warnings } = match self.plan(session) {
            Ok(planned) => planned,
            Err(error) => return self.context.finish(Err(error)),
        };
        let maps = count(plan.maps.len(), "map");
        ui.status(Tone::Good, "Compiling", &format!("{} ({maps})", plan.campaign));

        let mut progress = Progress::new(ui);
        let mut outcome = self.follow(session.round(&plan), &plan, &mut progress);
        progress.clear_bar();
        outcome.diagnostics.extend(warnings);
        outcome.diagnostics.extend(session.end_round().map(|warning| *warning));
        if outcome.artifacts.is_empty() {
            // Nothing was written, so the errors are all that matters.
            outcome.diagnostics.retain(|diagnostic| diagnostic.severity == Severity::Error);
        }
        let exists = |mount| session.locator().check(mount).unwrap_or(false);
        let searched: Vec<_> = plan.mounts.iter().map(|one| (one.clone(), exists(one))).collect();
        ui.diagnostics(&outcome.diagnostics, &searched);
        summary::show(ui, &outcome, &progress, self.args, ui.started);
        outcome.succeeded()
    }

    fn plan(&self, session: &Session) -> Fallible<Planned> {
        let mut planned = self.project.plan(session.locator())?;
        planned.plan.quality = self.args.quality.unwrap_or(planned.plan.quality);
        planned.plan.schematics &= !self.args.no_schematics;
        Ok(planned)
    }

    /// Runs the round on a thread of its own, and shows its progress on this one.
    fn follow(&self, round: Round, plan: &Plan, progress: &mut Progress<'_>) -> Outcome {
        let (alive, ended) = crossbeam_channel::bounded::<()>(0);
        thread::scope(|scope| {
            let worker = scope.spawn(move || {
                let _alive = alive;
                self.execute(&round, plan)
            });
            loop {
                select! {
                    recv(self.events) -> event => event.into_iter().for_each(|event| progress.follow(event)),
                    recv(ended) -> _ => break,
                }
            }
            self.events.try_iter().for_each(|event| progress.follow(event));
            worker.join().unwrap_or_else(|_| {
                let bug = Diagnostic::error(Code::Internal, "the build stopped unexpectedly");
                Outcome { diagnostics: vec![*bug], ..Outcome::default() }
            })
        })
    }

    fn execute(&self, round: &Round, plan: &Plan) -> Outcome {
        let mut outcome = Outcome::default();
        for (file, result) in plan.maps.iter().zip(round.build_maps()) {
            let (mut diagnostics, built) = match result {
                Ok(mut built) => (std::mem::take(&mut built.warnings), Some(built)),
                Err(error) => (vec![*error], None),
            };
            if self.args.strict {
                diagnostics.iter_mut().for_each(make_strict);
            }
            match built.filter(|_| diagnostics.iter().all(|one| one.severity == Severity::Warning))
            {
                Some(built) => outcome.maps.push(built),
                None => outcome.failed_maps.push(file.name.clone()),
            }
            outcome.diagnostics.extend(diagnostics);
        }
        outcome.diagnostics = merged(outcome.diagnostics);
        if outcome.failed_maps.is_empty() || (self.args.keep_going && !outcome.maps.is_empty()) {
            match self.write(round, plan, &outcome.maps) {
                Ok(artifacts) => outcome.artifacts = artifacts,
                Err(error) => outcome.diagnostics.push(*error),
            }
        }
        outcome
    }

    fn write(&self, round: &Round, plan: &Plan, maps: &[BuiltMap]) -> Fallible<Vec<Artifact>> {
        let mut outputs = Outputs::new(&self.project.out, &self.project.cache, &plan.campaign);
        outputs.add_bundle(&plan.campaign, &round.bundle(maps)?)?;
        maps.iter().try_for_each(|map| outputs.add_schematic(map))?;
        if self.args.preview {
            maps.iter().try_for_each(|map| outputs.add_previews(&plan.campaign, map))?;
        }
        outputs.commit(plan)
    }
}

pub(super) fn make_strict(diagnostic: &mut Diagnostic) {
    if matches!(diagnostic.code, Code::MissingAsset | Code::UnreadableAsset) {
        diagnostic.severity = Severity::Error;
    }
}

/// Each diagnostic once, with all the maps that it concerns.
pub(super) fn merged(diagnostics: Vec<Diagnostic>) -> Vec<Diagnostic> {
    let mut distinct = BTreeMap::new();
    for mut diagnostic in diagnostics {
        let maps = std::mem::take(&mut diagnostic.maps);
        let key = (diagnostic.code, diagnostic.path.clone(), diagnostic.message.clone());
        let known = distinct.entry(key).or_insert(diagnostic);
        known.maps.extend(maps);
        known.maps.dedup();
    }
    distinct.into_values().collect()
}
