//! Everything that is printed: status for people on standard error, data on standard output.

mod diagnostics;
pub(crate) mod figures;
mod progress;
pub(crate) mod table;

use std::io::{self, Write as _};
use std::sync::OnceLock;
use std::time::Instant;

use anstyle::{AnsiColor, Style};
use queries::{Code, Diagnostic, Mount, Severity};
use serde_json::{Value, json};

pub(crate) use self::progress::Progress;
use crate::args::MessageFormat;
use crate::paths::shown;

/// What a status line's verb says about the news.
#[derive(Clone, Copy)]
pub(crate) enum Tone {
    Good,
    Plain,
    Warning,
    Bad,
}

pub(crate) struct Ui {
    format: MessageFormat,
    pub started: Instant,
}

/// Whether standard error should have colour, by `NO_COLOR`, `CLICOLOR` and the terminal.
pub(crate) fn wants_color() -> bool {
    anstream::AutoStream::choice(&io::stderr()) != anstream::ColorChoice::Never
}

static OUTPUT_FAILURE: OnceLock<io::Error> = OnceLock::new();

pub(crate) fn print(text: &str) {
    if let Err(cause) = io::stdout().write_all(text.as_bytes()) {
        OUTPUT_FAILURE.get_or_init(|| cause);
    }
}

/// Whether nothing more can be written to standard output.
pub(crate) fn output_is_closed() -> bool {
    OUTPUT_FAILURE.get().is_some()
}

/// Says so if data was lost. A closed pipe is the reader's choice, and no failure of ours.
pub(crate) fn output_arrived() -> bool {
    let failure = OUTPUT_FAILURE.get().filter(|cause| cause.kind() != io::ErrorKind::BrokenPipe);
    let Some(cause) = failure else { return true };
    let message = format!("cannot write to standard output: {cause}");
    let fault = Diagnostic::error(Code::WriteFailed, message).with_help("check the free space");
    print_status(&diagnostics::render(&fault));
    false
}

fn print_status(text: &str) {
    let _ = anstream::stderr().write_all(text.as_bytes());
}

/// `text` with its control characters made visible, so that a name cannot steer the terminal.
pub(crate) fn printable(text: &str) -> String {
    let visible = |character: char| match u32::from(character) {
        code @ 0..0x20 => char::from_u32(0x2400 + code).unwrap_or('?'),
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(visible).collect()
}

impl Ui {
    pub(crate) fn new(format: MessageFormat) -> Self {
        Self { format, started: Instant::now() }
    }

    pub(crate) fn is_json(&self) -> bool {
        self.format == MessageFormat::Json
    }

    /// A line for people, with its verb aligned as Cargo's are.
    pub(crate) fn status(&self, tone: Tone, verb: &str, message: &str) {
        let color = match tone {
            Tone::Good => AnsiColor::Green,
            Tone::Plain => AnsiColor::Cyan,
            Tone::Warning => AnsiColor::Yellow,
            Tone::Bad => AnsiColor::Red,
        };
        let style = Style::new().bold().fg_color(Some(color.into()));
        self.aside(&format!("{style}{verb:>12}{style:#} {}\n", printable(message)));
    }

    /// Text for people that is not the command's result.
    pub(crate) fn aside(&self, text: &str) {
        if !self.is_json() {
            print_status(text);
        }
    }

    /// A line for programs. `fields` is a JSON object.
    pub(crate) fn message(&self, reason: &str, fields: impl FnOnce() -> Value) {
        if self.is_json() {
            let fields = fields().to_string();
            let rest = fields.strip_prefix('{').unwrap_or("}");
            let comma = if rest == "}" { "" } else { "," };
            print(&format!("{{\"reason\":\"{reason}\"{comma}{rest}\n"));
        }
    }

    pub(crate) fn diagnostic(&self, diagnostic: &Diagnostic) {
        self.message("diagnostic", || {
            json!({
                "severity": if diagnostic.severity == Severity::Error { "error" } else { "warning" },
                "code": diagnostic.code.name(),
                "message": diagnostic.message,
                "path": diagnostic.path.as_deref().map(shown),
                "line": diagnostic.snippet.as_ref().map(queries::Snippet::line),
                "maps": diagnostic.maps,
                "needed_by": diagnostic.needed_by,
                "help": diagnostic.advice(),
            })
        });
        if !self.is_json() {
            print_status(&diagnostics::render(diagnostic));
        }
    }

    /// Shows a build's diagnostics. People see all the missing assets as one.
    pub(crate) fn diagnostics(&self, all: &[Diagnostic], searched: &[(Mount, bool)]) {
        if self.is_json() {
            all.iter().for_each(|diagnostic| self.diagnostic(diagnostic));
        } else {
            print_status(&diagnostics::render_grouped(all, searched));
        }
    }

    /// The last JSON line of a command or a round.
    pub(crate) fn finished(&self, success: bool, started: Instant) {
        let ms = figures::milliseconds(started.elapsed());
        self.message("finished", || json!({ "success": success, "ms": ms }));
    }
}
