//! VPK archives, versions 1 and 2.

use std::collections::BTreeMap;

use crate::bytes::{fit, put, record};

/// The archive number of the directory file itself.
const IN_DIRECTORY: u16 = 0x7FFF;

/// One file of a VPK, and where its bytes go.
#[derive(Clone, Debug)]
pub struct VpkEntry {
    /// With forward slashes. It needs no folder or extension.
    pub path: String,
    /// May be empty.
    pub contents: Vec<u8>,
    /// How many leading bytes are kept in the tree. The whole length or more means preload only.
    pub preload: usize,
    /// The numbered archive that holds the rest, or none for the directory file.
    pub archive: Option<u16>,
}

impl VpkEntry {
    /// An entry in the directory file, with nothing preloaded.
    pub fn new(path: &str, contents: impl Into<Vec<u8>>) -> Self {
        Self { path: path.to_owned(), contents: contents.into(), preload: 0, archive: None }
    }

    /// Keeps up to this many leading bytes in the tree.
    pub fn preloaded(self, bytes: usize) -> Self {
        Self { preload: bytes, ..self }
    }

    /// Puts the bytes in a numbered archive.
    pub fn in_archive(self, number: u16) -> Self {
        Self { archive: Some(number), ..self }
    }

    /// Extension, folder and name. A lone space stands for a part that is absent.
    fn parts(&self) -> [&str; 3] {
        let (folder, file) = self.path.rsplit_once('/').unwrap_or((" ", &self.path));
        let (name, extension) = file.rsplit_once('.').unwrap_or((file, " "));
        [extension, folder, if name.is_empty() { " " } else { name }]
    }
}

/// `<stem>_dir.vpk`, then each `<stem>_NNN.vpk`. Version 2's optional checksums are left out.
pub fn vpk(stem: &str, version: u32, entries: &[VpkEntry]) -> Vec<(String, Vec<u8>)> {
    const SIGNATURE: u32 = 0x55AA_1234;
    let mut sorted: Vec<_> = entries.iter().map(|entry| (entry.parts(), entry)).collect();
    sorted.sort_by_key(|(parts, _)| *parts);
    let (mut tree, mut archives) = (Vec::new(), BTreeMap::new());
    for extension in sorted.chunk_by(|a, b| a.0[0] == b.0[0]) {
        put!(tree, extension[0].0[0].as_bytes(), 0u8);
        for folder in extension.chunk_by(|a, b| a.0[1] == b.0[1]) {
            put!(tree, folder[0].0[1].as_bytes(), 0u8);
            for ([_, _, name], entry) in folder {
                put!(tree, name.as_bytes(), 0u8, store(entry, &mut archives));
            }
            tree.push(0);
        }
        tree.push(0);
    }
    tree.push(0);

    let embedded = archives.remove(&IN_DIRECTORY).unwrap_or_default();
    let mut directory = record!(SIGNATURE, version, fit::<u32>(tree.len()));
    if version >= 2 {
        put!(directory, fit::<u32>(embedded.len()), [0u32; 3]);
    }
    put!(directory, tree, embedded);
    let numbered = archives.into_iter().map(|(n, bytes)| (format!("{stem}_{n:03}.vpk"), bytes));
    [(format!("{stem}_dir.vpk"), directory)].into_iter().chain(numbered).collect()
}

/// Adds an entry's bytes to its archive, and returns its record in the tree.
fn store(entry: &VpkEntry, archives: &mut BTreeMap<u16, Vec<u8>>) -> Vec<u8> {
    let (preload, rest) = entry.contents.split_at(entry.preload.min(entry.contents.len()));
    let number = entry.archive.unwrap_or(IN_DIRECTORY);
    let archive = archives.entry(number).or_default();
    let place = [archive.len(), rest.len()].map(fit::<u32>);
    archive.extend(rest);
    let checksum = crc32fast::hash(&entry.contents);
    record!(checksum, fit::<u16>(preload.len()), number, place, u16::MAX, preload)
}
