//! What the builder promises, as the independent `vbsp` crate reads it.

use src2mcc_mapgen::{
    Brush, BspOptions, Contents, DVec3, Entity, Light, LightLumps, Lzma, Map, Plane, ZipMethod,
    demo, lump,
};
use vbsp::Bsp;

const SOLID: i32 = 1;

fn room() -> Map {
    let mut map = Map::default();
    map.room([-512, -256, 0], [512, 256, 128], "test/wall");
    map.spawn(Entity::point("info_player_start", [0, 0, 0]));
    map
}

fn read(map: &Map) -> Bsp {
    Bsp::read(&map.to_bsp()).unwrap()
}

fn vector(v: vbsp::Vector) -> DVec3 {
    DVec3::new(v.x.into(), v.y.into(), v.z.into())
}

fn polygon(bsp: &Bsp, face: usize) -> Vec<DVec3> {
    bsp.face(face).unwrap().vertices().map(|vertex| vector(vertex.position)).collect()
}

fn polygons(bsp: &Bsp) -> Vec<Vec<DVec3>> {
    (0..bsp.faces.len()).map(|face| polygon(bsp, face)).collect()
}

/// As long as the area, and towards the side from which the points run clockwise.
fn area_vector(points: &[DVec3]) -> DVec3 {
    let fan = points.windows(2).map(|edge| (edge[1] - points[0]).cross(edge[0] - points[0]));
    fan.sum::<DVec3>() / 2.0
}

fn total_area(map: &Map) -> f64 {
    polygons(&read(map)).iter().map(|points| area_vector(points).length()).sum()
}

/// The contents, cluster and area at a point. `vbsp` sorts its leaves, so they come from the lump.
fn leaf_at(bsp: &Bsp, leaves: &[u8], point: DVec3) -> (i32, i16, i16) {
    let mut at = bsp.models[0].head_node;
    while at >= 0 {
        let node = &bsp.nodes[at as usize];
        let plane = &bsp.planes[node.plane_index as usize];
        at = node.children[usize::from(vector(plane.normal).dot(point) < plane.dist.into())];
    }
    let leaf = &leaves[!at as usize * 32..];
    let short = |at: usize| i16::from_le_bytes([leaf[at], leaf[at + 1]]);
    (i32::from_le_bytes(leaf[..4].try_into().unwrap()), short(4), short(6) & 511)
}

fn lumps(map: &Map) -> Vec<Vec<u8>> {
    map.compile().lumps(&BspOptions::default())
}

/// The red of the luxel nearest to a point of the floor.
fn floor_light(map: &Map, point: DVec3) -> f64 {
    let (bsp, light) = (read(map), &lumps(map)[lump::LIGHTING]);
    let luxel = |index: usize| {
        let face = bsp.face(index)?;
        let texture = face.texture();
        let axes = [texture.light_map_scale, texture.light_map_transform];
        let [x, y] = [0, 1].map(|axis| {
            let [x, y, z, offset] = axes[axis].map(f64::from);
            (DVec3::new(x, y, z).dot(point) + offset).round() as i32
                - face.light_map_texture_min[axis]
        });
        let [width, height] = face.light_map_texture_size.map(|steps| steps + 1);
        let on_floor = polygon(&bsp, index).iter().all(|corner| corner.z == 0.0);
        (on_floor && (0..width).contains(&x) && (0..height).contains(&y))
            .then(|| (face.light_offset + (y * width + x) * 4) as usize)
    };
    let at = (0..bsp.faces.len()).find_map(luxel).unwrap();
    f64::from(light[at]) * f64::from(light[at + 3] as i8).exp2() / 255.0
}

const ROOM_AREA: f64 = 2.0 * (1024.0 * 512.0 + 1024.0 * 128.0 + 512.0 * 128.0);

#[test]
fn a_sealed_room_keeps_only_its_inside() {
    assert!(room().compile().is_sealed());
    assert_eq!(total_area(&room()), ROOM_AREA);
}

#[test]
fn a_room_that_leaks_keeps_its_outside() {
    let mut map = room();
    map.brushes.pop();
    assert!(!map.compile().is_sealed());
    assert!(total_area(&map) > ROOM_AREA);
}

#[test]
fn overlapping_brushes_show_only_their_union() {
    let mut map = room();
    map.add(Brush::cuboid([64, 0, -16], [128, 64, 32], "test/a"));
    map.add(Brush::cuboid([96, 0, 0], [160, 64, 32], "test/b"));
    assert_eq!(total_area(&map), ROOM_AREA + 2.0 * (96.0 + 64.0) * 32.0);
}

