//! The collision of props that the logic animates.

use std::collections::BTreeSet;

use mapgen::{DVec3, Entity, ModelSequence, Phy, StudioModel};

use super::{Built, CRATE, Voxel, between, model, project, prop, voxels};

const POST: [DVec3; 2] = [DVec3::ZERO, DVec3::splat(16.0)];
const HINGE: DVec3 = DVec3::new(32.0, 0.0, 0.0);
const LEAF: DVec3 = DVec3::new(32.0, 8.0, 32.0);

/// A gate that the logic plays four of five sequences on, and another that it leaves alone.
fn gates(hull: Option<Phy>) -> Built {
    let sequences = vec![
        ModelSequence::turning("shut", [0.0, 0.0], 1),
        ModelSequence::turning("open", [0.0, 90.0], 4),
        ModelSequence::turning("unplayed", [0.0, 45.0], 4),
        ModelSequence::turning("swing", [45.0, 90.0], 4),
        ModelSequence { loops: true, ..ModelSequence::turning("flap", [180.0, 100.0], 4) },
    ];
    let (bodies, flap) = (vec![DVec3::ZERO], Some([HINGE, HINGE + LEAF]));
    let gate = StudioModel { bodies, boxes: vec![POST], flap, sequences, ..model() };
    let play =
        |relay: Entity, name| relay.repeat("OnTrigger", format!("gate,SetAnimation,{name},0,-1"));
    let relay =
        ["shut", "open", "swing", "flap"].into_iter().fold(Entity::new("logic_relay"), play);
    let project = project(hull, [prop(1, [0, 0, 32]).named("gate"), prop(2, [0, 0, 32]), relay]);
    project.write_all(gate.files(CRATE));
    Built::new(&project)
}

/// The post, and the leaf as it stands in each pose.
fn expected() -> [(Vec<u32>, BTreeSet<Voxel>); 3] {
    let with_post = |min, max| between([0, 16, -8], [8, 24, 0]).chain(between(min, max)).collect();
    [
        (vec![], with_post([16, 16, -4], [32, 32, 0])),
        (vec![1, 3], with_post([12, 16, -16], [16, 32, 0])),
        (vec![4], with_post([0, 16, 0], [16, 32, 4])),
    ]
}

fn poses(built: &Built, id: &str) -> Vec<(Vec<u32>, BTreeSet<Voxel>)> {
    let poses = built.prop(id).poses.iter();
    poses.map(|pose| (pose.sequences.clone(), voxels(&built.collision, pose))).collect()
}

#[test]
fn a_jointed_hull_has_each_pose_that_a_reachable_sequence_leaves() {
    let built = gates(Some(Phy::jointed([("root", POST), ("Flap", [DVec3::ZERO, LEAF])])));
    assert!(poses(&built, "h1") == expected());
    assert!(poses(&built, "h2") == expected()[..1]);
}

#[test]
fn a_mesh_follows_its_bones_as_a_hollow_shell() {
    let found = poses(&gates(None), "h1");
    assert_eq!(found.len(), 3);
    for ((sequences, shell), (wanted, solid)) in found.into_iter().zip(expected()) {
        assert_eq!(sequences, wanted);
        assert!(shell.is_subset(&solid), "{sequences:?}");
        let inner = 6 * 6 * 6 + 14 * 14 * 2;
        assert_eq!(shell.len(), solid.len() - inner, "{sequences:?}");
    }
}

#[test]
fn a_rigid_hull_stays_where_it_is() {
    let built = gates(Some(Phy::rigid([POST])));
    assert_eq!(built.prop("h1").poses.len(), 1);
    assert_eq!(built.cuboid("h1"), [[0, 16, -8], [8, 24, 0]]);
}
