//! Lightmaps, ambient light, world lights and visibility, as they reach the bundle.

use std::io::Cursor;

use formats::bundle::{Ambient, Cubemaps, LightKind, OptionalTable, Visibility, WorldLights};
use mapgen::{Brush, BspOptions, DVec3, Entity, Light, LightLumps, Map, Sun, lump, surface};

use crate::campaign::{BUNDLE, HALL, assert_says, room};
use crate::harness::Scratch;

/// A room with a red lamp high on its +Y side, which is -z in the bundle.
fn lamplit() -> Map {
    let mut map = room(64);
    map.lighting.lights.push(Light::new([0, 48, 96], [1.0, 0.0, 0.0], 64.0));
    (map.lighting.flat, map.lighting.shadow_rays, map.lighting.gather_rays) = (None, 1, 4);
    map
}

fn built(map: &Map, options: &BspOptions) -> Scratch {
    let project = Scratch::campaign();
    project.write(HALL, map.compile().write(options));
    assert_eq!(project.json(&["build"]).succeeded().codes(), [""; 0]);
    project
}

pub(crate) fn table<T: OptionalTable>(project: &Scratch) -> Option<T> {
    project.bundle(BUNDLE).optional("hall").unwrap()
}

/// The width and bytes of an image in the bundle.
pub(crate) fn image(project: &Scratch, path: &str) -> (usize, Vec<u8>) {
    let file = project.bundle(BUNDLE).entry(path).unwrap();
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width;
    (width as usize, bytes)
}

pub(crate) fn light_of([red, green, blue, exponent]: [u8; 4]) -> DVec3 {
    DVec3::new(red.into(), green.into(), blue.into()) / 255.0 * 2f64.powi(i32::from(exponent) - 128)
}

#[test]
fn a_face_keeps_its_bump_lightmaps_and_styles() {
    let mut map = lamplit();
    map.lighting.lights.push(Light { style: 33, ..Light::new([60, 0, 16], [0, 0, 1], 64.0) });
    map.brushes[4].sides.iter_mut().for_each(|side| side.flags |= surface::BUMP_LIGHT);
    let project = built(&map, &BspOptions::default());
    let light = project.bundle(BUNDLE).light("hall").unwrap();
    let bumped: Vec<_> = light.faces.iter().flatten().filter(|face| face.bumped).collect();
    let [floor] = bumped[..] else { panic!("{bumped:?}") };
    assert_eq!(floor.rows(), [0, 33]);

    let (width, page) = image(&project, "maps/hall/light/0.png");
    let [[x, y], [across, down]] = [floor.position, floor.size].map(|pair| pair.map(usize::from));
    let centre = |column: usize, row: usize| {
        let at = (y + row * down + down / 2) * width + x + column * across + across / 2;
        light_of(page.as_chunks().0[at])
    };
    assert!(centre(0, 0).x > 0.4 && centre(0, 0).z < 0.05, "{}", centre(0, 0));
    // The blue lamp lies along the floor's u, where only the first bump direction leans.
    let blue = [0, 1, 2, 3].map(|column| centre(column, 1));
    assert!(blue[0].x == 0.0 && blue[0].z > 0.1 && blue[1].z > 2.0 * blue[0].z, "{blue:?}");
    assert_eq!(blue[2..], [DVec3::ZERO; 2]);
}

#[test]
fn ambient_light_is_the_same_in_every_layout() {
    let plain = BspOptions::default;
    let layouts = [
        plain(),
        BspOptions { version: 19, ..plain() },
        BspOptions { one_cube_a_leaf: true, ..plain() },
        BspOptions { light: LightLumps::Hdr, ..plain() },
    ];
    for options in layouts {
        let project = built(&lamplit(), &options);
        let ambient: Ambient = table(&project).unwrap();
        let [cube] = ambient.cubes[..] else { panic!("{ambient:?}") };
        let centre = DVec3::from(cube.position.map(f64::from));
        assert!(centre.distance(DVec3::Y * 2.0) < 0.02, "{centre}");
        // Solid leaves borrow the one cube, and the lamp's wall and ceiling bounce the most.
        assert!(ambient.leaves.len() > 6 && ambient.leaves.iter().all(|cubes| *cubes == (0..1)));
        let [_, _, up, down, back, front] = cube.sides.map(light_of);
        assert!(up.x > down.x && front.x > back.x, "{:?}", cube.sides);
        assert!((0.02..0.03).contains(&up.y), "{up}");
        assert_eq!(project.inspected(BUNDLE)["maps"][0]["parts"]["ambient"]["cubes"], 1);
    }
}

