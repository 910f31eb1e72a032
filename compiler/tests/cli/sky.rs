//! Both skies: their tables, their pictures, their bad files, and what edits compute.

use std::io::Cursor;

use emit::preview::{Camera, Options, Scene, View};
use formats::bundle::{Sky, SkyCamera, SkyFog};
use mapgen::{Brush, DVec3, Entity, Image, Map, PixelFormat, Vmt, VtfOptions, sky_box, vtf};

use crate::campaign::{BUNDLE, HALL, assert_same_files, assert_says, room, texture};
use crate::harness::Scratch;

const CAMERA: [i32; 3] = [2048, 0, 0];
const EAST_VMT: &str = "materials/skybox/dayrt.vmt";
const EAST_VTF: &str = "materials/skybox/dayrt.vtf";
const RED: [u8; 4] = [255, 0, 0, 255];

/// A colour that tells the direction, on Source's axes.
fn compass(direction: DVec3) -> [u8; 3] {
    direction.to_array().map(|part| (128.0 + 100.0 * part).round() as u8)
}

/// A box of sky with a low slab in it. Its -X wall shows the 2D sky alone.
fn field() -> Map {
    let mut map = Map::default();
    let wall = &mut map.room([-128, -128, -128], [128, 128, 128], "tools/toolsskybox")[0];
    wall.sides.iter_mut().for_each(|side| side.paint("tools/toolsskybox2d"));
    map.add(Brush::cuboid([64, 64, -128], [96, 96, -96], "test/wall"));
    map.sky("Day").spawn(Entity::point("info_player_start", [0, 0, 0]));
    map
}

/// The field, and a room with a red tower 64 units from its camera along each of +X and -X.
pub(crate) fn field_with_room() -> Map {
    let mut map = field();
    map.sky_room(CAMERA, 128, 16);
    for x in [64, -72] {
        map.add(Brush::cuboid([x, -4, -4], [x + 8, 4, 4], "test/red").moved(CAMERA));
    }
    map.add(Brush::cuboid([-8, -8, -128], [8, 8, -120], "test/wall").moved(CAMERA));
    map
}

pub(crate) fn project(map: &Map) -> Scratch {
    let project = Scratch::campaign();
    project.write_all(sky_box("day", 64, compass));
    let red = Vmt::new("UnlitGeneric").with("$color", "[1 0 0]");
    project.write("materials/test/red.vmt", red.to_string());
    project.write(HALL, map.to_bsp());
    project
}

fn built(project: &Scratch) -> Sky {
    assert_eq!(project.json(&["build"]).succeeded().codes(), [""; 0]);
    project.bundle(BUNDLE).optional("hall").unwrap().unwrap()
}

/// The colour straight ahead of an eye.
fn seen(project: &Scratch, position: [f32; 3], yaw: f32, pitch: f32) -> [u8; 4] {
    let scene = Scene::load(&mut project.bundle(BUNDLE), "hall").unwrap();
    let eye = Camera { position, yaw, pitch, fov_degrees: 1.0 };
    let options = Options { size: [1, 1], ..Options::default() };
    scene.render(&View::Camera(eye), &options).rgba.try_into().unwrap()
}

#[track_caller]
fn assert_near(found: [u8; 4], [red, green, blue]: [u8; 3]) {
    let mut pairs = found.into_iter().zip([red, green, blue, 255]);
    assert!(pairs.all(|(a, b)| a.abs_diff(b) <= 2), "{found:?}, not {red} {green} {blue}");
}

/// The size and the first column of the side at +x, with this material and texture.
fn east(material: Vmt, file: Vec<u8>) -> ([u32; 2], Vec<[u8; 3]>) {
    let project = project(&field());
    project.write(EAST_VMT, material.to_string());
    project.write(EAST_VTF, file);
    let side = built(&project).sides[0].clone().unwrap();
    let png = project.bundle(BUNDLE).entry(&side.image).unwrap();
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut texels = vec![[0; 3]; (side.size[0] * side.size[1]) as usize];
    reader.next_frame(texels.as_flattened_mut()).unwrap();
    (side.size, texels.into_iter().step_by(side.size[0] as usize).collect())
}

