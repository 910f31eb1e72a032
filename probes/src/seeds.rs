//! The inputs from which mutation starts.

use std::io::{self, Read};
use std::path::Path;

use flate2::read::GzDecoder;
use formats::bsp::{Directory, LumpId};
use formats::compression::Codec;
use formats::mdl::VTX_ENDINGS;

use crate::archives::{CODECS, packed, unzip, zip_entries};
use crate::outputs::{TABLES, first_section};
use crate::{maps, parts};

/// A name in lower case, and the content.
pub type File = (String, Vec<u8>);

/// Every file below `folder`, in order. Folders whose names start with a dot are passed over.
pub fn files_below(folder: &Path) -> io::Result<Vec<File>> {
    let mut files = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().to_lowercase());
        if !path.is_dir() {
            files.push((name, std::fs::read(path)?));
        } else if !name.starts_with('.') {
            let inside = files_below(&path)?.into_iter();
            files.extend(inside.map(|(rest, bytes)| (format!("{name}/{rest}"), bytes)));
        }
    }
    files.sort();
    Ok(files)
}

/// The files, with all that they hold, each in the form that its probe takes.
pub fn with_contents(mut files: Vec<File>) -> Vec<File> {
    let mut next = 0;
    while let Some((name, bytes)) = files.get(next) {
        let contents = contents(name, bytes, &files).unwrap_or_default().into_iter();
        let named = Vec::from_iter(contents.map(|(part, bytes)| (format!("{name}/{part}"), bytes)));
        files.extend(named);
        next += 1;
    }
    files
}

fn contents(name: &str, bytes: &[u8], all: &[File]) -> Option<Vec<File>> {
    let one = |part: &str, bytes| vec![(part.to_owned(), bytes)];
    let (stem, extension) = name.rsplit_once('.')?;
    Some(match extension {
        "bsp" => lumps(bytes)?,
        "zip" => [unzip(bytes).ok()?, streams(bytes)].concat(),
        "src2mc" => [entries(bytes)?, streams(bytes)].concat(),
        "bin" | "json" => tables(bytes),
        "mdl" => one("#model", model(stem, all)),
        "vmt" => one("#patch", parts::join([bytes, b"Water { $a 1 Proxies { Sine { b 2 } } }"])),
        "schem" => {
            let mut nbt = Vec::new();
            GzDecoder::new(bytes).read_to_end(&mut nbt).ok()?;
            one("#nbt", nbt)
        }
        _ => return None,
    })
}

fn lumps(map: &[u8]) -> Option<Vec<File>> {
    let (directory, mut parts) = (Directory::parse(map, map.len() as u64).ok()?, Vec::new());
    for (id, name) in LumpId::all().filter_map(|id| Some((id, id.name()?))) {
        let entry = directory.lump(id);
        let content = maps::content(map, entry).ok()?;
        let (ending, prefix) = match id {
            _ if content.is_empty() => continue,
            LumpId::LIGHTING | LumpId::LIGHTING_HDR => continue,
            LumpId::ENTITIES => ("#entities", Vec::new()),
            LumpId::GAME => ("#game", (entry.range.start as u32).to_le_bytes().into()),
            LumpId::PAKFILE => (".zip", Vec::new()),
            _ => ("#lump", vec![id.index() as u8, entry.version as u8]),
        };
        parts.push((format!("{name}{ending}"), [prefix, content].concat()));
        if let Some(size) = entry.unpacked_size {
            let stored = &map[entry.range.start as usize..entry.range.end as usize];
            parts.push(stream(name, Codec::ValveLzma, size, stored));
        }
    }
    Some(parts)
}

fn streams(zip: &[u8]) -> Vec<File> {
    let entries = zip_entries(zip).unwrap_or_default().into_iter().filter_map(|entry| {
        let codec = entry.codec.clone().ok().filter(|&codec| codec != Codec::Stored)?;
        Some(stream(&entry.path, codec, entry.size as u32, packed(zip, &entry).ok()?))
    });
    entries.collect()
}

fn stream(name: &str, codec: Codec, size: u32, packed: &[u8]) -> File {
    let number = CODECS.iter().take_while(|&&other| other != codec).count() as u8;
    (format!("{name}#packed"), [&[number], &size.to_le_bytes()[..], packed].concat())
}

fn entries(bundle: &[u8]) -> Option<Vec<File>> {
    let mut files = unzip(bundle).ok()?;
    let unsealed = parts::join(files.iter().flat_map(|(path, bytes)| [path.as_bytes(), bytes]));
    files.push(("#bundle".to_owned(), unsealed));
    Some(files)
}

/// A table and its first section, once for each decoder that accepts them.
fn tables(table: &[u8]) -> Vec<File> {
    let mut seeds = Vec::new();
    for bytes in first_section(table).into_iter().chain([table.to_vec()]) {
        let accepting = (0..).zip(TABLES).filter(|(_, (_, decode))| decode(&bytes).is_ok());
        for (number, (name, _)) in accepting {
            seeds.push((format!("{name}#table"), [&[number], &bytes[..]].concat()));
        }
    }
    seeds
}

fn model(stem: &str, all: &[File]) -> Vec<u8> {
    let is_part = |name: &str, endings: &[&str]| {
        name.strip_prefix(stem).is_some_and(|ending| endings.contains(&ending))
    };
    let part = |endings: &[&str]| {
        all.iter().find(|(name, _)| is_part(name, endings)).map_or(&[][..], |(_, bytes)| bytes)
    };
    parts::join([&[".mdl"][..], &[".vvd"], &VTX_ENDINGS, &[".ani"]].map(part))
}
