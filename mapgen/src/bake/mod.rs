//! Baking lightmaps: direct light with soft shadows, then sky light and one bounce.

mod ambient;
mod chart;
mod grid;
mod scene;

use std::collections::BTreeSet;
use std::f64::consts::{PI, TAU};

pub(crate) use ambient::Cube;
use chart::{Chart, Spot};
use glam::{DVec2, DVec3};
pub(crate) use grid::{Lightmap, luxel};
use scene::{Scene, Seen};

use crate::compile::{Face, Model};
use crate::{Lighting, Map};

/// The sun's apparent radius, in radians.
const SUN_RADIUS: f64 = 0.02;
const LAMP_RADIUS: f64 = 4.0;
/// How far from its centre, in luxels, a luxel takes samples.
const FOOTPRINT: f64 = 0.7;
/// Light this faint is not worth a ray.
const FAINT: f64 = 0.002;

/// All the light of a map.
pub(crate) struct Baked {
    /// For each face of each model in turn, its styles, of which an unlit face has none.
    pub(crate) faces: Vec<Vec<Style>>,
    /// For each leaf of the world.
    pub(crate) cubes: Vec<Vec<Cube>>,
}

/// What the lights of one style give a face.
pub(crate) struct Style {
    pub(crate) number: u8,
    /// The flat lightmap, then the three bump lightmaps if the face has them.
    pub(crate) lightmaps: Vec<Lightmap>,
}

pub(crate) fn bake(map: &Map, models: &[Model]) -> Baked {
    let faces = models.iter().flat_map(|model| model.faces.iter().map(move |face| (model, face)));
    let (lighting, tree) = (&map.lighting, &models[0].tree);
    if let Some(colour) = lighting.flat {
        let faces =
            faces.map(|(_, face)| Vec::from_iter(face.is_lit().then(|| even(face, colour))));
        return Baked { faces: faces.collect(), cubes: ambient::even(tree, colour) };
    }
    let scene = Scene::new(&models[0]);
    let charts: Vec<_> =
        faces.map(|(model, face)| face.is_lit().then(|| Chart::new(model, face))).collect();
    let direct = each_chart(&charts, |_, chart| direct_styles(lighting, &scene, chart));
    let reflectivities: Vec<_> =
        models[0].faces.iter().map(|face| map.material(&face.side.material).reflectivity).collect();
    let radiance = |seen| match seen {
        Seen::Sky => lighting.sky,
        Seen::Face(face, point) => match (&charts[face], &direct[face]) {
            (Some(chart), Some(styles)) => {
                let light = styles[0].lightmaps[0].nearest(chart.luxel_at(point));
                (light + lighting.ambient) * reflectivities[face]
            }
            _ => DVec3::ZERO,
        },
        Seen::Darkness => DVec3::ZERO,
    };
    let directions = hemisphere(lighting.gather_rays);
    let gathered = each_chart(&charts, |_, chart| {
        let gathered = Lightmap::sampled(chart.size, |x, y| {
            let spot = chart.spot(&scene, DVec2::new(x as f64, y as f64))?;
            let rays = &directions[x % 2 + y % 2 * 2];
            Some(gather(&scene, &spot, rays, radiance) + lighting.ambient)
        });
        gathered.blurred()
    });
    let rays = directions.concat();
    let indirect = |spot: &Spot| gather(&scene, spot, &rays, radiance) + lighting.ambient;
    let cubes = ambient::traced(tree, &scene, indirect);
    let faces = direct.into_iter().zip(gathered).map(|(styles, gathered)| {
        let Some((mut styles, gathered)) = styles.zip(gathered) else { return Vec::new() };
        styles[0].lightmaps.iter_mut().for_each(|lightmap| lightmap.add(&gathered));
        styles
    });
    Baked { faces: faces.collect(), cubes }
}

fn even(face: &Face, colour: DVec3) -> Style {
    let lightmap = |_| Lightmap::sampled(chart::size(face), |_, _| Some(colour));
    Style { number: 0, lightmaps: chart::tilts(face).into_iter().map(lightmap).collect() }
}

/// The steady light, then that of the first three other styles that reach the face.
fn direct_styles(lighting: &Lighting, scene: &Scene, chart: &Chart) -> Vec<Style> {
    let numbers: BTreeSet<_> = lighting.lights.iter().map(|light| light.style).chain([0]).collect();
    let style = |number: u8| {
        let mut own = lighting.clone();
        own.lights.retain(|light| light.style == number);
        own.sun = own.sun.filter(|_| number == 0);
        let lightmap = |&tilt: &Option<DVec3>| {
            Lightmap::sampled(chart.size, |x, y| direct_light(&own, scene, chart, tilt, [x, y]))
        };
        Style { number, lightmaps: chart.tilts.iter().map(lightmap).collect() }
    };
    let matters = |style: &Style| style.number == 0 || style.lightmaps[0].mean() != DVec3::ZERO;
    numbers.into_iter().map(style).filter(matters).take(4).collect()
}

