//! How a map's entities are tied together: by name, by outputs, by parents and by templates.

use std::collections::{BTreeMap, BTreeSet};

use formats::bsp::entities::{Entity, Output};

/// Classes whose model moves, or can be taken away, by their own doing.
const MOVERS: &[&str] = &[
    "func_breakable",
    "func_breakable_surf",
    "func_brush",
    "func_button",
    "func_door",
    "func_door_rotating",
    "func_movelinear",
    "func_physbox",
    "func_physbox_multiplayer",
    "func_plat",
    "func_platrot",
    "func_rot_button",
    "func_rotating",
    "func_tanktrain",
    "func_trackautochange",
    "func_trackchange",
    "func_tracktrain",
    "func_train",
    "func_wall_toggle",
    "momentary_rot_button",
    "prop_door_rotating",
];

/// A map's entities, indexed. Entities are named by their place in the map's list.
pub struct Wiring<'a> {
    entities: &'a [Entity],
    names: BTreeMap<String, Vec<usize>>,
    classes: BTreeMap<String, Vec<usize>>,
    /// Each entity's inputs, as indices into `outputs`.
    received: Vec<Vec<u32>>,
    outputs: Vec<Output<'a>>,
    templated: BTreeSet<usize>,
}

impl<'a> Wiring<'a> {
    /// Follows every output and template of `entities`.
    pub fn new(entities: &'a [Entity]) -> Self {
        let mut wiring = Self {
            entities,
            names: index(entities, "targetname"),
            classes: index(entities, "classname"),
            received: vec![Vec::new(); entities.len()],
            outputs: Vec::new(),
            templated: BTreeSet::new(),
        };
        for (caller, entity) in entities.iter().enumerate() {
            for output in entity.outputs() {
                for target in wiring.targets(output.target, caller) {
                    wiring.received[target].push(wiring.outputs.len() as u32);
                }
                wiring.outputs.push(output);
            }
            if entity.class() == "point_template" {
                let listed = (1..=16).filter_map(|slot| entity.get(&format!("template{slot:02}")));
                let members: Vec<_> = listed.flat_map(|name| wiring.named(name)).collect();
                wiring.templated.extend(members);
            }
        }
        wiring
    }

    /// The entities with this name. A final `*` matches any rest.
    pub fn named(&self, name: &str) -> Vec<usize> {
        matching(&self.names, name)
    }

    /// Whom an output of `caller` reaches: by name, else by class. An activator cannot be known.
    pub fn targets(&self, name: &str, caller: usize) -> Vec<usize> {
        if ["!self", "!caller"].iter().any(|own| own.eq_ignore_ascii_case(name)) {
            return vec![caller];
        }
        Some(self.named(name))
            .filter(|named| !named.is_empty())
            .unwrap_or_else(|| matching(&self.classes, name))
    }

    /// Every output that can reach `entity`.
    pub fn inputs(&self, entity: usize) -> impl Iterator<Item = Output<'a>> {
        self.received[entity].iter().map(|&output| self.outputs[output as usize])
    }

    /// The entity that `entity` is parented to when the map starts.
    pub fn parent(&self, entity: usize) -> Option<usize> {
        let name = self.entities[entity].get("parentname")?.split(',').next()?;
        self.named(name).into_iter().find(|&parent| parent != entity)
    }

    /// `entity`, its parent, and so on. A cycle is cut.
    pub fn lineage(&self, entity: usize) -> impl Iterator<Item = usize> {
        const MOST_ANCESTORS: usize = 64;
        std::iter::successors(Some(entity), |&child| self.parent(child)).take(MOST_ANCESTORS)
    }

    /// Whether a `point_template` makes copies of `entity`.
    pub fn is_template_member(&self, entity: usize) -> bool {
        self.templated.contains(&entity)
    }

    /// Whether `entity` has cells of its own, apart from the static world.
    pub fn is_mover(&self, entity: usize) -> bool {
        MOVERS.contains(&self.entities[entity].class().as_str())
    }

    /// The nearest mover at or above `entity`.
    pub fn carrier(&self, entity: usize) -> Option<usize> {
        self.lineage(entity).find(|&ancestor| self.is_mover(ancestor))
    }
}

fn index(entities: &[Entity], key: &str) -> BTreeMap<String, Vec<usize>> {
    let mut index = BTreeMap::<_, Vec<_>>::new();
    for (number, entity) in entities.iter().enumerate() {
        if let Some(value) = entity.get(key).filter(|value| !value.is_empty()) {
            index.entry(value.to_ascii_lowercase()).or_default().push(number);
        }
    }
    index
}

fn matching(index: &BTreeMap<String, Vec<usize>>, name: &str) -> Vec<usize> {
    let name = name.to_ascii_lowercase();
    let Some((start, _)) = name.split_once('*') else {
        return index.get(&name).cloned().unwrap_or_default();
    };
    let found = index.range(start.to_owned()..).take_while(|(name, _)| name.starts_with(start));
    let mut all: Vec<_> = found.flat_map(|(_, entities)| entities).copied().collect();
    all.sort_unstable();
    all
}
