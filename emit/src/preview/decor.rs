//! Overlays, decals, detail sprites and ropes as things to draw. Nothing fades or sways.

use std::collections::BTreeMap;
use std::io::{Read, Seek};

use formats::bundle::{
    Blend, Details, FragmentsSection, Material, MaterialStatus, Overlays, PlacedDetail, Projection,
    Rope, Ropes, SectionPos,
};
use glam::{DVec3, Vec3};

use super::lens::Lens;
use super::light;
use super::scene::{Piece, Scene, Surface};
use crate::reader::MapTables;
use crate::{Bundle, BundleError};

/// How much an overlay without its texture hides of its face.
const MISSING_OPACITY: f32 = 0.3;

/// A map's decor. What names a material that is not listed is not drawn.
#[derive(Default)]
pub(super) struct Decor {
    overlays: Overlays,
    fragments: Vec<(SectionPos, FragmentsSection)>,
    details: Details,
    ropes: Ropes,
    /// Each material's index by its name, and a faint stand-in if it is missing.
    materials: BTreeMap<String, (usize, Option<Material>)>,
}

/// A flat four-sided picture, which shows from both sides.
pub(super) struct Card<'a> {
    pub corners: [DVec3; 4],
    pub normal: DVec3,
    pub surface: Surface<'a>,
}

impl Decor {
    pub(super) fn load(
        bundle: &mut Bundle<impl Read + Seek>,
        tables: &MapTables,
    ) -> Result<Self, BundleError> {
        let map = &tables.info.name;
        let overlays = bundle.optional(map)?.unwrap_or_default();
        let entry = |(index, material): (usize, &Material)| {
            let faint = (material.status != MaterialStatus::Handled).then(|| Material {
                blend: Blend::Translucent,
                opacity: MISSING_OPACITY,
                ..material.clone()
            });
            (material.name.clone(), (index, faint))
        };
        Ok(Self {
            fragments: bundle.fragments_of(tables, &overlays)?,
            overlays,
            details: bundle.optional(map)?.unwrap_or_default(),
            ropes: bundle.optional(map)?.unwrap_or_default(),
            materials: tables.materials.materials.iter().enumerate().map(entry).collect(),
        })
    }
}

impl Scene {
    /// The fragments of the overlays and decals that show.
    pub(super) fn overlay_pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        let Decor { overlays, fragments, materials, .. } = &self.decor;
        fragments.iter().zip(&overlays.sections).flat_map(move |((position, section), rows)| {
            section.fragments.iter().filter_map(move |fragment| {
                let [layer, face] = rows.patches[fragment.patch as usize];
                let overlay = Some(&overlays.overlays[layer as usize]).filter(|one| one.visible)?;
                let (index, faint) = materials.get(&overlay.material)?;
                let mut piece = self.piece(*position, section, fragment, face as usize, *index);
                piece.surface.material = faint.as_ref().unwrap_or(piece.surface.material);
                piece.surface.layer = Some(layer);
                Some(piece)
            })
        })
    }

    /// The detail sprites and ropes, turned towards a lens.
    pub(super) fn cards(&self, lens: Lens) -> impl Iterator<Item = Card<'_>> {
        let Decor { details, ropes, materials, .. } = &self.decor;
        // Without its texture, a tuft of grass would be a slab.
        let grass = materials.get(&details.material).filter(|(_, faint)| faint.is_none());
        let sprites = details.details.iter().filter(|detail| !detail.is_model);
        let tufts = sprites.filter_map(move |detail| self.tuft(detail, grass?.0, &lens));
        let ropes =
            ropes.ropes.iter().filter_map(|rope| Some((rope, materials.get(&rope.material)?)));
        tufts.chain(ropes.flat_map(move |(rope, (index, _))| self.ribbon(rope, *index, lens)))
    }

    fn tuft(&self, detail: &PlacedDetail, material: usize, lens: &Lens) -> Option<Card<'_>> {
        let (picture, root) =
            (self.decor.details.pictures[usize::from(detail.shows)], wide(detail.position));
        let [right, up] = match (detail.facing, sight(lens, root)) {
            (0, _) => detail.axes.map(|axis| DVec3::from(axis.map(f64::from)) / 127.0),
            (facing, sight) => {
                let right = DVec3::Y.cross(sight).try_normalize()?;
                [right, if facing == 1 { sight.cross(right) } else { DVec3::Y }]
            }
        };
        let [left, top, far, bottom] = picture.edges.map(|edge| f64::from(edge * detail.scale));
        let [u0, v0, u1, v1] = picture.texture;
        let window = [if detail.mirrored { [u1, u0] } else { [u0, u1] }, [v0, v1]];
        let even_light = self.has_light.then(|| light::decode(detail.light).truncate());
        let surface = Surface { even_light, ..self.surface(material) };
        let sides = [right * (far - left), up * (bottom - top)];
        Card::new(root + right * left + up * top, sides, window, surface)
    }

    fn ribbon(&self, rope: &Rope, material: usize, lens: Lens) -> Vec<Card<'_>> {
        let step = rope.repeats / (rope.points.len() - 1) as f32;
        let link = |(index, ends): (usize, &[[f32; 3]])| {
            let (from, along) = (wide(ends[0]), wide(ends[1]) - wide(ends[0]));
            let across = along.cross(sight(&lens, from)).try_normalize()? * f64::from(rope.width);
            let window = [[0.0, 1.0], [index, index + 1].map(|end| end as f32 * step)];
            Card::new(from - across / 2.0, [across, along], window, self.surface(material))
        };
        rope.points.windows(2).enumerate().filter_map(link).collect()
    }
}

impl<'a> Card<'a> {
    /// A rectangle whose two sides from `corner` run through `window`'s ranges of u and v.
    fn new(
        corner: DVec3,
        sides: [DVec3; 2],
        window: [[f32; 2]; 2],
        surface: Surface<'a>,
    ) -> Option<Self> {
        let (normal, origin) = (sides[0].cross(sides[1]).try_normalize()?, corner.floor());
        let projection = |axis: usize| -> Projection {
            let [first, last] = window[axis].map(f64::from);
            let slope = sides[axis] * (last - first) / sides[axis].length_squared();
            slope.extend(first - slope.dot(corner - origin)).as_vec4().into()
        };
        let texture = [projection(0), projection(1)];
        Some(Self {
            corners: [corner, corner + sides[0], corner + sides[0] + sides[1], corner + sides[1]],
            normal,
            surface: Surface { origin: origin.as_ivec3().into(), texture, ..surface },
        })
    }
}

fn wide(point: [f32; 3]) -> DVec3 {
    Vec3::from(point).as_dvec3()
}

/// The direction from a point to the eye.
fn sight(lens: &Lens, point: DVec3) -> DVec3 {
    if lens.parallel { -lens.axes.row(2) } else { (lens.eye - point).normalize_or_zero() }
}
