//! Real models, played by the rules of the format's page and held to what their compiler measured.

use std::fs;
use std::path::{Path, PathBuf};

use formats::Cursor;
use formats::bundle::{Animation, Matrix, Model};
use mapgen::{DVec3, Entity};

use crate::campaign::{BUNDLE, HALL, room};
use crate::harness::Scratch;
use crate::props::with;

/// The models that the corpus has no VVD or no VTX of, outside its maps.
const INCOMPLETE: [&str; 3] = ["ladderrung", "pipe_straight_small", "strawberry"];

fn models(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let within = |path: PathBuf| match path.is_dir() {
        true => models(&path),
        false => {
            Vec::from_iter(path.extension().is_some_and(|it| it == "mdl").then_some(path.clone()))
        }
    };
    paths.flat_map(within).collect()
}

/// Each bone's skinning matrix in one frame.
fn skinning(model: &Model, animation: &Animation, frame: usize) -> Vec<Matrix> {
    let wide = |vector: &[f32]| DVec3::from([0, 1, 2].map(|axis| f64::from(vector[axis])));
    let place = |bone: usize, point: DVec3| {
        let lineage =
            std::iter::successors(Some(bone), |&bone| model.bones[bone].parent.map(usize::from));
        lineage.fold(point, |point, bone| {
            let track = &animation.tracks[bone];
            let turn = track.rotations.get(frame).unwrap_or(&track.rotations[0]);
            let position = track.positions.get(frame).unwrap_or(&track.positions[0]);
            let twist = 2.0 * wide(turn).cross(point);
            point + f64::from(turn[3]) * twist + wide(turn).cross(twist) + wide(position)
        })
    };
    let matrix = |bone: usize| {
        let column = |at: usize| wide(&[0, 4, 8].map(|row| model.bones[bone].from_model[row + at]));
        let origin = place(bone, column(3));
        let [x, y, z] = [0, 1, 2].map(|at| place(bone, column(at) + column(3)) - origin);
        std::array::from_fn(|at| [x, y, z, origin][at % 4][at / 4] as f32)
    };
    (0..model.bones.len()).map(matrix).collect()
}

/// The box around a sample of the frames, in Source's units and axes.
fn sweep(model: &Model, animation: &Animation) -> [DVec3; 2] {
    let frames = (0..animation.frames as usize)
        .rev()
        .step_by(16)
        .map(|at| model.posed(&skinning(model, animation, at)));
    let points = frames.flatten().map(|vertex| {
        let [x, y, z] = vertex.position.map(f64::from);
        [DVec3::new(x, -z, y) * 32.0; 2]
    });
    points.reduce(|[min, max], [point, _]| [min.min(point), max.max(point)]).unwrap()
}

/// The box that an MDL stores for a sequence.
fn stored_box(mdl: &[u8], sequence: usize) -> [DVec3; 2] {
    let file = Cursor::new(mdl, "the model");
    let record = file.at(192).unwrap().u32().unwrap() as usize + 212 * sequence;
    [32, 44].map(|field| file.at(record + field).unwrap().f32s().unwrap().map(f64::from).into())
}

#[test]
fn every_sequence_fits_the_box_that_its_model_stores() {
    let Some(corpus) = mapgen::corpus() else { return };
    let (project, mut props) = (Scratch::campaign(), Vec::new());
    let found = ["formats", "games"].map(|folder| models(&corpus.join(folder))).concat();
    for (index, path) in found.iter().enumerate() {
        let stem = format!("models/{index}/{}", path.file_stem().unwrap().display());
        for extension in ["mdl", "vvd", "dx90.vtx", "vtx"] {
            let bytes = fs::read(path.with_extension(extension));
            bytes
                .into_iter()
                .for_each(|bytes| project.write(&format!("{stem}.{extension}"), bytes));
        }
        props.push(
            Entity::point("prop_dynamic", [0, 0, 8])
                .with("model", format!("{stem}.mdl"))
                .named("all"),
        );
    }
    let ani = fs::read(corpus.join("formats/mdl/plumber/frame_animated_monkey.ani")).unwrap();
    project.write("models/test/frame_animated_monkey.ani", ani);
    let relay = Entity::new("logic_relay").output("OnTrigger", "all", "SetAnimation");
    project.write(HALL, with(room(128), props.into_iter().chain([relay])).to_bsp());
    let codes = project.json(&["build"]).succeeded().codes();
    assert!(codes.iter().all(|code| code == "missing_asset"), "{codes:?}");

    let mut bundle = project.bundle(BUNDLE);
    let (rows, mut strays) = (bundle.props("hall").unwrap().models, Vec::new());
    let is_complete =
        |path: &&PathBuf| !INCOMPLETE.iter().any(|&stem| path.file_stem().unwrap() == stem);
    assert_eq!(rows.len(), found.iter().filter(is_complete).count());
    for row in rows {
        let (model, mdl) = (bundle.model(&row.geometry).unwrap(), project.read(&row.source));
        for (index, sequence) in row.sequences.iter().enumerate() {
            let animation = bundle.animation(sequence.animation.as_ref().unwrap()).unwrap();
            let (swept, stored) = (sweep(&model, &animation), stored_box(&mdl, index));
            // The stored box also holds the hit boxes, so it may be wider on most sides.
            let gap = (swept[0] - stored[0]).min(stored[1] - swept[1]).min_element();
            if !(-0.25..3.0).contains(&gap) {
                strays.push(format!("{} {}: {swept:.1?} {stored:.1?}", row.source, sequence.name));
            }
        }
    }
    assert!(strays.is_empty(), "{}", strays.join("\n"));
}
