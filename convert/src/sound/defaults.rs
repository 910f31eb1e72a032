//! The sounds that a class plays although no key names them.

use formats::bsp::entities::Entity;
use formats::text::content_path;

use super::names::Request;

/// A door's keys, each with the end of the name that stands in when it is unset.
const DOOR_KEYS: [(&str, &str); 3] =
    [("noise1", "defaultmove"), ("noise2", "defaultarrive"), ("locked_sound", "defaultlocked")];

/// What a breakable can play when it is hit or breaks, by the number of its `material`.
const BREAKABLES: [&[&str]; 10] = [
    &["matglass", "glass"],
    &["matwood", "crate"],
    &["matmetal", "metal"],
    &["flesh"],
    &["matconcrete", "concrete"],
    &["ceiling"],
    &["matmetal", "computer"],
    &["matglass"],
    &["matconcrete", "concrete"],
    &["flesh"],
];

const SILENT_SPARK: i32 = 256;
const SILENT_EXPLOSION: i32 = 64;

pub(super) fn of(entity: &Entity, class: &str) -> Vec<Request> {
    let lacks = |flag| entity.int("spawnflags") & flag == 0;
    let names = match class {
        "func_door" => door(entity, "doorsound"),
        "func_door_rotating" => door(entity, "rotdoorsound"),
        "func_breakable" | "func_physbox" => breakable(entity),
        "func_breakable_surf" => vec!["glass.break".to_owned()],
        "env_spark" if lacks(SILENT_SPARK) => vec!["dospark".to_owned()],
        "env_explosion" if lacks(SILENT_EXPLOSION) => vec!["baseexplosioneffect.sound".to_owned()],
        _ if class.starts_with("prop_door_rotating") => return door_model(entity),
        _ => Vec::new(),
    };
    names.into_iter().map(Request::Default).collect()
}

fn door(entity: &Entity, family: &str) -> Vec<String> {
    let unset =
        DOOR_KEYS.iter().filter(|(key, _)| matches!(entity.get(key), None | Some("" | "0")));
    unset.map(|(_, name)| format!("{family}.{name}")).collect()
}

fn breakable(entity: &Entity) -> Vec<String> {
    let names = usize::try_from(entity.int("material")).ok().and_then(|at| BREAKABLES.get(at));
    names.copied().unwrap_or_default().iter().map(|name| format!("breakable.{name}")).collect()
}

fn door_model(entity: &Entity) -> Vec<Request> {
    let model = content_path(entity.get("model").unwrap_or_default());
    let numbered = |key| format!("{key}{}", entity.int(key));
    let groups = ["defaults".to_owned(), numbered("skin"), numbered("hardware")];
    groups.map(|group| Request::Door { model: model.clone(), group }).into()
}
