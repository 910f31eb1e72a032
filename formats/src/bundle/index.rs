//! `manifest.json`, `campaign.json` and `map.json`: what a bundle holds.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Bounds, Cell};
use crate::Digest;

/// `manifest.json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Manifest {
    /// [`FORMAT_VERSION`](super::FORMAT_VERSION) when it was written.
    pub format_version: u32,
    /// The bundle's identity, a digest of `entries`.
    pub fingerprint: Digest,
    /// Every other entry, by rising path.
    pub entries: Vec<ManifestEntry>,
}

/// One entry of the bundle, uncompressed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ManifestEntry {
    /// Its name in the ZIP.
    pub path: String,
    /// Its length in bytes.
    pub size: u64,
    /// The digest of its bytes.
    pub sha256: Digest,
    /// The digest of its deflated bytes, by which a reader can verify it without inflating it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub packed_sha256: Option<Digest>,
}

/// `campaign.json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Campaign {
    /// The campaign's name.
    pub name: String,
    /// The maps' names, in the project's order. Each has a folder `maps/<name>/`.
    pub maps: Vec<String>,
}

/// `map.json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapInfo {
    /// The map's name.
    pub name: String,
    /// The cells that hold a fragment or a block, the anchor aside. None if there are none.
    pub bounds: Option<Bounds>,
    /// The free cell nearest the origin.
    pub anchor: Cell,
    /// Where a player begins.
    pub start: Start,
    /// The map's tables by name: `cells`, `fragments`, `faces`, `collision`, `light`,
    /// `materials`, `pages` and `entities`.
    pub tables: BTreeMap<String, Table>,
}

impl MapInfo {
    /// Whether it is the 3D sky room of another map.
    pub fn is_room(&self) -> bool {
        super::host_name(&self.name) != self.name
    }
}

/// A player's place and view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Start {
    /// The feet, map-local.
    pub position: [f32; 3],
    /// Source's yaw in degrees: 0 looks along +x, and 90 along map-local -z.
    pub yaw: f32,
    /// Source's pitch in degrees: positive looks down.
    pub pitch: f32,
}

/// Where a table is, and what a reader must know to use it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    /// Its entry in the bundle.
    pub path: String,
    /// The version of its layout.
    pub version: u32,
    /// Whether a reader that does not know its name or version must refuse the map.
    pub required: bool,
}
