//! The directories of archives, and the way from a name in one to its bytes.

use camino::{Utf8Path, Utf8PathBuf};
use formats::{vpk, zip};
use rustc_hash::FxHashMap;

use super::Location;
use crate::db::Db;
use crate::files::{self, File};
use crate::{Code, Diagnostic, Fallible};

/// An archive's entries by content path.
#[derive(Debug, PartialEq)]
pub(crate) enum Archive {
    Vpk { path: Utf8PathBuf, directory: Location, entries: FxHashMap<String, vpk::Entry> },
    Zip { whole: Location, entries: FxHashMap<String, zip::Entry> },
}

fn damaged(error: impl std::fmt::Display) -> Box<Diagnostic> {
    Diagnostic::error(Code::BadArchive, error)
}

impl Archive {
    /// Each file's path and length, in no order.
    pub(crate) fn files(&self) -> Box<dyn Iterator<Item = (&str, u64)> + '_> {
        let length = |range: &std::ops::Range<u64>| range.end - range.start;
        match self {
            Self::Vpk { entries, .. } => Box::new(entries.values().map(move |entry| {
                (entry.path.as_str(), length(&entry.preload) + length(&entry.data))
            })),
            Self::Zip { entries, .. } => {
                Box::new(entries.values().map(|entry| (entry.path.as_str(), entry.size)))
            }
        }
    }

    pub(crate) fn locate(&self, db: &dyn Db, path: &str) -> Fallible<Option<Location>> {
        match self {
            Self::Vpk { path: vpk, directory, entries } => {
                entries.get(path).map(|entry| locate_in_vpk(db, vpk, directory, entry)).transpose()
            }
            Self::Zip { whole, entries } => {
                entries.get(path).map(|entry| locate_in_zip(whole, entry)).transpose()
            }
        }
    }
}

/// Reads the directory of the ZIP that fills `whole`.
pub(crate) fn zip_archive(whole: Location) -> Fallible<Archive> {
    let length = whole.len();
    let mut entries = FxHashMap::default();
    if length > 0 {
        let tail = whole.slice(length.saturating_sub(zip::TAIL_BYTES as u64)..length).read()?;
        let directory = whole.slice(zip::find_directory(&tail, length).map_err(damaged)?).read()?;
        let listed = zip::parse_directory(&directory).map_err(damaged)?;
        entries.extend(listed.into_iter().map(|entry| (entry.path.clone(), entry)));
    }
    Ok(Archive::Zip { whole, entries })
}

fn locate_in_zip(whole: &Location, entry: &zip::Entry) -> Fallible<Location> {
    let codec = entry.codec.clone().map_err(damaged)?;
    let after_header = whole.slice(entry.header_offset..u64::MAX);
    let header = after_header.slice(0..zip::LOCAL_HEADER_BYTES as u64).read()?;
    let start = zip::data_offset(&header).map_err(damaged)?;
    let packed = after_header.slice(start..start.saturating_add(entry.packed_size));
    if packed.len() < entry.packed_size {
        return Err(damaged("the archive ends before the file does"));
    }
    let size = if codec == formats::compression::Codec::Stored { packed.len() } else { entry.size };
    Ok(packed.unpacking(codec, size).checked_by(entry.crc32))
}

/// Reads a VPK's directory. There is none if the file is absent.
#[salsa::tracked]
pub(crate) fn vpk_archive(db: &dyn Db, file: File) -> Fallible<Option<Archive>> {
    let path = file.path(db);
    let Some(directory) = Location::of_file(db, path)? else { return Ok(None) };
    let read = || {
        let head = directory.slice(0..vpk::HEADER_BYTES as u64).read()?;
        let length = vpk::directory_len(&head).map_err(damaged)?;
        vpk::parse(&directory.slice(0..length).read()?).map_err(damaged)
    };
    let listed = read().map_err(|fault| fault.in_file(path))?.entries;
    let entries = listed.into_iter().map(|entry| (entry.path.clone(), entry)).collect();
    Ok(Some(Archive::Vpk { path: path.to_path_buf(), directory, entries }))
}

fn locate_in_vpk(
    db: &dyn Db,
    vpk: &Utf8Path,
    directory: &Location,
    entry: &vpk::Entry,
) -> Fallible<Location> {
    let data = match entry.archive {
        Some(number) if !entry.data.is_empty() => numbered_part(db, vpk, number)?,
        _ => directory.clone(),
    };
    let data = data.slice(entry.data.clone());
    if data.len() < entry.data.end - entry.data.start {
        return Err(damaged(format!("{vpk} is cut short before the file's end")));
    }
    Ok(directory.slice(entry.preload.clone()).followed_by(data).checked_by(entry.crc32))
}

fn numbered_part(db: &dyn Db, vpk: &Utf8Path, number: u16) -> Fallible<Location> {
    let stem = vpk.file_stem().unwrap_or_default().to_lowercase();
    let name = format!("{}_{number:03}.vpk", stem.strip_suffix("_dir").unwrap_or(&stem));
    let found = vpk.parent().and_then(|folder| files::find_below(db, folder, &name));
    let part = found.map(|path| Location::of_file(db, &path)).transpose()?.flatten();
    part.ok_or_else(|| damaged(format!("it lies in {name}, which is not beside {vpk}")))
}
