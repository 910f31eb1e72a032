//! Checks a whole bundle.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Read, Seek};

use formats::bundle::table_name;

use super::parts::Host;
use super::{Bundle, BundleError, BundleSummary, EntryBytes, MapSummary, MapTables, Result};
use crate::image;
use crate::tables::{CAMPAIGN, MANIFEST, light_page_path};

impl<R: Read + Seek> Bundle<R> {
    /// Checks every size, hash, image and reference, and says what the bundle holds.
    pub fn verify(&mut self) -> Result<BundleSummary> {
        let bytes = self.verify_entries()?;
        let mut images = BTreeSet::new();
        let maps = self.campaign.maps.clone();
        let maps =
            maps.iter().map(|map| self.verify_map(map, &mut images)).collect::<Result<_>>()?;
        for (path, size) in images {
            self.image(&path, size)?;
        }
        Ok(BundleSummary {
            campaign: self.campaign.name.clone(),
            format_version: self.manifest.format_version,
            fingerprint: self.manifest.fingerprint,
            maps,
            bytes,
        })
    }

    /// Checks that the ZIP and the manifest hold the same entries.
    fn verify_entries(&mut self) -> Result<BTreeMap<String, EntryBytes>> {
        let mut bytes = BTreeMap::<String, EntryBytes>::new();
        let mut paths: BTreeSet<_> = self.manifest.entries.iter().map(|e| e.path.clone()).collect();
        for index in 0..self.archive.len() {
            let unreadable = |error: zip::result::ZipError| {
                BundleError::damaged(&format!("entry {index}"), error.to_string())
            };
            let file = self.archive.by_index_raw(index).map_err(unreadable)?;
            let path = String::from_utf8_lossy(file.name_raw()).into_owned();
            let total = bytes.entry(kind_of(&path).into()).or_default();
            total.entries += 1;
            total.size = total.size.saturating_add(file.size());
            total.packed_size = total.packed_size.saturating_add(file.compressed_size());
            paths.insert(path);
        }
        paths.remove(MANIFEST);
        paths.iter().try_for_each(|path| self.entry(path).map(drop))?;
        Ok(bytes)
    }

    /// Checks a map's tables, and adds the images that they name, with their sizes, to `images`.
    fn verify_map(
        &mut self,
        map: &str,
        images: &mut BTreeSet<(String, [u32; 2])>,
    ) -> Result<MapSummary> {
        let tables = MapTables::load(self, map)?;
        self.descriptor(map)?;
        let regions = tables.materials.textures.iter().flat_map(|texture| &texture.regions);
        images.extend(regions.map(|region| (region.image.clone(), image::sheet_size(region.rect))));
        for (index, size) in tables.light.pages.iter().enumerate() {
            images.insert((light_page_path(map, index), size.map(u32::from)));
        }
        let entities = self.entities(map)?;
        let parts = self.verify_parts(&Host { tables: &tables, entities: &entities })?;
        let summary = MapSummary::new(&tables, &entities, &self.verify_sounds(map)?, parts);
        let room = self.room(map)?.map(|room| self.verify_map(&room, images)).transpose()?;
        Ok(MapSummary { room: room.map(Box::new), ..summary })
    }
}

fn kind_of(path: &str) -> &str {
    match path.split('/').collect::<Vec<_>>()[..] {
        [MANIFEST | CAMPAIGN] | ["maps", _, "map.json"] => "index",
        ["sounds", _] => "audio",
        ["maps", _, "light", _] => "light_pages",
        ["maps", _, name, ..] | [name, _] => table_name(name),
        _ => "other",
    }
}
