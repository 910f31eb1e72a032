//! `gameinfo.txt`: what a game is called and where it looks for content.

use std::ops::Range;

use crate::keyvalues::{self, Entry, Lookup};
use crate::{Error, ErrorKind, Result};

/// The path IDs under which the engine finds maps and what they use.
const CONTENT_IDS: [&str; 3] = ["game", "mod", "platform"];

/// What we need of a `gameinfo.txt`. Spans count bytes of [`keyvalues::source_text`].
#[derive(Clone, Debug, PartialEq)]
pub struct GameInfo {
    /// The game's name.
    pub title: Option<String>,
    /// The Steam app whose installation [`Base::Engine`] means.
    pub app_id: Option<u32>,
    /// Where content is sought, first place first. A place may be listed twice.
    pub search_paths: Vec<SearchPath>,
    /// What was wrong but could be passed over.
    pub faults: Vec<Error>,
}

/// A folder or VPK that supplies content.
#[derive(Clone, Debug, PartialEq)]
pub struct SearchPath {
    /// What `path` is relative to.
    pub base: Base,
    /// With forward slashes, in the case written, and with `..` kept. Empty for the base itself.
    pub path: String,
    /// Whether the folders and VPKs inside `path` are meant, rather than `path`.
    pub wildcard: bool,
    /// The line that lists it.
    pub span: Range<usize>,
}

/// Where a search path starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base {
    /// The folder that holds `gameinfo.txt`.
    GameInfo,
    /// The folder that holds the game's executable.
    Engine,
    /// Where this Steam app is installed.
    App(u32),
    /// Nowhere: the path is complete.
    Absolute,
}

/// Reads a `gameinfo.txt`. It is an error only if it has no `GameInfo` block.
pub fn parse(bytes: &[u8]) -> Result<GameInfo> {
    let mut document = keyvalues::parse_spaced(bytes);
    let mut faults = std::mem::take(&mut document.faults);
    let root = document.block("GameInfo");
    let root =
        root.ok_or_else(|| Error::new(ErrorKind::Foreign, "there is no `GameInfo` block"))?;
    // A surplus brace leaves the block outside the root.
    let file_system = root.block("FileSystem").or(document.block("FileSystem")).unwrap_or_default();
    let listed = file_system.block("SearchPaths").unwrap_or_else(|| {
        faults.push(Error::corrupt("there is no `SearchPaths` block in `FileSystem`"));
        &[]
    });
    let mut search_paths = Vec::new();
    for entry in listed.iter().filter(|entry| supplies_content(&entry.key)) {
        match search_path(entry) {
            Ok(path) => search_paths.push(path),
            Err(fault) => faults.push(fault.at(entry.span.clone())),
        }
    }
    // `title` is drawn in the game's logo font, where it can be any jumble of symbols.
    let titles = ["game", "title"].into_iter().filter_map(|key| root.text(key));
    let title = titles.map(str::trim).find(|title| !title.is_empty()).map(str::to_owned);
    let app_id = file_system.text("SteamAppId").and_then(|id| id.trim().parse().ok());
    Ok(GameInfo { title, app_id, search_paths, faults })
}

fn supplies_content(ids: &str) -> bool {
    ids.split('+').any(|id| CONTENT_IDS.iter().any(|known| id.trim().eq_ignore_ascii_case(known)))
}

fn search_path(entry: &Entry) -> Result<SearchPath> {
    let value = entry.value.as_text().ok_or_else(|| Error::corrupt("the path is a block"))?;
    let value = value.trim().replace('\\', "/");
    let (base, rest) = split_base(&value)?;
    let folder = rest.strip_suffix('*');
    let parts = folder.unwrap_or(rest).split('/').filter(|part| !matches!(*part, "" | "."));
    let mut path = parts.collect::<Vec<_>>().join("/");
    if base == Base::Absolute {
        // One slash starts at the root, and two name a network share.
        path.insert_str(0, &rest[..rest.len() - rest.trim_start_matches('/').len()]);
    }
    Ok(SearchPath { base, path, wildcard: folder.is_some(), span: entry.span.clone() })
}

fn split_base(value: &str) -> Result<(Base, &str)> {
    let Some((token, rest)) = value.strip_prefix('|').and_then(|rest| rest.split_once('|')) else {
        let is_absolute = matches!(value.as_bytes(), [b'/', ..] | [_, b':', b'/', ..]);
        return Ok((if is_absolute { Base::Absolute } else { Base::Engine }, value));
    };
    let base = match token.to_ascii_lowercase().as_str() {
        "gameinfo_path" => Some(Base::GameInfo),
        "all_source_engine_paths" => Some(Base::Engine),
        other => other.strip_prefix("appid_").and_then(|id| id.parse().ok()).map(Base::App),
    };
    let unknown = || Error::unsupported(format!("the path starts with an unknown `|{token}|`"));
    Ok((base.ok_or_else(unknown)?, rest))
}
