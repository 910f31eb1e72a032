//! Diagnostics for people, drawn by miette.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{Display, Write as _};

use miette::{GraphicalReportHandler, GraphicalTheme, LabeledSpan, NamedSource, SourceCode};
use queries::{Code, Diagnostic, Mount, Severity, Snippet};

use super::figures::{count, first_few, grouped};
use super::{printable, wants_color};
use crate::paths::shown;

/// How many items of a list, and how many warnings of one code, are shown in full.
const LISTED: usize = 8;
const REPEATED: usize = 3;

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
struct Report {
    severity: Severity,
    code: Code,
    message: String,
    help: String,
    source_line: Option<(NamedSource<String>, LabeledSpan)>,
}

impl miette::Diagnostic for Report {
    fn code(&self) -> Option<Box<dyn Display + '_>> {
        let word = if self.severity == Severity::Error { "error" } else { "warning" };
        Some(Box::new(format!("{word}[{}]", self.code.name())))
    }

    fn severity(&self) -> Option<miette::Severity> {
        Some(match self.severity {
            Severity::Warning => miette::Severity::Warning,
            Severity::Error => miette::Severity::Error,
        })
    }

    fn help(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(&self.help))
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        self.source_line.as_ref().map(|(source, _)| source as &dyn SourceCode)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(self.source_line.iter().map(|(_, label)| label.clone())))
    }
}

impl Report {
    fn draw(&self) -> String {
        let theme = if wants_color() {
            GraphicalTheme::unicode()
        } else {
            GraphicalTheme::unicode_nocolor()
        };
        let mut text = String::new();
        // Wrapping would break paths, which people copy.
        let handler = GraphicalReportHandler::new_themed(theme).with_wrap_lines(false);
        if handler.render_report(&mut text, self).is_err() {
            text = format!("{}: {}\n", self.code.name(), self.message);
        }
        text + "\n"
    }
}

fn source_line(name: &str, snippet: &Snippet) -> (NamedSource<String>, LabeledSpan) {
    let Snippet { text, lines_before, marked } = snippet;
    let cleaned = |part: &str| {
        let lines =
            part.split('\n').map(|line| printable(&line.replace('\t', "    ").replace('\r', "")));
        lines.collect::<Vec<_>>().join("\n")
    };
    // miette numbers lines from the start of what it is given.
    let before = "\n".repeat(*lines_before) + &cleaned(&text[..marked.start]);
    let at_fault = cleaned(&text[marked.clone()]);
    let label = LabeledSpan::at(before.len()..before.len() + at_fault.len(), "here");
    (NamedSource::new(name, before + &at_fault + &cleaned(&text[marked.end..])), label)
}

pub(super) fn render(diagnostic: &Diagnostic) -> String {
    let file = diagnostic.path.as_deref().map(|path| printable(&shown(path)));
    let mut message = printable(&diagnostic.message);
    if let Some(needy) = needy(diagnostic) {
        message += &format!("\nNeeded by {}", printable(&needy));
    }
    let report = Report {
        severity: diagnostic.severity,
        code: diagnostic.code,
        source_line: file
            .as_ref()
            .zip(diagnostic.snippet.as_ref())
            .map(|(name, at)| source_line(name, at)),
        message: file.map_or(message.clone(), |file| format!("{file}: {message}")),
        help: printable(diagnostic.advice()),
    };
    report.draw()
}

/// Who needs an asset, and in which maps.
fn needy(diagnostic: &Diagnostic) -> Option<String> {
    let Diagnostic { code, maps, needed_by, .. } = diagnostic;
    match needed_by.as_slice() {
        [] if *code == Code::UnreadableAsset && !maps.is_empty() => Some(first_few(maps)),
        [] => None,
        some => Some(format!("{}, in {}", first_few(some), first_few(maps))),
    }
}

/// An item of a list of assets, with the first that needs it.
fn with_needy(item: String, diagnostic: &Diagnostic) -> String {
    match diagnostic.needed_by.first().or(diagnostic.maps.first()) {
        Some(needy) => format!("{item}, for {needy}"),
        None => item,
    }
}

