//! Small maps, put together table by table.

use std::collections::BTreeMap;
use std::io::Cursor;

use formats::bundle::*;
use glam::Vec3;
use src2mcc_emit::preview::Scene;
use src2mcc_emit::{Bundle, BundleWriter, Entry, tables};

pub(crate) const MAP: &str = "room";

/// The tables of one map, open to change.
#[derive(Default)]
pub(crate) struct Map {
    pub cells: Cells,
    pub fragments: BTreeMap<SectionPos, FragmentsSection>,
    pub collision: Vec<(SectionPos, CollisionSection)>,
    pub faces: Faces,
    pub light: Light,
    pub materials: Materials,
    pub layout: PageLayout,
    pub entities: Entities,
    pub start: Start,
    pub images: Vec<Entry>,
}

/// A material of one linear colour.
pub(crate) fn plain(color: [f32; 3]) -> Material {
    Material {
        name: "plain".into(),
        status: MaterialStatus::Handled,
        shader: "lightmappedgeneric".into(),
        average_color: [0.5; 3],
        color,
        blend: Blend::Opaque,
        opacity: 1.0,
        two_sided: false,
        lit: true,
        surface_property: None,
        shading: Default::default(),
        textures: BTreeMap::new(),
    }
}

pub(crate) fn textured(slots: &[u32]) -> Material {
    let textures = ["base", "base2"].map(String::from).into_iter().zip(slots.iter().copied());
    Material { textures: textures.collect(), ..plain([1.0; 3]) }
}

fn png([width, height]: [u32; 2], texels: &[[u8; 4]]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(texels.as_flattened()).unwrap();
    bytes
}

impl Map {
    /// Adds a face of unit squares, `repeat` of which span the texture and the chart.
    /// Seen from its front, it goes `right` and `down` from `corner`.
    pub(crate) fn face(
        &mut self,
        corner: [f32; 3],
        [right, down]: [[f32; 3]; 2],
        repeat: f32,
        material: Material,
    ) {
        let face = self.faces.faces.len() as u32;
        self.faces.faces.push(FaceRecord {
            source_face: face,
            material: face,
            model: 0,
            displacement: false,
        });
        self.materials.materials.push(material);
        self.light.faces.push(None);
        let [corner, right, down] = [corner, right, down].map(Vec3::from);
        let (across, along) = (right.normalize(), down.normalize());
        for row in 0..down.length() as u32 {
            for column in 0..right.length() as u32 {
                let first = corner + across * column as f32 + along * row as f32;
                let square = [first, first + along, first + along + across, first + across];
                self.square(face, square, corner, [across / repeat, along / repeat]);
            }
        }
    }

    fn square(&mut self, face: u32, square: [Vec3; 4], corner: Vec3, axes: [Vec3; 2]) {
        let least = square[0].midpoint(square[2]).floor();
        let (position, cell) = SectionPos::locate(least.as_ivec3().into());
        let origin = Vec3::from(position.origin().map(|at| at as f32));
        let texture = axes.map(|axis| axis.extend(axis.dot(origin - corner)).to_array());
        let normal = axes[1].cross(axes[0]).normalize().into();
        let section = self.fragments.entry(position).or_default();
        let index = section.patches.len() as u32;
        section.patches.push(Patch { normal, texture, chart: texture, blend: texture[0] });
        section.corners.extend(square.map(|at| (at - least).to_array()));
        section.polygon_ends.push(4 * index + 4);
        section.fragments.push(Fragment { cell, owner: Owner::None, patch: index, polygon: index });
        self.faces.patch_faces.entry(position).or_default().push(face);
    }

    /// Adds the six faces of a box: -x, +x, -y, +y, -z, +z. They look in, or else out.
    pub(crate) fn cuboid(
        &mut self,
        [min, max]: [[f32; 3]; 2],
        inward: bool,
        colors: [[f32; 3]; 6],
    ) {
        for (side, color) in colors.into_iter().enumerate() {
            let (axis, far) = (side / 2, side % 2 == 1);
            let mut corner = min;
            corner[axis] = if far { max[axis] } else { min[axis] };
            let edge =
                |axis: usize| (Vec3::AXES[axis % 3] * (max[axis % 3] - min[axis % 3])).into();
            let edges = if far == inward { [axis + 1, axis + 2] } else { [axis + 2, axis + 1] };
            self.face(corner, edges.map(edge), 1.0, plain(color));
        }
    }

