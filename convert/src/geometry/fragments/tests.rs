use std::collections::BTreeMap;

use formats::bsp::{Model, Vertex};
use formats::bundle::{BlockKind, Cell, Patch, Projection};
use glam::{DVec3, IVec3, Vec3};
use proptest::prelude::*;

use super::*;
use crate::geometry::space::{area_vector, to_local, to_source, widen};
use crate::geometry::testing::{Map, entities};

/// A fragment with all that it refers to looked up.
pub(super) struct Seen {
    pub face: usize,
    pub cell: Cell,
    pub owner: Owner,
    pub patch: Patch,
    /// Map-local.
    pub corners: Vec<DVec3>,
}

impl Seen {
    pub(super) fn area(&self) -> f64 {
        area_vector(&self.corners).dot(widen(self.patch.normal))
    }

    pub(super) fn value(&self, [a, b, c, d]: Projection, at: DVec3) -> f64 {
        let origin = IVec3::from(SectionPos::locate(self.cell).0.origin()).as_dvec3();
        widen([a, b, c]).dot(at - origin) + f64::from(d)
    }

    /// The most area by which a corner turns the wrong way.
    pub(super) fn concavity(&self) -> f64 {
        let corner = |at: usize| self.corners[at % self.corners.len()];
        let turn = |at| area_vector(&[corner(at), corner(at + 1), corner(at + 2)]);
        (0..self.corners.len())
            .map(|at| -turn(at).dot(widen(self.patch.normal)))
            .fold(0.0, f64::max)
    }
}

pub(super) fn seen(fragments: &Fragments) -> impl Iterator<Item = Seen> {
    fragments.sections.iter().flat_map(move |(position, section)| {
        section.fragments.iter().map(move |fragment| {
            let cell = position.cell(fragment.cell);
            let place = |&corner| widen(corner) + IVec3::from(cell).as_dvec3();
            Seen {
                face: fragments.faces.patch_faces[position][fragment.patch as usize] as usize,
                cell,
                owner: fragment.owner,
                patch: section.patches[fragment.patch as usize],
                corners: section.polygon(fragment.polygon).iter().map(place).collect(),
            }
        })
    })
}

fn world<const N: usize>(faces: &[[Vertex; N]]) -> Map {
    let mut map = Map::empty();
    faces.iter().for_each(|corners| map.add_face(corners));
    map
}

fn cut_map(map: &Map) -> Fragments {
    cut(&map.surfaces().unwrap(), &Cells::default())
}

/// A square that faces up, from the origin along Source's +x and -y.
fn floor(side: f32, height: f32) -> [Vertex; 4] {
    [[0.0, -side, height], [side, -side, height], [side, 0.0, height], [0.0, 0.0, height]]
}

/// The sides of the box between two corners. Every edge along x has a further corner at `joint`.
fn box_sides(a: Vertex, b: Vertex, joint: f32) -> impl Iterator<Item = Vec<Vertex>> {
    let sides =
        [[0, 2, 6, 4], [1, 5, 7, 3], [0, 4, 5, 1], [2, 3, 7, 6], [0, 1, 3, 2], [4, 6, 7, 5]];
    let corner = move |bits: usize| [0, 1, 2].map(|axis| [a, b][bits >> axis & 1][axis]);
    sides.into_iter().map(move |side| {
        let edges = (0..4).map(|at| (corner(side[at]), corner(side[(at + 1) % 4])));
        let with_joint = |(from, to): (Vertex, Vertex)| {
            [Some(from), (from[0] != to[0]).then_some([joint, from[1], from[2]])]
        };
        edges.flat_map(with_joint).flatten().collect()
    })
}

/// How many edges are not walked as often one way as the other, comparing their ends bit by bit.
fn edges_without_a_twin(fragments: &Fragments) -> usize {
    let mut balance = BTreeMap::new();
    for Seen { corners, .. } in seen(fragments) {
        for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let [from, to] = [from, to].map(|end| end.to_array().map(f64::to_bits));
            *balance.entry((from.min(to), from.max(to))).or_insert(0) += from.cmp(&to) as i32;
        }
    }
    balance.into_values().filter(|&walks| walks != 0).count()
}

