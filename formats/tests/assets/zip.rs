use src2mcc_formats::compression::unpack;
use src2mcc_formats::{Cursor, ErrorKind, Result, zip};

use crate::compression::{TEXT, samples};
use crate::{fields, survives_mutation};

/// An archive of copies of `TEXT`, each given as its name, flags and method.
fn archive(files: &[(&str, u64, u64)], zip64: bool, comment: &[u8]) -> Vec<u8> {
    let narrow = |value| (if zip64 { u32::MAX.into() } else { value }, 4);
    let (mut bytes, mut directory) = (Vec::new(), Vec::new());
    for &(name, flags, method) in files {
        let data = &samples()[[0, 8, 14].iter().position(|&m| m == method).unwrap_or(0)].1;
        let [offset, packed, size] = [bytes.len(), data.len(), TEXT.len()].map(|n| n as u64);
        let name_len = (name.len() as u64, 2);
        bytes.extend(fields(&[(0x0403_4b50, 26), name_len, (4, 2)]));
        bytes.extend([name.as_bytes(), &[0; 4], data].concat());
        let extra = fields(&[(9, 2), (1, 3), (1, 2), (24, 2), (size, 8), (packed, 8), (offset, 8)]);
        let crc = crc32fast::hash(TEXT).into();
        directory.extend(fields(&[(0x0201_4b50, 8), (flags, 2), (method, 6), (crc, 4)]));
        directory.extend(fields(&[narrow(packed), narrow(size), name_len]));
        directory.extend(fields(&[(extra.len() as u64, 12), narrow(offset)]));
        directory.extend([name.as_bytes(), &extra].concat());
    }
    let (offset, size) = (bytes.len() as u64, directory.len() as u64);
    bytes.extend(directory);
    if zip64 {
        bytes.extend(fields(&[(0x0606_4b50, 4), (44, 36), (size, 8), (offset, 8)]));
        bytes.extend(fields(&[(0x0706_4b50, 8), (offset + size, 8), (1, 4)]));
    }
    let comment_len = (comment.len() as u64, 2);
    bytes.extend(fields(&[(0x0605_4b50, 12), narrow(size), narrow(offset), comment_len]));
    [&bytes, comment].concat()
}

/// Every file's path and checked content.
pub(crate) fn extract(archive: &[u8]) -> Result<Vec<(String, Vec<u8>)>> {
    let at = |offset: u64, length: u64| {
        Cursor::new(archive, "the ZIP").at(offset as usize)?.take(length as usize)
    };
    let tail = &archive[archive.len().saturating_sub(zip::TAIL_BYTES)..];
    let directory = zip::find_directory(tail, archive.len() as u64)?;
    let read = |entry: zip::Entry| {
        let header = at(entry.header_offset, zip::LOCAL_HEADER_BYTES as u64)?;
        let packed = at(entry.header_offset + zip::data_offset(header)?, entry.packed_size)?;
        let content = unpack(entry.codec?, packed, entry.size as usize)?;
        if crc32fast::hash(&content) != entry.crc32 {
            return Err(src2mcc_formats::Error::corrupt("the checksum differs"));
        }
        Ok((entry.path, content))
    };
    let directory = &archive[directory.start as usize..directory.end as usize];
    zip::parse_directory(directory)?.into_iter().map(read).collect()
}

const FILES: [(&str, u64, u64); 4] =
    [("materials/", 0, 0), ("materials/Foo/bar.vmt", 0, 14), (r"..\A\b", 0, 8), ("c", 0, 0)];

#[test]
fn files_are_found_by_content_path_in_every_method() {
    let expected = ["materials/foo/bar.vmt", "a/b", "c"].map(|path| (path.into(), TEXT.into()));
    let misleading = [&b"PK\x05\x06"[..], &[0xee; 65531]].concat();
    for zip64 in [false, true] {
        for comment in [&b""[..], b"XZP1 0", &misleading] {
            assert_eq!(extract(&archive(&FILES, zip64, comment)).unwrap(), expected);
        }
    }
    assert_eq!(extract(&archive(&[], false, b"")).unwrap(), []);
}

#[test]
fn what_cannot_be_unpacked_is_named() {
    for (flags, method, name) in [(1, 8, "encrypted"), (0, 12, "bzip2"), (0, 77, "method 77")] {
        let error = extract(&archive(&[("a", flags, method)], false, b"")).unwrap_err();
        assert!(error.kind == ErrorKind::Unsupported && error.message.contains(name), "{error}");
    }
}

#[test]
fn mutations_of_zip64_are_survived() {
    survives_mutation(&archive(&FILES, true, b"XZP1"), probes::zip);
}
