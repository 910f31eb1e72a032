//! Gathers a map's solids from its lumps.

use std::cmp::Ordering;

use formats::bsp::LumpId;
use formats::bsp::flags::{contents, surface};
use glam::{DVec3, IVec3};
use rayon::prelude::*;

use super::Solids;
use super::brush::{Brush, Look, Outline, Shaped};
use super::hull::{HalfSpace, VOXELS_PER_BLOCK};
use super::models::{MOST_SIDES, brushes_of_model};
use super::polygon;
use super::space::{PATIENCE, Space};
use super::terrain::Triangle;
use crate::geometry::lumps::Referrer;
use crate::geometry::placement::ModelPlacement;
use crate::geometry::sky_room::SkyRoom;
use crate::geometry::surfaces::displacement_triangles;
use crate::geometry::{Corrupt, Lumps};

/// The steps that reading a map may take, each about one corner tested against one plane.
const STEPS: f64 = 400e6;
const STEPS_PER_TRIANGLE: f64 = 100.0;
/// The cells that a map's surfaces may cross: sixty floors as large as Source allows.
const CELLS: f64 = 64e6;
/// A cell on a slope holds many boxes, and counts as this many cells.
const SLOPE_WEIGHT: f64 = 6.0;

/// The brushes and terrain that stop a player, placed in map-local space.
///
/// Water, monster clips, sky brushes and the sky room are left out. Reads every lump but `texdata`,
/// the texture names and `leaf_faces`.
///
/// # Errors
///
/// A record leads nowhere, or the map holds so much that the later stages would not end.
pub fn place(
    lumps: Lumps<'_>,
    placements: &[ModelPlacement],
    sky_room: &SkyRoom,
) -> Result<Solids, Corrupt> {
    let solids = Solids { space: Space::read(lumps, sky_room)?, ..Solids::default() };
    let (steps, cells) = (Allowance(STEPS), Allowance(CELLS));
    let mut placer = Placer { lumps, sky_room, solids, steps, cells };
    placer.add_model(&ModelPlacement::WORLD)?;
    for placement in placements.iter().filter(|placement| placement.model != 0) {
        if placement.collides(lumps)? {
            placer.add_model(placement)?;
        }
    }
    placer.add_terrain()?;

    // In this order the result is the same however the brushes are numbered.
    let mut solids = placer.solids;
    solids.brushes.par_sort_unstable_by(|a, b| a.partial_cmp(b).unwrap_or(Ordering::Equal));
    solids.brushes.dedup();
    Ok(solids)
}

/// What is left of a bound on the work that a map may cause.
struct Allowance(f64);

impl Allowance {
    fn spend(&mut self, amount: f64, from: Referrer) -> Result<(), Corrupt> {
        self.0 -= amount;
        if self.0 >= 0.0 {
            return Ok(());
        }
        Err(from.corrupt("takes the map's solid geometry far past what Source could hold"))
    }
}

struct Placer<'a> {
    lumps: Lumps<'a>,
    sky_room: &'a SkyRoom,
    solids: Solids,
    steps: Allowance,
    cells: Allowance,
}

