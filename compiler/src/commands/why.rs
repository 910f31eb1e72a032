//! `src2mcc why`: who needs an asset, and where it was found or looked for.

use std::collections::{BTreeMap, BTreeSet};

use clap::Args;
use formats::bundle::{Class, Reference};
use formats::text::content_path;
use queries::{Code, Diagnostic, Edge, Fallible, Mount, Offer, ResolvedMap, Round};
use serde_json::{Value, json};

use super::Context;
use super::resolve::Resolver;
use crate::args::ProjectArgs;
use crate::paths::shown;
use crate::project::{Planned, did_you_mean};
use crate::ui::figures::{bytes, first_few};
use crate::ui::{self, printable};

#[derive(Debug, Args)]
pub(crate) struct WhyArgs {
    /// A content path such as materials/brick/wall.vtf, or the end of one, such as brick/wall
    asset: String,
    #[command(flatten)]
    project: ProjectArgs,
}

/// One asset, as one map sees it.
struct Finding {
    map: usize,
    path: String,
    story: Story,
}

/// Maps whose story is the same are shown together.
#[derive(PartialEq)]
struct Story {
    /// Each way from the map to the asset: the files on it, each with the role that it is wanted in.
    chains: Vec<Vec<(String, &'static str)>>,
    /// Its class in the map's coverage, if it has one.
    class: Option<&'static str>,
    /// What is wrong with it, if it was found but cannot be used.
    fault: Option<String>,
    /// The answer of the map's pakfile, then of each mount. None for a name within a script.
    offers: Vec<Offer>,
}

impl Story {
    fn is_defined_by_a_script(&self) -> bool {
        self.offers.is_empty() && self.class == Some("handled")
    }
}

pub(crate) fn run(context: &Context, args: &WhyArgs) -> Fallible<()> {
    let wanted = content_path(&args.asset);
    let mut resolver = Resolver::new(context, &args.project)?;
    let Planned { plan, warnings } = resolver.project.plan(resolver.session.locator())?;
    let ((findings, failures), searched) =
        resolver.run(&plan, |round| investigate(round, &wanted))?;
    context.ui.diagnostics(&[warnings, failures].concat(), &searched);

    let mut groups = BTreeMap::<String, Vec<(Story, Vec<String>)>>::new();
    for Finding { map, path, story } in findings? {
        let (alike, name) = (groups.entry(path).or_default(), plan.maps[map].name.clone());
        match alike.iter_mut().find(|(known, _)| *known == story) {
            Some((_, maps)) => maps.push(name),
            None => alike.push((story, vec![name])),
        }
    }
    for (path, stories) in &groups {
        for (story, maps) in stories {
            context.ui.message("why", || to_json(path, story, maps, &searched));
            if !context.ui.is_json() {
                ui::print(&describe(path, story, maps, &searched));
            }
        }
    }
    Ok(())
}

fn is_meant(wanted: &str, path: &str) -> bool {
    let stem = path.rsplit_once('.').map_or(path, |(stem, _)| stem);
    [path, stem].iter().any(|name| {
        name.strip_suffix(wanted).is_some_and(|before| before.is_empty() || before.ends_with('/'))
    })
}

/// Every path that a map asked for or names.
fn paths_of(map: &ResolvedMap) -> BTreeSet<&str> {
    let is_file = |named: &&Reference| !matches!(named.kind.as_str(), "entity" | "feature");
    let named = map.coverage.iter().filter(is_file).map(|named| named.name.as_str());
    map.edges.iter().map(|edge| edge.path.as_str()).chain(named).collect()
}

fn is_within_a_file(reference: &Reference, edges: &[Edge]) -> bool {
    let is_a_file =
        || edges.iter().any(|edge| edge.path == reference.name && edge.answer.is_some());
    match reference.kind.as_str() {
        "particle" | "sentence" | "sequence" | "soundscape" | "soundscript" | "string"
        | "surface" => true,
        // Without a file of its own, it comes from the game's image of scenes.
        "scene" => reference.class == Class::Handled && !is_a_file(),
        _ => false,
    }
}

/// The findings, and why some maps could not be asked.
fn investigate(round: &Round, wanted: &str) -> (Fallible<Vec<Finding>>, Vec<Diagnostic>) {
    let (maps, mut findings) = (round.resolve_maps(), Vec::new());
    for (index, map) in maps.iter().enumerate() {
        let Ok(map) = map else { continue };
        for path in paths_of(map).into_iter().filter(|path| is_meant(wanted, path)) {
            let reference = map.coverage.iter().find(|one| one.name == path);
            let is_fault = |one: &&Diagnostic| {
                one.code == Code::UnreadableAsset && one.path.as_deref() == Some(path)
            };
            let is_script = reference.is_some_and(|one| is_within_a_file(one, &map.edges));
            let story = Story {
                chains: chains(&map.edges, path, 0),
                class: reference.map(|one| one.class.name()),
                fault: map.warnings.iter().find(is_fault).map(|one| one.message.clone()),
                offers: if is_script { Vec::new() } else { round.offers(index, path) },
            };
            findings.push(Finding { map: index, path: path.to_owned(), story });
        }
    }
    let failures = maps.iter().filter_map(|map| Some(Diagnostic::clone(map.as_ref().err()?)));
    let failures =
        failures.map(|error| Diagnostic { severity: queries::Severity::Warning, ..error });
    let known = maps.iter().flatten().flat_map(paths_of);
    let findings =
        if findings.is_empty() { Err(not_referenced(wanted, known)) } else { Ok(findings) };
    (findings, failures.collect())
}

fn not_referenced<'a>(wanted: &str, known: impl Iterator<Item = &'a str>) -> Box<Diagnostic> {
    let fault = Diagnostic::error(Code::NotReferenced, format!("no map refers to `{wanted}`"));
    let parts = wanted.matches('/').count();
    let as_typed = known.map(|path| {
        let start = path.rmatch_indices('/').nth(parts).map_or(0, |(at, _)| at + 1);
        let end = path.rfind('.').filter(|&dot| dot > start && !wanted.contains('.'));
        &path[start..end.unwrap_or(path.len())]
    });
    match did_you_mean(wanted, as_typed) {
        Some(suggestion) => fault.with_help(suggestion),
        None => fault,
    }
}

