//! The bundle's PNG images.

use std::io::Cursor;

use formats::bundle::Rect;
use formats::{Error, Result};

/// The size of the image that holds a region's tile: level 0, and the other levels beneath it.
pub(crate) fn sheet_size(region: Rect) -> [u32; 2] {
    let [width, height] = region.tile_size();
    [width, height.saturating_add(height / 2)]
}

/// Decodes an 8-bit RGB or RGBA image to rows of RGBA. Its `size` is known, and checked first.
pub(crate) fn decode(bytes: &[u8], size: [u32; 2]) -> Result<Vec<[u8; 4]>> {
    let damaged = |error| Error::corrupt(format!("the PNG is damaged ({error})"));
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().map_err(damaged)?;
    let ([width, height], found) = (size, reader.info().size());
    if found != (width, height) {
        let (wide, high) = found;
        return Err(Error::corrupt(format!("the image is {wide}x{high}, not {width}x{height}")));
    }
    let texels = width as usize * height as usize;
    match reader.output_color_type() {
        (png::ColorType::Rgba, png::BitDepth::Eight) => {
            let mut rgba = vec![[0; 4]; texels];
            reader.next_frame(rgba.as_flattened_mut()).map_err(damaged)?;
            Ok(rgba)
        }
        (png::ColorType::Rgb, png::BitDepth::Eight) => {
            let mut rgb = vec![[0; 3]; texels];
            reader.next_frame(rgb.as_flattened_mut()).map_err(damaged)?;
            Ok(rgb.into_iter().map(|[red, green, blue]| [red, green, blue, 255]).collect())
        }
        _ => Err(Error::corrupt("the image is not 8-bit RGB or RGBA")),
    }
}
