//! Keeps the newest values alive, so that a stage rarely reloads what the one before it made.

use std::any::Any;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use crate::sync::lock;

const BUDGET_BYTES: usize = 96 << 20;

/// Handles hold weak references; this holds the strong ones, up to a budget.
#[derive(Default)]
pub(crate) struct Recent(Mutex<Held>);

#[derive(Default)]
struct Held {
    values: VecDeque<(Arc<dyn Any + Send + Sync>, usize)>,
    bytes: usize,
}

impl Recent {
    pub(crate) fn hold(&self, value: Arc<dyn Any + Send + Sync>, bytes: usize) {
        let mut held = lock(&self.0);
        held.values.push_back((value, bytes));
        held.bytes += bytes;
        while held.bytes > BUDGET_BYTES
            && let Some((_, freed)) = held.values.pop_front()
        {
            held.bytes -= freed;
        }
    }

    pub(super) fn clear(&self) {
        *lock(&self.0) = Held::default();
    }
}
