//! Files whose records point to one another by offsets from their own starts.

use crate::bytes::{fit, record};

/// A file whose records are reserved first, and filled in as their places become known.
pub(super) struct Layout(pub Vec<u8>);

impl Layout {
    pub(super) fn reserve(&mut self, size: usize) -> usize {
        self.append(&vec![0; size])
    }

    pub(super) fn append(&mut self, bytes: &[u8]) -> usize {
        self.0.extend(bytes);
        self.0.len() - bytes.len()
    }

    pub(super) fn set(&mut self, at: usize, bytes: &[u8]) {
        self.0[at..][..bytes.len()].copy_from_slice(bytes);
    }

    /// Points a field of the record at `owner` to whatever is appended next.
    pub(super) fn link(&mut self, owner: usize, field: usize) {
        self.set(owner + field, &record!(fit::<u32>(self.0.len() - owner)));
    }

    /// Reserves records, and puts their count and offset in a field of `owner` and the next.
    pub(super) fn table(&mut self, owner: usize, field: usize, count: usize, size: usize) -> usize {
        self.set(owner + field, &record!(fit::<u32>(count)));
        self.link(owner, field + 4);
        self.reserve(count * size)
    }

    /// Appends a name, and points a field of the record at `owner` to it.
    pub(super) fn name(&mut self, owner: usize, field: usize, name: &str) {
        self.link(owner, field);
        self.append(&record!(name.as_bytes(), 0u8));
    }
}
