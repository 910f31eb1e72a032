//! Each table as an entry of the bundle, under its proper name.

use std::collections::BTreeMap;

use formats::bundle::{
    Campaign, Cells, CollisionSection, Entities, FORMAT_VERSION, Faces, FragmentsSection, Light,
    Manifest, ManifestEntry, MapInfo, Materials, Model, OptionalTable, Overlays, PackedSection,
    PageLayout, Section, SectionPos, Table, TableKind, WholeTable, host_name, join_sections,
    table_name,
};
use formats::{Error, Result};
use rayon::prelude::*;

use crate::{Entry, EntryInfo};

/// The entry that lists all others.
pub const MANIFEST: &str = "manifest.json";
/// The entry that lists the maps.
pub const CAMPAIGN: &str = "campaign.json";

/// A map's `cells.bin`.
pub fn cells(map: &str, cells: &Cells) -> Result<Entry> {
    sectioned(map, cells.sections.iter().collect())
}

/// A map's `fragments.bin`.
pub fn fragments(map: &str, sections: &[(SectionPos, FragmentsSection)]) -> Result<Entry> {
    sectioned(map, sections.iter().map(|(position, section)| (position, section)).collect())
}

/// A map's `overlay_fragments.bin`.
pub fn overlay_fragments(map: &str, sections: &[(SectionPos, FragmentsSection)]) -> Result<Entry> {
    let mut entry = fragments(map, sections)?;
    entry.info.path = format!("maps/{map}/{}", Overlays::FRAGMENTS_FILE);
    Ok(entry)
}

/// A map's `collision.bin`.
pub fn collision(map: &str, sections: &[(SectionPos, CollisionSection)]) -> Result<Entry> {
    sectioned(map, sections.iter().map(|(position, section)| (position, section)).collect())
}

/// A map's `faces.bin`.
pub fn faces(map: &str, faces: &Faces) -> Result<Entry> {
    whole(table_path(map, TableKind::Faces), faces)
}

/// A map's `light.bin`.
pub fn light(map: &str, light: &Light) -> Result<Entry> {
    whole(table_path(map, TableKind::Light), light)
}

/// A map's `materials.json`.
pub fn materials(map: &str, materials: &Materials) -> Result<Entry> {
    whole(table_path(map, TableKind::Materials), materials)
}

/// A map's `pages.json`.
pub fn pages(map: &str, layout: &PageLayout) -> Result<Entry> {
    whole(table_path(map, TableKind::Pages), layout)
}

/// A map's `entities.json`.
pub fn entities(map: &str, entities: &Entities) -> Result<Entry> {
    whole(table_path(map, TableKind::Entities), entities)
}

/// One of a map's optional tables.
pub fn optional<T: OptionalTable>(map: &str, table: &T) -> Result<Entry> {
    whole(optional_path::<T>(map), table)
}

/// Where a map's optional table `T` is.
pub fn optional_path<T: OptionalTable>(map: &str) -> String {
    format!("maps/{map}/{}", T::FILE)
}

/// An asset in `folder`, named by its content so that maps share it. It is compressed already.
pub fn stored_asset(folder: &str, extension: &str, bytes: Vec<u8>) -> Entry {
    named_by_content(Entry::stored("", bytes), folder, extension)
}

/// A binary asset in `folder`, named by its content so that maps share it.
pub fn binary_asset(folder: &str, asset: &impl WholeTable) -> Result<Entry> {
    Ok(named_by_content(Entry::deflated("", &asset.encode()?), folder, "bin"))
}

fn named_by_content(mut entry: Entry, folder: &str, extension: &str) -> Entry {
    entry.info.path = format!("{folder}/{}.{extension}", entry.info.sha256);
    entry
}

/// A model, named by its content so that maps share it.
pub fn model(model: &Model) -> Result<Entry> {
    binary_asset("models", model)
}

/// A sound's audio, named by its content so that maps share it.
pub fn audio(ogg: Vec<u8>) -> Entry {
    stored_asset("sounds", "ogg", ogg)
}

/// A map's `map.json`.
pub fn map_info(info: &MapInfo) -> Result<Entry> {
    whole(map_info_path(&info.name), info)
}

/// `campaign.json`.
pub fn campaign(campaign: &Campaign) -> Result<Entry> {
    whole(CAMPAIGN.into(), campaign)
}

/// One of a map's light pages.
pub fn light_page(map: &str, index: usize, png: Vec<u8>) -> Entry {
    Entry::stored(light_page_path(map, index), png)
}

/// One of a map's pages of vertex light.
pub fn prop_light_page(map: &str, index: usize, png: Vec<u8>) -> Entry {
    Entry::stored(prop_light_page_path(map, index), png)
}

/// A texture's tile, named by its content so that maps share it.
pub fn texture(png: Vec<u8>) -> Entry {
    stored_asset("textures", "png", png)
}

/// [`MapInfo::tables`]: the tables that every map has, and those of `others` in the map's folder.
pub fn directory<'a>(
    map: &str,
    others: impl IntoIterator<Item = &'a str>,
) -> BTreeMap<String, Table> {
    let folder = format!("maps/{map}/");
    let row = |file: &str, required| {
        let table = Table { path: format!("{folder}{file}"), version: FORMAT_VERSION, required };
        (table_name(file).to_owned(), table)
    };
    let files = others.into_iter().filter_map(|path| path.strip_prefix(&folder));
    let optional = files.filter(|file| !file.contains('/')).map(|file| row(file, false));
    let required = TableKind::ALL.map(|kind| {
        let (name, table) = row(kind.file(), true);
        // A room's entities are its host's.
        let owner = if kind == TableKind::Entities { host_name(map) } else { map };
        (name, Table { path: table_path(owner, kind), ..table })
    });
    optional.chain(required).collect()
}

/// `manifest.json` for all the other entries, given in any order and each once.
pub fn manifest(entries: &[EntryInfo]) -> Result<Entry> {
    let listed = |EntryInfo { path, size, sha256, packed_sha256, .. }| ManifestEntry {
        path,
        size,
        sha256,
        packed_sha256,
    };
    whole(MANIFEST.into(), &Manifest::new(entries.iter().cloned().map(listed).collect()))
}

pub(crate) fn map_info_path(map: &str) -> String {
    format!("maps/{map}/map.json")
}

pub(crate) fn light_page_path(map: &str, index: usize) -> String {
    format!("maps/{map}/light/{index}.png")
}

pub(crate) fn prop_light_page_path(map: &str, index: usize) -> String {
    format!("maps/{map}/prop_light/{index}.png")
}

fn table_path(map: &str, kind: TableKind) -> String {
    format!("maps/{map}/{}", kind.file())
}

fn whole(path: String, table: &impl WholeTable) -> Result<Entry> {
    let bytes = table.encode().map_err(|error| unwritable(&path, &error))?;
    Ok(Entry::deflated(path, &bytes))
}

fn sectioned<S: Section + Sync>(map: &str, sections: Vec<(&SectionPos, &S)>) -> Result<Entry> {
    let path = table_path(map, S::TABLE);
    let pack = |(position, section): (&SectionPos, &S)| PackedSection::new(*position, section);
    // Errors are picked out in order afterwards, so that which one shows does not depend on timing.
    let packed: Vec<_> = sections.into_par_iter().map(pack).collect();
    let bytes = packed.into_iter().collect::<Result<_>>().and_then(join_sections);
    Ok(Entry::stored(&path, bytes.map_err(|error| unwritable(&path, &error))?))
}

fn unwritable(path: &str, error: &Error) -> Error {
    Error::new(error.kind, format!("`{path}` cannot be encoded: {error}"))
}
