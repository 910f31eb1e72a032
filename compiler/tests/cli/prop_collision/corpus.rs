//! Real hulls, against their models' meshes and against the collision of real maps.

use std::fs;
use std::path::{Path, PathBuf};

use formats::bundle::{CollisionBox, Prop, PropCollision, SolidPose};
use formats::phy;
use mapgen::DVec3;

use super::{Built, hall, prop};
use crate::campaign::HALL;
use crate::harness::Scratch;

/// Each model is scaled to about this many units, so that rounding matters little.
const SIZE: f64 = 192.0;
/// How far an end of a hull may be from the mesh's, as a share of the mesh's longest side.
const TOLERANCE: f64 = 0.06;
/// This hull leaves out the lower part of its model.
const PARTIAL: &str = "ricochet-source/models/platform.phy";
/// This file centres its solids on a bone at the door's foot, so they lie half their height too low.
const SUNK: &str = "sunabouzu/jazzdoor.phy";

fn hull_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let below = |path: PathBuf| if path.is_dir() { hull_files(&path) } else { vec![path] };
    paths.flat_map(below).filter(|path| path.extension() == Some("phy".as_ref())).collect()
}

fn around(points: impl Iterator<Item = DVec3>) -> [DVec3; 2] {
    points.map(|at| [at; 2]).reduce(|[min, max], [at, _]| [min.min(at), max.max(at)]).unwrap()
}

/// The longest side of a hull as its file has it.
fn length(file: &Path) -> f64 {
    let solids = phy::solids(&fs::read(file).unwrap());
    let solids = solids.unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    let points = solids.iter().flat_map(|solid| &solid.pieces).flat_map(|piece| &piece.points);
    let [min, max] = around(points.map(|point| point.map(f64::from).into()));
    (max - min).max_element()
}

/// The box around a prop's collision, in sixteenths.
fn extent(built: &Built, id: usize) -> [DVec3; 2] {
    around(built.prop(&format!("h{id}")).poses[0].cells.iter().flat_map(|&(cell, shape)| {
        let ends = built.collision.shapes[shape as usize].iter().flat_map(|b| [b.min, b.max]);
        let origin = DVec3::from(cell.map(f64::from)) * 16.0;
        ends.map(move |end| origin + DVec3::from(end.map(f64::from)))
    }))
}

struct Pair {
    file: PathBuf,
    hull: [DVec3; 2],
    mesh: [DVec3; 2],
}

impl Pair {
    /// Whether the hull, scaled about the model's origin, has the mesh's place and size.
    fn fits(&self, scale: DVec3) -> bool {
        let ([min, max], [low, high]) =
            (around(self.hull.into_iter().map(|end| end * scale)), self.mesh);
        let (longest, insets) = ((high - low).max_element(), [min - low, high - max]);
        let most_inset = longest * if self.file.ends_with(PARTIAL) { 0.5 } else { TOLERANCE };
        insets.iter().all(|inset| {
            inset.min_element() >= -longest * TOLERANCE && inset.max_element() <= most_inset
        })
    }
}

/// Places each model with its hull, and a copy without, which collides as its mesh.
fn pairs(files: Vec<PathBuf>) -> Vec<Pair> {
    let (project, mut props) = (Scratch::campaign(), Vec::new());
    for (index, file) in files.iter().enumerate() {
        for id in [2 * index, 2 * index + 1] {
            for extension in ["mdl", "vvd", "dx90.vtx", "ani"] {
                let Ok(bytes) = fs::read(file.with_extension(extension)) else { continue };
                project.write(&format!("models/{id}.{extension}"), bytes);
            }
            let placed = prop(id as u32, [0; 3]).with("model", format!("models/{id}.mdl"));
            props.push(placed.with("modelscale", SIZE / length(file)));
        }
        project.write(&format!("models/{}.phy", 2 * index), fs::read(file).unwrap());
    }
    project.write(HALL, hall(props).to_bsp());
    let run = project.json(&["build", "--no-schematics"]).succeeded();
    assert!(run.codes().iter().all(|code| code == "missing_asset"), "{}", run.stdout);
    let built = Built::read(&project);
    let pair = |(index, file): (usize, PathBuf)| {
        assert!(built.prop(&format!("h{}", 2 * index)).hull.is_some(), "{}", file.display());
        let [hull, mesh] = [0, 1].map(|copy| extent(&built, 2 * index + copy));
        assert!(hull[0].max(mesh[0]).cmplt(hull[1].min(mesh[1])).all(), "{}", file.display());
        let lift = if file.ends_with(SUNK) { DVec3::Y * hull[1].y } else { DVec3::ZERO };
        Pair { file, hull: hull.map(|end| end + lift), mesh }
    };
    files.into_iter().enumerate().map(pair).collect()
}

