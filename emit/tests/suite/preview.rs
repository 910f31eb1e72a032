//! Shading, against values worked out by hand.
//!
//! In sRGB, linear 0.125 is 99, 0.25 is 137, 0.5 is 188 and 0.75 is 225.

use formats::bundle::{Blend, Material, MaterialStatus};
use src2mcc_emit::preview::{Camera, Options, Picture, View};

use crate::fixture::{Map, plain, textured};

pub(crate) const RED: [u8; 4] = [255, 0, 0, 255];
pub(crate) const GREEN: [u8; 4] = [0, 255, 0, 255];
pub(crate) const BLUE: [u8; 4] = [0, 0, 255, 255];
pub(crate) const WHITE: [u8; 4] = [255; 4];
pub(crate) const NOTHING: [u8; 4] = [0; 4];

pub(crate) fn pixel(picture: &Picture, x: u32, y: u32) -> [u8; 4] {
    picture.rgba.as_chunks().0[(y * picture.size[0] + x) as usize]
}

fn grey(level: u8) -> [u8; 4] {
    [level, level, level, 255]
}

/// A wall of 4x4 blocks at `x` that faces -x. At x = 2 it just fills the view of [`shoot`].
fn wall(map: &mut Map, x: f32, repeat: f32, material: Material) {
    map.face([x, 2.0, -2.0], [[0.0, 0.0, 4.0], [0.0, -4.0, 0.0]], repeat, material);
}

fn shoot(map: &Map, side: u32) -> Picture {
    let camera = Camera { position: [0.0; 3], yaw: 0.0, pitch: 0.0, fov_degrees: 90.0 };
    map.scene().render(&View::Camera(camera), &Options { size: [side; 2], collision: false })
}

fn quadrants(_level: u32, [x, y]: [u32; 2]) -> [u8; 4] {
    [[RED, GREEN], [BLUE, WHITE]][y as usize / 16][x as usize / 16]
}

#[test]
fn u_runs_right_and_v_down_whether_or_not_the_texture_is_split() {
    let pictures = [1, 2].map(|parts| {
        let mut map = Map::default();
        let texture = map.texture(32, parts, quadrants);
        wall(&mut map, 2.0, 4.0, textured(&[texture]));
        shoot(&map, 64)
    });
    let corners = [(16, 16), (48, 16), (16, 48), (48, 48)].map(|(x, y)| pixel(&pictures[0], x, y));
    assert_eq!(corners, [RED, GREEN, BLUE, WHITE]);
    // A quarter of a texel before the seam, a quarter of the light is from the other side.
    assert_eq!(pixel(&pictures[0], 31, 16), [225, 137, 0, 255]);
    assert_eq!(pictures[0], pictures[1]);
}

#[test]
fn textures_repeat_unless_clamped() {
    let mut map = Map::default();
    let texture = map.texture(32, 1, quadrants);
    wall(&mut map, 2.0, 2.0, textured(&[texture]));
    assert_eq!(pixel(&shoot(&map, 64), 40, 40), RED);
    map.materials.textures[0].clamp = [true, false];
    assert_eq!(pixel(&shoot(&map, 64), 40, 40), GREEN);
}

#[test]
fn the_mip_level_follows_the_texels_in_a_sample() {
    let at = |texels_a_sample: f32| {
        let mut map = Map::default();
        let levels = [RED, GREEN, BLUE, WHITE, grey(50)];
        let texture = map.texture(32, 1, |level, _| levels[level as usize]);
        // Eight samples span a block.
        wall(&mut map, 2.0, 4.0 / texels_a_sample, textured(&[texture]));
        pixel(&shoot(&map, 16), 5, 9)
    };
    assert_eq!([0.5, 2.0, 4.0, 8.0, 64.0].map(at), [RED, GREEN, BLUE, WHITE, grey(50)]);
    assert_eq!(at(std::f32::consts::SQRT_2), [188, 188, 0, 255]);
}

#[test]
fn perspective_is_correct() {
    let mut map = Map::default();
    let texture = map.texture(32, 1, quadrants);
    map.face([5.0, -1.0, -2.0], [[0.0, 0.0, 4.0], [-4.0, 0.0, 0.0]], 4.0, textured(&[texture]));
    // The floor spans rows 72 to 120. Its middle, three blocks away, is at 60 + 60 / 3, not at 96.
    let picture = shoot(&map, 120);
    assert_eq!([71, 78, 81].map(|y| pixel(&picture, 50, y)), [NOTHING, RED, BLUE]);
}