/// Maps the charts on every core. No result depends on another, so the order is of no account.
fn each_chart<T: Send>(
    charts: &[Option<Chart>],
    light: impl Fn(usize, &Chart) -> T + Sync,
) -> Vec<Option<T>> {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let share = |first: usize| -> Vec<_> {
        let mine = charts.iter().enumerate().skip(first).step_by(threads);
        mine.map(|(face, chart)| chart.as_ref().map(|chart| light(face, chart))).collect()
    };
    let mut shares: Vec<_> = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|first| scope.spawn(move || share(first))).collect();
        workers
            .into_iter()
            .map(|worker| worker.join().expect("a bake failed").into_iter())
            .collect()
    });
    (0..charts.len()).map(|face| shares[face % threads].next().flatten()).collect()
}

/// Averages the lamps and the sun over a luxel, or over what of it is not buried.
fn direct_light(
    lighting: &Lighting,
    scene: &Scene,
    chart: &Chart,
    tilt: Option<DVec3>,
    [x, y]: [usize; 2],
) -> Option<DVec3> {
    let rays = lighting.shadow_rays.max(1);
    grid::mean((0..rays).filter_map(|ray| {
        let luxel = DVec2::new(x as f64, y as f64) + disc(ray, rays) * FOOTPRINT;
        let spot = chart.spot(scene, luxel)?;
        let spot = Spot { normal: tilt.unwrap_or(spot.normal), ..spot };
        let aim = disc(rays - 1 - ray, rays);
        Some(sunlight(lighting, scene, &spot, aim) + lamplight(lighting, scene, &spot, aim))
    }))
}

fn sunlight(lighting: &Lighting, scene: &Scene, spot: &Spot, aim: DVec2) -> DVec3 {
    let Some(sun) = lighting.sun else { return DVec3::ZERO };
    let towards = sun.towards.normalize();
    let slant = spot.normal.dot(towards);
    let ray = towards + across(towards, aim) * SUN_RADIUS;
    let lit = slant > 0.0 && matches!(scene.look(spot.position, ray), Seen::Sky);
    if lit { sun.colour * slant } else { DVec3::ZERO }
}

fn lamplight(lighting: &Lighting, scene: &Scene, spot: &Spot, aim: DVec2) -> DVec3 {
    let mut total = DVec3::ZERO;
    for light in &lighting.lights {
        let (towards, distance) = (light.position - spot.position).normalize_and_length();
        let far = distance / light.reach;
        let arriving = light.colour * (spot.normal.dot(towards) * 2.0 / (1.0 + far * far));
        let target = light.position + across(towards, aim) * LAMP_RADIUS;
        if arriving.max_element() > FAINT && scene.is_clear(spot.position, target) {
            total += arriving;
        }
    }
    total
}

fn gather(scene: &Scene, spot: &Spot, rays: &[DVec3], radiance: impl Fn(Seen) -> DVec3) -> DVec3 {
    let arriving = rays.iter().map(|ray| {
        let direction = across(spot.normal, ray.truncate()) + spot.normal * ray.z;
        radiance(scene.look(spot.position, direction))
    });
    grid::mean(arriving).unwrap_or_default()
}

/// Four interleaved sets of cosine-weighted rays about +Z, one for each luxel of a 2x2 tile.
///
/// Blurring afterwards gives every luxel the benefit of all four.
fn hemisphere(rays: u32) -> [Vec<DVec3>; 4] {
    let lift = |point: DVec2| point.extend((1.0 - point.length_squared()).sqrt());
    [0, 1, 2, 3].map(|set| (0..rays).map(|ray| lift(disc(set * rays + ray, rays * 4))).collect())
}

/// One of `count` points that cover the unit disc evenly, on a sunflower's spiral.
fn disc(index: u32, count: u32) -> DVec2 {
    let golden_angle = PI * (3.0 - 5f64.sqrt());
    let (sin, cos) = libm::sincos((f64::from(index) * golden_angle) % TAU);
    DVec2::new(cos, sin) * ((f64::from(index) + 0.5) / f64::from(count)).sqrt()
}

/// An offset at right angles to a unit vector.
fn across(direction: DVec3, offset: DVec2) -> DVec3 {
    let right = DVec3::Z.cross(direction).try_normalize().unwrap_or(DVec3::X);
    right * offset.x + right.cross(direction) * offset.y
}
