//! What an MDL's header says about how the model sounds.

use crate::bundle::DoorSounds;
use crate::keyvalues::{self, Entry, Lookup};
use crate::text::{self, content_path};
use crate::{Cursor, Error, ErrorKind, Result};

/// Where the header has the offsets of the surface property and of the key-values.
const FIELDS_OFFSET: usize = 308;
const DOOR_ROLES: [&str; 5] = ["open", "close", "move", "locked", "unlocked"];

/// A model's substance and, if it is a door, its sounds.
#[derive(Clone, Debug, Default, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct ModelTraits {
    /// Its `$surfaceprop` in lower case, or nothing.
    pub surface_property: String,
    /// Its `door_options`.
    pub door_sounds: DoorSounds,
}

/// Reads them from an MDL of any version from 44 on.
pub fn parse(mdl: &[u8]) -> Result<ModelTraits> {
    let mut file = Cursor::new(mdl, "the model's header");
    if file.take(4)? != b"IDST" {
        return Err(Error::new(ErrorKind::Foreign, "it is not a model"));
    }
    let mut fields = file.at(FIELDS_OFFSET)?;
    let (surface, keys, keys_length) = (fields.u32()?, fields.u32()?, fields.u32()?);
    let surface = if surface == 0 { &[] } else { file.at(surface as usize)?.c_string()? };
    let document = keyvalues::parse(file.at(keys as usize)?.take(keys_length as usize)?);
    let nested = document.entries.iter().find_map(|root| root.block("door_options"));
    let groups = nested.or(document.block("door_options")).unwrap_or_default();
    let group = |group: &Entry| {
        let sound = |role: &&str| Some(((*role).to_owned(), content_path(group.text(role)?)));
        (group.key.to_lowercase(), DOOR_ROLES.iter().filter_map(sound).collect())
    };
    Ok(ModelTraits {
        surface_property: text::decode(surface).to_lowercase(),
        door_sounds: groups.iter().map(group).collect(),
    })
}
