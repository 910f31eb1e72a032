//! Animated props: skeletons, the sequences that a map reaches, and the files that those come from.

use formats::bundle::{Animation, Change, PropModel};
use mapgen::{DVec3, Entity, FrameStorage, ModelSequence, StudioModel, Wav};
use serde_json::json;

use crate::campaign::{BUNDLE, HALL, assert_says, hall, room};
use crate::harness::Scratch;
use crate::props::{MAT, built, complaint, extent, mat, orders, project, prop, with};

const ANI: &str = "models/mat.ani";
const MOVES: &str = "models/moves";

/// A gate of 2 by 1 by 1 blocks, hinged one block along x.
fn gate(sequences: impl IntoIterator<Item = ModelSequence>) -> StudioModel {
    StudioModel {
        bodies: vec![DVec3::ZERO],
        flap: Some([DVec3::new(32.0, 0.0, 0.0), DVec3::new(96.0, 32.0, 32.0)]),
        sequences: sequences.into_iter().collect(),
        ..mat()
    }
}

fn turn(name: &str, to: f64) -> ModelSequence {
    ModelSequence::turning(name, [0.0, to], 3)
}

fn held(name: &str, degrees: f64) -> ModelSequence {
    ModelSequence::turning(name, [degrees; 2], 1)
}

fn row(project: &Scratch) -> PropModel {
    project.bundle(BUNDLE).props("hall").unwrap().models.remove(0)
}

fn frames(project: &Scratch, sequence: usize) -> Animation {
    let path = row(project).sequences.remove(sequence).animation.unwrap();
    project.bundle(BUNDLE).animation(&path).unwrap()
}

/// The degrees by which the second bone is turned about y in each frame.
fn yaws(animation: &Animation) -> Vec<i32> {
    let yaw = |&[_, y, _, w]: &[f32; 4]| (2.0 * y.atan2(w)).to_degrees().round() as i32;
    animation.tracks[1].rotations.iter().map(yaw).collect()
}

/// The names of the sequences that have frames.
fn reached(project: &Scratch) -> String {
    let with_frames = row(project).sequences.into_iter().filter(|one| one.animation.is_some());
    Vec::from_iter(with_frames.map(|one| one.name)).join(" ")
}

#[test]
fn a_skeleton_and_its_frames_are_on_map_local_axes() {
    let mut open = ModelSequence { activity: "ACT_OPEN".into(), ..turn("Open", 90.0) };
    open.frames[2].1 = DVec3::new(0.0, 16.0, -8.0);
    let project =
        project(&gate([held("ajar", 90.0), open]), [prop(), orders(&["SetAnimation,OPEN"])]);
    let table = built(&project);
    assert_eq!(extent(&project, &table, &table.props[0]), [[-200, 50, -200], [-100, 150, 0]]);
    assert_eq!(table.props[0].changes, [Change::Animation]);

    let model = project.bundle(BUNDLE).model(&table.models[0].geometry).unwrap();
    let (flap, tip) = (&model.bones[1], &model.attachments[0]);
    assert_eq!(
        (flap.name.as_str(), flap.parent, flap.position),
        ("flap", Some(0), [1.0, 0.0, 0.0])
    );
    assert!(model.pulls.iter().all(|pulls| (pulls.bones[0], pulls.weights[0]) == (1, 1.0)));
    let offset = [3, 7, 11].map(|at| tip.to_bone[at]);
    assert_eq!((tip.name.as_str(), tip.bone, offset), ("tip", 1, [2.0, 1.0, -1.0]));

    let open = &table.models[0].sequences[1];
    assert_eq!((open.name.as_str(), open.activity.as_str(), open.weight), ("open", "act_open", 1));
    assert_eq!((open.frames, open.rate, open.fade, open.loops), (3, 30.0, [0.25; 2], false));
    let animation = frames(&project, 1);
    assert_eq!(yaws(&animation), [0, 45, 90]);
    assert_eq!(animation.tracks[1].positions[2], [1.0, -0.25, -0.5]);
    assert_eq!(animation.tracks[0].rotations, [[0.0, 0.0, 0.0, 1.0]]);
    assert_eq!(project.inspected(BUNDLE)["maps"][0]["parts"]["props"]["animations"], 2);
}

#[test]
fn a_difference_is_added_to_the_bones_at_rest() {
    for by_frame in [false, true] {
        let lift = vec![(0.0, DVec3::ZERO), (-30.0, DVec3::Z * 32.0)];
        let lift = ModelSequence { adds: true, frames: lift, ..held("lift", 0.0) };
        let storage = FrameStorage { by_frame, ..FrameStorage::default() };
        let project =
            project(&StudioModel { storage, ..gate([lift]) }, [prop().with("DefaultAnim", "lift")]);
        built(&project);
        let animation = frames(&project, 0);
        assert_eq!(yaws(&animation), [0, -30]);
        assert_eq!(animation.tracks[1].positions, [[1.0, 0.0, 0.0], [1.0, 1.0, 0.0]]);
    }
}

