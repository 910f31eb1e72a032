//! The sequences of a model and of those that it includes, under the numbers that Source gives them.

use std::collections::{BTreeMap, BTreeSet};

use formats::bundle::{Sequence, SequenceEvent};
use formats::mdl::{self, Library};
use formats::text::content_path;

use super::Choices;

/// The events whose parameter is a sound to play.
const SOUND_EVENTS: [&str; 5] = ["1004", "1008", "5004", "ae_cl_playsound", "ae_sv_playsound"];

/// One of a model's sequences.
pub(super) struct Listed<'a> {
    /// Which library holds it.
    pub file: usize,
    /// Its index there.
    pub index: usize,
    pub sequence: &'a mdl::Sequence,
    nodes: [u8; 2],
}

/// All of a model's sequences.
pub(super) struct Catalogue<'a> {
    pub listed: Vec<Listed<'a>>,
    pub transitions: Vec<Vec<u8>>,
}

impl<'a> Catalogue<'a> {
    /// Joins libraries, each with its file's index. The first sequence of a name hides later ones.
    pub(super) fn new(libraries: &'a BTreeMap<usize, Library>) -> Self {
        let (mut listed, mut numbers, mut nodes) = (Vec::<Listed>::new(), BTreeMap::new(), vec![]);
        for (&file, library) in libraries {
            let own: Vec<_> = library.nodes.iter().map(|name| node(name, &mut nodes)).collect();
            let shared = |node: u32| own.get((node as usize).wrapping_sub(1)).copied().unwrap_or(0);
            for (index, sequence) in library.sequences.iter().enumerate() {
                let one = Listed { file, index, sequence, nodes: sequence.nodes.map(shared) };
                let number = *numbers.entry(&sequence.name).or_insert(listed.len());
                match listed.get_mut(number) {
                    None => listed.push(one),
                    Some(earlier) if earlier.sequence.is_placeholder => *earlier = one,
                    Some(_) => {}
                }
            }
        }
        Self { listed, transitions: transitions(libraries, nodes.len() as u8) }
    }

    /// The numbers of the sequences that may play when these are asked for.
    pub(super) fn reachable(&self, asked: &Choices<String>) -> BTreeSet<usize> {
        let labels: BTreeSet<_> = self.listed.iter().map(|one| &one.sequence.name).collect();
        let is_reached = |&(number, Listed { sequence, nodes, .. }): &(usize, &Listed)| {
            let by_activity =
                || asked.has(&sequence.activity) && !labels.contains(&sequence.activity);
            let is_transition = nodes[0] != nodes[1];
            let by_name = asked.has(&sequence.name) || asked.has(&number.to_string());
            number == 0 || is_transition || by_name || by_activity()
        };
        self.listed.iter().enumerate().filter(is_reached).map(|(number, _)| number).collect()
    }
}

/// The number of the node with this name, or 0 if there are too many.
fn node<'a>(name: &'a str, nodes: &mut Vec<&'a str>) -> u8 {
    if !nodes.contains(&name) && nodes.len() < u8::MAX.into() {
        nodes.push(name);
    }
    nodes.iter().position(|&other| other == name).map_or(0, |index| index as u8 + 1)
}

/// Source uses the table only of a model that includes none. Others go straight to the goal.
fn transitions(libraries: &BTreeMap<usize, Library>, count: u8) -> Vec<Vec<u8>> {
    let own = libraries.get(&0).filter(|_| libraries.len() == 1);
    let next = |from: u8, goal: u8| {
        let stored = own.map(|own| own.transitions[usize::from(from)][usize::from(goal)]);
        stored.filter(|&node| node <= count).unwrap_or(goal + 1)
    };
    (0..count).map(|from| (0..count).map(|goal| next(from, goal)).collect()).collect()
}

impl Listed<'_> {
    /// Its row of `props.json`. Only one with an `animation` keeps its events.
    pub(super) fn row(&self, animation: Option<String>) -> Sequence {
        let own = self.sequence;
        let events = own.events.iter().filter(|_| animation.is_some()).map(event).collect();
        Sequence {
            name: own.name.clone(),
            activity: own.activity.clone(),
            weight: own.weight,
            frames: own.frames,
            rate: amount(own.rate),
            loops: own.loops,
            snaps: own.snaps,
            fade: own.fade.map(amount),
            nodes: self.nodes,
            reversible: own.reversible,
            animation,
            events,
        }
    }
}

fn event(mdl::Event { cycle, name, options }: &mdl::Event) -> SequenceEvent {
    let sound = SOUND_EVENTS.contains(&name.as_str()).then(|| content_path(options));
    SequenceEvent {
        cycle: amount(*cycle).min(1.0),
        name: name.clone(),
        options: options.clone(),
        sound: sound.filter(|sound| !sound.is_empty()),
    }
}

/// A stored number that should be finite and not negative.
fn amount(stored: f32) -> f32 {
    if stored > 0.0 && stored.is_finite() { stored } else { 0.0 }
}
