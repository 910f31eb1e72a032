//! Writing little-endian records.

use glam::DVec3;

/// A value with one form on disk.
pub(crate) trait Put {
    /// Appends the value.
    fn put(&self, out: &mut Vec<u8>);
}

/// Appends each field in turn to a `Vec<u8>`.
macro_rules! put {
    ($out:expr, $($field:expr),+ $(,)?) => {{
        $($crate::bytes::Put::put(&$field, &mut $out);)+
    }};
}
pub(crate) use put;

/// The fields as a new `Vec<u8>`.
macro_rules! record {
    ($($field:expr),+ $(,)?) => {{
        let mut out = Vec::new();
        $crate::bytes::put!(out, $($field),+);
        out
    }};
}
pub(crate) use record;

macro_rules! integers {
    ($($type:ty),+) => {$(
        impl Put for $type {
            fn put(&self, out: &mut Vec<u8>) {
                out.extend_from_slice(&self.to_le_bytes());
            }
        }
    )+};
}
integers!(u8, i16, u16, i32, u32);

/// Source stores single precision only.
impl Put for f64 {
    fn put(&self, out: &mut Vec<u8>) {
        // Adding zero drops the sign of a zero, which `min` and `max` leave to the platform.
        (*self as f32 + 0.0).to_bits().put(out);
    }
}

impl Put for DVec3 {
    fn put(&self, out: &mut Vec<u8>) {
        self.to_array().put(out);
    }
}

impl<T: Put> Put for [T] {
    fn put(&self, out: &mut Vec<u8>) {
        self.iter().for_each(|item| item.put(out));
    }
}

impl<T: Put, const N: usize> Put for [T; N] {
    fn put(&self, out: &mut Vec<u8>) {
        self.as_slice().put(out);
    }
}

impl<T: Put> Put for Vec<T> {
    fn put(&self, out: &mut Vec<u8>) {
        self.as_slice().put(out);
    }
}

impl<T: Put + ?Sized> Put for &T {
    fn put(&self, out: &mut Vec<u8>) {
        (**self).put(out);
    }
}

/// Narrows a count or index to the width of its field.
#[track_caller]
pub(crate) fn fit<T: TryFrom<usize>>(value: usize) -> T {
    let Ok(narrow) = T::try_from(value) else {
        panic!("{value} is past the format's limit: the field is {}", std::any::type_name::<T>())
    };
    narrow
}

/// Pads with zeros to a multiple of four bytes.
pub(crate) fn align(out: &mut Vec<u8>) {
    out.resize(out.len().next_multiple_of(4), 0);
}