/// Points on the grid, which find the special cases, and points anywhere.
fn vertex() -> impl Strategy<Value = Vertex> {
    let on_grid = (-20i8..20).prop_map(|cell| f32::from(cell) * 32.0);
    prop::array::uniform3(prop_oneof![on_grid, (-64_000..64_000).prop_map(|at| at as f32 / 100.0)])
}

fn triangle() -> impl Strategy<Value = [Vertex; 3]> {
    let is_wide = |corners: &[Vertex; 3]| area_vector(&corners.map(widen)).length() > 64.0;
    prop::array::uniform3(vertex()).prop_filter("a sliver", is_wide)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn convex_fragments_one_to_a_cell_add_up_to_their_face(corners in triangle()) {
        let surfaces = world(&[corners]).surfaces().unwrap();
        let fragments = cut(&surfaces, &Cells::default());
        let whole = area_vector(&corners.map(widen).map(to_local));
        let mut areas = BTreeMap::new();
        for fragment in seen(&fragments) {
            prop_assert!(widen(fragment.patch.normal).abs_diff_eq(whole.normalize(), 1e-6));
            prop_assert!(fragment.area() > -1e-7 && fragment.concavity() < 1e-7);
            prop_assert!(surfaces.bounds.unwrap().contains(fragment.cell));
            prop_assert!(areas.insert(fragment.cell, fragment.area()).is_none());
            for corner in &fragment.corners {
                let height = (corner - to_local(widen(corners[0]))).dot(whole.normalize());
                prop_assert!(height.abs() < 1e-6);
                let inside = corner - IVec3::from(fragment.cell).as_dvec3();
                prop_assert!(inside.min_element() >= 0.0 && inside.max_element() <= 1.0);
            }
        }
        prop_assert!((areas.values().sum::<f64>() - whole.length()).abs() < 1e-4);
    }

    #[test]
    fn a_closed_shape_stays_closed_to_the_bit([a, b, c] in triangle(), d in vertex()) {
        let map = world(&[[a, b, c], [b, a, d], [c, b, d], [a, c, d]]);
        prop_assume!(map.surfaces().unwrap().skipped.is_empty());
        prop_assert_eq!(edges_without_a_twin(&cut_map(&map)), 0);
    }

    #[test]
    fn a_box_with_t_junctions_stays_closed_and_keeps_its_area(a in vertex(), b in vertex(), share in 0.1f32..0.9) {
        prop_assume!((0..3).all(|axis| (a[axis] - b[axis]).abs() > 8.0));
        let mut map = Map::empty();
        for side in box_sides(a, b, (a[0] + (b[0] - a[0]) * share).round()) {
            map.add_face(&side);
        }
        let fragments = cut_map(&map);
        prop_assert_eq!(edges_without_a_twin(&fragments), 0);
        let size = to_local(widen(a) - widen(b)).abs();
        let expected = 2.0 * (size.x * size.y + size.y * size.z + size.z * size.x);
        prop_assert!((seen(&fragments).map(|at| at.area()).sum::<f64>() - expected).abs() < 1e-3);
    }

    #[test]
    fn corners_have_the_coordinates_of_their_face(corners in triangle(), shift in -60_000.0f32..60_000.0) {
        let map = world(&[corners.map(|corner| (Vec3::from(corner) + shift).into())]);
        let stored = |[a, b, c, d]: [f32; 4], at| widen([a, b, c]).dot(to_source(at)) + f64::from(d);
        for fragment in seen(&cut_map(&map)) {
            for (&at, axis) in fragment.corners.iter().flat_map(|at| [(at, 0), (at, 1)]) {
                let repeats = stored(map.texinfo[0].texture[axis], at) / f64::from(map.texdata[0].size[axis]);
                let error = fragment.value(fragment.patch.texture[axis], at) - repeats;
                prop_assert!((error - error.round()).abs() < 1e-5);
                let luxels = stored(map.texinfo[0].lightmap[axis], at);
                prop_assert!((fragment.value(fragment.patch.chart[axis], at) - luxels).abs() < 1e-3);
            }
        }
    }

    #[test]
    fn sections_ignore_the_order_of_faces_and_corners(faces in prop::array::uniform3(triangle())) {
        let map = world(&faces);
        let mut renumbered = map.clone();
        renumbered.faces.reverse();
        renumbered.surfedges.chunks_mut(3).for_each(|outline| outline.rotate_left(1));
        prop_assert_eq!(cut_map(&map).sections, cut_map(&renumbered).sections);
    }
}

