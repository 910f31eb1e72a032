//! Models of a few hundred vertices, with levels of detail and hulls.

use glam::{DVec3, IVec3};

use super::Texture;
use super::assets::{self, File};
use super::random::Random;
use crate::{ModelSequence, Phy, StudioModel, Vmt};

const FOLDER: &str = "models/retail";
/// So many models share a material.
const MODELS_A_SKIN: usize = 4;

/// A model, by number.
#[derive(Clone, Copy)]
pub(super) struct Model(pub usize);

impl Model {
    /// Loose, and in every map.
    pub(super) const FIRST: Self = Self(0);

    pub(super) fn path(self, extension: &str) -> String {
        format!("{}.{extension}", self.stem())
    }

    /// Whether it has a lid, and the sequences `shut`, `open` and `close`.
    pub(super) fn is_animated(self) -> bool {
        self.0 % 40 == 1
    }

    /// Its files and its hull. The first to wear a skin has its VMT too.
    pub(super) fn files(self) -> Vec<File> {
        let (model, stem) = (self.studio(0), self.stem());
        let mut files = model.files(&stem);
        files.push(Phy::rigid(model.boxes[..=self.0 % 4].iter().copied()).file(&stem));
        if self.0 == self.skin() {
            let texture =
                Texture(if assets::is_packed(self.0) { 0 } else { self.0 / MODELS_A_SKIN });
            let vmt = Vmt::new("VertexLitGeneric").with("$basetexture", texture.name());
            files.push((format!("materials/{FOLDER}/{}.vmt", model.skins[0]), vmt.into()));
        }
        files
    }

    /// Its vertices. Each revision has one of the boxes a little taller.
    pub(super) fn vvd(self, revision: usize) -> Vec<u8> {
        let mut files = self.studio(revision).files(&self.stem()).into_iter();
        files.find(|(path, _)| *path == self.path("vvd")).expect("a model has vertices").1
    }

    pub(super) fn studio(self, revision: usize) -> StudioModel {
        let mut random = Random::new("model", self.0);
        let size = self.size(&mut random);
        let count = random.between(8, 21);
        let mut boxes: Vec<_> = (0..count).map(|_| part(size, &mut random)).collect();
        boxes[0][0].z = 0.0;
        boxes[0][1].z = f64::from(size.z) + revision as f64 / 8.0;
        let mut model = StudioModel {
            bodies: vec![DVec3::ZERO],
            boxes,
            directories: vec![format!("{FOLDER}/")],
            skins: vec![format!("skin{:04}", self.skin())],
            levels: [(20.0, None), (60.0, None)][..self.0 % 3].to_vec(),
            triangle_strips: true,
            ..StudioModel::default()
        };
        if self.is_animated() {
            let top = f64::from(size.z);
            model.flap = Some([DVec3::Z * top, DVec3::new(24.0, 16.0, top + 2.0)]);
            model.sequences = vec![
                ModelSequence::turning("shut", [0.0; 2], 1),
                ModelSequence::turning("open", [0.0, 90.0], 30),
                ModelSequence::turning("close", [90.0, 0.0], 30),
            ];
        }
        model
    }

    /// Most are litter and furniture, and a few are as large as a lorry.
    fn size(self, random: &mut Random) -> IVec3 {
        let longest = match self.0 % 20 {
            7 => 224,
            0..7 => 96,
            _ => 48,
        };
        [longest, longest / 2, longest * 2 / 3].map(|side| random.between(side / 3, side)).into()
    }

    /// The number of the first model that wears its skin. A packed one has its own.
    fn skin(self) -> usize {
        if assets::is_packed(self.0) { self.0 } else { self.0 - self.0 % MODELS_A_SKIN }
    }

    fn stem(self) -> String {
        format!("{FOLDER}/set{:02}/prop{:04}", self.0 % 12, self.0)
    }
}

/// A box within a model's `size`, which stands on the middle of its base.
fn part(size: IVec3, random: &mut Random) -> [DVec3; 2] {
    let extent = IVec3::from(size.to_array().map(|side| random.between(side / 4, side * 3 / 4)));
    let offset = IVec3::from((size - extent).to_array().map(|room| random.between(0, room)));
    let corner = offset - size.with_z(0) / 2;
    [corner.as_dvec3(), (corner + extent).as_dvec3()]
}
