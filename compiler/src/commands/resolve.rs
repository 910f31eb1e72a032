//! What `check` and `why` share: a round that looks content up and writes nothing.

use queries::{Code, Diagnostic, Fallible, Mount, Plan, Round};

use super::pipeline::follow;
use super::{Context, searched};
use crate::args::ProjectArgs;
use crate::project::{Planned, Project};
use crate::ui::figures::count;
use crate::ui::{Progress, Tone};

pub(super) struct Resolved<T> {
    pub plan: Plan,
    /// Each mount, and whether it exists.
    pub searched: Vec<(Mount, bool)>,
    pub warnings: Vec<Diagnostic>,
    pub result: T,
}

pub(super) fn resolve<T: Send>(
    context: &Context,
    args: &ProjectArgs,
    work: impl FnOnce(&Round) -> T + Send,
) -> Fallible<Resolved<T>> {
    let project = Project::find(args)?;
    let (mut session, events) = context.session(&project.cache);
    let Planned { plan, warnings } = project.plan(session.locator())?;
    let maps = count(plan.maps.len(), "map");
    context.ui.status(Tone::Good, "Resolving", &format!("{} ({maps})", plan.campaign));

    let mut progress = Progress::new(&context.ui, false, context.ui.started).without_stages();
    let never = (&crossbeam_channel::never(), |(), _: &_| false);
    let result = follow((&mut session, &events), &plan, &mut progress, never, work)
        .map_err(|_| Diagnostic::error(Code::Internal, "the round was cancelled by nobody"))??;
    Ok(Resolved { searched: searched(&session, &plan.mounts), plan, warnings, result })
}
