//! Maps as people have them.

use std::fs;

use mapgen::{Lzma, ZipMethod};

use super::*;

/// A `.lzma` file, from a lump's properties and stream.
fn lzma_file(bytes: &[u8]) -> Vec<u8> {
    let lump = Lzma::NoEndMarker.lump(bytes);
    [&lump[12..17], &(bytes.len() as u64).to_le_bytes(), &lump[17..]].concat()
}

fn with_map_at(path: &str, map: Vec<u8>) -> Files {
    [vec![(path.to_owned(), map)], materials()].concat()
}

#[test]
fn every_wrapping_gives_the_outputs_of_loose_files() {
    let (loose, files) = (loose_outputs(), arena_files());
    let compressed = with_map_at("maps/Arena.bsp.bz2", bzip2(&arena()));
    let one = |name: &str, bytes| vec![(name.to_owned(), bytes)];
    let cases = [
        ("maps/Arena.bsp.bz2", compressed.clone(), 1),
        ("pack_dir.vpk", vpk("pack", &files), 0),
        ("pack.vpk/arena", vpk("pack", &files), 0),
        ("a.zip", one("a.zip", mapgen::zip(&files, ZipMethod::Stored)), 0),
        ("a.zip", one("a.zip", mapgen::zip(&files, ZipMethod::Lzma(Lzma::EndMarker))), 1),
        ("a.zip", one("a.zip", zip("Arena v2/cstrike/", &files)), 1),
        ("a.zip", one("a.zip", zip("fastdl/", &compressed)), 1),
        ("a.zip", one("a.zip", zip("top/", &with_map_at("arena.bsp", arena()))), 1),
        ("a.zip", one("a.zip", zip("../../", &files)), 1),
        ("a.gma", one("a.gma", gma(&files)), 0),
        ("a.gma", one("a.gma", lzma_file(&gma(&files))), 1),
        ("1_legacy.bin", one("1_legacy.bin", lzma_file(&gma(&files))), 1),
    ];
    for (index, (named, on_disk, unpacked)) in cases.into_iter().enumerate() {
        let scratch = Scratch::new();
        scratch.write_below("a/b", &on_disk);
        scratch.json(&["build", &format!("a/b/{named}"), "--strict"]).succeeded();
        assert!(scratch.outputs("out") == loose, "case {index} differs");
        assert_eq!(scratch.cached("unpacked").len(), unpacked, "case {index}");
        assert_eq!(
            scratch.outputs("a").len(),
            on_disk.len(),
            "case {index} wrote beside its input"
        );
    }
}

#[test]
fn a_project_names_archives_and_the_maps_in_them() {
    let scratch = Scratch::new();
    let maps = ["e1_a", "e1_b", "e2_a"].map(|name| (format!("maps/{name}.bsp"), arena()));
    scratch.write_below("game", &vpk("pak01", &maps.to_vec()));
    scratch.write("downloads/arena.zip", zip("", &arena_files()));
    scratch.write("maps/own.bsp", arena());
    scratch.write("maps/own.bsp.bz2", bzip2(&arena()));
    scratch.write("maps/packed.bsp.bz2", bzip2(&arena()));
    let listed = r#"["E2_A", "e1_*", "downloads/*.zip", "maps/*.bsp"]"#;
    scratch.write("src2mcc.toml", format!("[campaign]\nmaps = {listed}\ngames = ['game']"));
    let names = fields(&scratch.json(&["list", "maps"]).succeeded(), "map-file", "name");
    assert_eq!(names, ["e2_a", "e1_a", "e1_b", "arena", "own", "packed"]);
    // Only the ZIP has the material.
    scratch.json(&["build", "--strict"]).succeeded();

    let error = scratch.json(&["build", "e1_c", "--game", "game"]).failed_with("map_not_found");
    assert_eq!(error["help"], "did you mean `e1_a`?");
}

#[test]
fn unpacking_happens_once_and_is_never_trusted() {
    let (scratch, loose) = (Scratch::new(), loose_outputs());
    scratch.write("arena.zip", zip("", &arena_files()));
    let unpacks = || {
        let mut command = scratch.command(&["build", "arena.zip"]);
        let run = Run::from(command.env("RUST_LOG", "debug").output().unwrap()).succeeded();
        assert!(scratch.outputs("out") == loose);
        run.stderr.contains("unpacking")
    };
    assert!(unpacks());
    assert!(!unpacks());
    let file = scratch.cached("unpacked").remove(0);
    let mut bytes = scratch.read(&file);
    bytes[2000] ^= 1;
    scratch.write(&file, bytes);
    assert!(unpacks());
    fs::remove_file(scratch.path(&file)).unwrap();
    assert!(unpacks());
}

#[test]
fn a_command_that_only_looks_leaves_no_cache() {
    let scratch = Scratch::new();
    scratch.write("arena.zip", zip("", &arena_files()));
    scratch.json(&["check", "arena.zip"]).succeeded();
    assert!(!scratch.path("out").exists());
}

#[test]
fn damaged_archives_are_named() {
    let half = |bytes: Vec<u8>| bytes[..bytes.len() / 2].to_vec();
    let map_only = vec![("maps/arena.bsp".to_owned(), arena())];
    let mut wrong_checksum = zip("", &map_only);
    let directory = wrong_checksum.windows(4).rposition(|magic| magic == b"PK\x01\x02").unwrap();
    wrong_checksum[directory + 16] ^= 1;
    let cases = [
        ("a.bsp.bz2", half(bzip2(&arena())), "bad_archive"),
        ("a.bsp.bz2", bzip2(&vec![0; 1 << 20]).repeat(65), "limit_exceeded"),
        ("a.zip", half(zip("", &map_only)), "bad_archive"),
        ("a.zip", wrong_checksum, "bad_archive"),
        ("a.zip", zip("", &materials()), "map_not_found"),
        ("a.gma", half(gma(&map_only)), "bad_archive"),
        ("a.gma", half(lzma_file(&gma(&map_only))), "bad_archive"),
        ("a.gma", b"<html>not an addon</html>".to_vec(), "bad_archive"),
    ];
    for (name, bytes, code) in cases {
        let scratch = Scratch::new();
        scratch.write(name, bytes);
        let error = scratch.json(&["build", name]).failed_with(code);
        assert!(error["path"].as_str().unwrap().starts_with(name), "{error}");
        assert_eq!([scratch.cached("unpacked"), scratch.cached("partial")].concat(), [""; 0]);
    }
}
