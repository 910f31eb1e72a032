//! Real maps, checked against their own brushes' planes.

use std::io::Write;

use formats::bsp::flags::contents;
use formats::bundle::BrushVolume;
use glam::{DVec3, DVec4, Vec4};

use super::*;
use crate::geometry::placement::{ModelPlacement, placements};
use crate::geometry::solids::{model_volumes, place};
use crate::geometry::space::{box_around, to_local, to_source};
use crate::geometry::start::spawns;
use crate::geometry::surfaces::displacement_triangles;
use crate::geometry::testing::{Map, corpus_maps};

const VOXEL: f64 = 1.0 / 16.0;
/// About how many faces, triangles and boxes of each map are looked at.
const SAMPLES: usize = 400;

fn sample<T>(items: &[T]) -> impl Iterator<Item = &T> {
    items.iter().step_by(items.len() / SAMPLES + 1)
}

fn voxel_at(point: DVec3) -> Voxel {
    (point / VOXEL).floor().as_ivec3().to_array()
}

/// What the map itself says is solid, in map-local blocks.
struct Truth<'a> {
    map: &'a Map,
    brushes: Vec<Vec<DVec4>>,
    /// The drawn flat faces of the world, clockwise, with their normals.
    faces: Vec<(Vec<DVec3>, DVec3)>,
    /// Triangles, and whether they stop a player.
    terrain: Vec<([DVec3; 3], bool)>,
}

impl<'a> Truth<'a> {
    fn of(map: &'a Map) -> Self {
        let (lumps, sky_room) = (map.lumps(), map.sky_room());
        let mut truth = Self { map, brushes: Vec::new(), faces: Vec::new(), terrain: Vec::new() };
        for placement in placements(&map.entities).iter().chain([&ModelPlacement::WORLD]) {
            if !placement.mover && placement.collides(lumps).unwrap() {
                truth.add_brushes(placement, model_volumes(lumps, placement.model).unwrap());
            }
        }
        for face in lumps.model_faces(0).unwrap().filter(|&face| !sky_room.holds_face(face)) {
            let shape = map.faces[face as usize];
            if let Some(info) = shape.dispinfo.map(|index| map.dispinfo[index as usize]) {
                let triangles = displacement_triangles(lumps, face).unwrap().unwrap();
                let stops = info.stops_player && info.contents & contents::WATER == 0;
                truth.terrain.extend(triangles.into_iter().map(|triangle| (triangle, stops)));
            } else if lumps.drawn_texinfo(face).unwrap().is_some() {
                let corners = lumps.face_corners(face).unwrap().into_iter().map(to_local).collect();
                let plane = &map.planes[shape.plane as usize];
                truth.faces.push((corners, ModelPlacement::WORLD.transform().plane(plane).0));
            }
        }
        truth
    }

    fn add_brushes(&mut self, placement: &ModelPlacement, volumes: Vec<BrushVolume>) {
        let moved = |point: DVec3| placement.transform().point(to_source(point));
        let placed = |plane: &[f32; 4]| {
            let plane = Vec4::from(*plane).as_dvec4();
            let normal = moved(plane.truncate()) - moved(DVec3::ZERO);
            normal.extend(plane.w + normal.dot(moved(DVec3::ZERO)))
        };
        let solid = volumes.iter().filter(|volume| volume.contents & contents::STOPS_PLAYER != 0);
        self.brushes.extend(solid.map(|volume| volume.planes.iter().map(placed).collect()));
    }

    fn drawn(&self) -> Option<Bounds> {
        let flat = self.faces.iter().flat_map(|(corners, _)| corners.iter().copied());
        let corners = flat.chain(self.terrain.iter().flat_map(|&(corners, _)| corners));
        let [min, max] = box_around(corners)?;
        let cell = |point: DVec3| point.floor().as_ivec3().to_array();
        Some(Bounds { min: cell(min - 1e-3), max: cell(max) })
    }

    /// Whether a cube that reaches `half` from `point` is behind every side of some brush.
    fn near_brush(&self, point: DVec3, half: f64) -> bool {
        let inside = |plane: &DVec4| {
            let normal = plane.truncate();
            normal.dot(point) - normal.abs().element_sum() * half <= plane.w
        };
        self.brushes.iter().any(|planes| planes.iter().all(inside))
    }

