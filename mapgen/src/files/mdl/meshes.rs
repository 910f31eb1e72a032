//! A model's vertices and triangles.

use glam::DVec3;

use super::layout::Layout;
use super::{CHECKSUM, StudioModel};
use crate::bytes::{fit, put, record};

/// A rectangle's corners, clockwise seen from the front.
const CORNERS: [[f64; 2]; 4] = [[0.0, 0.0], [0.0, 1.0], [1.0, 1.0], [1.0, 0.0]];
const HALVES: [[u16; 3]; 2] = [[0, 1, 2], [0, 2, 3]];
const STRIP: [u16; 4] = [1, 2, 0, 3];

struct Rectangle {
    start: DVec3,
    /// Along u and along v.
    edges: [DVec3; 2],
    bone: u8,
}

impl Rectangle {
    fn point(&self, [u, v]: [f64; 2]) -> DVec3 {
        self.start + self.edges[0] * u + self.edges[1] * v
    }
}

/// Each body's rectangles.
fn bodies(model: &StudioModel) -> Vec<Vec<Rectangle>> {
    let body = |&far: &DVec3| {
        let edges = [far * DVec3::X, far * DVec3::Y];
        let own =
            (far != DVec3::ZERO).then_some(Rectangle { start: far * DVec3::Z, edges, bone: 0 });
        let fixed = model.boxes.iter().flat_map(|&ends| sides(ends, 0));
        let moving = model.flap.into_iter().flat_map(|ends| sides(ends, 1));
        own.into_iter().chain(fixed).chain(moving).collect()
    };
    model.bodies.iter().map(body).collect()
}

fn sides([min, max]: [DVec3; 2], bone: u8) -> impl Iterator<Item = Rectangle> {
    (0..3).flat_map(move |axis| {
        let [out, u, v] = [0, 1, 2].map(|step| (max - min) * DVec3::AXES[(axis + step) % 3]);
        [(min + out, [u, v]), (min, [v, u])].map(|(start, edges)| Rectangle { start, edges, bone })
    })
}

pub(super) fn vertex_counts(model: &StudioModel) -> Vec<u32> {
    bodies(model).iter().map(|body| fit(CORNERS.len() * body.len())).collect()
}

/// The box around all bodies.
pub(super) fn bounds(model: &StudioModel) -> [DVec3; 2] {
    let points =
        bodies(model).into_iter().flatten().flat_map(|one| CORNERS.map(|at| one.point(at)));
    let boxes = points.map(|point| [point; 2]);
    boxes.reduce(|[min, max], [point, _]| [min.min(point), max.max(point)]).unwrap_or_default()
}

/// The bodies are stored last to first, and fixups put them in order.
pub(super) fn vvd(model: &StudioModel) -> Vec<u8> {
    let (counts, levels) = (vertex_counts(model), fit::<u32>(model.levels.len()));
    let (fixups, total) = (fit::<u32>(counts.len()), counts.iter().sum::<u32>());
    let mut file = record!(b"IDSV", 4u32, CHECKSUM, 1 + levels, [total; 8]);
    put!(file, fixups, 64u32, 64 + 12 * fixups, 0u32);
    let mut first = total;
    for count in counts {
        first -= count;
        put!(file, levels, first, count);
    }
    for one in bodies(model).iter().rev().flatten() {
        let normal = one.edges[0].cross(one.edges[1]).normalize_or(DVec3::Z);
        for at in CORNERS {
            put!(file, DVec3::X, [one.bone, 0, 0, 1], one.point(at), normal, at);
        }
    }
    file
}

pub(super) fn vtx(model: &StudioModel) -> Vec<u8> {
    let count = 1 + model.levels.len();
    let mut file = Layout(record!(7u32, [0u32; 3], CHECKSUM, fit::<u32>(count), [0u32; 3]));
    file.link(0, 24);
    let lists = file.reserve(8 * count);
    for (index, (_, material)) in model.levels.iter().enumerate() {
        if let Some(material) = material {
            let replacement = file.table(lists + 8 * (1 + index), 0, 1, 6);
            file.name(replacement, 2, material);
        }
    }
    let group = file.table(0, 28, 1, 8);
    let choices = file.table(group, 0, model.bodies.len(), 8);
    for (index, body) in bodies(model).iter().enumerate() {
        let levels = file.table(choices + 8 * index, 0, count, 12);
        let switches = [0.0].into_iter().chain(model.levels.iter().map(|&(switch, _)| switch));
        for (level, switch) in switches.enumerate() {
            file.set(levels + 12 * level + 8, &record!(switch));
            let mesh = file.table(levels + 12 * level, 0, 1, 9);
            add_groups(&mut file, mesh, model, level, body.len());
        }
    }
    file.0
}

/// For each strip group of a level, the corners that it takes of each rectangle.
fn patterns(model: &StudioModel, level: usize) -> &'static [&'static [u16]] {
    match (level, model.triangle_strips) {
        (0, true) => &[&STRIP],
        (0, false) => &[&HALVES[0], &HALVES[1]],
        _ => &[&HALVES[0]],
    }
}

/// Each strip group's level, and where its vertices are, in the VTX's order.
pub(super) fn groups(model: &StudioModel) -> Vec<(u32, Vec<DVec3>)> {
    let mut groups = Vec::new();
    for body in bodies(model) {
        for level in 0..=model.levels.len() {
            for pattern in patterns(model, level) {
                let corners = || pattern.iter().map(|&at| CORNERS[usize::from(at)]);
                let points = body.iter().flat_map(|one| corners().map(|at| one.point(at)));
                groups.push((fit(level), points.collect()));
            }
        }
    }
    groups
}

/// Each half of the rectangles has its own strip group, so that a reader must know a group's size.
fn add_groups(
    file: &mut Layout,
    mesh: usize,
    model: &StudioModel,
    level: usize,
    rectangles: usize,
) {
    let extra = if model.long_strips { 8 } else { 0 };
    let patterns = patterns(model, level);
    let groups = file.table(mesh, 0, patterns.len(), 25 + extra);
    for (index, pattern) in patterns.iter().enumerate() {
        let (group, count) = (groups + index * (25 + extra), rectangles * pattern.len());
        let corners =
            (0..fit::<u16>(rectangles)).flat_map(|one| pattern.iter().map(move |at| 4 * one + at));
        let vertices = file.table(group, 0, count, 9);
        file.set(vertices, &Vec::from_iter(corners.flat_map(|at| record!(0u32, at, [0u8; 3]))));
        let indices = file.table(group, 8, count, 2);
        file.set(indices, &record!(Vec::from_iter(0..fit::<u16>(count))));
        let is_strip = pattern.len() == STRIP.len();
        let (strips, length) = if is_strip { (rectangles, STRIP.len()) } else { (1, count) };
        let first = file.table(group, 16, strips, 27 + extra);
        for strip in 0..strips {
            let span = [length, strip * length].map(fit::<u32>);
            file.set(
                first + strip * (27 + extra),
                &record!(span, span, 0u16, 1 + u8::from(is_strip)),
            );
        }
    }
}
