//! Static props' lighting origins and vertex light, in the bundle and the preview.

use std::io::{Cursor, Read};

use emit::preview::{Camera, Options, Scene, View};
use formats::bundle::{PropLight, PropLights};
use formats::vhv::VertexLight;
use mapgen::{
    BspOptions, DVec3, Entity, Light, LightLumps, Lzma, Map, StaticProp, StudioModel, Vmt,
    ZipMethod,
};

use crate::campaign::{BUNDLE, HALL, assert_says, lump_place, room};
use crate::harness::Scratch;
use crate::light::{image, table};

const MAT: &str = "models/mat.mdl";

/// A white mat of 2 by 1 blocks, with a coarser level of detail.
fn mat() -> StudioModel {
    StudioModel {
        bodies: vec![DVec3::new(64.0, 32.0, 0.0)],
        directories: vec!["test/".into()],
        skins: vec!["mat".into()],
        levels: vec![(10.0, None)],
        ..StudioModel::default()
    }
}

/// Red rises along Source's x, and green along its y.
fn gradient(copies: usize) -> Vec<u8> {
    mat().vertex_light(copies, |at| [at.x as u8 * 2, at.y as u8 * 2, 7])
}

/// A light shaft, which is left out but counts among the indices, then two mats.
fn furnished() -> Map {
    let mut map = room(128);
    let elsewhere = Some(DVec3::new(0.0, 64.0, 32.0));
    map.static_props = vec![
        StaticProp::new("models/vol_light.mdl", [0, 0, 0]),
        StaticProp::new(MAT, [-64, 0, 16]),
        StaticProp { lighting_origin: elsewhere, ..StaticProp::new(MAT, [32, -64, 16]) },
    ];
    map
}

fn project(bsp: Vec<u8>) -> Scratch {
    let project = Scratch::campaign();
    project.write_all(mat().files("models/mat"));
    project.write("materials/test/mat.vmt", Vmt::new("VertexLitGeneric").to_string());
    project.write(HALL, bsp);
    project
}

/// The light of each mat.
fn lights(project: &Scratch) -> Vec<PropLight> {
    let lit: PropLights = table(project).unwrap();
    let props = project.bundle(BUNDLE).props("hall").unwrap().props;
    props.iter().filter_map(|prop| lit.props.get(&prop.id).copied()).collect()
}

/// The colour that the preview shows on the first mat, near its far or near end.
fn shown(project: &Scratch, x: f32) -> Vec<u8> {
    let scene = Scene::load(&mut project.bundle(BUNDLE), "hall").unwrap();
    let eye = Camera { position: [x, 2.0, -0.5], yaw: 0.0, pitch: 89.0, fov_degrees: 2.0 };
    scene.render(&View::Camera(eye), &Options { size: [1, 1], collision: false }).rgba
}

#[test]
fn each_vertex_gets_its_colour_from_the_file_of_the_bake() {
    let black = mat().vertex_light(1, |_| [0; 3]);
    for (light, copies, [used, unused]) in [
        (LightLumps::Ldr, 1, ["sp_1.vhv", "sp_hdr_1.vhv"]),
        (LightLumps::Both, 3, ["sp_hdr_1.vhv", "sp_1.vhv"]),
        (LightLumps::Hdr, 1, ["sp_1.vhv", "sp_hdr_0.vhv"]),
    ] {
        let mut map = furnished();
        map.pack(used, gradient(copies)).pack(unused, black.clone());
        let project = project(map.compile().write(&BspOptions { light, ..BspOptions::default() }));
        assert_eq!(project.json(&["build"]).succeeded().codes(), [""; 0]);
        let baked = PropLight { origin: [-1.0, 0.5, -0.5], colors: Some([0, 4]) };
        assert_eq!(lights(&project), [baked, PropLight { origin: [0.0, 1.0, -2.0], colors: None }]);

        let mut bundle = project.bundle(BUNDLE);
        let geometry = bundle.props("hall").unwrap().models.remove(0).geometry;
        let (_, page) = image(&project, "maps/hall/prop_light/0.png");
        for (vertex, color) in bundle.model(&geometry).unwrap().vertices.iter().zip(page.chunks(3))
        {
            let [x, _, z] = vertex.position;
            assert_eq!(color, [(x * 64.0) as u8, (z * -64.0) as u8, 7]);
        }
        assert!(shown(&project, -0.2)[0] > shown(&project, -1.8)[0] + 40);
        assert_eq!(project.inspected(BUNDLE)["maps"][0]["parts"]["prop_light"]["baked_props"], 1);
    }
}

#[test]
fn a_file_that_does_not_fit_leaves_its_prop_to_ambient_light() {
    let mut other_checksum = gradient(1);
    other_checksum[4] ^= 1;
    let other_count = StudioModel { levels: Vec::new(), ..mat() }.vertex_light(1, |_| [0; 3]);
    let cut_short = gradient(1)[..520].to_vec();
    for (file, words) in [
        (other_checksum, "another version"),
        (other_count, "another version"),
        (cut_short, "needs"),
    ] {
        let project = project(furnished().pack("sp_1.vhv", file).to_bsp());
        let run = project.json(&["build"]).succeeded();
        assert_eq!(run.codes(), ["unreadable_asset"]);
        let warning = run.messages("diagnostic").remove(0);
        assert_eq!(warning["path"], "sp_1.vhv");
        [MAT, words].into_iter().for_each(|words| assert_says(&warning["message"], words));
        assert_eq!(lights(&project)[0].colors, None);
    }
}

