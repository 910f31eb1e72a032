//! Props as things to draw. Their light is found at each vertex, and blended between.

use std::collections::BTreeMap;

use formats::bundle::{ModelVertex, Projection, Prop};
use glam::{DAffine3, DMat3, DVec3, IVec3, Mat3, Vec3, Vec4};

use super::model_light::Lit;
use super::scene::{Scene, Surface};

/// In a map without light, a side's brightness is this, plus its normal's dot product with `SHADING`.
const LEVEL_SHADE: f64 = 0.7;
const SHADING: DVec3 = DVec3::new(0.14, 0.26, 0.06);

/// A prop that shows.
pub(super) struct Standing {
    /// Its index in the table.
    index: usize,
    transform: DAffine3,
    /// The corners of the box around it.
    pub corners: [DVec3; 8],
    light: Option<Lit>,
}

/// One triangle of a prop, in the map.
pub(super) struct Triangle<'a> {
    pub corners: [DVec3; 3],
    pub normal: DVec3,
    pub surface: Surface<'a>,
}

fn wide(vector: [f32; 3]) -> DVec3 {
    Vec3::from(vector).as_dvec3()
}

/// The scene's visible props.
pub(super) fn stand(scene: &Scene) -> Vec<Standing> {
    let (tables, table) = (&scene.tables.props, &scene.tables.props.table);
    let mut boxes = BTreeMap::new();
    let stand = |(index, prop): (usize, &Prop)| {
        let [x, y, z] = [0, 1, 2].map(|axis| wide(prop.axes[axis]) * f64::from(prop.scale[axis]));
        let transform =
            DAffine3::from_mat3_translation(DMat3::from_cols(x, y, z), wide(prop.position));
        let shape = (prop.model, prop.entity.is_some());
        let corners = (*boxes.entry(shape).or_insert_with(|| around(tables.vertices(prop))))?;
        let corners = corners.map(|corner| transform.transform_point3(corner));
        let (centre, count) = (corners[0].midpoint(corners[7]), tables.vertices(prop).len());
        let light = || scene.model_light.on(&prop.id, count, centre.as_vec3(), &scene.tables.cells);
        let light = scene.has_light.then(light).flatten();
        prop.visible.then_some(Standing { index, transform, corners, light })
    };
    table.props.iter().enumerate().filter_map(stand).collect()
}

fn around(vertices: &[ModelVertex]) -> Option<[DVec3; 8]> {
    let points = vertices.iter().map(|vertex| [wide(vertex.position); 2]);
    let ends = points.reduce(|[min, max], [point, _]| [min.min(point), max.max(point)])?;
    Some(std::array::from_fn(|at| [0, 1, 2].map(|axis| ends[at >> axis & 1][axis]).into()))
}

impl Standing {
    /// Its triangles that have any area.
    pub(super) fn triangles<'a>(&self, scene: &'a Scene) -> impl Iterator<Item = Triangle<'a>> {
        let tables = &scene.tables.props;
        let prop = &tables.table.props[self.index];
        let all = tables.vertices(prop);
        let turn = Mat3::from_cols_array_2d(&prop.axes);
        tables.meshes(prop).flat_map(move |(mesh, material)| {
            let plain = Surface { tint: prop.tint.into(), ..scene.surface(material) };
            let lit = self.light.as_ref().filter(|_| plain.material.lit);
            mesh.iter().filter_map(move |triangle| {
                let normal = move |index: u32| turn * Vec3::from(all[index as usize].normal);
                let light =
                    lit.map(|lit| triangle.map(|at| scene.model_light.at(lit, at, normal(at))));
                self.triangle(triangle.map(|index| all[index as usize]), light, plain)
            })
        })
    }

    fn triangle<'a>(
        &self,
        vertices: [ModelVertex; 3],
        light: Option<[Vec3; 3]>,
        plain: Surface<'a>,
    ) -> Option<Triangle<'a>> {
        let corners = vertices.map(|vertex| self.transform.transform_point3(wide(vertex.position)));
        let edges = [corners[1] - corners[0], corners[2] - corners[0]];
        let area = edges[0].cross(edges[1]);
        let normal = area.try_normalize()?;
        let origin: IVec3 = corners[0].as_ivec3();
        let project = |values: [f32; 3]| -> Projection {
            let [a, b, c] = values.map(f64::from);
            let gradient = (edges[1] * (b - a) - edges[0] * (c - a)).cross(normal) / area.length();
            gradient.extend(a - gradient.dot(corners[0] - origin.as_dvec3())).as_vec4().into()
        };
        let channels =
            light.map(|light| [0, 1, 2].map(|channel| project(light.map(|at| at[channel]))));
        let slope =
            channels.unwrap_or_default().map(|channel| Vec4::from(channel).truncate().into());
        let shade =
            if plain.material.lit { (LEVEL_SHADE + SHADING.dot(normal)) as f32 } else { 1.0 };
        let surface = Surface {
            origin: origin.into(),
            texture: [0, 1].map(|axis| project(vertices.map(|vertex| vertex.uv[axis]))),
            even_light: channels.map(|channels| channels.map(|channel| channel[3]).into()),
            light_slope: Mat3::from_cols_array_2d(&slope).transpose(),
            relief: shade,
            ..plain
        };
        Some(Triangle { corners, normal, surface })
    }
}
