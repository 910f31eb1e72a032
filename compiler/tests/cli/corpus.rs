//! Real maps, against figures that other programs measured. Outputs go to scratch folders.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::campaign::assert_says;
use crate::harness::Scratch;

type Row = BTreeMap<String, String>;

/// The columns of `MAPS.tsv` that `inspect` reports under the same name.
const SAME_NAME: &[&str] = &[
    "bsp_version",
    "lzma",
    "faces",
    "brushes",
    "displacements",
    "static_props",
    "entities",
    "outputs",
    "brush_entities",
    "ldr_light_bytes",
    "hdr_light_bytes",
    "sky_camera",
];

/// A table's rows, by their `path`.
fn table(corpus: &Path, name: &str) -> BTreeMap<String, Row> {
    let text = fs::read_to_string(corpus.join(name)).unwrap();
    let mut lines = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let columns = lines.next().unwrap();
    let rows = lines.map(|cells| columns.clone().zip(cells).collect::<Row>());
    rows.map(|row| (row["path"].clone(), row)).collect()
}

/// The rows of the PC maps of versions 19 to 21.
fn pc_maps(corpus: &Path) -> BTreeMap<String, Row> {
    let mut maps = table(corpus, "MAPS.tsv");
    maps.retain(|_, row| matches!(row["bsp_version"].as_str(), "19" | "20" | "21"));
    assert_eq!(maps.len(), 31);
    maps
}

