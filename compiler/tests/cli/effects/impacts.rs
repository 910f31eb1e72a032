//! What a shot leaves behind, and what effect entities draw with.

use formats::bundle::{Class, Effects, Particles};
use mapgen::{Entity, ParticleSystem, Vmt, pcf};
use serde_json::json;

use super::{build, class_of, rebuild, table, write_later, write_material};
use crate::campaign::{HALL, WALL_VMT, hall};
use crate::harness::Scratch;

const SCRIPT: &str = r#"
    TranslationData { "-" "" M Impact.Metal W Impact.Wood }
    Impact.Concrete { decals/chip_subrect 3 decals/unshipped 1 }
    Impact.Metal { decals/dent 1 }
    Impact.Wood { decals/unshipped 1 }"#;
const CHIP: &str =
    r#"Subrect { $Material decals/atlas $Pos "64 32" $Size "32 16" $decalscale .25 }"#;

fn project() -> Scratch {
    let project = Scratch::campaign();
    project.write("scripts/decals_subrect.txt", SCRIPT);
    project.write("materials/decals/chip_subrect.vmt", CHIP);
    for name in ["decals/atlas", "decals/dent", "effects/spark", "effects/yellowflare"] {
        write_material(&project, name);
    }
    project
}

fn effects(project: &Scratch) -> serde_json::Value {
    serde_json::to_value(table::<Effects>(project, "hall").unwrap()).unwrap()
}

#[test]
fn an_older_game_has_the_code_effects_and_decals_that_it_ships() {
    let project = project();
    build(&project, &[]);
    let Effects { impacts, .. } = table(&project, "hall").unwrap();
    let rows = impacts.iter().map(|(key, impact)| {
        (&**key, impact.decals.as_deref(), impact.code.as_ref().map(|code| &*code.name))
    });
    let expected = [
        ("-", None, None),
        ("M", Some("impact.metal"), Some("metal_spark")),
        ("V", Some("impact.concrete"), Some("metal_spark")),
        ("W", None, None),
        ("default", Some("impact.concrete"), None),
    ];
    assert_eq!(Vec::from_iter(rows), expected);
    let decals = json!({
        "impact.concrete": [{"weight": 3.0, "material": "decals/atlas",
                             "rectangle": [0.5, 0.25, 0.75, 0.375], "size": [8.0, 4.0]}],
        "impact.metal": [{"weight": 1.0, "material": "decals/dent",
                          "rectangle": [0.0, 0.0, 1.0, 1.0], "size": [128.0, 128.0]}],
    });
    assert_eq!(effects(&project)["decals"], decals);

    let metal = Vmt::lightmapped("test/wall").with("$surfaceprop", "metal");
    project.write(WALL_VMT, metal.to_string());
    assert_eq!(rebuild(&project), [""; 0]);
}

#[test]
fn a_later_game_starts_particle_systems() {
    let project = project();
    write_later(&project, &hall());
    let systems = [("impact_metal", "effects/spark"), ("impact_wood", "effects/unshipped")];
    let systems = systems.map(|(name, material)| ParticleSystem::fountain(name, material));
    project.write("particles/particles_manifest.txt", "m { file particles/impacts.pcf }");
    project.write("particles/impacts.pcf", pcf(5, &systems));
    build(&project, &[]);
    let metal = json!({"decals": "impact.metal", "system": "impact_metal", "code": null});
    assert_eq!(effects(&project)["impacts"]["M"], metal);
    let Particles { systems, .. } = table(&project, "hall").unwrap();
    assert_eq!(systems["impact_wood"].material, None);
}

#[test]
fn a_subrect_of_nothing_is_left_out_with_a_warning() {
    let project = project();
    project.delete("materials/decals/atlas.vtf");
    assert_eq!(build(&project, &["missing_asset"])[0]["path"], "materials/decals/atlas.vtf");
    assert_eq!(effects(&project)["impacts"]["default"]["decals"], json!(null));
}

#[test]
fn an_effect_entity_has_its_materials_and_systems() {
    let (project, mut map) = (Scratch::campaign(), hall());
    map.spawn(Entity::point("env_smokestack", [0, 0, 8]).with("SmokeMaterial", "FX/Soot.vmt"));
    map.spawn(Entity::point("env_fire", [0, 0, 8]).with("firesize", 80).with("spawnflags", 2));
    map.spawn(Entity::new("env_screenoverlay").with("OverlayName2", "fx/soot.vmt"));
    let fire = ParticleSystem::fountain("env_fire_medium", "fx/soot");
    map.pack("particles.txt", "m { file particles/fire.pcf }");
    project.write(HALL, map.pack("particles/fire.pcf", pcf(2, &[fire])).to_bsp());
    write_material(&project, "fx/soot");
    build(&project, &[]);
    let [stack, fire, screen] = [0, 1, 2].map(|index| effects(&project)["emitters"][index].clone());
    assert_eq!(stack["materials"], json!({"particle": "fx/soot"}));
    assert_eq!(screen["materials"], json!({"overlay2": "fx/soot"}));
    assert_eq!(fire["systems"], json!(["env_fire_medium"]));
    for name in ["env_smokestack", "env_fire", "materials/fx/soot.vmt"] {
        assert_eq!(class_of(&project, name), Class::Handled, "{name}");
    }
    assert_eq!(table::<Effects>(&project, "yard"), None);
}
