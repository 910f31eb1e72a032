//! Writes each kind of BSP, VTF and VPK to a directory, for `tests/srctools_reads.py` to read.

use std::io;
use std::path::PathBuf;

use src2mcc_mapgen::{
    BspOptions, Image, LightLumps, Lzma, PixelFormat, VpkEntry, VtfOptions, ZipMethod, demo, vpk,
    vtf,
};

type Files = Vec<(String, Vec<u8>)>;

fn main() -> io::Result<()> {
    let directory = std::env::args_os().nth(1).map(PathBuf::from);
    let directory = directory.ok_or_else(|| io::Error::other("usage: variants DIRECTORY"))?;
    std::fs::create_dir_all(&directory)?;
    for (name, bytes) in [maps(), textures(), archives()].concat() {
        std::fs::write(directory.join(name), bytes)?;
    }
    Ok(())
}

fn maps() -> Files {
    let plain = BspOptions::default;
    let packed = |lzma| BspOptions {
        lzma: Some(lzma),
        game_lump_lzma: Some(lzma),
        pakfile: ZipMethod::Lzma(lzma),
        ..plain()
    };
    let variants = [
        ("v19_unlit", BspOptions { version: 19, light: LightLumps::None, ..plain() }),
        ("v20_hdr", BspOptions { light: LightLumps::Hdr, ..plain() }),
        ("v21_both", BspOptions { version: 21, light: LightLumps::Both, ..plain() }),
        ("v21_l4d2", BspOptions { version: 21, l4d2_header: true, ..plain() }),
        ("v22", BspOptions { version: 22, ..plain() }),
        ("lzma", packed(Lzma::NoEndMarker)),
        ("lzma_marked", packed(Lzma::EndMarker)),
    ];
    let map = demo::vault().flat_lit().compile();
    variants.map(|(name, options)| (format!("{name}.bsp"), map.write(&options))).into()
}

fn textures() -> Files {
    use PixelFormat::{Bgr888, Bgra8888, Dxt1, Dxt5};
    let image = Image::from_fn(64, 32, |x, y| [x * 4, y * 8, 40, 255 - x * 4].map(|c| c as u8));
    let file = |minor_version, format| {
        let options = VtfOptions { minor_version, format, flags: 0 };
        (format!("7_{minor_version}_{format:?}.vtf"), vtf(&image, options))
    };
    [Bgr888, Bgra8888, Dxt1, Dxt5].into_iter().flat_map(|f| [file(2, f), file(5, f)]).collect()
}

fn archives() -> Files {
    let entries = [
        VpkEntry::new("a/in_directory.txt", "after the tree"),
        VpkEntry::new("a/preload_only.txt", "in the tree").preloaded(usize::MAX),
        VpkEntry::new("a/b/empty.txt", ""),
        VpkEntry::new("a/split.dat", "in the tree and an archive").preloaded(11).in_archive(1),
        VpkEntry::new("bare", "no folder or extension").in_archive(0),
    ];
    [vpk("v1", 1, &entries), vpk("v2", 2, &entries)].concat()
}
