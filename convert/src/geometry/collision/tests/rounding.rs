//! Collision holds the true solid, and exceeds it only by the rounding.

use formats::bsp::flags::contents;
use glam::{DMat3, DVec3, IVec3};
use proptest::prelude::*;

use super::*;
use crate::geometry::solids::sketch::{Bound, Sketch, bounds, cuboid};

/// A fiftieth of a sixteenth, in blocks: an overlap that may be lost, and far more than noise.
const SLACK: f64 = 0.02 / 16.0;

/// Whether a voxel, grown by `margin`, meets a convex solid: then the two have a common corner.
fn meets(solid: &[Bound], voxel: Voxel, margin: f64) -> bool {
    let (centre, half) = ((IVec3::from(voxel).as_dvec3() + 0.5) / 16.0, 1.0 / 32.0 + margin);
    let mut planes = Vec::new();
    for &(normal, distance) in solid {
        let (depth, reach) = (distance - normal.dot(centre), normal.abs().element_sum() * half);
        if depth < -reach {
            return false;
        }
        planes.extend((depth < reach).then_some((normal, depth)));
    }
    if planes.len() < 2 {
        return true;
    }
    planes.extend(cuboid([-half; 3], [half; 3]));
    let count = planes.len();
    let mut triples =
        (0..count).flat_map(|a| (0..a).flat_map(move |b| (0..b).map(move |c| [a, b, c])));
    triples.any(|triple| {
        let [a, b, c] = triple.map(|at| planes[at]);
        let matrix = DMat3::from_cols(a.0, b.0, c.0).transpose();
        matrix.determinant().abs() > 1e-9 && {
            let corner = matrix.inverse() * DVec3::new(a.1, b.1, c.1);
            planes.iter().all(|(normal, distance)| normal.dot(corner) <= distance + 1e-9)
        }
    })
}

/// Checks collision against convex solids that lie within two blocks of the origin.
fn check(sketch: &Sketch, solids: &[Vec<Bound>]) {
    let voxels = occupied(&collide(&sketch.solids(), bounds([-2; 3], [1; 3])));
    let touched = |voxel, margin| solids.iter().any(|solid| meets(solid, voxel, margin));
    for &voxel in &voxels {
        assert!(touched(voxel, 0.0), "{voxel:?} touches no solid");
    }
    for voxel in voxels_of([[-33; 3], [33; 3]]) {
        if touched(voxel, -SLACK) && !voxels.contains(&voxel) {
            let buried = Side::ALL.into_iter().all(|side| touched(side.step(voxel), 0.0));
            assert!(buried, "a player can enter {voxel:?}");
        }
    }
}

/// Coordinates on a grid of quarters, where the ties are, and anywhere.
fn point(reach: f64) -> impl Strategy<Value = DVec3> {
    let coordinate = prop_oneof![(-4..=4).prop_map(|step| f64::from(step) / 4.0), -1.0..1.0];
    proptest::array::uniform3(coordinate).prop_map(move |point| DVec3::from(point) * reach)
}

/// A box, cut by planes that pass near its centre or far from it.
fn brush() -> impl Strategy<Value = Vec<Bound>> {
    let cuts = proptest::collection::vec((point(1.0), 0.01..0.9), 0..6);
    (point(0.5), point(1.25), cuts).prop_map(|(centre, size, cuts)| {
        let half = size.abs().max(DVec3::splat(0.01));
        let cut = |(normal, depth): (DVec3, f64)| {
            normal.try_normalize().map(|normal| (normal, normal.dot(centre) + depth))
        };
        let sides = cuboid((centre - half).into(), (centre + half).into());
        sides.into_iter().chain(cuts.into_iter().filter_map(cut)).collect()
    })
}

/// The triangle, thickened backwards by a sixteenth along the axis that it faces most.
fn sheet([a, b, c]: [DVec3; 3]) -> Vec<Bound> {
    let normal = (b - a).cross(c - a).normalize();
    let axis = normal.abs().max_position();
    let up = DVec3::AXES[axis] * normal[axis].signum();
    let wall = |(from, to): (DVec3, DVec3)| {
        let outward = (to - from).cross(up).normalize();
        (outward, outward.dot(from))
    };
    let caps = [(normal, normal.dot(a)), (-normal, -normal.dot(a - up / 16.0))];
    [(a, b), (b, c), (c, a)].map(wall).into_iter().chain(caps).collect()
}

/// Whether a triangle has some area, and faces one axis more than the others.
fn faces_one_axis([a, b, c]: &[DVec3; 3]) -> bool {
    let mut normal = (b - a).cross(c - a).abs().to_array();
    normal.sort_by(f64::total_cmp);
    normal[2] - normal[1] > 1e-3
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(40))]

    #[test]
    fn brushes_round_outward(brushes in proptest::collection::vec((brush(), any::<bool>()), 1..4)) {
        let sketch = brushes.iter().fold(Sketch::new(), |sketch, (sides, is_clip)| {
            let contents = if *is_clip { contents::PLAYER_CLIP } else { contents::SOLID };
            sketch.brush(sides, contents, &[0])
        });
        check(&sketch, &brushes.into_iter().map(|(sides, _)| sides).collect::<Vec<_>>());
    }

    #[test]
    fn terrain_rounds_outward(
        corners in [point(1.75), point(1.75), point(1.75)].prop_filter("ambiguous", faces_one_axis),
    ) {
        check(&Sketch::new().triangle(corners, true), &[sheet(corners)]);
    }
}