impl Placer<'_> {
    fn add_model(&mut self, placement: &ModelPlacement) -> Result<(), Corrupt> {
        let (indices, records) = brushes_of_model(self.lumps, placement.model)?;
        self.steps.spend(records as f64, Referrer(LumpId::MODELS, placement.model as usize))?;
        let mut outlines = Vec::new();
        for index in indices {
            outlines.extend(self.outline(index, placement)?.map(|outline| (index, outline)));
        }
        let space = &self.solids.space;
        let shaped: Vec<(u32, Shaped)> = (outlines.par_iter().with_min_len(32))
            .map(|(index, outline)| (*index, outline.shape(space)))
            .collect();

        let first = self.solids.brushes.len();
        for (index, shaped) in shaped {
            match shaped {
                Shaped::Solid(brush, cells) => self.add_brush(index, brush, cells)?,
                Shaped::Nothing => {}
                Shaped::OutOfReach => self.skip(index, "is unbounded or lies absurdly far out"),
            }
        }
        let spans = self.solids.brushes[first..].iter().map(|brush| brush.hull.span);
        let corners = spans.flat_map(|span| [span.min, span.max]).map(in_blocks);
        if placement.model != 0 && self.sky_room.holds_entity(corners) {
            self.solids.brushes.truncate(first);
        }
        Ok(())
    }

    fn add_brush(&mut self, index: u32, brush: Brush, cells: f64) -> Result<(), Corrupt> {
        let weight = match brush.hull.slants.len() {
            0 => 1.0,
            slants => SLOPE_WEIGHT + slants as f64 / 16.0,
        };
        self.cells.spend(cells * weight, Referrer(LumpId::BRUSHES, index as usize))?;
        self.solids.brushes.push(brush);
        Ok(())
    }

    fn skip(&mut self, brush: u32, fault: &str) {
        self.solids.skipped.push(format!("brush {brush} {fault}"));
    }

    /// A brush's placed sides, if it may stop a player in the world.
    fn outline(&mut self, index: u32, at: &ModelPlacement) -> Result<Option<Outline>, Corrupt> {
        let (brush, is_world) = (self.lumps.brushes[index as usize], at.model == 0);
        let is_in_sky_room = is_world && self.sky_room.holds_brush(index);
        if brush.contents & contents::STOPS_PLAYER == 0 || brush.side_count == 0 || is_in_sky_room {
            return Ok(None);
        }
        let (from, sides) = (Referrer(LumpId::BRUSHES, index as usize), brush.side_count);
        self.steps.spend(f64::from(sides.clamp(8, MOST_SIDES).pow(2) * 4), from)?;
        if sides > MOST_SIDES {
            self.skip(index, &format!("has {sides} sides"));
            return Ok(None);
        }
        let (mut planes, mut looks, transform) = (Vec::new(), Vec::new(), at.transform());
        for (side, plane) in self.lumps.sides_of_brush(index)? {
            if side.bevel {
                continue;
            }
            let Some(plane) = HalfSpace::behind(plane, &transform) else {
                self.skip(index, "has a plane that is not finite or has no direction");
                return Ok(None);
            };
            planes.push(plane);
            looks.push(Look::of(match side.texinfo {
                Some(texinfo) => from.get(self.lumps.texinfo, LumpId::TEXINFO, texinfo)?.flags,
                None => surface::NO_DRAW,
            }));
        }
        if looks.contains(&Look::Sky) {
            self.steps.spend((looks.len() * PATIENCE) as f64, from)?;
        }
        Ok(Some(Outline { planes, looks, contents: brush.contents, is_world }))
    }

    fn add_terrain(&mut self) -> Result<(), Corrupt> {
        for face in self.lumps.model_faces(0)? {
            let Some(index) = self.lumps.faces[face as usize].dispinfo else { continue };
            if self.sky_room.holds_face(face) {
                continue;
            }
            let from = Referrer(LumpId::DISPINFO, index as usize);
            let triangles = displacement_triangles(self.lumps, face)?;
            let info = self.lumps.dispinfo[index as usize];
            self.steps.spend(f64::from(2 << (2 * info.power)) * STEPS_PER_TRIANGLE, from)?;
            let Some(triangles) = triangles else {
                let fault = "has a vertex that is not finite or lies absurdly far out";
                self.solids.skipped.push(format!("displacement {index} {fault}"));
                continue;
            };
            let is_liquid = info.contents & (contents::WATER | contents::SLIME) != 0;
            let stops_player = info.stops_player && !is_liquid;
            for triangle in triangles.into_iter().filter_map(|at| Triangle::new(at, stops_player)) {
                self.cells.spend(polygon::footprint(&triangle.corners()) * SLOPE_WEIGHT, from)?;
                self.solids.terrain.push(triangle);
            }
        }
        Ok(())
    }
}

fn in_blocks(voxel: [i32; 3]) -> DVec3 {
    IVec3::from(voxel).as_dvec3() / f64::from(VOXELS_PER_BLOCK)
}
