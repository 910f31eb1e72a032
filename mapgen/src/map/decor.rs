//! Overlays and detail props.

use glam::DVec3;

use crate::Point;
use crate::bytes::{fit, put, record};

/// A picture on the world's faces. It covers each that faces its way within 16 units of its plane.
#[derive(Clone, Debug)]
pub struct Overlay {
    /// Its material's name.
    pub material: String,
    /// The point that its corners measure from.
    pub origin: DVec3,
    /// Where the picture's right is.
    pub right: DVec3,
    /// Where it faces.
    pub normal: DVec3,
    /// The picture's lower left, upper left, upper right and lower right, rightwards and upwards.
    pub corners: [[f64; 2]; 4],
    /// Whether up is turned into down.
    pub flipped: bool,
    /// From 0 to 3.
    pub order: u16,
    /// The distances at which it starts to fade and is gone, or zeros.
    pub fade: [f64; 2],
    /// Whether it goes into the lump of water overlays.
    pub on_water: bool,
}

impl Overlay {
    /// A rectangle around `origin`: upright on a wall, and with its right along +X on a floor.
    pub fn new(material: &str, origin: impl Point, normal: impl Point, size: [u32; 2]) -> Self {
        let (normal, [x, y]) =
            (normal.vector().normalize(), size.map(|side| f64::from(side) / 2.0));
        Self {
            material: material.to_owned(),
            origin: origin.vector(),
            right: DVec3::Z.cross(normal).normalize_or(DVec3::X),
            normal,
            corners: [[-x, -y], [-x, y], [x, y], [x, -y]],
            flipped: false,
            order: 0,
            fade: [0.0; 2],
            on_water: false,
        }
    }

    /// Whether a face with this normal and these corners is one to list.
    pub(crate) fn may_cover(&self, normal: DVec3, points: &[DVec3]) -> bool {
        let reach = self.corners.as_flattened().iter().fold(0.0, |most, at| at.abs().max(most));
        let overlaps = |axis: DVec3, reach: f64| {
            let along = || points.iter().map(|&point| axis.dot(point - self.origin));
            along().any(|at| at < reach) && along().any(|at| at > -reach)
        };
        normal.dot(self.normal) > 0.5
            && overlaps(self.normal, 16.0)
            && [self.right, self.normal.cross(self.right)].iter().all(|&axis| overlaps(axis, reach))
    }

    pub(crate) fn record(&self, id: usize, texinfo: i16, faces: &[u32]) -> Vec<u8> {
        let room: usize = if self.on_water { 256 } else { 64 };
        assert!(faces.len() <= room, "an overlay covers more than {room} faces");
        let mut out = record!(fit::<i32>(id), texinfo, fit::<u16>(faces.len()) | self.order << 14);
        put!(out, faces, vec![0u32; room - faces.len()], [0.0, 1.0, 1.0, 0.0]);
        let packed = self.right.extend(f64::from(u8::from(self.flipped))).to_array();
        for (corner, third) in self.corners.into_iter().zip(packed) {
            put!(out, corner, third);
        }
        put!(out, self.origin, self.normal);
        out
    }
}

/// What a detail prop shows. A sprite is the whole detail material, 32 units wide and 16 high.
#[derive(Clone, Debug, PartialEq)]
pub enum DetailShape {
    /// The model at this path.
    Model(String),
    /// One sprite, which stays upright and turns to the viewer.
    Sprite,
    /// Two sprites at a right angle.
    Cross,
    /// Three sprites, each about a fifth of its width from the origin.
    Tri,
}

/// A tuft of grass, or the like.
#[derive(Clone, Debug)]
pub struct DetailProp {
    /// What it shows.
    pub shape: DetailShape,
    /// Where it stands.
    pub origin: DVec3,
    /// Pitch, yaw and roll in degrees.
    pub angles: DVec3,
    /// A sprite's scale.
    pub scale: f64,
    /// Its light: red, green, blue and a signed exponent.
    pub light: [u8; 4],
}

impl DetailProp {
    /// An unturned prop in white light.
    pub fn new(shape: DetailShape, origin: impl Point) -> Self {
        let light = [255, 255, 255, 0];
        Self { shape, origin: origin.vector(), angles: DVec3::ZERO, scale: 1.0, light }
    }
}

/// The game lump's child `dprp`.
pub(crate) fn detail_lump(props: &[DetailProp]) -> Vec<u8> {
    const SPRITE: [f64; 8] = [-16.0, 16.0, 16.0, 0.0, 0.0, 0.0, 1.0, 1.0];
    const SPREAD: u8 = 51;
    let (mut models, mut records) = (Vec::new(), Vec::new());
    for prop in props {
        let (index, kind): (usize, u32) = match &prop.shape {
            DetailShape::Model(path) => {
                if !models.contains(&path) {
                    models.push(path);
                }
                (models.iter().take_while(|&&other| other != path).count(), 0)
            }
            DetailShape::Sprite => (0, 1),
            DetailShape::Cross => (0, 2),
            DetailShape::Tri => (0, 3),
        };
        let orientation: u32 = if prop.shape == DetailShape::Sprite { 2 } else { 0 };
        put!(records, prop.origin, prop.angles, fit::<u16>(index), 0u16, prop.light, 0u32);
        put!(records, [0, 0, 0, SPREAD], orientation, kind, prop.scale);
    }
    let mut out = record!(fit::<u32>(models.len()));
    for path in models {
        put!(out, path.as_bytes(), vec![0u8; 128 - path.len()]);
    }
    let sprites = vec![SPRITE; usize::from(!props.is_empty())];
    put!(out, fit::<u32>(sprites.len()), sprites, fit::<u32>(props.len()), records);
    out
}
