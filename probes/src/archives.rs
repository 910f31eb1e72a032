//! Archives and packed streams.

use std::io::{self, Read};

use formats::compression::{Codec, unpack};
use formats::{Cursor, Error, Result, gma, stream, vpk, zip};

use crate::File;

pub(crate) const CODECS: [Codec; 4] =
    [Codec::Stored, Codec::Deflate, Codec::ZipLzma, Codec::ValveLzma];
/// A stream's reader sets its own limit, as this does.
const MOST_STREAMED: u64 = 1 << 20;

/// A packed stream, after a byte that picks its codec and four of its unpacked size.
pub fn compression(bytes: &[u8]) -> Result<()> {
    let mut input = Cursor::new(bytes, "the input");
    let (codec, size) = (CODECS[usize::from(input.u8()?) % CODECS.len()], input.u32()?);
    let packed = input.rest();
    let _ = stream::unpack(codec, packed, size.into()).and_then(drain);
    if stream::is_lzma_file(packed) {
        let _ = stream::lzma_file(packed).and_then(drain);
    }
    assert_eq!(unpack(codec, packed, size as usize)?.len(), size as usize);
    Ok(())
}

fn drain(stream: stream::Stream) -> io::Result<u64> {
    io::copy(&mut stream.take(MOST_STREAMED), &mut io::sink())
}

/// A ZIP, with every entry unpacked.
pub fn zip(bytes: &[u8]) -> Result<()> {
    zip_entries(bytes)?.into_iter().try_for_each(|entry| {
        assert_stays_inside(&entry.path);
        unpack(entry.codec.clone()?, packed(bytes, &entry)?, entry.size as usize).map(drop)
    })
}

/// Every file of a ZIP. The checksums are not compared.
pub fn unzip(bytes: &[u8]) -> Result<Vec<File>> {
    let read = |entry: zip::Entry| {
        let content = unpack(entry.codec.clone()?, packed(bytes, &entry)?, entry.size as usize)?;
        Ok((entry.path, content))
    };
    zip_entries(bytes)?.into_iter().map(read).collect()
}

pub(crate) fn zip_entries(bytes: &[u8]) -> Result<Vec<zip::Entry>> {
    let tail = &bytes[bytes.len().saturating_sub(zip::TAIL_BYTES)..];
    let directory = zip::find_directory(tail, bytes.len() as u64)?;
    zip::parse_directory(&bytes[directory.start as usize..directory.end as usize])
}

pub(crate) fn packed<'a>(bytes: &'a [u8], entry: &zip::Entry) -> Result<&'a [u8]> {
    let mut cursor = Cursor::new(bytes, "the ZIP").at(entry.header_offset as usize)?;
    cursor.take(zip::data_offset(cursor.rest())? as usize)?;
    cursor.take(entry.packed_size as usize)
}

/// A VPK's directory file.
pub fn vpk(bytes: &[u8]) -> Result<()> {
    let length = vpk::directory_len(bytes)?;
    for entry in vpk::parse(bytes)?.entries {
        assert_stays_inside(&entry.path);
        assert!(entry.preload.end <= length && entry.size() < 1 << 33);
    }
    Ok(())
}

/// A Garry's Mod addon.
pub fn gma(bytes: &[u8]) -> Result<()> {
    gma::parse(bytes)?.into_iter().try_for_each(|entry| {
        assert_stays_inside(&entry.path);
        let data = bytes.get(entry.data.start as usize..entry.data.end as usize);
        data.map(drop).ok_or_else(|| Error::corrupt("an entry lies outside the addon"))
    })
}

/// Checks what [`formats::text::content_path`] promises.
fn assert_stays_inside(path: &str) {
    assert!(!path.starts_with('/') && !path.contains('\\'), "{path}");
    assert!(path.split('/').all(|part| part != ".."), "{path}");
}