#[test]
fn only_the_sequences_that_a_map_reaches_have_frames() {
    let acting =
        |name, activity: &str| ModelSequence { activity: activity.into(), ..turn(name, 9.0) };
    let model = gate([
        held("first", 0.0),
        acting("sway", "ACT_IDLE"),
        acting("nod", "ACT_IDLE"),
        acting("rattle", "ACT_DOOR_LOCKED"),
        turn("open", 90.0),
    ]);
    for (entities, expected) in [
        (vec![prop()], ""),
        (vec![prop().with("DefaultAnim", "Open")], "first open"),
        (vec![prop().with("RandomAnimation", 1)], "first sway nod"),
        (vec![prop().with("classname", "prop_door_rotating")], "first rattle"),
        (vec![prop(), orders(&["SetDefaultAnimation,nod", "SetAnimation,act_none"])], "first nod"),
        (vec![prop(), orders(&["SetPlaybackRate,2"])], "first"),
        (vec![prop(), orders(&["SetAnimation,"])], "first sway nod rattle open"),
    ] {
        let project = project(&model, entities);
        built(&project);
        assert_eq!(reached(&project), expected);
    }
}

#[test]
fn transitions_are_reached_and_events_bring_their_sounds() {
    let between = |name, nodes| ModelSequence { nodes, ..turn(name, 45.0) };
    let noisy = |sound: &str, sequence| ModelSequence { sound: Some(sound.into()), ..sequence };
    let model = gate([
        between("shut", [1, 1]),
        noisy("Test\\Creak.wav", between("unlatch", [1, 2])),
        between("swing", [2, 3]),
        noisy("test/absent.wav", between("open", [3, 3])),
    ]);
    let project = project(&model, [prop().with("DefaultAnim", "shut")]);
    project.write("sound/test/creak.wav", Wav::tones(11025, 700, &[900]).to_bytes());
    let row = built(&project).models.remove(0);
    assert_eq!(reached(&project), "shut unlatch swing");
    assert_eq!(row.transitions, [[1, 2, 2], [1, 2, 3], [2, 2, 3]]);
    let event = &row.sequences[1].events[0];
    assert_eq!((event.cycle, event.name.as_str()), (0.5, "ae_cl_playsound"));
    let sounds = project.bundle(BUNDLE).sounds("hall").unwrap().unwrap();
    assert_eq!(sounds.waves[event.sound.as_ref().unwrap()].as_ref().unwrap().frames, 700);

    let edit =
        |table: &mut serde_json::Value| table["models"][0]["sequences"][1]["frames"] = json!(4);
    assert_says(&complaint(&project, edit), "`unlatch` do not fit");
}

#[test]
fn included_sequences_follow_a_models_own_and_a_cycle_is_named() {
    let including =
        |path: &str, model| StudioModel { includes: vec![format!("{path}.mdl")], ..model };
    let project =
        project(&including(MOVES, gate([turn("own", 10.0)])), [prop(), orders(&["SetAnimation,"])]);
    let storage = FrameStorage { in_ani: true, ..FrameStorage::default() };
    let moves = StudioModel { storage, ..gate([turn("own", 20.0), turn("lent", 80.0)]) };
    let warns = |code: &str| {
        let run = project.json(&["build"]).succeeded();
        assert_eq!(run.codes(), [code]);
        run.messages("diagnostic").remove(0)
    };
    assert_says(&warns("missing_asset")["path"], "models/moves.mdl");
    project.write("models/moves.mdl", "junk");
    assert_says(&warns("unreadable_asset")["path"], "models/moves.mdl");
    assert_eq!(reached(&project), "own");

    project.write_all(moves.files(MOVES));
    built(&project);
    assert_eq!(reached(&project), "own lent");
    assert_eq!([0, 1].map(|index| yaws(&frames(&project, index))), [[0, 5, 10], [0, 40, 80]]);

    project.write_all(including(MAT, moves).files(MOVES));
    let cycle = "models/mat.mdl -> models/moves.mdl -> models/mat.mdl";
    assert_says(&warns("unreadable_asset")["message"], cycle);
    assert_eq!(reached(&project), "own lent");
}

#[test]
fn a_prop_whose_frames_are_lost_stands_at_rest() {
    let storage = FrameStorage { in_ani: true, section_frames: 30, by_frame: true };
    let project = project(&StudioModel { storage, ..gate([held("ajar", 90.0)]) }, [prop()]);
    assert_eq!(built(&project).models[0].pose.len(), 2);
    let warns = |code: &str| {
        let run = project.json(&["build"]).succeeded();
        assert_eq!(run.codes(), [code]);
        assert_says(&run.messages("diagnostic")[0]["path"], ANI);
        assert!(row(&project).pose.is_empty());
    };
    project.write(ANI, &project.read(ANI)[..430]);
    warns("unreadable_asset");
    project.delete(ANI);
    warns("missing_asset");
}

#[test]
fn maps_share_geometry_whatever_they_play_and_a_new_sequence_rebuilds_none() {
    let playing = |name: &str| -> [Entity; 1] { [prop().with("DefaultAnim", name)] };
    let model = gate([held("shut", 0.0), turn("open", 90.0), turn("back", -90.0)]);
    let project = project(&model, playing("shut"));
    project.write("maps/yard.bsp", with(room(96), playing("back")).to_bsp());
    built(&project);
    let computed = |entities: Vec<Entity>| {
        project.write(HALL, with(hall(), entities).to_bsp());
        let stages = project.json(&["build"]).succeeded().stages().into_iter();
        let watched = ["model-", "prop-place", "fragment-", "texture-"];
        Vec::from_iter(stages.filter(|line| watched.iter().any(|stage| line.starts_with(stage))))
    };
    let [open] = playing("open");
    assert_eq!(computed(vec![open.clone()]), ["model-animate models/mat.mdl", "prop-place hall"]);
    assert_eq!(computed(vec![open, orders(&["FireUser1,"])]), [""; 0]);
    let bytes = project.inspected(BUNDLE)["bytes"].take();
    assert_eq!([&bytes["models"]["entries"], &bytes["animations"]["entries"]], [1, 3]);
}
