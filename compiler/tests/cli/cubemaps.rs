//! Cubemaps: which file is taken, how its faces lie, and what an absent or broken one costs.

use formats::bundle::Cubemaps;
use mapgen::{BspOptions, DVec3, LightLumps, Map, Vmt, cubemap};

use crate::campaign::{BUNDLE, HALL, WALL_VMT, room, texture};
use crate::harness::Scratch;
use crate::light::{image, light_of, table};

const SAMPLE: &str = "materials/maps/hall/c32_-64_96.vtf";
const NAMED: &str = "materials/shiny/sky.vtf";

fn even(light: f64) -> Vec<u8> {
    cubemap(2, |_| DVec3::splat(light))
}

/// A room with one sample that is built, and one that is not.
fn sampled(file: Vec<u8>) -> Map {
    let mut map = room(128);
    map.lighting.cubemaps = vec![[32, -64, 96], [0, 0, 8]];
    map.pack(SAMPLE, file);
    map
}

fn shiny_walls() -> Scratch {
    let project = Scratch::campaign();
    project.write(WALL_VMT, Vmt::lightmapped("test/wall").with("$envmap", "shiny/sky").to_string());
    project
}

fn luxels(project: &Scratch, key: &str) -> Vec<DVec3> {
    let (_, bytes) = image(project, &table::<Cubemaps>(project).unwrap().cubemaps[key].image);
    bytes.as_chunks().0.iter().copied().map(light_of).collect()
}

#[test]
fn faces_are_turned_onto_map_local_axes_with_their_range() {
    let project = Scratch::campaign();
    project.write(HALL, sampled(cubemap(4, |towards| towards * 8.0 + 9.0)).to_bsp());
    assert_eq!(project.json(&["build"]).succeeded().codes(), [""; 0]);
    let Cubemaps { samples, default, .. } = table(&project).unwrap();
    assert_eq!((samples[0].position, samples[0].cubemap.as_deref()), ([1., 3., 2.], Some(SAMPLE)));
    assert_eq!((&samples[1].cubemap, default), (&None, None));

    let luxels = luxels(&project, SAMPLE);
    assert_eq!(luxels.len(), 6 * 16);
    for (index, light) in luxels.into_iter().enumerate() {
        let [s, t] = [index % 4, index / 4 % 4].map(|at| (at as f64 + 0.5) / 2.0 - 1.0);
        let faces =
            [[1., -t, -s], [-1., -t, s], [s, 1., t], [s, -1., -t], [s, -t, 1.], [-s, -t, -1.]];
        let [x, y, z] = faces[index / 16];
        assert!(light.distance(DVec3::new(x, -z, y) * 8.0 + 9.0) < 0.2, "{index}: {light}");
    }
    assert_eq!(project.inspected(BUNDLE)["maps"][0]["parts"]["cubemaps"]["samples"], 2);
}

#[test]
fn the_file_goes_with_the_bake() {
    let mut map = sampled(even(0.5));
    map.pack(&SAMPLE.replace(".vtf", ".hdr.vtf"), even(4.0));
    map.pack("materials/maps/hall/cubemapdefault.vtf", cubemap(130, |_| DVec3::ONE));
    let project = Scratch::campaign();
    for (light, expected) in [(LightLumps::Ldr, 0.5), (LightLumps::Both, 4.0)] {
        project.write(HALL, map.compile().write(&BspOptions { light, ..BspOptions::default() }));
        project.run(&["build"]).succeeded();
        assert!((luxels(&project, SAMPLE)[0].x / expected - 1.0).abs() < 0.01);
        let Cubemaps { cubemaps, default, .. } = table(&project).unwrap();
        assert_eq!(cubemaps[&default.unwrap()].side, 128);
    }
}

#[test]
fn maps_share_a_named_cubemap_and_an_edit_computes_it_alone() {
    let project = shiny_walls();
    project.write(NAMED, even(0.5));
    assert_eq!(project.json(&["build"]).succeeded().codes(), [""; 0]);
    project.write(NAMED, even(0.25));
    let mut stages = project.json(&["build"]).succeeded().stages();
    stages.retain(|stage| !stage.starts_with("map-descriptor") && !stage.starts_with("bundle"));
    let encode = format!("cubemap-encode {NAMED}");
    assert_eq!(stages, [&encode, "cubemap-table hall", "cubemap-table yard"]);
    let images = project.bundle(BUNDLE).manifest().entries.clone();
    assert_eq!(images.iter().filter(|entry| entry.path.starts_with("cubemaps/")).count(), 1);
}

#[test]
fn a_flat_texture_is_on_every_face() {
    let project = shiny_walls();
    project.write(NAMED, texture(255));
    assert_eq!(project.json(&["build"]).succeeded().codes(), [""; 0]);
    let luxels = luxels(&project, NAMED);
    assert_eq!(luxels.len(), 6 * 128 * 128);
    assert!(luxels.iter().all(|light| (light.x - 1.0).abs() < 0.01));
}

#[test]
fn a_named_cubemap_that_is_absent_or_broken_is_a_warning() {
    let project = shiny_walls();
    let cut_short = even(1.0)[..100].to_vec();
    for (file, code) in [(None, "missing_asset"), (Some(cut_short), "unreadable_asset")] {
        file.into_iter().for_each(|file| project.write(NAMED, file));
        let run = project.json(&["build"]).succeeded();
        assert_eq!(run.codes()[0], code);
        assert_eq!(run.messages("diagnostic")[0]["path"], NAMED);
        assert_eq!(table::<Cubemaps>(&project), None);
    }
}
