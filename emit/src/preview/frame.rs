//! The polygons of one picture, projected onto its samples.

use std::ops::Range;

use formats::bundle::{Blend, SECTION_SIDE, SectionPos};
use glam::{DVec2, DVec3, IVec3};
use rayon::prelude::*;

use super::band::{Band, PIXEL_ROWS, SAMPLES};
use super::boxes::{BoxSide, prop_sides};
use super::decor::Card;
use super::lens::Lens;
use super::light;
use super::overview::Overview;
use super::props::{Standing, Triangle};
use super::raster::{self, Corner, Grid};
use super::scene::{Piece, Scene, Surface};
use super::shade::Footprint;
use super::sky::{Backdrop, Haze};

/// From a section's centre to beyond all that it draws.
const SECTION_RADIUS: f64 = 16.0;

/// What a polygon is drawn with.
#[derive(Clone, Copy)]
pub(super) enum Paint<'a> {
    Surface(Surface<'a>),
    Box(BoxSide),
}

impl Paint<'_> {
    pub(super) fn layer(&self) -> Option<u32> {
        if let Self::Surface(surface) = self { surface.layer } else { None }
    }

    pub(super) fn blend(&self) -> Blend {
        match self {
            Self::Surface(surface) => surface.material.blend,
            Self::Box(_) => Blend::Opaque,
        }
    }
}

/// A polygon that covers part of the screen.
pub(super) struct Shape<'a> {
    pub paint: Paint<'a>,
    pub rows: Range<usize>,
    /// Where its corners are in its batch.
    corners: Range<usize>,
    /// See [`Lens::nearness`].
    plane: DVec3,
    /// The least and greatest nearness of its corners.
    pub depth: [f64; 2],
}

impl Shape<'_> {
    /// The limits matter for a polygon seen edge-on, whose plane's nearness runs wild.
    pub(super) fn nearness(&self, screen: DVec2) -> f64 {
        self.plane.dot(screen.extend(1.0)).max(self.depth[0]).min(self.depth[1])
    }
}

/// The shapes that come from one section or prop.
#[derive(Default)]
struct Batch<'a> {
    shapes: Vec<Shape<'a>>,
    corners: Vec<Corner>,
    scratch: Vec<DVec3>,
}

/// A shape with its corners.
pub(super) type Outlined<'a> = (&'a Shape<'a>, &'a [Corner]);

/// A picture that is ready to be rasterized.
pub(super) struct Frame<'a> {
    pub scene: &'a Scene,
    pub grid: Grid,
    /// Set if this is the 3D sky room, and it has fog.
    pub haze: Option<Haze>,
    lens: Lens,
    batches: Vec<Batch<'a>>,
}

impl<'a> Frame<'a> {
    pub(super) fn of_surfaces(
        scene: &'a Scene,
        lens: Lens,
        size: [u32; 2],
        overview: Option<&Overview>,
    ) -> Self {
        let mut frame =
            Self::new(scene, lens, size, &scene.tables.fragments, |frame, index, batch| {
                scene.pieces_in(index).for_each(|piece| frame.add_piece(batch, &piece, overview));
            });
        let props = scene.props.par_iter().map(|prop| frame.prop_batch(prop, overview));
        let props: Vec<_> = props.collect();
        frame.batches.extend(props);
        frame.batches.push(frame.decor_batch(overview));
        frame
    }

    fn add_piece(&self, batch: &mut Batch<'a>, piece: &Piece<'a>, overview: Option<&Overview>) {
        let shows =
            piece.surface.material.two_sided || self.lens.faces(piece.normal(), piece.centre());
        if shows && overview.is_none_or(|overview| overview.keeps(piece)) {
            let relief = overview.map_or(1.0, |overview| overview.relief(self.scene, piece));
            let paint = Paint::Surface(Surface { relief, ..piece.surface });
            self.add(batch, paint, piece.normal(), piece.corners());
        }
    }

