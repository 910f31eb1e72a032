//! Overlays, details, sprites and ropes, and their references to the rest of their map.

use std::collections::BTreeSet;
use std::io::{Read, Seek};

use formats::bundle::{
    BlockKind, Details, FragmentsSection, OptionalTable, Overlays, Ropes, SectionPos, Sprites,
    table_name,
};

use super::parts::{Counts, Host};
use super::{Bundle, BundleError, MapTables, Result, decode_sections};
use crate::tables::optional_path;

type Sections = Vec<(SectionPos, FragmentsSection)>;

impl<R: Read + Seek> Bundle<R> {
    /// The fragments of a map's overlays and decals. There are none without that table.
    pub fn overlay_fragments(&mut self, map: &str) -> Result<Sections> {
        let listed = self.map_info(map)?.tables.remove(table_name(Overlays::FRAGMENTS_FILE));
        let Some(path) = listed.map(|table| table.path) else { return Ok(Vec::new()) };
        decode_sections(&self.entry(&path)?).map_err(|cause| BundleError::new(&path, cause))
    }

    /// The fragments of `table`, once it is known to have a sound row for each of their patches.
    pub(crate) fn fragments_of(&mut self, map: &MapTables, table: &Overlays) -> Result<Sections> {
        let sections = self.overlay_fragments(&map.info.name)?;
        check_patches(map, table, &sections).map(|()| sections).map_err(|fault| {
            BundleError::damaged(&optional_path::<Overlays>(&map.info.name), fault)
        })
    }

    pub(super) fn verify_overlays(&mut self, host: &Host<'_>, table: &Overlays) -> Result<Counts> {
        let (sections, all) = (self.fragments_of(host.tables, table)?, table.overlays.iter());
        host.check_entities::<Overlays>(all.clone().filter_map(|one| one.entity))?;
        check_materials::<Overlays>(host, all.clone().map(|one| &one.material))?;
        let decals = all.filter(|one| one.order == Overlays::DECAL_ORDER).count();
        let fragments = sections.iter().map(|(_, section)| section.fragments.len()).sum();
        let overlays = table.overlays.len() - decals;
        Ok(vec![("overlays", overlays), ("decals", decals), ("fragments", fragments)])
    }

    pub(super) fn verify_details(&mut self, host: &Host<'_>, table: &Details) -> Result<Counts> {
        let models = table.details.iter().filter(|detail| detail.is_model).count();
        let cards = table.details.len() - models;
        check_materials::<Details>(host, (cards > 0).then_some(&table.material))?;
        Ok(vec![("cards", cards), ("models", models)])
    }

    pub(super) fn verify_sprites(&mut self, host: &Host<'_>, table: &Sprites) -> Result<Counts> {
        host.check_entities::<Sprites>(table.sprites.iter().map(|one| one.entity))?;
        check_materials::<Sprites>(host, table.sprites.iter().flat_map(|one| &one.materials))?;
        Ok(vec![("sprites", table.sprites.len())])
    }

    pub(super) fn verify_ropes(&mut self, host: &Host<'_>, table: &Ropes) -> Result<Counts> {
        host.check_entities::<Ropes>(table.ropes.iter().flat_map(|rope| rope.entities))?;
        check_materials::<Ropes>(host, table.ropes.iter().map(|rope| &rope.material))?;
        Ok(vec![("ropes", table.ropes.len())])
    }
}

fn check_materials<'a, T: OptionalTable>(
    host: &Host<'_>,
    named: impl IntoIterator<Item = &'a String>,
) -> Result<()> {
    let listed: BTreeSet<_> = host.tables.materials.materials.iter().map(|one| &one.name).collect();
    match named.into_iter().find(|name| !listed.contains(name)) {
        Some(name) => Err(host.fault::<T>(format!("the material `{name}` is not listed"))),
        None => Ok(()),
    }
}

fn check_patches(
    map: &MapTables,
    table: &Overlays,
    sections: &Sections,
) -> std::result::Result<(), &'static str> {
    let patches = sections.iter().map(|(position, section)| (position.0, section.patches.len()));
    if !patches.eq(table.sections.iter().map(|rows| (rows.section, rows.patches.len()))) {
        return Err("it does not have one row for each patch of its fragments");
    }
    let mut rows = table.sections.iter().flat_map(|rows| &rows.patches);
    if rows.any(|&[_, face]| face as usize >= map.faces.faces.len()) {
        return Err("a patch lies on a face that is not listed");
    }
    let mut owners = sections.iter().flat_map(|(position, section)| {
        section.fragments.iter().filter_map(|fragment| {
            let (cell, offset) = (position.cell(fragment.cell), fragment.owner.offset()?);
            Some([0, 1, 2].map(|axis| cell[axis] + offset[axis]))
        })
    });
    match owners.all(|owner| map.cells.get(owner) == Some(BlockKind::Surface)) {
        true => Ok(()),
        false => Err("a fragment's owner is not a surface block"),
    }
}