#[test]
fn files_are_read_from_among_others_whose_edits_do_not_reach_them() {
    for pakfile in [ZipMethod::Stored, ZipMethod::Lzma(Lzma::EndMarker)] {
        let bsp = |between: &str| {
            let mut map = furnished();
            map.pack("sp_1.vhv", mat().vertex_light(1, |_| [1; 3])).pack("notes.txt", between);
            map.pack("sp_0.vhv", gradient(1)).pack("sp_2.vhv", mat().vertex_light(1, |_| [2; 3]));
            map.compile().write(&BspOptions { pakfile, ..BspOptions::default() })
        };
        let project = project(bsp("short"));
        assert_eq!(project.json(&["build"]).succeeded().codes(), [""; 0]);
        let (_, page) = image(&project, "maps/hall/prop_light/0.png");
        assert_eq!(page[..24], [[1; 12], [2; 12]].concat());
        project.write(HALL, bsp("somewhat longer"));
        assert_eq!(project.json(&["build"]).succeeded().stages(), [""; 0]);
    }
}

#[test]
fn a_file_that_is_damaged_in_the_pakfile_costs_only_its_own_prop() {
    let mut map = furnished();
    let sound = map.pack("sp_1.vhv", gradient(1)).pack("sp_2.vhv", gradient(1)).to_bsp();
    let name = sound.windows(8).position(|here| here == b"sp_1.vhv").unwrap();
    for (at, words) in [(name - 30, "header"), (name - 1, "ends before"), (name + 20, "checksum")] {
        let mut bsp = sound.clone();
        bsp[at] ^= 0x7f;
        let project = project(bsp);
        let warning = project.json(&["build"]).succeeded().messages("diagnostic").remove(0);
        assert_eq!(warning["path"], "sp_1.vhv");
        assert_says(&warning["message"], words);
        assert!(lights(&project).iter().map(|light| light.colors).eq([None, Some([0, 4])]));
    }
}

#[test]
fn the_preview_lights_a_prop_by_the_lamps_that_are_on() {
    let red_over_blue = |spawnflags: u32| {
        let mut map = furnished();
        (map.lighting.flat, map.lighting.shadow_rays, map.lighting.gather_rays) = (None, 1, 0);
        map.lighting.lights.push(Light { style: 32, ..Light::new([-32, 16, 96], [1, 0, 0], 64.0) });
        map.spawn(Entity::new("light").with("style", 32).with("spawnflags", spawnflags));
        let project = project(map.to_bsp());
        project.run(&["build"]).succeeded();
        let color = shown(&project, -1.0);
        color[0] - color[2]
    };
    assert!(red_over_blue(0) > 100);
    assert_eq!(red_over_blue(1), 0);
}

#[test]
fn vertex_light_is_computed_only_when_it_or_its_props_change() {
    let mut map = furnished();
    map.pack("sp_1.vhv", gradient(1));
    let project = project(map.to_bsp());
    project.run(&["build"]).succeeded();
    let computed = |map: &Map| {
        project.write(HALL, map.to_bsp());
        let mut stages = project.json(&["build"]).succeeded().stages();
        let watched = ["light-", "visibility", "fragment-", "model-", "texture-"];
        stages.retain(|line| watched.iter().any(|stage| line.starts_with(stage)));
        stages
    };
    map.spawn(Entity::point("prop_dynamic", [0, 64, 16]).with("model", MAT));
    assert!(!computed(&map).iter().any(|line| line.starts_with("light-")));
    map.packed[0].1 = mat().vertex_light(1, |_| [9; 3]);
    assert_eq!(computed(&map), ["light-pack hall/props"]);
}

#[test]
fn a_real_file_has_a_mesh_for_each_level_of_detail() {
    let Some(corpus) = mapgen::corpus() else { return };
    let bsp = std::fs::read(corpus.join("maps/valvebsp/testmap.bsp")).unwrap();
    let (start, length) = lump_place(&bsp, mapgen::lump::PAKFILE);
    let mut pakfile = zip::ZipArchive::new(Cursor::new(&bsp[start..][..length])).unwrap();
    let mut file = Vec::new();
    pakfile.by_name("sp_0.vhv").unwrap().read_to_end(&mut file).unwrap();
    let VertexLight { checksum, meshes, .. } = VertexLight::parse(&file).unwrap();
    let shapes = Vec::from_iter(meshes.iter().map(|mesh| (mesh.level, mesh.colors.len())));
    assert_eq!((checksum, shapes), (3_823_073_491, vec![(0, 1463), (1, 339)]));
    assert_eq!(meshes[0].colors[0], [0x25, 0x24, 0x26, 0xff]);
}
