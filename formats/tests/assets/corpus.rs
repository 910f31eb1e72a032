//! The readers against real files, loose and inside maps.

use std::fs;
use std::path::Path;

use src2mcc_formats::vmt::{self, Outcome};
use src2mcc_formats::{Cursor, gameinfo, mdl, vpk, vtf};

type Files = Vec<(String, Vec<u8>)>;

/// The lower-case path and the content of each file under `folder` whose name has `ending`.
pub(crate) fn loose(folder: &Path, ending: &str) -> Files {
    let mut files = Files::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.to_string_lossy().to_lowercase();
        if path.is_dir() {
            files.extend(loose(&path, ending));
        } else if name.ends_with(ending) {
            files.push((name, fs::read(path).unwrap()));
        }
    }
    files
}

/// A PC map's pakfile, in either order of the directory's fields.
fn pakfile(map: &[u8]) -> Option<&[u8]> {
    let lump = |at| {
        let mut entry = Cursor::new(map, "the map").at(at).ok()?;
        map.get(entry.u32().ok()? as usize..)?.get(..entry.u32().ok()? as usize)
    };
    let lumps = [648, 652].into_iter().filter_map(lump);
    lumps.filter(|_| map.starts_with(b"VBSP")).find(|lump| lump.starts_with(b"PK"))
}

pub(crate) fn loose_and_packed(corpus: &Path, ending: &str) -> Files {
    let mut files = loose(corpus, ending);
    for (name, map) in loose(corpus, ".bsp") {
        let Some(pakfile) = pakfile(&map) else { continue };
        let packed = crate::zip::extract(pakfile).unwrap_or_else(|error| panic!("{name}: {error}"));
        files.extend(packed.into_iter().filter(|(path, _)| path.ends_with(ending)));
    }
    files
}

#[test]
fn materials_resolve_without_faults() {
    let Some(corpus) = mapgen::corpus() else { return };
    let files = loose_and_packed(&corpus, ".vmt");
    assert!(files.len() > 500);
    for (name, bytes) in &files {
        let mut chain = vec![&bytes[..]];
        while let Outcome::Include(wanted) = vmt::resolve(&chain).outcome {
            let found = files.iter().find(|(path, _)| path.ends_with(&wanted));
            chain.push(found.map_or(b"StockMaterial {}", |(_, bytes)| bytes));
        }
        assert_eq!(vmt::resolve(&chain).faults, [], "{name}");
    }
}

#[test]
fn textures_decode_at_every_mip() {
    let Some(corpus) = mapgen::corpus() else { return };
    let files = loose_and_packed(&corpus, ".vtf");
    assert!(files.len() > 300);
    for (name, bytes) in files {
        let header = match vtf::Header::parse(&bytes[..vtf::HEADER_BYTES]) {
            Err(error) if bytes[8] == 6 && error.message.contains("7.6") => continue,
            other => other.expect(&name),
        };
        let last_face = if header.is_cubemap() { 5 } else { 0 };
        for mip in 0..header.mip_count {
            let image = vtf::decode(&bytes, mip, header.frames - 1, last_face).expect(&name);
            assert_eq!([image.width, image.height], header.mip_size(mip));
        }
    }
}

#[test]
fn one_picture_is_the_same_in_every_colour_format() {
    let Some(corpus) = mapgen::corpus() else { return };
    let decode = |format: &str| {
        let bytes = fs::read(corpus.join(format!("formats/vtf/srctools/sample_{format}.vtf")));
        vtf::decode(&bytes.unwrap(), 0, 0, 0).unwrap().rgba
    };
    let original = decode("rgba8888");
    let formats = "abgr8888 argb8888 bgra8888 bgrx8888 rgb888 bgr888 uvwq8888 uvlx8888 \
        rgb565 bgr565 bgra4444 bgra5551 bgrx5551 dxt1 dxt3 dxt5";
    for format in formats.split(' ') {
        let decoded = decode(format);
        let colours = decoded.iter().zip(&original).enumerate().filter(|(at, _)| at % 4 != 3);
        let error: usize = colours.map(|(_, (a, b))| usize::from(a.abs_diff(*b))).sum();
        assert!(error < 6 * original.len(), "{format} is off by {error}");
    }
}

#[test]
fn game_descriptions_parse_without_faults() {
    let Some(corpus) = mapgen::corpus() else { return };
    let mut counts = Vec::new();
    for (name, bytes) in loose(&corpus, "gameinfo.txt") {
        let info = gameinfo::parse(&bytes).unwrap();
        assert!(info.faults.is_empty() && info.title.is_some() && info.app_id.is_some(), "{name}");
        counts.push(info.search_paths.len());
    }
    counts.sort_unstable();
    assert_eq!(counts, [3, 3, 4, 16, 18, 19, 23]);
}

#[test]
fn vpk_entries_match_their_checksums() {
    let Some(corpus) = mapgen::corpus() else { return };
    let read =
        |name: &str| fs::read(corpus.join(format!("formats/vpk/plumber/{name}.vpk"))).unwrap();
    for directory in ["test", "test_dir"] {
        let entries = vpk::parse(&read(directory)).unwrap().entries;
        assert_eq!(entries.len(), 2);
        for entry in entries {
            let file = read(&entry.archive.map_or(directory.into(), |n| format!("test_{n:03}")));
            let data = &file[entry.data.start as usize..entry.data.end as usize];
            assert_eq!(crc32fast::hash(data), entry.crc32, "{}", entry.path);
        }
    }
}

/// Whether a triangle's corners run clockwise, seen from where its normals point.
fn is_clockwise([a, b, c]: [mdl::Vertex; 3]) -> bool {
    let edge = |end: mdl::Vertex, axis: usize| end.position[axis % 3] - a.position[axis % 3];
    let cross =
        |axis| edge(b, axis + 1) * edge(c, axis + 2) - edge(b, axis + 2) * edge(c, axis + 1);
    let normal = |axis: usize| a.normal[axis] + b.normal[axis] + c.normal[axis];
    (0..3).map(|axis| cross(axis) * normal(axis)).sum::<f32>() <= 0.0
}

#[test]
fn models_have_triangles_that_agree_with_their_normals() {
    let Some(corpus) = mapgen::corpus() else { return };
    let parts = [".vvd", ".vtx"].map(|ending| loose_and_packed(&corpus, ending)).concat();
    let (models, mut whole) = (loose_and_packed(&corpus, ".mdl"), 0);
    for (name, bytes) in &models {
        let studio = mdl::Studio::parse(bytes).unwrap_or_else(|error| panic!("{name}: {error}"));
        let part = |ending| parts.iter().find(|(path, _)| *path == name.replace(".mdl", ending));
        let (Some(vvd), Some(vtx)) = (part(".vvd"), mdl::VTX_ENDINGS.into_iter().find_map(part))
        else {
            continue;
        };
        let vertices = mdl::vertices(&vvd.1, &studio).expect(name);
        let groups = mdl::Topology::parse(&vtx.1, &studio).expect(name).groups;
        let triangles = Vec::from_iter(groups.into_iter().flat_map(|group| group.triangles));
        let corners = triangles.iter().map(|corners| corners.map(|at| vertices[at as usize]));
        let agreeing = corners.filter(|&corners| is_clockwise(corners)).count();
        assert!(agreeing * 10 > triangles.len() * 9, "{name}: {agreeing} of {}", triangles.len());
        whole += 1;
    }
    assert!(whole >= 50, "{whole} of {}", models.len());
}
