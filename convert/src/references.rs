//! What a map refers to beside the materials that it draws, and what becomes of each.

use std::collections::{BTreeMap, BTreeSet};

use formats::bsp::entities::Entity;
use formats::bsp::flags::contents;
use formats::bundle::{Class, Reference};
use formats::text::content_path;
use formats::vmt;

use crate::decor::is_decor;
use crate::geometry::Lumps;
use crate::props::is_prop;
use crate::sound::names::MARKS;

/// Classes that only guide the map compiler, developers' tools or NPCs' paths. A final `*` matches any rest.
const INERT: &[&str] = &[
    "func_areaportal",
    "func_occluder",
    "func_viscluster",
    "info_hint",
    "info_lighting",
    "info_node*",
    "info_null",
    "info_overlay_transition",
    "point_devshot_camera",
];

/// Classes that need nothing in the bundle beyond their keys, their brushes or the baked light.
const HANDLED: &[&str] = &[
    "ambient_generic",
    "color_correction*",
    "env_embers",
    "env_entity_maker",
    "env_explosion",
    "env_fade",
    "env_fire",
    "env_fog_controller",
    "env_global",
    "env_hudhint",
    "env_instructor_hint",
    "env_message",
    "env_microphone",
    "env_screeneffect",
    "env_screenoverlay",
    "env_shake",
    "env_smokestack",
    "env_soundscape*",
    "env_spark",
    "env_steam*",
    "env_texturetoggle",
    "env_tonemap_controller",
    "env_wind",
    "filter_*",
    "func_areaportalwindow",
    "func_instance_io_proxy",
    "func_useableladder",
    "game_text",
    "game_text_tf",
    "info_ladder*",
    "info_landmark",
    "info_particle_system",
    "info_player_*",
    "info_target",
    "info_teleport_destination",
    "light",
    "light_directional",
    "light_dynamic",
    "light_environment",
    "light_glspot",
    "light_spot",
    "logic_*",
    "material_modify_control",
    "math_*",
    "multisource",
    "path_corner",
    "path_track",
    "player_loadsaved",
    "player_speedmod",
    "point_anglesensor",
    "point_changelevel",
    "point_hurt",
    "point_proximity_sensor",
    "point_teleport",
    "point_template",
    "point_viewcontrol*",
    "postprocess_controller",
    "scripted_scene",
    "scripted_sentence",
    "shadow_control",
    "sky_camera",
    "trigger_*",
    "water_lod_control",
    "worldspawn",
];

/// Classes that run a script.
const UNSUPPORTED: &[&str] = &["logic_script"];

