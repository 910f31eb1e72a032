//! Reads a finished bundle, trusting none of it.

mod decor;
mod effects;
mod error;
mod light;
mod map;
mod movers;
mod parts;
mod prop_collision;
mod props;
mod sky;
mod sounds;
mod story;
mod summary;
mod verify;

use std::fs::File;
use std::io::{BufReader, Read, Seek};

use camino::Utf8Path;
use formats::bundle::{
    Campaign, Cells, CollisionSection, Descriptor, Entities, FORMAT_VERSION, Faces,
    FragmentsSection, Light, Manifest, MapInfo, Materials, OptionalTable, PageLayout, Section,
    SectionFile, SectionPos, TableKind, WholeTable, host_name,
};
use formats::{Digest, Error, ErrorKind};
use rayon::prelude::*;
use zip::ZipArchive;

pub use error::BundleError;
pub(crate) use map::MapTables;
pub use summary::{BlockCounts, BundleSummary, EntryBytes, FragmentArea, MapSummary};

use crate::image;
use crate::tables::{CAMPAIGN, MANIFEST, map_info_path};

const MOST_ENTRY_BYTES: u64 = 2 << 30;
const MOST_DEFLATED_BYTES: u64 = 256 << 20;

type Result<T> = std::result::Result<T, BundleError>;

/// An open bundle. Every entry is checked against the manifest as it is read.
#[derive(Debug)]
pub struct Bundle<R = BufReader<File>> {
    archive: ZipArchive<R>,
    manifest: Manifest,
    campaign: Campaign,
}

impl Bundle {
    /// Opens the bundle in a file.
    pub fn open(path: &Utf8Path) -> Result<Self> {
        Self::new(BufReader::new(File::open(path).map_err(BundleError::Io)?))
    }
}

impl<R: Read + Seek> Bundle<R> {
    /// Reads the manifest and the campaign, and checks the fingerprint.
    pub fn new(input: R) -> Result<Self> {
        let mut archive =
            ZipArchive::new(input).map_err(|error| BundleError::NotABundle(error.to_string()))?;
        if archive.index_for_name(MANIFEST).is_none() {
            return Err(BundleError::NotABundle(format!("the ZIP has no `{MANIFEST}`")));
        }
        let manifest = decode(MANIFEST, &unzip(&mut archive, MANIFEST)?)?;
        let campaign = decode(CAMPAIGN, &read_listed(&mut archive, &manifest, CAMPAIGN)?)?;
        Ok(Self { archive, manifest, campaign })
    }

    /// The list of entries.
    pub fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    /// The campaign's name and maps.
    pub fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    /// The bytes of an entry that the manifest lists.
    pub fn entry(&mut self, path: &str) -> Result<Vec<u8>> {
        read_listed(&mut self.archive, &self.manifest, path)
    }

    /// A map's `map.json`. Here and below, `map` may be the name of a [room](Self::room).
    ///
    /// A map that requires a table unknown to this reader is refused.
    pub fn map_info(&mut self, map: &str) -> Result<MapInfo> {
        if !self.has_map(map) {
            let maps = self.campaign.maps.clone();
            return Err(BundleError::NoSuchMap { name: map.into(), maps });
        }
        let path = map_info_path(map);
        let info: MapInfo = decode(&path, &self.entry(&path)?)?;
        check_directory(map, &info).map_err(|cause| BundleError::new(&path, cause))?;
        Ok(info)
    }

    /// A map's blocks.
    pub fn cells(&mut self, map: &str) -> Result<Cells> {
        Ok(Cells { sections: self.sectioned(map)?.into_iter().collect() })
    }

    /// A map's drawn geometry, by rising section.
    pub fn fragments(&mut self, map: &str) -> Result<Vec<(SectionPos, FragmentsSection)>> {
        self.sectioned(map)
    }

    /// A map's collision, by rising section.
    pub fn collision(&mut self, map: &str) -> Result<Vec<(SectionPos, CollisionSection)>> {
        self.sectioned(map)
    }

    /// A map's faces.
    pub fn faces(&mut self, map: &str) -> Result<Faces> {
        self.whole(map, TableKind::Faces)
    }

    /// Where a map's lightmaps lie.
    pub fn light(&mut self, map: &str) -> Result<Light> {
        self.whole(map, TableKind::Light)
    }

    /// A map's materials and textures.
    pub fn materials(&mut self, map: &str) -> Result<Materials> {
        self.whole(map, TableKind::Materials)
    }

    /// Where a map's textures go.
    pub fn pages(&mut self, map: &str) -> Result<PageLayout> {
        self.whole(map, TableKind::Pages)
    }

    /// A map's entities.
    pub fn entities(&mut self, map: &str) -> Result<Entities> {
        self.whole(map, TableKind::Entities)
    }

    /// A map's descriptor, if it has one of a version that this reader knows.
    pub fn descriptor(&mut self, map: &str) -> Result<Option<Descriptor>> {
        self.optional(map)
    }

