//! Bones in their places, and the same in the bundle's units and axes.

use formats::bundle::{Matrix, UNITS_PER_BLOCK};
use formats::mdl::{Bone, Joint, Rotation};
use glam::{DAffine3, DMat3, DMat4, DQuat, DVec3, DVec4};

use crate::geometry::space::{is_sane, to_local, widen};

/// Takes Source's axes to map-local ones.
const AXES: DMat3 = DMat3::from_cols(DVec3::X, DVec3::NEG_Z, DVec3::Y);
/// A bone's matrix is a turn, so one that stretches more than this is junk.
const MOST_STRETCH: f64 = 16.0;
/// A matrix that is this near to the identity differs from it only by how it is stored.
const UNMOVED: f64 = 1e-4;

/// How a bone stands in its parent's space, in Source's units and axes. Its numbers are sane.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stance {
    pub position: DVec3,
    pub rotation: DQuat,
}

/// Each bone's matrix from its own space to the model's, in Source's units and axes.
#[derive(Clone, Debug, Default, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Pose(pub Vec<Matrix>);

impl From<Joint> for Stance {
    fn from(Joint { position, rotation }: Joint) -> Self {
        let about = |axis: DVec3, angle: f32| {
            let (sin, cos) = libm::sincos(f64::from(angle) / 2.0);
            DQuat::from_vec4((axis * sin).extend(cos))
        };
        let rotation = match rotation {
            Rotation::Quaternion(parts) => DQuat::from_array(parts.map(f64::from)),
            Rotation::Euler([x, y, z]) => {
                about(DVec3::Z, z) * about(DVec3::Y, y) * about(DVec3::X, x)
            }
        };
        Self {
            position: Some(widen(position)).filter(|&at| is_sane(to_local(at))).unwrap_or_default(),
            rotation: DQuat::from_vec4(DVec4::from(rotation).normalize_or(DVec4::W)),
        }
    }
}

impl Stance {
    pub(super) fn local_position(self) -> [f32; 3] {
        to_local(self.position).as_vec3().into()
    }

    pub(super) fn local_rotation(self) -> [f32; 4] {
        (AXES * self.rotation.xyz()).extend(self.rotation.w).as_vec4().into()
    }
}

impl Pose {
    /// The bones as they stand when nothing moves them.
    pub fn at_rest(bones: &[Bone]) -> Self {
        Self::new(bones, bones.iter().map(|bone| bone.rest.into()))
    }

    pub(super) fn new(bones: &[Bone], stances: impl Iterator<Item = Stance>) -> Self {
        let mut placed: Vec<DAffine3> = Vec::new();
        for (bone, Stance { position, rotation }) in bones.iter().zip(stances) {
            let own = DAffine3::from_rotation_translation(rotation, position);
            placed.push(bone.parent.map_or(own, |parent| placed[usize::from(parent)] * own));
        }
        Self(placed.into_iter().map(to_rows).collect())
    }

    /// What takes a bone's space to the model's, in Source's units and axes.
    pub fn bone(&self, index: usize) -> Option<DAffine3> {
        self.0.get(index).map(from_rows)
    }

    /// For each bone, what takes a vertex of the bundle's model to its posed place.
    ///
    /// It is empty if no vertex moves.
    pub fn skinning(&self, bones: &[Bone]) -> Vec<Matrix> {
        let moves = self.0.iter().zip(bones);
        let moves =
            moves.map(|(placed, bone)| localize(from_rows(placed) * sane(&bone.from_model)));
        let moves: Vec<_> = moves.collect();
        let is_still = moves.iter().all(|one| one.abs_diff_eq(DAffine3::IDENTITY, UNMOVED));
        if is_still { Vec::new() } else { moves.into_iter().map(to_rows).collect() }
    }
}

/// A matrix of an MDL in the bundle's units and axes.
pub(super) fn local_matrix(stored: &Matrix) -> Matrix {
    to_rows(localize(sane(stored)))
}

fn localize(source: DAffine3) -> DAffine3 {
    let turn = AXES * source.matrix3 * AXES.transpose();
    DAffine3::from_mat3_translation(turn, AXES * source.translation / UNITS_PER_BLOCK)
}

fn sane(stored: &Matrix) -> DAffine3 {
    let matrix = from_rows(stored);
    let is_turn = matrix.matrix3.to_cols_array().iter().all(|part| part.abs() <= MOST_STRETCH);
    if is_turn && is_sane(to_local(matrix.translation)) { matrix } else { DAffine3::IDENTITY }
}

pub(super) fn from_rows(matrix: &Matrix) -> DAffine3 {
    let row = |row: usize| DVec4::from_slice(&matrix.map(f64::from)[4 * row..]);
    DAffine3::from_mat4(DMat4::from_cols(row(0), row(1), row(2), DVec4::W).transpose())
}

fn to_rows(matrix: DAffine3) -> Matrix {
    let columns = matrix.to_cols_array_2d();
    std::array::from_fn(|at| columns[at % 4][at / 4] as f32 + 0.0)
}
