//! The lumps that light what has no lightmap: ambient cubes, world lights and cubemap samples.

use std::ops::Range;

use super::Record;
use crate::{Cursor, Error, Result};

const CUBE_BYTES: usize = 24;
const SAMPLE_BYTES: usize = 28;
/// A leaf of version 0, and where its cube starts.
const LONG_LEAF_BYTES: usize = 56;
const LEAF_CUBE_AT: usize = 30;
/// The middle of a leaf, as nearly as a sample's bytes can say it.
const MIDDLE: [f32; 3] = [128.0 / 255.0; 3];
/// The flag of a world light whose light the ambient cubes hold.
const IN_AMBIENT_CUBES: u32 = 1;

/// The light that arrives around one point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AmbientSample {
    /// Its place in its leaf's bounds, from 0 to 1 on each axis.
    pub place: [f32; 3],
    /// For sides that face +x, -x, +y, -y, +z and -z: a colour, worth `rgb * 2^exponent`.
    pub cube: [[u8; 4]; 6],
}

/// What lights one leaf.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LeafAmbient {
    /// These samples, which are at least one and all exist.
    Own(Range<usize>),
    /// Whatever lights the leaf with this index, which may not exist.
    Like(usize),
}

/// A map's ambient light, whichever way it is stored.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AmbientLight {
    /// For each leaf, or empty if the map has no ambient light.
    pub leaves: Vec<LeafAmbient>,
    /// The samples of all leaves.
    pub samples: Vec<AmbientSample>,
}

impl AmbientLight {
    /// Reads the cubes inside leaves of version 0.
    pub fn in_leaves(leaves: &[u8]) -> Result<Self> {
        rows(leaves, LONG_LEAF_BYTES, |leaf| leaf.at(LEAF_CUBE_AT)?.read()).map(Self::one_each)
    }

    /// Reads the ambient lump. Without an `index`, it has one cube for each leaf.
    pub fn in_lumps(index: &[u8], samples: &[u8]) -> Result<Self> {
        if index.is_empty() {
            return rows(samples, CUBE_BYTES, |cube| cube.read()).map(Self::one_each);
        }
        let samples = rows(samples, SAMPLE_BYTES, |sample| {
            let cube = sample.read()?;
            let place = sample.read::<[u8; 3]>()?.map(|part| f32::from(part) / 255.0);
            Ok(AmbientSample { place, cube })
        })?;
        // Leaves share no samples, and so cannot multiply them.
        let mut unclaimed = samples.len();
        let leaves = rows(index, 4, |row| match [row.u16()?, row.u16()?].map(usize::from) {
            [0, leaf] => Ok(LeafAmbient::Like(leaf)),
            [count, first] if first + count <= samples.len() && count <= unclaimed => {
                unclaimed -= count;
                Ok(LeafAmbient::Own(first..first + count))
            }
            _ => Err(Error::corrupt("the leaves name more samples than there are")),
        })?;
        Ok(Self { leaves, samples })
    }

    fn one_each(cubes: Vec<[[u8; 4]; 6]>) -> Self {
        Self {
            leaves: (0..cubes.len()).map(|leaf| LeafAmbient::Own(leaf..leaf + 1)).collect(),
            samples: cubes.into_iter().map(|cube| AmbientSample { place: MIDDLE, cube }).collect(),
        }
    }
}

/// A light as the map compiler saw it, in Source's units and axes. Its numbers may not be finite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WorldLight {
    /// Where it is.
    pub origin: [f32; 3],
    /// Its linear colour, before falloff.
    pub intensity: [f32; 3],
    /// Which way it shines.
    pub normal: [f32; 3],
    /// The cluster that it is in.
    pub cluster: i32,
    /// 0 is a glowing surface, 1 a point, 2 a spot, 3 the sun and 5 the sky.
    pub kind: u32,
    /// Its light style.
    pub style: u32,
    /// The cosines of a spot's inner and outer half angles, and the exponent between them.
    pub cone: [f32; 3],
    /// How far it reaches, or 0 for no limit.
    pub radius: f32,
    /// The constant, linear and quadratic parts of its falloff.
    pub falloff: [f32; 3],
    /// Whether the ambient cubes hold its light already.
    pub in_ambient: bool,
}

impl Record for WorldLight {
    fn parse_lump(bytes: &[u8], version: u32) -> Result<Vec<Self>> {
        // Version 1 adds an offset for shadows.
        let added = if version == 1 { 12 } else { 0 };
        rows(bytes, 88 + added, |light| {
            let [origin, intensity, normal] = [light.f32s()?, light.f32s()?, light.f32s()?];
            light.take(added)?;
            Ok(Self {
                origin,
                intensity,
                normal,
                cluster: light.i32()?,
                kind: light.u32()?,
                style: light.u32()?,
                cone: light.f32s()?,
                radius: light.f32()?,
                falloff: light.f32s()?,
                in_ambient: light.u32()? & IN_AMBIENT_CUBES != 0,
            })
        })
    }
}

/// Where an `env_cubemap` stood, in whole units. Its texture is named after these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct CubemapOrigin(pub [i32; 3]);

impl Record for CubemapOrigin {
    fn parse_lump(bytes: &[u8], _version: u32) -> Result<Vec<Self>> {
        rows(bytes, 16, |sample| Ok(Self([sample.i32()?, sample.i32()?, sample.i32()?])))
    }
}

/// Reads each `size` bytes of a lump with `read`.
pub(super) fn rows<T>(
    bytes: &[u8],
    size: usize,
    mut read: impl FnMut(&mut Cursor) -> Result<T>,
) -> Result<Vec<T>> {
    if !bytes.len().is_multiple_of(size) {
        let length = bytes.len();
        let message = format!("its {length} bytes are not a whole number of {size}-byte records");
        return Err(Error::corrupt(message));
    }
    bytes.chunks_exact(size).map(|row| read(&mut Cursor::new(row, "a record"))).collect()
}
