//! `src2mcc check`: how much of each map can be converted, with nothing written.

use std::sync::Arc;

use clap::{Args, ValueEnum};
use formats::bundle::{Class, Reference};
use queries::{Diagnostic, Fallible, Round, Severity};
use serde_json::{Value, json};

use super::Context;
use super::outcome::{make_strict, merged};
use super::resolve::Resolver;
use crate::args::ProjectArgs;
use crate::paths::shown;
use crate::project::{Planned, Sweep};
use crate::ui::figures::{count, elapsed};
use crate::ui::table::{self, row};
use crate::ui::{self, Tone};

#[derive(Debug, Args)]
pub(crate) struct CheckArgs {
    #[command(flatten)]
    project: ProjectArgs,
    /// The form of the coverage on standard output
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
    /// List every reference, not a row of counts for each map
    #[arg(long)]
    details: bool,
    /// Fail when an asset is missing or unreadable
    #[arg(long)]
    strict: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    #[default]
    Table,
    /// The same as --message-format json
    Json,
    Csv,
}

struct Checked {
    name: String,
    path: String,
    coverage: Fallible<Arc<Vec<Reference>>>,
}

/// Each map's coverage, and the number of errors shown.
fn check(context: &Context, args: &CheckArgs) -> Fallible<(Vec<Checked>, usize)> {
    let ui = &context.ui;
    let mut resolver = Resolver::new(context, &args.project)?;
    let Sweep { plans, refused } = resolver.project.sweep(resolver.session.locator())?;
    let total: usize = plans.iter().map(|planned| planned.plan.maps.len()).sum();
    ui.status(Tone::Good, "Resolving", &count(total, "map"));
    ui.diagnostics(&refused, &[]);

    let (mut maps, mut errors) = (Vec::new(), refused.len());
    for Planned { plan, warnings: mut diagnostics } in plans {
        let work = |round: &Round| (round.resolve_maps(), round.idle_exclusions());
        let ((results, idle), searched) = resolver.run(&plan, work)?;
        if resolver.project.is_whole() {
            diagnostics.extend(idle);
        }
        for (file, resolved) in plan.maps.iter().zip(results) {
            match &resolved {
                Ok(map) => diagnostics.extend_from_slice(&map.warnings),
                Err(error) => diagnostics.push(Diagnostic::clone(error)),
            }
            let (name, path) = (file.name.clone(), shown(file.origin.to_string()));
            maps.push(Checked { name, path, coverage: resolved.map(|map| map.coverage) });
        }
        if args.strict {
            diagnostics.iter_mut().for_each(make_strict);
        }
        let diagnostics = merged(diagnostics);
        ui.diagnostics(&diagnostics, &searched);
        errors += diagnostics.iter().filter(|one| one.severity == Severity::Error).count();
    }
    maps.extend(refused.into_iter().map(|fault| {
        let path = shown(fault.path.as_deref().unwrap_or_default());
        Checked { name: path.clone(), path, coverage: Err(fault.into()) }
    }));
    Ok((maps, errors))
}

pub(crate) fn run(context: &Context, args: &CheckArgs) -> bool {
    let ui = &context.ui;
    let (maps, errors) = match check(context, args) {
        Ok(checked) => checked,
        Err(error) => return context.finish(Err(error)),
    };
    let rows = if args.details { detail_rows(&maps) } else { count_rows(&maps) };
    match args.format {
        _ if ui.is_json() => maps.iter().for_each(|map| ui.message("coverage", || to_json(map))),
        Format::Csv => ui::print(&emit::csv::render(&rows)),
        Format::Table | Format::Json => ui::print(&table::render(0, &rows)),
    }
    let line = format!("{} in {}", count(maps.len(), "map"), elapsed(ui.started.elapsed()));
    match errors {
        0 => ui.status(Tone::Good, "Checked", &line),
        _ => ui.status(Tone::Bad, "Checked", &format!("{line}: {}", count(errors, "error"))),
    }
    ui.finished(errors == 0, ui.started);
    errors == 0
}

fn count_rows(maps: &[Checked]) -> Vec<Vec<String>> {
    let header = row!["map", "handled", "inert", "unsupported", "missing", "error"];
    let rows = maps.iter().map(|map| match &map.coverage {
        Ok(references) => {
            let [handled, inert, unsupported, missing] = Class::tally(references.iter());
            row![map.name, handled, inert, unsupported, missing, ""]
        }
        Err(error) => row![map.name, "", "", "", "", error.code.name()],
    });
    [header].into_iter().chain(rows).collect()
}

fn detail_rows(maps: &[Checked]) -> Vec<Vec<String>> {
    let mut rows = vec![row!["map", "class", "kind", "count", "name"]];
    for map in maps {
        match &map.coverage {
            Ok(references) => rows.extend(
                references
                    .iter()
                    .map(|one| row![map.name, one.class.name(), one.kind, one.count, one.name]),
            ),
            Err(error) => rows.push(row![map.name, "error", "map", 1, error.code.name()]),
        }
    }
    rows
}

fn to_json(map: &Checked) -> Value {
    let mut fields = json!({ "map": map.name, "path": map.path, "error": null });
    match &map.coverage {
        Ok(references) => {
            for (class, number) in Class::ALL.into_iter().zip(Class::tally(references.iter())) {
                fields[class.name()] = number.into();
            }
            fields["references"] = json!(**references);
        }
        Err(error) => fields["error"] = error.code.name().into(),
    }
    fields
}
