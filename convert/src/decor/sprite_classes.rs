//! The classes of entities that draw with sprites, and where each finds its materials.

use formats::bsp::entities::Entity;
use formats::bundle::SpriteKind as Kind;

use super::keys::{is_named, material_name};

/// A key that names a material, and the one that Source uses without it. Either may be empty.
type Slot = (&'static str, &'static str);

/// What turns an entity on when the map starts.
#[derive(Clone, Copy)]
enum Starts {
    On,
    /// Its first spawn flag.
    Flagged,
    /// Its first spawn flag, or having no name.
    FlaggedOrUnnamed,
    /// Not having its first spawn flag.
    Unflagged,
    Off,
}

/// What the entities of some classes share.
pub(super) struct SpriteClass {
    names: &'static [&'static str],
    pub kind: Kind,
    slots: &'static [Slot],
    /// The keys that hold its two sizes in units.
    pub sizes: [&'static str; 2],
    starts: Starts,
}

const GLARE: &str = "sprites/light_glow02_add_noz";
const UNSIZED: [&str; 2] = [""; 2];

const fn class(
    names: &'static [&'static str],
    kind: Kind,
    slots: &'static [Slot],
    sizes: [&'static str; 2],
    starts: Starts,
) -> SpriteClass {
    SpriteClass { names, kind, slots, sizes, starts }
}

#[rustfmt::skip]
const CLASSES: &[SpriteClass] = {
    use Kind::{Beam, Emitter, Glow, Sprite, Spotlight, Sun, Trail};
    use Starts::{Flagged, FlaggedOrUnnamed, Off, On, Unflagged};
    &[
        class(&["env_sprite", "env_sprite_oriented", "env_sprite_clientside", "env_glow"], Sprite,
            &[("model", "")], UNSIZED, FlaggedOrUnnamed),
        class(&["env_spritetrail"], Trail,
            &[("spritename", "")], ["startwidth", "endwidth"], On),
        class(&["env_lightglow"], Glow,
            &[("", GLARE)], ["HorizontalGlowSize", "VerticalGlowSize"], On),
        class(&["env_sun"], Sun,
            &[("material", GLARE), ("overlaymaterial", GLARE)], UNSIZED, On),
        class(&["point_spotlight", "beam_spotlight"], Spotlight,
            &[("SpotlightMaterial", "sprites/glow_test02"), ("HaloMaterial", "sprites/light_glow03")],
            ["spotlightwidth", "spotlightlength"], Flagged),
        class(&["env_beam"], Beam,
            &[("texture", "")], ["BoltWidth"; 2], FlaggedOrUnnamed),
        class(&["env_laser"], Beam,
            &[("texture", ""), ("EndSprite", "")], ["width"; 2], FlaggedOrUnnamed),
        class(&["point_tesla"], Beam,
            &[("texture", "sprites/physbeam")], ["thick_min", "thick_max"], Off),
        class(&["env_smoketrail"], Emitter,
            &[("", "particle/particle_smokegrenade")], ["startsize", "endsize"], On),
        class(&["env_bubbles"], Emitter,
            &[("", "sprites/bubble")], UNSIZED, Unflagged),
        class(&["env_funnel"], Emitter,
            &[("", "sprites/flare6")], UNSIZED, Off),
    ]
};

impl SpriteClass {
    pub(super) fn of(class: &str) -> Option<&'static Self> {
        CLASSES.iter().find(|known| known.names.contains(&class))
    }

    /// The entity's materials, up to the first that it lacks.
    pub(super) fn materials(&self, entity: &Entity) -> Vec<String> {
        let find = |&(key, stock): &Slot| {
            let given = entity.get(key).filter(|_| !key.is_empty());
            given.and_then(material_name).or_else(|| material_name(stock))
        };
        self.slots.iter().map_while(find).collect()
    }

    pub(super) fn starts_on(&self, entity: &Entity) -> bool {
        let is_flagged = entity.int("spawnflags") & 1 != 0;
        match self.starts {
            Starts::On => true,
            Starts::Flagged => is_flagged,
            Starts::FlaggedOrUnnamed => is_flagged || !is_named(entity),
            Starts::Unflagged => !is_flagged,
            Starts::Off => false,
        }
    }
}
