//! From a studio model to meshes on map-local axes.

use formats::bundle::{Model, ModelVertex};
use formats::mdl::{Bone, Rotation, Vertex};
use glam::{DAffine3, DMat4, DQuat, DVec2, DVec3, DVec4, Vec2};

use crate::geometry::space::{is_sane, to_local, widen};
use crate::geometry::surfaces::widest_span;

/// Texture coordinates beyond this are junk.
const MOST_REPEATS: f32 = 65_536.0;

/// A model as the bundle holds it.
pub struct BuiltModel {
    /// Its vertices and triangles.
    pub model: Model,
    /// For each mesh, the most blocks that one repeat of its texture spans on u and on v.
    pub blocks_per_repeat: Vec<[f32; 2]>,
}

/// Poses a model, if it has `bones`, and keeps the vertices that its triangles use.
///
/// A triangle with a corner at no sane place is left out.
pub fn build_model(vertices: &[Vertex], meshes: &[Vec<[u32; 3]>], bones: &[Bone]) -> BuiltModel {
    let (pose, mut model) = (pose(bones), Model::default());
    let mut numbers = vec![None; vertices.len()];
    for triangles in meshes {
        let mut number = |index: u32| {
            *numbers[index as usize].get_or_insert_with(|| {
                model.vertices.push(convert(&vertices[index as usize], &pose)?);
                Some(model.vertices.len() as u32 - 1)
            })
        };
        let turned =
            triangles.iter().filter_map(|&[a, b, c]| Some([number(a)?, number(c)?, number(b)?]));
        model.meshes.push(turned.collect());
    }
    let spans = model.meshes.iter().map(|triangles| spans(&model.vertices, triangles));
    BuiltModel { blocks_per_repeat: spans.collect(), model }
}

/// For each bone, what takes a vertex as stored to its posed place.
fn pose(bones: &[Bone]) -> Vec<DAffine3> {
    let mut placed: Vec<DAffine3> = Vec::new();
    for bone in bones {
        let own = DAffine3::from_rotation_translation(turn(bone.rotation), widen(bone.position));
        placed.push(bone.parent.map_or(own, |parent| placed[parent] * own));
    }
    let from_model = |bone: &Bone| {
        let row = |row: usize| DVec4::from_slice(&bone.from_model.map(f64::from)[4 * row..]);
        DAffine3::from_mat4(DMat4::from_cols(row(0), row(1), row(2), DVec4::W).transpose())
    };
    placed.iter().zip(bones).map(|(&placed, bone)| placed * from_model(bone)).collect()
}

fn turn(rotation: Rotation) -> DQuat {
    let about = |axis: DVec3, angle: f32| {
        let (sin, cos) = libm::sincos(f64::from(angle) / 2.0);
        DQuat::from_vec4((axis * sin).extend(cos))
    };
    match rotation {
        Rotation::Quaternion(parts) => {
            DQuat::from_vec4(DVec4::from(parts.map(f64::from)).normalize_or(DVec4::W))
        }
        Rotation::Euler([x, y, z]) => about(DVec3::Z, z) * about(DVec3::Y, y) * about(DVec3::X, x),
    }
}

fn convert(vertex: &Vertex, pose: &[DAffine3]) -> Option<ModelVertex> {
    let stored = (widen(vertex.position), widen(vertex.normal));
    let pulls = vertex.bones.iter().filter(|(_, weight)| *weight > 0.0);
    let pulls = pulls.filter_map(|&(bone, weight)| {
        let (bone, weight) = (pose.get(usize::from(bone))?, f64::from(weight));
        Some((bone.transform_point3(stored.0) * weight, bone.transform_vector3(stored.1) * weight))
    });
    let (position, normal) = pulls.reduce(|a, b| (a.0 + b.0, a.1 + b.1)).unwrap_or(stored);
    is_sane(to_local(position)).then(|| ModelVertex {
        position: to_local(position).as_vec3().into(),
        normal: to_local(normal).normalize_or_zero().as_vec3().into(),
        uv: vertex.uv.map(|at| if at.abs() <= MOST_REPEATS { at } else { 0.0 }),
    })
}

fn spans(vertices: &[ModelVertex], triangles: &[[u32; 3]]) -> [f32; 2] {
    let mut spans = [Vec::new(), Vec::new()];
    for triangle in triangles {
        let [a, b, c] = triangle.map(|index| vertices[index as usize]);
        let edges = [b, c].map(|end| widen(end.position) - widen(a.position));
        let steps: [DVec2; 2] = [b, c].map(|end| (Vec2::from(end.uv) - Vec2::from(a.uv)).into());
        let area = edges[0].cross(edges[1]).length();
        for (axis, spans) in spans.iter_mut().enumerate() {
            // Over the area, this is how fast the coordinate rises across the triangle.
            let rise = (edges[1] * steps[0][axis] - edges[0] * steps[1][axis]).length();
            spans.push((area / rise, area));
        }
    }
    spans.map(widest_span)
}
