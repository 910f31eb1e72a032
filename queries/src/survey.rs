//! Figures about a map or an archive as it is, for `inspect`.

use std::collections::{BTreeMap, BTreeSet};

use camino::Utf8Path;
use formats::bsp::entities::{self, Entity};
use formats::bsp::{self, LumpId, Record};
use formats::vmt;
use serde::Serialize;

use crate::content::{Archive, vpk_archive};
use crate::locate::point_to_directory;
use crate::stages::bsp::OpenMap;
use crate::{Code, Diagnostic, Fallible, Locator, MapOrigin, files};

/// What a BSP holds. The fields are the keys of `inspect`'s JSON.
#[derive(Clone, Debug, Serialize)]
pub struct MapSurvey {
    pub bsp_version: u32,
    pub revision: u32,
    pub lzma: bool,
    pub faces: usize,
    pub brushes: usize,
    pub displacements: usize,
    pub static_props: u32,
    pub entities: usize,
    pub outputs: usize,
    pub brush_entities: usize,
    pub ldr_light_bytes: u64,
    pub hdr_light_bytes: u64,
    pub packed_files: usize,
    pub materials: usize,
    pub sky_camera: bool,
    pub level_changes: BTreeSet<String>,
    pub lumps: Vec<LumpSurvey>,
}

/// One lump that is not empty.
#[derive(Clone, Debug, Serialize)]
pub struct LumpSurvey {
    /// Its number.
    pub index: usize,
    /// Its name, if we know it.
    pub name: Option<&'static str>,
    /// The version of its records.
    pub version: u32,
    /// Its length in the file.
    pub stored_bytes: u64,
    /// Its length unpacked.
    pub bytes: u64,
}

/// What an archive holds.
#[derive(Clone, Debug, Serialize)]
pub struct ArchiveSurvey {
    /// Each file's length, by its content path.
    pub files: BTreeMap<String, u64>,
    /// Why some of them cannot be read, each cause once.
    pub faults: BTreeSet<String>,
}

impl OpenMap {
    fn parse<T>(&self, id: LumpId, parse: impl Fn(&[u8]) -> formats::Result<T>) -> Fallible<T> {
        let read = || {
            parse(&self.locate(id)?.read()?)
                .map_err(|error| Diagnostic::error(Code::CorruptMap, error))
        };
        read().map_err(|fault| self.blame(id, fault))
    }

    fn records<T: Record>(&self, id: LumpId) -> Fallible<Vec<T>> {
        self.parse(id, |bytes| T::parse_lump(bytes, self.entry(id).version))
    }

    /// The materials by their own names, without the compiler's patches and the tool textures.
    fn material_count(&self) -> Fallible<usize> {
        let names = self.records::<u8>(LumpId::TEXTURE_NAMES)?;
        let offsets = self.records::<u32>(LumpId::TEXTURE_NAME_OFFSETS)?;
        let all = offsets.into_iter().filter_map(|offset| bsp::texture_name(&names, offset));
        let folded = all.map(|name| vmt::original_name(&name).unwrap_or(name));
        Ok(folded.filter(|name| !name.starts_with("tools/")).collect::<BTreeSet<_>>().len())
    }

    fn survey(&self) -> Fallible<MapSurvey> {
        let entities = self.parse(LumpId::ENTITIES, entities::parse)?;
        let game_offset = self.entry(LumpId::GAME).range.start;
        let count_props = |bytes: &[u8]| {
            let children = bsp::game_lumps(bytes, game_offset)?;
            Ok(bsp::static_props(&children, self.directory.version)?.props.len() as u32)
        };
        let mut lumps = Vec::new();
        for id in LumpId::all().filter(|&id| !self.entry(id).range.is_empty()) {
            let (entry, bytes) = (self.entry(id), self.locate(id)?.len());
            let stored_bytes = entry.range.end - entry.range.start;
            lumps.push(LumpSurvey {
                index: id.index(),
                name: id.name(),
                version: entry.version,
                stored_bytes,
                bytes,
            });
        }
        Ok(MapSurvey {
            bsp_version: self.directory.version,
            revision: self.directory.revision,
            lzma: LumpId::all().any(|id| self.entry(id).unpacked_size.is_some()),
            faces: self.records::<bsp::Face>(self.face_lump())?.len(),
            brushes: self.records::<bsp::Brush>(LumpId::BRUSHES)?.len(),
            displacements: self.records::<bsp::DispInfo>(LumpId::DISPINFO)?.len(),
            static_props: self.parse(LumpId::GAME, count_props)?,
            entities: entities.len(),
            outputs: entities.iter().flat_map(Entity::outputs).count(),
            brush_entities: entities.iter().filter_map(Entity::brush_model).count(),
            ldr_light_bytes: self.locate(LumpId::LIGHTING)?.len(),
            hdr_light_bytes: self.locate(LumpId::LIGHTING_HDR)?.len(),
            packed_files: self.pakfile()?.files().count(),
            materials: self.material_count()?,
            sky_camera: entities.iter().any(|entity| entity.class() == "sky_camera"),
            level_changes: entities.iter().filter_map(level_change).collect(),
            lumps,
        })
    }
}

fn level_change(entity: &Entity) -> Option<String> {
    let next = entity.get("map").filter(|_| entity.class() == "trigger_changelevel");
    next.map(str::to_lowercase).filter(|name| !name.is_empty())
}

impl Locator<'_> {
    /// Reads a map's own figures.
    pub fn survey_map(self, origin: &MapOrigin) -> Fallible<MapSurvey> {
        let survey = OpenMap::read(self.db, origin).and_then(|map| map.survey());
        survey.map_err(|fault| fault.in_file(origin))
    }

    /// Lists a VPK, and checks that its parts are there.
    pub fn survey_vpk(self, path: &Utf8Path) -> Fallible<ArchiveSurvey> {
        let archive: &Archive = match vpk_archive(self.db, files::file(self.db, path)) {
            Ok(Some(archive)) => archive,
            Ok(None) => {
                return Err(
                    Diagnostic::error(Code::ReadFailed, "there is no such file").in_file(path)
                );
            }
            Err(fault) => return Err(point_to_directory(path, fault.clone())),
        };
        let faults = archive.files().filter_map(|(name, _)| archive.locate(self.db, name).err());
        Ok(ArchiveSurvey {
            files: archive.files().map(|(name, size)| (name.to_owned(), size)).collect(),
            faults: faults.map(|fault| fault.message).collect(),
        })
    }
}
