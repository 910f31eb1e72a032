//! The few encodings that all binary tables are made of.

use crate::bundle::{SectionPos, TableKind};
use crate::{Cursor, Error, ErrorKind, Result};

/// Section coordinates stay below this, so that sums and differences of cells fit an `i32`.
const SECTION_REACH: i32 = 1 << 25;
/// Cells in a section.
pub(super) const SECTION_CELLS: u32 = 4096;

/// A table's bytes so far.
#[derive(Default)]
pub(super) struct Writer(pub Vec<u8>);

impl Writer {
    pub(super) fn with_header(magic: [u8; 4], table: TableKind) -> Self {
        let mut writer = Self(magic.to_vec());
        writer.u32(table.version());
        writer
    }

    pub(super) fn u8(&mut self, value: u8) {
        self.0.push(value);
    }

    pub(super) fn u16(&mut self, value: u16) {
        self.0.extend_from_slice(&value.to_le_bytes());
    }

    pub(super) fn u32(&mut self, value: u32) {
        self.0.extend_from_slice(&value.to_le_bytes());
    }

    pub(super) fn length(&mut self, length: usize) -> Result<()> {
        let too_large = |_| Error::new(ErrorKind::TooLarge, "a table is larger than 4 GiB");
        self.u32(u32::try_from(length).map_err(too_large)?);
        Ok(())
    }

    pub(super) fn floats(&mut self, values: &[f32]) -> Result<()> {
        for &value in values {
            // Adding zero turns negative zero into zero, and changes nothing else.
            self.u32((finite(value)? + 0.0).to_bits());
        }
        Ok(())
    }

    pub(super) fn varint(&mut self, mut value: u32) {
        while value >= 0x80 {
            self.u8(value as u8 | 0x80);
            value >>= 7;
        }
        self.u8(value as u8);
    }

    /// Writes each value as its zigzag difference from the one before.
    pub(super) fn deltas(&mut self, values: impl Iterator<Item = u32>) {
        let mut before = 0;
        for value in values {
            let step = value.wrapping_sub(before) as i32;
            self.varint((step << 1 ^ step >> 31) as u32);
            before = value;
        }
    }

    pub(super) fn position(&mut self, position: SectionPos) -> Result<()> {
        within_reach(position)?.0.into_iter().for_each(|coordinate| self.u32(coordinate as u32));
        Ok(())
    }
}

/// The reading side of [`Writer`].
pub(super) trait Wire {
    fn header(&mut self, magic: [u8; 4], table: TableKind) -> Result<()>;
    /// A count of items that take at least `least_bytes` each, which the input must have.
    fn count(&mut self, least_bytes: usize) -> Result<usize>;
    fn floats<const N: usize>(&mut self) -> Result<[f32; N]>;
    fn flag(&mut self) -> Result<bool>;
    fn varint(&mut self) -> Result<u32>;
    /// `count` values in the form of [`Writer::deltas`], each an index of `what` below `limit`.
    fn deltas(&mut self, count: usize, limit: u32, what: &str) -> Result<Vec<u32>>;
    fn section_position(&mut self) -> Result<SectionPos>;
    fn end(&self) -> Result<()>;
}

impl Wire for Cursor<'_> {
    fn header(&mut self, magic: [u8; 4], table: TableKind) -> Result<()> {
        if self.read::<[u8; 4]>()? != magic {
            let message = format!("the table does not start with `{}`", magic.escape_ascii());
            return Err(Error::corrupt(message).at(0..4));
        }
        check_version(self.u32()?, table.version())
    }

    fn count(&mut self, least_bytes: usize) -> Result<usize> {
        let count = self.u32()? as usize;
        self.clone().records(count, least_bytes).map(|_| count)
    }

    fn floats<const N: usize>(&mut self) -> Result<[f32; N]> {
        let mut values = [0.0; N];
        for value in &mut values {
            *value = finite(self.f32()?)?;
        }
        Ok(values)
    }

    fn flag(&mut self) -> Result<bool> {
        let byte = self.u8()?;
        ensure(byte <= 1, "a flag is neither 0 nor 1").map(|()| byte == 1)
    }

    fn varint(&mut self) -> Result<u32> {
        let mut value = 0u64;
        for shift in [0, 7, 14, 21, 28] {
            let byte = self.u8()?;
            value |= u64::from(byte & 0x7f) << shift;
            if let (0..0x80, Ok(value)) = (byte, u32::try_from(value)) {
                return Ok(value);
            }
        }
        Err(Error::corrupt("a varint is wider than 32 bits"))
    }

    fn deltas(&mut self, count: usize, limit: u32, what: &str) -> Result<Vec<u32>> {
        let mut value = 0u32;
        let next = |_| {
            let zigzag = self.varint()?;
            value = value.wrapping_add(zigzag >> 1 ^ (zigzag & 1).wrapping_neg());
            check_index(value, limit as usize, what).map(|()| value)
        };
        (0..count).map(next).collect()
    }

    fn section_position(&mut self) -> Result<SectionPos> {
        within_reach(SectionPos([self.i32()?, self.i32()?, self.i32()?]))
    }

    fn end(&self) -> Result<()> {
        ensure(self.rest().is_empty(), "bytes follow the end of the data")
    }
}

pub(super) fn ensure(holds: bool, fault: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::corrupt(fault)) }
}

pub(super) fn check_index(index: u32, count: usize, what: &str) -> Result<()> {
    if (index as usize) < count {
        return Ok(());
    }
    Err(Error::corrupt(format!("{what} {index} is named, but there are only {count}")))
}

pub(super) fn check_version(found: u32, known: u32) -> Result<()> {
    if found == known {
        return Ok(());
    }
    Err(Error::unsupported(format!("it has version {found}, and only version {known} is known")))
}

pub(super) fn finite(value: f32) -> Result<f32> {
    ensure(value.is_finite(), "a number is not finite").map(|()| value)
}

fn within_reach(position: SectionPos) -> Result<SectionPos> {
    let near = position.0.iter().all(|at| (-SECTION_REACH..SECTION_REACH).contains(at));
    ensure(near, "a section is too far from the origin").map(|()| position)
}

/// Checks the size of a texture page or a light page.
pub(super) fn check_page(size: [u32; 2]) -> Result<()> {
    ensure(size.iter().all(|side| (1..=4096).contains(side)), "a page's side is 0, or over 4096")
}

/// A 32-bit length, then UTF-8.
pub(super) fn write_name(writer: &mut Writer, name: &str) -> Result<()> {
    writer.length(name.len())?;
    writer.0.extend(name.as_bytes());
    Ok(())
}

pub(super) fn read_name(cursor: &mut Cursor<'_>) -> Result<String> {
    let length = cursor.count(1)?;
    String::from_utf8(cursor.take(length)?.into())
        .map_err(|_| Error::corrupt("a name is not UTF-8"))
}
