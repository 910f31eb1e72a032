//! Following things that contain others of their kind, without going round or too deep.

use std::collections::BTreeMap;

use super::parts::Findings;
use crate::{Code, Diagnostic};

/// What has been followed so far.
pub(super) struct Nesting {
    kind: &'static str,
    most_levels: usize,
    /// How many levels each name has. None while it is being followed.
    heights: BTreeMap<String, Option<usize>>,
}

/// What to do with a name that has been met.
pub(super) enum Visit {
    /// Follow it, and then call [`Nesting::leave`].
    Follow,
    /// Nothing: it has been followed, and has this many levels.
    Known(usize),
    /// Leave it out here.
    Cut,
}

impl Nesting {
    pub(super) fn new(kind: &'static str, most_levels: usize) -> Self {
        Self { kind, most_levels, heights: BTreeMap::new() }
    }

    /// Meets `name` at a level counted from 1, and warns if it must be cut.
    pub(super) fn enter(&mut self, name: &str, level: usize, findings: &mut Findings) -> Visit {
        match self.heights.get(name) {
            Some(&Some(height)) if level + height - 1 <= self.most_levels => Visit::Known(height),
            None if level <= self.most_levels => {
                self.heights.insert(name.to_owned(), None);
                Visit::Follow
            }
            _ => {
                let kind = self.kind;
                let message =
                    format!("the {kind} is within itself or nested too deeply, and is cut there");
                let warning = Diagnostic::warning(Code::ScriptSyntax, message);
                findings.warnings.push(*warning.in_file(name));
                Visit::Cut
            }
        }
    }

    /// Records how many levels `name` has, and returns that. What is absent has none.
    pub(super) fn leave(&mut self, name: &str, height: usize) -> usize {
        self.heights.insert(name.to_owned(), Some(height));
        height
    }
}
