//! The 3D skybox room: the sealed area around `sky_camera`, which is no part of the world.

use formats::bsp::Leaf;
use formats::bsp::entities::Entity;
use formats::bsp::flags::contents;
use glam::DVec3;

use super::space::{box_around, to_source, widen};
use super::surfaces::displacement_triangles;
use super::{Corrupt, Lumps, start};

/// The points that tell the room from the world, in Source's coordinates.
#[derive(Clone, Debug, Default, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct SkyProbes {
    cameras: Vec<[f64; 3]>,
    players: Vec<[f64; 3]>,
}

/// The sky cameras and, if there is one, the player spawns.
pub fn probes(entities: &[Entity]) -> SkyProbes {
    let cameras = entities.iter().filter(|entity| entity.class() == "sky_camera");
    let cameras: Vec<_> = cameras.map(|camera| camera.vector("origin")).collect();
    if cameras.is_empty() {
        return SkyProbes::default();
    }
    SkyProbes { cameras, players: start::spawns(entities).origins().collect() }
}

/// What lies in the room, and so is left out of the map. The default is no room.
#[derive(Clone, Debug, Default, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct SkyRoom {
    areas: Vec<u16>,
    /// The bounds of each of its leaves, and of them all, in Source's coordinates.
    leaf_boxes: Vec<[[i16; 3]; 2]>,
    bounds: [[f64; 3]; 2],
    faces: Vec<u32>,
    brushes: Vec<u32>,
    is_inverted: bool,
}

impl SkyRoom {
    /// What is left out of the room: each test holds for all that is not in it.
    #[must_use]
    pub fn inverted(&self) -> Self {
        Self { is_inverted: !self.is_inverted, ..self.clone() }
    }

    /// Whether the map has no room.
    pub fn is_empty(&self) -> bool {
        self.areas.is_empty()
    }

    /// Whether a leaf of the world is open space of the room.
    pub fn holds_leaf(&self, leaf: &Leaf) -> bool {
        is_open(leaf) && self.areas.binary_search(&leaf.area).is_ok() != self.is_inverted
    }

    /// Whether a face of the world, flat or displaced, is in the room.
    pub fn holds_face(&self, face: u32) -> bool {
        self.faces.binary_search(&face).is_ok() != self.is_inverted
    }

    /// Whether a brush of the world is in the room, or is a wall of the room alone.
    pub fn holds_brush(&self, brush: u32) -> bool {
        self.brushes.binary_search(&brush).is_ok() != self.is_inverted
    }

    /// Whether a placed brush entity with these map-local corners is in the room.
    pub fn holds_entity(&self, corners: impl IntoIterator<Item = DVec3>) -> bool {
        let around = box_around(corners.into_iter().map(to_source));
        around.is_some_and(|around| self.reaches(around)) != self.is_inverted
    }

    fn reaches(&self, around: [DVec3; 2]) -> bool {
        self.is_near([around[0].midpoint(around[1]); 2])
            && self.leaf_boxes.iter().any(|&leaf| touch(leaf.map(corner), around))
    }

    fn is_near(&self, around: [DVec3; 2]) -> bool {
        touch(self.bounds.map(DVec3::from), around)
    }
}

/// Finds the room. There is none if the camera shares its area with a player, as after a leak.
///
/// Reads every lump but `texinfo`, `texdata`, the texture names and `leaf_brushes`, and none at
/// all if there is no camera.
pub fn find(lumps: Lumps<'_>, probes: &SkyProbes) -> Result<SkyRoom, Corrupt> {
    let mut areas = areas_at(lumps, &probes.cameras, 0.0)?;
    // A spawn stands on the floor, where the tree may say solid.
    let played = areas_at(lumps, &probes.players, 1.0)?;
    areas.retain(|area| !played.contains(area));
    if areas.is_empty() {
        return Ok(SkyRoom::default());
    }
    let mut room = SkyRoom { areas, ..SkyRoom::default() };
    let mut world = lumps.walk(0, |_| [true; 2])?;
    world.sort_unstable();
    world.dedup();
    world.retain(|&leaf| is_open(&lumps.leaves[leaf as usize]));
    let (inside, outside): (Vec<_>, Vec<_>) =
        world.into_iter().partition(|&leaf| room.holds_leaf(&lumps.leaves[leaf as usize]));
    if outside.is_empty() {
        return Ok(SkyRoom::default());
    }

    let leaves = inside.iter().map(|&leaf| &lumps.leaves[leaf as usize]);
    room.leaf_boxes = leaves.map(|leaf| [leaf.min, leaf.max]).collect();
    let corners = room.leaf_boxes.as_flattened().iter().copied().map(corner);
    room.bounds = box_around(corners).unwrap_or_default().map(Into::into);
    room.faces = faces_in(lumps, &room, &inside)?;
    room.brushes = brushes_in(lumps, &room)?;
    Ok(room)
}

fn is_open(leaf: &Leaf) -> bool {
    leaf.contents & contents::SOLID == 0
}

fn corner(corner: [i16; 3]) -> DVec3 {
    corner.map(f64::from).into()
}

fn touch([min, max]: [DVec3; 2], [other_min, other_max]: [DVec3; 2]) -> bool {
    min.cmple(other_max).all() && other_min.cmple(max).all()
}

fn areas_at(lumps: Lumps<'_>, points: &[[f64; 3]], lift: f64) -> Result<Vec<u16>, Corrupt> {
    let mut areas = Vec::new();
    for &point in points {
        let leaf = lumps.leaf_at(DVec3::from(point) + DVec3::Z * lift)?;
        areas.extend(is_open(leaf).then_some(leaf.area));
    }
    areas.sort_unstable();
    areas.dedup();
    Ok(areas)
}

