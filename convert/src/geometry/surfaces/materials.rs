//! Which materials are drawn, and how large.

use std::collections::BTreeMap;

use glam::{DVec3, DVec4};

use crate::geometry::{Corrupt, Lumps};

/// A material that some face wears.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct MaterialUse {
    /// Its name in the map, in lower case.
    pub name: String,
    /// The linear colour that the map stores for it.
    pub average_color: [f32; 3],
    /// The most blocks that one repeat spans on u and on v, a few smeared faces aside. Positive.
    pub blocks_per_repeat: [f32; 2],
}

/// How one face wears its material.
pub(super) struct Wear {
    texdata: u32,
    area: f64,
    blocks_per_repeat: [f64; 2],
}

impl Wear {
    pub(super) fn new(texdata: u32, texture: [DVec4; 2], normal: DVec3, area: f64) -> Self {
        let span = |axis: DVec4| axis.truncate().reject_from_normalized(normal).length().recip();
        Self { texdata, area, blocks_per_repeat: texture.map(span) }
    }
}

/// The materials by rising name, and each face's index among them.
pub(super) fn gather(
    lumps: Lumps<'_>,
    faces: &[Wear],
) -> Result<(Vec<MaterialUse>, Vec<u32>), Corrupt> {
    let mut by_texdata = BTreeMap::<_, Vec<_>>::new();
    for (face, wear) in faces.iter().enumerate() {
        by_texdata.entry(wear.texdata).or_default().push(face);
    }
    let mut by_name = BTreeMap::<_, Vec<_>>::new();
    for (texdata, wearers) in by_texdata {
        by_name.entry(lumps.material_name(texdata)?).or_default().extend(wearers);
    }

    let (mut materials, mut indices) = (Vec::new(), vec![0; faces.len()]);
    for (name, wearers) in by_name {
        for &face in &wearers {
            indices[face] = materials.len() as u32;
        }
        let color = lumps.texdata[faces[wearers[0]].texdata as usize].reflectivity;
        let spans = |axis: usize| {
            wearers
                .iter()
                .map(|&face| (faces[face].blocks_per_repeat[axis], faces[face].area))
                .collect()
        };
        materials.push(MaterialUse {
            name,
            average_color: color.map(|part| if part > 0.0 { part.min(1.0) } else { 0.0 }),
            blocks_per_repeat: [0, 1].map(|axis| widest_span(spans(axis))),
        });
    }
    Ok((materials, indices))
}

/// The widest of some spans, each with its area, that is not far beyond nearly all the others.
///
/// A texture that is projected along a face smears over it, and no resolution would help there.
pub(crate) fn widest_span(mut spans: Vec<(f64, f64)>) -> f32 {
    const NEGLIGIBLE_SHARE: f64 = 0.02;
    const ABSURD_RATIO: f64 = 2.0;
    /// Wider than any map.
    const SMEARED: f64 = 8192.0;
    /// Rounding keeps the noise of a turned projection from asking for the next larger mip.
    const STEP: f64 = 1.0 / 256.0;

    spans.retain(|&(span, _)| span < SMEARED);
    spans.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.total_cmp(&b.1)));
    let mut spare = spans.iter().map(|&(_, area)| area).sum::<f64>() * NEGLIGIBLE_SHARE;
    let usual = spans.iter().find_map(|&(span, area)| {
        spare -= area;
        (spare < 0.0).then_some(span)
    });
    let limit = usual.unwrap_or(SMEARED) * ABSURD_RATIO;
    let widest = spans.iter().map(|&(span, _)| span).find(|&span| span <= limit).unwrap_or(1.0);
    ((widest / STEP).round().max(1.0) * STEP) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_small_and_absurd_stretch_is_ignored() {
        assert_eq!(widest_span(vec![(4.0, 1000.0), (300.0, 1.0)]), 4.0);
        assert_eq!(widest_span(vec![(4.0, 1000.0), (300.0, 100.0)]), 300.0);
        assert_eq!(widest_span(vec![(4.0, 1000.0), (6.0, 1.0)]), 6.0);
        assert_eq!(widest_span(vec![(4.000_001, 1.0), (f64::INFINITY, 1000.0)]), 4.0);
        assert_eq!(widest_span(vec![(f64::INFINITY, 1.0)]), 1.0);
    }
}
