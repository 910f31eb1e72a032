//! From a studio model to meshes and bones on map-local axes.

use std::collections::BTreeMap;

use formats::bundle::{
    Model, ModelAttachment, ModelBone, ModelMesh, ModelVertex, Pulls, UNITS_PER_BLOCK,
};
use formats::mdl::{Attachment, Bone, Level, Links, StripGroup, Studio, Topology, Vertex};
use glam::{DVec2, Vec2};

use super::pose::{Stance, local_matrix};
use crate::geometry::space::{box_around, is_sane, to_local, widen};
use crate::geometry::surfaces::widest_span;

/// Texture coordinates beyond this are junk.
const MOST_REPEATS: f32 = 65_536.0;
/// A level's switch is stored as the units that this many pixels cover.
const SWITCH_PIXELS: f32 = 100.0;

/// A model as the bundle holds it.
#[derive(Default, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct BuiltModel {
    /// Its vertices, triangles and bones.
    pub model: Model,
    /// The VTX's lists of vertices, in the order in which a VHV lights them.
    pub hardware: Vec<HardwareMesh>,
}

/// One of a VTX's lists of vertices.
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct HardwareMesh {
    /// Its level of detail in the VTX.
    pub level: u32,
    /// Each one's index among the bundle model's vertices, unless no triangle there uses it.
    pub vertices: Vec<Option<u32>>,
}

/// What a map needs to know of a model to dress and animate it.
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Shape {
    /// What its MDL says.
    pub studio: Studio,
    /// The other files that hold its animation.
    pub links: Links,
    /// For each mesh of the bundle's model, what it wears.
    pub meshes: Vec<MeshShape>,
    /// The box around its vertices before any pose, in blocks on map-local axes.
    pub bounds: Option<[[f32; 3]; 2]>,
    /// The first vertex whose triangles are left out because it lies at no sane place.
    pub stray_vertex: Option<u32>,
    levels: Vec<Level>,
}

/// What decides a mesh's material, and how sharp that must be.
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct MeshShape {
    /// The most blocks that one repeat of its texture spans on u and on v.
    pub blocks_per_repeat: [f32; 2],
    /// An index into the MDL's meshes.
    pub source: u32,
    level: u8,
}

impl Shape {
    /// The name of the material that a mesh wears, relative to one of the model's directories.
    pub fn material(&self, mesh: &MeshShape, skin: u32) -> &str {
        let index = self.studio.material(&self.studio.meshes[mesh.source as usize], skin);
        let mut replacements = self.levels[usize::from(mesh.level)].replacements.iter();
        let replacement = replacements.find(|(replaced, _)| *replaced == index);
        replacement.map_or(&self.studio.materials[usize::from(index)], |(_, name)| name)
    }
}

/// Converts a model, and keeps the vertices that its triangles use.
///
/// A triangle with a corner at no sane place is left out, and so is a level that only casts shadows.
pub fn build_model(
    studio: Studio,
    links: Links,
    vertices: &[Vertex],
    Topology { mut levels, groups }: Topology,
) -> (Shape, BuiltModel) {
    let is_drawn = |level: &&Level| (0.0..=f32::MAX).contains(&level.switch);
    levels.truncate(1 + levels.iter().skip(1).take_while(is_drawn).count());
    let model = Model {
        levels: levels.iter().enumerate().map(|(index, level)| switch(index, level)).collect(),
        bones: studio.bones.iter().map(bone).collect(),
        attachments: studio.attachments.iter().map(attachment).collect(),
        ..Model::default()
    };
    let mut builder = Builder { vertices, numbers: vec![None; vertices.len()], model };
    let meshes = builder.add_meshes(&studio, &groups);
    let hardware = groups.iter().map(|group| builder.hardware(group)).collect();
    let bounds = box_around(builder.model.vertices.iter().map(|vertex| widen(vertex.position)));
    let bounds = bounds.map(|ends| ends.map(|end| end.as_vec3().into()));
    let stray_vertex =
        builder.numbers.iter().position(|&met| met == Some(None)).map(|at| at as u32);
    (
        Shape { studio, links, meshes, bounds, stray_vertex, levels },
        BuiltModel { model: builder.model, hardware },
    )
}

