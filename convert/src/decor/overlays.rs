//! Overlays: their place and material, and the table that lists them with the decals.

use formats::bsp::{self, LumpId};
use formats::bundle::{Overlay, OverlaySection, Overlays, UNITS_PER_BLOCK};
use glam::{DVec2, DVec3};

use super::decals::Decal;
use super::lay::{Laid, Sheet, Tile};
use crate::geometry::lumps::Referrer;
use crate::geometry::sky_room::SkyRoom;
use crate::geometry::space::{FURTHEST_UNITS, is_sane, to_local, widen};
use crate::geometry::surfaces::MaterialUse;
use crate::geometry::{Corrupt, Lumps};

/// An overlay that is no parallelogram is split into this many strips each way.
const STRIPS: u8 = 4;

/// An overlay whose numbers are sound, with its material.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct NamedOverlay {
    pub(super) record: bsp::Overlay,
    /// Its material, and how large this overlay shows it.
    pub material: MaterialUse,
}

/// The overlays that are in the world, and a sentence for each that is left out as malformed.
///
/// Reads `texinfo`, `texdata` and the texture names.
pub fn place_overlays(
    lumps: Lumps<'_>,
    records: Vec<bsp::Overlay>,
    sky_room: &SkyRoom,
) -> (Vec<NamedOverlay>, Vec<String>) {
    let (mut placed, mut skipped) = (Vec::new(), Vec::new());
    for (number, record) in records.into_iter().enumerate() {
        if record.faces.iter().all(|&face| sky_room.holds_face(face)) {
            continue;
        }
        match material(lumps, Referrer(LumpId::OVERLAYS, number), &record) {
            Ok(material) => placed.push(NamedOverlay { record, material }),
            Err(fault) => skipped.push(format!("overlay {number} {}", fault.message)),
        }
    }
    (placed, skipped)
}

fn material(
    lumps: Lumps<'_>,
    from: Referrer,
    record: &bsp::Overlay,
) -> Result<MaterialUse, Corrupt> {
    let numbers = [record.corners.as_flattened(), record.texture.as_flattened(), &record.across];
    let is_sound = |&number: &f32| f64::from(number).abs() <= FURTHEST_UNITS;
    if !numbers.into_iter().flatten().chain(&record.normal).all(is_sound)
        || !is_sane(to_local(widen(record.origin)))
    {
        return Err(from.corrupt("has an absurd place or shape"));
    }
    let texdata = from.get(lumps.texinfo, LumpId::TEXINFO, record.texinfo)?.texdata;
    let texdata = texdata.ok_or_else(|| from.corrupt("has no material"))?;
    let color = from.get(lumps.texdata, LumpId::TEXDATA, texdata)?.reflectivity;
    let [a, b, c, d] = corners(record).map(|(place, _)| place);
    let sides = [a.distance(d).max(b.distance(c)), a.distance(b).max(d.distance(c))];
    let span = |axis: usize| {
        let [first, last] = record.texture[axis];
        (sides[axis] as f32 / (last - first).abs().max(1.0 / 64.0)).max(1.0 / 256.0)
    };
    Ok(MaterialUse {
        name: lumps.material_name(texdata)?,
        average_color: color.map(|part| if part > 0.0 { part.min(1.0) } else { 0.0 }),
        blocks_per_repeat: [span(0), span(1)],
    })
}

/// Each corner's place in blocks along the overlay's axes, and its texture coordinates.
fn corners(record: &bsp::Overlay) -> [(DVec2, DVec2); 4] {
    let [[u0, u1], [v0, v1]] = record.texture;
    let wide = |pair: [f32; 2]| DVec2::from(pair.map(f64::from));
    let texture = [[u0, v0], [u0, v1], [u1, v1], [u1, v0]];
    std::array::from_fn(|at| (wide(record.corners[at]) / UNITS_PER_BLOCK, wide(texture[at])))
}

impl NamedOverlay {
    fn origin(&self) -> DVec3 {
        to_local(widen(self.record.origin))
    }

