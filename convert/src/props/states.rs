//! What a map's logic can do to a prop, and so what its model must be ready for.

use std::collections::BTreeSet;

use formats::bsp::entities::{Entity, Output};
use formats::bundle::Change;
use formats::text::leading_int;

use super::classes::Kind;
use crate::wiring::Wiring;

/// The activities from which a random animator and a door pick.
const IDLE: &str = "act_idle";
const DOOR: [&str; 2] = ["act_door_locked", "act_door_open"];

/// Some values, or all that there are.
#[derive(Clone, Debug, Default, PartialEq, Eq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Choices<T> {
    /// In order, and each once.
    listed: Vec<T>,
    any: bool,
}

/// A model, with all that a map asks of it.
#[derive(Clone, Debug, Default, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Wanted {
    /// The model's content path.
    pub model: String,
    /// How many props show it.
    pub count: u32,
    /// The largest scale among them.
    pub scale: f32,
    /// Source's skin numbers.
    pub skins: Choices<u32>,
    /// Source's body numbers.
    pub bodies: Choices<u32>,
    /// Whether an entity shows it, and so needs its pose.
    pub posed: bool,
    /// Labels, activities and numbers of sequences in lower case, if it is ever animated.
    pub sequences: Option<Choices<String>>,
}

impl<T: Ord> Choices<T> {
    /// Whether `value` is among them.
    pub fn has(&self, value: &T) -> bool {
        self.any || self.listed.binary_search(value).is_ok()
    }

    /// Whether one of them may pass a test.
    pub fn may(&self, pass: impl FnMut(&T) -> bool) -> bool {
        self.any || self.listed.iter().any(pass)
    }

    /// Adds a value, or every one if it is not known.
    fn add(&mut self, value: Option<T>) {
        let Some(value) = value else {
            self.any = true;
            return;
        };
        if let Err(place) = self.listed.binary_search(&value) {
            self.listed.insert(place, value);
        }
    }

    fn merge(&mut self, other: Self) {
        self.any |= other.any;
        other.listed.into_iter().for_each(|value| self.add(Some(value)));
    }
}

impl Wanted {
    /// The sequences that the mapper names by label. A class may try activities that a model lacks.
    pub fn labels(&self) -> impl Iterator<Item = &String> {
        let named = self.sequences.iter().flat_map(|choices| &choices.listed);
        named.filter(|name| !name.starts_with("act_") && name.parse::<i32>().is_err())
    }

    /// A model that `count` things show in its first skin and body, unposed.
    pub fn plain(model: String, count: u32, scale: f32) -> Self {
        Self { count, scale, ..Self::showing(model, 0, 0) }
    }

    pub(super) fn showing(model: String, skin: u32, body: u32) -> Self {
        let [skins, bodies] = [skin, body].map(|one| Choices { listed: vec![one], any: false });
        Self { model, count: 1, skins, bodies, ..Self::default() }
    }

    /// Adds what others ask of the same model.
    pub fn merge(&mut self, other: Self) {
        self.count = self.count.saturating_add(other.count);
        self.scale = self.scale.max(other.scale);
        self.skins.merge(other.skins);
        self.bodies.merge(other.bodies);
        self.posed |= other.posed;
        if let Some(sequences) = other.sequences {
            self.sequences.get_or_insert_default().merge(sequences);
        }
    }
}

/// The changes that one entity can undergo, and what they ask of its model.
pub(super) struct States<'a> {
    changes: BTreeSet<Change>,
    wanted: &'a mut Wanted,
}

