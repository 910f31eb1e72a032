use formats::bsp::flags::surface;
use formats::bsp::{DispInfo, DispVert, LumpId, Model, Vertex};
use formats::bundle::Bounds;
use proptest::prelude::*;

use super::*;
use crate::geometry::space::{to_source, widen};
use crate::geometry::testing::{Map, entities};

const SQUARE: [Vertex; 4] =
    [[0.0, 0.0, 0.0], [128.0, 0.0, 0.0], [128.0, 128.0, 0.0], [0.0, 128.0, 0.0]];

fn square() -> Map {
    let mut map = Map::empty();
    map.add_face(&SQUARE);
    map
}

/// Terrain whose grid starts at `SQUARE[1]`, and rises by one unit with each vertex.
fn hill() -> Map {
    let mut map = square();
    map.faces[0].dispinfo = Some(0);
    map.dispinfo = vec![DispInfo {
        start: SQUARE[1],
        first_vertex: 0,
        power: 2,
        contents: 1,
        stops_player: true,
    }];
    let vertex = |at: u8| DispVert {
        direction: [0.0, 0.0, 1.0],
        distance: at.into(),
        alpha: f32::from(at) * 10.0,
    };
    map.disp_verts = (0..25).map(vertex).collect();
    map
}

#[test]
fn a_floor_gives_its_material_and_bounds() {
    let mut map = square();
    map.texinfo[0].texture = [[0.25, 0.0, 9.0, 0.0], [0.0, -2.0, 0.0, 0.0]];
    let surfaces = map.surfaces().unwrap();
    let brick = MaterialUse {
        name: "brick".into(),
        average_color: [0.5; 3],
        blocks_per_repeat: [8.0, 0.5],
    };
    assert_eq!(surfaces.materials, [brick]);
    assert_eq!(surfaces.bounds, Some(Bounds { min: [0, -1, -4], max: [3, -1, -1] }));
}

#[test]
fn an_entity_is_turned_and_then_moved() {
    let mut map = square();
    map.models.insert(0, Model { head_node: -1, first_face: 0, face_count: 0 });
    map.entities = entities(
        r#"{ classname func_brush model *1 origin "320 0 64" angles "0 90 0" }
           { classname func_brush model *2 }"#,
    );
    let surfaces = map.surfaces().unwrap();
    assert_eq!(surfaces.bounds, Some(Bounds { min: [6, 1, -4], max: [9, 1, -1] }));
    assert_eq!(surfaces.skipped, ["an entity names model *2, which is absent"]);
}

#[test]
fn terrain_faces_up_and_carries_what_its_flat_face_has() {
    let map = hill();
    let mut count = 0;
    let check = |triangle: &Polygon<'_>| {
        count += 1;
        assert!(triangle.normal.y > 0.9);
        for &corner in triangle.corners {
            let (at, source) = (DVec3::from(corner).extend(1.0), to_source(corner.into()));
            let (column, row) = (source.y / 32.0, 4.0 - source.x / 32.0);
            assert_eq!(source.z, row * 5.0 + column);
            let u = (widen([1.0, 0.5, 0.0]).dot(source) + 7.0) / 64.0;
            for (projection, expected) in [
                (triangle.chart[0], column / 4.0),
                (triangle.chart[1], row / 4.0),
                (triangle.blend, source.z * 10.0 / 255.0),
                (triangle.texture[0], u),
            ] {
                assert!((projection.dot(at) - expected).abs() < 1e-12);
            }
        }
    };
    map.surfaces().unwrap().for_each_polygon(0, check);
    assert_eq!(count, 32);
}

#[test]
fn undrawn_terrain_still_has_triangles() {
    let mut map = hill();
    map.texinfo[0].flags = surface::NO_DRAW;
    assert_eq!(map.surfaces().unwrap(), Surfaces::default());
    assert_eq!(displacement_triangles(map.lumps(), 0).unwrap().unwrap().len(), 32);
}

#[test]
fn malformed_faces_are_named_and_the_rest_are_kept() {
    let [a, b, c, d] = SQUARE;
    let mut map = square();
    map.add_face(&[a, b, [f32::NAN; 3]]);
    map.add_face(&[a, b, [0.0, 2e5, 0.0]]);
    map.add_face(&[a, b, a]);
    map.add_face(&[a, b, d, c, d]);
    map.add_face(&[a, b, [96.0, 32.0, 500.0], d]);
    let surfaces = map.surfaces().unwrap();
    assert_eq!(surfaces.faces.len(), 1);
    let far = "has a corner that is not a number or is absurdly far away";
    let bent = "is not flat and convex";
    let expected = [(1, far), (2, far), (4, bent), (5, bent)];
    let expected = expected.map(|(face, fault)| format!("face {face} {fault}"));
    assert_eq!(surfaces.skipped, expected);
    assert_eq!(surfaces.stats.empty_faces, 1);
}

#[test]
fn an_index_out_of_range_blames_the_record_that_holds_it() {
    let blamed = |damage: fn(&mut Map)| {
        let mut map = hill();
        damage(&mut map);
        map.surfaces().unwrap_err().lump
    };
    assert_eq!(blamed(|map| map.models[0].face_count = 2), LumpId::MODELS);
    assert_eq!(blamed(|map| map.faces[0].first_edge = u32::MAX), LumpId::FACES);
    assert_eq!(blamed(|map| map.surfedges[1] = i32::MIN), LumpId::SURFEDGES);
    assert_eq!(blamed(|map| map.edges[2] = [9, 9]), LumpId::EDGES);
    assert_eq!(blamed(|map| map.texinfo[0].texdata = Some(1)), LumpId::TEXINFO);
    assert_eq!(blamed(|map| map.texdata[0].name = 1), LumpId::TEXDATA);
    assert_eq!(blamed(|map| map.dispinfo[0].power = 40), LumpId::DISPINFO);
    assert_eq!(blamed(|map| map.dispinfo[0].first_vertex = 1), LumpId::DISPINFO);
}

#[test]
fn a_map_with_too_much_area_is_refused() {
    let mut map = Map::empty();
    for _ in 0..7 {
        map.add_face(&SQUARE.map(|corner| corner.map(|coordinate| coordinate * 1000.0)));
    }
    let message =
        "record 6 of lump 7 (faces) takes the map past the limit of 100 million fragments";
    assert_eq!(map.surfaces().unwrap_err().to_string(), message);
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_number_anywhere_gives_finite_patches(number in prop::num::f32::ANY, place in 0..6) {
        let mut map = hill();
        map.add_face(&SQUARE);
        *match place {
            0 => &mut map.texinfo[0].texture[0][1],
            1 => &mut map.texinfo[0].lightmap[1][3],
            2 => &mut map.planes[1].normal[0],
            3 => &mut map.disp_verts[7].alpha,
            4 => &mut map.disp_verts[7].distance,
            _ => &mut map.vertexes[5][2],
        } = number;
        let fragments = crate::geometry::fragments::cut(&map.surfaces().unwrap(), &Default::default());
        for patch in fragments.sections.iter().flat_map(|(_, section)| &section.patches) {
            let projections = patch.texture.iter().chain(&patch.chart).chain([&patch.blend]);
            prop_assert!(projections.flatten().chain(&patch.normal).all(|part| part.is_finite()));
        }
    }
}