    /// A map's optional table `T`, if it has one of a version that this reader knows.
    pub fn optional<T: OptionalTable>(&mut self, map: &str) -> Result<Option<T>> {
        let listed = self.map_info(map)?.tables.remove(T::name());
        let table = listed.filter(|table| table.version == FORMAT_VERSION);
        table.map(|table| decode(&table.path, &self.entry(&table.path)?)).transpose()
    }

    /// The texels of an image that must have this size.
    pub(crate) fn image(&mut self, path: &str, size: [u32; 2]) -> Result<Vec<[u8; 4]>> {
        image::decode(&self.entry(path)?, size).map_err(|cause| BundleError::new(path, cause))
    }

    /// Whether the campaign lists this map, or it is a room that a listed map has.
    fn has_map(&self, map: &str) -> bool {
        let (host, path) = (host_name(map), map_info_path(map));
        let is_there = || self.manifest.entries.binary_search_by(|one| one.path.cmp(&path)).is_ok();
        self.campaign.maps.iter().any(|name| name == host) && (host == map || is_there())
    }

    fn whole<T: WholeTable>(&mut self, map: &str, kind: TableKind) -> Result<T> {
        let info = self.map_info(map)?;
        let path = table_path(&info, kind);
        decode(path, &self.entry(path)?)
    }

    fn sectioned<S: Section + Send>(&mut self, map: &str) -> Result<Vec<(SectionPos, S)>> {
        let info = self.map_info(map)?;
        let path = table_path(&info, S::TABLE);
        decode_sections(&self.entry(path)?).map_err(|cause| BundleError::new(path, cause))
    }
}

/// The entry of a table, in a map that [`check_directory`] has passed.
fn table_path(info: &MapInfo, kind: TableKind) -> &str {
    &info.tables[kind.name()].path
}

fn check_directory(map: &str, info: &MapInfo) -> formats::Result<()> {
    for (name, table) in &info.tables {
        let kind = TableKind::ALL.into_iter().find(|kind| kind.name() == name);
        if kind.map_or(table.required, |kind| kind.version() != table.version) {
            let message = format!("it needs version {} of the table `{name}`", table.version);
            return Err(Error::unsupported(message));
        }
    }
    match TableKind::ALL.into_iter().find(|kind| !info.tables.contains_key(kind.name())) {
        Some(kind) => Err(Error::corrupt(format!("it lists no table `{}`", kind.name()))),
        None if info.name != map => Err(Error::corrupt(format!("it names `{}`", info.name))),
        None => Ok(()),
    }
}

fn decode<T: WholeTable>(path: &str, bytes: &[u8]) -> Result<T> {
    T::decode(bytes).map_err(|cause| BundleError::new(path, cause))
}

fn decode_sections<S: Section + Send>(bytes: &[u8]) -> formats::Result<Vec<(SectionPos, S)>> {
    let file = SectionFile::<S>::parse(bytes)?;
    let positions: Vec<_> = file.stored().map(|(position, _)| position).collect();
    let section = |position| Ok((position, file.section(position)?));
    // Collected twice, so that the error is the first in the file and not the first in time.
    positions.into_par_iter().map(section).collect::<Vec<_>>().into_iter().collect()
}

fn read_listed(
    archive: &mut ZipArchive<impl Read + Seek>,
    manifest: &Manifest,
    path: &str,
) -> Result<Vec<u8>> {
    let index = manifest.entries.binary_search_by(|entry| entry.path.as_str().cmp(path));
    let index = index.map_err(|_| BundleError::damaged(path, "it is not in the manifest"))?;
    let (listed, bytes) = (&manifest.entries[index], unzip(archive, path)?);
    if bytes.len() as u64 != listed.size {
        let fault = format!("it has {} bytes, and the manifest says {}", bytes.len(), listed.size);
        return Err(BundleError::damaged(path, fault));
    }
    if Digest::of(&bytes) != listed.sha256 {
        return Err(BundleError::damaged(path, "its SHA-256 is not the one in the manifest"));
    }
    Ok(bytes)
}

fn unzip(archive: &mut ZipArchive<impl Read + Seek>, path: &str) -> Result<Vec<u8>> {
    let file = archive.by_name(path).map_err(|error| match error {
        zip::result::ZipError::FileNotFound => BundleError::damaged(path, "it is not in the ZIP"),
        other => BundleError::damaged(path, other.to_string()),
    })?;
    let stored = file.compression() == zip::CompressionMethod::Stored;
    let (size, most) = (file.size(), if stored { MOST_ENTRY_BYTES } else { MOST_DEFLATED_BYTES });
    if size > most {
        let fault = format!("it claims {size} bytes, and the limit is {most}");
        return Err(BundleError::new(path, Error::new(ErrorKind::TooLarge, fault)));
    }
    // The buffer grows with what is really there. One byte more reaches the ZIP's own CRC check.
    let mut bytes = Vec::new();
    let read = file.take(size + 1).read_to_end(&mut bytes);
    read.map(|_| bytes).map_err(|error| BundleError::damaged(path, error.to_string()))
}
