//! LZMA as Source wraps it.

use std::io::Write as _;

use lzma_rust2::{LzmaOptions, LzmaWriter};

use crate::bytes::{fit, record};

/// How an LZMA stream ends. Real maps have both kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lzma {
    /// The reader must stop at the unpacked size.
    NoEndMarker,
    /// An end marker follows the data.
    EndMarker,
}

impl Lzma {
    /// The bytes as a compressed lump, with its 17-byte header.
    pub fn lump(self, bytes: &[u8]) -> Vec<u8> {
        let (properties, stream) = self.compress(bytes);
        record!(b"LZMA", [bytes.len(), stream.len()].map(fit::<u32>), properties, stream)
    }

    /// The five property bytes and the raw stream.
    pub(super) fn compress(self, bytes: &[u8]) -> (Vec<u8>, Vec<u8>) {
        let options = LzmaOptions { dict_size: 1 << 16, ..LzmaOptions::with_preset(6) };
        let stream = LzmaWriter::new_no_header(Vec::new(), &options, self == Self::EndMarker)
            .and_then(|mut writer| writer.write_all(bytes).and_then(|()| writer.finish()))
            .expect("writing to memory cannot fail");
        (record!(options.get_props(), options.dict_size), stream)
    }
}
