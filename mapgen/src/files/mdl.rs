//! Small studio models: an MDL, a VVD and a VTX.

use std::f64::consts::FRAC_PI_2;

use glam::DVec3;

use crate::bytes::{fit, put, record};

const CHECKSUM: u32 = 0x1234_5678;
const CORNERS: usize = 4;

/// A model of one bone and one body group. Each choice of body is a rectangle that faces up.
#[derive(Clone, Debug, Default)]
pub struct StudioModel {
    /// Each choice's far corner. The near one is below or above it, at x and y of 0.
    pub bodies: Vec<DVec3>,
    /// The folders of its materials.
    pub directories: Vec<String>,
    /// Each skin's material.
    pub skins: Vec<String>,
    /// Whether it lacks `$staticprop`, and its first sequence turns it a quarter to the left.
    pub turned: bool,
    /// Whether it is of version 49, with the longer strips.
    pub long_strips: bool,
}

/// A file whose records are reserved first, and filled in as their places become known.
struct Layout(Vec<u8>);

impl Layout {
    fn reserve(&mut self, size: usize) -> usize {
        self.append(&vec![0; size])
    }

    fn append(&mut self, bytes: &[u8]) -> usize {
        self.0.extend(bytes);
        self.0.len() - bytes.len()
    }

    fn set(&mut self, at: usize, bytes: &[u8]) {
        self.0[at..][..bytes.len()].copy_from_slice(bytes);
    }

    /// Points a field of the record at `owner` to whatever is appended next.
    fn link(&mut self, owner: usize, field: usize) {
        self.set(owner + field, &record!(fit::<u32>(self.0.len() - owner)));
    }

    /// Reserves records, and puts their count and offset in a field of `owner` and the next.
    fn table(&mut self, owner: usize, field: usize, count: usize, size: usize) -> usize {
        self.set(owner + field, &record!(fit::<u32>(count)));
        self.link(owner, field + 4);
        self.reserve(count * size)
    }
}

impl StudioModel {
    /// The three files, named `stem` with their extensions.
    pub fn files(&self, stem: &str) -> Vec<(String, Vec<u8>)> {
        let files = [("mdl", self.mdl()), ("vvd", self.vvd()), ("dx90.vtx", self.vtx())];
        files.map(|(extension, bytes)| (format!("{stem}.{extension}"), bytes)).into()
    }

    fn mdl(&self) -> Vec<u8> {
        let mut file = Layout(record!(b"IDST", 48 + u32::from(self.long_strips), CHECKSUM));
        file.reserve(396);
        file.set(152, &[if self.turned { 0 } else { 0x10 }]);
        self.add_materials(&mut file);
        let group = file.table(0, 232, 1, 16);
        file.set(group + 4, &record!(fit::<u32>(self.bodies.len()), 1u32));
        file.link(group, 12);
        let choices = file.reserve(148 * self.bodies.len());
        for index in 0..self.bodies.len() {
            let choice = choices + 148 * index;
            file.set(choice + 80, &record!([CORNERS, 48 * CORNERS * index].map(fit::<u32>)));
            let mesh = file.table(choice, 72, 1, 116);
            file.set(mesh + 8, &record!(fit::<u32>(CORNERS)));
        }
        add_quarter_turn(&mut file);
        file.0
    }

    fn add_materials(&self, file: &mut Layout) {
        let textures = file.table(0, 204, self.skins.len(), 64);
        for (index, name) in self.skins.iter().enumerate() {
            file.link(textures + 64 * index, 0);
            file.append(&record!(name.as_bytes(), 0u8));
        }
        let directories = file.table(0, 212, self.directories.len(), 4);
        for (index, name) in self.directories.iter().enumerate() {
            file.link(0, directories + 4 * index);
            file.append(&record!(name.as_bytes(), 0u8));
        }
        file.set(220, &record!(1u32));
        let skins = file.table(0, 224, self.skins.len(), 2);
        file.set(skins, &record!(Vec::from_iter(0..fit::<u16>(self.skins.len()))));
    }

    /// The bodies are stored last to first, and fixups put them in order.
    fn vvd(&self) -> Vec<u8> {
        let (count, corners) = (fit::<u32>(self.bodies.len()), fit::<u32>(CORNERS));
        let mut file = record!(b"IDSV", 4u32, CHECKSUM, 1u32, [count * corners; 8]);
        put!(file, count, 64u32, 64 + 12 * count, 0u32);
        (0..count).rev().for_each(|stored| put!(file, 0u32, stored * corners, corners));
        for far in self.bodies.iter().rev() {
            for [u, v] in [[0.0, 0.0], [0.0, 1.0], [1.0, 1.0], [1.0, 0.0]] {
                let position = *far * DVec3::new(u, v, 1.0);
                put!(file, DVec3::X, [0u8, 0, 0, 1], position, DVec3::Z, [u, v]);
            }
        }
        file
    }

    /// Each triangle has its own strip group, so that a reader must know a group's size.
    fn vtx(&self) -> Vec<u8> {
        let mut file = Layout(record!(7u32, [0u32; 3], CHECKSUM, 1u32, [0u32; 3]));
        let extra = if self.long_strips { 8 } else { 0 };
        let group = file.table(0, 28, 1, 8);
        let choices = file.table(group, 0, self.bodies.len(), 8);
        for index in 0..self.bodies.len() {
            let level = file.table(choices + 8 * index, 0, 1, 12);
            let mesh = file.table(level, 0, 1, 9);
            let groups = file.table(mesh, 0, 2, 25 + extra);
            for (half, corners) in [[0u16, 1, 2], [0, 2, 3]].into_iter().enumerate() {
                let group = groups + half * (25 + extra);
                let vertices = file.table(group, 0, 3, 9);
                file.set(vertices, &corners.map(|at| record!(0u32, at, [0u8; 3])).concat());
                let indices = file.table(group, 8, 3, 2);
                file.set(indices, &record!([0u16, 1, 2]));
                let strip = file.table(group, 16, 1, 27 + extra);
                file.set(strip, &record!([3u32, 0, 3, 0], 0u16, 1u8));
            }
        }
        file.0
    }
}

/// One bone, and a sequence whose only curve turns it about z.
fn add_quarter_turn(file: &mut Layout) {
    let bone = file.table(0, 156, 1, 216);
    file.set(bone + 4, &record!(-1i32));
    file.set(bone + 56, &record!(1.0));
    file.set(bone + 84, &record!([FRAC_PI_2 / 100.0; 3]));
    file.set(bone + 96, &record!(DVec3::X, 0.0, DVec3::Y, 0.0, DVec3::Z, 0.0));
    let sequence = file.table(0, 188, 1, 212);
    file.link(sequence, 60);
    file.reserve(2);
    let animation = file.table(0, 180, 1, 100);
    file.link(animation, 56);
    file.append(&record!([0u8, 8], 0i16, [0i16, 0, 6], [1u8, 1], 100i16));
}