#[test]
fn a_warped_wall_is_drawn_once_and_mere_noise_keeps_it_behind_its_grid_plane() {
    let wall = |warp: f32| {
        let corners =
            [[warp, 0.0, 64.0], [0.0, 0.0, 32.0], [0.0; 3], [0.0, 32.0, 0.0], [-warp, 32.0, 64.0]];
        seen(&cut_map(&world(&[corners]))).collect::<Vec<_>>()
    };
    assert!((wall(0.1).iter().map(Seen::area).sum::<f64>() - 2.0).abs() < 1e-4);
    assert_eq!(
        wall(0.0005).iter().map(|at| at.cell).collect::<Vec<_>>(),
        [[-1, 0, -1], [-1, 1, -1]]
    );
}

#[test]
fn a_face_on_a_grid_plane_is_in_the_cell_behind_it() {
    let mut ceiling = floor(32.0, 0.0);
    ceiling.reverse();
    let cells: Vec<_> =
        seen(&cut_map(&world(&[floor(32.0, 0.0), ceiling]))).map(|at| (at.face, at.cell)).collect();
    assert_eq!(cells, [(0, [0, -1, 0]), (1, [0, 0, 0])]);
}

#[test]
fn whole_squares_share_one_polygon_and_no_zero_is_negative() {
    let fragments = cut_map(&world(&[floor(512.0, 0.0)]));
    let [(_, section)] = &fragments.sections[..] else { panic!("one section") };
    assert_eq!((section.fragments.len(), section.patches.len()), (256, 1));
    assert_eq!(
        section.corners,
        [[0.0, 1.0, 0.0], [0.0, 1.0, 1.0], [1.0, 1.0, 1.0], [1.0, 1.0, 0.0]]
    );
    assert!(!format!("{section:?}").contains("-0.0,"));
}

#[test]
fn the_owner_is_the_own_block_or_the_one_behind_and_never_for_an_entity() {
    let owner = |map: &Map, placed: &[(Cell, BlockKind)]| {
        let mut blocks = Cells::default();
        placed.iter().for_each(|&(cell, kind)| blocks.insert(cell, kind));
        seen(&cut(&map.surfaces().unwrap(), &blocks)).next().unwrap().owner
    };
    let [own, below, above] = [0, -1, 1].map(|y| ([0, y, 0], BlockKind::Surface));
    let mut map = world(&[floor(32.0, 8.0)]);
    assert_eq!(owner(&map, &[own, below]), Owner::Own);
    assert_eq!(owner(&map, &[([0; 3], BlockKind::Carrier), below]), Owner::Down);
    assert_eq!(owner(&map, &[above]), Owner::None);

    map.models.insert(0, Model { head_node: -1, first_face: 0, face_count: 0 });
    map.entities = entities("{ classname func_wall model *1 }");
    assert_eq!(owner(&map, &[own, below]), Owner::None);
}

#[test]
fn a_texture_fitted_to_its_face_stays_within_one_repeat() {
    let mut map = world(&[floor(32.0, 8.0).map(|[x, y, z]| [x + 320.0, y, z])]);
    map.texinfo[0].texture[0] = [2.0, 0.0, 0.0, -640.0];
    let fragment = seen(&cut_map(&map)).next().unwrap();
    let u: Vec<_> =
        fragment.corners.iter().map(|&at| fragment.value(fragment.patch.texture[0], at)).collect();
    assert_eq!(u, [0.0, 0.0, 1.0, 1.0]);
}
