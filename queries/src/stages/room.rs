//! The 3D sky room as a second map, which shares its host's file and runs through the same stages.

use formats::bundle::{Class, Reference, SkyCamera, room_name};

use super::Map;
use super::entity_scan::{entity_scan, sky_room};
use super::exclusion::exclusions;
use crate::Fallible;
use crate::db::Db;

/// Kinds of reference that are listed once, however often they are used.
const LISTED_ONCE: [&str; 3] = ["cubemap", "material", "texture"];

/// A map's room, and how it is seen.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Room {
    pub map: Map,
    pub camera: SkyCamera,
}

impl Map {
    /// The map whose file this is made from: itself, unless it is a room.
    pub(crate) fn host(self, db: &dyn Db) -> Self {
        self.room_of(db).unwrap_or(self)
    }

    pub(crate) fn is_room(self, db: &dyn Db) -> bool {
        self.room_of(db).is_some()
    }
}

/// Its own query, so that the room stays the same input while the map is edited.
#[salsa::tracked(returns(copy))]
fn nested(db: &dyn Db, host: Map) -> Map {
    Map::new(db, room_name(host.name(db)), host.origin(db).clone(), host.settings(db), Some(host))
}

/// The room that the map's file holds, even if the project leaves it out.
#[salsa::tracked(returns(clone))]
pub(crate) fn room_in_file(db: &dyn Db, host: Map) -> Fallible<Option<Room>> {
    let Some(camera) = entity_scan(db, host)?.summary.sky.camera else { return Ok(None) };
    let has_room = !sky_room(db, host)?.load()?.is_empty();
    Ok(has_room.then(|| Room { map: nested(db, host), camera }))
}

/// The room that is built with `map`. A room has none.
pub(crate) fn room(db: &dyn Db, map: Map) -> Fallible<Option<Room>> {
    if map.is_room(db) || exclusions(db, map).sky_3d {
        return Ok(None);
    }
    room_in_file(db, map)
}

/// The camera through which `map` is seen, if it is a room.
pub(crate) fn camera(db: &dyn Db, map: Map) -> Fallible<Option<SkyCamera>> {
    let Some(host) = map.room_of(db) else { return Ok(None) };
    Ok(room_in_file(db, host)?.map(|room| room.camera))
}

/// How many times larger than it is `map` looks.
pub(crate) fn magnification(db: &dyn Db, map: Map) -> Fallible<f32> {
    Ok(camera(db, map)?.map_or(1.0, |camera| camera.scale))
}

/// Adds a room's references to its host's, which come out sorted.
pub(crate) fn fold_coverage(all: &mut Vec<Reference>, mut of_room: Vec<Reference>) {
    of_room.sort();
    of_room.dedup();
    let is_in_room = |one: &Reference| {
        of_room.binary_search_by_key(&(&one.kind, &one.name), |its| (&its.kind, &its.name)).is_ok()
    };
    // The host takes a material that none of its own faces wears for one that nothing shows.
    let is_undrawn = |one: &Reference| {
        one.kind == "material" && matches!(one.class, Class::Inert | Class::Unsupported)
    };
    all.retain(|one| !(is_undrawn(one) && is_in_room(one)));
    all.extend(of_room);
    all.sort();
    all.dedup_by(|next, kept| {
        let is_same = (&next.kind, &next.name, next.class) == (&kept.kind, &kept.name, kept.class);
        if is_same && !LISTED_ONCE.contains(&&*kept.kind) {
            kept.count = kept.count.saturating_add(next.count);
        }
        is_same
    });
}

/// The maps, and then their 3D sky rooms.
pub(crate) fn with_rooms(db: &dyn Db, hosts: &[Map]) -> Vec<Map> {
    let rooms = hosts.iter().filter_map(|&host| Some(room(db, host).ok()??.map));
    hosts.iter().copied().chain(rooms).collect()
}
