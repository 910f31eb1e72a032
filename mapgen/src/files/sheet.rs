//! Sprite sheets.

use crate::bytes::{fit, put, record};

const HEADER_SIZE_AT: usize = 12;
const RESOURCE_COUNT_AT: usize = 68;
const RESOURCES_AT: usize = 80;
const RESOURCE_BYTES: u32 = 8;
const SHEET_RESOURCE: u32 = 0x10;

/// One animation of a sprite sheet.
#[derive(Clone, Debug)]
pub struct SheetSequence {
    /// Whether it stops at its last frame.
    pub clamp: bool,
    /// Each frame's duration, and its left, top, right and bottom, where 1 is the whole texture.
    pub frames: Vec<(f64, [f64; 4])>,
}

impl SheetSequence {
    /// A loop through the squares of a grid with this many along each side, row by row.
    pub fn grid(side: u32) -> Self {
        let corners = |n: u32| [n % side, n / side, n % side + 1, n / side + 1];
        let frame = |n| (1.0, corners(n).map(|corner| f64::from(corner) / f64::from(side)));
        Self { clamp: false, frames: (0..side * side).map(frame).collect() }
    }
}

/// Adds a sheet of version 0 or 1 to a VTF of version 7.3 or later.
pub fn with_sheet(vtf: &[u8], version: u32, sequences: &[SheetSequence]) -> Vec<u8> {
    let field = |at: usize| u32::from_le_bytes([vtf[at], vtf[at + 1], vtf[at + 2], vtf[at + 3]]);
    assert!(field(8) >= 3, "only a VTF of version 7.3 or later has resources");
    let (header_size, count) = (field(HEADER_SIZE_AT), field(RESOURCE_COUNT_AT));
    let sheet = sheet(version, sequences);
    let shift = RESOURCE_BYTES + fit::<u32>(4 + sheet.len());

    let mut out = record!(&vtf[..HEADER_SIZE_AT], header_size + RESOURCE_BYTES);
    put!(out, &vtf[HEADER_SIZE_AT + 4..RESOURCE_COUNT_AT], count + 1, [0u8; 8]);
    let places = (0..count).map(|index| RESOURCES_AT + (index * RESOURCE_BYTES) as usize);
    let mut resources: Vec<_> = places.map(|at| [field(at), field(at + 4) + shift]).collect();
    resources.push([SHEET_RESOURCE, header_size + RESOURCE_BYTES]);
    resources.sort_unstable();
    put!(out, resources, fit::<u32>(sheet.len()), sheet, &vtf[header_size as usize..]);
    out
}

fn sheet(version: u32, sequences: &[SheetSequence]) -> Vec<u8> {
    let images = if version == 0 { 1 } else { 4 };
    let mut out = record!(version, fit::<u32>(sequences.len()));
    for (number, SheetSequence { clamp, frames }) in (0u32..).zip(sequences) {
        let length: f64 = frames.iter().map(|(duration, _)| duration).sum();
        put!(out, number, u32::from(*clamp), fit::<u32>(frames.len()), length);
        for (duration, rectangle) in frames {
            put!(out, duration, vec![rectangle; images]);
        }
    }
    out
}
