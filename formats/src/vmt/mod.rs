//! Materials, as the engine reads them on DirectX 9 with HDR on, at the highest GPU level.

mod conditions;
mod material;
mod names;
mod patch;

pub use material::Material;
pub use names::{material_name, original_name};

use crate::keyvalues::{self, Entry, Lookup, Value};
use crate::{Error, ErrorKind};

/// The most files that one material may be spread over.
const MAX_CHAIN: usize = 16;

/// How far a chain of files gets.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Resolved {
    /// The material, or what stands in its way.
    pub outcome: Outcome,
    /// What was wrong, each with the index in the chain of the file at fault.
    pub faults: Vec<(usize, Error)>,
}

/// What a chain of files amounts to.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub enum Outcome {
    /// The last file patches the one at this content path. Add that to the chain and ask again.
    Include(String),
    /// The finished material.
    Material(Material),
    /// There is no material here; the last fault says why.
    Unreadable,
}

/// Resolves `chain[0]`, where each later file is the one that the file before it includes.
///
/// Following [`Outcome::Include`] always ends: a cycle or an overlong chain is unreadable.
pub fn resolve(chain: &[&[u8]]) -> Resolved {
    let mut faults = Vec::new();
    let outcome = follow(chain, &mut faults).unwrap_or_else(|fault| {
        faults.push(fault);
        Outcome::Unreadable
    });
    Resolved { outcome, faults }
}

type Fault = (usize, Error);

fn follow(chain: &[&[u8]], faults: &mut Vec<Fault>) -> Result<Outcome, Fault> {
    let mut patches: Vec<Entry> = Vec::new();
    let mut wanted = None;
    for (index, bytes) in chain.iter().enumerate() {
        let document = keyvalues::parse(bytes);
        faults.extend(document.faults.into_iter().map(|fault| (index, fault)));
        let root = root(document.entries).map_err(|error| (index, error))?;
        if !root.is("patch") {
            return Ok(Outcome::Material(finish(root, &patches)));
        }
        wanted = Some(include(&root, bytes, &chain[..index]).map_err(|error| (index, error))?);
        patches.push(root);
    }
    wanted.map(Outcome::Include).ok_or_else(|| (0, no_shader()))
}

/// The first block, whose key is the shader.
fn root(entries: Vec<Entry>) -> Result<Entry, Error> {
    let is_root = |entry: &Entry| entry.value.as_block().is_some() && !entry.key.trim().is_empty();
    entries.into_iter().find(is_root).ok_or_else(no_shader)
}

fn no_shader() -> Error {
    Error::corrupt("the material has no block that names a shader")
}

/// The content path that `patch`, read from `bytes` and reached through `earlier`, includes.
fn include(patch: &Entry, bytes: &[u8], earlier: &[&[u8]]) -> Result<String, Error> {
    let span = patch.entry("include").unwrap_or(patch).span.clone();
    if earlier.contains(&bytes) {
        return Err(Error::corrupt("the patch includes itself").at(span));
    }
    if earlier.len() + 1 >= MAX_CHAIN {
        let message = format!("patches nest {MAX_CHAIN} deep");
        return Err(Error::new(ErrorKind::TooLarge, message).at(span));
    }
    let path = patch.text("include").and_then(|name| names::file_path(name, ".vmt"));
    path.ok_or_else(|| Error::corrupt("the patch names no material to include").at(span))
}

fn finish(mut root: Entry, patches: &[Entry]) -> Material {
    if let Value::Block(body) = &mut root.value {
        for patch in patches.iter().rev() {
            patch::apply(body, patch);
        }
    }
    let shader = root.key.trim().to_ascii_lowercase();
    let params = conditions::params(&shader, root.entries());
    Material { params, proxies: conditions::proxies(&shader, root.entries()), shader }
}