    fn decor_batch(&self, overview: Option<&Overview>) -> Batch<'a> {
        let mut batch = Batch::default();
        self.scene.overlay_pieces().for_each(|piece| self.add_piece(&mut batch, &piece, overview));
        for Card { corners, normal, surface } in self.scene.cards(self.lens) {
            if overview.is_none_or(|overview| overview.keeps_point(corners[0])) {
                self.add(&mut batch, Paint::Surface(surface), normal, corners.into_iter());
            }
        }
        batch
    }

    fn prop_batch(&self, prop: &Standing, overview: Option<&Overview>) -> Batch<'a> {
        let (mut batch, centre) = (Batch::default(), prop.corners[0].midpoint(prop.corners[7]));
        if !self.lens.may_see(centre, centre.distance(prop.corners[0])) {
            return batch;
        }
        for Triangle { corners, normal, surface } in prop.triangles(self.scene) {
            let shows = surface.material.two_sided || self.lens.faces(normal, corners[0]);
            if shows && overview.is_none_or(|overview| overview.keeps_point(corners[0])) {
                self.add(&mut batch, Paint::Surface(surface), normal, corners.into_iter());
            }
        }
        batch
    }

    pub(super) fn of_collision(
        scene: &'a Scene,
        lens: Lens,
        size: [u32; 2],
        overview: Option<&Overview>,
    ) -> Self {
        let kept = overview.map(|overview| overview.kept_cells(scene));
        Self::new(scene, lens, size, &scene.tables.collision, |frame, index, batch| {
            let (position, section) = &scene.tables.collision[index];
            for &(cell, shape) in &section.blocks {
                let cell = position.cell(cell);
                let shows = kept.as_ref().is_none_or(|kept| kept.contains(&cell));
                let Some(kind) = scene.tables.cells.get(cell).filter(|_| shows) else { continue };
                let boxes = section.shapes[usize::from(shape)].iter();
                for side in boxes.flat_map(|&shape| BoxSide::all(cell, shape, kind)) {
                    let corners = side.corners();
                    if lens.faces(side.normal(), corners[0]) {
                        frame.add(batch, Paint::Box(side), side.normal(), corners.into_iter());
                    }
                }
            }
        })
        .with_solid_props(overview)
    }

    fn with_solid_props(mut self, overview: Option<&Overview>) -> Self {
        let table = &self.scene.solid_props;
        let batches = table.props.par_iter().map(|prop| {
            let mut batch = Batch::default();
            for side in prop_sides(table, prop, self.lens, overview) {
                self.add(&mut batch, Paint::Box(side), side.normal(), side.corners().into_iter());
            }
            batch
        });
        let batches: Vec<_> = batches.collect();
        self.batches.extend(batches);
        self
    }

    /// Has `fill` make a batch from the index of each section that may show.
    fn new<S: Sync>(
        scene: &'a Scene,
        lens: Lens,
        size: [u32; 2],
        sections: &[(SectionPos, S)],
        fill: impl Fn(&Self, usize, &mut Batch<'a>) + Sync,
    ) -> Self {
        let grid = Grid { size: size.map(|side| side as usize * SAMPLES) };
        let frame = Self { scene, grid, haze: None, lens, batches: Vec::new() };
        let batch = |(index, (position, _)): (usize, &(SectionPos, S))| {
            let centre = (IVec3::from(position.origin()) + SECTION_SIDE / 2).as_dvec3();
            let mut batch = Batch::default();
            if lens.may_see(centre, SECTION_RADIUS) {
                fill(&frame, index, &mut batch);
            }
            batch
        };
        Self { batches: sections.par_iter().enumerate().map(batch).collect(), ..frame }
    }

    fn add(
        &self,
        batch: &mut Batch<'a>,
        paint: Paint<'a>,
        normal: DVec3,
        corners: impl Iterator<Item = DVec3>,
    ) {
        let mut corners = corners.peekable();
        let Some(&first) = corners.peek() else { return };
        batch.scratch.clear();
        batch.scratch.extend(corners.map(|corner| self.lens.view(corner)));
        raster::clip(&self.lens, &mut batch.scratch);

        let (start, mut depth) = (batch.corners.len(), [f64::INFINITY, f64::NEG_INFINITY]);
        for &corner in &batch.scratch {
            let (screen, nearness) = self.lens.project(corner);
            batch.corners.push(self.grid.snap(screen));
            depth = [depth[0].min(nearness), depth[1].max(nearness)];
        }
        let [columns, rows] = [0, 1].map(|axis| raster::extent(&batch.corners[start..], axis));
        if columns.is_empty() || rows.is_empty() {
            return batch.corners.truncate(start);
        }
        let (corners, plane) = (start..batch.corners.len(), self.lens.nearness(normal, first));
        batch.shapes.push(Shape { paint, rows, corners, plane, depth });
    }

    /// The point of `shape` at a sample.
    pub(super) fn point(&self, shape: &Shape, screen: DVec2) -> DVec3 {
        self.lens.unproject(screen, shape.nearness(screen))
    }

    pub(super) fn footprint(&self, shape: &Shape, screen: DVec2) -> Footprint {
        let (point, nearness) = (self.point(shape, screen), shape.nearness(screen));
        let steps = DVec2::AXES.map(|axis| {
            let step = axis * self.grid.step();
            let next =
                self.lens.unproject(screen + step, nearness + shape.plane.truncate().dot(step));
            (next - point).as_vec3()
        });
        Footprint { point, steps }
    }

    /// Measures the light, and then draws every pixel.
    pub(super) fn develop(
        &self,
        backdrop: Option<&Backdrop<'_>>,
        exposure: Option<f32>,
    ) -> Vec<u8> {
        let sky = backdrop.map(Backdrop::painter);
        let bands = self.bands();
        let exposure = exposure.unwrap_or_else(|| {
            light::exposure(&bands.par_iter().flat_map_iter(Band::meter).collect::<Vec<_>>())
        });
        let [width, height] = self.grid.size.map(|side| side / SAMPLES);
        let mut pixels = vec![[0; 4]; width * height];
        let rows = pixels.par_chunks_mut(width * PIXEL_ROWS);
        rows.zip(&bands).for_each(|(pixels, band)| band.draw(exposure, sky.as_ref(), pixels));
        pixels.into_flattened()
    }

    pub(super) fn bands(&self) -> Vec<Band<'_>> {
        let (height, rows) = (PIXEL_ROWS * SAMPLES, self.grid.size[1]);
        let mut lists = vec![Vec::new(); rows.div_ceil(height)];
        for batch in &self.batches {
            for shape in &batch.shapes {
                let outlined = (shape, &batch.corners[shape.corners.clone()]);
                let touched =
                    &mut lists[shape.rows.start / height..shape.rows.end.div_ceil(height)];
                touched.iter_mut().for_each(|list| list.push(outlined));
            }
        }
        let band = |(index, shapes): (usize, _)| {
            Band::new(self, index * height..rows.min((index + 1) * height), shapes)
        };
        lists.into_par_iter().enumerate().map(band).collect()
    }
}
