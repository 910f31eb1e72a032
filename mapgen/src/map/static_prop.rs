//! Static props, and the game lump's child that lists them.

use glam::DVec3;

use crate::Point;
use crate::bytes::{fit, put, record};

const NAME_SIZE: usize = 128;
const FADES: u8 = 1;
const LIT_ELSEWHERE: u8 = 2;

/// A model that is compiled into the map.
#[derive(Clone, Debug)]
pub struct StaticProp {
    /// The path of its MDL.
    pub model: String,
    /// Where it stands.
    pub origin: DVec3,
    /// Pitch, yaw and roll in degrees.
    pub angles: DVec3,
    /// Its scale on each axis, which only version 13 keeps.
    pub scale: DVec3,
    /// Its skin.
    pub skin: i32,
    /// 0 is not solid, 2 the model's box, and 6 its hull.
    pub solid: u8,
    /// The distances at which it starts to fade, and is gone.
    pub fade: Option<[f64; 2]>,
    /// The point at which it takes its light, if that is not its model's own.
    pub lighting_origin: Option<DVec3>,
}

impl StaticProp {
    /// An unturned prop that collides by its hull.
    pub fn new(model: &str, origin: impl Point) -> Self {
        Self {
            model: model.to_owned(),
            origin: origin.vector(),
            angles: DVec3::ZERO,
            scale: DVec3::ONE,
            skin: 0,
            solid: 6,
            fade: None,
            lighting_origin: None,
        }
    }

    /// The `sprp` child, of version 4, 5, 6, 9 or 13.
    pub(crate) fn lump(props: &[Self], version: u16) -> Vec<u8> {
        let mut models: Vec<_> = props.iter().map(|prop| prop.model.as_str()).collect();
        models.sort_unstable();
        models.dedup();
        let mut out = record!(fit::<u32>(models.len()));
        for model in &models {
            put!(out, model.as_bytes(), vec![0u8; NAME_SIZE - model.len()]);
        }
        put!(out, 0u32, fit::<u32>(props.len()));
        for prop in props {
            let model = models.partition_point(|&other| other < prop.model.as_str());
            put!(out, prop.record(fit(model), version));
        }
        out
    }

    fn record(&self, model: u16, version: u16) -> Vec<u8> {
        let flags = if self.lighting_origin.is_some() { LIT_ELSEWHERE } else { 0 };
        let flags = flags | if self.fade.is_some() { FADES } else { 0 };
        let mut out =
            record!(self.origin, self.angles, [model, 0, 0], self.solid, flags, self.skin);
        put!(out, self.fade.unwrap_or_default(), self.lighting_origin.unwrap_or_default());
        put!(out, 1.0, 0u32, [255u8; 4], [0u32; 2], self.scale);
        out.truncate(match version {
            4 => 56,
            5 => 60,
            6 => 64,
            9 => 72,
            13 => 88,
            _ => panic!("static props of version {version} are past what can be written"),
        });
        out
    }
}
