//! Static props' lighting origins, and their baked light in the order of the bundle's vertices.

use formats::bundle::PropLights;
use formats::vhv::VertexLight;
use formats::{Error, Result};
use glam::DAffine3;
use rayon::prelude::*;

use super::gamma::GAMMA;
use super::rgbe;
use crate::geometry::space::{is_sane, to_local, widen};
use crate::props::{BuiltModel, Spot};

/// All that a static prop's light depends on.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct LitProp {
    /// Its ID.
    pub id: String,
    /// An index into the static props' models.
    pub model: u32,
    /// Its index in the BSP, which names its `.vhv` file.
    pub index: u32,
    lighting_origin: Option<[f32; 3]>,
    transform: [f64; 12],
}

impl LitProp {
    /// Where its light is looked up, given its model's lighting point in Source's units and axes.
    pub fn origin(&self, illumination: [f32; 3]) -> [f32; 3] {
        let transform = DAffine3::from_cols_array(&self.transform);
        let own = transform.transform_point3(to_local(widen(illumination)));
        let mut choices = self.lighting_origin.map(widen).into_iter().chain([own]);
        choices.find(|&point| is_sane(point)).unwrap_or(transform.translation).as_vec3().into()
    }
}

/// The static props among `spots`, and the indices of their models among all that are wanted.
pub fn static_props(spots: &[Spot]) -> (Vec<LitProp>, Vec<u32>) {
    let statics = || spots.iter().filter_map(|spot| Some((spot, spot.record.as_ref()?)));
    let mut models: Vec<_> = statics().map(|(spot, _)| spot.model).collect();
    models.sort_unstable();
    models.dedup();
    let props = statics().map(|(spot, record)| LitProp {
        id: spot.id.clone(),
        model: models.partition_point(|&model| model < spot.model) as u32,
        index: record.index,
        lighting_origin: record.lighting_origin,
        transform: spot.transform().to_cols_array(),
    });
    (props.collect(), models)
}

/// Reads a `.vhv` file as one colour for each vertex of the model with this checksum.
pub fn colors(file: &[u8], checksum: u32, built: &BuiltModel) -> Result<Vec<[u8; 3]>> {
    let baked = VertexLight::parse(file)?;
    let each = baked.colors_per_vertex;
    let lit = baked.meshes.iter().filter(|mesh| !mesh.colors.is_empty());
    let meshes = built.hardware.iter().filter(|mesh| !mesh.vertices.is_empty());
    let lit_shape = lit.clone().map(|mesh| (mesh.level, mesh.colors.len()));
    let shape = meshes.clone().map(|mesh| (mesh.level, mesh.vertices.len() * each));
    if baked.checksum != checksum || !lit_shape.eq(shape) {
        return Err(Error::corrupt("it is baked for another version of the model"));
    }
    let mut colors = vec![[0; 3]; built.model.vertices.len()];
    let gamma = &*GAMMA;
    for (lit, mesh) in lit.zip(meshes) {
        for (stored, vertex) in lit.colors.chunks_exact(each).zip(&mesh.vertices) {
            if let Some(vertex) = vertex {
                // A flat surface takes an equal share of the light from each bump direction.
                let [blue, green, red] = gamma.mean(stored);
                colors[*vertex as usize] = [red, green, blue];
            }
        }
    }
    Ok(colors)
}

/// The PNG file of each page that `colors` fill.
pub fn pages(mut colors: Vec<[u8; 3]>) -> Vec<Vec<u8>> {
    let side = PropLights::PAGE_SIDE as usize;
    colors.resize(colors.len().next_multiple_of(side), [0; 3]);
    let encode = |page: &[[u8; 3]]| rgbe::png([side, page.len() / side].map(|n| n as u32), page);
    colors.par_chunks(side * side).map(encode).collect()
}
