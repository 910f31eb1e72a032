//! `infodecal`: a picture that finds its own faces and its own way up.

use formats::bsp::entities::Entity;
use formats::bundle::UNITS_PER_BLOCK;
use formats::text;
use formats::vmt::Material;
use glam::{DVec2, DVec3, DVec4};

use super::keys::{is_named, material_name, position};
use super::lay::{Sheet, Tile};
use crate::geometry::sky_room::SkyRoom;
use crate::geometry::space::box_around;
use crate::geometry::surfaces::{Polygon, Surfaces};

/// How far from a face's plane a decal still lands on it, in blocks.
const REACH: f64 = 4.0 / UNITS_PER_BLOCK;
/// The longest side, in blocks.
const MOST_SIDE: f64 = 256.0;

/// An `infodecal`, before its material is read.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Decal {
    /// Its index among the entities.
    pub entity: u32,
    /// Its material's name.
    pub material: String,
    /// Its middle.
    pub position: [f64; 3],
    /// Whether it waits for the input `Activate`.
    pub waits: bool,
}

/// All that cutting a decal needs.
#[derive(Clone, Copy, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct DecalShape {
    position: [f64; 3],
    /// Its width and height in blocks.
    size: [f64; 2],
    /// The texture coordinates of its top left corner, and how far they run from there.
    window: [[f64; 2]; 2],
}

pub(super) fn decals(entities: &[Entity], sky_room: &SkyRoom) -> Vec<Decal> {
    let decal = |(entity, keys): (u32, &Entity)| {
        let position = position(keys).filter(|&point| !sky_room.holds_entity([point]))?;
        let material = material_name(keys.get("texture")?)?;
        Some(Decal { entity, material, position: position.into(), waits: is_named(keys) })
    };
    (0..).zip(entities).filter(|(_, one)| one.class() == "infodecal").filter_map(decal).collect()
}

impl Decal {
    /// The material whose texture `material` shows a part of, if it is a `Subrect`.
    pub fn sheet_of(material: &Material) -> Option<String> {
        material.text("$material").filter(|_| material.shader == "subrect").and_then(material_name)
    }

    /// Its shape, given its own material and the size of the texture that it shows.
    pub fn shape(&self, material: &Material, texels: [u32; 2]) -> DecalShape {
        let whole = DVec2::from(texels.map(f64::from)).max(DVec2::ONE);
        let pair = |key| {
            let value = material.text(key).filter(|_| material.shader == "subrect")?;
            Some(DVec2::from(text::floats(value.trim_matches(['[', ']', ' ']))))
        };
        let start = pair("$pos").unwrap_or_default().clamp(DVec2::ZERO, whole);
        let part = pair("$size").unwrap_or(whole).clamp(DVec2::ONE, whole);
        let scale = material.number("$decalscale").filter(|&scale| scale > 0.0).unwrap_or(1.0);
        let size = part * f64::from(scale) / UNITS_PER_BLOCK;
        DecalShape {
            position: self.position,
            size: size.clamp(DVec2::splat(1e-3), DVec2::splat(MOST_SIDE)).into(),
            window: [start, part].map(|pair| (pair / whole).into()),
        }
    }
}

/// A face that takes decals, with the box around it.
pub(super) struct Host {
    pub face: u32,
    around: [DVec3; 2],
}

impl Host {
    pub(super) fn new(surfaces: &Surfaces, face: u32) -> Option<Self> {
        let mut corners = Vec::new();
        surfaces.for_each_polygon(face, |polygon| {
            corners.extend(polygon.corners.iter().copied().map(DVec3::from));
        });
        Some(Self { face, around: box_around(corners)? })
    }
}

fn distance([least, greatest]: [DVec3; 2], point: DVec3) -> f64 {
    point.distance(point.clamp(least, greatest))
}

impl DecalShape {
    /// The blocks that one repeat of its texture spans.
    pub fn blocks_per_repeat(&self) -> [f32; 2] {
        (DVec2::from(self.size) / DVec2::from(self.window[1])).as_vec2().into()
    }

    fn radius(&self) -> f64 {
        DVec2::from(self.size).length() / 2.0 + REACH
    }

    pub(super) fn may_touch(&self, host: &Host) -> bool {
        distance(host.around, self.position.into()) <= self.radius()
    }

    /// How far its middle is from a polygon, unless the polygon's plane is out of reach.
    pub(super) fn distance_to(&self, polygon: &Polygon<'_>) -> Option<f64> {
        let (middle, corners) = (DVec3::from(self.position), polygon.corners.iter().copied());
        let height = (middle - DVec3::from(*polygon.corners.first()?)).dot(polygon.normal).abs();
        let around = box_around(corners.map(DVec3::from))?;
        (height < REACH).then(|| height + distance(around, middle))
    }

    /// How it lies on what faces along `normal`: upright on a wall, and along x on a floor.
    pub(super) fn sheet(&self, normal: DVec3) -> Sheet {
        let is_level = normal.y.abs() > std::f64::consts::FRAC_1_SQRT_2;
        let down = if is_level { DVec3::X.cross(normal) } else { DVec3::NEG_Y };
        let right = normal.cross(down).normalize_or_zero();
        let (middle, down) = (DVec3::from(self.position), right.cross(normal));
        let axis = |direction: DVec3| direction.extend(-direction.dot(middle));
        let (half, [start, run]) = (DVec2::from(self.size) / 2.0, self.window.map(DVec2::from));
        let corner = |share: DVec2| ((share * 2.0 - 1.0) * half, start + share * run);
        let corners = [DVec2::ZERO, DVec2::Y, DVec2::ONE, DVec2::X].map(corner);
        let depth = DVec4::W * self.radius();
        Sheet {
            axes: [axis(right), axis(down)],
            tiles: Tile::new(&corners).into_iter().collect(),
            limits: vec![depth + axis(normal), depth - axis(normal)],
        }
    }
}
