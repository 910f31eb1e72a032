//! What dresses a map: overlays, decals, detail props, sprites and ropes.

mod decals;
mod details;
mod keys;
mod lay;
mod overlays;
mod ropes;
mod sprite_classes;
mod sprites;

use formats::bsp::entities::Entity;
use formats::bundle::{Rope, Sprite};

pub use decals::{Decal, DecalShape};
pub use details::{DetailSettings, Scattered, detail_material, scatter};
pub use lay::{Laid, lay};
pub use overlays::{NamedOverlay, overlay_table, place_overlays};
pub use ropes::fit_rope;
pub use sprites::fit_sprite;

use crate::geometry::sky_room::SkyRoom;
use crate::geometry::surfaces::MaterialUse;

const ACCESSOR: &str = "info_overlay_accessor";

/// All that decor takes from a map's entities, before any material is read.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Decor {
    /// The `infodecal` entities.
    pub decals: Vec<Decal>,
    /// Each `info_overlay_accessor`: its overlay's ID, and its own index.
    pub accessors: Vec<(i32, u32)>,
    /// The sprites. A plain one's `size` is that of one texel.
    pub sprites: Vec<Sprite>,
    /// The ropes. Their `repeats` are for a texture one texel high.
    pub ropes: Vec<Rope>,
    /// What holds for all detail props.
    pub details: DetailSettings,
}

impl Decor {
    /// Finds the decor that is in the world.
    pub fn scan(entities: &[Entity], sky_room: &SkyRoom) -> Self {
        let accessors = (0..).zip(entities).filter(|(_, one)| one.class() == ACCESSOR);
        Self {
            decals: decals::decals(entities, sky_room),
            accessors: accessors.map(|(index, one)| (one.int("OverlayID"), index)).collect(),
            sprites: sprites::sprites(entities, sky_room),
            ropes: ropes::ropes(entities, sky_room),
            details: DetailSettings::of(entities),
        }
    }
}

/// A request for a material that the map stores no colour for, and which is grey if it is missing.
pub fn material_use(name: &str, blocks_per_repeat: [f32; 2]) -> MaterialUse {
    MaterialUse { name: name.to_owned(), average_color: [0.25; 3], blocks_per_repeat }
}

/// Whether entities of this class, and the materials that they name, are converted as decor.
pub fn is_decor(class: &str) -> bool {
    matches!(class, "infodecal" | ACCESSOR | "env_detail_controller")
        || ropes::is_rope(class)
        || sprite_classes::SpriteClass::of(class).is_some()
}
