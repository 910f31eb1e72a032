//! Shares a fixed amount of work among the props, so that no map can ask for too much.
//!
//! Work is counted in the cells of the box around each convex piece or triangle.

use formats::bundle::Bounds;
use rayon::prelude::*;

use super::colliders::Collider;
use super::figure::Posed;
use crate::geometry::collision::{Cast, Caster};

/// What all props get in equal shares, and what those for which a share is too little get besides.
const WORK: u64 = 1 << 24;
const MOST_FOR_ONE: u64 = 1 << 22;
/// How many large props are cast side by side before the work that is left is counted.
const BATCH: usize = 4;

/// A prop's poses with their sequences, or none if they are too much work.
type Casts = Option<Vec<(Vec<u32>, Cast)>>;

/// Casts each prop, as far as it lies within `limit`.
pub(super) fn cast_all(props: &[(&Collider, &Posed)], limit: Bounds) -> Vec<Casts> {
    let attempt = |caster: &mut Caster, index: usize, allowance: u64| {
        caster.allow(allowance.min(MOST_FOR_ONE));
        let (prop, posed) = props[index];
        (posed.cast(prop, caster), caster.work_done())
    };
    let share = WORK / props.len().max(1) as u64;
    let mut casts: Vec<Casts> = (0..props.len())
        .into_par_iter()
        .map_init(|| Caster::new(limit), |caster, index| attempt(caster, index, share).0)
        .collect();
    let large: Vec<usize> = (0..props.len()).filter(|&index| casts[index].is_none()).collect();
    let mut left = WORK;
    for batch in large.chunks(BATCH) {
        let again = batch.par_iter().map(|&index| attempt(&mut Caster::new(limit), index, left));
        for (&index, (cast, work)) in batch.iter().zip(again.collect::<Vec<_>>()) {
            (casts[index], left) = (cast, left.saturating_sub(work));
        }
    }
    casts
}
