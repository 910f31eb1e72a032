//! The entities that Source shows as a plain model, and what each does when it spawns.

use formats::bsp::entities::Entity;
use formats::text::content_path;

use crate::geometry::placement::{is_enabled, is_rendered_invisible};

/// How a class of props behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Its keys say whether it is solid and shown, and which sequences it plays.
    Dynamic,
    /// It is never solid, and shows only once it has an owner.
    Ornament,
    /// It is never solid.
    Detail,
    /// It collides by its hull.
    Physical,
    /// It collides by its hull, and its `hardware` picks a handle.
    Door,
    /// It collides by its hull, and the game picks its skins and sequences.
    Machine,
    /// It collides by its box, and may play any sequence.
    Exhibit,
}

/// What classes start with. The first that fits counts.
const KINDS: &[(&str, Option<Kind>)] = &[
    ("prop_dynamic_ornament", Some(Kind::Ornament)),
    ("prop_ornament", Some(Kind::Ornament)),
    ("prop_dynamic", Some(Kind::Dynamic)),
    ("dynamic_prop", Some(Kind::Dynamic)),
    ("prop_scalable", Some(Kind::Dynamic)),
    ("prop_detail", Some(Kind::Detail)),
    ("prop_door_rotating", Some(Kind::Door)),
    ("prop_vehicle", None),
    ("prop_portal", None),
    ("prop_", Some(Kind::Physical)),
    ("physics_prop", Some(Kind::Physical)),
    ("simple_physics_prop", Some(Kind::Physical)),
    ("phys_magnet", Some(Kind::Physical)),
    ("cycler", Some(Kind::Exhibit)),
    ("monster_generic", Some(Kind::Exhibit)),
    ("monster_furniture", Some(Kind::Exhibit)),
];

/// The classes that the game drives, each with the model that it has unless a key names another.
const MACHINES: &[(&str, &str)] = &[
    ("prop_button", "models/props/switch001.mdl"),
    ("prop_floor_ball_button", "models/props/ball_button.mdl"),
    ("prop_floor_button", "models/props/portal_button.mdl"),
    ("prop_floor_cube_button", "models/props/box_socket.mdl"),
    ("prop_testchamber_door", "models/props/portal_door_combined.mdl"),
    ("prop_thumper", "models/props_combine/combinethumper002.mdl"),
    ("prop_under_button", "models/props_underground/underground_testchamber_button.mdl"),
    ("prop_under_floor_button", "models/props_underground/underground_floor_button.mdl"),
];

/// Whether entities of this class are placed as props.
pub fn is_prop(class: &str) -> bool {
    Kind::of(class).is_some()
}

/// The content path of the model that a prop of this class shows.
pub(super) fn model_of(entity: &Entity, class: &str) -> Option<String> {
    let named = entity.get("model").map(content_path).filter(|path| path.ends_with(".mdl"));
    named.or_else(|| machine_model(class).map(str::to_owned))
}

fn machine_model(class: &str) -> Option<&'static str> {
    MACHINES.iter().find(|(machine, _)| *machine == class).map(|&(_, model)| model)
}

impl Kind {
    pub(super) fn of(class: &str) -> Option<Self> {
        let listed = || KINDS.iter().find(|(start, _)| class.starts_with(start))?.1;
        machine_model(class).map(|_| Self::Machine).or_else(listed)
    }

    /// Source's setting: 0 is not solid, 2 the model's box, and 6 its hull.
    pub(super) fn solid(self, entity: &Entity) -> u8 {
        match self {
            Self::Dynamic => entity.int("solid") as u8,
            Self::Ornament | Self::Detail => 0,
            Self::Exhibit => 2,
            Self::Physical | Self::Door | Self::Machine => 6,
        }
    }

    pub(super) fn is_shown(self, entity: &Entity) -> bool {
        let is_on = match self {
            Self::Dynamic => is_enabled(entity),
            Self::Ornament => entity.get("InitialOwner").is_some_and(|owner| !owner.is_empty()),
            _ => true,
        };
        is_on && !is_rendered_invisible(entity)
    }
}