fn chains(edges: &[Edge], path: &str, depth: usize) -> Vec<Vec<(String, &'static str)>> {
    /// Includes can form a cycle, and hundreds of materials can share one texture.
    const DEEPEST: usize = 6;
    const MOST: usize = 50;
    let askers: BTreeSet<_> =
        edges.iter().filter(|edge| edge.path == path).map(|edge| (&edge.from, edge.role)).collect();
    let chains = askers.into_iter().flat_map(|(from, role)| {
        let before = match from {
            None => vec![Vec::new()],
            Some(_) if depth == DEEPEST => Vec::new(),
            Some(from) => chains(edges, from, depth + 1),
        };
        before.into_iter().map(move |chain| [chain, vec![(path.to_owned(), role)]].concat())
    });
    chains.take(MOST).collect()
}

/// Each provider's name, and what became of it: `used`, `shadowed`, `broken`, `lacks` or `absent`.
fn verdicts<'a>(
    story: &'a Story,
    searched: &[(Mount, bool)],
) -> Vec<(String, &'static str, &'a Offer)> {
    let mounts = searched.iter().map(|(mount, exists)| (shown(&mount.path), *exists));
    let providers = [("the map's pakfile".to_owned(), true)].into_iter().chain(mounts);
    let first = story.offers.iter().position(|offer| *offer != Offer::Nothing);
    let verdict = |(index, ((name, exists), offer)): (usize, ((String, bool), &'a Offer))| {
        let verdict = match offer {
            Offer::Nothing if exists => "lacks",
            Offer::Nothing => "absent",
            _ if Some(index) != first => "shadowed",
            Offer::File(_) => "used",
            Offer::Broken(_) => "broken",
        };
        (name, verdict, offer)
    };
    providers.zip(&story.offers).enumerate().map(verdict).collect()
}

fn describe(path: &str, story: &Story, maps: &[String], searched: &[(Mount, bool)]) -> String {
    let is_found = story.offers.iter().any(|offer| *offer != Offer::Nothing);
    let state = match (&story.fault, story.class) {
        (Some(fault), _) => {
            format!("found, but {}", fault.replacen("cannot use it", "unusable", 1))
        }
        (None, Some("unsupported")) => "of a kind that src2mcc does not convert".to_owned(),
        (None, Some("inert")) => "never drawn or played, or left out by the project".to_owned(),
        _ if story.is_defined_by_a_script() => "defined".to_owned(),
        _ => if is_found { "found" } else { "missing" }.to_owned(),
    };
    let verb = if story.class == Some("inert") { "named" } else { "needed" };
    let mut lines = vec![format!("{path}: {state}"), format!("  {verb} by {}", first_few(maps))];
    for chain in &story.chains {
        for (depth, (file, role)) in chain.iter().enumerate() {
            lines.push(format!("    {:depth$}-> {file} ({role})", "", depth = depth * 2));
        }
    }
    if !story.offers.is_empty() {
        lines.push("  looked in".to_owned());
    }
    for (name, verdict, offer) in verdicts(story, searched) {
        lines.push(match (verdict, offer) {
            ("absent", _) => format!("    no        {name} (which does not exist)"),
            (_, Offer::Nothing) => format!("    no        {name}"),
            (_, Offer::File(size)) => format!("    {verdict:<8}  {name} ({})", bytes(*size)),
            (_, Offer::Broken(cause)) => format!("    {verdict:<8}  {name}: {cause}"),
        });
    }
    lines.iter().map(|line| printable(line) + "\n").collect::<String>() + "\n"
}

fn to_json(path: &str, story: &Story, maps: &[String], searched: &[(Mount, bool)]) -> Value {
    let step = |(path, role): &(String, &str)| json!({ "path": path, "role": role });
    let chains: Vec<Vec<_>> =
        story.chains.iter().map(|chain| chain.iter().map(step).collect()).collect();
    let verdicts = verdicts(story, searched);
    let providers =
        verdicts.iter().map(|(name, verdict, _)| json!({ "provider": name, "result": verdict }));
    json!({
        "path": path,
        "maps": maps,
        "found": story.is_defined_by_a_script()
            || verdicts.iter().any(|(_, verdict, _)| *verdict == "used"),
        "class": story.class,
        "fault": story.fault,
        "chains": chains,
        "providers": providers.collect::<Vec<_>>(),
    })
}
