//! Draws a few rows of a picture.

use std::ops::Range;

use formats::bundle::Blend;
use glam::{DVec2, Vec4};

use super::color;
use super::frame::{Frame, Outlined, Paint, Shape};
use super::lens::clearly_nearer;
use super::raster::span;
use super::sky::SkyPainter;

/// Samples along each side of a pixel.
pub(super) const SAMPLES: usize = 2;
/// Rows of pixels in a band.
pub(super) const PIXEL_ROWS: usize = 4;
/// The light is measured at every this many samples, along one row of each band.
const METER_STRIDE: usize = 8;
/// The share by which an overlay's nearness may miss its face's, whose corners are not quite flat.
const SLACK: f64 = 2e-4;

/// The nearest solid shape at a sample, and its nearness.
type Hit<'a> = (Option<&'a Shape<'a>>, f64);

/// Some rows of samples, and the shapes that touch them.
pub(super) struct Band<'a> {
    frame: &'a Frame<'a>,
    rows: Range<usize>,
    solid: Vec<Outlined<'a>>,
    /// Overlays and decals, from the lowest layer up.
    layered: Vec<Outlined<'a>>,
    /// From behind to the front.
    see_through: Vec<Outlined<'a>>,
}

impl<'a> Band<'a> {
    pub(super) fn new(frame: &'a Frame, rows: Range<usize>, shapes: Vec<Outlined<'a>>) -> Self {
        let (mut layered, shapes): (Vec<_>, Vec<_>) =
            shapes.into_iter().partition(|(shape, _)| shape.paint.layer().is_some());
        layered.sort_by_key(|(shape, _)| shape.paint.layer());
        let is_solid =
            |(shape, _): &Outlined| matches!(shape.paint.blend(), Blend::Opaque | Blend::Cutout);
        let (solid, mut see_through): (Vec<_>, Vec<_>) = shapes.into_iter().partition(is_solid);
        let middle = |(shape, _): &Outlined| shape.depth[0] + shape.depth[1];
        see_through.sort_by(|a, b| middle(a).total_cmp(&middle(b)));
        Self { frame, rows, solid, layered, see_through }
    }

    /// How bright the baked light is at some of the band's samples.
    pub(super) fn meter(&self) -> Vec<f32> {
        let row = self.rows.start.midpoint(self.rows.end);
        let measure = |(column, (shape, _)): (usize, Hit)| {
            let Paint::Surface(surface) = shape?.paint else { return None };
            let point = self.frame.point(shape?, self.frame.grid.screen(column, row));
            surface.light(self.frame.scene, point).map(color::luminance)
        };
        self.hits(row).into_iter().enumerate().step_by(METER_STRIDE).filter_map(measure).collect()
    }

    /// Fills the band's pixels, each with the mean of its samples.
    pub(super) fn draw(&self, exposure: f32, sky: Option<&SkyPainter<'_>>, pixels: &mut [[u8; 4]]) {
        let width = self.frame.grid.size[0] / SAMPLES;
        let shade = |row| {
            self.shade(row, exposure, |open| match sky {
                Some(sky) => sky.row(row, exposure, open),
                None => vec![Vec4::ZERO; open.len()],
            })
        };
        for (first, pixels) in self.rows.clone().step_by(SAMPLES).zip(pixels.chunks_mut(width)) {
            let rows: [_; SAMPLES] = std::array::from_fn(|row| shade(first + row));
            for (column, pixel) in pixels.iter_mut().enumerate() {
                let samples = rows.iter().flat_map(|row| &row[column * SAMPLES..][..SAMPLES]);
                *pixel = color::encode(samples.sum::<Vec4>() / (SAMPLES * SAMPLES) as f32);
            }
        }
    }

    /// One row of samples, as premultiplied linear colours.
    ///
    /// `behind` is told which columns no solid shape covers, and gives what lies behind them all.
    pub(super) fn shade(
        &self,
        row: usize,
        exposure: f32,
        behind: impl FnOnce(&[bool]) -> Vec<Vec4>,
    ) -> Vec<Vec4> {
        let color = |shape: &Shape, screen| {
            let footprint = self.frame.footprint(shape, screen);
            match shape.paint {
                Paint::Surface(surface) => surface.color(self.frame.scene, &footprint, exposure),
                Paint::Box(side) => side.color(&footprint),
            }
        };
        let color = |shape: &Shape, screen| match self.frame.haze {
            Some(haze) => haze.cover(color(shape, screen), shape, screen),
            None => color(shape, screen),
        };
        let hits = self.hits(row);
        let behind = behind(&Vec::from_iter(hits.iter().map(|(shape, _)| shape.is_none())));
        let solid = hits.iter().enumerate().map(|(column, (shape, _))| {
            shape.map_or(behind[column], |shape| color(shape, self.frame.grid.screen(column, row)))
        });
        let mut samples: Vec<Vec4> = solid.collect();
        // An overlay that is clear of the solid behind it lies on glass or water, so it comes last.
        let lay = |samples: &mut [Vec4], is_clear: bool| {
            self.scan(&self.layered, row, |shape, column, screen| {
                let nearness = shape.nearness(screen);
                let (gap, slack) = (nearness - hits[column].1, SLACK * nearness.abs());
                if gap >= -slack && (gap > slack) == is_clear && !self.is_hole(shape, screen) {
                    samples[column] = over(color(shape, screen), samples[column]);
                }
            });
        };
        lay(&mut samples, false);
        self.scan(&self.see_through, row, |shape, column, screen| {
            if !clearly_nearer(hits[column].1, shape.nearness(screen)) {
                samples[column] = over(color(shape, screen), samples[column]);
            }
        });
        lay(&mut samples, true);
        samples
    }

    fn hits(&self, row: usize) -> Vec<Hit<'a>> {
        let mut hits = vec![(None, f64::MIN); self.frame.grid.size[0]];
        self.scan(&self.solid, row, |shape, column, screen| {
            let nearness = shape.nearness(screen);
            if clearly_nearer(nearness, hits[column].1) && !self.is_hole(shape, screen) {
                hits[column] = (Some(shape), nearness);
            }
        });
        hits
    }

    fn is_hole(&self, shape: &Shape, screen: DVec2) -> bool {
        let Paint::Surface(surface) = &shape.paint else { return false };
        surface.material.blend == Blend::Cutout
            && surface.albedo(self.frame.scene, &self.frame.footprint(shape, screen)).w < 0.5
    }

    /// Visits each sample of a row in each shape, with its column and its place on the screen.
    fn scan(
        &self,
        shapes: &[Outlined<'a>],
        row: usize,
        mut visit: impl FnMut(&'a Shape<'a>, usize, DVec2),
    ) {
        for &(shape, corners) in shapes.iter().filter(|(shape, _)| shape.rows.contains(&row)) {
            for column in span(corners, row) {
                visit(shape, column, self.frame.grid.screen(column, row));
            }
        }
    }
}

/// Lays one premultiplied colour on another. Light added to nothing gets the alpha to be seen.
fn over(front: Vec4, behind: Vec4) -> Vec4 {
    let sum = (front + behind * (1.0 - front.w)).min(Vec4::ONE);
    sum.with_w(sum.max_element())
}