    fn near_terrain(&self, point: DVec3) -> bool {
        self.terrain.iter().filter(|(_, stops)| *stops).any(|&([a, b, c], _)| {
            point.distance(point.clamp(a.min(b).min(c), a.max(b).max(c))) < 3.0 * VOXEL
                && (b - a).cross(c - a).normalize().dot(point - a).abs() < 3.0 * VOXEL
        })
    }

    /// Whether `point` is in an open leaf, and further from every brush than rounding reaches.
    fn is_air(&self, point: DVec3) -> bool {
        let leaf = self.map.lumps().leaf_at(to_source(point)).unwrap();
        leaf.contents & contents::SOLID == 0 && !self.near_brush(point, VOXEL)
    }

    /// Points on solid surfaces that have air in front, with their normals.
    fn walls(&self) -> Vec<(DVec3, DVec3)> {
        let flat = sample(&self.faces).filter_map(|(corners, normal)| {
            let centre = corners.iter().sum::<DVec3>() / corners.len() as f64;
            self.near_brush(centre - normal * 0.01, -0.002).then_some((centre, *normal))
        });
        let terrain =
            sample(&self.terrain).filter(|(_, stops)| *stops).filter_map(|([a, b, c], _)| {
                Some(((a + b + c) / 3.0, (b - a).cross(c - a).try_normalize()?))
            });
        let is_open =
            |&(centre, normal): &(DVec3, DVec3)| self.is_air(centre + normal * 1.8 * VOXEL);
        flat.chain(terrain).filter(is_open).collect()
    }
}

#[test]
fn real_maps_collide_at_their_surfaces_and_nowhere_else() {
    let Some(maps) = corpus_maps() else {
        let test = "real_maps_collide_at_their_surfaces_and_nowhere_else";
        return writeln!(std::io::stderr(), "SKIPPED: {test}: no corpus").unwrap();
    };
    let (mut faults, mut walls_seen) = (Vec::new(), 0);
    for entry in maps {
        let (map, truth) = (&entry.map, Truth::of(&entry.map));
        let solids = place(map.lumps(), &placements(&map.entities), &map.sky_room()).unwrap();
        let collision = collide(&solids, truth.drawn());
        let mut fault = |what: &str, at: DVec3| faults.push(format!("{}: {what} {at}", entry.path));
        assert_eq!(solids.skipped, [""; 0], "{}", entry.path);

        let walls = truth.walls();
        walls_seen += walls.len();
        for (point, normal) in walls {
            // From the air in front to just behind the surface.
            let mut approach = (-1..12).map(|step| point + normal * f64::from(step) * 0.01);
            if !approach.any(|point| is_occupied(&collision, voxel_at(point))) {
                fault("a way in at", point);
            }
        }
        for point in
            spawns(&map.entities).origins().map(|origin| to_local(origin.into()) + DVec3::Y)
        {
            if is_occupied(&collision, voxel_at(point)) && !truth.near_brush(point, 0.0) {
                fault("a spawn is blocked at", point);
            }
        }
        let blocks: Vec<_> = collision.cells.blocks().collect();
        for [min, max] in sample(&blocks).filter_map(|&(cell, _)| placed(&collision, cell).last()) {
            let [min, max] = [min, max].map(|corner| DVec3::from(corner.map(f64::from)));
            for point in [min + 0.5, max - 0.5].map(|centre| centre * VOXEL) {
                if !truth.near_brush(point, VOXEL / 2.0) && !truth.near_terrain(point) {
                    fault("stray collision at", point);
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(walls_seen > 5000, "{walls_seen}");
}

#[test]
fn threads_do_not_change_a_real_map() {
    let Some(mut maps) = corpus_maps() else {
        let test = "threads_do_not_change_a_real_map";
        return writeln!(std::io::stderr(), "SKIPPED: {test}: no corpus").unwrap();
    };
    let map = maps.next().unwrap().map;
    let drawn = Truth::of(&map).drawn();
    let [one, many] = [1, 5].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let solids = || place(map.lumps(), &placements(&map.entities), &map.sky_room()).unwrap();
        pool.install(|| collide(&solids(), drawn))
    });
    assert!(one == many && !one.sections.is_empty());
}