#[test]
fn world_lights_are_map_local_in_either_version() {
    let mut map = lamplit();
    map.lighting.lights[0].style = 5;
    map.lighting.sun = Some(Sun { towards: DVec3::Y, colour: DVec3::ONE });
    for version in [20, 21] {
        let project = built(&map, &BspOptions { version, ..BspOptions::default() });
        let WorldLights { lights } = table(&project).unwrap();
        let [lamp, sun, sky] = lights[..] else { panic!("{lights:?}") };
        assert_eq!((lamp.kind, lamp.position, lamp.style), (LightKind::Point, [0., 3., -1.5], 5));
        assert_eq!((lamp.color, lamp.falloff), ([2.0, 0.0, 0.0], [1.0, 0.0, 0.25]));
        assert_eq!((lamp.cluster, lamp.in_ambient), (Some(0), false));
        assert_eq!((sun.kind, sun.direction), (LightKind::Sun, [0.0, 0.0, 1.0]));
        assert_eq!((sky.kind, sky.in_ambient), (LightKind::Sky, true));
    }
}

#[test]
fn an_unlit_map_has_visibility_but_no_other_light() {
    let project = built(&room(64), &BspOptions { light: LightLumps::None, ..Default::default() });
    assert!(table::<Visibility>(&project).is_some());
    assert_eq!((table::<Ambient>(&project), table::<WorldLights>(&project)), (None, None));
}

#[test]
fn sealed_rooms_do_not_see_each_other() {
    let mut map = room(64);
    map.room([256, 256, 0], [384, 384, 128], "test/wall")[5].sides.iter_mut().for_each(|side| {
        side.paint("tools/toolsskybox");
    });
    map.spawn(Entity::point("info_target", [300, 300, 8]));
    let visibility: Visibility = table(&built(&map, &BspOptions::default())).unwrap();
    let leaf = |point| visibility.tree.leaves[visibility.tree.leaf_at(point)];
    let [hall, yard, wall] = [[0.0, 1.0, 0.0], [10.0, 1.0, -10.0], [10.0, 1.0, 10.0]].map(leaf);
    assert_eq!(yard.bounds, [[8.0, 0.0, -12.0], [12.0, 4.0, -8.0]]);
    assert_eq!([hall, yard, wall].map(|leaf| leaf.solid), [false, false, true]);
    assert_eq!((hall.sees_3d_sky, yard.sees_3d_sky, wall.cluster), (false, true, None));
    let [hall, yard] = [hall, yard].map(|leaf| leaf.cluster.unwrap());
    assert!(visibility.sees(hall, hall) && !visibility.sees(hall, yard));
}

#[test]
fn a_set_holds_what_is_near_and_not_what_is_far() {
    let mut map = room(1024);
    map.lighting.sight = Some(256.0);
    for x in (-768..1024).step_by(256) {
        map.add(Brush::cuboid([x, -1024, 0], [x + 16, 0, 128], "test/wall"));
    }
    let visibility: Visibility = table(&built(&map, &BspOptions::default())).unwrap();
    let cluster = |x| visibility.tree.leaves[visibility.tree.leaf_at([x, 1.0, 16.0])].cluster;
    let [eye, near, far] = [-28.0, -20.0, 28.0].map(|x| cluster(x).unwrap());
    assert!(eye != near && visibility.sees(eye, near) && !visibility.sees(eye, far));
}

fn with_lump(index: usize, bytes: &[u8]) -> BspOptions {
    BspOptions { overrides: [(index, bytes.to_vec())].into(), ..BspOptions::default() }
}

