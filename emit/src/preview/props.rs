//! Props as things to draw. Each is lit evenly, by the mean of the lightmaps around it.

use std::collections::BTreeMap;

use formats::bundle::{ModelVertex, Projection, Prop};
use glam::{DAffine3, DMat3, DVec3, IVec3, Vec3};

use super::scene::{Scene, Surface};

/// Light is averaged over cubes with sides of these many blocks. The smallest with any is used.
const LIGHT_CUBES: [i32; 3] = [4, 16, 64];
/// A side's share of the light is this, plus its normal's dot product with `SHADING`.
const LEVEL_SHADE: f64 = 0.7;
const SHADING: DVec3 = DVec3::new(0.14, 0.26, 0.06);

/// A prop that shows.
pub(super) struct Standing {
    /// Its index in the table.
    index: usize,
    transform: DAffine3,
    /// The corners of the box around it.
    pub corners: [DVec3; 8],
    light: Option<Vec3>,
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
    if table.props.is_empty() {
        return Vec::new();
    }
    let mut boxes = BTreeMap::new();
    let light = Glow::new(scene);
    let stand = |(index, prop): (usize, &Prop)| {
        let [x, y, z] = [0, 1, 2].map(|axis| wide(prop.axes[axis]) * f64::from(prop.scale[axis]));
        let transform =
            DAffine3::from_mat3_translation(DMat3::from_cols(x, y, z), wide(prop.position));
        let shape = (prop.model, prop.entity.is_some());
        let corners = (*boxes.entry(shape).or_insert_with(|| around(tables.vertices(prop))))?;
        let corners = corners.map(|corner| transform.transform_point3(corner));
        let light = scene.has_light.then(|| light.at(corners[0].midpoint(corners[7])));
        prop.visible.then_some(Standing { index, transform, corners, light })
    };
    table.props.iter().enumerate().filter_map(stand).collect()
}

fn around(vertices: &[ModelVertex]) -> Option<[DVec3; 8]> {
    let points = vertices.iter().map(|vertex| [wide(vertex.position); 2]);
    let ends = points.reduce(|[min, max], [point, _]| [min.min(point), max.max(point)])?;
    Some(std::array::from_fn(|at| [0, 1, 2].map(|axis| ends[at >> axis & 1][axis]).into()))
}

/// The sum and count of the fragments' light, by the side and place of a cube.
struct Glow(BTreeMap<(i32, [i32; 3]), (Vec3, f32)>);

impl Glow {
    fn new(scene: &Scene) -> Self {
        let mut cubes = BTreeMap::<_, (Vec3, f32)>::new();
        for piece in scene.pieces() {
            let Some(light) = piece.surface.light(scene, piece.centre()) else { continue };
            for cube in Self::cubes(piece.centre() + piece.normal() / 2.0) {
                let total = cubes.entry(cube).or_default();
                *total = (total.0 + light, total.1 + 1.0);
            }
        }
        Self(cubes)
    }

    fn cubes(point: DVec3) -> [(i32, [i32; 3]); 3] {
        LIGHT_CUBES.map(|side| (side, (point / f64::from(side)).floor().as_ivec3().into()))
    }

    fn at(&self, point: DVec3) -> Vec3 {
        let nearest = Self::cubes(point).into_iter().find_map(|cube| self.0.get(&cube));
        nearest.map_or(Vec3::ONE, |&(sum, count)| sum / count)
    }
}

impl Standing {
    /// Its triangles that have any area.
    pub(super) fn triangles<'a>(&self, scene: &'a Scene) -> impl Iterator<Item = Triangle<'a>> {
        let tables = &scene.tables.props;
        let prop = &tables.table.props[self.index];
        let all = tables.vertices(prop);
        tables.meshes(prop).flat_map(move |(mesh, material)| {
            let plain = Surface { tint: prop.tint.into(), ..scene.surface(material) };
            let vertices = move |at: &[u32; 3]| at.map(|index| all[index as usize]);
            mesh.iter().filter_map(move |triangle| self.triangle(vertices(triangle), plain))
        })
    }

    fn triangle<'a>(&self, vertices: [ModelVertex; 3], plain: Surface<'a>) -> Option<Triangle<'a>> {
        let corners = vertices.map(|vertex| self.transform.transform_point3(wide(vertex.position)));
        let edges = [corners[1] - corners[0], corners[2] - corners[0]];
        let area = edges[0].cross(edges[1]);
        let normal = area.try_normalize()?;
        let origin: IVec3 = corners[0].as_ivec3();
        let project = |axis: usize| -> Projection {
            let [a, b, c] = vertices.map(|vertex| f64::from(vertex.uv[axis]));
            let gradient = (edges[1] * (b - a) - edges[0] * (c - a)).cross(normal) / area.length();
            gradient.extend(a - gradient.dot(corners[0] - origin.as_dvec3())).as_vec4().into()
        };
        let is_lit = plain.material.lit;
        let shade = if is_lit { (LEVEL_SHADE + SHADING.dot(normal)) as f32 } else { 1.0 };
        let surface = Surface {
            origin: origin.into(),
            texture: [project(0), project(1)],
            even_light: self.light.filter(|_| is_lit).map(|light| light * shade),
            relief: shade,
            ..plain
        };
        Some(Triangle { corners, normal, surface })
    }
}
