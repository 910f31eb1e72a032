//! What shows through sky faces: the 3D room, in front of the box.
//!
//! A sky face hides nothing. It only says where the sky lies behind all that the map draws.

use std::io::{Read, Seek};
use std::ops::Range;

use formats::bundle::{Sky, SkyCamera, SkyFace, SkyFog, SkySide, room_name};
use glam::{DVec2, DVec3, Vec2, Vec3, Vec4};

use super::band::{Band, PIXEL_ROWS, SAMPLES};
use super::color;
use super::frame::{Frame, Paint, Shape};
use super::lens::Lens;
use super::raster::{self, Corner, Grid};
use super::scene::Scene;
use super::textures::Image;
use crate::{Bundle, BundleError};

/// A map's two skies, loaded for drawing.
#[derive(Default)]
pub(super) struct Skies {
    faces: Vec<SkyFace>,
    sides: [Option<Image>; 6],
    room: Option<(SkyCamera, Box<Scene>)>,
}

impl Skies {
    pub(super) fn load(
        bundle: &mut Bundle<impl Read + Seek>,
        map: &str,
    ) -> Result<Self, BundleError> {
        let Some(Sky { faces, sides, camera }) = bundle.optional(map)? else {
            return Ok(Self::default());
        };
        let mut skies = Self { faces, ..Self::default() };
        for (slot, side) in skies.sides.iter_mut().zip(sides) {
            let Some(SkySide { image, size }) = side else { continue };
            *slot = Some(Image { size, texels: bundle.image(&image, size)? });
        }
        if let Some(camera) = camera {
            skies.room = Some((camera, Box::new(Scene::load(bundle, &room_name(map))?)));
        }
        Ok(skies)
    }

    /// The box's colour in a direction. A missing side is nothing.
    fn box_color(&self, direction: Vec3) -> Vec4 {
        let axis = direction.abs().max_position();
        let side = 2 * axis + usize::from(direction[axis] < 0.0);
        let Some(image) = &self.sides[side] else { return Vec4::ZERO };
        let along = |axis: [i8; 3]| direction.dot(axis.map(f32::from).into());
        let [ahead, right, up] = SkySide::AXES[side].map(along);
        let size = Vec2::from(image.size.map(|texels| texels as f32));
        let texel = (Vec2::new(right, -up) / ahead + 1.0) / 2.0 * size - 0.5;
        image.bilinear(texel.max(Vec2::ZERO), color::decode)
    }
}

/// The room's fog.
#[derive(Clone, Copy)]
pub(super) struct Haze {
    fog: SkyFog,
    scale: f32,
}

impl Haze {
    /// Fogs a premultiplied colour of a shape of the room.
    pub(super) fn cover(&self, color: Vec4, shape: &Shape, screen: DVec2) -> Vec4 {
        if let Paint::Surface(surface) = &shape.paint
            && surface.material.shading.flags.iter().any(|flag| flag == "no_fog")
        {
            return color;
        }
        let depth = self.scale / shape.nearness(screen) as f32;
        let SkyFog { start, end, max_density, .. } = self.fog;
        let density = ((depth - start) / (end - start)).clamp(0.0, max_density);
        color.lerp(Vec3::from(self.fog.color).extend(1.0) * color.w, density * density)
    }
}

/// A sky face on the grid of samples.
struct Window {
    corners: Vec<Corner>,
    rows: Range<usize>,
    shows_room: bool,
}

impl Window {
    fn new(face: &SkyFace, lens: &Lens, grid: Grid) -> Option<Self> {
        let placed = face.corners.iter().map(|&corner| Vec3::from(corner).as_dvec3());
        let mut polygon: Vec<DVec3> = placed.collect();
        let first = polygon[0];
        let fan = polygon.windows(2).map(|edge| (edge[0] - first).cross(edge[1] - first));
        if !lens.faces(fan.sum(), first) {
            return None;
        }
        polygon.iter_mut().for_each(|corner| *corner = lens.view(*corner));
        raster::clip(lens, &mut polygon);
        let corners: Vec<_> = polygon.iter().map(|&at| grid.snap(lens.project(at).0)).collect();
        let rows = raster::extent(&corners, 1);
        (!rows.is_empty()).then_some(Self { corners, rows, shows_room: face.shows_room })
    }
}

/// The sky of one picture.
pub(super) struct Backdrop<'a> {
    skies: &'a Skies,
    lens: Lens,
    grid: Grid,
    windows: Vec<Window>,
    room: Option<Frame<'a>>,
}

impl<'a> Backdrop<'a> {
    /// The sky that `lens` sees, if any of it is in view.
    pub(super) fn new(skies: &'a Skies, lens: Lens, size: [u32; 2]) -> Option<Self> {
        let grid = Grid { size: size.map(|side| side as usize * SAMPLES) };
        let windows = skies.faces.iter().filter_map(|face| Window::new(face, &lens, grid));
        let windows: Vec<_> = windows.collect();
        let room = skies.room.as_ref().filter(|_| windows.iter().any(|window| window.shows_room));
        let room = room.map(|(SkyCamera { origin, scale, fog }, scene)| {
            let eye = Vec3::from(*origin).as_dvec3() + lens.eye / f64::from(*scale);
            let mut frame = Frame::of_surfaces(scene, Lens { eye, ..lens }, size, None);
            frame.haze = fog.map(|fog| Haze { fog, scale: *scale });
            frame
        });
        (!windows.is_empty()).then_some(Self { skies, lens, grid, windows, room })
    }

    pub(super) fn painter(&self) -> SkyPainter<'_> {
        let room = self.room.as_ref().map(Frame::bands).unwrap_or_default();
        SkyPainter { backdrop: self, room }
    }

    fn direction(&self, screen: DVec2) -> Vec3 {
        (self.lens.unproject(screen, 1.0) - self.lens.eye).as_vec3()
    }
}

/// A backdrop whose room is ready to be rasterized.
pub(super) struct SkyPainter<'a> {
    backdrop: &'a Backdrop<'a>,
    room: Vec<Band<'a>>,
}

impl SkyPainter<'_> {
    /// One row of the sky, in the columns where the map leaves it `open`.
    pub(super) fn row(&self, row: usize, exposure: f32, open: &[bool]) -> Vec<Vec4> {
        let Backdrop { skies, grid, windows, .. } = self.backdrop;
        let (mut samples, mut with_room) = (vec![Vec4::ZERO; open.len()], Vec::new());
        for window in windows.iter().filter(|window| window.rows.contains(&row)) {
            for column in raster::span(&window.corners, row).filter(|&column| open[column]) {
                samples[column] =
                    skies.box_color(self.backdrop.direction(grid.screen(column, row)));
                with_room.extend(window.shows_room.then_some(column));
            }
        }
        let band = self.room.get(row / (PIXEL_ROWS * SAMPLES));
        if let Some(band) = band.filter(|_| !with_room.is_empty()) {
            let room = band.shade(row, exposure, |_| samples.clone());
            for column in with_room {
                samples[column] = room[column];
            }
        }
        samples
    }
}
