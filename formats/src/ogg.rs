//! What an Ogg Vorbis file says of itself, without its audio being decoded.

use crate::{Cursor, Error, Result};

/// The shape of a stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// Frames a second.
    pub rate: u32,
    /// Samples in a frame.
    pub channels: u8,
    /// Its length.
    pub frames: u64,
}

/// Walks every page of a file that holds one Vorbis stream.
pub fn shape(bytes: &[u8]) -> Result<Shape> {
    let mut file = Cursor::new(bytes, "the Ogg stream");
    let (mut frames, first) = page(&mut file)?;
    let mut header = Cursor::new(first, "the Vorbis header");
    if header.take(11)? != b"\x01vorbis\0\0\0\0" {
        return Err(Error::corrupt("the Ogg stream is not Vorbis"));
    }
    while !file.rest().is_empty() {
        (frames, _) = page(&mut file)?;
    }
    Ok(Shape { channels: header.u8()?, rate: header.u32()?, frames })
}

/// The count of frames up to the page's end, and its body.
fn page<'a>(file: &mut Cursor<'a>) -> Result<(u64, &'a [u8])> {
    if !file.take(6)?.starts_with(b"OggS") {
        return Err(Error::corrupt("an Ogg page has no signature"));
    }
    let (frames, _serial_sequence_and_crc, segments) = (file.u64()?, file.take(12)?, file.u8()?);
    let length = file.take(segments.into())?.iter().copied().map(usize::from).sum();
    Ok((frames, file.take(length)?))
}
