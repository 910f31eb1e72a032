//! A map's particles, impacts and look, from its entities and its game's files to the bundle.

mod impacts;
mod look;
mod particles;

use formats::bundle::OptionalTable;
use mapgen::{BspOptions, Map};

use crate::campaign::{BUNDLE, HALL, texture};
use crate::harness::Scratch;
use crate::sounds::{self, class_of};

/// Writes the hall as a game of the later branch would have it.
fn write_later(project: &Scratch, map: &Map) {
    project.write(HALL, map.compile().write(&BspOptions { version: 21, ..BspOptions::default() }));
}

fn write_material(project: &Scratch, name: &str) {
    project
        .write(&format!("materials/{name}.vmt"), format!("UnlitGeneric {{ $basetexture {name} }}"));
    project.write(&format!("materials/{name}.vtf"), texture(40));
}

/// Builds, and checks that the bundle is sound and that there are just these warnings.
#[track_caller]
fn build(project: &Scratch, codes: &[&str]) -> Vec<serde_json::Value> {
    let run = project.json(&["build"]).succeeded();
    assert_eq!(run.codes(), codes, "{}", run.stdout);
    project.inspected(BUNDLE);
    run.messages("diagnostic")
}

fn table<T: OptionalTable>(project: &Scratch, map: &str) -> Option<T> {
    project.bundle(BUNDLE).optional(map).unwrap()
}

/// The stages of effects and textures that a build computes. Its outputs must be a clean build's.
fn rebuild(project: &Scratch) -> Vec<String> {
    let mut stages = sounds::rebuild(project);
    let watched = ["effect-", "particle-", "look-", "texture-", "fragment-"];
    stages.retain(|stage| watched.iter().any(|start| stage.starts_with(start)));
    stages
}
