//! An item of `maps` or `games`: text, or a table that declares a file on a server.

use std::fmt;

use formats::Digest;
use queries::{
    Code, Diagnostic, Fallible, Game, Locator, MapFile, MapOrigin, Mount, MountKind, Pin,
};
use serde::de::value::MapAccessDeserializer;
use serde::{Deserialize, Deserializer, de};

use super::advice::refuse_escapes;

pub(super) enum Source {
    /// A path, a glob or a name.
    Local(String),
    Remote(Remote),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Remote {
    #[serde(deserialize_with = "url")]
    url: String,
    length: u64,
    sha256: Digest,
    /// Names the map, and says that the file is one when its URL does not.
    name: Option<String>,
}

pub(super) fn is_url(text: &str) -> bool {
    let (scheme, rest) = text.split_once("://").unwrap_or_default();
    ["http", "https"].iter().any(|known| scheme.eq_ignore_ascii_case(known)) && !rest.is_empty()
}

/// What to tell someone who names a URL where a path belongs.
pub(super) const DECLARE_IT: &str = "declare a remote file in src2mcc.toml, as \
    { url = \"...\", length = <bytes>, sha256 = \"...\" }";

fn url<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let url = Some(String::deserialize(deserializer)?).filter(|url| is_url(url));
    url.ok_or_else(|| de::Error::custom("expected a URL that starts with https:// or http://"))
}

impl Remote {
    fn pin(&self) -> Pin {
        Pin { length: self.length, sha256: self.sha256 }
    }

    fn mount(&self) -> Mount {
        Mount { kind: MountKind::Remote(self.pin()), path: self.url.clone().into() }
    }

    /// The map that it is, or those that it holds.
    pub(super) fn maps(&self, locator: Locator<'_>) -> Fallible<Vec<MapFile>> {
        let origin = MapOrigin::Remote(self.url.clone(), self.pin());
        match &self.name {
            Some(name) => Ok(vec![MapFile { name: formats::text::fold(name), origin }]),
            None if origin.is_named_as_map() => Ok(vec![origin.into()]),
            None => locator.maps_of_archive(&self.mount()),
        }
    }

    /// The archive that it is. Without its directory nobody knows what it would have answered.
    pub(super) fn game(&self, locator: Locator<'_>) -> Fallible<Game> {
        if self.name.is_some() {
            return Err(Diagnostic::error(Code::InvalidProject, "only a map has a `name`"));
        }
        let mount = self.mount();
        locator.check(&mount).map(|_| mount.into())
    }
}

impl<'de> Deserialize<'de> for Source {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SourceVisitor)
    }
}

struct SourceVisitor;

impl<'de> de::Visitor<'de> for SourceVisitor {
    type Value = Source;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a string, or a table with `url`, `length` and `sha256`")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Source, E> {
        if is_url(text) {
            return Err(E::custom(DECLARE_IT));
        }
        refuse_escapes(text).map(|()| Source::Local(text.to_owned())).map_err(E::custom)
    }

    /// A Steam app id.
    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Source, E> {
        Ok(Source::Local(number.to_string()))
    }

    fn visit_map<A: de::MapAccess<'de>>(self, table: A) -> Result<Source, A::Error> {
        Remote::deserialize(MapAccessDeserializer::new(table)).map(Source::Remote)
    }
}
