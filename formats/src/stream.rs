//! Decompression as a stream, for maps and addons that are too large to hold in memory.

use std::io::{self, BufRead, Read};

use lzma_rust2::LzmaReader;

use crate::compression::Codec;

/// The most memory that an LZMA stream may ask for, in KiB.
const MOST_LZMA_MEMORY: u32 = 512 << 10;

/// A stream of unpacked bytes.
pub type Stream<'a> = Box<dyn Read + 'a>;

/// The `size` bytes that `packed` holds.
pub fn unpack<'a>(codec: Codec, packed: impl BufRead + 'a, size: u64) -> io::Result<Stream<'a>> {
    match codec {
        Codec::Stored => Ok(Box::new(packed)),
        Codec::Deflate => Ok(Box::new(flate2::bufread::DeflateDecoder::new(packed).take(size))),
        Codec::ZipLzma => lzma_behind::<4>(packed, size),
        Codec::ValveLzma => lzma_behind::<12>(packed, size),
    }
}

/// Whether `head` can be the start of what [`lzma_file`] reads. The format has no magic.
pub fn is_lzma_file(head: &[u8]) -> bool {
    // The properties, a dictionary of whole pages, a size, and the range coder's leading zero.
    matches!(head, [0..225, 0, _, _, _, _, _, _, _, _, _, _, _, 0, ..])
}

/// The bytes of a `.lzma` file, which is how the Workshop wraps an addon.
pub fn lzma_file<'a>(packed: impl Read + 'a) -> io::Result<Stream<'a>> {
    let mut decoder = LzmaReader::new_mem_limit(packed, MOST_LZMA_MEMORY, None)?;
    decoder.set_relaxed_end_condition(true);
    Ok(Box::new(decoder))
}

/// Decodes the five property bytes and the raw stream that follow a header of `HEADER` bytes.
fn lzma_behind<'a, const HEADER: usize>(
    mut packed: impl Read + 'a,
    size: u64,
) -> io::Result<Stream<'a>> {
    let mut properties = [0; 5];
    packed.read_exact(&mut [0; HEADER])?;
    packed.read_exact(&mut properties)?;
    lzma_file(io::Cursor::new([&properties[..], &size.to_le_bytes()].concat()).chain(packed))
}
