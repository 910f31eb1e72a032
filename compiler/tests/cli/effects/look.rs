//! Fog, exposure, bloom, colour correction and the vignette.

use std::io::Cursor;

use formats::bundle::{BloomShape, Class, CorrectionReach, Look, PostBranch, ToneMap};
use mapgen::{Entity, Map, color_lookup};

use super::{build, class_of, rebuild, table, write_later};
use crate::campaign::{BUNDLE, HALL, assert_says, hall, texture};
use crate::harness::Scratch;

const LOOKUP: &str = "materials/correction/swap.raw";
const POST: &str = "materials/dev/engine_post.vmt";

fn moody_hall() -> Map {
    let (mut map, at) = (hall(), |class| Entity::point(class, [0, 0, 64]));
    map.spawn(at("env_fog_controller").with("fogenable", 1).with("farz", -1));
    let master = at("env_fog_controller").named("fog").with("spawnflags", 1).angles([0, 90, 0]);
    map.spawn(master.with("use_angles", 1).with("fogcolor", "1 2 300").with("fogend", 900));
    map.spawn(at("env_tonemap_controller").named("tone"));
    let auto = Entity::new("logic_auto")
        .repeat("OnMapSpawn", "tone,SetBloomScale,.25,0.5,-1")
        .repeat("OnMapSpawn", "tone,SetBloomScale,4,0,-1")
        .repeat("OnMapSpawn", "tone,SetTonemapRate,9,30,-1")
        .output("OnMapSpawn", "setup", "Trigger");
    let relay = Entity::new("logic_relay")
        .named("setup")
        .repeat("OnTrigger", "tone,SetAutoExposureMax,1.5,0,-1")
        .output("OnTrigger", "fog", "TurnOn")
        .output("OnTrigger", "setup", "Trigger");
    let correction = at("color_correction").with("filename", r"Materials\Correction\Swap.raw");
    map.spawn(auto).spawn(relay).spawn(correction.with("maxfalloff", 200).with("maxweight", 0.5));
    map
}

fn project() -> Scratch {
    let project = Scratch::campaign();
    project.write(HALL, moody_hall().to_bsp());
    project.write(LOOKUP, color_lookup(|[red, green, blue]| [blue, green, red]));
    project
}

fn look(project: &Scratch) -> Look {
    table(project, "hall").unwrap()
}

fn texels(project: &Scratch, path: &str) -> Vec<[u8; 3]> {
    let png = project.bundle(BUNDLE).entry(path).unwrap();
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut texels = vec![[0; 3]; reader.output_buffer_size().unwrap() / 3];
    reader.next_frame(texels.as_flattened_mut()).unwrap();
    texels
}

#[test]
fn the_look_is_as_the_map_leaves_it_on_starting() {
    let project = project();
    build(&project, &[]);
    let Look { hdr, branch, tone_map, fogs, master_fog, corrections, .. } = look(&project);
    assert_eq!((hdr, branch, master_fog), (false, PostBranch::Sdk2013, Some(1)));
    assert_eq!(tone_map, ToneMap { exposure: [0.5, 1.5], rate: 1.0, bloom_scale: 0.25 });
    let fog = &fogs[1];
    assert_eq!((fog.enabled, fog.color, fog.range), (true, [1, 2, 255], [0.0, 900.0]));
    assert_eq!((fog.direction[1], fog.max_density, fogs[0].far), (-1.0, 1.0, None));
    let correction = &corrections[0];
    assert_eq!(
        (correction.weight, correction.reach),
        (0.5, CorrectionReach::Falloff([0.0, 200.0]))
    );
    let (red, green, blue) = (31, 2, 1);
    assert_eq!(texels(&project, &correction.lookup)[1024 * green + 32 * blue + red], [8, 16, 255]);
    for name in ["env_fog_controller", "env_tonemap_controller", "color_correction", LOOKUP] {
        assert_eq!(class_of(&project, name), Class::Handled, "{name}");
    }
    assert_eq!(table::<Look>(&project, "yard"), None);
}

#[test]
fn an_edit_computes_only_what_it_touches() {
    let (project, mut map) = (project(), moody_hall());
    build(&project, &[]);
    project.write(LOOKUP, color_lookup(|color| color));
    assert_eq!(rebuild(&project), [format!("look-encode {LOOKUP}"), "look-table hall".into()]);
    map.entity_mut("fog").set("fogend", 100);
    project.write(HALL, map.to_bsp());
    assert_eq!(rebuild(&project), ["effect-scan hall", "look-table hall"]);
}

#[test]
fn a_broken_lookup_is_a_warning() {
    let project = project();
    project.write(LOOKUP, [0; 100]);
    let warning = &build(&project, &["unreadable_asset"])[0];
    assert_eq!(warning["path"], LOOKUP);
    assert_says(&warning["message"], "98304 bytes, not 100");
    assert_eq!((look(&project).corrections, class_of(&project, LOOKUP)), (vec![], Class::Missing));
}

#[test]
fn the_vignette_is_drawn_only_where_nothing_can_turn_it_off() {
    let project = project();
    write_later(&project, &moody_hall());
    project.write("materials/dev/vignette.vtf", texture(77));
    project.write("materials/dev/blurfilterx_nohdr.vmt", "BlurFilterX { $kernel 2 }");
    project.write(POST, "Engine_Post { $VignetteEnable 1 }");
    build(&project, &[]);
    let Look { branch, bloom, vignette, .. } = look(&project);
    assert_eq!((branch, bloom), (PostBranch::AlienSwarm, BloomShape { kernel: 2, kind: 0 }));
    assert_eq!(texels(&project, &vignette.unwrap())[256 * 10 + 255], [77, 254, 10]);

    let proxy = "Proxies { ConVar { convar mat_vignette_enable resultVar $vignetteenable } }";
    project.write(POST, format!("Engine_Post {{ $VignetteEnable 1 {proxy} }}"));
    build(&project, &[]);
    assert_eq!(look(&project).vignette, None);
}

#[test]
fn real_lookups_keep_every_value() {
    let Some(corpus) = mapgen::corpus() else { return };
    let project = project();
    for path in [
        "formats/colour-correction/eidolon/cc_dim_lights.raw",
        "games/homesource/dev_test16.raw",
        "games/neotokyo-tutorial/materials/colorcorrection/tutorial_flash.raw",
    ] {
        project.write(LOOKUP, std::fs::read(corpus.join(path)).unwrap());
        build(&project, &[]);
        let strip = texels(&project, &look(&project).corrections[0].lookup);
        let cube =
            (0..1 << 15).flat_map(|at| strip[at % 32 + at / 1024 * 32 + at / 32 % 32 * 1024]);
        assert!(Vec::from_iter(cube) == project.read(LOOKUP), "{path}");
    }
}
