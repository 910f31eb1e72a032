//! The directories of archives, and the way from a name in one to its bytes.

use std::ops::Range;

use formats::{ErrorKind, gma, stream, vpk, zip};
use rustc_hash::FxHashMap;

use super::remote::{RemoteParts, download};
use super::{Location, Pin, Wrapper, seekable, zip_layout};
use crate::db::Db;
use crate::files::{self, File};
use crate::{Code, Diagnostic, Fallible};

/// How much of an addon is read in turn, until its index is whole.
const GMA_INDEX_BYTES: [u64; 4] = [16 << 10, 256 << 10, 4 << 20, 64 << 20];

/// An archive's entries by content path.
#[derive(Debug, PartialEq)]
pub(crate) enum Archive {
    Vpk { parts: Parts, directory: Location, entries: FxHashMap<String, vpk::Entry> },
    Zip { whole: Location, entries: FxHashMap<String, zip::Entry> },
    Gma { whole: Location, entries: FxHashMap<String, gma::Entry> },
}

/// Where a VPK's numbered parts are.
#[derive(Debug, PartialEq)]
pub(crate) enum Parts {
    /// Beside this `_dir` file.
    Local(File),
    Remote(RemoteParts),
}

pub(super) fn damaged(error: impl std::fmt::Display) -> Box<Diagnostic> {
    Diagnostic::error(Code::BadArchive, error)
}

pub(super) fn cut_short() -> Box<Diagnostic> {
    damaged("the archive ends before the file does")
}

impl Archive {
    /// Each file's path and length, in no order.
    pub(crate) fn files(&self) -> Box<dyn Iterator<Item = (&str, u64)> + '_> {
        match self {
            Self::Vpk { entries, .. } => {
                Box::new(entries.values().map(|entry| (entry.path.as_str(), entry.size())))
            }
            Self::Zip { entries, .. } => {
                Box::new(entries.values().map(|entry| (entry.path.as_str(), entry.size)))
            }
            Self::Gma { entries, .. } => Box::new(
                entries.values().map(|one| (one.path.as_str(), one.data.end - one.data.start)),
            ),
        }
    }

    /// Whether it lists `path`. Nothing is read or fetched.
    pub(crate) fn contains(&self, path: &str) -> bool {
        match self {
            Self::Vpk { entries, .. } => entries.contains_key(path),
            Self::Zip { entries, .. } => entries.contains_key(path),
            Self::Gma { entries, .. } => entries.contains_key(path),
        }
    }

    pub(crate) fn locate(&self, db: &dyn Db, path: &str) -> Fallible<Option<Location>> {
        let located = match self {
            Self::Vpk { parts, directory, entries } => {
                entries.get(path).map(|entry| locate_in_vpk(db, parts, directory, entry))
            }
            Self::Zip { whole, entries } => entries.get(path).map(|one| locate_in_zip(whole, one)),
            Self::Gma { whole, entries } => entries.get(path).map(|entry| {
                Ok(whole_range(whole, &entry.data, "the addon")?.checked_by(entry.crc32))
            }),
        };
        located.transpose()
    }
}

fn whole_range(file: &Location, range: &Range<u64>, name: &str) -> Fallible<Location> {
    let bytes = file.slice(range.clone());
    if bytes.len() < range.end - range.start {
        return Err(damaged(format!("{name} is cut short before the file's end")));
    }
    Ok(bytes)
}

fn zip_directory(whole: &Location) -> Fallible<Vec<u8>> {
    let length = whole.len();
    let tail = whole.slice(length.saturating_sub(zip::TAIL_BYTES as u64)..length).read()?;
    whole.slice(zip::find_directory(&tail, length).map_err(damaged)?).read()
}

/// Reads the directory of the pakfile that fills `whole`.
pub(crate) fn zip_archive(whole: Location) -> Fallible<Archive> {
    let directory = if whole.len() > 0 { zip_directory(&whole)? } else { Vec::new() };
    let listed = zip::parse_directory(&directory).map_err(damaged)?;
    let entries = listed.into_iter().map(|entry| (entry.path.clone(), entry)).collect();
    Ok(Archive::Zip { whole, entries })
}

fn read_download_zip(whole: Location) -> Fallible<Archive> {
    let listed = zip::parse_dos_directory(&zip_directory(&whole)?).map_err(damaged)?;
    Ok(Archive::Zip { entries: zip_layout::by_content_path(listed), whole })
}

/// Where an entry's packed bytes lie, given the start of its local header.
pub(super) fn packed_range(entry: &zip::Entry, header: &[u8]) -> Fallible<Range<u64>> {
    let start = entry.header_offset.saturating_add(zip::data_offset(header).map_err(damaged)?);
    Ok(start..start.saturating_add(entry.packed_size))
}

fn locate_in_zip(whole: &Location, entry: &zip::Entry) -> Fallible<Location> {
    let codec = entry.codec.clone().map_err(damaged)?;
    let after_header = whole.slice(entry.header_offset..u64::MAX);
    let header = after_header.slice(0..zip::LOCAL_HEADER_BYTES as u64).read()?;
    let packed = whole.slice(packed_range(entry, &header)?);
    if packed.len() < entry.packed_size {
        return Err(cut_short());
    }
    let size = if codec == formats::compression::Codec::Stored { packed.len() } else { entry.size };
    Ok(packed.unpacking(codec, size).checked_by(entry.crc32))
}

