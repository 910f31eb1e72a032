//! Clipping overlays and decals to their faces, and cutting the pieces as the world is cut.

use formats::bsp::flags::surface;
use formats::bundle::{Cells, FragmentsSection, OverlaySection, SectionPos};
use glam::{DMat2, DVec2, DVec3, DVec4};

use super::decals::{DecalShape, Host};
use super::overlays::NamedOverlay;
use crate::geometry::Lumps;
use crate::geometry::fragments::cut_polygons;
use crate::geometry::space::area_vector;
use crate::geometry::surfaces::{Polygon, Surfaces};

/// In square blocks.
const LEAST_AREA: f64 = 1e-7;
/// The cosine beyond which a face is seen edge-on, and would only get a smear.
const EDGE_ON: f64 = 0.02;
/// Polygons tested plus the cost of what is laid: over a hundred times what real maps need.
const MOST_WORK: f64 = 200e6;
/// The work of one piece, and of each cell that it passes through.
const PIECE_WORK: f64 = 200.0;
const CELL_WORK: f64 = 20.0;

/// A flat picture, to be projected onto faces.
pub(super) struct Sheet {
    /// From a map-local point to the two coordinates on the sheet, in blocks.
    pub axes: [DVec4; 2],
    pub tiles: Vec<Tile>,
    /// It covers only points where all of these are positive.
    pub limits: Vec<DVec4>,
}

/// A convex part of a sheet. Each `(a, b, c)` stands for `a x + b y + c` on the sheet.
pub(super) struct Tile {
    /// All are positive inside.
    sides: Vec<DVec3>,
    texture: [DVec3; 2],
}

impl Tile {
    /// From places on the sheet with their texture coordinates. None if it has no area.
    pub(super) fn new(corners: &[(DVec2, DVec2)]) -> Option<Self> {
        let [a, b, c] = *corners.first_chunk()?;
        let edges = DMat2::from_cols(b.0 - a.0, c.0 - a.0);
        let turn = Some(edges.determinant()).filter(|area| area.abs() > LEAST_AREA)?.signum();
        let slopes = (DMat2::from_cols(b.1 - a.1, c.1 - a.1) * edges.inverse()).transpose();
        let texture = |axis: usize| slopes.col(axis).extend(a.1[axis] - slopes.col(axis).dot(a.0));
        let side = |at: usize| {
            let (from, to) = (corners[at].0, corners[(at + 1) % corners.len()].0);
            let inwards = (to - from).perp() * turn;
            inwards.extend(-inwards.dot(from))
        };
        Some(Self { sides: (0..corners.len()).map(side).collect(), texture: [0, 1].map(texture) })
    }
}

/// What became of the overlays and decals. It numbers the overlays first.
#[derive(Clone, Debug, Default, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Laid {
    /// Each patch's number and host face.
    pub sections: Vec<OverlaySection>,
    /// For each number, the brush model of the mover that it lies on.
    pub(super) movers: Vec<Option<u32>>,
    /// Whether the last are left out, because there is absurdly much.
    pub cut_short: bool,
}

/// The part of one tile that lies on one polygon.
struct Piece {
    number: u32,
    face: u32,
    corners: Vec<[f64; 3]>,
    normal: DVec3,
    texture: [DVec4; 2],
    chart: [DVec4; 2],
}

struct Layer<'a> {
    surfaces: &'a Surfaces,
    pieces: Vec<Piece>,
    movers: Vec<Option<u32>>,
    work: f64,
}

/// Lays overlays and decals on their faces, and cuts them into fragments.
///
/// Reads `faces` and `texinfo`.
pub fn lay(
    lumps: Lumps<'_>,
    surfaces: &Surfaces,
    blocks: &Cells,
    overlays: &[NamedOverlay],
    decals: &[DecalShape],
) -> (Laid, Vec<(SectionPos, FragmentsSection)>) {
    let mut layer = Layer { surfaces, pieces: Vec::new(), movers: Vec::new(), work: 0.0 };
    let rows = surfaces.by_source_face();
    for overlay in overlays {
        let faces = overlay.record.faces.iter().filter_map(|face| rows.get(face).copied());
        layer.add_overlay(&overlay.sheet(), faces.collect());
    }
    let hosts = if decals.is_empty() { Vec::new() } else { decal_hosts(lumps, surfaces) };
    decals.iter().for_each(|decal| layer.add_decal(decal, &hosts));

    let Layer { pieces, movers, work, .. } = layer;
    let polygons: Vec<_> = (0..).zip(pieces.iter().map(Piece::polygon)).collect();
    let is_on_world = |tag: u32| surfaces.faces[pieces[tag as usize].face as usize].model == 0;
    let cut = cut_polygons(&polygons, blocks, is_on_world);
    let origin = |&tag: &u32| [pieces[tag as usize].number, pieces[tag as usize].face];
    let sections = cut.patch_faces.iter().map(|(position, tags)| OverlaySection {
        section: position.0,
        patches: tags.iter().map(origin).collect(),
    });
    (Laid { sections: sections.collect(), movers, cut_short: work > MOST_WORK }, cut.sections)
}

fn decal_hosts(lumps: Lumps<'_>, surfaces: &Surfaces) -> Vec<Host> {
    let takes_decals = |face: u32| {
        let texinfo = lumps.drawn_texinfo(surfaces.faces[face as usize].source_face);
        texinfo
            .ok()
            .flatten()
            .is_some_and(|info| info.flags & (surface::NO_DECALS | surface::WARP) == 0)
    };
    let faces = (0..surfaces.faces.len() as u32).filter(|&face| takes_decals(face));
    faces.filter_map(|face| Host::new(surfaces, face)).collect()
}

