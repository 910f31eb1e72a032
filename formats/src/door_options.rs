//! The sounds that a door's model gives in its key-values.

use crate::bundle::DoorSounds;
use crate::keyvalues::{self, Entry, Lookup};
use crate::text::content_path;
use crate::{Cursor, Result};

/// Where an MDL's header has the offset and length of the key-values.
const KEYS_OFFSET: usize = 312;
const ROLES: [&str; 5] = ["open", "close", "move", "locked", "unlocked"];

/// Reads the `door_options` of an MDL.
pub fn parse(mdl: &[u8]) -> Result<DoorSounds> {
    let mut header = Cursor::new(mdl, "the model's key-values").at(KEYS_OFFSET)?;
    let (offset, length) = (header.u32()?, header.u32()?);
    let document = keyvalues::parse(header.at(offset as usize)?.take(length as usize)?);
    let nested = document.entries.iter().find_map(|root| root.block("door_options"));
    let groups = nested.or(document.block("door_options")).unwrap_or_default();
    let group = |group: &Entry| {
        let sound = |role: &&str| Some(((*role).to_owned(), content_path(group.text(role)?)));
        (group.key.to_lowercase(), ROLES.iter().filter_map(sound).collect())
    };
    Ok(groups.iter().map(group).collect())
}