#[test]
fn only_spaces_with_entities_are_open_and_each_is_an_area() {
    let mut map = room();
    map.room([0, 1000, 0], [64, 1064, 64], "tools/toolsskybox");
    map.room([0, 2000, 0], [64, 2064, 64], "test/wall");
    map.spawn(Entity::point("sky_camera", [32, 1032, 32]));
    map.add(Brush::cuboid([64, 0, 0], [128, 64, 32], "test/water").filled(Contents::Water));
    let (bsp, lumps) = (read(&map), lumps(&map));
    let at = |x, y| leaf_at(&bsp, &lumps[lump::LEAVES], DVec3::new(x, y, 16.0));
    assert!(matches!(at(8.0, 8.0), (0, 0.., 1)));
    assert!(matches!(at(8.0, 1008.0), (0, 0.., 2)));
    assert!(matches!(at(80.0, 8.0), (0x1000_0020, 0.., 1)));
    assert_eq!([at(8.0, 2008.0), at(8.0, 600.0), at(9000.0, 0.0)], [(SOLID, -1, 0); 3]);
}

fn assert_faces_are_sound(map: &Map) {
    let (bsp, lumps) = (read(map), lumps(map));
    for (index, face) in bsp.faces.iter().enumerate().take(bsp.models[0].face_count as usize) {
        let (points, plane) = (polygon(&bsp, index), &bsp.planes[usize::from(face.plane_num)]);
        let normal = vector(plane.normal);
        assert!(area_vector(&points).normalize().dot(normal) > 0.99, "face {index} is reversed");
        assert!(points.iter().all(|p| (p.dot(normal) - f64::from(plane.dist)).abs() < 0.01));
        assert!(face.light_offset < 0 || face.light_map_texture_size.iter().all(|&n| n < 32));
        let in_front = points.iter().sum::<DVec3>() / points.len() as f64 + normal * 0.005;
        let buried = leaf_at(&bsp, &lumps[lump::LEAVES], in_front).0 == SOLID;
        assert!(!buried || face.displacement_info >= 0, "face {index} is buried");
    }
}

#[test]
fn faces_are_clockwise_and_open_and_meet_edge_to_edge() {
    let mut map = room();
    map.add(Brush::wedge([64, 0, 0], [192, 64, 50], [1, 0, 0], "test/ramp"));
    map.add(Brush::cuboid([-90, -7, -9], [-30, 300, 70], "test/wall").rotated([3, 17, 0]));
    let corner = [[-1, 0, 0], [0, -1, 0], [0, 0, -1]].map(|n| Plane::through([300, 9, 9], n));
    map.add(Brush::from_planes(corner, "test/rock").cut([340, 9, 9], [1, 2, 3]));
    assert_faces_are_sound(&map);
    let bsp = read(&map);
    assert_eq!(bsp.surface_edges.len(), (bsp.edges.len() - 1) * 2);
}

#[test]
fn a_brush_entity_is_stored_about_its_origin() {
    let mut map = room();
    let leaf = Brush::cuboid([100, 0, 0], [104, 64, 96], "test/door");
    map.spawn(Entity::solid("func_door", [leaf]).origin([100, 0, 48]).angles([0, 30, 0]));
    let bsp = read(&map);
    let door = &bsp.models[1];
    assert_eq!([door.mins, door.maxs].map(|v| [v.x, v.y, v.z]), [[0., 0., -48.], [4., 64., 48.]]);
    assert_eq!(door.face_count, 6);
    assert!(door.head_node > 0);
    assert!(bsp.entities.iter().any(|entity| entity.prop("model") == Some("*1")));
}

#[test]
fn terrain_follows_its_function_and_is_not_a_brush() {
    let height = |p: DVec3| p.x / 8.0 + p.y / 4.0;
    let mut map = room();
    let base = Brush::cuboid([0, 0, 0], [256, 128, 8], "test/grass");
    map.add(base.displaced([0, 0, 1], 3, |p| (height(p), 0.0)));
    let bsp = read(&map);
    assert_eq!(bsp.brushes.len(), 6);
    let points: Vec<_> = bsp.displacement(0).unwrap().displaced_vertices().map(vector).collect();
    assert_eq!(points.len(), 81);
    assert!(points.iter().all(|&p| (p.z - 8.0 - height(p)).abs() < 0.01));
}