    /// Adds a texture cut into `parts` from left to right, each on a page of its own.
    /// `texel` gives the colour at a level, and at a place in the texture's level 0.
    pub(crate) fn texture(
        &mut self,
        side: u32,
        parts: u32,
        texel: impl Fn(u32, [u32; 2]) -> [u8; 4],
    ) -> u32 {
        let (mut regions, mut placements) = (Vec::new(), Vec::new());
        for part in 0..parts {
            let rect = Rect { x: part * side / parts, y: 0, width: side / parts, height: side };
            let [width, height] = rect.tile_size();
            let mut sheet = vec![[0; 4]; (width * height * 3 / 2) as usize];
            for (level, left) in (0..).zip([0, 0, width / 2, width * 3 / 4, width * 7 / 8]) {
                let top = if level == 0 { 0 } else { height };
                for (x, y) in
                    (0..height >> level).flat_map(|y| (0..width >> level).map(move |x| (x, y)))
                {
                    let at =
                        [rect.x + (x << level), y << level].map(|at| (at + 16 * side - 16) % side);
                    sheet[((top + y) * width + left + x) as usize] = texel(level, at);
                }
            }
            let entry = tables::texture(png([width, height * 3 / 2], &sheet));
            regions.push(Region { rect, image: entry.info.path.clone() });
            self.images.push(entry);
            placements.push(Placement { page: self.layout.pages.len() as u32, x: 32, y: 16 });
            self.layout.pages.push([width + 32, height + 16]);
        }
        let (source, size) = ("made.vtf".into(), [side; 2]);
        self.materials.textures.push(Texture {
            source,
            size,
            clamp: [false; 2],
            raw: false,
            regions,
        });
        self.layout.placements.push(placements);
        self.materials.textures.len() as u32 - 1
    }

    /// Lights the last face from one luxel at its left to another at its right.
    /// Luxels that must never show lie on both sides.
    pub(crate) fn light(&mut self, [left, right]: [[u8; 4]; 2]) {
        let (page, glare) = (self.light.pages.len(), [255, 0, 255, left[3] + 1]);
        self.images.push(tables::light_page(MAP, page, png([4, 1], &[glare, left, right, glare])));
        self.light.pages.push([4, 1]);
        let (page, scale, offset) = (page as u16, [2.0, 0.0], [-0.5, 0.0]);
        *self.light.faces.last_mut().unwrap() = Some(FaceLight {
            page,
            position: [1, 0],
            size: [2, 1],
            scale,
            offset,
            bumped: false,
            styles: [0, 255, 255, 255],
        });
    }

    pub(crate) fn info(&self) -> MapInfo {
        let (bounds, anchor) =
            (Some(Bounds::of([0; 3]).grown(99)), src2mcc_emit::schematic::anchor(&self.cells));
        MapInfo {
            name: MAP.into(),
            bounds,
            anchor,
            start: self.start,
            tables: tables::directory(MAP, []),
        }
    }

    /// Every entry but the manifest.
    pub(crate) fn entries(&self) -> Vec<Entry> {
        let tables = [
            tables::campaign(&Campaign { name: "tests".into(), maps: vec![MAP.into()] }),
            tables::map_info(&self.info()),
            tables::cells(MAP, &self.cells),
            tables::fragments(MAP, &Vec::from_iter(self.fragments.clone())),
            tables::collision(MAP, &self.collision),
            tables::faces(MAP, &self.faces),
            tables::light(MAP, &self.light),
            tables::materials(MAP, &self.materials),
            tables::pages(MAP, &self.layout),
            tables::entities(MAP, &self.entities),
        ];
        tables.map(Result::unwrap).into_iter().chain(self.images.clone()).collect()
    }

    pub(crate) fn scene(&self) -> Scene {
        let mut bundle = Bundle::new(Cursor::new(zip(with_manifest(self.entries())))).unwrap();
        Scene::load(&mut bundle, MAP).unwrap()
    }
}

pub(crate) fn with_manifest(mut entries: Vec<Entry>) -> Vec<Entry> {
    let infos: Vec<_> = entries.iter().map(|entry| entry.info.clone()).collect();
    entries.push(tables::manifest(&infos).unwrap());
    entries
}

pub(crate) fn zip(mut entries: Vec<Entry>) -> Vec<u8> {
    entries.sort_by(|a, b| a.info.path.cmp(&b.info.path));
    let mut writer = BundleWriter::new(Vec::new());
    entries.iter().for_each(|entry| writer.add(&entry.info, &entry.packed).unwrap());
    writer.finish().unwrap()
}
