//! What a map's surfaces are made of, and how they sound.

use formats::bundle::{Class, SurfaceProperties};
use mapgen::{DVec3, Entity, StudioModel, Vmt, Wav};

use crate::campaign::{BUNDLE, HALL, WALL_VMT, hall};
use crate::harness::Scratch;
use crate::sounds::{class_of, rebuild, warned};

const MANIFEST: &str = "scripts/surfaceproperties_manifest.txt";
const STOCK: &str = r#"
    default { friction 0.7 gamematerial C stepleft Default.Step bulletimpact Never.Defined }
    metal { gamematerial m stepleft Metal.Step scraperough Metal.Scrape }
    ladder { base metal climbable 1.0 }
    grate { friction 0.1 base Metal density 500 }
    unused { stepleft Unused.Step }"#;

fn wall_of(project: &Scratch, surface: &str) {
    project
        .write(WALL_VMT, Vmt::lightmapped("test/wall").with("$surfaceprop", surface).to_string());
}

fn project() -> Scratch {
    let project = Scratch::campaign();
    wall_of(&project, "Grate");
    project.write(MANIFEST, "m { file scripts/stock.txt file scripts/mod.txt }");
    project.write("scripts/stock.txt", STOCK);
    project.write("scripts/mod.txt", "grate { jumpfactor 2 }");
    project.write("scripts/game_sounds_manifest.txt", "m { precache_file scripts/steps.txt }");
    let script = |name| format!("{name} {{ wave step.wav }}\n");
    let names = ["Default.Step", "Metal.Step", "Metal.Scrape", "Unused.Step"];
    project.write("scripts/steps.txt", names.map(script).concat());
    project.write("sound/step.wav", Wav::tones(8000, 100, &[200]).to_bytes());
    project
}

fn table(project: &Scratch) -> Option<SurfaceProperties> {
    project.bundle(BUNDLE).optional("hall").unwrap()
}

#[test]
fn the_table_holds_what_is_used_with_all_that_it_inherits() {
    let project = project();
    assert_eq!(warned(&project), [""; 0]);
    let surfaces = table(&project).unwrap().surfaces;
    assert_eq!(Vec::from_iter(surfaces.keys()), ["default", "grate", "ladder"]);
    let grate = &surfaces["grate"];
    assert_eq!((grate.friction, grate.density, grate.jump_factor), (0.7, 500.0, 2.0));
    assert_eq!((grate.climbable, surfaces["ladder"].climbable), (false, true));
    assert_eq!([&grate.game_material, &grate.sounds["stepleft"]], ["M", "metal.step"]);
    let sounds = project.bundle(BUNDLE).sounds("hall").unwrap().unwrap();
    assert_eq!(Vec::from_iter(sounds.scripts.keys()), ["default.step", "metal.step"]);
    assert_eq!(project.inspected(BUNDLE)["maps"][0]["parts"]["surface_properties"]["surfaces"], 3);
    assert_eq!(class_of(&project, "grate"), Class::Handled);
}

#[test]
fn a_props_model_names_a_surface_too() {
    let (project, mut map) = (project(), hall());
    let model = StudioModel {
        bodies: vec![DVec3::ONE],
        directories: vec!["test".into()],
        skins: vec!["wall".into()],
        surface_property: "Metal".into(),
        ..StudioModel::default()
    };
    project.write_all(model.files("models/pipe"));
    let prop = Entity::point("prop_dynamic", [0, 0, 0]).with("model", "models/pipe.mdl");
    project.write(HALL, map.spawn(prop).to_bsp());
    project.json(&["build"]).succeeded();
    assert_eq!(table(&project).unwrap().surfaces["metal"].game_material, "M");
}

#[test]
fn a_materials_surface_changes_only_tables() {
    let project = project();
    rebuild(&project);
    wall_of(&project, "metal");
    let stages = rebuild(&project);
    let mut names = Vec::from_iter(stages.iter().filter_map(|stage| stage.split(' ').next()));
    names.dedup();
    let expected =
        ["bundle", "map-descriptor", "map-tables", "material-resolve", "surface-property-table"];
    assert_eq!(names, expected);
}

#[test]
fn a_cycle_of_bases_is_a_warning() {
    let project = project();
    project.write("scripts/mod.txt", "a { base b friction 0.5 } b { base a }");
    wall_of(&project, "b");
    assert_eq!(warned(&project), ["script_syntax a"]);
    assert_eq!(table(&project).unwrap().surfaces["b"].friction, 0.5);
}

#[test]
fn a_game_without_the_stock_files_gives_no_warning() {
    let project = project();
    project.delete("scripts/stock.txt");
    project.write("scripts/mod.txt", "grate { base metal }");
    assert_eq!(warned(&project), [""; 0]);
    assert_eq!(Vec::from_iter(table(&project).unwrap().surfaces.into_keys()), ["default", "grate"]);
    project.delete(MANIFEST);
    assert_eq!((warned(&project), table(&project)), (vec![], None));
}
