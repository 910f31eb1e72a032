//! The cut-away view: where to look from, and what to leave out.

use std::collections::HashSet;

use formats::bundle::Cell;
use glam::{DMat3, DVec3};

use super::lens::{Lens, axes};
use super::roofs::Roofs;
use super::scene::{Piece, Scene};

const PITCH: f64 = 45.0;
/// The yaws to choose from, each with its opposite. None is a diagonal, on which edges line up.
const YAWS: [f64; 4] = [30.0, 60.0, 120.0, 150.0];
/// The picture is this much larger than the map in it.
const MARGIN: f64 = 1.04;

/// A view of a whole map from above, with parallel rays.
pub(super) struct Overview {
    pub lens: Lens,
    roofs: Roofs,
}

impl Overview {
    /// The view that shows the map largest, from behind the player's start.
    pub(super) fn new(scene: &Scene, aspect: f64) -> Self {
        let roofs = Roofs::find(scene);
        let start = f64::from(scene.tables.info.start.yaw);
        let lenses = YAWS.map(|yaw| {
            let behind = libm::cos((yaw - start).to_radians()) >= 0.0;
            let axes = axes(if behind { yaw } else { yaw + 180.0 }, PITCH);
            fit(scene.pieces().filter(|piece| is_kept(piece, axes, &roofs)), axes, aspect)
        });
        let tighter = |a: Lens, b: Lens| if b.half_width < a.half_width { b } else { a };
        Self { lens: lenses.into_iter().fold(lenses[0], tighter), roofs }
    }

    pub(super) fn keeps(&self, piece: &Piece) -> bool {
        is_kept(piece, self.lens.axes, &self.roofs)
    }

    /// The cells whose collision is shown: those in, and just behind, the surfaces that are kept.
    pub(super) fn kept_cells(&self, scene: &Scene) -> HashSet<Cell> {
        let cells = |piece: Piece| {
            let behind = (piece.centre() - piece.normal()).floor().as_ivec3();
            [piece.cell, behind.to_array()]
        };
        scene.pieces().filter(|piece| self.keeps(piece)).flat_map(cells).collect()
    }
}

fn is_kept(piece: &Piece, axes: DMat3, roofs: &Roofs) -> bool {
    let shows = piece.surface.material.two_sided || piece.normal().dot(axes.row(2)) < 0.0;
    shows && !roofs.holds(piece)
}

/// The lens with these axes that just takes in `pieces`.
fn fit<'a>(pieces: impl Iterator<Item = Piece<'a>>, axes: DMat3, aspect: f64) -> Lens {
    let (mut min, mut max) = (DVec3::INFINITY, DVec3::NEG_INFINITY);
    for piece in pieces {
        for view in piece.corners().map(|corner| axes * corner) {
            (min, max) = (min.min(view), max.max(view));
        }
    }
    if !min.is_finite() {
        (min, max) = (DVec3::ZERO, DVec3::ZERO);
    }
    let half = (max - min) / 2.0;
    // Collision reaches a little nearer than the surfaces do.
    let eye = axes.transpose_mul_vec3((min + half).with_z(min.z - 8.0));
    let half_width = MARGIN * half.x.max(half.y / aspect).max(0.5);
    Lens { eye, axes, half_width, aspect, parallel: true }
}
