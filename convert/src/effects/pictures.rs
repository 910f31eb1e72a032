//! The pictures that post-processing reads: colour lookups, and the vignette.

use formats::bundle::Look;
use formats::{Error, Result, vtf};

/// How many levels a lookup has of each channel.
const LEVELS: usize = 32;
const ROW_BYTES: usize = 3 * LEVELS;

/// A `.raw` lookup as a PNG, in which x is `red + 32 blue` and y is green.
pub fn lookup(raw: &[u8]) -> Result<Vec<u8>> {
    let (found, wanted) = (raw.len(), ROW_BYTES * LEVELS * LEVELS);
    if found != wanted {
        return Err(Error::corrupt(format!("a colour lookup has {wanted} bytes, not {found}")));
    }
    let rows = raw.as_chunks::<ROW_BYTES>().0;
    let strip = |green| (0..LEVELS).flat_map(move |blue| rows[green + LEVELS * blue]);
    Ok(encode(Look::LOOKUP_SIZE, &(0..LEVELS).flat_map(strip).collect::<Vec<_>>()))
}

/// A VTF as a PNG of the vignette's size, with its values as they are stored.
pub fn vignette(file: &[u8]) -> Result<Vec<u8>> {
    let (header, [width, height]) = (vtf::Header::parse(file)?, Look::VIGNETTE_SIZE);
    let suffices = |&mip: &u8| header.mip_size(mip).iter().all(|&side| side >= width);
    let image = vtf::decode(file, (0..header.mip_count).rfind(suffices).unwrap_or(0), 0, 0)?;
    let nearest = |at: u32, of: u32, side: u32| ((2 * at + 1) * side / (2 * of)) as usize;
    let texels = image.rgba.as_chunks::<4>().0;
    let texel = |index: u32| {
        let x = nearest(index % width, width, image.width);
        let y = nearest(index / width, height, image.height);
        let [red, green, blue, _] = texels[y * image.width as usize + x];
        [red, green, blue]
    };
    Ok(encode(Look::VIGNETTE_SIZE, &(0..width * height).flat_map(texel).collect::<Vec<_>>()))
}

fn encode([width, height]: [u32; 2], rgb: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(rgb));
    written.expect("the picture has the size declared, and memory takes any write");
    file
}
