//! `sky.json`: where the sky shows, the box of six images behind all, and the 3D room's camera.

use serde::{Deserialize, Serialize};

/// What a room's name has after its map's.
const ROOM_SUFFIX: &str = "/room";

/// The name under which the 3D sky room of `map` is read like a map.
pub fn room_name(map: &str) -> String {
    format!("{map}{ROOM_SUFFIX}")
}

/// The map whose room has this name, or the name itself if it is no room's.
pub fn host_name(name: &str) -> &str {
    name.strip_suffix(ROOM_SUFFIX).unwrap_or(name)
}

/// `sky.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sky {
    /// The polygons through which the sky shows.
    pub faces: Vec<SkyFace>,
    /// The box's images, in the order of [`SkySide::AXES`]. One that is missing is none.
    pub sides: [Option<SkySide>; 6],
    /// How the room is seen, if the map has one.
    pub camera: Option<SkyCamera>,
}

impl super::OptionalTable for Sky {
    const FILE: &'static str = "sky.json";
}

/// A convex polygon that shows the sky.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct SkyFace {
    /// Map-local, and counter-clockwise from the side that shows the sky.
    pub corners: Vec<[f32; 3]>,
    /// Whether it shows the room in front of the box, or the box alone.
    pub shows_room: bool,
}

/// One side of the box.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SkySide {
    /// The entry that holds its PNG.
    pub image: String,
    /// Its width and height in texels.
    pub size: [u32; 2],
}

impl SkySide {
    /// The greatest width and height of an image.
    pub const MOST_TEXELS: u32 = 2048;

    /// For each side, the map-local directions to its middle, and of its image's right and top.
    pub const AXES: [[[i8; 3]; 3]; 6] = [
        [[1, 0, 0], [0, 0, 1], [0, 1, 0]],
        [[-1, 0, 0], [0, 0, -1], [0, 1, 0]],
        [[0, 1, 0], [0, 0, 1], [-1, 0, 0]],
        [[0, -1, 0], [0, 0, 1], [1, 0, 0]],
        [[0, 0, 1], [-1, 0, 0], [0, 1, 0]],
        [[0, 0, -1], [1, 0, 0], [0, 1, 0]],
    ];
}

/// The eye in the room. It stands at `origin` plus the player's eye over `scale`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct SkyCamera {
    /// The point of the room that stands for the map's origin.
    pub origin: [f32; 3],
    /// How many times larger the room looks than it is.
    pub scale: f32,
    /// The fog in the room.
    pub fog: Option<SkyFog>,
}

/// Fog, with its distances in blocks as the room is seen, enlarged.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct SkyFog {
    /// Its linear colour.
    pub color: [f32; 3],
    /// Where it begins.
    pub start: f32,
    /// Where it would hide all. It is beyond `start`.
    pub end: f32,
    /// The most that its density reaches, from 0 to 1.
    pub max_density: f32,
}
