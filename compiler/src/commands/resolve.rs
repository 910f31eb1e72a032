//! What `check` and `why` share: rounds that look content up and write nothing.

use crossbeam_channel::Receiver;
use queries::{Code, Diagnostic, Event, Fallible, Mount, Plan, Round, Session};

use super::pipeline::follow;
use super::{Context, searched};
use crate::args::ProjectArgs;
use crate::project::Project;
use crate::ui::Progress;

pub(super) struct Resolver<'a> {
    context: &'a Context,
    pub project: Project,
    pub session: Session,
    events: Receiver<Event>,
}

impl<'a> Resolver<'a> {
    pub(super) fn new(context: &'a Context, args: &ProjectArgs) -> Fallible<Self> {
        let project = Project::find(args)?;
        let (session, events) = context.session(&project.cache);
        Ok(Self { context, project, session, events })
    }

    /// Runs `work` on `plan`. With its result comes each mount, and whether it exists.
    pub(super) fn run<T: Send>(
        &mut self,
        plan: &Plan,
        work: impl FnOnce(&Round) -> T + Send,
    ) -> Fallible<(T, Vec<(Mount, bool)>)> {
        let ui = &self.context.ui;
        let mut progress = Progress::new(ui, false, ui.started).without_stages();
        let never = (&crossbeam_channel::never(), |(), _: &_| false);
        let result = follow((&mut self.session, &self.events), plan, &mut progress, never, work)
            .map_err(|_| {
            Diagnostic::error(Code::Internal, "the round was cancelled by nobody")
        })??;
        Ok((result, searched(&self.session, &plan.mounts)))
    }
}