#[test]
fn a_run_of_zeros_is_clipped_and_a_cluster_sees_itself() {
    let options = with_lump(lump::VISIBILITY, &[1, 0, 0, 0, 12, 0, 0, 0, 12, 0, 0, 0, 0, 200]);
    assert_eq!(table::<Visibility>(&built(&room(64), &options)).unwrap().sets, [[1]]);
}

#[test]
fn a_damaged_lump_is_a_warning_that_names_it() {
    let cases: [(usize, &[u8], &str); 7] = [
        (lump::VISIBILITY, &[255; 4], "lump 4 (visibility) is damaged, so nothing is culled"),
        (lump::VISIBILITY, &[1, 0, 0, 0, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0], "a run of no bytes"),
        (lump::AMBIENT_INDEX, &[255; 4], "more samples than there are"),
        (lump::AMBIENT_INDEX, &[1, 0, 0, 0], "it lights 1 leaves"),
        (lump::WORLD_LIGHTS, &[0; 90], "88-byte records"),
        (lump::WORLD_LIGHTS, &[255; 88], "light 0 has an absurd kind or number"),
        (lump::CUBEMAPS, &[0; 15], "lump 42 (cubemaps) is damaged"),
    ];
    let project = Scratch::campaign();
    for (index, bytes, words) in cases {
        project.write(HALL, room(64).compile().write(&with_lump(index, bytes)));
        let run = project.json(&["build"]).succeeded();
        assert_eq!(run.codes(), ["corrupt_map"], "{words}");
        assert_says(&run.messages("diagnostic")[0]["message"], words);
        project.inspected(BUNDLE);
    }
}

#[test]
fn a_new_bake_computes_only_light_even_inside_leaves() {
    for version in [19, 20] {
        let (mut map, options) = (lamplit(), BspOptions { version, ..BspOptions::default() });
        let project = built(&map, &options);
        map.lighting.lights[0].colour *= 2.0;
        project.write(HALL, map.compile().write(&options));
        let mut stages = project.json(&["build"]).succeeded().stages();
        let cheap = ["lump-parse", "map-descriptor", "bundle"];
        stages.retain(|stage| !cheap.iter().any(|name| stage.starts_with(name)));
        let jobs = ["light-pack hall", "light-pack hall/ambient", "light-pack hall/world-lights"];
        assert_eq!(stages, jobs);
    }
}

#[test]
fn real_maps_agree_with_srctools() {
    let Some(corpus) = mapgen::corpus() else { return };
    // Clusters, pairs of them in sight, world lights and cubemap samples.
    for (path, name, expected) in [
        ("maps/source-sdk-2013", "sdk_vehicles", [96, 9216, 2, 0]),
        ("maps/valvebsp", "testmap", [43, 1389, 5, 4]),
        ("maps/portal2-speedrun-mod", "celeste_moonroom", [13, 81, 3, 1]),
        ("games/ricochet-source/maps", "rc_pyramid", [47, 1115, 27, 46]),
    ] {
        let (scratch, map) = (Scratch::new(), corpus.join(path).join(format!("{name}.bsp")));
        let run = scratch.json(&["build", map.to_str().unwrap(), "--out", "out"]).succeeded();
        assert!(!run.codes().contains(&"corrupt_map".into()), "{}", run.stdout);
        let mut bundle = scratch.bundle(&format!("out/{name}.src2mc"));
        let Visibility { sets, .. } = bundle.optional(name).unwrap().unwrap();
        let WorldLights { lights } = bundle.optional(name).unwrap().unwrap();
        let Cubemaps { samples, .. } = bundle.optional(name).unwrap().unwrap();
        let pairs = sets.iter().flatten().map(|byte| byte.count_ones() as usize).sum();
        assert_eq!([sets.len(), pairs, lights.len(), samples.len()], expected, "{name}");
        assert!(samples.iter().all(|sample| sample.cubemap.is_some()), "{name}");
        assert!(bundle.optional::<Ambient>(name).unwrap().is_some(), "{name}");
    }
}
