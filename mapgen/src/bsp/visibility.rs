//! The visibility lump. Each open leaf is a cluster that sees and hears what is near in its area.

use std::collections::BTreeMap;

use crate::bytes::{fit, put, record};
use crate::compile::{Leaf, Tree};
use crate::geometry::Bounds;

/// A cluster's reach is rounded out to this grid, so that neighbours share a row.
const GRID: f64 = 256.0;

pub(super) fn lump(world: &Tree, sight: Option<f64>) -> Vec<u8> {
    let clusters: Vec<_> = world.leaves.iter().filter(|leaf| leaf.area != 0).collect();
    let (mut directory, mut rows, mut offsets) = (Vec::new(), Vec::new(), BTreeMap::new());
    for cluster in &clusters {
        let Bounds { min, max } = match sight {
            Some(sight) => cluster.bounds.grown(sight),
            None => world.nodes[0].bounds,
        };
        let reach = Bounds { min: (min / GRID).floor() * GRID, max: (max / GRID).ceil() * GRID };
        let key = (cluster.area, [reach.min, reach.max].map(|at| at.as_ivec3().to_array()));
        let offset = *offsets.entry(key).or_insert_with(|| {
            let offset = fit::<u32>(4 + clusters.len() * 8 + rows.len());
            let sees = |other: &Leaf| other.area == cluster.area && other.bounds.touches(&reach);
            let bits = |eight: &[&Leaf]| eight.iter().rfold(0, |b, to| b << 1 | u8::from(sees(to)));
            pack(&clusters.chunks(8).map(bits).collect::<Vec<_>>(), &mut rows);
            offset
        });
        directory.push([offset; 2]);
    }
    record!(fit::<u32>(clusters.len()), directory, rows)
}

fn pack(row: &[u8], out: &mut Vec<u8>) {
    for run in row.chunk_by(|&a, &b| a == 0 && b == 0).flat_map(|run| run.chunks(255)) {
        match run {
            [0, ..] => put!(*out, 0u8, fit::<u8>(run.len())),
            _ => put!(*out, run),
        }
    }
}