impl<'a> States<'a> {
    /// Widens `wanted` by all that can become of an entity, and lists the changes.
    pub(super) fn survey(
        wiring: &Wiring,
        (index, entity): (usize, &Entity),
        kind: Kind,
        wanted: &'a mut Wanted,
    ) -> Vec<Change> {
        let mut states = Self { changes: BTreeSet::new(), wanted };
        states.spawn(entity, kind);
        for (order, value) in wiring.inputs(index).map(order) {
            states.obey(&order, value);
        }
        let inherited = wiring.lineage(index).skip(1).flat_map(|ancestor| wiring.inputs(ancestor));
        let inherited = inherited.filter_map(|input| change(&order(input).0));
        let is_shared =
            |change: &Change| matches!(change, Change::Removal | Change::Parent | Change::Motion);
        states.changes.extend(inherited.filter(is_shared));
        let is_teleported = wiring.lineage(index).any(|one| wiring.is_teleported(one));
        states.changes.extend(is_teleported.then_some(Change::Motion));
        states.changes.extend(wiring.is_template_member(index).then_some(Change::Template));
        states.changes.into_iter().collect()
    }

    fn spawn(&mut self, entity: &Entity, kind: Kind) {
        self.wanted.posed = true;
        match kind {
            Kind::Dynamic | Kind::Ornament => {
                let default =
                    entity.get("DefaultAnim").map(str::trim).filter(|name| !name.is_empty());
                let random = (entity.int("RandomAnimation") != 0).then_some(IDLE);
                default
                    .into_iter()
                    .chain(random)
                    .for_each(|name| self.obey("setanimation", Some(name)));
                self.changes.extend((!kind.is_shown(entity)).then_some(Change::Visibility));
            }
            Kind::Door => {
                self.wanted.bodies.any |= entity.int("hardware") > 0;
                DOOR.into_iter().for_each(|name| self.play(Some(name)));
            }
            Kind::Machine => {
                ["skin", "setanimation"].into_iter().for_each(|any| self.obey(any, None))
            }
            Kind::Exhibit => self.obey("setanimation", None),
            Kind::Detail | Kind::Physical => {}
        }
    }

    /// Takes an order, whose value is none if only the running map knows it.
    fn obey(&mut self, order: &str, value: Option<&str>) {
        let Some(change) = change(order) else { return };
        let number = value.map(|value| leading_int(value).max(0) as u32);
        match change {
            Change::Skin => self.wanted.skins.add(number),
            Change::Body => self.wanted.bodies.add(number),
            Change::Animation if matches!(order, "setplaybackrate" | "setcycle") => {
                self.play(Some("0"))
            }
            Change::Animation => self.play(value),
            _ => {}
        }
        self.changes.insert(change);
    }

    fn play(&mut self, name: Option<&str>) {
        self.wanted.sequences.get_or_insert_default().add(name.map(str::to_lowercase));
    }
}

/// An input's name in lower case, or the key that it sets, with its value if that is written.
fn order(input: Output<'_>) -> (String, Option<&str>) {
    let parameter = input.parameter.trim();
    let (name, value) = match parameter.split_once(' ') {
        Some(pair) if input.input.eq_ignore_ascii_case("AddOutput") => pair,
        _ => (input.input, parameter),
    };
    (name.to_ascii_lowercase(), Some(value.trim()).filter(|value| !value.is_empty()))
}

/// What an input or a key changes.
fn change(order: &str) -> Option<Change> {
    Some(match order {
        "skin" | "setskin" | "modelskin" => Change::Skin,
        "body" | "setbodygroup" => Change::Body,
        "color" | "alpha" | "rendercolor" | "renderamt" => Change::Tint,
        "enable" | "disable" | "turnon" | "turnoff" | "enabledraw" | "disabledraw"
        | "rendermode" | "effects" | "setattached" | "detach" => Change::Visibility,
        "enablecollision" | "disablecollision" | "solid" => Change::Solidity,
        "kill" | "killhierarchy" | "fadeandkill" | "break" | "becomeragdoll" | "dissolve" => {
            Change::Removal
        }
        "setparent"
        | "clearparent"
        | "setparentattachment"
        | "setparentattachmentmaintainoffset" => Change::Parent,
        "origin" | "angles" | "setlocalorigin" | "setlocalangles" | "modelscale"
        | "setmodelscale" => Change::Motion,
        "setanimation"
        | "setanimationnoreset"
        | "setdefaultanimation"
        | "defaultanim"
        | "setsequence"
        | "sequence"
        | "setplaybackrate"
        | "setcycle" => Change::Animation,
        _ => return None,
    })
}
