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
    /// This spawn flag.
    Flag(i32),
    /// Not having its first spawn flag.
    Unflagged,
    /// Its key `InitialState`.
    Initial,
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
const SMOKE: &str = "particle/particle_smokegrenade";
const STACK_SMOKE: &str = "particle/smokestack";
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
    use Starts::{Flag, Flagged, FlaggedOrUnnamed, Initial, Off, On, Unflagged};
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
        class(&["env_steam", "env_steamjet"], Emitter,
            &[("", SMOKE)], ["StartSize", "EndSize"], Initial),
        class(&["env_smokestack"], Emitter,
            &[("SmokeMaterial", STACK_SMOKE)], ["StartSize", "EndSize"], Initial),
        class(&["env_smoketrail"], Emitter,
            &[("", SMOKE)], ["startsize", "endsize"], On),
        class(&["func_smokevolume"], Emitter,
            &[("material", SMOKE)], ["ParticleDrawWidth"; 2], Unflagged),
        class(&["func_dustmotes", "func_dustcloud"], Emitter,
            &[("", "particle/sparkles")], ["SizeMin", "SizeMax"], On),
        class(&["env_fire"], Emitter,
            &[("", "sprites/fire1"), ("", STACK_SMOKE)], ["firesize"; 2], Flag(4)),
        class(&["env_embers"], Emitter,
            &[("", "particle/fire")], UNSIZED, Flagged),
        class(&["env_bubbles"], Emitter,
            &[("", "sprites/bubble")], UNSIZED, Unflagged),
        class(&["env_spark"], Emitter,
            &[("", "effects/spark"), ("", "effects/yellowflare")], UNSIZED, Flag(64)),
        class(&["env_funnel"], Emitter,
            &[("", "sprites/flare6")], UNSIZED, Off),
        class(&["func_precipitation"], Emitter,
            &[("", "particle/rain")], UNSIZED, On),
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
        variant(self.names[0], entity).unwrap_or(self.slots).iter().map_while(find).collect()
    }

    pub(super) fn starts_on(&self, entity: &Entity) -> bool {
        let has = |flag: i32| entity.int("spawnflags") & flag != 0;
        let is_on = match self.starts {
            Starts::On => true,
            Starts::Flagged => has(1),
            Starts::FlaggedOrUnnamed => has(1) || !is_named(entity),
            Starts::Flag(flag) => has(flag),
            Starts::Unflagged => !has(1),
            Starts::Initial => entity.int("InitialState") != 0,
            Starts::Off => false,
        };
        is_on && entity.int("StartDisabled") == 0
    }
}

/// The materials that a key chooses in place of its class's usual ones.
fn variant(class: &str, entity: &Entity) -> Option<&'static [Slot]> {
    const ASH: &[Slot] = &[
        ("", "effects/fleck_ash1"),
        ("", "effects/fleck_ash2"),
        ("", "effects/fleck_ash3"),
        ("", "effects/ember_swirling001"),
    ];
    match (class, entity.int("type"), entity.int("preciptype")) {
        ("env_steam", 1, _) => Some(&[("", "sprites/heatwave")]),
        ("func_precipitation", _, 1) => Some(&[("", "particle/snow")]),
        ("func_precipitation", _, 2) => Some(ASH),
        ("func_precipitation", _, 3) => Some(&[("", "effects/snowflake")]),
        _ => None,
    }
}
