//! Between a round's outcome and the receipt that lets the next build repeat it.

use queries::{Output, Receipt};

use super::outcome::Outcome;
use crate::args::BuildArgs;
use crate::output::Artifact;
use crate::project::{Planned, Project};

/// What the outcome depends on beside the plan. None if it takes a real round to answer.
pub(super) fn request(args: &BuildArgs, project: &Project, planned: &Planned) -> Option<String> {
    let needs_round = args.report || args.timings || args.install.is_some();
    let options = (args.target, args.strict, args.preview, args.cache_limit);
    let project = (&project.out, project.file(), project.is_whole());
    (!needs_round).then(|| format!("{options:?} {project:?} {:?}", planned.warnings))
}

/// The receipt of a round that took so many results, if it wrote all that it should.
pub(super) fn of(outcome: &Outcome, jobs: usize) -> Option<Receipt> {
    let output = |Artifact { kind, map, path, stamp, .. }: &Artifact| {
        Some(Output {
            kind: kind.clone(),
            map: map.clone(),
            path: path.to_string(),
            stamp: (*stamp)?,
        })
    };
    let is_complete = outcome.succeeded() && !outcome.artifacts.is_empty() && !outcome.had_trouble;
    let outputs = outcome.artifacts.iter().map(output).collect::<Option<_>>();
    let (maps, diagnostics) = (outcome.figures.clone(), outcome.diagnostics.clone());
    Some(Receipt { maps, diagnostics, outputs: outputs.filter(|_| is_complete)?, jobs })
}

/// The outcome of a build that finds all as a receipt says.
pub(super) fn repeated(Receipt { maps, diagnostics, outputs, .. }: Receipt) -> Outcome {
    let artifact = |Output { kind, map, path, stamp }| Artifact {
        kind,
        map,
        path: path.into(),
        size: stamp.size(),
        stamp: Some(stamp),
        written: false,
    };
    let artifacts = outputs.into_iter().map(artifact).collect();
    Outcome { figures: maps, diagnostics, artifacts, ..Outcome::default() }
}
