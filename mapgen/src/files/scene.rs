//! Choreographed scenes, as text and as a `scenes.image`.

use std::fmt;

use super::Lzma;
use crate::bytes::{fit, put, record};

/// Event types, by their numbers in a compiled scene.
const KINDS: [(&str, u8); 8] = [
    ("section", 1),
    ("lookat", 3),
    ("speak", 5),
    ("gesture", 6),
    ("firetrigger", 9),
    ("subscene", 11),
    ("loop", 12),
    ("stoppoint", 14),
];

/// A scene of one actor with one channel. It displays as the text of a `.vcd`.
#[derive(Clone, Debug)]
pub struct Vcd {
    actor: String,
    events: Vec<Event>,
}

#[derive(Clone, Debug)]
struct Event {
    kind: &'static str,
    times: [f64; 2],
    parameter: String,
}

impl Vcd {
    /// A scene in which nothing happens yet.
    pub fn new(actor: &str) -> Self {
        Self { actor: actor.to_owned(), events: Vec::new() }
    }

    /// Adds an event with its start and end. An end of -1 is none. A `loop` goes back twice.
    #[must_use]
    pub fn event(mut self, kind: &'static str, times: [f64; 2], parameter: &str) -> Self {
        self.events.push(Event { kind, times, parameter: parameter.to_owned() });
        self
    }

    fn duration(&self) -> f64 {
        self.events.iter().flat_map(|event| event.times).fold(0.0, f64::max)
    }

    fn compiled(&self, pool: &mut Pool) -> Vec<u8> {
        let (version, text_checksum, no_events, one) = (4_u8, 0_u32, 0_u8, 1_u8);
        let mut out = record!(b"bvcd", version, text_checksum, no_events);
        put!(out, one, pool.index(&self.actor), one, pool.index("main"));
        put!(out, fit::<u8>(self.events.len()));
        self.events.iter().for_each(|event| put!(out, event.compiled(pool)));
        let (channel_and_actor_are_active, no_ramp, uses_phonemes) = ([one; 2], 0_u8, 0_u8);
        record!(out, channel_and_actor_are_active, no_ramp, uses_phonemes)
    }
}

impl Event {
    /// It has one of each thing that a reader must step over.
    fn compiled(&self, pool: &mut Pool) -> Vec<u8> {
        let (_, number) = KINDS.iter().find(|(kind, _)| *kind == self.kind).expect("a known type");
        let (name, empty, one) = (pool.index(self.kind), pool.index(""), 1_u8);
        let mut out = record!(number, name, self.times, pool.index(&self.parameter), empty, empty);
        let (ramp, is_active, distance) = (record!(one, 0.5, 255_u8), 8_u8, 0.0);
        let (tag, absolute_tag) = (record!(one, name, 9_u8), record!(one, name, 9_u16));
        put!(out, ramp, is_active, distance, tag, tag, absolute_tag, absolute_tag);
        if self.kind == "gesture" {
            put!(out, 1.5);
        }
        let (relative_tag, samples) = (record!(one, name, name), record!(1_u16, 0.5, 9_u8, 0_u16));
        let is_active_with_balance = 3_u8;
        put!(out, relative_tag, one, name, is_active_with_balance, [0.0, 1.0], samples, samples);
        match self.kind {
            "loop" => put!(out, 2_u8),
            "speak" => put!(out, 0_u8, empty, 0_u8),
            _ => {}
        }
        out
    }
}

impl fmt::Display for Vcd {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "// Choreo version 1\nactor \"{}\"\n{{\n channel \"main\"\n {{", self.actor)?;
        for Event { kind, times: [start, end], parameter } in &self.events {
            writeln!(out, "  event {kind} \"{kind}\"\n  {{\n   time {start} {end}")?;
            writeln!(out, "   param \"{parameter}\"\n   event_ramp\n   {{\n    0.5 1\n   }}")?;
            writeln!(out, "{}  }}", if *kind == "loop" { "   loopcount \"2\"\n" } else { "" })?;
        }
        writeln!(out, " }}\n}}\nfps 60\nsnap off")
    }
}

#[derive(Default)]
struct Pool(Vec<String>);

impl Pool {
    fn index(&mut self, text: &str) -> u16 {
        let known = self.0.iter().position(|known| known == text);
        fit(known.unwrap_or_else(|| {
            self.0.push(text.to_owned());
            self.0.len() - 1
        }))
    }
}

/// A `scenes.image` of version 2 or 3 that holds each scene under its content path.
pub fn scenes_image(version: u32, scenes: &[(&str, &Vcd)], packing: Option<Lzma>) -> Vec<u8> {
    let mut pool = Pool::default();
    let compile = |&(path, scene): &(&str, &Vcd)| {
        let checksum = crc32fast::hash(path.to_lowercase().replace('/', "\\").as_bytes());
        let (plain, milliseconds) = (scene.compiled(&mut pool), (scene.duration() * 1000.0) as u32);
        let summary = record!(vec![milliseconds; version as usize - 1], 0_u32);
        (checksum, summary, packing.map_or_else(|| plain.clone(), |lzma| lzma.lump(&plain)))
    };
    let mut entries: Vec<_> = scenes.iter().map(compile).collect();
    entries.sort();

    let directory = 20 + 4 * pool.0.len();
    let mut out =
        record!(b"VSIF", version, [scenes.len(), pool.0.len(), directory].map(fit::<u32>));
    let (body_start, mut body) = (directory + 16 * scenes.len(), Vec::new());
    let mut place = |bytes: &[u8]| {
        body.extend_from_slice(bytes);
        fit::<u32>(body_start + body.len() - bytes.len())
    };
    pool.0.iter().for_each(|text| put!(out, place(&record!(text.as_bytes(), 0_u8))));
    for (checksum, summary, data) in &entries {
        put!(out, checksum, place(data), fit::<u32>(data.len()), place(summary));
    }
    record!(out, body)
}