impl Piece {
    fn polygon(&self) -> Polygon<'_> {
        let Self { normal, texture, chart, .. } = *self;
        Polygon { corners: &self.corners, normal, texture, chart, blend: DVec4::ZERO }
    }
}

impl Layer<'_> {
    fn mover_of(&self, face: u32) -> Option<u32> {
        self.surfaces.is_on_mover(face).then(|| self.surfaces.faces[face as usize].model)
    }

    fn add_overlay(&mut self, sheet: &Sheet, mut faces: Vec<u32>) {
        faces.sort_unstable();
        faces.dedup();
        let (surfaces, mover) = (self.surfaces, faces.first().and_then(|&one| self.mover_of(one)));
        faces.retain(|&face| self.mover_of(face) == mover);
        for face in faces {
            if self.work > MOST_WORK {
                break;
            }
            // Source lays an overlay on the undisplaced face, and the terrain carries it along.
            surfaces.for_each_textured(face, sheet.axes, |polygon| self.add(sheet, face, polygon));
        }
        self.movers.push(mover);
    }

    /// A decal belongs to whatever is nearest, and covers only what moves along with that.
    fn add_decal(&mut self, decal: &DecalShape, hosts: &[Host]) {
        let reached = if self.work > MOST_WORK { Vec::new() } else { self.reached(decal, hosts) };
        let nearest = reached.iter().min_by(|a, b| a.distance.total_cmp(&b.distance));
        let mover = nearest.and_then(|nearest| self.mover_of(nearest.face));
        let surfaces = self.surfaces;
        let is_terrain = |face: u32| surfaces.faces[face as usize].displacement;
        // All the terrain under a decal shares one direction, or the picture would break up.
        let terrain = nearest.filter(|nearest| is_terrain(nearest.face));
        let terrain = terrain.or(reached.iter().find(|one| is_terrain(one.face)));
        let flat = reached.iter().filter(|one| !is_terrain(one.face));
        let mut targets: Vec<_> = flat.map(|one| (one.face, one.normal)).collect();
        if let Some(terrain) = terrain {
            let near = hosts.iter().filter(|host| is_terrain(host.face) && decal.may_touch(host));
            targets.extend(near.map(|host| (host.face, terrain.normal)));
        }
        targets.retain(|&(face, _)| self.mover_of(face) == mover);
        for (face, normal) in targets {
            let sheet = decal.sheet(normal);
            surfaces.for_each_polygon(face, |polygon| {
                if polygon.normal.dot(normal) > 0.0 {
                    self.add(&sheet, face, &Polygon { texture: sheet.axes, ..*polygon });
                }
            });
        }
        self.movers.push(mover);
    }

    /// The nearest polygon of each face that is within a decal's reach.
    fn reached(&mut self, decal: &DecalShape, hosts: &[Host]) -> Vec<Reached> {
        self.work += hosts.len() as f64;
        let (surfaces, mut all) = (self.surfaces, Vec::new());
        for &Host { face, .. } in hosts.iter().filter(|host| decal.may_touch(host)) {
            let mut nearest: Option<Reached> = None;
            surfaces.for_each_polygon(face, |polygon| {
                self.work += 1.0;
                if let Some(distance) = decal.distance_to(polygon)
                    && nearest.as_ref().is_none_or(|nearest| distance < nearest.distance)
                {
                    nearest = Some(Reached { face, normal: polygon.normal, distance });
                }
            });
            all.extend(nearest);
        }
        all
    }

    /// Adds what a sheet covers of a polygon whose texture coordinates are the sheet's axes.
    fn add(&mut self, sheet: &Sheet, face: u32, host: &Polygon<'_>) {
        let [x, y] = host.texture;
        let cosine = x.truncate().cross(y.truncate()).dot(host.normal);
        self.work += 1.0 + sheet.tiles.len() as f64;
        if cosine.abs() < EDGE_ON || self.work > MOST_WORK {
            return;
        }
        let on_host = |line: DVec3| x * line.x + y * line.y + DVec4::W * line.z;
        for tile in &sheet.tiles {
            let sides = tile.sides.iter().copied().map(on_host).chain(sheet.limits.iter().copied());
            let corners = sides.fold(host.corners.iter().copied().map(DVec3::from).collect(), clip);
            let area = area_vector(&corners).length();
            if area > LEAST_AREA {
                let length: f64 = corners.windows(2).map(|edge| edge[0].distance(edge[1])).sum();
                self.work += PIECE_WORK + (area + length) * CELL_WORK;
                self.pieces.push(Piece {
                    number: self.movers.len() as u32,
                    face,
                    corners: corners.into_iter().map(Into::into).collect(),
                    normal: host.normal,
                    texture: tile.texture.map(on_host),
                    chart: host.chart,
                });
            }
        }
    }
}

struct Reached {
    face: u32,
    normal: DVec3,
    distance: f64,
}

/// The part of a convex polygon where `side` is positive.
fn clip(corners: Vec<DVec3>, side: DVec4) -> Vec<DVec3> {
    let height = |corner: DVec3| side.dot(corner.extend(1.0));
    if corners.iter().all(|&corner| height(corner) >= 0.0) {
        return corners;
    }
    let mut kept = Vec::new();
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let (start, end) = (height(from), height(to));
        if start >= 0.0 {
            kept.push(from);
        }
        if start * end < 0.0 {
            // Unlike `lerp`, this keeps a coordinate that both ends share exactly.
            kept.push(from + (to - from) * (start / (start - end)));
        }
    }
    kept
}