    pub(super) fn sheet(&self) -> Sheet {
        let direction = |source| to_local(widen(source)).normalize_or_zero();
        let (across, normal) = (direction(self.record.across), direction(self.record.normal));
        let second = if self.record.flipped { across.cross(normal) } else { normal.cross(across) };
        let axis = |direction: DVec3| direction.extend(-direction.dot(self.origin()));
        let axes = [axis(across), axis(second.normalize_or_zero())];
        Sheet { axes, tiles: tiles(corners(&self.record)), limits: Vec::new() }
    }
}

/// A parallelogram is one tile. Any other shape bends its picture, which triangles follow.
fn tiles(corners: [(DVec2, DVec2); 4]) -> Vec<Tile> {
    let [a, b, c, d] = corners;
    if (a.0 + c.0).distance(b.0 + d.0) < 1e-3 {
        return Tile::new(&corners).into_iter().collect();
    }
    let at = |column: u8, row: u8| {
        let [u, v] = [column, row].map(|step| f64::from(step) / f64::from(STRIPS));
        let mix = |a: DVec2, b: DVec2, c: DVec2, d: DVec2| a.lerp(b, v).lerp(d.lerp(c, v), u);
        (mix(a.0, b.0, c.0, d.0), mix(a.1, b.1, c.1, d.1))
    };
    let squares = (0..STRIPS * STRIPS).map(|square| (square % STRIPS, square / STRIPS));
    let triangles = squares.flat_map(|(u, v)| {
        [[at(u, v), at(u, v + 1), at(u + 1, v + 1)], [at(u, v), at(u + 1, v + 1), at(u + 1, v)]]
    });
    triangles.filter_map(|triangle| Tile::new(&triangle)).collect()
}

/// The table of the overlays and decals that were laid, which `laid` numbers in that order.
pub fn overlay_table(
    overlays: &[NamedOverlay],
    decals: &[Decal],
    accessors: &[(i32, u32)],
    laid: &Laid,
) -> Overlays {
    let of_overlay = |one: &NamedOverlay| Overlay {
        material: one.material.name.clone(),
        order: one.record.order,
        position: one.origin().as_vec3().into(),
        fade: fade(one.record.fade),
        entity: accessors.iter().find(|(id, _)| *id == one.record.id).map(|&(_, index)| index),
        mover: None,
        visible: true,
    };
    let of_decal = |one: &Decal| Overlay {
        material: one.material.clone(),
        order: Overlays::DECAL_ORDER,
        position: DVec3::from(one.position).as_vec3().into(),
        fade: None,
        entity: Some(one.entity),
        mover: None,
        visible: !one.waits,
    };
    let all = overlays.iter().map(of_overlay).chain(decals.iter().map(of_decal));
    let mut kept = vec![false; laid.movers.len()];
    for &[number, _] in laid.sections.iter().flat_map(|section| &section.patches) {
        kept[number as usize] = true;
    }
    let mut rows: Vec<_> = all.enumerate().filter(|&(number, _)| kept[number]).collect();
    rows.sort_by_key(|(_, row)| row.order);
    let mut indices = vec![0; kept.len()];
    for (index, (number, row)) in (0..).zip(&mut rows) {
        (indices[*number], row.mover) = (index, laid.movers[*number]);
    }
    let renumber = |OverlaySection { section, patches }: &OverlaySection| OverlaySection {
        section: *section,
        patches: patches.iter().map(|&[number, face]| [indices[number as usize], face]).collect(),
    };
    Overlays {
        overlays: rows.into_iter().map(|(_, row)| row).collect(),
        sections: laid.sections.iter().map(renumber).collect(),
    }
}

fn fade([start, end]: [f32; 2]) -> Option<[f32; 2]> {
    let blocks = |units: f32| units / UNITS_PER_BLOCK as f32;
    (end > 0.0 && end.is_finite()).then(|| [start.min(end), end].map(blocks))
}
