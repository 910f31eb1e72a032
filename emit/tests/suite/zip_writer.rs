//! The ZIP records, as the `zip` crate reads them.

use std::io::{self, Cursor};

use src2mcc_emit::{BundleWriter, Entry};
use zip::ZipArchive;

use crate::fixture::zip;

#[test]
fn entries_have_a_fixed_time_and_mode() {
    let entries = vec![Entry::deflated("a/é", &[7; 999]), Entry::stored("b", vec![1, 2])];
    let mut archive = ZipArchive::new(Cursor::new(zip(entries))).unwrap();
    for (name, text) in [("a/é", "\x07".repeat(999)), ("b", "\x01\x02".into())] {
        let file = archive.by_name(name).unwrap();
        assert_eq!(file.last_modified(), Some(zip::DateTime::DEFAULT));
        assert_eq!(file.unix_mode(), Some(0o100_644));
        assert_eq!(io::read_to_string(file).unwrap(), text);
    }
}

#[test]
fn entries_must_be_sorted_and_whole() {
    let mut writer = BundleWriter::new(io::sink());
    let mut add =
        |path: &str, packed: &[u8]| writer.add(&Entry::stored(path, vec![0]).info, packed);
    assert!(add("b", &[0]).is_ok());
    assert!(add("b", &[0]).is_err() && add("a", &[0]).is_err() && add("c", &[]).is_err());
    assert!(add(&"c".repeat(1 << 16), &[0]).is_err());
}

#[test]
fn many_entries_and_large_sizes_use_zip64() {
    let mut entries: Vec<_> =
        (0..70_000).map(|n| Entry::stored(format!("{n:05}"), vec![65])).collect();
    entries[0] = Entry::deflated("00000", &[]);
    entries[0].info.size = 5 << 30;
    let mut archive = ZipArchive::new(Cursor::new(zip(entries))).unwrap();
    assert_eq!(archive.len(), 70_000);
    assert_eq!(archive.by_index_raw(0).unwrap().size(), 5 << 30);
    assert_eq!(io::read_to_string(archive.by_name("69999").unwrap()).unwrap(), "A");
}