/// Warnings, then errors. `searched` has each mount, and whether it exists.
pub(super) fn render_grouped(all: &[Diagnostic], searched: &[(Mount, bool)]) -> String {
    let mut text = String::new();
    for severity in [Severity::Warning, Severity::Error] {
        for &code in Code::ALL {
            let alike = all.iter().filter(|one| one.severity == severity && one.code == code);
            let alike: Vec<&Diagnostic> = alike.collect();
            text += &match code {
                _ if alike.is_empty() => continue,
                Code::MissingAsset => render_missing(&alike, searched),
                Code::UndefinedName => render_undefined(&alike),
                _ if severity == Severity::Error && code != Code::UnreadableAsset => {
                    alike.into_iter().map(render).collect()
                }
                _ => render_first_few(&alike),
            };
        }
    }
    text
}

fn render_first_few(alike: &[&Diagnostic]) -> String {
    let (first, rest) = alike.split_at(alike.len().min(REPEATED));
    let text: String = first.iter().copied().map(render).collect();
    let Some(next) = rest.first() else { return text };
    let mut message = format!("{} more like that:", grouped(rest.len()));
    push_list(
        &mut message,
        rest.iter().map(|one| shown(one.path.as_deref().unwrap_or_default())),
        LISTED,
    );
    let help = "`--message-format json` gives each in full".to_owned();
    text + &Report { severity: next.severity, code: next.code, message, help, source_line: None }
        .draw()
}

fn render_missing(missing: &[&Diagnostic], searched: &[(Mount, bool)]) -> String {
    let verb = if missing.len() == 1 { "is" } else { "are" };
    let mut by_folder = BTreeMap::<&str, Vec<String>>::new();
    for (path, one) in missing.iter().filter_map(|one| Some((one.path.as_deref()?, one))) {
        let folder = path.split('/').next().unwrap_or_default();
        by_folder.entry(folder).or_default().push(with_needy(path.to_owned(), one));
    }
    let mut message = format!("{} {verb} missing:", count(missing.len(), "file"));
    // Each kind gets its share, so that hundreds of materials do not hide the models.
    let share =
        if missing.len() > LISTED { (LISTED / by_folder.len().max(1)).max(2) } else { LISTED };
    for (folder, files) in by_folder {
        let more = files.len().saturating_sub(share);
        let rest = (more > 0).then(|| format!("and {} more in {folder}/", grouped(more)));
        push_list(&mut message, files.into_iter().take(share).chain(rest), usize::MAX);
    }

    let places = |wanted: bool| {
        searched
            .iter()
            .filter(move |(_, exists)| *exists == wanted)
            .map(|(mount, _)| shown(&mount.path))
    };
    message += "\nLooked in:";
    push_list(
        &mut message,
        ["the map's pakfile".to_owned()].into_iter().chain(places(true)),
        usize::MAX,
    );
    if places(false).next().is_some() {
        message += "\nNot there to look in:";
        push_list(&mut message, places(false), LISTED);
    }
    let (severity, code) = (missing[0].severity, Code::MissingAsset);
    Report { severity, code, message, help: code.help().to_owned(), source_line: None }.draw()
}

fn render_undefined(undefined: &[&Diagnostic]) -> String {
    let mut message = format!("no file defines {}:", count(undefined.len(), "name"));
    let item = |one: &&Diagnostic| {
        let kind = one.message.strip_prefix("no file defines this ").unwrap_or("name");
        with_needy(format!("{} ({kind})", one.path.as_deref().unwrap_or_default()), one)
    };
    push_list(&mut message, undefined.iter().map(item), LISTED);
    let advice: BTreeSet<_> = undefined.iter().map(|one| printable(one.advice())).collect();
    let (severity, help) = (undefined[0].severity, Vec::from_iter(advice).join("\n"));
    Report { severity, code: Code::UndefinedName, message, help, source_line: None }.draw()
}

fn push_list(text: &mut String, mut items: impl Iterator<Item = String>, most: usize) {
    for item in items.by_ref().take(most) {
        let _ = write!(text, "\n  {}", printable(&item));
    }
    if let more @ 1.. = items.count() {
        let _ = write!(text, "\n  and {} more", grouped(more));
    }
}
