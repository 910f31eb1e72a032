//! The ZIP around the entries. Its few records are written here so that it streams, copies entries
//! raw, and has the same bytes on every platform.

use std::io::{self, Write};

use crate::EntryInfo;

const LOCAL_HEADER: &[u8] = b"PK\x03\x04";
const CENTRAL_HEADER: &[u8] = b"PK\x01\x02";
const END: &[u8] = b"PK\x05\x06";
const END_64: &[u8] = b"PK\x06\x06";
const END_64_LOCATOR: &[u8] = b"PK\x06\x07";

const VERSION: u16 = 20;
const VERSION_64: u16 = 45;
const MADE_ON_UNIX: u16 = 3 << 8;
const UTF8_NAMES: u16 = 1 << 11;
/// 1980-01-01, the first day that ZIP can name.
const DATE: u16 = 1 << 5 | 1;
const FILE_MODE: u32 = 0o100_644;
/// A 32-bit field with this value is found in the ZIP64 record instead.
const ESCAPE: u64 = u32::MAX as u64;

/// Writes a bundle from entries that are compressed already.
#[derive(Debug)]
pub struct BundleWriter<W: Write> {
    output: W,
    offset: u64,
    count: u64,
    last_path: String,
    directory: Vec<u8>,
}

impl<W: Write> BundleWriter<W> {
    /// Starts a bundle at the start of `output`.
    pub fn new(output: W) -> Self {
        Self { output, offset: 0, count: 0, last_path: String::new(), directory: Vec::new() }
    }

    /// Copies an entry in. Paths must rise, bytewise, from one call to the next.
    pub fn add(&mut self, info: &EntryInfo, packed: &[u8]) -> io::Result<()> {
        self.check(info, packed)?;
        let header = local_header(info);
        self.output.write_all(&header)?;
        self.output.write_all(packed)?;
        self.directory.extend(central_header(info, self.offset));
        self.offset += header.len() as u64 + info.packed_size;
        self.count += 1;
        self.last_path.clone_from(&info.path);
        Ok(())
    }

    /// Writes the ZIP's directory, flushes, and gives the output back.
    pub fn finish(mut self) -> io::Result<W> {
        self.output.write_all(&self.directory)?;
        self.output.write_all(&end_records(
            self.count,
            self.offset,
            self.directory.len() as u64,
        ))?;
        self.output.flush()?;
        Ok(self.output)
    }

    fn check(&self, info: &EntryInfo, packed: &[u8]) -> io::Result<()> {
        let fault = if info.path <= self.last_path {
            "is repeated or out of order"
        } else if info.path.len() > usize::from(u16::MAX) {
            "has too long a name"
        } else if info.packed_size != packed.len() as u64 {
            "is not as long as it claims"
        } else {
            return Ok(());
        };
        Err(io::Error::new(io::ErrorKind::InvalidInput, format!("entry `{}` {fault}", info.path)))
    }
}

/// Little-endian fields, one after another.
#[derive(Default)]
struct Record(Vec<u8>);

impl Record {
    fn bytes(mut self, bytes: &[u8]) -> Self {
        self.0.extend_from_slice(bytes);
        self
    }

    fn u16(self, value: u16) -> Self {
        self.bytes(&value.to_le_bytes())
    }

    fn u32(self, value: u32) -> Self {
        self.bytes(&value.to_le_bytes())
    }

    fn u64(self, value: u64) -> Self {
        self.bytes(&value.to_le_bytes())
    }

    /// The fields that both headers have. With a ZIP64 `extra`, the sizes are there.
    fn entry(self, info: &EntryInfo, extra: &[u8]) -> Self {
        let wide = !extra.is_empty();
        let size = |size: u64| if wide { u32::MAX } else { size as u32 };
        let (method, time) = (if info.deflated { 8 } else { 0 }, 0);
        let record = self.u16(if wide { VERSION_64 } else { VERSION }).u16(UTF8_NAMES);
        let record = record.u16(method).u16(time).u16(DATE).u32(info.crc32);
        let record = record.u32(size(info.packed_size)).u32(size(info.size));
        record.u16(info.path.len() as u16).u16(extra.len() as u16)
    }
}

/// The ZIP64 extra field with all of `values`, or nothing if none needs it.
fn zip64_extra(values: &[u64]) -> Vec<u8> {
    if values.iter().all(|&value| value < ESCAPE) {
        return Vec::new();
    }
    let start = Record::default().u16(1).u16(8 * values.len() as u16);
    values.iter().copied().fold(start, Record::u64).0
}

fn local_header(info: &EntryInfo) -> Vec<u8> {
    let extra = zip64_extra(&[info.size, info.packed_size]);
    Record(LOCAL_HEADER.into()).entry(info, &extra).bytes(info.path.as_bytes()).bytes(&extra).0
}

fn central_header(info: &EntryInfo, offset: u64) -> Vec<u8> {
    let extra = zip64_extra(&[info.size, info.packed_size, offset]);
    let offset = if extra.is_empty() { offset as u32 } else { u32::MAX };
    let (comment_length, disk, text_flag) = (0, 0, 0);
    let record = Record(CENTRAL_HEADER.into()).u16(MADE_ON_UNIX | VERSION_64).entry(info, &extra);
    let record = record.u16(comment_length).u16(disk).u16(text_flag).u32(FILE_MODE << 16);
    record.u32(offset).bytes(info.path.as_bytes()).bytes(&extra).0
}

fn end_records(count: u64, start: u64, length: u64) -> Vec<u8> {
    let (disk, disks, comment_length, end_64_length) = (0, 1, 0, 44);
    let mut record = Record::default();
    if count >= u16::MAX.into() || start.max(length) >= ESCAPE {
        record = record.bytes(END_64).u64(end_64_length).u16(MADE_ON_UNIX | VERSION_64);
        record = record.u16(VERSION_64).u32(disk).u32(disk);
        record = record.u64(count).u64(count).u64(length).u64(start);
        record = record.bytes(END_64_LOCATOR).u32(disk).u64(start + length).u32(disks);
    }
    let count = u16::try_from(count).unwrap_or(u16::MAX);
    let record = record.bytes(END).u16(disk as u16).u16(disk as u16).u16(count).u16(count);
    record.u32(length.min(ESCAPE) as u32).u32(start.min(ESCAPE) as u32).u16(comment_length).0
}