fn read_gma(db: &dyn Db, file: Location) -> Fallible<Archive> {
    let is_wrapped = stream::is_lzma_file(&file.slice(0..16).read()?);
    let whole = seekable(db, file, is_wrapped.then_some(Wrapper::Lzma))?;
    for length in GMA_INDEX_BYTES {
        let listed = match gma::parse(&whole.slice(0..length).read()?) {
            Err(error) if error.kind == ErrorKind::Truncated && length < whole.len() => continue,
            parsed => parsed.map_err(damaged)?,
        };
        let entries = listed.into_iter().map(|entry| (entry.path.clone(), entry)).collect();
        return Ok(Archive::Gma { whole, entries });
    }
    Err(Diagnostic::error(Code::LimitExceeded, "the addon's index is longer than 64 MiB"))
}

fn read_vpk(directory: Location, parts: impl FnOnce(&[vpk::Entry]) -> Parts) -> Fallible<Archive> {
    let head = directory.slice(0..vpk::HEADER_BYTES as u64).read()?;
    let length = vpk::directory_len(&head).map_err(damaged)?;
    let listed = vpk::parse(&directory.slice(0..length).read()?).map_err(damaged)?.entries;
    let parts = parts(&listed);
    let entries = listed.into_iter().map(|entry| (entry.path.clone(), entry)).collect();
    Ok(Archive::Vpk { parts, directory, entries })
}

fn on_disk(
    db: &dyn Db,
    file: File,
    read: impl FnOnce(Location) -> Fallible<Archive>,
) -> Fallible<Option<Archive>> {
    let path = file.path(db);
    Location::of_file(db, path)?.map(read).transpose().map_err(|fault| fault.in_file(path))
}

/// Reads a VPK's directory. There is none if the file is absent.
#[salsa::tracked]
pub(crate) fn vpk_archive(db: &dyn Db, file: File) -> Fallible<Option<Archive>> {
    on_disk(db, file, |directory| read_vpk(directory, |_| Parts::Local(file)))
}

/// Reads the directory of a ZIP that someone has published. There is none if the file is absent.
#[salsa::tracked]
pub(super) fn download_zip_archive(db: &dyn Db, file: File) -> Fallible<Option<Archive>> {
    on_disk(db, file, read_download_zip)
}

/// Reads an addon's index. There is none if the file is absent.
#[salsa::tracked]
pub(super) fn gma_archive(db: &dyn Db, file: File) -> Fallible<Option<Archive>> {
    on_disk(db, file, |whole| read_gma(db, whole))
}

/// Reads the directory of an archive on a server. Its bytes say what it is, as its URL may not.
#[salsa::tracked]
pub(super) fn remote_archive(db: &dyn Db, url: String, pin: Pin) -> Fallible<Option<Archive>> {
    let file = download(db, url.clone(), pin)?;
    let head = file.slice(0..vpk::HEADER_BYTES as u64).read()?;
    let archive = if head.starts_with(b"PK") {
        read_download_zip(file)
    } else if head.starts_with(gma::MAGIC) || stream::is_lzma_file(&head) {
        read_gma(db, file)
    } else if vpk::directory_len(&head).is_err_and(|error| error.kind == ErrorKind::Foreign) {
        let help = "if it is a map, give it a `name`; of a VPK, declare the `_dir` file";
        Err(damaged("it is no ZIP, addon or VPK directory").with_help(help))
    } else {
        read_vpk(file, |entries| Parts::Remote(RemoteParts::new(&url, pin, entries)))
    };
    archive.map(Some).map_err(|fault| fault.in_file(url))
}

fn locate_in_vpk(
    db: &dyn Db,
    parts: &Parts,
    directory: &Location,
    entry: &vpk::Entry,
) -> Fallible<Location> {
    let preload = directory.slice(entry.preload.clone());
    let data = match (parts, entry.archive) {
        (Parts::Remote(parts), Some(number)) => return parts.locate(db, number, entry, &preload),
        (Parts::Remote(_), None) => whole_range(directory, &entry.data, "the VPK")?,
        (Parts::Local(vpk), Some(number)) => {
            whole_range(numbered_part(db, *vpk, number)?, &entry.data, vpk.path(db).as_str())?
        }
        (Parts::Local(vpk), None) => whole_range(directory, &entry.data, vpk.path(db).as_str())?,
    };
    Ok(Location::joined([preload, data]).checked_by(entry.crc32))
}

#[salsa::tracked(returns(as_ref))]
fn numbered_part(db: &dyn Db, directory: File, number: u16) -> Fallible<Location> {
    let vpk = directory.path(db);
    let stem = formats::text::fold(vpk.file_stem().unwrap_or_default());
    let name = format!("{}_{number:03}.vpk", stem.strip_suffix("_dir").unwrap_or(&stem));
    let found = vpk.parent().and_then(|folder| files::find_below(db, folder, &name));
    let part = found.map(|path| Location::of_file(db, &path)).transpose()?.flatten();
    part.ok_or_else(|| damaged(format!("it lies in {name}, which is not beside {vpk}")))
}