struct Builder<'a> {
    vertices: &'a [Vertex],
    /// For each vertex that has been met, its index in `model` if it is sane.
    numbers: Vec<Option<Option<u32>>>,
    model: Model,
}

impl Builder<'_> {
    /// Adds the meshes that have triangles, the finest level's first.
    fn add_meshes(&mut self, studio: &Studio, groups: &[StripGroup]) -> Vec<MeshShape> {
        let mut joined = BTreeMap::<_, Vec<[u32; 3]>>::new();
        for group in groups.iter().filter(|group| group.level < self.model.levels.len()) {
            joined.entry((group.level as u8, group.mesh)).or_default().extend(&group.triangles);
        }
        let (mut shapes, mut finest_spans) = (Vec::new(), BTreeMap::new());
        for ((level, source), triangles) in joined {
            let turned = triangles.into_iter().filter_map(|triangle| self.triangle(triangle));
            let triangles: Vec<_> = turned.collect();
            if !triangles.is_empty() {
                let measure = || spans(&self.model.vertices, &triangles);
                let blocks_per_repeat = *finest_spans.entry(source).or_insert_with(measure);
                shapes.push(MeshShape { blocks_per_repeat, source: source as u32, level });
                let body = studio.meshes[source].body;
                self.model.meshes.push(ModelMesh { level, body, triangles });
            }
        }
        shapes
    }

    fn triangle(&mut self, [a, b, c]: [u32; 3]) -> Option<[u32; 3]> {
        Some([self.number(a)?, self.number(c)?, self.number(b)?])
    }

    fn number(&mut self, index: u32) -> Option<u32> {
        let (model, vertex) = (&mut self.model, &self.vertices[index as usize]);
        *self.numbers[index as usize].get_or_insert_with(|| {
            model.vertices.push(convert(vertex)?);
            if model.bones.len() > 1 {
                model.pulls.push(pulls(vertex, model.bones.len()));
            }
            Some(model.vertices.len() as u32 - 1)
        })
    }

    fn hardware(&self, group: &StripGroup) -> HardwareMesh {
        let vertices = group.vertices.iter().map(|&index| self.numbers[index as usize].flatten());
        HardwareMesh { level: group.level as u32, vertices: vertices.collect() }
    }
}

fn switch(index: usize, level: &Level) -> f32 {
    if index == 0 { 0.0 } else { level.switch / SWITCH_PIXELS / UNITS_PER_BLOCK as f32 }
}

fn bone(bone: &Bone) -> ModelBone {
    let rest = Stance::from(bone.rest);
    ModelBone {
        name: bone.name.clone(),
        parent: bone.parent,
        position: rest.local_position(),
        rotation: rest.local_rotation(),
        from_model: local_matrix(&bone.from_model),
    }
}

fn attachment(Attachment { name, bone, to_bone }: &Attachment) -> ModelAttachment {
    ModelAttachment { name: name.clone(), bone: *bone, to_bone: local_matrix(to_bone) }
}

fn convert(vertex: &Vertex) -> Option<ModelVertex> {
    let position = to_local(widen(vertex.position));
    is_sane(position).then(|| ModelVertex {
        position: position.as_vec3().into(),
        normal: to_local(widen(vertex.normal)).normalize_or_zero().as_vec3().into(),
        uv: vertex.uv.map(|at| if at.abs() <= MOST_REPEATS { at } else { 0.0 }),
    })
}

fn pulls(vertex: &Vertex, bones: usize) -> Pulls {
    let pulls = vertex.bones.map(|(bone, weight)| {
        if usize::from(bone) < bones && weight > 0.0 { (bone, weight.min(1.0)) } else { (0, 0.0) }
    });
    let total: f32 = pulls.iter().map(|(_, weight)| weight).sum();
    if total == 0.0 {
        return Pulls::ROOT;
    }
    Pulls { bones: pulls.map(|(bone, _)| bone), weights: pulls.map(|(_, weight)| weight / total) }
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
