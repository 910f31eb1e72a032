//! Where each image lies in a file: mips from the smallest, each by frame, face and slice.

use std::ops::Range;

use super::header::halved;
use super::{Format, HEADER_BYTES, Header};
use crate::{Cursor, Error, Result};

const HEADER_SIZE_AT: usize = 12;
const THUMBNAIL_AT: usize = 57;
const RESOURCE_COUNT_AT: usize = 68;
const RESOURCE_BYTES: usize = 8;
const IMAGE_RESOURCE: [u8; 3] = [0x30, 0, 0];
/// Marks a resource whose four bytes are its value, not an offset.
const INLINE_RESOURCE: u8 = 2;

/// The bytes of one image.
pub(super) fn locate<'a>(
    bytes: &'a [u8],
    header: &Header,
    mip: u8,
    frame: u16,
    face: u8,
) -> Result<&'a [u8]> {
    let file = Cursor::new(bytes, "the VTF header");
    let images = if header.version >= [7, 3] { by_resource(&file)? } else { by_thumbnail(&file)? };
    let faces = face_count(header, images.len());
    if mip >= header.mip_count || frame >= header.frames || face >= faces {
        let message = format!("the VTF has no image for mip {mip}, frame {frame}, face {face}");
        return Err(Error::corrupt(message));
    }
    let smaller: u128 = (mip + 1..header.mip_count).map(|mip| face_bytes(header, mip)).sum();
    let offset = smaller * u128::from(header.frames) * u128::from(faces)
        + face_bytes(header, mip) * (u128::from(frame) * u128::from(faces) + u128::from(face));
    let length = header.format.image_bytes(header.mip_size(mip));
    let fit = |number: u128| usize::try_from(number).unwrap_or(usize::MAX);
    let start = fit(images.start as u128 + offset);
    Cursor::new(bytes, "the VTF's image data").at(start)?.take(fit(length.into()))
}

/// The length of one face at `mip`. It is wide enough that no header makes it overflow.
fn face_bytes(header: &Header, mip: u8) -> u128 {
    let slices = halved(header.depth.into(), mip);
    u128::from(header.format.image_bytes(header.mip_size(mip))) * u128::from(slices)
}

/// Before 7.5 a cubemap may add a sphere map, and only the amount of data reliably tells.
fn face_count(header: &Header, data_bytes: usize) -> u8 {
    if !header.is_cubemap() {
        return 1;
    }
    let chain: u128 = (0..header.mip_count).map(|mip| face_bytes(header, mip)).sum();
    let has_room = data_bytes as u128 >= 7 * chain * u128::from(header.frames);
    if header.version < [7, 5] && has_room { 7 } else { 6 }
}

/// Up to 7.2 the images follow the header and the thumbnail, if there is one.
fn by_thumbnail(file: &Cursor) -> Result<Range<usize>> {
    let header_size = file.at(HEADER_SIZE_AT)?.u32()? as usize;
    let mut thumbnail = file.at(THUMBNAIL_AT)?;
    let (format, size) = (thumbnail.i32()?, thumbnail.read::<[u8; 2]>()?.map(u32::from));
    let thumbnail_bytes = match format {
        _ if format < 0 || size.contains(&0) => 0,
        _ => Format::from_number(format)?.image_bytes(size) as usize,
    };
    Ok(header_size.saturating_add(thumbnail_bytes)..file.rest().len())
}

/// From 7.3 the images are a resource, which ends where the next begins.
fn by_resource(file: &Cursor) -> Result<Range<usize>> {
    let count = file.at(RESOURCE_COUNT_AT)?.u32()? as usize;
    let table = file.at(HEADER_BYTES)?.records(count, RESOURCE_BYTES)?;
    let records = table.as_chunks::<RESOURCE_BYTES>().0;
    let offset = |&[.., a, b, c, d]: &[u8; 8]| u32::from_le_bytes([a, b, c, d]) as usize;
    let images = records.iter().find(|record| record.starts_with(&IMAGE_RESOURCE));
    let start = offset(images.ok_or_else(|| Error::corrupt("the VTF lists no image resource"))?);
    let others = records.iter().filter(|record| record[3] & INLINE_RESOURCE == 0).map(offset);
    Ok(start..others.filter(|&other| other > start).fold(file.rest().len(), usize::min))
}
