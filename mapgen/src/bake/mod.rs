//! Baking lightmaps: direct light with soft shadows, then sky light and one bounce.

mod chart;
mod grid;
mod scene;

use std::f64::consts::{PI, TAU};

use chart::{Chart, Spot};
use glam::{DVec2, DVec3};
pub(crate) use grid::Lightmap;
use scene::{Scene, Seen};

use crate::compile::Model;
use crate::{Lighting, Map};

/// The sun's apparent radius, in radians.
const SUN_RADIUS: f64 = 0.02;
const LAMP_RADIUS: f64 = 4.0;
/// How far from its centre, in luxels, a luxel takes samples.
const FOOTPRINT: f64 = 0.7;
/// Light this faint is not worth a ray.
const FAINT: f64 = 0.002;

/// A lightmap for each lit face of each model in turn.
pub(crate) fn bake(map: &Map, models: &[Model]) -> Vec<Option<Lightmap>> {
    let faces = models.iter().flat_map(|model| model.faces.iter().map(move |face| (model, face)));
    let lighting = &map.lighting;
    if let Some(colour) = lighting.flat {
        let flat = |size| Lightmap::sampled(size, |_, _| Some(colour));
        return faces.map(|(_, face)| face.is_lit().then(|| flat(chart::size(face)))).collect();
    }
    let scene = Scene::new(&models[0]);
    let charts: Vec<_> =
        faces.map(|(model, face)| face.is_lit().then(|| Chart::new(model, face))).collect();
    let direct = each_chart(&charts, |_, chart| {
        Lightmap::sampled(chart.size, |x, y| direct_light(lighting, &scene, chart, x, y))
    });
    let reflectivities: Vec<_> =
        models[0].faces.iter().map(|face| map.material(&face.side.material).reflectivity).collect();
    let radiance = |seen| match seen {
        Seen::Sky => lighting.sky,
        Seen::Face(face, point) => match (&charts[face], &direct[face]) {
            (Some(chart), Some(light)) => {
                (light.nearest(chart.luxel_at(point)) + lighting.ambient) * reflectivities[face]
            }
            _ => DVec3::ZERO,
        },
        Seen::Darkness => DVec3::ZERO,
    };
    let directions = hemisphere(lighting.gather_rays);
    each_chart(&charts, |face, chart| {
        let gathered = Lightmap::sampled(chart.size, |x, y| {
            let spot = chart.spot(&scene, DVec2::new(x as f64, y as f64))?;
            let rays = &directions[x % 2 + y % 2 * 2];
            Some(gather(&scene, &spot, rays, radiance) + lighting.ambient)
        });
        direct[face].iter().fold(gathered.blurred(), Lightmap::plus)
    })
}

/// Maps the charts on every core. No result depends on another, so the order is of no account.
fn each_chart(
    charts: &[Option<Chart>],
    light: impl Fn(usize, &Chart) -> Lightmap + Sync,
) -> Vec<Option<Lightmap>> {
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
    x: usize,
    y: usize,
) -> Option<DVec3> {
    let rays = lighting.shadow_rays.max(1);
    grid::mean((0..rays).filter_map(|ray| {
        let luxel = DVec2::new(x as f64, y as f64) + disc(ray, rays) * FOOTPRINT;
        let spot = chart.spot(scene, luxel)?;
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
