//! A tiny project that uses every kind of file and fills every table, to start mutations from.

mod assets;
mod map;
mod texts;

pub use map::map;

use crate::bytes::{fit, record};
use crate::{BspOptions, LightLumps, Lzma, ZipMethod, lump, lump_file, zip};

/// The project's one map.
pub const MAP: &str = "maps/sampler.bsp";

/// Every file of the project, by its path. It builds into `out/sampler.src2mc`.
pub fn files() -> Vec<(String, Vec<u8>)> {
    [vec![(MAP.to_owned(), map().to_bsp())], assets::files(), named(texts::PROJECT)].concat()
}

/// The kinds of file, and the forms of a map, that the project does not use.
pub fn spares() -> Vec<(String, Vec<u8>)> {
    let (compiled, plain, lzma) = (map().compile(), BspOptions::default, Some(Lzma::NoEndMarker));
    let pakfile = ZipMethod::Lzma(Lzma::EndMarker);
    let old = BspOptions { version: 19, ..plain() };
    let new = BspOptions { version: 21, l4d2_header: true, light: LightLumps::Hdr, ..plain() };
    let packed = BspOptions { lzma, game_lump_lzma: lzma, pakfile, ..plain() };
    let entities = &compiled.lumps(&plain())[lump::ENTITIES];
    let binary = [
        ("old.bsp", compiled.write(&old)),
        ("new.bsp", compiled.write(&new)),
        ("packed.bsp", compiled.write(&packed)),
        ("sampler_l_0.lmp", lump_file(lump::ENTITIES, 0, entities)),
        ("texts.zip", zip(texts::SPARES, ZipMethod::Stored)),
        ("addon.gma", addon("sound/a.wav", b"RIFF")),
    ];
    [named(&binary), named(texts::SPARES)].concat()
}

/// A Garry's Mod addon of one file.
fn addon(path: &str, content: &[u8]) -> Vec<u8> {
    let header = record!(b"GMAD\x03", [0u8; 17], b"Title\0About\0Author\0", 1u32);
    let (size, checksum) = ([fit::<u32>(content.len()), 0], crc32fast::hash(content));
    record!(header, 1u32, path.as_bytes(), 0u8, size, checksum, 0u32, content)
}

fn named(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<(String, Vec<u8>)> {
    files.iter().map(|(path, bytes)| ((*path).to_owned(), bytes.as_ref().to_vec())).collect()
}
