//! The inputs that a map sends itself as it starts, which is how mappers set exposure and bloom.

use std::collections::{BTreeSet, VecDeque};

use formats::bsp::entities::Entity;

use crate::wiring::Wiring;

/// What comes later than this many seconds is a change that the player watches.
const MOST_SECONDS: f32 = 1.0;
const MOST_INPUTS: usize = 1 << 16;
const AUTO_EVENTS: &[&str] = &["OnMapSpawn", "OnNewGame", "OnMultiNewMap"];

/// One input.
pub(super) struct Sent<'a> {
    pub entity: usize,
    /// In lower case.
    pub input: String,
    pub parameter: &'a str,
    time: f32,
}

/// What `logic_auto` and spawning relays send, directly or through relays, in order of time.
pub(super) fn opening_inputs<'a>(entities: &'a [Entity], wiring: &Wiring) -> Vec<Sent<'a>> {
    let starter = |(index, entity): (usize, &Entity)| match entity.class().as_str() {
        "logic_auto" if entity.get("globalstate").is_none_or(str::is_empty) => {
            Some((index, AUTO_EVENTS, 0.0))
        }
        "logic_relay" => Some((index, &["OnSpawn"][..], 0.0)),
        _ => None,
    };
    let mut firing: VecDeque<(usize, &[&str], f32)> =
        entities.iter().enumerate().filter_map(starter).collect();
    let (mut sent, mut triggered) = (Vec::new(), BTreeSet::new());
    while let Some((caller, events, start)) = firing.pop_front() {
        for output in entities[caller].outputs() {
            let time = start + output.delay.max(0.0);
            let fires = events.iter().any(|event| event.eq_ignore_ascii_case(output.event));
            if !fires || time > MOST_SECONDS || sent.len() >= MOST_INPUTS {
                continue;
            }
            for entity in wiring.targets(output.target, caller) {
                let input = output.input.to_ascii_lowercase();
                if input == "trigger"
                    && is_live_relay(&entities[entity])
                    && triggered.insert(entity)
                {
                    firing.push_back((entity, &["OnTrigger"], time));
                }
                sent.push(Sent { entity, input, parameter: output.parameter, time });
            }
        }
    }
    sent.sort_by(|a, b| a.time.total_cmp(&b.time));
    sent
}

fn is_live_relay(entity: &Entity) -> bool {
    entity.class() == "logic_relay" && entity.int("startdisabled") == 0
}
