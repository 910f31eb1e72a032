//! `cubemaps.json`: what shiny surfaces reflect.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Six square faces, one below the other: +x, -x, +y, -y, +z and -z, in luxels.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cubemap {
    /// The path of its entry.
    pub image: String,
    /// The width and height of a face.
    pub side: u32,
}

/// A place from which the map's compiler was asked for a cubemap.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CubemapSample {
    /// Where it is.
    pub position: [f32; 3],
    /// A key of [`Cubemaps::cubemaps`], unless it was never built.
    pub cubemap: Option<String>,
}

/// A map's cubemaps.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cubemaps {
    /// By the content path that materials name them with.
    pub cubemaps: BTreeMap<String, Cubemap>,
    /// In the BSP's order.
    pub samples: Vec<CubemapSample>,
    /// The key of the cubemap that stands in for any that is absent.
    pub default: Option<String>,
}

impl Cubemap {
    /// The most texels along a face.
    pub const MOST_SIDE: u32 = 128;
}
