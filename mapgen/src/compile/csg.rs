//! Removing the parts of a brush's side that other brushes cover.

use super::{Solid, Solids};
use crate::Contents;
use crate::geometry::{Polygon, Relation};

/// The pieces of a side of brush `owner` that no other brush covers.
pub(super) fn exposed(polygon: &Polygon, owner: usize, solids: &Solids) -> Vec<Polygon> {
    let solid = &solids.all[owner];
    let rank = |solid: &Solid, index| (solid.contents == Contents::Solid, !solid.detail, index);
    let mut pieces = vec![polygon.clone()];
    for (index, other) in solids.near(&polygon.bounds()) {
        let flush = other.hull.planes().any(|plane| {
            plane.normal.dot(polygon.plane.normal) > 0.0 && polygon.relation(&plane) == Relation::On
        });
        let yields = flush && rank(other, index) <= rank(solid, owner);
        if can_cover(other, solid) && !yields {
            pieces = pieces.into_iter().flat_map(|piece| subtract(piece, other)).collect();
        }
    }
    pieces
}

fn can_cover(cover: &Solid, covered: &Solid) -> bool {
    let opaque = cover.contents == Contents::Solid || cover.contents == covered.contents;
    opaque && (covered.detail || !cover.detail)
}

fn subtract(polygon: Polygon, solid: &Solid) -> Vec<Polygon> {
    if polygon.clone().behind(solid.hull.planes()).is_none() {
        return vec![polygon];
    }
    let mut outside = Vec::new();
    let mut rest = polygon;
    for plane in solid.hull.planes() {
        if rest.relation(&plane) == Relation::Across
            && let [Some(front), Some(back)] = rest.clone().split(&plane)
        {
            outside.push(front);
            rest = back;
        }
    }
    outside
}