#[test]
fn sky_faces_are_listed_and_leave_the_bounds_alone() {
    let project = project(&field_with_room());
    let sky = built(&project);
    let corners = |shows_room| {
        let faces = sky.faces.iter().filter(move |face| face.shows_room == shows_room);
        Vec::from_iter(faces.flat_map(|face| &face.corners))
    };
    assert!(!corners(false).is_empty() && corners(false).iter().all(|corner| corner[0] == -4.0));
    assert_eq!(corners(true).iter().map(|corner| corner[0]).reduce(f32::max), Some(4.0));
    let bounds = project.bundle(BUNDLE).map_info("hall").unwrap().bounds.unwrap();
    assert!(bounds.size().iter().all(|&cells| cells <= 3), "{bounds:?}");
    assert_eq!(project.bundle(BUNDLE).optional::<Sky>("yard").unwrap(), None);
    assert_eq!(project.inspected(BUNDLE)["maps"][0]["parts"]["sky"]["sides"], 6);
}

#[test]
fn the_box_shows_each_direction_where_it_belongs() {
    let project = project(&field());
    built(&project);
    for yaw in [20.0_f32, 115.0, 160.0, 250.0, 315.0] {
        for pitch in [-65.0_f32, -20.0, 25.0, 70.0] {
            let [turn, dip] = [yaw, pitch].map(|angle| f64::from(angle).to_radians());
            let ahead = DVec3::new(turn.cos() * dip.cos(), turn.sin() * dip.cos(), -dip.sin());
            assert_near(seen(&project, [0.0; 3], yaw, pitch), compass(ahead));
        }
    }
}

#[test]
fn a_side_is_baked_as_its_material_shows_it() {
    let sky = |parameter| Vmt::new("Sky").with(parameter, "skybox/dayrt");
    let rows = Image::from_fn(4, 2, |_, y| [[255, 0, 0, 255], [0, 0, 255, 255]][y as usize]);
    let clamped = VtfOptions { flags: 0xc, ..PixelFormat::Bgr888.into() };
    let stretch = "center 0 0 scale 1 2 rotate 0 translate 0 0";
    let half = sky("$basetexture").with("$basetexturetransform", stretch);
    let [red, blue] = [[255, 0, 0], [0, 0, 255]];
    assert_eq!(east(half.clone(), vtf(&rows, clamped)), ([4, 4], vec![red, blue, blue, blue]));
    assert_eq!(east(half, vtf(&rows, PixelFormat::Bgr888)).1, [red, blue, red, blue]);

    let dimmed = sky("$basetexture").with("$color", 0.5);
    assert_eq!(east(dimmed, vtf(&rows, clamped)).1, [[188, 0, 0], [0, 0, 188]]);
    let fog = Vmt::new("UnlitGeneric").with("$color", "{255 128 0}");
    assert_eq!(east(fog, Vec::new()), ([1, 1], vec![[255, 129, 0]]));

    // 51 / 255 * 51 / 255 * 8 is 0.32 of white.
    let hdr = Image::from_fn(1, 1, |_, _| [51, 255, 0, 51]);
    let of = |format| east(sky("$hdrcompressedtexture"), vtf(&hdr, format)).1;
    assert_eq!(of(PixelFormat::Bgra8888), [[153, 255, 0]]);
    assert_eq!(of(PixelFormat::Bgr888), [[51, 255, 0]]);
}

#[test]
fn a_bad_side_is_named_and_the_others_stay() {
    let project = project(&field());
    let warns = |code: &str, path: &str| {
        let run = project.json(&["build"]).succeeded();
        assert_eq!(run.codes(), [code]);
        assert_says(&run.messages("diagnostic")[0]["path"], path);
        let sky: Sky = project.bundle(BUNDLE).optional("hall").unwrap().unwrap();
        assert_eq!(sky.sides.map(|side| side.is_some()), [false, true, true, true, true, true]);
    };
    let whole = project.read(EAST_VTF);
    for length in [whole.len() / 2, 20] {
        project.write(EAST_VTF, &whole[..length]);
        warns("unreadable_asset", EAST_VTF);
    }
    project.delete(EAST_VTF);
    warns("missing_asset", EAST_VTF);
    project.delete(EAST_VMT);
    warns("missing_asset", EAST_VMT);
    assert_eq!(seen(&project, [0.0; 3], 0.0, 0.0), [0; 4]);
    let csv = project.run(&["check", "--details", "--format", "csv"]).succeeded().stdout;
    assert!(csv.contains("hall,missing,feature,1,sky day\n"), "{csv}");
}

