//! A file that a shared stage parses, and how a part asks for one.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use formats::{Error, keyvalues};

use super::Map;
use super::parts::Findings;
use crate::content::Content;
use crate::db::Db;
use crate::store::Named;
use crate::{Code, Diagnostic, Edge, Fallible};

/// A file that has been found.
///
/// A query of a file alone also takes `()`, because salsa interns only two or more arguments.
#[derive(PartialEq)]
pub(crate) struct SourceFile {
    pub path: String,
    pub content: Content,
}

impl Eq for SourceFile {}

impl Hash for SourceFile {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.content.digest().hash(state);
    }
}

impl SourceFile {
    pub(crate) fn new(path: &str, content: Content) -> Arc<Self> {
        Arc::new(Self { path: path.to_owned(), content })
    }

    /// The file as a stage's input. Files with equal content share the stage's result.
    pub(crate) fn input(&self) -> Named<Content> {
        Named(self.path.clone(), self.content.clone())
    }
}

/// The warning for a fault that a text file's reader recovered from. It names no file.
pub(super) fn syntax_warning(bytes: &[u8], fault: Option<&Error>) -> Option<Box<Diagnostic>> {
    let warning = Diagnostic::warning(Code::ScriptSyntax, fault?);
    Some(warning.showing(keyvalues::source_text(bytes).as_bytes(), fault?.span.clone()))
}

/// The warning for a file that its reader refused. It names no file.
pub(super) fn refusal(cause: impl std::fmt::Display) -> Box<Diagnostic> {
    Diagnostic::warning(Code::UnreadableAsset, format!("cannot use it: {cause}"))
}

/// The warning for a name that no file defines.
pub(super) fn undefined(kind: &str, name: &str) -> Box<Diagnostic> {
    Diagnostic::warning(Code::UndefinedName, format!("no file defines this {kind}")).in_file(name)
}

impl Findings {
    /// [`Findings::probe`], for a file to hand to a shared stage.
    pub(super) fn probe_file(
        &mut self,
        db: &dyn Db,
        map: Map,
        from: Option<&str>,
        path: &str,
        role: &'static str,
    ) -> Fallible<Option<Arc<SourceFile>>> {
        Ok(self.probe(db, map, from, path, role)?.map(|content| SourceFile::new(path, content)))
    }

    /// Takes a shared stage's warnings as being about the file at `path`.
    pub(super) fn adopt(&mut self, path: &str, warnings: &[Diagnostic]) {
        self.warnings.extend(warnings.iter().map(|one| *Box::new(one.clone()).in_file(path)));
    }

    /// Records that the file `from`, if any, defines a name.
    pub(super) fn define(&mut self, from: Option<&str>, name: &str, role: &'static str) {
        let from = from.map(str::to_owned);
        self.edges.push(Edge { from, path: name.to_owned(), role, answer: None });
    }

    /// Warns that no file defines a name.
    pub(super) fn warn_undefined(&mut self, kind: &str, name: &str) {
        self.warnings.push(*undefined(kind, name));
    }
}
