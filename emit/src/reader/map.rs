//! All the tables of one map, and the references between them.

use std::collections::BTreeSet;
use std::io::{Read, Seek};

use formats::bundle::{
    BlockKind, Cell, Cells, CollisionSection, Faces, FragmentsSection, Light, MapInfo, Materials,
    PageLayout, SectionPos, TableKind,
};

use super::props::PropTables;
use super::{Bundle, BundleError, Result, table_path};
use crate::tables::map_info_path;

/// Tiles start and end on a grid of this many texels.
const TILE_GRID: u32 = 16;
/// Texels on all of a map's pages, of textures or of light: 64 pages of the largest size.
const MOST_TEXELS: u64 = 64 << 24;

type Check = std::result::Result<(), String>;

/// A map's tables, its entities aside. Every index from one into another is in range.
pub(crate) struct MapTables {
    pub info: MapInfo,
    pub cells: Cells,
    pub fragments: Vec<(SectionPos, FragmentsSection)>,
    pub faces: Faces,
    pub collision: Vec<(SectionPos, CollisionSection)>,
    pub light: Light,
    pub materials: Materials,
    pub layout: PageLayout,
    pub props: PropTables,
}

impl MapTables {
    pub(crate) fn load(bundle: &mut Bundle<impl Read + Seek>, map: &str) -> Result<Self> {
        let (info, materials) = (bundle.map_info(map)?, bundle.materials(map)?);
        let tables = Self {
            cells: bundle.cells(map)?,
            fragments: bundle.fragments(map)?,
            faces: bundle.faces(map)?,
            collision: bundle.collision(map)?,
            light: bundle.light(map)?,
            layout: bundle.pages(map)?,
            props: PropTables::load(bundle, &info, &materials)?,
            info,
            materials,
        };
        let blame = |kind, check: Check| {
            check.map_err(|fault| BundleError::damaged(table_path(&tables.info, kind), fault))
        };
        blame(TableKind::Faces, tables.check_faces())?;
        blame(TableKind::Light, tables.check_light())?;
        blame(TableKind::Pages, tables.check_layout())?;
        blame(TableKind::Fragments, tables.check_owners())?;
        blame(TableKind::Collision, tables.check_collision())?;
        tables.check_info().map_err(|fault| BundleError::damaged(&map_info_path(map), fault))?;
        Ok(tables)
    }

    fn check_faces(&self) -> Check {
        let patches = self.fragments.iter().map(|(at, section)| (at, section.patches.len()));
        if !patches.eq(self.faces.patch_faces.iter().map(|(at, faces)| (at, faces.len()))) {
            return Err("it does not list one face for each patch of the fragments".into());
        }
        let count = self.materials.materials.len();
        match self.faces.faces.iter().find(|face| face.material as usize >= count) {
            Some(face) => Err(format!("material {} is named, of only {count}", face.material)),
            None => Ok(()),
        }
    }

    fn check_light(&self) -> Check {
        let (rows, faces) = (self.light.faces.len(), self.faces.faces.len());
        if rows != faces {
            return Err(format!("it has {rows} rows for {faces} faces"));
        }
        check_texels(self.light.pages.iter().map(|page| page.map(u32::from)))
    }

    fn check_layout(&self) -> Check {
        let (textures, PageLayout { pages, placements }) = (&self.materials.textures, &self.layout);
        if !textures.iter().map(|t| t.regions.len()).eq(placements.iter().map(Vec::len)) {
            return Err("it does not have one placement for each region".into());
        }
        check_texels(pages.iter().copied())?;
        let grid = |page: &[u32; 2]| page.map(|side| (side / TILE_GRID) as usize);
        let mut taken: Vec<_> = pages.iter().map(grid).map(|[w, h]| vec![false; w * h]).collect();
        let mut seen = BTreeSet::new();
        let regions = textures.iter().flat_map(|texture| &texture.regions);
        for (region, at) in regions.zip(placements.iter().flatten()) {
            // Textures with the same tile may share its place.
            if !seen.insert((at.page, at.x, at.y, &region.image, region.rect.tile_size())) {
                continue;
            }
            let ([x, y], [width, height]) = (grid(&[at.x, at.y]), grid(&region.rect.tile_size()));
            let [columns, rows] = grid(&pages[at.page as usize]);
            if x + width > columns || y + height > rows {
                return Err(format!("the tile `{}` reaches past its page", region.image));
            }
            for row in y..y + height {
                let span = &mut taken[at.page as usize][row * columns + x..][..width];
                if span.contains(&true) {
                    return Err(format!("the tile `{}` overlaps another", region.image));
                }
                span.fill(true);
            }
        }
        Ok(())
    }

    fn check_owners(&self) -> Check {
        for (position, section) in &self.fragments {
            for fragment in &section.fragments {
                let Some(offset) = fragment.owner.offset() else { continue };
                let cell = position.cell(fragment.cell);
                let owner: Cell = [0, 1, 2].map(|axis| cell[axis] + offset[axis]);
                if self.cells.get(owner) != Some(BlockKind::Surface) {
                    return Err(format!("a fragment's owner, {owner:?}, is not a surface block"));
                }
            }
        }
        Ok(())
    }

    fn check_collision(&self) -> Check {
        let mut cells = self.collision.iter().flat_map(|(position, section)| {
            section.blocks.iter().map(|&(index, _)| position.cell(index))
        });
        match cells.find(|&cell| self.cells.get(cell).is_none()) {
            Some(cell) => Err(format!("{cell:?} has a shape, but no block")),
            None => Ok(()),
        }
    }

    fn check_info(&self) -> Check {
        if self.cells.get(self.info.anchor).is_some() {
            return Err("the anchor's cell holds a block".into());
        }
        let drawn = self.fragments.iter().flat_map(|(position, section)| {
            section.fragments.iter().map(|fragment| position.cell(fragment.cell))
        });
        let outside = |&cell: &Cell| self.info.bounds.is_none_or(|bounds| !bounds.contains(cell));
        match self.cells.blocks().map(|(cell, _)| cell).chain(drawn).find(outside) {
            Some(cell) => Err(format!("the bounds leave out {cell:?}")),
            None => Ok(()),
        }
    }
}

fn check_texels(pages: impl Iterator<Item = [u32; 2]>) -> Check {
    match pages.map(|[width, height]| u64::from(width) * u64::from(height)).sum() {
        0..=MOST_TEXELS => Ok(()),
        texels => Err(format!("its pages have {texels} texels, and the limit is {MOST_TEXELS}")),
    }
}
