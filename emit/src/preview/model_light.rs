//! The light on props: baked into their vertices, or an ambient cube and the strongest lamps.

use std::io::{Read, Seek};

use formats::bundle::{
    Ambient, BlockKind, Cells, LightKind, PropLights, Visibility, WorldLight, WorldLights,
};
use glam::Vec3;

use super::light::{Styles, decode};
use crate::tables::prop_light_page_path;
use crate::{Bundle, BundleError};

/// How many lamps shine on a prop, and how many of the strongest are tested for that.
const LAMPS: usize = 4;
const CANDIDATES: usize = 16;
/// One Source unit, in blocks.
const NEAREST: f32 = 1.0 / 32.0;
/// A shadow ray's step, and the most that it takes. It ignores one block at either end.
const RAY_STEP: f32 = 0.5;
const RAY_BLOCKS: f32 = 128.0;

/// All of a map's light that is not in its lightmaps.
pub(super) struct ModelLight {
    space: Option<(Visibility, Ambient)>,
    lights: Vec<WorldLight>,
    props: PropLights,
    /// The vertex colours of all pages.
    colors: Vec<[u8; 4]>,
    /// The light of each value of a colour's channel.
    levels: [f32; 256],
}

/// The light on one prop.
pub(super) enum Lit {
    /// The index of its first vertex colour.
    Baked(usize),
    /// The sides of an ambient cube, and the way to each lamp with what arrives from there.
    Around([Vec3; 6], Vec<(Vec3, Vec3)>),
}

impl ModelLight {
    pub(super) fn load(
        bundle: &mut Bundle<impl Read + Seek>,
        map: &str,
        styles: &Styles,
    ) -> Result<Self, BundleError> {
        let space = bundle.optional::<Visibility>(map)?.zip(bundle.optional::<Ambient>(map)?);
        let space = space.filter(|(seen, ambient)| seen.tree.leaves.len() == ambient.leaves.len());
        let WorldLights { mut lights } = bundle.optional(map)?.unwrap_or_default();
        lights.retain(|light| !light.in_ambient && styles.is_on(light.style));
        let props: PropLights = bundle.optional(map)?.unwrap_or_default();
        let mut colors = Vec::new();
        for (index, size) in props.pages().enumerate() {
            colors.extend(bundle.image(&prop_light_page_path(map, index), size)?);
        }
        let levels = std::array::from_fn(|channel| PropLights::light_of(channel as u8));
        Ok(Self { space, lights, props, colors, levels })
    }

    /// The light on the prop with this ID, number of vertices and centre, if the map has any.
    pub(super) fn on(&self, id: &str, vertices: usize, centre: Vec3, cells: &Cells) -> Option<Lit> {
        let listed = self.props.props.get(id);
        if let Some([first, count]) = listed.and_then(|prop| prop.colors)
            && count as usize == vertices
        {
            return Some(Lit::Baked(first as usize));
        }
        let point = listed.map_or(centre, |prop| prop.origin.into());
        let (visibility, ambient) = self.space.as_ref()?;
        let leaf = visibility.tree.leaf_at(point.into());
        let may_reach = |light: &&WorldLight| {
            let clusters = visibility.tree.leaves[leaf].cluster.zip(light.cluster);
            light.kind == LightKind::Sun || clusters.is_none_or(|(a, b)| visibility.sees(a, b))
        };
        let lamps = self.lights.iter().filter(may_reach).filter_map(|light| arriving(light, point));
        Some(Lit::Around(cube_at(ambient, leaf, point), strongest(lamps.collect(), point, cells)))
    }

    /// The light at one of a prop's vertices, which has this unit normal.
    pub(super) fn at(&self, lit: &Lit, vertex: u32, normal: Vec3) -> Vec3 {
        match lit {
            Lit::Baked(first) => {
                let [red, green, blue, _] = self.colors[first + vertex as usize];
                [red, green, blue].map(|channel| self.levels[usize::from(channel)]).into()
            }
            Lit::Around(sides, lamps) => {
                let side = |axis: usize| sides[2 * axis + usize::from(normal[axis] < 0.0)];
                let ambient = (0..3).map(|axis| side(axis) * normal[axis] * normal[axis]);
                let direct = lamps.iter().map(|&(way, light)| light * normal.dot(way).max(0.0));
                ambient.chain(direct).sum()
            }
        }
    }
}

fn cube_at(ambient: &Ambient, leaf: usize, point: Vec3) -> [Vec3; 6] {
    let (mut sides, mut total) = ([Vec3::ZERO; 6], f32::MIN_POSITIVE);
    for cube in ambient.leaves[leaf].clone().map(|index| &ambient.cubes[index as usize]) {
        let weight = 1.0 / (point.distance_squared(cube.position.into()) + NEAREST * NEAREST);
        for (side, luxel) in sides.iter_mut().zip(cube.sides) {
            *side += decode(luxel).truncate() * weight;
        }
        total += weight;
    }
    sides.map(|side| side / total)
}

/// What one light sends to a point, shadows aside.
struct Beam {
    towards: Vec3,
    distance: f32,
    light: Vec3,
}

fn arriving(light: &WorldLight, point: Vec3) -> Option<Beam> {
    let (color, direction) = (Vec3::from(light.color), Vec3::from(light.direction));
    if light.kind == LightKind::Sun {
        return Some(Beam { towards: -direction, distance: RAY_BLOCKS, light: color });
    }
    let (towards, distance) = (Vec3::from(light.position) - point).normalize_and_length();
    let (far, [constant, linear, quadratic]) = (distance.max(NEAREST), light.falloff);
    let share = light.cone.map_or(1.0, |[inner, outer, exponent]| match -towards.dot(direction) {
        cosine if cosine <= outer => 0.0,
        cosine if cosine >= inner => 1.0,
        cosine => libm::powf((cosine - outer) / (inner - outer), exponent),
    });
    let arrives = color * share / (constant + (linear + quadratic * far) * far);
    let is_near = light.radius.is_none_or(|radius| distance <= radius);
    (is_near && arrives.is_finite()).then_some(Beam { towards, distance, light: arrives })
}

fn strongest(mut beams: Vec<Beam>, point: Vec3, cells: &Cells) -> Vec<(Vec3, Vec3)> {
    beams.sort_by(|a, b| b.light.element_sum().total_cmp(&a.light.element_sum()));
    let is_clear = |beam: &&Beam| {
        let steps = (0u16..).map(|step| 1.0 + f32::from(step) * RAY_STEP);
        steps.take_while(|&along| along < beam.distance.min(RAY_BLOCKS) - 1.0).all(|along| {
            let cell = (point + beam.towards * along).floor().as_ivec3();
            cells.get(cell.into()) != Some(BlockKind::Surface)
        })
    };
    let clear = beams.iter().take(CANDIDATES).filter(is_clear).take(LAMPS);
    clear.map(|beam| (beam.towards, beam.light.max(Vec3::ZERO))).collect()
}
