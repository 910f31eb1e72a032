use formats::bundle::{Bounds, Cells, FaceRecord};

use super::cut;
use super::tests::{Seen, seen};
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
    for fragment in seen(&fragments) {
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
    assert!(surfaces.skipped.iter().all(|reason| reason.ends_with("has no area")), "{path}");
    let faces = stats.world_faces + stats.sky_room_faces + surfaces.skipped.len() as u64;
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