/// References gathered with their counts.
#[derive(Default)]
pub struct References(BTreeMap<(&'static str, String, Class), u32>);

fn is_listed(class: &str, patterns: &[&str]) -> bool {
    patterns.iter().any(|pattern| match pattern.strip_suffix('*') {
        Some(prefix) => class.starts_with(prefix),
        None => class == *pattern,
    })
}

fn class_of(entity: &Entity, class: &str) -> Class {
    if is_listed(class, INERT) {
        Class::Inert
    } else if is_listed(class, UNSUPPORTED) {
        Class::Unsupported
    } else if is_listed(class, HANDLED)
        || is_prop(class)
        || is_decor(class)
        || entity.brush_model().is_some()
    {
        Class::Handled
    } else {
        Class::Unsupported
    }
}

/// The content path of the material with this name.
pub fn material_path(name: &str) -> String {
    format!("materials/{}.vmt", name.strip_suffix(".vmt").unwrap_or(name))
}

impl References {
    /// Counts `count` more of something.
    pub fn add(&mut self, kind: &'static str, name: String, class: Class, count: u32) {
        if count > 0 {
            let total = self.0.entry((kind, name, class)).or_default();
            *total = total.saturating_add(count);
        }
    }

    /// Adds the entities' classes, and the assets that their keys name.
    pub fn add_entities(&mut self, entities: &[Entity]) {
        // An entity that the project leaves out is empty, and was counted when it was emptied.
        for entity in entities.iter().filter(|entity| !entity.keyvalues.is_empty()) {
            let class = entity.class();
            let named = entity.keyvalues.iter().filter(|(_, value)| !value.contains([',', '\x1b']));
            for (key, value) in named {
                self.add_asset(&class, &key.to_ascii_lowercase(), value);
            }
            let fate = class_of(entity, &class);
            self.add("entity", class, fate, 1);
        }
    }

    fn add_asset(&mut self, class: &str, key: &str, value: &str) {
        let path = content_path(value);
        let extension = path.rsplit_once('.').map_or("", |(_, extension)| extension);
        let (kind, name) = match (class, key, extension) {
            _ if path.is_empty() => return,
            // What becomes of a prop's model is known only once it is read.
            (_, "model", "mdl") if is_prop(class) => return,
            ("env_smokestack", "smokematerial", _) | ("func_smokevolume", "material", _) => return,
            ("env_screenoverlay", ..) => return,
            (_, _, "mdl") => ("model", path),
            (_, _, "vmt" | "spr") if is_decor(class) => return,
            (_, _, "vmt" | "spr") => {
                let name = path.strip_prefix("materials/").unwrap_or(&path);
                ("material", material_path(name.strip_suffix(".spr").unwrap_or(name)))
            }
            _ => return,
        };
        self.add(kind, name, Class::Unsupported, 1);
    }

    /// Adds the materials that the map lists but that are not among the `worn`.
    ///
    /// Reads `texdata` and the texture names.
    pub fn add_unworn_materials(&mut self, lumps: Lumps<'_>, worn: &[String]) {
        let originals = worn.iter().filter_map(|name| vmt::original_name(name));
        let mut seen: BTreeSet<String> = worn.iter().cloned().chain(originals).collect();
        for texdata in 0..lumps.texdata.len() as u32 {
            let Ok(name) = lumps.material_name(texdata) else { continue };
            let path = material_path(&name);
            if seen.insert(name) {
                self.add("material", path, Class::Inert, 1);
            }
        }
    }

    /// Adds the brushes that can be swum in or climbed. Reads `brushes`.
    pub fn add_volumes(&mut self, lumps: Lumps<'_>) {
        for (name, filling) in
            [("water and slime", contents::WATER | contents::SLIME), ("ladders", contents::LADDER)]
        {
            let brushes = lumps.brushes.iter().filter(|brush| brush.contents & filling != 0);
            self.add("feature", name.to_owned(), Class::Handled, brushes.count() as u32);
        }
    }

    /// The references, by kind and then name.
    pub fn into_list(self) -> Vec<Reference> {
        let reference = |((kind, name, class), count)| Reference {
            kind: String::from(kind),
            name,
            class,
            count,
        };
        self.0.into_iter().map(reference).collect()
    }
}

/// The first entity that has each value, for telling a mapper who names an asset.
pub struct Mentions<'a>(BTreeMap<String, &'a Entity>);

impl<'a> Mentions<'a> {
    /// Indexes every value of `entities`.
    pub fn new(entities: &'a [Entity]) -> Self {
        let values = entities.iter().rev().flat_map(|entity| {
            let naming = entity.keyvalues.iter().filter(|(key, _)| key != "targetname");
            naming.map(move |(_, value)| (bare_name(value), entity))
        });
        Self(values.collect())
    }

    /// That entity as Hammer shows it: its class, and its name or else its place.
    pub fn entity_naming(&self, asset: &str) -> Option<String> {
        let entity = self.0.get(&bare_name(asset))?;
        let place = entity.get("origin").map(|origin| format!(" at {origin}"));
        let name = entity.get("targetname").map(|name| format!(" `{name}`"));
        Some(entity.class() + &name.or(place).unwrap_or_default())
    }
}

/// An entity leaves out the folder of a sound or a material, and often a material's extension.
fn bare_name(name: &str) -> String {
    let path = content_path(name.trim_start_matches(MARKS));
    let path = ["sound/", "materials/"]
        .iter()
        .find_map(|folder| path.strip_prefix(folder))
        .unwrap_or(&path);
    [".vmt", ".spr"].iter().find_map(|ending| path.strip_suffix(ending)).unwrap_or(path).to_owned()
}
