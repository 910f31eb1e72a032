//! Tells each warning about an asset who needed it, so that a mapper knows where to look.

use std::collections::{BTreeMap, BTreeSet};

use convert::references::Mentions;

use super::Map;
use super::lump_parse::entities;
use crate::db::Db;
use crate::{Code, Diagnostic, Edge, Fallible};

const ABOUT_ASSETS: [Code; 4] =
    [Code::MissingAsset, Code::UnreadableAsset, Code::UndefinedName, Code::ScriptSyntax];

/// Fills in `needed_by`: the files that asked for each, and the first entity that names it.
pub(crate) fn name_the_needy(
    db: &dyn Db,
    map: Map,
    edges: &[Edge],
    warnings: &mut [Diagnostic],
) -> Fallible<()> {
    let is_about_an_asset = |warning: &Diagnostic| ABOUT_ASSETS.contains(&warning.code);
    if !warnings.iter().any(is_about_an_asset) {
        return Ok(());
    }
    let entities = entities(db, map)?.value.load()?;
    let (mentions, mut askers) = (Mentions::new(&entities), BTreeMap::<_, BTreeSet<_>>::new());
    for edge in edges {
        askers.entry(edge.path.as_str()).or_default().extend(edge.from.clone());
    }
    for warning in warnings.iter_mut().filter(|warning| is_about_an_asset(warning)) {
        let path = warning.path.as_deref().unwrap_or_default();
        let files = askers.get(path).into_iter().flatten().cloned();
        warning.needed_by = mentions.entity_naming(path).into_iter().chain(files).collect();
        if warning.code == Code::UndefinedName {
            suspect_absent_files(warning, edges);
        }
    }
    Ok(())
}

/// Manifests list files that never shipped, so such a file matters only once a name is undefined.
fn suspect_absent_files(warning: &mut Diagnostic, edges: &[Edge]) {
    const NAMED: usize = 3;
    let role = match warning.message.rsplit(' ').next() {
        Some("system") => "particles",
        Some("soundscript" | "soundscape") => "script",
        _ => return,
    };
    let is_suspect = |edge: &&Edge| {
        let is_listed = edge.from.as_ref().is_some_and(|from| from.contains("manifest"));
        is_listed && edge.role == role && edge.answer.is_none()
    };
    let absent: Vec<_> =
        edges.iter().filter(is_suspect).take(NAMED).map(|edge| &*edge.path).collect();
    if !absent.is_empty() {
        warning.help = Some(format!(
            "it may be in a file that a manifest lists but that is absent: {}",
            absent.join(", ")
        ));
    }
}
