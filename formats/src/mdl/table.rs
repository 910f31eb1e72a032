//! Records that point to one another by offsets from their own starts.

use std::cell::Cell;

use crate::{Cursor, Error, Result, text};

/// Tables may overlap, so a small file can describe any amount. No real one nears this.
const MOST_RECORDS: usize = 1 << 23;
const MOST_NAME_BYTES: usize = 260;

/// A file, and how many more records may be read from it.
pub(super) struct File<'a> {
    cursor: Cursor<'a>,
    allowance: Cell<usize>,
}

impl<'a> File<'a> {
    pub(super) fn new(bytes: &'a [u8], what: &'a str) -> Self {
        Self { cursor: Cursor::new(bytes, what), allowance: Cell::new(MOST_RECORDS) }
    }

    pub(super) fn header(&'a self) -> Record<'a> {
        Record { file: self, start: 0 }
    }
}

/// A structure in a file. A *field* is an offset within it.
#[derive(Clone, Copy)]
pub(super) struct Record<'a> {
    file: &'a File<'a>,
    start: usize,
}

impl<'a> Record<'a> {
    pub(super) fn at(self, field: usize) -> Result<Cursor<'a>> {
        self.file.cursor.at(self.start.saturating_add(field))
    }

    pub(super) fn u32(self, field: usize) -> Result<u32> {
        self.at(field)?.u32()
    }

    /// The record this many bytes on. One outside the file fails when it is read.
    pub(super) fn step(self, bytes: isize) -> Self {
        Self { start: self.start.checked_add_signed(bytes).unwrap_or(usize::MAX), ..self }
    }

    /// The record that the offset in `field` points to.
    pub(super) fn follow(self, field: usize) -> Result<Self> {
        Ok(self.step(self.at(field)?.i32()? as isize))
    }

    /// This record and those after it, `count` in all.
    pub(super) fn run(
        self,
        count: usize,
        size: usize,
    ) -> Result<impl ExactSizeIterator<Item = Self> + use<'a>> {
        if count > 0 {
            self.at(0)?.records(count, size)?;
        }
        self.spend(count)?;
        Ok((0..count).map(move |index| Self { start: self.start + index * size, ..self }))
    }

    /// The records whose count is in `field`, and whose offset is in the next.
    pub(super) fn table(
        self,
        field: usize,
        size: usize,
    ) -> Result<impl ExactSizeIterator<Item = Self> + use<'a>> {
        self.follow(field + 4)?.run(self.u32(field)? as usize, size)
    }

    /// One of the records whose count is in `field`, and whose offset is in the next.
    pub(super) fn entry(self, field: usize, size: usize, index: usize) -> Result<Option<Self>> {
        let start = self.follow(field + 4)?.start.saturating_add(index.saturating_mul(size));
        Ok((index < self.u32(field)? as usize).then_some(Self { start, ..self }))
    }

    /// The path that starts here.
    pub(super) fn path(self) -> Result<String> {
        Ok(text::content_path(&self.text()?))
    }

    /// In lower case, the name that `field` points to. It is empty if that points nowhere.
    pub(super) fn name(self, field: usize) -> Result<String> {
        match self.u32(field)? {
            0 => Ok(String::new()),
            _ => Ok(self.follow(field)?.text()?.to_lowercase()),
        }
    }

    fn text(self) -> Result<String> {
        let name = self.at(0)?.c_string()?;
        if name.len() > MOST_NAME_BYTES {
            return Err(Error::corrupt(format!("a name is {} bytes long", name.len())));
        }
        self.spend(name.len())?;
        Ok(text::decode(name))
    }

    /// Takes from the file's allowance, for something that is kept.
    pub(super) fn spend(self, count: usize) -> Result<()> {
        let too_many = || Error::over_limit(MOST_RECORDS, "records");
        let left = self.file.allowance.get().checked_sub(count).ok_or_else(too_many)?;
        self.file.allowance.set(left);
        Ok(())
    }
}

/// Refuses a list that is longer than any that Source can use.
pub(super) fn at_most<T: ExactSizeIterator>(most: usize, things: &str, items: T) -> Result<T> {
    if items.len() <= most { Ok(items) } else { Err(Error::over_limit(most, things)) }
}