fn faces_in(lumps: Lumps<'_>, room: &SkyRoom, leaves: &[u32]) -> Result<Vec<u32>, Corrupt> {
    let mut listed = vec![false; 1 << u16::BITS];
    for &leaf in leaves {
        for &face in lumps.faces_of_leaf(leaf)? {
            listed[usize::from(face)] = true;
        }
    }
    let mut faces = Vec::new();
    for face in lumps.model_faces(0)? {
        let is_inside = match lumps.faces[face as usize].dispinfo {
            Some(_) => holds_terrain(lumps, room, face)?,
            None => listed.get(face as usize) == Some(&true),
        };
        faces.extend(is_inside.then_some(face));
    }
    Ok(faces)
}

/// No leaf lists terrain, and it may stick out through walls, so its triangles vote.
fn holds_terrain(lumps: Lumps<'_>, room: &SkyRoom, face: u32) -> Result<bool, Corrupt> {
    let triangles = displacement_triangles(lumps, face)?.unwrap_or_default();
    let around = box_around(triangles.as_flattened().iter().copied().map(to_source));
    if !around.is_some_and(|around| room.is_near(around)) {
        return Ok(false);
    }
    let mut lead = 0;
    for [a, b, c] in triangles {
        let leaf = lumps.leaf_at(to_source((a + b + c) / 3.0))?;
        lead += if room.holds_leaf(leaf) { 1 } else { -i32::from(is_open(leaf)) };
    }
    Ok(lead >= 0)
}

/// The brushes at the room that border no open space outside it.
fn brushes_in(lumps: Lumps<'_>, room: &SkyRoom) -> Result<Vec<u32>, Corrupt> {
    let mut brushes = Vec::new();
    for brush in 0..lumps.brushes.len() as u32 {
        let Some([min, max]) = brush_box(lumps, brush)? else { continue };
        let [min, max] = [min - 1.0, max + 1.0];
        if !room.is_near([min, max]) {
            continue;
        }
        let touched = lumps.walk(0, |plane| {
            let normal = widen(plane.normal);
            let height = normal.dot(min.midpoint(max)) - f64::from(plane.distance);
            let reach = normal.abs().dot(max - min) / 2.0;
            [height + reach > 0.0, height - reach < 0.0]
        })?;
        let mut leaves = touched.iter().map(|&leaf| &lumps.leaves[leaf as usize]);
        if leaves.all(|leaf| !is_open(leaf) || room.holds_leaf(leaf)) {
            brushes.push(brush);
        }
    }
    Ok(brushes)
}

/// The map compiler gives every brush a side or a bevel along each axis.
fn brush_box(lumps: Lumps<'_>, brush: u32) -> Result<Option<[DVec3; 2]>, Corrupt> {
    let (mut min, mut max) = (DVec3::NEG_INFINITY, DVec3::INFINITY);
    for (_, plane) in lumps.sides_of_brush(brush)? {
        for axis in 0..3 {
            match plane.normal[axis] {
                1.0 => max[axis] = plane.distance.into(),
                -1.0 => min[axis] = (-plane.distance).into(),
                _ => {}
            }
        }
    }
    Ok((min.is_finite() && max.is_finite()).then_some([min, max]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::space::to_local;
    use crate::geometry::surfaces;
    use crate::geometry::testing::{Map, corpus_maps};

    #[test]
    fn a_camera_among_the_players_or_in_the_only_area_makes_no_room() {
        let camera = "{ classname sky_camera origin 9 }";
        let with_player =
            |x| Map::two_rooms(&format!("{camera} {{ classname info_player_start origin {x} }}"));
        let (apart, together) = (with_player(-9), with_player(20));
        let room = apart.sky_room();
        assert!(room.holds_leaf(&apart.leaves[0]) && !room.holds_leaf(&apart.leaves[1]));
        assert!(room.holds_entity([DVec3::X]) && !room.holds_entity([DVec3::NEG_X]));
        assert_eq!(room, with_player(-50).sky_room());
        assert!(together.sky_room().is_empty());

        let mut leaked = Map::two_rooms(camera);
        leaked.leaves[1].area = leaked.leaves[0].area;
        assert!(leaked.sky_room().is_empty());
    }

    #[test]
    fn real_maps_lose_their_room_and_nothing_else() {
        let Some(maps) = corpus_maps() else { return };
        let mut rooms = 0;
        for real in maps {
            let (path, map, room) = (&real.path, &real.map, real.map.sky_room());
            let Some(&camera) = probes(&map.entities).cameras.first() else { continue };
            assert!(room.holds_entity([to_local(camera.into())]), "{path}");
            // In these maps the room is a box with nothing else near it.
            let is_at_room = |[min, max]: [DVec3; 2]| room.is_near([min - 8.0, max + 8.0]);
            let all = surfaces::place(map.lumps(), &[], &SkyRoom::default()).unwrap().faces;
            let mut others: Vec<_> = all.iter().map(|face| face.source_face).collect();
            others.retain(|&face| {
                !is_at_room(box_around(map.lumps().face_corners(face).unwrap()).unwrap())
            });
            let kept = surfaces::place(map.lumps(), &[], &room).unwrap().faces;
            assert!(kept.iter().map(|face| face.source_face).eq(others), "{path}");
            for brush in 0..map.brushes.len() as u32 {
                let around = brush_box(map.lumps(), brush).unwrap().unwrap();
                assert_eq!(room.holds_brush(brush), is_at_room(around), "{path}, brush {brush}");
            }
            rooms += 1;
        }
        assert_eq!(rooms, 5);
    }
}
