//! Studio models: real ones, every way of storing frames, and damage.

use mapgen::{DVec3, FrameStorage, ModelSequence, StudioModel};
use src2mcc_formats::Result;
use src2mcc_formats::mdl::{Joint, Library, Links, Rotation, Studio, Topology};

use crate::corpus::loose_and_packed;

const PIVOT: DVec3 = DVec3::new(8.0, 0.0, 4.0);

fn hinged(frames: u32, storage: FrameStorage) -> StudioModel {
    let mut swing = ModelSequence::turning("swing", [60.0, -60.0], frames);
    swing.frames.iter_mut().for_each(|(degrees, shift)| shift.z = degrees.min(0.0));
    StudioModel {
        bodies: vec![DVec3::ONE; 2],
        flap: Some([PIVOT, PIVOT + 4.0]),
        directories: vec!["models".into()],
        skins: vec!["a".into(), "b".into()],
        levels: vec![(20.0, Some("c".into()))],
        sequences: vec![ModelSequence { nodes: [1, 2], sound: Some("creak".into()), ..swing }],
        long_strips: true,
        storage,
        ..StudioModel::default()
    }
}

/// The degrees by which a joint turns about z.
fn yaw(joint: Joint) -> f64 {
    f64::from(match joint.rotation {
        Rotation::Quaternion([_, _, z, w]) => 2.0 * z.atan2(w),
        Rotation::Euler([_, _, z]) => z,
    })
    .to_degrees()
}

/// The tracks of every sequence.
fn motions(bytes: &[u8], ani: Option<&[u8]>) -> Result<Vec<Vec<Vec<Joint>>>> {
    let library = Library::parse(bytes)?;
    let tracks = |index| Ok(library.motion(bytes, ani, index, 1000)?.tracks);
    (0..library.sequences.len()).map(tracks).collect()
}

#[test]
fn every_way_of_storing_frames_gives_the_same_motion() {
    for (frames, section_frames) in [(1, 0), (601, 0), (601, 30), (600, 300), (30, 30), (31, 30)] {
        for [by_frame, in_ani] in [[false, false], [false, true], [true, false], [true, true]] {
            let model = hinged(frames, FrameStorage { by_frame, section_frames, in_ani });
            let files = model.files("model");
            let ani = files.get(3).map(|(_, bytes)| bytes.as_slice());
            let track = motions(&files[0].1, ani).unwrap().remove(0).remove(1);
            assert_eq!(track.len(), frames as usize);
            for (joint, (degrees, shift)) in track.into_iter().zip(&model.sequences[0].frames) {
                let place = DVec3::from(joint.position.map(f64::from));
                let is_near =
                    (yaw(joint) - degrees).abs() < 0.01 && place.distance(PIVOT + shift) < 0.01;
                assert!(is_near, "{joint:?} is not at {degrees}, in {:?}", model.storage);
            }
        }
    }
}

#[test]
fn every_real_sequence_plays_with_turns_of_length_1() {
    let Some(corpus) = mapgen::corpus() else { return };
    let (models, anis) = (loose_and_packed(&corpus, ".mdl"), loose_and_packed(&corpus, ".ani"));
    let mut sequences = 0;
    for (name, bytes) in &models {
        let ani = anis.iter().find(|(path, _)| *path == name.replace(".mdl", ".ani"));
        assert_eq!(Links::parse(bytes).expect(name).frames.is_some(), ani.is_some(), "{name}");
        let motions = motions(bytes, ani.map(|(_, bytes)| bytes.as_slice())).expect(name);
        sequences += motions.len();
        for joint in motions.iter().flatten().flatten() {
            assert!(joint.position.iter().all(|part| part.abs() < 4096.0), "{name}: {joint:?}");
            if let Rotation::Quaternion(parts) = joint.rotation {
                let length: f32 = parts.iter().map(|part| part * part).sum();
                assert!((length - 1.0).abs() < 1e-3, "{name}: {joint:?}");
            }
        }
    }
    assert!(sequences > 90 && !anis.is_empty(), "{sequences}");
}

#[test]
fn a_real_model_has_a_coarser_level_and_one_for_shadows() {
    let Some(corpus) = mapgen::corpus() else { return };
    let stem = corpus.join("formats/mdl/luminousforts/models/blocks/rect_1x2");
    let read = |extension| std::fs::read(stem.with_extension(extension)).unwrap();
    let topology =
        Topology::parse(&read("dx90.vtx"), &Studio::parse(&read("mdl")).unwrap()).unwrap();
    let triangles = |level| -> usize {
        let groups = topology.groups.iter().filter(|group| group.level == level);
        groups.map(|group| group.triangles.len()).sum()
    };
    assert!(triangles(0) > triangles(1) && triangles(1) > triangles(2) && triangles(2) > 0);
    let switches = topology.levels.iter().map(|level| level.switch);
    assert_eq!(Vec::from_iter(switches), [0.0, 70.0, -1.0]);
}
