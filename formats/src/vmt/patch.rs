//! Applies a `patch` to the material that it includes.

use std::collections::{BTreeMap, HashMap};

use crate::keyvalues::{Entry, Lookup, Value};

/// `insert` sets keys, and `replace` sets only those that the material already has.
pub(super) fn apply(body: &mut Vec<Entry>, patch: &Entry) {
    for (section, may_add) in [("insert", true), ("replace", false)] {
        let sections = patch.entries().iter().filter(|entry| entry.is(section));
        merge(body, sections.flat_map(Lookup::entries).collect(), may_add);
    }
}

fn merge(body: &mut Vec<Entry>, changes: Vec<&Entry>, may_add: bool) {
    // In reverse, so that the first of repeated keys is the one kept, as it is the one in force.
    let mut positions: HashMap<String, usize> =
        body.iter().enumerate().rev().map(|(at, old)| (old.key.to_ascii_lowercase(), at)).collect();
    // A block is merged into once, however often the patch repeats its name.
    let mut nested = BTreeMap::<usize, Vec<&Entry>>::new();
    for change in changes {
        let key = change.key.to_ascii_lowercase();
        match positions.get(&key) {
            Some(&at) => match (&mut body[at].value, &change.value) {
                (Value::Block(_), Value::Block(new)) => nested.entry(at).or_default().extend(new),
                (old, new) => {
                    nested.remove(&at);
                    *old = new.clone();
                }
            },
            None if may_add => {
                positions.insert(key, body.len());
                body.push(change.clone());
            }
            None => {}
        }
    }
    for (at, changes) in nested {
        if let Value::Block(old) = &mut body[at].value {
            merge(old, changes, may_add);
        }
    }
}
