//! Each table as an entry of the bundle, under its proper name.

use std::collections::BTreeMap;

use formats::bundle::{
    Campaign, Cells, CollisionSection, Descriptor, Entities, Faces, FragmentsSection, Light,
    Manifest, ManifestEntry, MapInfo, Materials, Model, PackedSection, PageLayout, Props, Section,
    SectionPos, Sounds, Table, TableKind, WholeTable, join_sections,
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

/// A map's `props.json`.
pub fn props(map: &str, props: &Props) -> Result<Entry> {
    whole(props_table(map).path, props)
}

/// The row of `props.json` in [`MapInfo::tables`]. A reader can do without it.
pub fn props_table(map: &str) -> Table {
    Table { path: format!("maps/{map}/props.json"), version: Props::VERSION, required: false }
}

/// A model, named by its content so that maps share it.
pub fn model(model: &Model) -> Result<Entry> {
    let mut entry = Entry::deflated("", &model.encode()?);
    entry.info.path = format!("models/{}.bin", entry.info.sha256);
    Ok(entry)
}

/// A map's `descriptor.json`.
pub fn descriptor(map: &str, descriptor: &Descriptor) -> Result<Entry> {
    whole(descriptor_table(map).path, descriptor)
}

/// The descriptor's row in [`MapInfo::tables`]. A reader can do without it.
pub fn descriptor_table(map: &str) -> Table {
    Table {
        path: format!("maps/{map}/descriptor.json"),
        version: Descriptor::VERSION,
        required: false,
    }
}

/// A map's `sounds.json`.
pub fn sounds(map: &str, sounds: &Sounds) -> Result<Entry> {
    whole(sounds_table(map).path, sounds)
}

/// The sounds' row in [`MapInfo::tables`]. A reader can do without it.
pub fn sounds_table(map: &str) -> Table {
    Table { path: format!("maps/{map}/sounds.json"), version: Sounds::VERSION, required: false }
}

/// A sound's audio, named by its content so that maps share it.
pub fn audio(ogg: Vec<u8>) -> Entry {
    let mut entry = Entry::stored("", ogg);
    entry.info.path = format!("sounds/{}.ogg", entry.info.sha256);
    entry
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

/// A texture's tile, named by its content so that maps share it.
pub fn texture(png: Vec<u8>) -> Entry {
    let mut entry = Entry::stored("", png);
    entry.info.path = format!("textures/{}.png", entry.info.sha256);
    entry
}

/// The tables that every map has, for [`MapInfo::tables`].
pub fn directory(map: &str) -> BTreeMap<String, Table> {
    let table =
        |kind| Table { path: table_path(map, kind), version: kind.version(), required: true };
    TableKind::ALL.into_iter().map(|kind| (kind.name().into(), table(kind))).collect()
}

/// `manifest.json` for all the other entries, given in any order and each once.
pub fn manifest(entries: &[EntryInfo]) -> Result<Entry> {
    let listed = |EntryInfo { path, size, sha256, .. }| ManifestEntry { path, size, sha256 };
    whole(MANIFEST.into(), &Manifest::new(entries.iter().cloned().map(listed).collect()))
}

pub(crate) fn map_info_path(map: &str) -> String {
    format!("maps/{map}/map.json")
}

pub(crate) fn light_page_path(map: &str, index: usize) -> String {
    format!("maps/{map}/light/{index}.png")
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
