use src2mcc_formats::{ErrorKind, gma};

use crate::fields;

fn addon(version: u8, required: &[u8], second_size: u64) -> Vec<u8> {
    let parts = [
        [gma::MAGIC, &[version], &[9; 16], required, b"Title\0About\0Author\0\x01\0\0\0"].concat(),
        [&fields(&[(1, 4)])[..], b"Maps\\A.bsp\0", &fields(&[(3, 8), (0xabcd, 4)])].concat(),
        [&fields(&[(2, 4)])[..], b"../../b.txt\0", &fields(&[(second_size, 8), (0, 4)])].concat(),
        b"\0\0\0\0onetwo!".to_vec(),
    ];
    parts.concat()
}

#[test]
fn entries_follow_the_index_in_order() {
    for bytes in [addon(1, b"", 4), addon(3, b"\0", 4), addon(3, b"cstrike\0tf\0\0", 4)] {
        let entries = gma::parse(&bytes).unwrap();
        let read = |entry: &gma::Entry| {
            (entry.path.clone(), &bytes[entry.data.start as usize..entry.data.end as usize])
        };
        let files: Vec<_> = entries.iter().map(read).collect();
        assert_eq!(files, [("maps/a.bsp".into(), &b"one"[..]), ("b.txt".into(), b"two!")]);
        assert_eq!(entries[0].crc32, 0xabcd);
    }
}

#[test]
fn faults_are_told_apart() {
    let kind = |bytes: &[u8]| gma::parse(bytes).unwrap_err().kind;
    assert_eq!(kind(&addon(3, b"\0", 4)[..60]), ErrorKind::Truncated);
    assert_eq!(kind(&addon(4, b"\0", 4)), ErrorKind::Unsupported);
    assert_eq!(kind(&addon(3, b"\0", u64::MAX)), ErrorKind::Corrupt);
    assert_eq!(kind(b"PK\x03\x04"), ErrorKind::Foreign);
}
