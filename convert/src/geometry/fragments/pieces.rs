//! The first cut: polygons into one piece for each section.

use std::cmp::Ordering;
use std::ops::Range;

use formats::bundle::{Bounds, Patch, SECTION_SIDE, SectionPos};
use glam::{DVec3, DVec4, IVec3};

use super::polygons::start_at_least;
use super::slice::{Grid, Point, Slicer};
use crate::geometry::surfaces::Polygon;

/// The part of a polygon that lies in one section.
#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub section: SectionPos,
    /// An index into the face table.
    pub face: u32,
    pub patch: &'a Patch,
    pub corners: &'a [Point],
}

impl Piece<'_> {
    /// An order in which the face's number only decides between pieces that look the same.
    pub(super) fn by_content(&self, other: &Self) -> Ordering {
        let outlines = self.corners.partial_cmp(other.corners).unwrap_or(Ordering::Equal);
        outlines
            .then_with(|| bits(self.patch).cmp(bits(other.patch)))
            .then(self.face.cmp(&other.face))
    }
}

fn bits(patch: &Patch) -> impl Iterator<Item = u32> {
    let projections = patch.texture.iter().chain(&patch.chart).chain([&patch.blend]).flatten();
    patch.normal.iter().chain(projections).map(|number| number.to_bits())
}

/// The pieces of some polygons.
#[derive(Default)]
pub(super) struct Pieces {
    slicer: Slicer,
    records: Vec<(SectionPos, u32, Patch, Range<usize>)>,
    corners: Vec<Point>,
}

impl Pieces {
    /// Adds the pieces of one polygon of `face`.
    pub(super) fn add(&mut self, face: u32, polygon: &Polygon<'_>) {
        let grid = Grid {
            shift: SECTION_SIDE.ilog2(),
            within: Bounds { min: [i32::MIN; 3], max: [i32::MAX; 3] },
            normal: polygon.normal.into(),
        };
        self.slicer.dice(polygon.corners, &grid, |places, piece| {
            if piece.len() < 3 {
                return;
            }
            let (section, start) = (SectionPos(places.min), self.corners.len());
            self.corners.extend_from_slice(piece);
            let corners = &mut self.corners[start..];
            start_at_least(corners);
            let patch = patch(polygon, section, corners);
            self.records.push((section, face, patch, start..self.corners.len()));
        });
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Piece<'_>> {
        self.records.iter().map(|(section, face, patch, corners)| Piece {
            section: *section,
            face: *face,
            patch,
            corners: &self.corners[corners.clone()],
        })
    }
}

fn patch(polygon: &Polygon<'_>, section: SectionPos, corners: &[Point]) -> Patch {
    let origin = IVec3::from(section.origin()).as_dvec3().extend(1.0);
    let middle = corners.iter().copied().map(DVec3::from).sum::<DVec3>() / corners.len() as f64;
    // Adding zero turns a negative zero positive.
    let rebased = |axis: DVec4| (axis.with_w(axis.dot(origin)).as_vec4() + 0.0).to_array();
    // Counting repeats from the piece's middle keeps the numbers small, and leaves a clamped
    // texture that is fitted to its face between 0 and 1.
    let reduced = |axis: DVec4| axis.with_w(axis.w - axis.dot(middle.extend(1.0)).floor());
    Patch {
        normal: (polygon.normal.as_vec3() + 0.0).to_array(),
        texture: polygon.texture.map(reduced).map(rebased),
        chart: polygon.chart.map(rebased),
        blend: rebased(polygon.blend),
    }
}
