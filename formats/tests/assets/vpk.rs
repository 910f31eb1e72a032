use src2mcc_formats::{ErrorKind, vpk};

use crate::fields;

fn entry(stem: &str, preload: &str, archive: u64, offset: u64, length: u64) -> Vec<u8> {
    let preload_len = preload.len() as u64;
    let record = [(7, 4), (preload_len, 2), (archive, 2), (offset, 4), (length, 4), (0xffff, 2)];
    [stem.as_bytes(), &[0], &fields(&record), preload.as_bytes()].concat()
}

fn directory(version: u64) -> Vec<u8> {
    let tree = [
        &b"VMT\0Materials\\A/\0"[..],
        &entry("empty", "", 9, 500, 0),
        &entry("preloaded", "early", 0x7fff, 0, 0),
        b"\0 \0",
        &entry("inside", "be", 0x7fff, 2, 4),
        b"\0\0 \0x\0",
        &entry("apart", "", 3, 100, 20),
        b"\0\0\0",
    ]
    .concat();
    let tree_len = (tree.len() as u64, if version == 1 { 4 } else { 20 });
    [fields(&[(0x55aa_1234, 4), (version, 4), tree_len]), tree, b"..hind".to_vec()].concat()
}

#[test]
fn empty_preloaded_and_inline_entries_read_in_both_versions() {
    for version in [1, 2] {
        let file = directory(version);
        let length = vpk::directory_len(&file[..vpk::HEADER_BYTES]).unwrap();
        let entries = vpk::parse(&file[..length as usize]).unwrap().entries;
        let paths: Vec<_> = entries.iter().map(|entry| entry.path.as_str()).collect();
        let expected =
            ["materials/a/empty.vmt", "materials/a/preloaded.vmt", "inside.vmt", "x/apart"];
        assert_eq!(paths, expected);
        for (entry, content) in entries.iter().zip(["", "early", "behind"]) {
            let parts =
                [&entry.preload, &entry.data].map(|r| &file[r.start as usize..r.end as usize]);
            assert_eq!((entry.archive, &parts.concat()[..]), (None, content.as_bytes()));
            assert_eq!(entry.size(), content.len() as u64);
        }
        assert_eq!((entries[3].archive, &entries[3].data), (Some(3), &(100..120)));
    }
}

#[test]
fn a_numbered_archive_points_to_the_directory() {
    let error = vpk::directory_len(b"some content").unwrap_err();
    assert!(error.kind == ErrorKind::Foreign && error.message.contains("_dir.vpk"));
    assert!(vpk::parse(&directory(0x0003_0002)).unwrap_err().message.contains("Respawn"));
}