#[test]
fn a_sky_that_no_face_shows_is_not_looked_up() {
    let mut cellar = room(64);
    cellar.sky("nowhere");
    let run = project(&cellar).run(&["check", "--strict", "--details", "--format", "csv"]);
    assert!(run.succeeded().stdout.contains("hall,inert,feature,1,sky nowhere\n"));
}

#[test]
fn the_room_is_a_map_of_its_own_with_sharper_textures() {
    let project = project(&field_with_room());
    let camera = SkyCamera { origin: [64.0, 0.0, 0.0], scale: 16.0, fog: None };
    assert_eq!(built(&project).camera, Some(camera));
    let mut bundle = project.bundle(BUNDLE);
    let mut sizes =
        |map| Vec::from_iter(bundle.materials(map).unwrap().textures.iter().map(|one| one.size));
    assert_eq!([sizes("hall"), sizes("hall/room")], [[[16; 2]], [[128; 2]]]);
    assert_eq!(bundle.entities("hall/room").unwrap(), bundle.entities("hall").unwrap());
    assert!(bundle.map_info("yard/room").is_err());

    let room = &project.inspected(BUNDLE)["maps"][0]["room"];
    assert_eq!((&room["blocks"]["surface"], &room["collision_boxes"]), (&0.into(), &0.into()));
    let area = room["fragment_area"]["world"].as_f64().unwrap();
    assert!((area - (2.0 * 6.0 / 16.0 + 0.25 + 4.0 / 8.0)).abs() < 1e-4, "{area}");

    let descriptor = bundle.descriptor("hall").unwrap().unwrap();
    assert!(descriptor.sources.iter().any(|source| source.path == "materials/test/red.vmt"));
    for name in ["materials/test/red.vmt", "materials/test/wall.vmt", "3D sky", "sky_camera"] {
        let rows = descriptor.coverage.iter().filter(|one| one.name == name);
        let rows: Vec<_> = rows.map(|one| (one.class.name(), one.count)).collect();
        assert_eq!(rows, [("handled", 1)], "{name}");
    }
}

#[test]
fn the_room_is_seen_enlarged_through_faces_that_show_it() {
    let mut map = field_with_room();
    // A brush entity may stand beyond the sky's walls.
    let beyond = Brush::cuboid([-16, 200, -16], [16, 232, 16], "test/red");
    map.spawn(Entity::solid("func_illusionary", [beyond]));
    let project = project(&map);
    built(&project);
    // The tower is 8 units high, and so looks 4 blocks high.
    assert_eq!(seen(&project, [0.0, 1.5, 0.0], 0.0, 0.0), RED);
    assert_near(seen(&project, [0.0, 2.5, 0.0], 0.0, 0.0), compass(DVec3::X));
    assert_near(seen(&project, [0.0; 3], 180.0, 0.0), compass(DVec3::NEG_X));
    assert_eq!(seen(&project, [0.0; 3], 90.0, 0.0), RED);
}

#[test]
fn a_mover_in_the_room_is_drawn_there_and_never_collides() {
    let mut map = field_with_room();
    let vane = Brush::cuboid([-4, 64, -4], [4, 72, 4], "test/red").moved(CAMERA);
    map.spawn(Entity::solid("func_rotating", [vane]).origin([2048, 68, 0]));
    let project = project(&map);
    built(&project);
    assert_eq!(seen(&project, [0.0; 3], 90.0, 0.0), RED);
    let hall = &project.inspected(BUNDLE)["maps"][0];
    let movers = &hall["room"]["parts"]["movers"];
    assert_eq!((&movers["movers"], &movers["blocks"]), (&1.into(), &0.into()));
    assert!(hall["parts"]["movers"].is_null(), "{hall}");
}

