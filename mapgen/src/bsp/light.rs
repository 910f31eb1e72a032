//! The lumps of ambient cubes, world lights and cubemap samples.

use glam::DVec3;

use super::{BspOptions, LightLumps, lump};
use crate::bake::{Cube, luxel};
use crate::bytes::{fit, put, record};
use crate::compile::Tree;
use crate::{Compiled, Lighting};

const LONG_LEAF_SIZE: usize = 56;
const LEAF_CUBE: usize = 30;
const BLACK: [u8; 24] = [0; 24];
/// The kinds of world light.
const POINT: u32 = 1;
const SUN: u32 = 3;
const SKY: u32 = 5;

/// Fills the lumps, which must hold the leaves already.
pub(super) fn write(compiled: &Compiled, options: &BspOptions, lumps: &mut [Vec<u8>]) {
    let lighting = &compiled.map.lighting;
    lumps[lump::CUBEMAPS] = lighting.cubemaps.iter().flat_map(|at| record!(at, 0u32)).collect();
    let ldr = [lump::WORLD_LIGHTS, lump::AMBIENT_INDEX, lump::AMBIENT];
    let hdr = [lump::WORLD_LIGHTS_HDR, lump::AMBIENT_INDEX_HDR, lump::AMBIENT_HDR];
    let bakes = match options.light {
        LightLumps::None => return,
        LightLumps::Ldr => vec![ldr],
        LightLumps::Hdr => vec![hdr],
        LightLumps::Both => vec![ldr, hdr],
    };
    // The world's leaves follow the unused one, and those of brush entities follow them.
    let mut leaves: Vec<&[Cube]> = vec![&[]];
    leaves.extend(compiled.baked.cubes.iter().map(Vec::as_slice));
    leaves.resize(lumps[lump::LEAF_WATER_DISTANCES].len() / 2, &[]);
    let firsts = || leaves.iter().map(|cubes| cubes.first().map_or(BLACK.to_vec(), colours));
    for [lights, index, samples] in bakes {
        lumps[lights] = world_lights(lighting, &compiled.models[0].tree, options);
        if options.has_long_leaves() {
            for (leaf, cube) in lumps[lump::LEAVES].chunks_exact_mut(LONG_LEAF_SIZE).zip(firsts()) {
                leaf[LEAF_CUBE..][..cube.len()].copy_from_slice(&cube);
            }
        } else if options.one_cube_a_leaf {
            lumps[samples] = firsts().flatten().collect();
        } else {
            [lumps[index], lumps[samples]] = indexed(&leaves);
        }
    }
}

fn indexed(leaves: &[&[Cube]]) -> [Vec<u8>; 2] {
    let (mut index, mut samples, mut first) = (Vec::new(), Vec::new(), 0);
    for cubes in leaves {
        // A leaf without samples names one to borrow from, and leaf 0 has none to lend.
        put!(index, [cubes.len(), if cubes.is_empty() { 0 } else { first }].map(fit::<u16>));
        first += cubes.len();
        for cube in *cubes {
            let place = cube.place.to_array().map(|share| (share * 255.0).round() as u8);
            put!(samples, colours(cube), place, 0u8);
        }
    }
    [index, samples]
}

/// Unlike a luxel's, these mantissas are not divided by 255 when they are read.
fn colours(cube: &Cube) -> Vec<u8> {
    record!(cube.sides.map(|side| luxel(side / 256.0)))
}

fn world_lights(lighting: &Lighting, world: &Tree, options: &BspOptions) -> Vec<u8> {
    let mut out = Vec::new();
    let mut add = |[origin, colour, normal]: [DVec3; 3],
                   kind: u32,
                   style: u8,
                   falloff: [f64; 3]| {
        let leaf = world.leaf_at(origin);
        let before = world.leaves[..leaf].iter().filter(|leaf| leaf.area != 0).count();
        let cluster: i32 = if world.leaves[leaf].area == 0 { -1 } else { fit(before) };
        put!(out, origin, colour, normal, vec![0u32; if options.version >= 21 { 3 } else { 0 }]);
        put!(out, cluster, kind, u32::from(style), [0.0; 4], falloff);
        // Even light stands for all that the lamps give.
        put!(out, u32::from(lighting.flat.is_some()), [0u32; 2]);
    };
    for light in &lighting.lights {
        let falloff = [1.0, 0.0, 1.0 / (light.reach * light.reach)];
        add([light.position, light.colour * 2.0, DVec3::X], POINT, light.style, falloff);
    }
    if let Some(sun) = lighting.sun {
        add([DVec3::ZERO, sun.colour, -sun.towards.normalize()], SUN, 0, [0.0; 3]);
        add([DVec3::ZERO, lighting.sky, DVec3::ZERO], SKY, 0, [0.0; 3]);
    }
    out
}