/// A JSON value as the tables write it.
fn cell(value: &Value) -> String {
    match value {
        Value::Bool(yes) => if *yes { "yes" } else { "no" }.to_owned(),
        Value::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join(","),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

/// Builds `source`, which may lack only its game's files, and inspects the bundle.
fn build_and_inspect(source: &Path) -> Value {
    let scratch = Scratch::new();
    let built = scratch.json(&["build", source.to_str().unwrap(), "--out", "out"]).succeeded();
    let (codes, lacking) =
        (built.codes(), ["missing_asset", "undefined_name", "broken_level_change"]);
    assert!(codes.iter().all(|code| lacking.contains(&code.as_str())), "{source:?}: {codes:?}");
    let artifacts = built.messages("artifact");
    let of_kind = |kind| artifacts.iter().filter(move |artifact| artifact["kind"] == kind);
    let bundle = scratch.inspected(&cell(&of_kind("bundle").next().unwrap()["path"]));
    let maps = bundle["maps"].as_array().unwrap();
    assert_eq!(of_kind("schematic").count(), maps.len());
    for (artifact, map) in of_kind("schematic").zip(maps) {
        let schematic = scratch.inspected(&cell(&artifact["path"]));
        assert_eq!(schematic["anchor"]["map"], map["name"]);
    }
    bundle
}

#[test]
fn inspect_agrees_with_the_measured_counts() {
    let Some(corpus) = mapgen::corpus() else { return };
    let renamed = [("materials_used", "materials"), ("changelevel_targets", "level_changes")];
    for (path, row) in pc_maps(&corpus) {
        let map = Scratch::new().inspected(corpus.join(&path).to_str().unwrap());
        for (column, key) in SAME_NAME.iter().map(|&name| (name, name)).chain(renamed) {
            assert_eq!(cell(&map[key]), row[column], "{column} of {path}");
        }
        // The column counts the ZIP's entries and we count files. One map packs 15 names twice.
        let repeats = if path.ends_with("bhop_eazy.bsp") { 15 } else { 0 };
        let entries = map["packed_files"].as_u64().unwrap() + repeats;
        assert_eq!(entries.to_string(), row["packed_files"], "packed_files of {path}");
    }
}

#[test]
fn every_pc_map_builds_with_its_entities_and_its_area() {
    let Some(corpus) = mapgen::corpus() else { return };
    let geometry = table(&corpus, "GEOMETRY.tsv");
    for (path, row) in pc_maps(&corpus) {
        let map = &build_and_inspect(&corpus.join(&path))["maps"][0];
        for column in ["entities", "outputs"] {
            assert_eq!(cell(&map[column]), row[column], "{column} of {path}");
        }
        if row["models_used"] == row["models_resolvable"] {
            assert_eq!(cell(&map["static_props"]), row["static_props"], "static props of {path}");
        }
        let measured: f64 = geometry[&path]["area_blocks2"].parse().unwrap();
        let excess = map["fragment_area"]["world"].as_f64().unwrap() - measured;
        // The measure includes the 3D skybox, which is no part of the world.
        let error = if row["sky_camera"] == "yes" { excess } else { excess.abs() };
        assert!(error <= measured * 0.001, "{path} is off by {excess} of {measured}");
    }
}

#[test]
fn a_mod_builds_as_one_campaign() {
    let Some(corpus) = mapgen::corpus() else { return };
    let bundle = build_and_inspect(&corpus.join("games/dishonourable-discharge"));
    assert_eq!(bundle["campaign"], "dishonourable-discharge");
    let maps = bundle["maps"].as_array().unwrap().iter().map(|map| cell(&map["name"]));
    assert_eq!(
        Vec::from_iter(maps),
        ["facility01", "facility02", "facility03", "prologue01", "prologue02"]
    );
}

/// Checks that the folder holds just these files, and that each is refused in these words.
fn assert_refused(folder: &Path, code: &str, files: &[(&str, &str)]) {
    assert_eq!(fs::read_dir(folder).unwrap().count(), files.len());
    for (file, engine) in files {
        let (scratch, path) = (Scratch::new(), folder.join(file));
        let path = path.to_str().unwrap();
        assert_says(&scratch.refuses(&[path], code)["message"], engine);
        assert_says(&scratch.json(&["inspect", path]).failed_with(code)["message"], engine);
    }
}

#[test]
fn other_engines_are_named() {
    let Some(corpus) = mapgen::corpus() else { return };
    let files = [
        ("goldsrc_prison.bsp", "GoldSrc"),
        ("quake1_mp_lobby.bsp", "a Quake map"),
        ("quake2_mp_lobby.bsp", "a Quake II map"),
        ("quake3_mp_lobby.bsp", "a Quake III map"),
        ("quake_bsp2_mp_lobby.bsp", "Quake map in the BSP2 format"),
        ("titanfall2_mp_crossfire.bsp", "Titanfall"),
    ];
    assert_refused(&corpus.join("not-source"), "not_a_source_map", &files);
}

#[test]
fn other_versions_are_named() {
    let Some(corpus) = mapgen::corpus() else { return };
    let files = [
        ("mp_lobby_v25.bsp", "Strata Source"),
        ("rot_main.bsp", "version 42"),
        ("shack.360.bsp", "Xbox 360"),
    ];
    assert_refused(&corpus.join("maps/unusual-versions"), "unsupported_map", &files);
}

/// The snapshot should hold only NPCs, weapons, pickups, vehicles, game rules, physics, cameras,
/// projected textures, scripts, and mods' own classes and shaders.
#[test]
fn what_is_unsupported_or_inert() {
    let Some(corpus) = mapgen::corpus() else { return };
    let mut names = BTreeMap::<_, BTreeSet<_>>::new();
    for folder in ["games", "maps"] {
        let checked = Scratch::new().json(&["check", corpus.join(folder).to_str().unwrap()]);
        for map in checked.messages("coverage") {
            for one in map["references"].as_array().into_iter().flatten() {
                let [class, kind, name] = ["class", "kind", "name"].map(|key| cell(&one[key]));
                // Each map has its own long list of materials that no face wears.
                if class == "unsupported" || class == "inert" && kind != "material" {
                    names.entry(format!("{class} {kind}")).or_default().insert(name);
                }
            }
        }
    }
    let list = |(heading, names)| format!("{heading}:\n  {}\n", Vec::from_iter(names).join("\n  "));
    insta::assert_snapshot!(names.into_iter().map(list).collect::<String>());
}