#[test]
fn the_camera_fogs_the_room_and_not_the_box() {
    let mut map = field_with_room();
    let keys = [("fogenable", "1"), ("fogcolor", "0 0 255"), ("fogstart", "0"), ("fogend", "2048")];
    keys.iter().for_each(|(key, value)| map.entity_mut("sky_camera").set(key, value));
    let project = project(&map);
    let fog = SkyFog { color: [0.0, 0.0, 1.0], start: 0.0, end: 64.0, max_density: 1.0 };
    assert_eq!(built(&project).camera.unwrap().fog, Some(fog));
    // The tower looks halfway to the fog's end, so a quarter of its light is the fog's.
    assert_near(seen(&project, [0.0; 3], 0.0, 0.0), [225, 0, 137]);
    assert_near(seen(&project, [0.0; 3], 90.0, 0.0), compass(DVec3::Y));

    let unfogged = Vmt::new("UnlitGeneric").with("$color", "[1 0 0]").with("$nofog", 1);
    project.write("materials/test/red.vmt", unfogged.to_string());
    built(&project);
    assert_eq!(seen(&project, [0.0; 3], 0.0, 0.0), RED);
}

#[test]
fn absurd_keys_of_the_camera_still_give_a_sound_bundle() {
    let mut map = field_with_room();
    let keys = [("scale", "-3"), ("fogenable", "1"), ("fogstart", "1e300"), ("fogmaxdensity", "9")];
    keys.iter().for_each(|(key, value)| map.entity_mut("sky_camera").set(key, value));
    let project = project(&map);
    assert_eq!(built(&project).camera.unwrap().scale, 1.0);
    assert_eq!(seen(&project, [0.0; 3], 0.0, 0.0), RED);
}

#[test]
fn an_edit_computes_only_what_it_reaches() {
    let project = project(&field_with_room());
    let first = project.json(&["build"]).succeeded().messages("stage");
    let in_rooms = first.iter().filter(|line| line["subject"].as_str().unwrap().ends_with("/room"));
    let owners: Vec<_> = in_rooms.map(|line| line["map"].as_str().unwrap()).collect();
    assert!(!owners.is_empty() && owners.iter().all(|&map| map == "hall"), "{owners:?}");

    let computed = |name: &str, bytes: Vec<u8>| {
        project.write(name, bytes);
        let mut stages = project.json(&["build"]).succeeded().stages();
        assert_same_files(&project.outputs("out"), &project.clean_outputs().unwrap(), name);
        let watched = ["sky-", "texture-", "fragment-", "light-pack", "logic-"];
        stages.retain(|line| watched.iter().any(|stage| line.starts_with(stage)));
        stages
    };
    assert_eq!(computed(EAST_VTF, texture(7)), [&format!("sky-side {EAST_VTF}"), "sky-table hall"]);
    let mut map = field_with_room();
    map.spawn(Entity::new("logic_relay"));
    assert_eq!(computed(HALL, map.to_bsp()), ["logic-export hall"]);
    map.entity_mut("sky_camera").set("fogenable", 1);
    assert_eq!(computed(HALL, map.to_bsp()), ["logic-export hall", "sky-table hall"]);
    map.lighting.flat = Some(DVec3::splat(0.3));
    let relit = computed(HALL, map.to_bsp());
    assert!(relit.iter().all(|job| job.starts_with("light-pack hall")), "{relit:?}");
    assert!(relit.contains(&"light-pack hall/room/ambient".to_owned()), "{relit:?}");
}

#[test]
fn a_real_sky_has_no_seams() {
    let Some(corpus) = mapgen::corpus() else { return };
    let project = project(field().sky("sky_hs_01"));
    let game = corpus.join("games/homesource");
    project.json(&["build", "--game", game.to_str().unwrap()]).succeeded();
    let scene = Scene::load(&mut project.bundle(BUNDLE), "hall").unwrap();
    // Each view has an edge of the box through its middle.
    let edges = [0.0, 90.0, 180.0, 270.0].map(|yaw| [(yaw, -45.0, 1), (yaw + 45.0, 0.0, 0)]);
    for (yaw, pitch, across) in edges.into_iter().flatten() {
        let eye = Camera { position: [0.0; 3], yaw, pitch, fov_degrees: 60.0 };
        let options = Options { size: [128, 128], ..Options::default() };
        let rgba = scene.render(&View::Camera(eye), &options).rgba;
        let red =
            |a: usize, b: usize| rgba[4 * if across == 1 { a * 128 + b } else { b * 128 + a }];
        let step: u32 = (0..128).map(|b| u32::from(red(63, b).abs_diff(red(64, b)))).sum();
        assert!(step < 128 * 4, "{step} at {yaw}, {pitch}");
    }
}