#[test]
fn light_is_blended_and_multiplied_in_linear_space() {
    let mut map = Map::default();
    wall(&mut map, 2.0, 4.0, plain([0.5; 3]));
    map.light([[255, 255, 255, 128], [255, 255, 255, 127]]);
    let picture = shoot(&map, 33);
    // 0.5 times 1, 0.75 and 0.5; and 0.375 is 165.
    assert_eq!([0, 16, 32].map(|x| pixel(&picture, x, 9)), [188, 165, 137].map(grey));
    map.materials.materials[0].lit = false;
    assert_eq!(pixel(&shoot(&map, 33), 32, 9), grey(188));
}

#[test]
fn exposure_adapts_within_limits() {
    let at = |exponent: u8| {
        let mut map = Map::default();
        wall(&mut map, 2.0, 4.0, plain([0.5; 3]));
        map.light([[255, 255, 255, exponent]; 2]);
        pixel(&shoot(&map, 8), 4, 4)[0]
    };
    assert_eq!([128, 130].map(at), [188, 188]);
    assert_eq!(at(125), at(126));
    assert!(at(120) < at(125) / 2);
    assert_eq!(at(116), 188, "a bake with no light in it is ignored");
    assert!((189..at(134)).contains(&at(133)) && at(134) < 255, "highlights keep their order");
}

#[test]
fn the_second_texture_comes_in_by_the_blend() {
    let mut map = Map::default();
    let textures = [RED, BLUE].map(|color| map.texture(16, 1, |_, _| color));
    wall(&mut map, 2.0, 4.0, textured(&textures));
    assert_eq!(pixel(&shoot(&map, 2), 0, 0), [225, 0, 137, 255]);
}

#[test]
fn cutouts_show_what_is_behind() {
    let mut map = Map::default();
    let texture = map.texture(32, 1, |_, [x, _]| [255, 0, 0, if x < 16 { 128 } else { 127 }]);
    wall(&mut map, 2.0, 4.0, Material { blend: Blend::Cutout, ..textured(&[texture]) });
    wall(&mut map, 3.0, 4.0, plain([0.0, 0.0, 1.0]));
    let picture = shoot(&map, 32);
    assert_eq!([10, 22, 30].map(|x| pixel(&picture, x, 16)), [RED, BLUE, NOTHING]);
}

#[test]
fn see_through_layers_are_laid_from_behind() {
    let layer = |color, blend| Material { blend, opacity: 0.5, ..plain(color) };
    let mut map = Map::default();
    wall(&mut map, 2.0, 1.0, layer([1.0, 0.0, 0.0], Blend::Translucent));
    assert_eq!(pixel(&shoot(&map, 16), 8, 8), [255, 0, 0, 128]);
    wall(&mut map, 3.0, 1.0, layer([0.0, 1.0, 0.0], Blend::Additive));
    wall(&mut map, 4.0, 1.0, plain([0.0, 0.0, 1.0]));
    wall(&mut map, 5.0, 1.0, layer([1.0; 3], Blend::Additive));
    assert_eq!(pixel(&shoot(&map, 16), 8, 8), [188, 137, 188, 255]);
}

#[test]
fn backs_show_only_on_two_sided_materials() {
    let mut map = Map::default();
    map.face([2.0, 2.0, 2.0], [[0.0, 0.0, -4.0], [0.0, -4.0, 0.0]], 1.0, plain([1.0; 3]));
    assert_eq!(pixel(&shoot(&map, 4), 1, 1), NOTHING);
    map.materials.materials[0].two_sided = true;
    assert_eq!(pixel(&shoot(&map, 4), 1, 1), WHITE);
}

#[test]
fn a_missing_material_is_a_faint_checker() {
    let mut map = Map::default();
    wall(&mut map, 2.0, 4.0, Material { status: MaterialStatus::Missing, ..plain([0.0; 3]) });
    let picture = shoot(&map, 16);
    // 0.5 times 1.12 and 0.88.
    assert_eq!(
        [(1, 1), (5, 1), (5, 5)].map(|(x, y)| pixel(&picture, x, y)),
        [197, 177, 197].map(grey)
    );
}
