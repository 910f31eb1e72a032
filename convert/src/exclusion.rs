//! Leaving out what a project does not want, while keeping count of it.

use std::collections::{BTreeMap, BTreeSet};

use formats::bsp::entities::Entity;
use formats::bundle::{Class, Reference};
use formats::text::content_path;

use crate::references::{References, material_path};

/// Without these, the world would lose its keys and the 3D sky room would become part of it.
const INDISPENSABLE: [&str; 2] = ["worldspawn", "sky_camera"];

/// Empties each entity of an unwanted class, so that the others keep their indices.
///
/// Returns those entities as they were.
pub fn take_entities(entities: &mut [Entity], is_unwanted: impl Fn(&str) -> bool) -> Vec<Entity> {
    let goes = |entity: &&mut Entity| {
        let class = entity.class();
        !entity.keyvalues.is_empty() && is_unwanted(&class) && !INDISPENSABLE.contains(&&*class)
    };
    entities.iter_mut().filter(goes).map(std::mem::take).collect()
}

/// The classes of entities that are left out, and the assets that they name.
pub fn references(taken: &[Entity]) -> Vec<Reference> {
    let mut all = References::default();
    for entity in taken {
        all.add("entity", entity.class(), Class::Inert, 1);
        if let Some(system) = entity.get("effect_name") {
            all.add("particle", system.to_lowercase(), Class::Inert, 1);
        }
        let values = entity.keyvalues.iter().map(|(_, value)| value);
        for path in values.filter(|value| !value.contains([',', '\x1b'])).map(|it| content_path(it))
        {
            match path.rsplit_once('.') {
                Some((_, "mdl")) => all.add("model", path.clone(), Class::Inert, 1),
                Some((stem, "vmt" | "spr")) => {
                    let name = stem.strip_prefix("materials/").unwrap_or(stem);
                    all.add("material", material_path(name), Class::Inert, 1);
                }
                _ => {}
            }
        }
    }
    all.into_list()
}

/// Which of a map's props are left out. The default is none.
#[derive(Clone, Debug, Default, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct PropFilter {
    /// The models of which no prop is wanted.
    pub unwanted: BTreeSet<String>,
    /// The longest side in blocks of each model whose size matters.
    pub lengths: BTreeMap<String, f32>,
    /// The least length that a prop may have.
    pub shortest: Option<f32>,
    /// The greatest length that a prop may have.
    pub longest: Option<f32>,
}

impl PropFilter {
    /// Whether a prop of this model, at this scale, is left out.
    pub fn leaves_out(&self, model: &str, [x, y, z]: [f32; 3]) -> bool {
        let misfits = |length: f32| {
            self.shortest.is_some_and(|shortest| length < shortest)
                || self.longest.is_some_and(|longest| length > longest)
        };
        self.unwanted.contains(model)
            || self.lengths.get(model).is_some_and(|length| misfits(length * x.max(y).max(z)))
    }
}
