//! Bounds and overflow checks, in one place.

use zerocopy::FromBytes;

use crate::{Error, ErrorKind, Result};

/// Reads little-endian values from a slice. Running out is an error that names the structure.
#[derive(Clone, Debug)]
pub struct Cursor<'a> {
    bytes: &'a [u8],
    position: usize,
    what: &'a str,
}

macro_rules! numbers {
    ($($type:ident),*) => {$(
        #[doc = concat!("Reads a little-endian `", stringify!($type), "`.")]
        pub fn $type(&mut self) -> Result<$type> {
            self.read().map($type::from_le_bytes)
        }
    )*};
}

impl<'a> Cursor<'a> {
    /// A cursor at the start of `bytes`, which errors call `what` ("the VPK tree").
    pub fn new(bytes: &'a [u8], what: &'a str) -> Self {
        Self { bytes, position: 0, what }
    }

    /// The offset of the next byte.
    pub fn position(&self) -> usize {
        self.position
    }

    /// The bytes not yet read.
    pub fn rest(&self) -> &'a [u8] {
        &self.bytes[self.position..]
    }

    /// A second cursor on the same bytes, at `position`.
    pub fn at(&self, position: usize) -> Result<Self> {
        let mut cursor = Self::new(self.bytes, self.what);
        cursor.take(position)?;
        Ok(cursor)
    }

    /// Reads `length` bytes.
    pub fn take(&mut self, length: usize) -> Result<&'a [u8]> {
        let taken = self.rest().get(..length).ok_or_else(|| self.ran_out(length))?;
        self.position += length;
        Ok(taken)
    }

    /// Reads `count` records of `size` bytes, so a false count fails before anything is allocated.
    pub fn records(&mut self, count: usize, size: usize) -> Result<&'a [u8]> {
        self.take(count.saturating_mul(size))
    }

    /// Reads an on-disk struct or byte array.
    pub fn read<T: FromBytes>(&mut self) -> Result<T> {
        let (value, _) =
            T::read_from_prefix(self.rest()).map_err(|_| self.ran_out(size_of::<T>()))?;
        self.position += size_of::<T>();
        Ok(value)
    }

    /// Reads up to a NUL, and steps over it.
    pub fn c_string(&mut self) -> Result<&'a [u8]> {
        let length = self.rest().iter().position(|&byte| byte == 0).unwrap_or(self.rest().len());
        Ok(&self.take(length + 1)?[..length])
    }

    numbers!(u8, i8, u16, i16, u32, i32, u64, f32);

    /// Reads `N` little-endian floats.
    pub fn f32s<const N: usize>(&mut self) -> Result<[f32; N]> {
        self.read::<[[u8; 4]; N]>().map(|floats| floats.map(f32::from_le_bytes))
    }

    #[cold]
    fn ran_out(&self, wanted: usize) -> Error {
        let (what, offset, left) = (self.what, self.position, self.rest().len());
        let message = format!("{what} needs {wanted} bytes at offset {offset}, but has {left}");
        Error::new(ErrorKind::Truncated, message).at(offset..self.bytes.len())
    }
}
