//! The textures and sounds of the generated campaign, wherever it keeps them.

use std::collections::BTreeMap;
use std::fs;
use std::ops::Range;

use anyhow::{Context as _, Result};
use camino::Utf8Path;
use formats::bsp::{Directory, LumpId};
use formats::{vpk, zip};

/// Each VTF and WAV, by its content path.
pub(super) fn read(root: &Utf8Path) -> Result<BTreeMap<String, Vec<u8>>> {
    let mut found = BTreeMap::new();
    let mut add = |path: &str, bytes: &[u8]| {
        if path.ends_with(".vtf") || path.ends_with(".wav") {
            found.insert(path.to_owned(), bytes.to_vec());
        }
    };
    for path in crate::files::below(root)? {
        let file = fs::read(root.join(&path))?;
        if path.ends_with(".bsp") {
            read_pakfile(&file, &mut add)?;
        } else if let Some(stem) = path.strip_suffix("_dir.vpk") {
            read_vpk(&file, &root.join(stem), &mut add)?;
        } else {
            add(&path, &file);
        }
    }
    Ok(found)
}

fn part(bytes: &[u8], range: Range<u64>) -> Result<&[u8]> {
    bytes.get(range.start as usize..range.end as usize).context("an archive is cut short")
}

fn read_pakfile(map: &[u8], add: &mut impl FnMut(&str, &[u8])) -> Result<()> {
    let directory = Directory::parse(map, map.len() as u64)?;
    let pakfile = part(map, directory.lump(LumpId::PAKFILE).range.clone())?;
    let listing = part(pakfile, zip::find_directory(pakfile, pakfile.len() as u64)?)?;
    for entry in zip::parse_directory(listing)? {
        let header = part(pakfile, entry.header_offset..pakfile.len() as u64)?;
        let start = zip::data_offset(header)?;
        add(&entry.path, part(header, start..start + entry.size)?);
    }
    Ok(())
}

fn read_vpk(directory: &[u8], stem: &Utf8Path, add: &mut impl FnMut(&str, &[u8])) -> Result<()> {
    let mut entries = vpk::parse(directory)?.entries;
    entries.sort_by_key(|entry| entry.archive);
    for together in entries.chunk_by(|a, b| a.archive == b.archive) {
        let number = together[0].archive.context("the campaign's data is in numbered archives")?;
        let archive = fs::read(format!("{stem}_{number:03}.vpk"))?;
        for entry in together {
            add(&entry.path, part(&archive, entry.data.clone())?);
        }
    }
    Ok(())
}
