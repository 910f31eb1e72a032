//! Cameras, coverage, the overview and collision.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use formats::bundle::*;
use proptest::prelude::*;
use src2mcc_emit::preview::{Camera, Options, Picture, Scene, View};

use crate::fixture::{Map, plain};
use crate::preview::{BLUE, GREEN, NOTHING, RED, WHITE, pixel};

const SMALL: Options = Options { size: [64, 36], collision: false };
const BLACK: [u8; 4] = [0, 0, 0, 255];
const YELLOW: [u8; 4] = [255, 255, 0, 255];
const MAGENTA: [u8; 4] = [255, 0, 255, 255];

/// Ahead (+x) is red, behind black, the floor green, the ceiling blue, left white, right yellow.
fn room() -> Map {
    let colors = [BLACK, RED, GREEN, BLUE, WHITE, YELLOW];
    let mut map = Map::default();
    let linear = colors.map(|color| [0, 1, 2].map(|channel| f32::from(color[channel] / 255)));
    map.cuboid([[-4.0, 0.0, -3.0], [4.0, 4.0, 3.0]], true, linear);
    map
}

fn colors(picture: &Picture) -> BTreeSet<[u8; 4]> {
    picture.rgba.as_chunks().0.iter().copied().collect()
}

proptest! {
    #[test]
    fn a_sealed_room_covers_every_sample(
        position in (-3.99f32..3.99, 0.01f32..3.99, -2.99f32..2.99),
        // Whole steps put edges right on samples and on the planes of the view.
        yaw in prop_oneof![0f32..360.0, (0u8..8).prop_map(|step| f32::from(step) * 45.0)],
        pitch in prop_oneof![-90f32..90.0, Just(0.0), Just(90.0)],
        fov_degrees in 20f32..160.0,
    ) {
        static ROOM: LazyLock<Scene> = LazyLock::new(|| room().scene());
        let camera = Camera { position: position.into(), yaw, pitch, fov_degrees };
        prop_assert!(colors(&ROOM.render(&View::Camera(camera), &SMALL)).iter().all(|color| color[3] == 255));
    }
}

#[test]
fn no_sample_is_covered_twice() {
    let mut map = room();
    for material in &mut map.materials.materials {
        (material.blend, material.opacity, material.color) = (Blend::Translucent, 0.5, [1.0; 3]);
    }
    for yaw in [0.0, 45.0, 17.0] {
        map.start.yaw = yaw;
        let picture = map.scene().render(&View::Start, &Options { size: [63, 63], ..SMALL });
        assert_eq!(colors(&picture), [[255, 255, 255, 128]].into());
    }
}

#[test]
fn the_start_looks_as_source_does() {
    let mut map = room();
    let picture = map.scene().render(&View::Start, &Options { size: [64, 64], ..SMALL });
    let places = [(32, 32), (32, 15), (32, 16), (32, 48), (0, 32), (63, 32)];
    assert_eq!(places.map(|(x, y)| pixel(&picture, x, y)), [RED, BLUE, RED, GREEN, WHITE, YELLOW]);
    for (yaw, pitch, centre) in [(90.0, 0.0, WHITE), (180.0, 0.0, BLACK), (0.0, 80.0, GREEN)] {
        (map.start.yaw, map.start.pitch) = (yaw, pitch);
        assert_eq!(pixel(&map.scene().render(&View::Start, &SMALL), 32, 18), centre);
    }
}

#[test]
fn the_overview_cuts_away_the_ceiling_and_near_walls_and_fits() {
    let mut map = room();
    map.materials.materials.iter_mut().for_each(|material| material.lit = false);
    let picture = map.scene().render(&View::Overview, &SMALL);
    let seen = colors(&picture);
    let shows = |color| seen.contains(&color);
    assert!(shows(GREEN) && !shows(BLUE));
    assert!(shows(RED) && !shows(BLACK) && shows(WHITE) != shows(YELLOW));
    let is_drawn = |y: u32| (0..64).any(|x| pixel(&picture, x, y) != NOTHING);
    assert!(is_drawn(1) && is_drawn(34));
    assert!((0..64).all(|x| pixel(&picture, x, 0)[3] < 255 && pixel(&picture, x, 35)[3] < 255));
}

#[test]
fn the_overview_looks_as_the_start_does_and_gives_relief() {
    for (facing, yaw) in [(1.0, 0.0), (-1.0, 180.0)] {
        let mut map = Map { start: Start { yaw, ..Start::default() }, ..Map::default() };
        map.face(
            [0.0, 4.0, 0.0],
            [[0.0, 0.0, 4.0 * facing], [0.0, -4.0, 0.0]],
            1.0,
            plain([1.0; 3]),
        );
        let [level, .., alpha] = pixel(&map.scene().render(&View::Overview, &SMALL), 32, 18);
        assert!(alpha == 255 && (130..220).contains(&level));
    }
}

#[test]
fn the_overview_lifts_roofs_but_not_platforms() {
    let slab = |map: &mut Map| {
        let mut sides = [[0.0; 3]; 6];
        sides[3] = [1.0, 0.0, 1.0];
        map.cuboid([[-4.0, 4.0, -3.0], [4.0, 5.0, 3.0]], false, sides);
        colors(&map.scene().render(&View::Overview, &SMALL)).contains(&MAGENTA)
    };
    assert!(!slab(&mut room()));
    let mut field = Map::default();
    field.cuboid([[-4.0, -1.0, -3.0], [4.0, 0.0, 3.0]], false, [[0.0; 3]; 6]);
    assert!(slab(&mut field));
}

#[test]
fn collision_shows_outlined_boxes_tinted_by_block() {
    let mut map = room();
    map.cells.insert([2, 2, 0], BlockKind::Surface);
    map.cells.insert([2, 1, 0], BlockKind::Carrier);
    let shapes = vec![vec![CollisionBox { min: [0, 0, -16], max: [16; 3] }]];
    let blocks = vec![(2 + 256, 0), (2 + 512, 0)];
    map.collision.push((SectionPos([0; 3]), CollisionSection { shapes, blocks }));
    let picture = map.scene().render(&View::Start, &Options { size: [64, 64], collision: true });
    let [above, edge, surface, carrier] = [15, 16, 24, 40].map(|y| pixel(&picture, 20, y));
    assert_eq!(above, NOTHING);
    assert!(surface[2] > surface[0] && carrier[0] > carrier[2] && edge[2] < surface[2]);
}

#[test]
fn pictures_do_not_depend_on_threads() {
    let mut map = room();
    map.light([[255, 99, 9, 124], [9, 99, 255, 126]]);
    map.start.yaw = -50.0;
    let scene = map.scene();
    let [one, eight] = [1, 8].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| scene.render(&View::Start, &SMALL).to_png())
    });
    assert_eq!(one, eight);
}

#[test]
fn odd_requests_give_a_picture() {
    let empty = Map::default().scene().render(&View::Overview, &Options { size: [0, 3], ..SMALL });
    assert_eq!((empty.size, colors(&empty)), ([1, 3], [NOTHING].into()));
    for odd in [f32::NAN, f32::INFINITY, f32::MAX] {
        let camera = Camera { position: [odd; 3], yaw: odd, pitch: odd, fov_degrees: odd };
        assert_eq!(colors(&room().scene().render(&View::Camera(camera), &SMALL)), [NOTHING].into());
    }
}
