//! A map's sky, and its room.

use std::io::{Read, Seek};

use formats::bundle::{Sky, room_name};

use super::parts::{Counts, Host};
use super::{Bundle, Result};

impl<R: Read + Seek> Bundle<R> {
    /// The name under which the map's 3D sky room is read, if it has one.
    pub fn room(&mut self, map: &str) -> Result<Option<String>> {
        let camera = self.optional::<Sky>(map)?.and_then(|sky| sky.camera);
        Ok(camera.map(|_| room_name(map)))
    }

    pub(super) fn verify_sky(&mut self, host: &Host<'_>, sky: &Sky) -> Result<Counts> {
        if host.tables.info.is_room() {
            return Err(host.fault::<Sky>("a room has no sky of its own"));
        }
        if sky.camera.is_some() && !self.has_map(&room_name(host.map())) {
            return Err(host.fault::<Sky>("it has a camera, and the map has no room"));
        }
        for side in sky.sides.iter().flatten() {
            self.image(&side.image, side.size)?;
        }
        Ok(vec![("faces", sky.faces.len()), ("sides", sky.sides.iter().flatten().count())])
    }
}
