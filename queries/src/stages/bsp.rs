//! Opening a map: where each lump's bytes are, once side files have had their say.

use formats::bsp::{Directory, HEADER_BYTES, LumpEntry, LumpId, SideFile};
use formats::compression::{self, Codec};
use formats::{Error, ErrorKind};

use super::Map;
use crate::content::{Archive, Content, Found, Location, find_in_games, zip_archive};
use crate::db::Db;
use crate::{Code, Diagnostic, Fallible, MapOrigin};

/// The engine looks for no more side files than this.
const MOST_SIDE_FILES: u32 = 128;

/// A map whose header has been read.
#[derive(Debug, PartialEq)]
pub(crate) struct OpenMap {
    pub directory: Directory,
    lumps: Vec<PlacedLump>,
}

#[derive(Debug, PartialEq)]
struct PlacedLump {
    entry: LumpEntry,
    file: Location,
    /// The side file that it comes from, if any.
    side_file: Option<String>,
}

/// A lump's bytes, unpacked.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RawLump {
    pub content: Content,
    pub version: u32,
}

/// The diagnostic for bytes that are not a map that we can read.
fn refused(error: Error) -> Box<Diagnostic> {
    let (code, verdict) = match error.kind {
        ErrorKind::Truncated => (Code::TruncatedMap, "the map is cut short"),
        ErrorKind::Corrupt => (Code::CorruptMap, "the map is damaged"),
        ErrorKind::Unsupported => (Code::UnsupportedMap, "this kind of map is not supported"),
        ErrorKind::Foreign => (Code::NotSourceMap, "this is not a Source map"),
        ErrorKind::TooLarge => (Code::LimitExceeded, "the map is too large"),
    };
    Diagnostic::error(code, format!("{verdict}: {error}"))
}

impl OpenMap {
    pub(crate) fn read(db: &dyn Db, origin: &MapOrigin) -> Fallible<Self> {
        let file = origin.locate(db)?;
        let head = file.slice(0..HEADER_BYTES as u64).read()?;
        let directory = Directory::parse(&head, file.len()).map_err(refused)?;
        let in_map = |id| PlacedLump {
            entry: directory.lump(id).clone(),
            file: file.clone(),
            side_file: None,
        };
        let mut lumps: Vec<_> = LumpId::all().map(in_map).collect();
        for number in 0..MOST_SIDE_FILES {
            let Some((name, file)) = origin.side_file(db, number)? else { break };
            let head = file.slice(0..SideFile::HEADER_BYTES as u64).read()?;
            let SideFile { id, entry } = SideFile::parse(&head, file.len())
                .map_err(|error| refused(error).in_file(&name))?;
            lumps[id.index()] = PlacedLump { entry, file, side_file: Some(name) };
        }
        Ok(Self { directory, lumps })
    }

    pub(crate) fn entry(&self, id: LumpId) -> &LumpEntry {
        &self.lumps[id.index()].entry
    }

    /// Whether the light to use is the HDR bake. Its faces and luxels go together.
    pub(crate) fn has_hdr_light(&self) -> bool {
        self.has(LumpId::LIGHTING_HDR)
            && (self.has(LumpId::FACES_HDR) || !self.has(LumpId::LIGHTING))
    }

    /// The face lump that goes with the light.
    pub(crate) fn face_lump(&self) -> LumpId {
        let wanted = self.has_hdr_light() || !self.has(LumpId::FACES);
        if wanted && self.has(LumpId::FACES_HDR) { LumpId::FACES_HDR } else { LumpId::FACES }
    }

    fn has(&self, id: LumpId) -> bool {
        !self.entry(id).range.is_empty()
    }

    pub(crate) fn locate(&self, id: LumpId) -> Fallible<Location> {
        let PlacedLump { entry, file, side_file } = &self.lumps[id.index()];
        let bytes = file.slice(entry.range.clone());
        // A side file's header cannot say that its lump is compressed.
        if entry.unpacked_size.is_none() && side_file.is_none() {
            return Ok(bytes);
        }
        Ok(match compression::valve_lzma_size(&bytes.slice(0..17).read()?) {
            Some(size) => bytes.unpacking(Codec::ValveLzma, size as u64),
            None => bytes,
        })
    }

    /// Names the lump, and where it is, in a fault that came from reading its bytes.
    pub(crate) fn blame(&self, id: LumpId, mut fault: Box<Diagnostic>) -> Box<Diagnostic> {
        let PlacedLump { entry, side_file, .. } = &self.lumps[id.index()];
        if fault.code == Code::BadArchive {
            fault.code = Code::CorruptMap;
        }
        if matches!(fault.code, Code::CorruptMap | Code::LimitExceeded) {
            let (offset, cause) = (entry.range.start, &fault.message);
            fault.message = format!("{id}, at offset {offset} of the file, is damaged: {cause}");
        }
        fault.path = fault.path.or_else(|| side_file.clone());
        fault
    }

    pub(crate) fn pakfile(&self) -> Fallible<Archive> {
        let id = LumpId::PAKFILE;
        zip_archive(self.lumps[id.index()].file.slice(self.entry(id).range.clone()))
            .map_err(|fault| self.blame(id, fault))
    }
}

/// What a query that keeps its result gives.
type Kept<'db, T> = Result<&'db T, &'db Box<Diagnostic>>;

/// The map's header. Here and below, a room shares what its host has read.
pub(crate) fn open(db: &dyn Db, map: Map) -> Kept<'_, OpenMap> {
    open_file(db, map.host(db))
}

pub(crate) fn raw_lump(db: &dyn Db, map: Map, id: LumpId) -> Fallible<RawLump> {
    lump_of_file(db, map.host(db), id)
}

pub(crate) fn pakfile(db: &dyn Db, map: Map) -> Kept<'_, Archive> {
    pakfile_of_file(db, map.host(db))
}

/// Looks a content path up for a map: in its pakfile, then in the games.
pub(crate) fn find(db: &dyn Db, map: Map, path: String) -> &Option<Found> {
    match pakfile(db, map).is_ok_and(|pakfile| pakfile.contains(&path)) {
        true => find_in_pakfile(db, map.host(db), path),
        false => find_in_games(db, map.settings(db).search(db), path),
    }
}

#[salsa::tracked(returns(as_ref))]
fn open_file(db: &dyn Db, map: Map) -> Fallible<OpenMap> {
    OpenMap::read(db, map.origin(db))
}

#[salsa::tracked(returns(clone))]
fn lump_of_file(db: &dyn Db, map: Map, id: LumpId) -> Fallible<RawLump> {
    let open = open(db, map)?;
    let content = open.locate(id).and_then(|location| Content::at(db, location));
    let content = content.map_err(|fault| open.blame(id, fault))?;
    Ok(RawLump { content, version: open.entry(id).version })
}

#[salsa::tracked(returns(as_ref))]
fn pakfile_of_file(db: &dyn Db, map: Map) -> Fallible<Archive> {
    open(db, map)?.pakfile()
}

#[salsa::tracked]
fn find_in_pakfile(db: &dyn Db, map: Map, path: String) -> Option<Found> {
    Found::new(db, None, pakfile(db, map).ok()?.locate(db, &path))
}
