//! Where a player begins.

use std::cmp::Reverse;

use formats::bsp::Leaf;
use formats::bsp::entities::Entity;
use formats::bsp::flags::contents;
use formats::bundle::Start;
use glam::DVec3;

use super::Lumps;
use super::sky_room::SkyRoom;
use super::space::{is_sane, to_local};

/// A map's player spawns, the most fitting first.
#[derive(Clone, Debug, Default, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Spawns {
    spawns: Vec<Spawn>,
}

#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
struct Spawn {
    origin: [f64; 3],
    pitch: f64,
    yaw: f64,
}

impl Spawns {
    /// Their origins, in Source's coordinates.
    pub(super) fn origins(&self) -> impl Iterator<Item = [f64; 3]> + '_ {
        self.spawns.iter().map(|spawn| spawn.origin)
    }
}

/// The player spawns of any game.
pub fn spawns(entities: &[Entity]) -> Spawns {
    let mut ranked: Vec<_> =
        entities.iter().filter_map(|entity| Some((rank(entity)?, entity))).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    let spawns = ranked.into_iter().map(|(_, entity)| {
        let angles =
            entity.angles().map(|angle| if angle.is_finite() { angle % 360.0 } else { 0.0 });
        Spawn { origin: entity.vector("origin"), pitch: angles[0], yaw: angles[1] }
    });
    Spawns { spawns: spawns.filter(|spawn| is_sane(to_local(spawn.origin.into()))).collect() }
}

fn rank(entity: &Entity) -> Option<u8> {
    const MASTER: i32 = 1;
    let class = entity.class();
    let kind = class.strip_prefix("info_")?;
    match kind {
        "player_start" if entity.int("spawnflags") & MASTER != 0 => Some(0),
        "player_start" => Some(1),
        "survivor_position" => Some(3),
        _ if kind.starts_with("player_") => Some(2),
        _ if kind.ends_with("spawn") && !kind.contains("zombie") => Some(2),
        _ => None,
    }
}

/// The most fitting spawn that stands in the open, else any, else the floor of a large leaf.
///
/// Reads `models`, `nodes`, `planes` and `leaves`.
pub fn find(lumps: Lumps<'_>, spawns: &Spawns, sky_room: &SkyRoom) -> Start {
    const WAIST: DVec3 = DVec3::new(0.0, 0.0, 36.0);
    let is_open = |leaf: &Leaf| {
        leaf.contents & contents::SOLID == 0 && leaf.max != leaf.min && !sky_room.holds_leaf(leaf)
    };
    let in_the_open =
        |spawn: &&Spawn| lumps.leaf_at(DVec3::from(spawn.origin) + WAIST).is_ok_and(is_open);
    if let Some(spawn) = spawns.spawns.iter().find(in_the_open).or(spawns.spawns.first()) {
        let (yaw, pitch) = (spawn.yaw as f32, spawn.pitch as f32);
        return Start { position: position(spawn.origin.into()), yaw, pitch };
    }
    let world = lumps.walk(0, |_| [true; 2]).unwrap_or_default();
    let open = world.iter().map(|&leaf| &lumps.leaves[leaf as usize]).filter(|leaf| is_open(leaf));
    let position = open.min_by_key(|leaf| Reverse(roominess(leaf))).map(floor).map(position);
    Start { position: position.unwrap_or_default(), ..Start::default() }
}

/// Leaves that touch a face come first, as the largest of all are often high in the air.
fn roominess(leaf: &Leaf) -> (bool, bool, i64) {
    const PLAYER_SIZE: [i64; 3] = [32, 32, 72];
    let size = [0, 1, 2].map(|axis| i64::from(leaf.max[axis]) - i64::from(leaf.min[axis]));
    let fits = size.iter().zip(PLAYER_SIZE).all(|(&side, needed)| side >= needed);
    (fits, leaf.face_count > 0, size.iter().product())
}

fn floor(leaf: &Leaf) -> DVec3 {
    let [min, max] = [leaf.min, leaf.max].map(|corner| DVec3::from(corner.map(f64::from)));
    min.midpoint(max).with_z(min.z)
}

fn position(source: DVec3) -> [f32; 3] {
    // Adding zero turns a negative zero positive.
    (to_local(source) + 0.0).as_vec3().to_array()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::testing::Map;

    fn start(map: &Map) -> Start {
        find(map.lumps(), &spawns(&map.entities), &map.sky_room())
    }

    #[test]
    fn the_master_start_comes_before_other_starts_and_those_before_other_spawns() {
        let spawns = [
            "{ classname info_ff_teamspawn origin 32 }",
            "{ classname info_player_start origin 64 }",
            r#"{ classname info_player_start origin "96 32 64" spawnflags 1 angles "10 90 0" }"#,
        ];
        let [one, two, all] =
            [1, 2, 3].map(|count| start(&Map::two_rooms(&spawns[..count].concat())));
        assert_eq!((one.position[0], two.position[0]), (1.0, 2.0));
        assert_eq!(all, Start { position: [3.0, 2.0, -1.0], yaw: 90.0, pitch: 10.0 });
    }

    #[test]
    fn a_spawn_in_a_wall_is_passed_over() {
        let mut map = Map::two_rooms(
            "{ classname info_player_start origin 32 } { classname info_player_rebel origin -32 }",
        );
        map.leaves[0].contents = contents::SOLID;
        assert_eq!(start(&map).position, [-1.0, 0.0, 0.0]);
    }

    #[test]
    fn without_a_spawn_it_is_the_floor_of_the_largest_leaf_outside_the_sky_room() {
        assert_eq!(start(&Map::two_rooms("")).position, [8.0, -1.0, 0.0]);
        let with_sky = Map::two_rooms("{ classname sky_camera origin 9 }");
        assert_eq!(start(&with_sky).position, [-2.0, -1.0, 0.0]);
    }
}
