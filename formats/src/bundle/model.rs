//! `models/<sha256>.bin` and `animations/<sha256>.bin`: the meshes and frames that props share.

/// Three rows `[a, b, c, d]`, each of which gives one coordinate as `a x + b y + c z + d`.
pub type Matrix = [f32; 12];

/// `models/<sha256>.bin`.
#[derive(Clone, Debug, Default, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Model {
    /// The vertices of all its meshes, before any pose.
    pub vertices: Vec<ModelVertex>,
    /// For each level of detail, the blocks that a pixel must cover for it to be used.
    pub levels: Vec<f32>,
    /// The meshes of all levels and bodies.
    pub meshes: Vec<ModelMesh>,
    /// Its bones, each after its parent.
    pub bones: Vec<ModelBone>,
    /// What moves each vertex. Empty if there are fewer than two bones.
    pub pulls: Vec<Pulls>,
    /// Named places on its bones.
    pub attachments: Vec<ModelAttachment>,
}

/// One vertex of a model, on map-local axes.
#[derive(Clone, Copy, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct ModelVertex {
    /// In blocks from the model's origin.
    pub position: [f32; 3],
    /// Of length 1, or 0 if the model gives none.
    pub normal: [f32; 3],
    /// Its place on the texture, where 1 is one repeat.
    pub uv: [f32; 2],
}

/// Triangles that share a material.
#[derive(Clone, Debug, PartialEq, Eq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct ModelMesh {
    /// An index into the levels of detail.
    pub level: u8,
    /// The bodies that show it.
    pub body: BodyChoice,
    /// Its triangles, counter-clockwise seen from the drawn side.
    pub triangles: Vec<[u32; 3]>,
}

/// One of the alternatives in a body group. Each group is one digit of a prop's body number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct BodyChoice {
    /// What a step of the group's digit is worth. Not 0.
    pub base: u32,
    /// How many alternatives the group has. Not 0.
    pub count: u32,
    /// Which of them this is.
    pub index: u32,
}

/// One bone.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct ModelBone {
    /// Its name, in lower case.
    pub name: String,
    /// The index of an earlier bone that carries it.
    pub parent: Option<u8>,
    /// Its place at rest in its parent's space.
    pub position: [f32; 3],
    /// Its turn at rest in its parent's space, as a quaternion's x, y, z and w.
    pub rotation: [f32; 4],
    /// Takes a vertex to the bone's space.
    pub from_model: Matrix,
}

/// The bones that move one vertex, and their weights, which add up to 1.
#[derive(Clone, Copy, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Pulls {
    /// Indices into the bones.
    pub bones: [u8; 3],
    /// The weight of each.
    pub weights: [f32; 3],
}

/// A named place on a bone.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct ModelAttachment {
    /// Its name, in lower case.
    pub name: String,
    /// An index into the bones.
    pub bone: u8,
    /// Takes its space to the bone's.
    pub to_bone: Matrix,
}

/// `animations/<sha256>.bin`.
#[derive(Clone, Debug, PartialEq)]
pub struct Animation {
    /// How many frames it has. At least 1.
    pub frames: u32,
    /// One for each bone of the model.
    pub tracks: Vec<Track>,
}

/// How a bone stands in its parent's space. Each list has one value, or one for each frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    /// Its places.
    pub positions: Vec<[f32; 3]>,
    /// Its turns, as quaternions.
    pub rotations: Vec<[f32; 4]>,
}

impl BodyChoice {
    /// Whether a prop with this `body` shows it.
    pub fn is_in(self, body: u32) -> bool {
        self.digit(body) == self.index
    }

    /// `body` with this choice made, if the group has it.
    pub fn made_in(self, body: u32) -> u32 {
        let others = body - self.digit(body) * self.base;
        let chosen = self.index.checked_mul(self.base).and_then(|own| others.checked_add(own));
        chosen.filter(|_| self.index < self.count).unwrap_or(body)
    }

    fn digit(self, body: u32) -> u32 {
        body / self.base % self.count
    }
}

impl ModelMesh {
    /// Whether a prop with this `body` shows it at the finest level of detail.
    pub fn is_finest_in(&self, body: u32) -> bool {
        self.level == 0 && self.body.is_in(body)
    }
}

impl Pulls {
    /// Those of a vertex that follows the first bone alone.
    pub const ROOT: Self = Self { bones: [0; 3], weights: [1.0, 0.0, 0.0] };
}

impl Model {
    /// The triangles of one body at the finest level of detail.
    pub fn triangles(&self, body: u32) -> impl Iterator<Item = [u32; 3]> {
        let shown = self.meshes.iter().filter(move |mesh| mesh.is_finest_in(body));
        shown.flat_map(|mesh| mesh.triangles.iter().copied())
    }

    /// The vertices, moved by a matrix for each bone. Without that many they stay as they are.
    pub fn posed(&self, skinning: &[Matrix]) -> Vec<ModelVertex> {
        if skinning.is_empty() || skinning.len() != self.bones.len() {
            return self.vertices.clone();
        }
        let pulls = self.pulls.iter().chain(std::iter::repeat(&Pulls::ROOT));
        let pose = |(vertex, Pulls { bones, weights }): (&ModelVertex, &Pulls)| {
            let share =
                |pull: usize, at: usize| skinning[usize::from(bones[pull])][at] * weights[pull];
            let matrix = std::array::from_fn(|at| (0..3).map(|pull| share(pull, at)).sum());
            let normal = apply(&matrix, vertex.normal, 0.0);
            let length = normal.iter().map(|part| part * part).sum::<f32>().sqrt();
            ModelVertex {
                position: apply(&matrix, vertex.position, 1.0),
                normal: normal.map(|part| if length > 0.0 { part / length } else { 0.0 }),
                uv: vertex.uv,
            }
        };
        self.vertices.iter().zip(pulls).map(pose).collect()
    }
}

fn apply(matrix: &Matrix, [x, y, z]: [f32; 3], w: f32) -> [f32; 3] {
    [0, 4, 8]
        .map(|at| matrix[at] * x + matrix[at + 1] * y + matrix[at + 2] * z + matrix[at + 3] * w)
}
