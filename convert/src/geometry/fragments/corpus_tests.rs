use std::collections::BTreeMap;

use formats::bundle::{Bounds, Cells, FaceRecord, Faces};

use super::tests::{Seen, seen};
use super::{Cut, Fragments, cut, cut_faces};
use crate::geometry::testing::{CorpusMap, Map, corpus_maps};

#[test]
fn fragments_of_real_maps_add_up_to_their_faces() {
    let Some(maps) = corpus_maps() else { return };
    assert_eq!(maps.inspect(check).count(), 31);
}

fn check(CorpusMap { path, map, flat_world_faces, flat_world_area }: &CorpusMap) {
    let surfaces = map.surfaces().unwrap();
    let (fragments, stats) = (cut(&surfaces, &Cells::default()), surfaces.stats);
    let (mut world, mut terrain, mut entities, mut bounds) = (0.0, 0.0, 0.0, None);
    let moving: Vec<_> = surfaces.faces_by_mover().into_values().flatten().collect();
    let Cut { sections, patch_faces } = cut_faces(&surfaces, &moving, &Cells::default());
    let movers = Fragments { sections, faces: Faces { faces: Vec::new(), patch_faces } };
    for fragment in seen(&fragments).chain(seen(&movers)) {
        let face = surfaces.faces[fragment.face];
        *match (face.displacement, face.model) {
            (true, _) => &mut terrain,
            (false, 0) => &mut world,
            (false, _) => &mut entities,
        } += fragment.area();
        // The map compiler's own T-junction vertices dent some edges by a fraction of a unit.
        assert!(fragment.concavity() < 5e-3, "{path}, {face:?}");
        assert!(face.displacement || is_on_its_lightmap(map, &face, &fragment), "{path}, {face:?}");
        let cell = Bounds::of(fragment.cell);
        bounds = Some(cell.union(bounds.unwrap_or(cell)));
    }

    assert_eq!(bounds, surfaces.bounds, "{path}");
    assert_eq!(surfaces.skipped, [""; 0], "{path}");
    let faces = stats.world_faces + stats.sky_room_faces + stats.empty_faces;
    assert_eq!(faces, *flat_world_faces, "{path}");
    let close = |found: f64, expected: f64, share| (found - expected).abs() <= expected * share;
    assert!(close(world + stats.sky_room_area, *flat_world_area, 1e-3), "{path}");
    assert!(close(world, stats.world_area, 1e-5), "{path}");
    assert!(close(terrain, stats.terrain_area, 1e-6), "{path}");
    assert!(close(entities, stats.entity_area, 1e-5), "{path}");
}

fn is_on_its_lightmap(map: &Map, face: &FaceRecord, fragment: &Seen) -> bool {
    let lighting = map.lighting[face.source_face as usize];
    let is_within = |corner, axis: usize| {
        let luxel =
            fragment.value(fragment.patch.chart[axis], corner) - f64::from(lighting.min[axis]);
        (-0.01..f64::from(lighting.extent[axis]) + 0.01).contains(&luxel)
    };
    let is_lit = lighting.offset.is_some() && !map.luxels.is_empty();
    !is_lit || fragment.corners.iter().all(|&corner| is_within(corner, 0) && is_within(corner, 1))
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let Some(mut maps) = corpus_maps() else { return };
    let surfaces = maps.next().unwrap().map.surfaces().unwrap();
    let [one, many] = [1, 7].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| cut(&surfaces, &Cells::default()))
    });
    assert!(one == many);
}

/// Light is smooth across the seams of terrain only if every lightmap lies the right way round.
#[test]
fn terrain_light_meets_best_as_it_is_laid() {
    let Some(maps) = corpus_maps() else { return };
    let mut judged = 0;
    for CorpusMap { path, map, .. } in maps.filter(|real| !real.map.luxels.is_empty()) {
        let seams = terrain_seams(&map);
        if seams.len() < 100 {
            continue;
        }
        let mismatch = |lay: fn([f64; 2]) -> [f64; 2]| -> f64 {
            let light = |&(face, chart): &(u32, [f64; 2])| brightness(&map, face, lay(chart));
            seams.iter().map(|[one, other]| (light(one) - light(other)).abs()).sum()
        };
        let wrong: [fn(_) -> _; 4] = [
            |[u, v]: [f64; 2]| [v, u],
            |[u, v]: [f64; 2]| [1.0 - u, v],
            |[u, v]: [f64; 2]| [u, 1.0 - v],
            |[u, v]: [f64; 2]| [1.0 - u, 1.0 - v],
        ];
        let best_wrong = wrong.map(mismatch).into_iter().fold(f64::INFINITY, f64::min);
        assert!(mismatch(|chart| chart) * 5.0 < best_wrong, "{path}");
        judged += 1;
    }
    assert_eq!(judged, 7);
}

/// The face and chart coordinates on both sides of each point that two displacements share.
fn terrain_seams(map: &Map) -> Vec<[(u32, [f64; 2]); 2]> {
    let fragments = cut(&map.surfaces().unwrap(), &Cells::default());
    let mut points = BTreeMap::<_, BTreeMap<_, _>>::new();
    for fragment in seen(&fragments).filter(|at| fragments.faces.faces[at.face].displacement) {
        for &corner in &fragment.corners {
            let chart = fragment.patch.chart.map(|axis| fragment.value(axis, corner));
            let faces = points.entry((corner * 64.0).round().as_ivec3().to_array()).or_default();
            faces.insert(fragments.faces.faces[fragment.face].source_face, chart);
        }
    }
    points.into_values().filter_map(|faces| Vec::from_iter(faces).try_into().ok()).collect()
}

fn brightness(map: &Map, face: u32, chart: [f64; 2]) -> f64 {
    let lighting = map.lighting[face as usize];
    let Some(start) = lighting.offset else { return 0.0 };
    let [x, y] = [0, 1].map(|axis| (chart[axis] * f64::from(lighting.extent[axis])).round() as u32);
    let luxel = &map.luxels[(start + 4 * (y * (lighting.extent[0] + 1) + x)) as usize..];
    (f64::from(luxel[1]) * 2f64.powi(luxel[3].cast_signed().into())).sqrt()
}