#[test]
fn a_detail_box_renumbers_faces_and_changes_none() {
    let mut map = room();
    let before = polygons(&read(&map));
    map.add(Brush::cuboid([64, 0, 0], [80, 16, 16], "test/crate").detail());
    assert_eq!(polygons(&read(&map))[5..], before);
}

#[test]
fn a_lamp_lights_the_floor_and_casts_a_shadow() {
    let mut map = room();
    map.add(Brush::cuboid([32, -64, 0], [40, 64, 120], "test/screen").detail());
    map.lighting.flat = None;
    map.lighting.lights.push(Light::new([0, 0, 96], [0.8; 3], 96.0));
    assert!((0.8..0.95).contains(&floor_light(&map, DVec3::ZERO)));
    assert!(floor_light(&map, DVec3::X * -80.0) > 0.4);
    assert!(floor_light(&map, DVec3::X * 80.0) < 0.1);

    let before = lumps(&map);
    map.lighting.lights[0].colour *= 2.0;
    let after = lumps(&map);
    let changed: Vec<_> = (0..64).filter(|&index| before[index] != after[index]).collect();
    assert_eq!(changed, [lump::LIGHTING, lump::WORLD_LIGHTS, lump::AMBIENT]);
}

#[test]
fn thousands_of_brushes_fit() {
    let mut map = Map::default();
    map.room([-64, -64, 0], [3200, 3200, 256], "test/wall");
    map.spawn(Entity::point("info_player_start", [-32, -32, 0]));
    for index in 0..2500 {
        let post = Brush::cuboid([0, 0, 0], [24, 24, 32 + index % 7 * 16], "test/post");
        map.add(Brush {
            detail: index % 2 == 0,
            ..post.moved([index % 50 * 64, index / 50 * 64, 0])
        });
    }
    assert_eq!(read(&map).brushes.len(), 2506);
}

#[test]
fn every_container_variant_holds_the_same_map() {
    let mut map = room();
    map.pack("materials/Test/Note.txt", "packed ".repeat(20));
    let (compiled, expected) = (map.compile(), polygons(&read(&map)));
    let plain = BspOptions::default;
    let packed = |lzma| BspOptions { lzma: Some(lzma), game_lump_lzma: Some(lzma), ..plain() };
    for options in [
        BspOptions { version: 19, light: LightLumps::None, ..plain() },
        BspOptions { version: 21, light: LightLumps::Both, ..plain() },
        BspOptions { version: 21, l4d2_header: true, light: LightLumps::Hdr, ..plain() },
        BspOptions { pakfile: ZipMethod::Lzma(Lzma::EndMarker), ..packed(Lzma::EndMarker) },
        BspOptions { pakfile: ZipMethod::Lzma(Lzma::NoEndMarker), ..packed(Lzma::NoEndMarker) },
    ] {
        let bsp = Bsp::read(&compiled.write(&options)).unwrap();
        assert_eq!(polygons(&bsp), expected, "{options:?}");
        let note = bsp.pack.get("materials/Test/Note.txt").unwrap();
        assert_eq!(note.as_ref(), Some(&map.packed[0].1), "{options:?}");
    }
}

#[test]
fn an_override_replaces_a_lump() {
    let overrides = [(lump::ENTITIES, b"{\"classname\" \"other\"}".to_vec())].into();
    let file = room().compile().write(&BspOptions { overrides, ..BspOptions::default() });
    let entities = Bsp::read(&file).unwrap().entities;
    assert_eq!(entities.iter().map(|e| e.prop("classname")).collect::<Vec<_>>(), [Some("other")]);
}

#[test]
fn the_demo_maps_are_sealed_and_sound_and_their_materials_exist() {
    let content = demo::content();
    let (_, archive) = content.iter().find(|(path, _)| path.ends_with("_dir.vpk")).unwrap();
    let archive = String::from_utf8_lossy(archive);
    for (name, map) in demo::maps() {
        let map = map.flat_lit();
        assert!(map.compile().is_sealed(), "{name} leaks");
        assert_faces_are_sound(&map);
        for material in read(&map).textures().map(|texture| texture.name().to_owned()) {
            let path = format!("materials/{material}.vmt");
            let as_file = content.iter().chain(&map.packed).any(|file| file.0 == path);
            let archived = archive.contains(&format!("\"$basetexture\" \"{material}\""));
            assert!(as_file || archived || material.starts_with("tools/"), "{name}: {material}");
        }
    }
}
