//! Which systems a map gets, and from which file.

use formats::bundle::{Class, Effects, Parameter, Particles};
use mapgen::{
    Entity, Image, Map, ParticleSystem, PixelFormat, Setting, SheetSequence, VtfOptions, pcf, vtf,
    with_sheet,
};
use serde_json::json;

use super::{build, class_of, rebuild, table, write_material};
use crate::campaign::{BUNDLE, HALL, assert_says, hall};
use crate::harness::Scratch;

const MANIFEST: &str = "particles/particles_manifest.txt";
const FIRE: &str = "particles/fire.pcf";

fn starting(systems: &[&str]) -> Map {
    let mut map = hall();
    for name in systems {
        map.spawn(Entity::point("info_particle_system", [0, 0, 8]).with("effect_name", name));
    }
    map
}

fn sized(name: &str, radius: f64) -> ParticleSystem {
    ParticleSystem::new(name, "fx/puff").with("radius", Setting::Float(radius))
}

fn fire(radius: f64) -> Vec<u8> {
    let flames = ParticleSystem::fountain("Fire", "fx/flame").child("smoke", 0.25);
    pcf(2, &[flames, sized("smoke", radius), ParticleSystem::new("unused", "fx/absent")])
}

fn project() -> Scratch {
    let project = Scratch::campaign();
    project.write(HALL, starting(&["FIRE"]).to_bsp());
    project.write(MANIFEST, r#"m { file "!particles\Fire.pcf" file particles/unshipped.pcf }"#);
    project.write(FIRE, fire(1.0));
    ["fx/flame", "fx/puff"].iter().for_each(|name| write_material(&project, name));
    let options = VtfOptions { minor_version: 4, format: PixelFormat::Dxt5, flags: 0 };
    let flame = vtf(&Image::from_fn(64, 64, |x, _| [255, x as u8, 0, 128]), options);
    project.write("materials/fx/flame.vtf", with_sheet(&flame, 1, &[SheetSequence::grid(2)]));
    project
}

fn particles(project: &Scratch) -> Particles {
    table(project, "hall").unwrap()
}

#[test]
fn the_table_holds_what_the_map_can_start() {
    let project = project();
    build(&project, &[]);
    let Particles { systems, sheets } = particles(&project);
    assert_eq!(Vec::from_iter(systems.keys()), ["fire", "smoke"]);
    let fire = serde_json::to_value(&systems["fire"]).unwrap();
    let rate = json!({"emission_rate": {"float": 40.0}});
    assert_eq!(fire["emitters"], json!([{"name": "emit continuously", "parameters": rate}]));
    assert_eq!(
        fire["children"],
        json!([{"name": "smoke", "parameters": {"delay": {"float": 0.25}}}])
    );
    assert_eq!(Vec::from_iter(sheets.keys()), ["fx/flame"]);
    assert_eq!(sheets["fx/flame"].sequences[0].frames[3].rectangles, [[0.5, 0.5, 1.0, 1.0]]);
    assert_eq!(table::<Effects>(&project, "hall").unwrap().emitters[0].systems, ["fire"]);
    assert_eq!(table::<Particles>(&project, "yard"), None);

    let counts = &project.inspected(BUNDLE)["maps"][0]["parts"]["particles"];
    assert_eq!(counts, &json!({"systems": 2, "functions": 7, "sheets": 1}));
    for name in ["info_particle_system", "smoke", "materials/fx/puff.vmt"] {
        assert_eq!(class_of(&project, name), Class::Handled, "{name}");
    }
}

#[test]
fn a_later_file_replaces_a_system_even_as_a_child() {
    let project = project();
    let manifests = [("particles/hall_manifest.txt", 2.0), ("maps/hall_particles.txt", 3.0)];
    for (manifest, radius) in manifests {
        project.write(manifest, format!("m {{ file particles/{radius}.pcf }}"));
        project.write(&format!("particles/{radius}.pcf"), pcf(5, &[sized("Smoke", radius)]));
        build(&project, &[]);
        let found = &particles(&project).systems["smoke"].parameters["radius"];
        assert_eq!(*found, Parameter::Float(radius as f32));
    }
}

#[test]
fn an_edit_computes_only_what_it_touches() {
    let (project, mut map) = (project(), starting(&["FIRE"]));
    build(&project, &[]);
    project.write(FIRE, fire(2.0));
    assert_eq!(rebuild(&project), ["effect-parse particles/fire.pcf", "particle-table hall"]);
    map.entity_mut("relay").set("spawnflags", 1);
    project.write(HALL, map.to_bsp());
    assert_eq!(rebuild(&project), ["effect-scan hall"]);
}

#[test]
fn a_cycle_or_an_overlong_chain_is_cut_with_a_warning() {
    let project = project();
    let cycle = [sized("fire", 1.0).child("smoke", 0.0), sized("smoke", 1.0).child("fire", 0.0)];
    project.write(FIRE, pcf(4, &cycle));
    let warning = &build(&project, &["unreadable_asset"])[0];
    assert_says(&warning["message"], "`smoke` loses its child `fire`");
    assert_eq!(warning["path"], FIRE);
    assert_eq!(particles(&project).systems["smoke"].children, []);

    let link = |n: u32| sized(&format!("s{n}"), 1.0).child(&format!("s{}", (n + 1).min(19)), 0.0);
    project.write(FIRE, pcf(3, &Vec::from_iter((0..20).map(link))));
    project.write(HALL, starting(&["s0"]).to_bsp());
    assert_says(&build(&project, &["unreadable_asset"])[0]["message"], "`s15` loses");
    assert_eq!(particles(&project).systems.len(), 16);
}

#[test]
fn a_broken_file_is_a_warning_and_the_map_builds_without_it() {
    let project = project();
    project.write(FIRE, &fire(1.0)[..300]);
    let warnings = project.json(&["build"]).succeeded().messages("diagnostic");
    let [broken, undefined] = ["unreadable_asset", "undefined_name"].map(|code| {
        warnings.iter().find(|warning| warning["code"] == format!("src2mcc::{code}")).unwrap()
    });
    assert_eq!(broken["path"], FIRE);
    assert_says(&broken["message"], "the DMX needs");
    assert_eq!(undefined["path"], "fire");
    assert_eq!((class_of(&project, "fire"), warnings.len()), (Class::Missing, 2));
    assert_eq!(table::<Particles>(&project, "hall"), None);
}

#[test]
fn every_real_system_that_has_a_name_is_exported() {
    let Some(corpus) = mapgen::corpus() else { return };
    let (project, mut names, mut listed) = (Scratch::campaign(), Vec::new(), String::new());
    for game in ["bliink", "homesource", "neotokyo-tutorial"] {
        for file in corpus.join(format!("games/{game}/particles")).read_dir().unwrap() {
            let file = file.unwrap();
            let path = format!("particles/{}", file.file_name().display());
            project.write(&path, std::fs::read(file.path()).unwrap());
            names.extend(formats::pcf::systems(&project.read(&path)).unwrap().into_keys());
            listed += &format!("file {path}\n");
        }
    }
    project.write(MANIFEST, format!("m {{ {listed} }}"));
    project.write(HALL, starting(&Vec::from_iter(names.iter().map(String::as_str))).to_bsp());
    let codes = project.json(&["build"]).succeeded().codes();
    assert!(codes.iter().all(|code| code == "missing_asset"), "{codes:?}");
    project.inspected(BUNDLE);
    names.sort();
    names.dedup();
    assert!(names.len() > 30, "{names:?}");
    assert_eq!(Vec::from_iter(particles(&project).systems.into_keys()), names);
}
