//! Physics hulls, whole and damaged, and the tables that are made from them.

use mapgen::{DVec3, Phy};
use src2mcc_formats::ErrorKind;
use src2mcc_formats::bundle::{
    CollisionBox, ConvexPiece, Hull, PropCollision, PropRoots, SolidPose, SolidProp, WholeTable,
};
use src2mcc_formats::phy::{self, Piece};

const LOW: [DVec3; 2] = [DVec3::new(1.0, 2.0, 3.0), DVec3::new(10.0, 20.0, 30.0)];
const HIGH: [DVec3; 2] = [DVec3::new(-8.0, -4.0, 30.0), DVec3::new(0.0, 0.0, 64.0)];

fn extent(piece: &Piece) -> [DVec3; 2] {
    let points = piece.points.iter().map(|point| DVec3::from(point.map(f64::from)).round());
    [points.clone().reduce(DVec3::min).unwrap(), points.reduce(DVec3::max).unwrap()]
}

#[test]
fn pieces_come_in_sources_units_under_either_header() {
    for file in [Phy::rigid([LOW, HIGH, LOW]), Phy::rigid([LOW, HIGH, LOW]).headerless()] {
        let solids = phy::solids(&file.file("a").1).unwrap();
        let [solid] = &solids[..] else { panic!("{solids:?}") };
        assert_eq!(solid.bone, None);
        assert_eq!(Vec::from_iter(solid.pieces.iter().map(extent)), [LOW, HIGH, LOW]);
        assert_eq!((solid.pieces[1].points.len(), solid.pieces[1].triangles.len()), (8, 12));
    }
}

#[test]
fn jointed_solids_name_their_bones() {
    let bones = |file: Phy| {
        Vec::from_iter(phy::solids(&file.file("a").1).unwrap().into_iter().flat_map(|one| one.bone))
    };
    assert_eq!(bones(Phy::jointed([("frame", LOW), ("lid", HIGH)])), ["frame", "lid"]);
    assert_eq!(bones(Phy::jointed([("lid", HIGH)])), ["lid"]);
}

#[test]
fn a_tree_that_loops_or_doubles_without_end_is_refused() {
    const FIRST_NODE: usize = 20 + 48 + 30 * (208 + 128);
    let with_right_children = |offset_of: fn(usize) -> i32, nodes: usize| {
        let mut bytes = Phy::rigid([LOW; 30]).headerless().file("a").1;
        for node in 0..nodes {
            bytes[FIRST_NODE + 28 * node..][..4].copy_from_slice(&offset_of(node).to_le_bytes());
        }
        phy::solids(&bytes).unwrap_err().kind
    };
    assert_eq!(with_right_children(|node| [56, -28][node], 2), ErrorKind::Corrupt);
    assert_eq!(with_right_children(|_| 28, 58), ErrorKind::TooLarge);
}

fn comes_back<T: WholeTable + PartialEq + std::fmt::Debug>(table: T) {
    let bytes = table.encode().unwrap();
    assert_eq!(T::decode(&bytes).unwrap(), table);
}

#[test]
fn the_tables_come_back_as_written() {
    let open = SolidPose { sequences: vec![2, 300], cells: vec![([-9, 4, 7], 0), ([3, -1, 0], 0)] };
    let poses = vec![SolidPose::default(), open];
    comes_back(PropCollision {
        shapes: vec![vec![CollisionBox { min: [0, 3, 15], max: [16, 4, 16] }]],
        hulls: vec!["hulls/a.bin".into()],
        props: vec![SolidProp { id: "h7".into(), rides: true, hull: Some(0), poses }],
    });
    comes_back(PropRoots { roots: vec![("h1".into(), [-1, 2, 3]), ("h2".into(), [0; 3])] });
    let (points, planes) = (vec![[1.0, 2.0, 3.0]], vec![[0.0, 1.0, 0.0, 2.0]]);
    comes_back(Hull { pieces: vec![ConvexPiece { bone: Some(0), points, planes }] });
}
