//! ZIP archives, as in a map's pakfile.

use super::Lzma;
use crate::bytes::{fit, put, record};

/// How a ZIP's entries are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ZipMethod {
    /// Method 0.
    Stored,
    /// Method 14. Empty files are stored all the same.
    Lzma(Lzma),
}

/// A ZIP of the paths and contents, in the order given.
pub fn zip(files: &[(impl AsRef<str>, impl AsRef<[u8]>)], method: ZipMethod) -> Vec<u8> {
    const MADE_BY: u16 = 20;
    const START_OF_1980: [u16; 2] = [0, 0x21];
    let (mut out, mut directory) = (Vec::new(), Vec::new());
    for (name, contents) in files {
        let (name, contents) = (name.as_ref(), contents.as_ref());
        let ([needs, flags, method], packed) = pack(contents, method);
        let utf8 = u16::from(!name.is_ascii()) << 11;
        let mut shared = record!(needs, flags | utf8, method, START_OF_1980);
        put!(shared, crc32fast::hash(contents), [packed.len(), contents.len()].map(fit::<u32>));
        put!(shared, fit::<u16>(name.len()), 0u16);
        put!(directory, b"PK\x01\x02", MADE_BY, shared, [0u16; 5], fit::<u32>(out.len()));
        put!(directory, name.as_bytes());
        put!(out, b"PK\x03\x04", shared, name.as_bytes(), packed);
    }
    let place = [directory.len(), out.len()].map(fit::<u32>);
    put!(out, directory, b"PK\x05\x06", [0u16; 2], [fit::<u16>(files.len()); 2], place, 0u16);
    out
}

/// The version needed, the flags and the method, then the data.
fn pack(contents: &[u8], method: ZipMethod) -> ([u16; 3], Vec<u8>) {
    const SDK_VERSION: [u8; 2] = [9, 20];
    match method {
        ZipMethod::Lzma(lzma) if !contents.is_empty() => {
            let (properties, stream) = lzma.compress(contents);
            let flags = u16::from(lzma == Lzma::EndMarker) << 1;
            (
                [63, flags, 14],
                record!(SDK_VERSION, fit::<u16>(properties.len()), properties, stream),
            )
        }
        _ => ([10, 0, 0], contents.to_vec()),
    }
}
