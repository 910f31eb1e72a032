//! What `props.json` must keep to.

use super::json::{all_finite, json_table};
use super::wire::{check_index, ensure};
use crate::Result;
use crate::bundle::{PropModel, Props};

json_table!(Props, check_props);

fn check_props(Props { models, props }: &Props) -> Result<()> {
    models.iter().try_for_each(check_model)?;
    for prop in props {
        check_index(prop.model, models.len(), "model")?;
        all_finite(prop.axes.iter().chain([&prop.position, &prop.scale]).flatten())?;
        all_finite(prop.tint.iter().chain(prop.fade.iter().flatten()))?;
        ensure(prop.scale.iter().all(|&scale| scale > 0.0), "a prop's scale is not positive")?;
    }
    let mut ids: Vec<&str> = props.iter().map(|prop| prop.id.as_str()).collect();
    ids.sort_unstable();
    ensure(ids.is_sorted_by(|a, b| a < b), "two props have the same ID")
}

fn check_model(PropModel { skins, pose, sequences, transitions, .. }: &PropModel) -> Result<()> {
    ensure(!skins.is_empty(), "a model has no skin")?;
    all_finite(pose.iter().flatten())?;
    let are_nodes = |nodes: &[u8]| nodes.iter().all(|&node| usize::from(node) <= transitions.len());
    let is_square = transitions.iter().all(|row| row.len() == transitions.len() && are_nodes(row));
    ensure(is_square, "the transitions do not fit their nodes")?;
    for sequence in sequences {
        ensure(sequence.frames > 0, "a sequence has no frame")?;
        ensure(are_nodes(&sequence.nodes), "a sequence names a node that is absent")?;
        let cycles = sequence.events.iter().map(|event| &event.cycle);
        all_finite(cycles.chain(&sequence.fade).chain([&sequence.rate]))?;
    }
    Ok(())
}
