//! The ways in which lumps and archive entries are packed.

use std::io::Read;

use crate::{Cursor, Error, ErrorKind, Result};

/// The most that one stream may unpack to.
const MOST_BYTES: usize = 1 << 30;
/// Real lumps and assets shrink to no less than about a twentieth, unless they are blank.
const MOST_EXPANSION: usize = 200;
/// Any stream may grow to this, which holds a blank texture of 4096 by 4096 texels.
const FREE_BYTES: usize = 128 << 20;
/// Output is reserved up to this multiple of the input; past it, only as it is really produced.
const TRUSTED_RATIO: usize = 16;
const VALVE_MAGIC: &[u8] = b"LZMA";
const VALVE_HEADER_BYTES: usize = 17;

/// How some bytes are packed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Codec {
    /// Not at all.
    Stored,
    /// Raw deflate: ZIP method 8.
    Deflate,
    /// LZMA behind a version and a property length: ZIP method 14.
    ZipLzma,
    /// LZMA behind Valve's 17-byte header, as in BSP lumps.
    ValveLzma,
}

/// Unpacks exactly `size` bytes. A stream that holds fewer, or is known to hold more, is an error.
pub fn unpack(codec: Codec, packed: &[u8], size: usize) -> Result<Vec<u8>> {
    let limit = packed.len().saturating_mul(MOST_EXPANSION).clamp(FREE_BYTES, MOST_BYTES);
    if size > limit {
        let message =
            format!("it claims to unpack to {size} bytes, and the limit for its size is {limit}");
        return Err(Error::new(ErrorKind::TooLarge, message));
    }
    match codec {
        Codec::Stored => check_size("the stored data", packed.len(), size).map(|()| packed.into()),
        // Archivers give an empty file no stream at all, whatever its method.
        Codec::Deflate | Codec::ZipLzma if size == 0 && packed.is_empty() => Ok(Vec::new()),
        Codec::Deflate => {
            let decoder = flate2::bufread::DeflateDecoder::new(packed);
            drain("the deflate stream", decoder, packed.len(), size)
        }
        Codec::ZipLzma => zip_lzma(packed, size),
        Codec::ValveLzma => valve_lzma(packed, size),
    }
}

/// The unpacked size, if `bytes` start with the header of [`Codec::ValveLzma`].
pub fn valve_lzma_size(bytes: &[u8]) -> Option<usize> {
    let size = bytes.get(..VALVE_HEADER_BYTES)?.strip_prefix(VALVE_MAGIC)?.first_chunk()?;
    Some(u32::from_le_bytes(*size) as usize)
}

fn zip_lzma(packed: &[u8], size: usize) -> Result<Vec<u8>> {
    let mut cursor = Cursor::new(packed, "the LZMA header");
    let _encoder_version = cursor.u16()?;
    match cursor.u16()? {
        5 => lzma(cursor, size),
        other => Err(Error::corrupt(format!("the LZMA header has {other} property bytes, not 5"))),
    }
}

fn valve_lzma(packed: &[u8], size: usize) -> Result<Vec<u8>> {
    let mut cursor = Cursor::new(packed, "the LZMA header");
    if cursor.take(VALVE_MAGIC.len())? != VALVE_MAGIC {
        return Err(Error::corrupt("the packed data does not start with `LZMA`").at(0..4));
    }
    check_size("the LZMA stream", cursor.u32()? as usize, size)?;
    // Decoding stops at the unpacked size, so a wrong packed size does no harm.
    let _packed_size = cursor.u32()?;
    lzma(cursor, size)
}

/// Decodes the five property bytes and the raw stream at `cursor`.
fn lzma(mut cursor: Cursor, size: usize) -> Result<Vec<u8>> {
    let what = "the LZMA stream";
    let properties = cursor.u8()?;
    // No match reaches further back than the output is long.
    let dictionary = cursor.u32()?.min(size as u32);
    let stream = cursor.rest();
    let mut decoder =
        lzma_rust2::LzmaReader::new_with_props(stream, size as u64, properties, dictionary, None)
            .map_err(|error| damaged(what, &error))?;
    decoder.set_relaxed_end_condition(true);
    drain(what, decoder, stream.len(), size)
}

fn drain(what: &str, decoder: impl Read, packed_size: usize, size: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(size.min(packed_size.saturating_mul(TRUSTED_RATIO)));
    decoder.take(size as u64 + 1).read_to_end(&mut bytes).map_err(|error| damaged(what, &error))?;
    if bytes.len() > size {
        return Err(Error::corrupt(format!("{what} holds more than the {size} bytes expected")));
    }
    check_size(what, bytes.len(), size).map(|()| bytes)
}

fn check_size(what: &str, found: usize, expected: usize) -> Result<()> {
    if found == expected {
        return Ok(());
    }
    let kind = if found < expected { ErrorKind::Truncated } else { ErrorKind::Corrupt };
    Err(Error::new(kind, format!("{what} holds {found} bytes, not the {expected} expected")))
}

fn damaged(what: &str, error: &std::io::Error) -> Error {
    match error.kind() {
        std::io::ErrorKind::UnexpectedEof => {
            Error::new(ErrorKind::Truncated, format!("{what} ends early"))
        }
        _ => Error::corrupt(format!("{what} is damaged ({error})")),
    }
}
