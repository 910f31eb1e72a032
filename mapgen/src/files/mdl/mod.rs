//! Small studio models: an MDL, a VVD, a VTX and perhaps an ANI.

mod animation;
mod layout;
mod meshes;

pub use animation::{FrameStorage, ModelSequence};
use glam::DVec3;
use layout::Layout;

use crate::bytes::{fit, record};

const CHECKSUM: u32 = 0x1234_5678;
const STATIC_PROP: u8 = 0x10;

/// A model of one body group, and one material in each skin. Its first bone is `root`.
#[derive(Clone, Debug, Default)]
pub struct StudioModel {
    /// For each choice of body, the far corner of a rectangle that faces up. The near one is below
    /// or above it, at x and y of 0. With a far corner of zero there is no rectangle.
    pub bodies: Vec<DVec3>,
    /// The least and greatest corners of boxes that every body has.
    pub boxes: Vec<[DVec3; 2]>,
    /// One more box, on a second bone `flap` at its least corner, with an attachment `tip` at its
    /// greatest.
    pub flap: Option<[DVec3; 2]>,
    /// The folders of its materials.
    pub directories: Vec<String>,
    /// Each skin's material.
    pub skins: Vec<String>,
    /// Its `$surfaceprop`.
    pub surface_property: String,
    /// The coarser levels of detail, which have one triangle of each rectangle: each one's switch,
    /// and what replaces the first skin's material.
    pub levels: Vec<(f64, Option<String>)>,
    /// Its sequences, which move its last bone. With neither these nor `includes`, it has
    /// `$staticprop` and one sequence that turns that bone a quarter to the left.
    pub sequences: Vec<ModelSequence>,
    /// The paths of the models whose sequences follow its own.
    pub includes: Vec<String>,
    /// How its frames are kept.
    pub storage: FrameStorage,
    /// Whether it lacks `$staticprop` in any case.
    pub turned: bool,
    /// Whether it is of version 49, with the longer strips.
    pub long_strips: bool,
    /// Another version than 48 or 49.
    pub version: Option<u32>,
    /// Whether each rectangle is a triangle strip, and not part of a list.
    pub triangle_strips: bool,
}

impl StudioModel {
    /// The MDL, VVD, VTX and any ANI, named `stem` with their extensions.
    pub fn files(&self, stem: &str) -> Vec<(String, Vec<u8>)> {
        let mut mdl = self.mdl();
        let ani = animation::add(self, &mut mdl, stem).map(|ani| ("ani", ani));
        let files = [("mdl", mdl.0), ("vvd", meshes::vvd(self)), ("dx90.vtx", meshes::vtx(self))];
        let named = |(extension, bytes)| (format!("{stem}.{extension}"), bytes);
        files.into_iter().chain(ani).map(named).collect()
    }

    /// A static prop's `sp_N.vhv`, with the colour that `light` gives each point of the model.
    ///
    /// 128 is about 1. A colour has 1 copy, or 3 for the three bump directions.
    pub fn vertex_light(&self, copies: usize, light: impl Fn(DVec3) -> [u8; 3]) -> Vec<u8> {
        let lit =
            |(level, points): (u32, Vec<_>)| (level, points.into_iter().map(&light).collect());
        super::light::vhv(
            CHECKSUM,
            copies,
            &Vec::from_iter(meshes::groups(self).into_iter().map(lit)),
        )
    }

    fn has_own_sequences(&self) -> bool {
        !self.sequences.is_empty() || !self.includes.is_empty()
    }

    /// Where each bone is at rest.
    fn pivots(&self) -> Vec<DVec3> {
        [DVec3::ZERO].into_iter().chain(self.flap.map(|[pivot, _]| pivot)).collect()
    }

    fn mdl(&self) -> Layout {
        let version = self.version.unwrap_or(48 + u32::from(self.long_strips));
        let mut file = Layout(record!(b"IDST", version, CHECKSUM));
        file.reserve(396);
        let [min, max] = meshes::bounds(self);
        file.set(92, &record!(min.midpoint(max), min, max));
        file.set(152, &[if self.turned || self.has_own_sequences() { 0 } else { STATIC_PROP }]);
        file.name(0, 308, &self.surface_property);
        self.add_materials(&mut file);
        self.add_bodies(&mut file);
        self.add_bones(&mut file);
        let includes = file.table(0, 336, self.includes.len(), 8);
        for (index, path) in self.includes.iter().enumerate() {
            file.name(includes + 8 * index, 4, path);
        }
        file
    }

    fn add_materials(&self, file: &mut Layout) {
        let textures = file.table(0, 204, self.skins.len(), 64);
        for (index, name) in self.skins.iter().enumerate() {
            file.name(textures + 64 * index, 0, name);
        }
        let directories = file.table(0, 212, self.directories.len(), 4);
        for (index, name) in self.directories.iter().enumerate() {
            file.name(0, directories + 4 * index, name);
        }
        file.set(220, &record!(1u32));
        let skins = file.table(0, 224, self.skins.len(), 2);
        file.set(skins, &record!(Vec::from_iter(0..fit::<u16>(self.skins.len()))));
    }

    fn add_bodies(&self, file: &mut Layout) {
        let group = file.table(0, 232, 1, 16);
        file.set(group + 4, &record!(fit::<u32>(self.bodies.len()), 1u32));
        file.link(group, 12);
        let (choices, mut first) = (file.reserve(148 * self.bodies.len()), 0);
        for (index, count) in meshes::vertex_counts(self).into_iter().enumerate() {
            let choice = choices + 148 * index;
            file.set(choice + 80, &record!(count, 48 * first));
            let mesh = file.table(choice, 72, 1, 116);
            file.set(mesh + 8, &record!(count));
            first += count;
        }
    }

    fn add_bones(&self, file: &mut Layout) {
        let pivots = self.pivots();
        let bones = file.table(0, 156, pivots.len(), 216);
        for (index, (pivot, name)) in pivots.into_iter().zip(["root", "flap"]).enumerate() {
            let bone = bones + 216 * index;
            file.name(bone, 0, name);
            file.set(bone + 4, &record!(fit::<i32>(index) - 1));
            file.set(bone + 32, &record!(pivot, DVec3::ZERO, 1.0));
            file.set(
                bone + 72,
                &record!([animation::POSITION_STEP; 3], [animation::ANGLE_STEP; 3]),
            );
            file.set(
                bone + 96,
                &record!(DVec3::X, -pivot.x, DVec3::Y, -pivot.y, DVec3::Z, -pivot.z),
            );
        }
        if let Some([min, max]) = self.flap {
            let (attachment, tip) = (file.table(0, 240, 1, 92), max - min);
            file.name(attachment, 0, "tip");
            file.set(
                attachment + 8,
                &record!(1u32, DVec3::X, tip.x, DVec3::Y, tip.y, DVec3::Z, tip.z),
            );
        }
    }
}