#[test]
fn every_hull_is_read_and_lies_on_its_mesh_neither_mirrored_nor_rescaled() {
    let Some(corpus) = mapgen::corpus() else { return };
    let mut files = ["formats", "games"].map(|folder| hull_files(&corpus.join(folder))).concat();
    assert_eq!(files.iter().filter(|file| length(file) > 1.0).count(), 44);
    files.retain(|file| ["vvd", "dx90.vtx"].iter().all(|end| file.with_extension(end).exists()));
    let pairs = pairs(files);
    assert_eq!(pairs.len(), 42);
    for pair @ Pair { file, hull, mesh } in &pairs {
        assert!(pair.fits(DVec3::ONE), "{}: {hull:?} and {mesh:?}", file.display());
    }

    let misfits = |scale: DVec3| pairs.iter().filter(|pair| !pair.fits(scale)).count();
    for axis in DVec3::AXES {
        assert!(misfits(DVec3::ONE - 2.0 * axis) >= 5, "a mirror along {axis} would pass");
    }
    for scale in [0.8, 1.25] {
        assert!(misfits(DVec3::splat(scale)) >= 40, "a scale of {scale} would pass");
    }
}

/// Whether a point lies in a box of the pose, or within a hundredth of a sixteenth of one.
fn holds(table: &PropCollision, pose: &SolidPose, point: DVec3) -> bool {
    pose.cells.iter().any(|&(cell, shape)| {
        let own = (point - DVec3::from(cell.map(f64::from))) * 16.0;
        let is_in = |CollisionBox { min, max }: &CollisionBox| {
            let [min, max] = [min, max].map(|end| DVec3::from(end.map(f64::from)));
            own.distance(own.clamp(min, max)) < 0.01
        };
        (own - 8.0).abs().max_element() < 9.0 && table.shapes[shape as usize].iter().any(is_in)
    })
}

fn placed(prop: &Prop, point: [f32; 3]) -> DVec3 {
    let wide = |vector: [f32; 3]| DVec3::from(vector.map(f64::from));
    let step = |axis: usize| wide(prop.axes[axis]) * f64::from(point[axis] * prop.scale[axis]);
    wide(prop.position) + (0..3).map(step).sum::<DVec3>()
}

#[test]
fn the_collision_of_a_real_map_holds_every_corner_of_its_hulls() {
    let Some(corpus) = mapgen::corpus() else { return };
    let (scratch, map) = (Scratch::new(), corpus.join("games/bliink/maps/bliink2.bsp"));
    scratch.json(&["build", map.to_str().unwrap(), "--out", "out", "--no-audio"]).succeeded();
    let mut bundle = scratch.bundle("out/bliink2.src2mc");
    let table: PropCollision = bundle.optional("bliink2").unwrap().unwrap();
    let (props, mut corners) = (bundle.props("bliink2").unwrap().props, 0);
    for solid in &table.props {
        let Some(hull) = solid.hull else { continue };
        let prop = props.iter().find(|prop| prop.id == solid.id).unwrap();
        let pieces = bundle.hull(&table.hulls[hull as usize]).unwrap().pieces;
        for point in pieces.into_iter().flat_map(|piece| piece.points) {
            assert!(holds(&table, &solid.poses[0], placed(prop, point)), "{}: {point:?}", prop.id);
            corners += 1;
        }
    }
    assert!(corners > 1000, "{corners}");
}
