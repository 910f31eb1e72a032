//! Collision against the separating-axis test, for hulls at any place, turn and scale.

use formats::bundle::Prop;
use mapgen::{DVec3, Phy};
use proptest::array::uniform3;
use proptest::collection::vec;
use proptest::prelude::*;

use super::{Built, between, project, prop, voxels};
use crate::campaign::BUNDLE;

/// In sixteenths: twice what the compiler may ignore.
const SLACK: f64 = 0.01;

/// A placed box of a hull, in sixteenths.
struct Slab {
    centre: DVec3,
    half_edges: [DVec3; 3],
    /// The directions that can separate it from a voxel.
    directions: Vec<DVec3>,
}

impl Slab {
    fn new([min, max]: [DVec3; 2], prop: &Prop) -> Self {
        let wide = |vector: [f32; 3]| DVec3::from(vector.map(f64::from));
        let [x, up, south] = [0, 1, 2].map(|at| wide(prop.axes[at]) * f64::from(prop.scale[at]));
        let source_axes = [x, -south, up].map(|axis| axis / 2.0);
        let along = |source: DVec3| [0, 1, 2].map(|axis| source_axes[axis] * source[axis]);
        let half_edges = along((max - min) / 2.0);
        let crossed = half_edges.iter().flat_map(|edge| DVec3::AXES.map(|axis| edge.cross(axis)));
        let directions = crossed.filter(|way| way.length() > 1e-4).chain(half_edges);
        Self {
            centre: wide(prop.position) * 16.0 + along(min.midpoint(max)).iter().sum::<DVec3>(),
            directions: directions.chain(DVec3::AXES).map(DVec3::normalize).collect(),
            half_edges,
        }
    }

    /// Whether it meets the cube with this centre and half-side.
    fn meets(&self, centre: DVec3, half_side: f64) -> bool {
        self.directions.iter().rev().all(|way| {
            let own: f64 = self.half_edges.iter().map(|edge| edge.dot(*way).abs()).sum();
            way.dot(centre - self.centre).abs() < own + half_side * way.abs().element_sum()
        })
    }

    /// The voxels in and around its box.
    fn surroundings(&self) -> impl Iterator<Item = [i32; 3]> + use<> {
        let reach = self.half_edges.iter().map(|edge| edge.abs()).sum::<DVec3>() + 2.0;
        between((self.centre - reach).as_ivec3().into(), (self.centre + reach).as_ivec3().into())
    }
}

fn centre(voxel: [i32; 3]) -> DVec3 {
    DVec3::from(voxel.map(f64::from)) + 0.5
}

fn cuboid() -> impl Strategy<Value = [DVec3; 2]> {
    (uniform3(-20.0..10.0), uniform3(0.2..30.0))
        .prop_map(|(min, size)| [DVec3::from(min), DVec3::from(min) + DVec3::from(size)])
}

fn angle() -> impl Strategy<Value = f64> {
    prop_oneof![Just(0.0), Just(90.0), Just(45.0), -180.0..180.0, -180.0..180.0]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 6, max_shrink_iters: 20, ..Default::default() })]

    #[test]
    fn collision_holds_the_hull_and_exceeds_it_only_by_rounding(
        boxes in vec(cuboid(), 1..4),
        places in vec((uniform3(-40.0..40.0), uniform3(angle()), 0.3..1.5), 10),
    ) {
        let text = |[x, y, z]: [f64; 3]| format!("{x} {y} {z}");
        let props = (0..).zip(places).map(|(id, (origin, angles, scale))| {
            let mut prop = prop(id, [0; 3]).with("angles", text(angles)).with("modelscale", scale);
            prop.set("origin", text(origin));
            prop
        });
        let project = project(Some(Phy::rigid(boxes.clone())), props);
        let built = Built::new(&project);
        for prop in project.bundle(BUNDLE).props("hall").unwrap().props {
            let solid = voxels(&built.collision, &built.prop(&prop.id).poses[0]);
            let slabs: Vec<_> = boxes.iter().map(|&cuboid| Slab::new(cuboid, &prop)).collect();
            let near = |at: [i32; 3]| slabs.iter().any(|slab| slab.meets(centre(at), 0.5 + SLACK));
            prop_assert_eq!(solid.iter().find(|&&at| !near(at)), None, "{} is too large", prop.id);
            for slab in &slabs {
                let mut inside = slab.surroundings().filter(|&at| slab.meets(centre(at), 0.5 - SLACK));
                prop_assert_eq!(inside.find(|at| !solid.contains(at)), None, "{} leaks", prop.id);
            }
        }
    }
}
